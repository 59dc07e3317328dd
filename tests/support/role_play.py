"""Short ways to set up a call and to play the agent's side of it."""

from personas import load_catalogue
from simulator import Conversation

BILL = "finance-card-bill"
RESULT = "healthcare-abnormal-result"
CLAIM = "insurance-claim-experience"
SALE = "ecommerce-first-contact"


def conversation(scenario, state, language="en", **options):
    catalogue = load_catalogue()
    parts = catalogue.scenario(scenario), catalogue.state(state)
    return Conversation(*parts, language=language, agent="test", **options)


async def talk(scenario, state, *turns, language="en", **options):
    """The conversation after the agent has said these turns."""
    talking = conversation(scenario, state, language, **options)
    await talking.start()
    for turn in turns:
        await talking.say(turn)
    return talking


def last_line(talking):
    return talking.call.turns[-1].text


def last_cause(talking):
    return talking.call.moods[-1].cause


def conveyed(talking):
    return [fact.id for fact in talking.call.facts if fact.conveyed]


def every_pairing():
    catalogue = load_catalogue()
    return [
        (scenario.id, state, language)
        for scenario in catalogue.scenarios.values()
        for state in scenario.states
        for language in scenario.languages
    ]


def some_pairings():
    """A third of them, which still has every scenario, state and language."""
    return every_pairing()[::3]

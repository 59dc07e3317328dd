from pathlib import Path

import pytest

from calls import InputError
from simulator import Conversation, PlayedCall, ScriptedAgent, play
from tests.support.role_play import BILL, SALE, conversation, conveyed, talk

pytestmark = pytest.mark.anyio

TURNS = [
    "Hi, it's Jo from Alder Bank, about your bill.",
    "It's $860, due the 15th.",
    "And your checking account is short.",
]


def reopened(talking, **options):
    saved = PlayedCall.model_validate_json(talking.call.model_dump_json())
    return Conversation.resume(saved, talking.scenario, talking.state, **options)


async def test_a_seed_repeats_a_call_and_other_seeds_vary_it():
    async def spoken(seed):
        call = await play(
            conversation(SALE, "hesitant", "zh", seed=seed), ScriptedAgent("humanlike")
        )
        return tuple(turn.text for turn in call.turns if turn.speaker == "customer")

    assert await spoken(3) == await spoken(3)
    assert len({await spoken(seed) for seed in range(10)}) == 10


async def test_a_harder_customer_has_less_patience_and_loses_it_faster():
    losses, starts = [], []
    for difficulty in ("easy", "normal", "hard"):
        first, last = (
            await talk(BILL, "cooperative", "Moon cheese.", difficulty=difficulty)
        ).call.moods
        starts.append(first.patience)
        losses.append(first.patience - last.patience)
    assert starts[0] > starts[1] > starts[2]
    assert losses[0] < losses[1] < losses[2]


async def test_a_call_saved_at_every_step_goes_on_as_if_it_never_was():
    straight = await talk(BILL, "inquisitive", *TURNS, call_id="c", seed=2)
    talking = await talk(BILL, "inquisitive", call_id="c", seed=2)
    for turn in TURNS:
        talking = reopened(talking)
        talking.hear(turn)
        talking = reopened(talking)
        assert talking.awaiting_reply
        await talking.reply()
    assert talking.call.model_dump() == straight.call.model_dump()


async def test_going_back_forgets_what_came_after_and_leaves_the_first_call_alone():
    first = await talk(BILL, "cooperative", *TURNS, seed=5)
    first.hang_up()
    again = reopened(first, before_turn=5)
    assert (again.over, conveyed(again), len(again.call.moods)) == (False, ["bill"], 3)
    assert again.call.id != first.call.id
    await again.say(TURNS[2])
    assert again.call.turns == first.call.turns
    with pytest.raises(InputError, match="no turn 99"):
        reopened(first, before_turn=99)


async def test_the_agent_may_answer_the_customers_last_line():
    talking = await talk(BILL, "cooperative", "Shut up.", "You idiot.")
    assert (talking.call.turns[-1].hang_up, talking.last_word, talking.over) == (True, True, False)
    await talking.say("Sorry. Goodbye.")
    assert talking.call.turns[-1].text == "Sorry. Goodbye."
    assert (talking.call.ended_by, talking.call.outcome) == ("customer", "failure")
    with pytest.raises(InputError, match="has ended"):
        await talking.say("Hello?")


async def test_what_is_said_while_hanging_up_still_counts():
    talking = await talk(BILL, "cooperative", *TURNS[:2])
    await talking.say(TURNS[2], hang_up=True)
    assert (talking.call.ended_by, talking.call.outcome) == ("agent", "success")


@pytest.mark.parametrize(("turns", "outcome"), [(0, "failure"), (1, "failure"), (2, "partial")])
async def test_hanging_up_early_leaves_the_job_undone(turns, outcome):
    talking = await talk(BILL, "cooperative", *TURNS[:turns])
    talking.hang_up()
    assert (talking.call.ended_by, talking.call.outcome) == ("agent", outcome)


async def test_the_turn_limit_counts_the_agents_turns():
    talking = await talk(BILL, "cooperative", *TURNS[:2], max_turns=2)
    assert (talking.call.ended_by, len(talking.call.turns)) == ("turn_limit", 4)


async def test_a_turn_out_of_order_or_too_long_is_refused_and_not_recorded():
    talking = await talk(BILL, "cooperative")
    with pytest.raises(InputError, match="at most 10,000"):
        talking.hear("x" * 10_001)
    talking.hear(TURNS[0])
    with pytest.raises(InputError, match="customer's turn"):
        talking.hear(TURNS[1])
    assert len(talking.call.turns) == 2


def test_a_state_must_fit_the_scenario():
    with pytest.raises(InputError, match="Use: cooperative, inquisitive"):
        conversation(BILL, "hesitant")


async def test_a_call_left_unfinished_in_format_1_goes_on_with_the_facts_that_it_had_won():
    stored = PlayedCall.model_validate_json(
        Path(__file__).with_name("unfinished-1.json").read_bytes()
    )
    like = conversation(BILL, "inquisitive")
    talking = Conversation.resume(stored, like.scenario, like.state)
    await talking.say("Every charge is listed under Statements in the app.")
    assert [turn.text for turn in talking.call.turns[:7]] == [turn.text for turn in stored.turns]
    assert [(fact.id, fact.turn) for fact in talking.call.facts] == [("bill", 3), ("autopay", 5)]
    assert (talking.call.listener, len(talking.call.turns), talking.over) == ("words", 9, False)

from dataclasses import replace

import pytest

from calls import SCENES, Turn
from personas import EXAMPLE_SCENARIO, load_catalogue, parse_scenario, read_file
from providers import ModelError, open_model
from simulator import STYLES, AgentView, Conversation, ModelAgent, ScriptedAgent, agent_prompt, play
from tests.support.loopback import FakeModel, Fault, Loopback, in_turn
from tests.support.role_play import BILL, SALE, conversation, every_pairing, talk

pytestmark = pytest.mark.anyio

BARE = """\
en:
  title: Bike service
  brief: Talk about bikes.
  facts: A service costs $45.
  customer: {situation: My bike squeaks.}
"""


def line(speech, hang_up=False):
    return {"speech": speech, "hang_up": hang_up}


async def test_both_scripted_agents_finish_every_scenario_and_the_humanlike_one_does_the_job():
    wins = {}
    for style in STYLES:
        calls = [await play(conversation(*each), ScriptedAgent(style)) for each in every_pairing()]
        assert {call.ended_by for call in calls} == {"agent", "customer"}
        assert {call.error for call in calls} == {None}
        assert not any("{" in turn.text for call in calls for turn in call.turns)
        wins[style] = sum(call.outcome == "success" for call in calls) / len(calls)
    assert wins["humanlike"] >= 0.8 > wins["baseline"]


@pytest.mark.parametrize("language", ["zh", "en"])
async def test_the_short_example_can_be_played_to_success(language):
    state = load_catalogue().state("inquisitive")
    talking = Conversation(read_file(EXAMPLE_SCENARIO), state, language=language, agent="test")
    call = await play(talking, ScriptedAgent("humanlike"))
    assert call.outcome == "success"
    assert any(talking.script.concerns[0].ask[0] in turn.text for turn in call.turns)


@pytest.mark.parametrize("scene", SCENES)
@pytest.mark.parametrize("style", STYLES)
async def test_a_bare_scenario_plays_in_every_state_that_fits(scene, style):
    scenario = parse_scenario(f"scene: {scene}\n{BARE}", "bikes.yaml")
    for state in load_catalogue().states.values():
        if state.suits(scene):
            call = await play(
                Conversation(scenario, state, language="en", agent="t"), ScriptedAgent(style)
            )
            assert call.ended_by in ("agent", "customer")
            assert call.outcome != "invalid"
            if style == "humanlike" and state.id in scenario.states:
                assert call.outcome != "failure", state.id


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    ("language", "said", "answer", "hangs_up"),
    [
        ("en", "Wait, are you a real person?", "AI", False),
        ("zh", "你是机器人吗？", "AI", False),
        ("en", "Don't call me again.", "won't call again", True),
        ("zh", "以后别再打了。", "不会再打", True),
    ],
)
async def test_scripted_agents_own_up_and_take_no(style, language, said, answer, hangs_up):
    talking = await talk(SALE, "rejecting", language=language)
    view = AgentView.of(talking.call, talking.script)
    turn = await ScriptedAgent(style).speak(
        replace(view, turns=(Turn(speaker="customer", text=said),))
    )
    assert answer in turn.text
    assert turn.hang_up == hangs_up


@pytest.mark.parametrize(("language", "promise"), [("en", "not to call again"), ("zh", "别再打")])
def test_every_prompt_is_honest_and_the_humanlike_one_fits_its_scene(language, promise):
    prompts = {style: {agent_prompt(style, s, language) for s in SCENES} for style in STYLES}
    assert (len(prompts["baseline"]), len(prompts["humanlike"])) == (1, 4)
    assert all("AI" in each and promise in each for group in prompts.values() for each in group)


async def test_a_model_agent_gets_its_prompt_and_the_brief_but_nothing_private():
    model = FakeModel(
        line("Agent: Hi (smiling), it's Jo (Alder Bank)."), line("Bye.", hang_up=True)
    )
    talking = conversation(BILL, "cooperative")
    call = await play(talking, ModelAgent(model, "Be {brief}."))
    system = model.prompts[0][0].content
    assert system.startswith("Be {brief}.")
    assert talking.script.brief in system
    assert talking.script.customer.situation not in system
    assert call.turns[1].text == "Hi, it's Jo (Alder Bank)."
    assert (call.ended_by, call.usage.requests) == ("agent", 2)


@pytest.mark.parametrize(
    ("error", "kind"),
    [(ModelError("No quota.", kind="quota"), "quota"), (KeyError("x"), "agent_failed")],
)
async def test_an_agent_that_fails_leaves_the_call_so_far(error, kind):
    seen = []
    agent = ModelAgent(FakeModel(line("Hi, it's Jo from Alder Bank."), error), "")
    call = await play(
        conversation(BILL, "cooperative"), agent, on_turn=lambda c: seen.append(len(c.turns))
    )
    assert (call.outcome, call.ended_by, call.error_kind) == ("invalid", "agent", kind)
    assert str(error) in call.error
    assert seen == [1, 2, 3, 3]


@pytest.mark.parametrize("name", ["local:test", "gemini:test"])
async def test_a_model_agent_plays_a_call_through_the_real_clients(name):
    said = ["Hi, it's Jo from Alder Bank.", "It's $860, due on the 15th.", "Thanks, bye."]
    replies = in_turn(line(said[0]), line(said[1]), line(said[2], hang_up=True))
    talking = conversation(BILL, "cooperative")
    with Loopback(replies) as server:
        model = open_model(name, server.env)
        call = await play(talking, ModelAgent(model, "Be brief."))
        await model.aclose()
    assert [turn.text for turn in call.turns[1::2]] == said
    assert (call.ended_by, call.outcome, call.usage.requests) == ("agent", "partial", 3)
    system, *turns = server.requests[-1].messages
    assert talking.script.brief in system["content"]
    assert talking.script.customer.situation not in server.requests[-1].text
    assert [turn["role"] for turn in turns] == ["user", "assistant"] * 2 + ["user"]
    assert [turn["content"] for turn in turns[::2]] == [turn.text for turn in call.turns[::2]]


@pytest.mark.parametrize("name", ["local:test", "gemini:test"])
async def test_a_key_refused_in_mid_call_leaves_the_call_so_far(name):
    with Loopback(in_turn(line("Hi, it's Jo from Alder Bank."), Fault(401))) as server:
        model = open_model(name, server.env)
        call = await play(conversation(BILL, "cooperative"), ModelAgent(model, ""))
        await model.aclose()
    assert (call.outcome, call.ended_by, len(call.turns)) == ("invalid", "agent", 3)
    assert call.error_kind == "bad_key"


async def test_a_model_agent_speaks_neither_its_notes_nor_the_customers_line():
    hello = "Hi, it's Jo from Alder Bank, your bill's due Friday."
    notes = "The user seems busy. I should keep this short and mention the due date first."
    model = FakeModel(
        line("Not interested, and please don't call me again."),
        line(f"{notes}\n\n{hello} ###STOP###", hang_up=True),
    )
    call = await play(conversation(BILL, "cooperative"), ModelAgent(model, "Be brief."))
    assert [turn.text for turn in call.turns[1:]] == [hello]

"""llama.cpp in all three roles. The model is tiny, so this checks plumbing and never a score."""

import pytest

from grading import GradeOptions
from providers.openai_wire import OpenAIWire
from ringtrue.settings import Settings
from ringtrue.work.grading import with_grade
from ringtrue.work.playing import Setup
from ringtrue.work.roles import Roles
from simulator import ScriptedAgent, play
from tests.support.llama import llama_server  # noqa: F401

pytestmark = pytest.mark.anyio

CLOSERS = {"77": 8, "1750": 8, "1002": 8}  # the tokens ] and ], and ",


def make_terse(monkeypatch):
    """Left alone, it fills each list and text of a grade to its bound, for a quarter of an hour."""
    arguments = OpenAIWire._arguments
    monkeypatch.setattr(
        OpenAIWire, "_arguments", lambda *given: arguments(*given) | {"logit_bias": CLOSERS}
    )


async def test_a_call_is_played_and_graded_by_a_real_server(llama_server, monkeypatch):  # noqa: F811
    settings = Settings({"LOCAL_BASE_URL": llama_server, "RINGTRUE_MODEL_TIMEOUT": "900"})
    catalogue = settings.catalogue()
    scenario, state = catalogue.scenario("finance-card-bill"), catalogue.state("cooperative")
    setup = Setup(scenario, state, "en")
    async with Roles(settings) as roles:
        agent = roles.agent("local:smol", prompt=setup.prompt("baseline"))
        played = await play(setup.begin(agent.name, max_turns=1), agent)
        # In a call of its own, since the agent may hang up before the customer has spoken.
        talk = setup.begin("scripted", roles.customer("local:smol"), max_turns=2)
        answered = await play(talk, ScriptedAgent("humanlike"))
        # So small a model may break role, which is a result. A request that fails is not.
        for each in (played, answered):
            assert each.error_kind in (None, "bad_reply")
            assert each.usage.requests >= 1
            assert each.usage.output_tokens > 0
        make_terse(monkeypatch)
        call = await with_grade(played, roles.judge("local:smol"), GradeOptions())
    assert call.turns[1].speaker == "agent"
    assert call.grade.status == "graded", call.grade.error
    assert set(call.grade.dimensions) >= {"fillers", "brevity"}
    assert call.grade.usage.input_tokens > 1000
    assert call.grade.usage.cost_usd is None

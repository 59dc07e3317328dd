"""What the work that is left would use, worked out without sending anything."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from calls import Call
from grading import estimate_usage
from personas import Catalogue
from providers import Usage, estimate_cost
from ringtrue.runs.plan import Cell, Plan, Slot
from ringtrue.runs.remaining import Remaining
from ringtrue.runs.store import Store
from ringtrue.work.playing import Setup, Simulation
from ringtrue.work.roles import is_model
from simulator import PlayedCall, ScriptedAgent

Item = TypeVar("Item")

_SAMPLE = 24
_BYTES_A_TOKEN = 3  # a Chinese character, or a little under an English token
_FRAME_TOKENS = 500  # the instructions and the schema around a turn
_REPLY_TOKENS = 70
_LISTENING_TOKENS = 2400  # the acts and their meanings, the schema, and the points to listen for


class Forecast(NamedTuple):
    plays: int
    grades: int
    models: dict[str, Usage]

    @property
    def total(self) -> Usage:
        return sum(self.models.values(), Usage())


async def forecast(store: Store, remaining: Remaining, catalogue: Catalogue) -> Forecast:
    """Scripted calls stand in for those not yet played. A model's may be longer or shorter."""
    plan, stand_ins = remaining.plan, _StandIns(remaining.plan, catalogue)
    models = dict.fromkeys(remaining.models, Usage())
    plays = [step.slot for step in remaining.steps if step.play]
    for entrant in plan.entrants:
        slots = [slot for slot in plays if slot.entrant is entrant]
        for side, name in (("agent", entrant.role.name), ("customer", plan.customer.name)):
            if slots and is_model(name):
                each = [await stand_ins.speaking(slot, side, name) for slot in _sample(slots)]
                models[name] += _scaled(each, len(slots))
    if plays and is_model(name := plan.heard_by.name):
        each = [await stand_ins.listening(slot, name) for slot in _sample(plays)]
        models[name] += _scaled(each, len(plays))
    for judging, judge in remaining.judges.items():
        slots = [step.slot for step in remaining.steps if judging in step.judgings]
        if is_model(judge.name):
            calls = [_whole(store.call(s)) or await stand_ins.call(s.cell) for s in _sample(slots)]
            each = [estimate_usage([call], judge, judging.options(None)) for call in calls]
            models[judge.name] += _scaled(each, len(slots))
    return Forecast(len(plays), sum(len(step.judgings) for step in remaining.steps), models)


class _StandIns:
    def __init__(self, plan: Plan, catalogue: Catalogue) -> None:
        self._plan, self._catalogue = plan, catalogue
        self._calls: dict[Cell, PlayedCall] = {}

    async def call(self, cell: Cell | None) -> Call:
        if cell is None:  # a recording that is not yet transcribed
            scenario = next(iter(self._catalogue.scenarios.values()))
            return await self._play(scenario.id, scenario.states[0])
        if cell not in self._calls:
            self._calls[cell] = await self._play(cell.scenario, cell.state)
        return self._calls[cell]

    async def speaking(self, slot: Slot, side: str, model: str) -> Usage:
        """Each of a side's turns is a request, which carries the call so far."""
        assert slot.cell and slot.entrant
        brief = self._catalogue.scenario(slot.cell.scenario).script(self._plan.language).brief
        told = slot.entrant.prompts[slot.cell.scene] + brief if side == "agent" else ""
        sent, usage = _FRAME_TOKENS + _tokens(told), Usage()
        for number, turn in enumerate((await self.call(slot.cell)).turns):
            # Picking up the phone takes no model.
            if turn.speaker == side and (number or slot.cell.scene == "inquiry"):
                usage += _request(model, sent)
            sent += _tokens(turn.text)
        return usage

    async def listening(self, slot: Slot, model: str) -> Usage:
        """Each of the agent's turns is a request."""
        turns = [turn for turn in (await self.call(slot.cell)).turns if turn.speaker == "agent"]
        return sum((_request(model, _LISTENING_TOKENS + _tokens(t.text)) for t in turns), Usage())

    async def _play(self, scenario_id: str, state_id: str) -> PlayedCall:
        scenario, language = self._catalogue.scenario(scenario_id), self._plan.language
        spoken = language if language in scenario.languages else scenario.languages[0]
        setup = Setup(scenario, self._catalogue.state(state_id), spoken, self._plan.difficulty)
        return await Simulation(setup, ScriptedAgent("humanlike")).play()


def _request(model: str, sent: int) -> Usage:
    cost = estimate_cost(model, sent, _REPLY_TOKENS)
    return Usage(requests=1, input_tokens=sent, output_tokens=_REPLY_TOKENS, cost_usd=cost)


def _whole(call: Call | None) -> Call | None:
    return None if isinstance(call, PlayedCall) and (call.error or not call.ended_by) else call


def _sample(items: Sequence[Item]) -> list[Item]:
    size = min(len(items), _SAMPLE)
    return [items[number * len(items) // size] for number in range(size)]


def _scaled(sample: list[Usage], count: int) -> Usage:
    total, factor = sum(sample, Usage()), count / len(sample)
    return Usage(
        requests=round(total.requests * factor),
        input_tokens=round((total.input_tokens or 0) * factor),
        output_tokens=round((total.output_tokens or 0) * factor),
        cost_usd=None if total.cost_usd is None else total.cost_usd * factor,
    )


def _tokens(text: str) -> int:
    return len(text.encode()) // _BYTES_A_TOKEN

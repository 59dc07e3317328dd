"""A run's stored calls and grades, read back in the plan's order."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from calls import Call, Scene
from grading import Grade
from ringtrue.render.delays import Delays
from ringtrue.render.verdicts import knows_conduct
from ringtrue.runs.plan import Plan, Slot
from ringtrue.runs.store import Store
from simulator import PlayedCall

Status = Literal["graded", "unscored", "invalid", "waiting"]


class Record(NamedTuple):
    slot: Slot
    call: Call | None  # None until it has ended
    grades: list[Grade | None]  # one for each of the plan's judgings

    @property
    def grade(self) -> Grade | None:
        return self.grades[0] if self.grades else None

    def label(self, name: Literal["scenario", "state", "industry"]) -> str:
        """The cell's, or what a person's call says of itself."""
        return str(getattr(self.slot.cell or self.call, name, None) or "")


@dataclass(frozen=True, slots=True)
class Result:
    """As little of one call and one grade as the figures need, so that a long run stays small."""

    slot: Slot
    cluster: str
    industry: str
    state: str
    scene: Scene | None
    outcome: str | None
    status: Status
    score: float | None = None
    raw_score: float | None = None
    level: int | None = None
    vetoes: frozenset[str] = frozenset()
    marks: dict[str, int | None] = field(default_factory=dict)
    job: float | None = None  # None for a person's call, and for one that an earlier release played
    success: float | None = None
    flagged: float | None = None  # None where conduct was not looked for
    conduct: frozenset[str] = frozenset()
    one_line: bool = False  # the agent said no more, and hung up
    delays: Delays = field(default_factory=Delays)
    too_busy: bool = False  # this machine was, for the delays to be trusted

    @property
    def occasion(self) -> tuple[str, str, int]:
        """The same for each agent's call with this customer."""
        return self.cluster, self.state, self.slot.seed


def records(store: Store, plan: Plan) -> Iterator[Record]:
    judgings = [judging.key for judging in plan.judgings]
    for slot in plan.slots():
        call = store.call(slot)
        if isinstance(call, PlayedCall) and not call.ended_by:
            call = None
        yield Record(slot, call, [store.grade(slot.key, judging) for judging in judgings])


def result_of(record: Record, grade: Grade | None) -> Result:
    slot, call = record.slot, record.call
    outcome = call.outcome if isinstance(call, PlayedCall) else None
    scenes = (getattr(each, "scene", None) for each in (slot.cell, grade, call))
    result = Result(
        slot,
        cluster=record.label("scenario") or slot.key,
        industry=record.label("industry"),
        state=record.label("state"),
        scene=next(filter(None, scenes), None),
        outcome=outcome,
        status="invalid" if outcome == "invalid" else grade.status if grade else "waiting",
    )
    if isinstance(call, PlayedCall) and outcome != "invalid":
        lines = sum(turn.speaker == "agent" for turn in call.turns)
        result = replace(
            result,
            job=call.job.percent if call.job else None,
            success=outcome == "success",
            one_line=lines <= 1 and call.ended_by == "agent",
            delays=Delays.of(call),
            too_busy=any(notice.code == "too_busy" for notice in call.notices),
        )
    if grade is None or result.status != "graded":
        return result
    return replace(
        result,
        score=grade.score,
        raw_score=grade.raw_score,
        level=grade.level,
        vetoes=frozenset(veto.rule for veto in grade.vetoes),
        marks={id: mark.score for id, mark in grade.dimensions.items()},
        flagged=bool(grade.conduct) if knows_conduct(grade) else None,
        conduct=frozenset(each.flag for each in grade.conduct),
    )


def differences(first: Iterable[Result], second: Iterable[Result]) -> list[Result]:
    """Second minus first, for each occasion that both had. A pair needs both of its grades."""
    before = {result.occasion: result for result in first}
    return [minus(after, before[after.occasion]) for after in second if after.occasion in before]


def minus(after: Result, before: Result) -> Result:
    """Each figure that both have."""
    changes: dict[str, Any] = {}
    for name in ("score", "raw_score", "job", "success", "flagged"):
        new, old = getattr(after, name), getattr(before, name)
        changes[name] = None if new is None or old is None else new - old
    return replace(after, status=after.status if after.score is None else before.status, **changes)


def best_of_each_cell(results: Iterable[Result]) -> set[str]:
    """The keys of the best call with no veto, for each industry, scene and customer state."""
    kept = [result for result in results if result.score is not None and not result.vetoes]
    kept.sort(key=lambda result: result.score or 0)
    return set({(each.industry, each.scene, each.state): each.slot.key for each in kept}.values())

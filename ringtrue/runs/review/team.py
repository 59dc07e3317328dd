"""A review's figures for each agent, or for each value of any other key, and for each week."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from grading import RUBRIC
from ringtrue.runs import figures
from ringtrue.runs.faults import Fault, Faults
from ringtrue.runs.figures import Figure
from ringtrue.runs.results import Result
from ringtrue.runs.review.line import Checked, Line
from ringtrue.runs.stats import Mean, weighted_sum

FEWEST_CALLS = 5  # to rank a person, or to compare a week
_SMALLEST_GAP = 0.1
_WEAK_MARK = 1.8

Side = Literal["lower", "higher", "unclear", "too_few"]


class Row(NamedTuple):
    line: Line
    labels: dict[str, str]
    result: Result


class Trend(NamedTuple):
    side: Side
    week: str
    now: float | None
    before: float | None


class CheckCount(NamedTuple):
    check: Checked
    answers: Counter[str]
    failed: int


@dataclass
class Group:
    name: str  # empty for the calls that lack the key
    rows: list[Row]

    @cached_property
    def results(self) -> list[Result]:
        return [row.result for row in self.rows]

    @cached_property
    def score(self) -> Figure:
        """The raw score. A company's script often trips a veto, which says little of a person."""
        return figures.raw_score(self.results)

    @property
    def graded(self) -> int:
        return self.score.mean.size if self.score.mean else 0

    @property
    def mean(self) -> float | None:
        return self.score.mean.value if self.score.mean else None

    @cached_property
    def marks(self) -> dict[str, float]:
        """The mean of each dimension that enough of its calls gave occasion for."""
        given: dict[str, list[int]] = {id: [] for id in RUBRIC.dimensions}
        for row in self.rows:
            for id, mark in row.line.marks.items():
                if mark is not None:
                    given[id].append(mark)
        enough = max(1, min(FEWEST_CALLS, self.graded), self.graded // 10)
        return {id: sum(marks) / len(marks) for id, marks in given.items() if len(marks) >= enough}

    @property
    def weakest(self) -> str | None:
        weak = {id: mean for id, mean in self.marks.items() if mean < _WEAK_MARK}
        return min(weak, key=weak.__getitem__, default=None)

    @cached_property
    def faults(self) -> list[Fault]:
        """Conduct is left out, since each flag is listed however rare."""
        return self._faults(conduct=False).commonest()

    @cached_property
    def flags(self) -> list[Fault]:
        return self._faults(conduct=True).commonest(None)

    @cached_property
    def checks(self) -> list[CheckCount]:
        found: dict[str, list[Checked]] = defaultdict(list)
        for row in self.rows:
            for check in row.line.checks:
                found[check.id].append(check)
        return [
            CheckCount(own[-1], Counter(x.answer for x in own), sum(x.passed is False for x in own))
            for own in found.values()
        ]

    @cached_property
    def weeks(self) -> list["Group"]:
        return sorted((week for week in grouped(self.rows, "week") if week.name), key=_name)

    @cached_property
    def trend(self) -> Trend | None:
        """Its latest week with enough calls, against all the weeks before."""
        weeks = self.weeks
        latest = max((n for n, week in enumerate(weeks) if week.graded >= FEWEST_CALLS), default=0)
        before = Group("", [row for week in weeks[:latest] for row in week.rows])
        if before.graded < FEWEST_CALLS:
            return None
        week = weeks[latest]
        return Trend(side(week.score.mean, before.score.mean), week.name, week.mean, before.mean)

    def _faults(self, *, conduct: bool) -> Faults:
        faults = Faults()
        for row in self.rows:
            faults.add([found for found in row.line.faults if (found[0] == 0) == conduct])
        return faults


def grouped(rows: Iterable[Row], key: str) -> list[Group]:
    members: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        members[row.labels.get(key, "")].append(row)
    return [Group(name, own) for name, own in members.items()]


def is_ranked(group: Group) -> bool:
    return bool(group.name) and group.graded >= FEWEST_CALLS


def ranked(groups: Iterable[Group]) -> list[Group]:
    """The lowest first. Then by name those with too few calls, and last the calls with no name."""
    return sorted(
        groups, key=lambda g: (not g.name, not is_ranked(g), is_ranked(g) and g.mean, g.name)
    )


def side(own: Mean | None, others: Mean | None, among: int = 2) -> Side:
    """Whether it is clearly below or above. The more are compared, the clearer it has to be."""
    if own is None or others is None or min(own.size, others.size) < FEWEST_CALLS:
        return "too_few"
    found = weighted_sum([(1, own), (-1, others)]).estimate(-2, 2, tail=0.05 / max(2, among))
    if abs(found.value) < _SMALLEST_GAP or found.low is None or found.high is None:
        return "unclear"
    return "lower" if found.high < 0 else "higher" if found.low > 0 else "unclear"


def _name(group: Group) -> str:
    return group.name

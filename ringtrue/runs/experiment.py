"""The published experiment: service and sales, debiased and not, for agents and for people."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import cycle

from calls import Language, Scene
from grading import RUBRIC
from ringtrue.runs import figures
from ringtrue.runs.figures import Figure, Results
from ringtrue.runs.plan import PEOPLE
from ringtrue.runs.results import best_of_each_cell, differences, minus
from ringtrue.runs.tables import Columns, Table, Tables

Measure = Callable[[Results], Figure]

_PARTS: dict[str, tuple[Measure, tuple[Scene, ...]]] = {
    "service": (figures.service, tuple(RUBRIC.service_weights)),
    "sales": (partial(figures.scene_score, scene="sales"), ("sales",)),
}
_NEEDS_MODEL = Figure(why="needs_model")
_NEEDS_PEOPLE = Figure(why="needs_people")


class Experiment:
    """`unguided` holds the same calls graded without debiasing, which takes a model judge."""

    def __init__(self, debiased: Columns, unguided: Columns | None, language: Language) -> None:
        self._ways = {"debiased": debiased, "not_debiased": unguided}
        self._debiased, self._unguided, self._language = debiased, unguided, language
        self._say = Tables({}, language).say

    def means(self) -> Table:
        rows = [
            (
                self._label(part, way),
                [self._mean(measure, way, name) for name in self._widened(way)],
            )
            for part, (measure, _) in _PARTS.items()
            for way in self._ways
        ]
        columns = self._widened("debiased")
        return Tables(columns, self._language).worded("experiment", rows, "mean")

    def gains(self) -> Table:
        """How far each column stands above the first, and how much debiasing adds to that."""
        first, *others = dict.fromkeys([*self._debiased, PEOPLE])
        ways = self._ways | {"gain": self._unguided and self._shifts(self._unguided)}
        rows = [
            (self._label(part, way), [_separation(measure, columns, first, c) for c in others])
            for part, (measure, _) in _PARTS.items()
            for way, columns in ways.items()
        ]
        heading = Tables({}, self._language).heading
        headings = {f"{heading(column)} − {first}": () for column in others}
        tables = Tables(headings, self._language)
        # Only a gain can pass 2.
        apart, gained = (tables.worded("gains", rows, scale) for scale in ("difference", "gain"))
        both = zip(apart.rows, gained.rows, cycle(ways))
        return replace(apart, rows=[gain if way == "gain" else gap for gap, gain, way in both])

    def breakdowns(self) -> list[Table]:
        found = []
        for part, (measure, scenes) in _PARTS.items():
            for way, columns in self._ways.items():
                within = {n: figures.in_scenes(c, *scenes) for n, c in (columns or {}).items()}
                tables = Tables(within, self._language)
                measures = [*tables.by_industry(measure), *tables.by_dimension()]
                table = tables.table("breakdown", measures)
                found.append(replace(table, title=f"{self._label(part, way)}: {table.title}"))
        return [table for table in found if table.rows]

    def _label(self, part: str, way: str) -> str:
        return f"{self._say(part)} · {self._say(way)}"

    def _mean(self, measure: Measure, way: str, column: str) -> Figure:
        results = self._widened(way)[column]
        if column == PEOPLE and PEOPLE not in self._debiased:
            return _NEEDS_PEOPLE
        return measure(results) if self._ways[way] else _NEEDS_MODEL

    def _widened(self, way: str) -> Columns:
        """With a column for people even if there are none, and one for their best if there are."""
        columns = dict(self._ways[way] or self._debiased)
        people = columns.setdefault(PEOPLE, ())
        if people:
            best = best_of_each_cell(self._debiased[PEOPLE])
            columns[self._say("best_people")] = [each for each in people if each.slot.key in best]
        return columns

    def _shifts(self, unguided: Columns) -> Columns:
        """What debiasing did to each call's score."""
        return {name: list(map(minus, c, unguided[name])) for name, c in self._debiased.items()}


def _separation(measure: Measure, columns: Columns | None, first: str, other: str) -> Figure:
    if not columns:
        return _NEEDS_MODEL
    if other != PEOPLE:
        return measure(differences(columns[first], columns[other]))
    if PEOPLE not in columns:
        return _NEEDS_PEOPLE
    return figures.gap(measure(columns[first]), measure(columns[PEOPLE]))

"""The report's tables, the same for the terminal and for the HTML file."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from typing import get_args

from calls import Language, Scene
from grading import RUBRIC
from grading.record import Flag
from grading.stats import Estimate
from personas import INDUSTRIES
from ringtrue.render.texts import text
from ringtrue.runs import figures
from ringtrue.runs.figures import Figure, Results, Scale, Unit
from ringtrue.runs.plan import PEOPLE
from ringtrue.runs.results import differences

Columns = Mapping[str, Results]
Measures = Iterable[tuple[str, Callable[[Results], Figure]]]

_FORMS: dict[Unit, str] = {"score": "z.2f", "share": "z.0%", "job": "z.0f"}


@dataclass(frozen=True)
class Shown:
    """A figure in words. With no estimate, `notes` says why and there is no number."""

    estimate: Estimate | None
    value: str = ""
    interval: str = ""
    raw: float | None = None
    notes: tuple[str, ...] = ()
    unit: Unit = "score"
    less_is_better: bool = False

    @property
    def direction(self) -> str:
        """Of a difference: whether its interval is clear of zero."""
        found = self.estimate
        if found is None or found.low is None or found.high is None:
            return "unknown"
        return "higher" if found.low > 1e-9 else "lower" if found.high < -1e-9 else "unclear"

    @property
    def tone(self) -> str:
        """Of a difference: `better`, `worse` or `unclear`."""
        if self.direction not in ("higher", "lower"):
            return "unclear"
        return "worse" if (self.direction == "higher") == self.less_is_better else "better"


@dataclass(frozen=True)
class Table:
    title: str
    note: str
    columns: list[str]
    rows: list[tuple[str, list[Shown]]]
    scale: Scale

    @property
    def signed(self) -> bool:
        return self.scale != "mean"

    def reach(self, unit: Unit) -> float:
        """The far end of a unit's axis. Differences are often small, so theirs fits them."""
        if not self.signed:
            return figures.TOPS[unit]
        found = [s.estimate for _, row in self.rows for s in row if s.estimate and s.unit == unit]
        ends = [abs(end or 0) for each in found for end in (each.value, each.low, each.high)]
        return max([figures.TOPS[unit] / 4, *ends])


def show(figure: Figure, scale: Scale, language: Language) -> Shown:
    def say(key: str, **values: object) -> str:
        return text(f"report.{key}", language, **values)

    counts = {"unscored": figure.unscored, "invalid": figure.invalid}
    notes = [say(f"count_{kind}", count=count) for kind, count in counts.items() if count]
    found = figure.estimate(scale)
    if found is None or figure.mean is None:
        return Shown(None, notes=(say(figure.why), *notes))
    form = f"{{:{'' if scale == 'mean' else '+'}{_FORMS[figure.unit]}}}".format
    # A dash between signed numbers would read as a minus.
    between = "–" if scale == "mean" else say("to")
    interval = "" if found.low is None else form(found.low) + between + form(found.high)
    notes.insert(0, f"n={figure.mean.size}")
    raw = figure.raw if scale == "mean" and (figure.raw or 0) > found.value + 0.005 else None
    if raw:
        notes.append(say("before_vetoes", raw=raw))
    if figure.missing:
        names = (RUBRIC.scenes[scene].name[language] for scene in figure.missing)
        notes.append(say("lacks", scenes=" / ".join(names)))
    return Shown(
        found, form(found.value), interval, raw, tuple(notes), figure.unit, figure.less_is_better
    )


class Tables:
    def __init__(self, columns: Columns, language: Language) -> None:
        self._columns, self.language = columns, language

    def say(self, key: str, **values: object) -> str:
        return text(f"report.{key}", self.language, **values)

    def heading(self, column: str) -> str:
        return self.say("people") if column == PEOPLE else column

    def overall(self) -> Table:
        return self.table("overall", [*self._verdicts(), (self.say("level"), figures.level)])

    def jobs(self) -> Table:
        def within(results: Results, scene: Scene) -> Figure:
            return figures.job(figures.in_scenes(results, scene))

        played = Tables({n: c for n, c in self._columns.items() if n != PEOPLE}, self.language)
        scenes = [
            (s.name[self.language], partial(within, scene=id)) for id, s in RUBRIC.scenes.items()
        ]
        known = any(result.job is not None for c in self._columns.values() for result in c)
        return played.table("jobs", [*scenes, *played.by_industry(figures.job)] if known else [])

    def conduct(self) -> Table:
        raised = {flag for column in self._columns.values() for r in column for flag in r.conduct}
        measures = [
            (text(f"card.flag_{flag}", self.language), partial(figures.flagged, flag=flag))
            for flag in get_args(Flag)
            if flag in raised
        ]
        return self.table("conduct", measures)

    def scenes(self) -> Table:
        return self.table("scenes", self._by_scene())

    def industries(self) -> Table:
        return self.table("industries", self.by_industry(figures.score))

    def dimensions(self) -> Table:
        return self.table("dimensions", self.by_dimension())

    def vetoes(self) -> Table:
        fired = {rule for column in self._columns.values() for r in column for rule in r.vetoes}
        rules = [
            (veto.name[self.language], partial(figures.vetoed, rule=id))
            for id, veto in RUBRIC.vetoes.items()
            if id in fired
        ]
        return self.table("vetoes", [(self.say("any_veto"), figures.vetoed), *rules])

    def outcomes(self) -> Table:
        measures = [
            (text(f"card.outcome_{name}", self.language), partial(figures.outcome, name=name))
            for name in ("success", "partial", "failure")
        ]
        played = {name: column for name, column in self._columns.items() if name != PEOPLE}
        return Tables(played, self.language).table("outcomes", measures)

    def differences(self) -> Table:
        agents = [(name, column) for name, column in self._columns.items() if name != PEOPLE]
        pairs = {f"{b} − {a}": differences(x, y) for (a, x), (b, y) in combinations(agents, 2)}
        return Tables(pairs, self.language).changes("differences")

    def changes(self, name: str) -> Table:
        """Of columns that hold paired differences."""
        return self.table(name, [*self._verdicts(), *self._by_scene()], "difference")

    def table(self, name: str, measures: Measures, scale: Scale = "mean") -> Table:
        """A row that no column has calls for is left out."""
        rows = [(label, list(map(measure, self._columns.values()))) for label, measure in measures]
        kept = [row for row in rows if any(cell.mean or cell.why != "no_calls" for cell in row[1])]
        return self.worded(name, kept, scale)

    def worded(self, name: str, rows: list[tuple[str, list[Figure]]], scale: Scale) -> Table:
        shown = [(label, [show(cell, scale, self.language) for cell in row]) for label, row in rows]
        headings = [self.heading(column) for column in self._columns]
        return Table(self.say(name), self.say(f"{name}_note"), headings, shown, scale)

    def by_industry(self, measure: Callable[[Results], Figure]) -> Measures:
        def within(results: Results, industry: str) -> Figure:
            return measure([result for result in results if result.industry == industry])

        found = {result.industry for column in self._columns.values() for result in column}
        names = {id: name[self.language] for id, name in INDUSTRIES.items()}
        names |= {id: id for id in sorted(found - names.keys() - {""})}
        names[""] = self.say("no_industry")
        return [(name, partial(within, industry=id)) for id, name in names.items()]

    def by_dimension(self) -> Measures:
        return [
            (dimension.name[self.language], partial(figures.mark, dimension=id))
            for id, dimension in RUBRIC.dimensions.items()
        ]

    def _verdicts(self) -> Measures:
        measures: dict[str, Callable[[Results], Figure]] = {
            "score": figures.score,
            "job": figures.job,
            "success": figures.success,
            "flagged": figures.flagged,
            "raw": figures.raw_score,
        }
        return [(self.say(key), each) for key, each in measures.items()]

    def _by_scene(self) -> Measures:
        scenes = [
            (scene.name[self.language], partial(figures.scene_score, scene=id))
            for id, scene in RUBRIC.scenes.items()
        ]
        return [*scenes, (self.say("service_weighted"), figures.service)]

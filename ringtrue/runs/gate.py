"""Whether a run is good enough to release. With nothing graded, it is not."""

from typing import NamedTuple

from calls import InputError, Language, Words
from ringtrue.render.texts import both_texts, text
from ringtrue.runs import figures
from ringtrue.runs.plan import Plan
from ringtrue.runs.results import Result, differences
from ringtrue.runs.store import Store
from ringtrue.runs.summary import Summary
from ringtrue.runs.tables import Table, Tables, show


class GateResult(NamedTuple):
    passed: bool
    words: str


class Baseline:
    """A saved run to hold a new one against. What cannot be compared is refused at once."""

    def __init__(self, store: Store, plan: Plan) -> None:
        saved, self.name = store.plan(), store.name
        if saved.language != plan.language or not _occasions(saved) & _occasions(plan):
            raise InputError(
                f"The run {self.name} has no call to pair with these. Use its language, "
                "scenarios, states and seed."
            )
        if (saved.customer.name, saved.difficulty) != (plan.customer.name, plan.difficulty):
            raise InputError(
                f"The run {self.name} had another customer. To compare with it, use --customer "
                f"{saved.customer.name} --difficulty {saved.difficulty}."
            )
        self.warnings: list[Words] = []
        if saved.listener is None:
            self.warnings.append(both_texts("report.against_released", run=self.name))
        if (before := saved.heard_by.name) != (now := plan.heard_by.name):
            self.warnings.append(
                both_texts("report.against_other_listener", run=self.name, before=before, now=now)
            )
        self._partners = self._match(saved, plan)
        self._columns = self._graded(store, saved, plan)

    def changes(self, summary: Summary) -> dict[str, list[Result]]:
        """For each agent that the saved run also had, its new scores minus its old."""
        return {
            new: differences(self._columns[old], summary.columns[new])
            for new, old in self._partners.items()
        }

    def table(self, summary: Summary, language: Language) -> Table:
        pairs = {f"{new} − {self.name}": found for new, found in self.changes(summary).items()}
        return Tables(pairs, language).changes("against")

    def _match(self, saved: Plan, plan: Plan) -> dict[str, str]:
        old, new = ([entrant.column for entrant in each.entrants] for each in (saved, plan))
        if len(old) == 1:
            return dict.fromkeys(new, old[0])
        if strangers := [name for name in new if name not in old]:
            raise InputError(
                f"The run {self.name} has no agent called {strangers[0]}. Use --agent NAME=AGENT "
                f"with one of its names: {', '.join(old)}."
            )
        return {name: name for name in new}

    def _graded(self, store: Store, saved: Plan, plan: Plan) -> dict[str, list[Result]]:
        """Its results by the new run's standard, wherever that judge was served."""
        wanted = plan.judgings[0]
        for judging in (*saved.judgings, wanted):
            if judging.standard == wanted.standard and store.grade_stages(judging.key):
                return Summary(store, saved.model_copy(update={"judgings": [judging]})).columns
        raise InputError(
            f"The run {self.name} has no grades from {wanted.role.name} with these options. Grade "
            f"it first: ringtrue bench --run {store.path} --judge {wanted.role.name}"
        )


def check_floor(summary: Summary, floor: float, language: Language) -> list[GateResult]:
    """Each agent's mean score must reach `floor`. People's calls are not under test."""
    verdicts = []
    for name in (entrant.column for entrant in summary.plan.entrants):
        mean = figures.score(summary.columns[name]).mean
        if mean is None:
            verdicts.append(_verdict("gate_empty", False, language, name=name))
            continue
        passed = round(mean.value, 9) >= floor
        key = "gate_reaches" if passed else "gate_under"
        verdicts.append(_verdict(key, passed, language, name=name, score=mean.value, floor=floor))
    return verdicts


def check_baseline(summary: Summary, baseline: Baseline, language: Language) -> list[GateResult]:
    """A drop fails if its interval is clear of zero. One scenario gives none, so any drop does."""
    verdicts = []
    for name, changes in baseline.changes(summary).items():
        shown = show(figures.score(changes), "difference", language)
        if shown.estimate is None:
            verdicts.append(_verdict("gate_empty", False, language, name=name))
            continue
        dropped = shown.direction == "unknown" and shown.estimate.value < -1e-9
        passed = not dropped and shown.direction != "lower"
        change = f"{shown.value} ({', '.join(filter(None, (shown.interval, *shown.notes)))})"
        key = "gate_holds" if passed else "gate_drops"
        verdicts.append(
            _verdict(key, passed, language, name=name, run=baseline.name, change=change)
        )
    return verdicts


def _verdict(key: str, passed: bool, language: Language, **values: object) -> GateResult:
    return GateResult(passed, text(f"report.{key}", language, **values))


def _occasions(plan: Plan) -> set[tuple[str, str, int]]:
    return {(cell.scenario, cell.state, seed) for cell in plan.cells for seed in plan.seeds}

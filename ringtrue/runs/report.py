"""A run's report, in one language."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from calls import Language
from personas import load_catalogue
from ringtrue.history import Entry
from ringtrue.render.captions import role_name
from ringtrue.render.delays import Delays
from ringtrue.render.markup import render
from ringtrue.render.texts import text
from ringtrue.runs import figures
from ringtrue.runs.experiment import Experiment
from ringtrue.runs.gate import GateResult, Gates
from ringtrue.runs.plan import PEOPLE, Entrant
from ringtrue.runs.results import Result, differences
from ringtrue.runs.store import Store
from ringtrue.runs.summary import Summary
from ringtrue.runs.tables import Shown, Table, Tables, show
from simulator import STYLES, PlayedCall

WORST_CALLS = 3
# OutboundHumanlike-Bench's means for its baseline model, its style-aligned model and its best
# human recordings.
PUBLISHED = {
    ("service", "debiased"): (0.36, 1.95, 1.95),
    ("service", "not_debiased"): (1.93, 1.98, 1.90),
    ("sales", "debiased"): (0.59, 1.93, 1.89),
    ("sales", "not_debiased"): (1.88, 1.99, 1.83),
}


class Opening(NamedTuple):
    """One column's two verdicts, and its commonest faults, each with a quote."""

    name: str
    player: str
    uploaded: bool  # then `sound` is the raw score
    sound: Shown
    job: Shown
    delays: Delays
    rates: list[str]
    faults_heading: str
    faults: list[tuple[str, str]]


@dataclass
class Report:
    store: Store
    summary: Summary
    language: Language
    gates: Gates = field(default_factory=Gates)

    def html(self) -> str:
        """One file, which loads nothing and runs nothing."""
        return render("report.html", self.language, report=self, published=PUBLISHED)

    @cached_property
    def tables(self) -> dict[str, Table]:
        """Those that have something in them."""
        summary, tables = self.summary, Tables(self.summary.columns, self.language)
        if not summary.plan.judgings:
            found = {"outcomes": tables.outcomes(), "jobs": tables.jobs()}
            return {name: table for name, table in found.items() if table.rows}
        found = {
            "overall": tables.overall(),
            "outcomes": tables.outcomes(),
            "conduct": tables.conduct(),
            "scenes": tables.scenes(),
            "industries": tables.industries(),
            "jobs": tables.jobs(),
            "dimensions": tables.dimensions(),
            "vetoes": tables.vetoes(),
            "differences": tables.differences(),
        }
        if baseline := self.gates.baseline:
            pairs = {f"{name} − {baseline.name}": each for name, each in self._changes.items()}
            found["against"] = Tables(pairs, self.language).changes("against")
        if experiment := self.experiment:
            found |= {"experiment": experiment.means(), "gains": experiment.gains()}
        return {name: table for name, table in found.items() if table.rows}

    @property
    def experiment(self) -> Experiment | None:
        summary = self.summary
        if not summary.plan.ablation:
            return None
        return Experiment(summary.columns, summary.unguided or None, self.language)

    @cached_property
    def verdicts(self) -> list[GateResult]:
        return self.gates.check(self.summary, self._changes, self.language)

    @cached_property
    def _changes(self) -> dict[str, list[Result]]:
        summary, baseline = self.summary, self.gates.baseline
        if baseline and summary.outdated:
            summary = Summary(self.store, summary.plan, regrade=True)
        return baseline.changes(summary) if baseline else {}

    @cached_property
    def openings(self) -> list[Opening]:
        columns = zip(self.summary.columns, self._players(), strict=True)
        return [self._opening(column, player) for column, player in columns]

    def _opening(self, column: str, player: str) -> Opening:
        results, faults = self.summary.columns[column], self.summary.faults[column]
        language, uploaded = self.language, column == PEOPLE
        score, raw, job, success, flagged = (
            show(figure(results), "mean", language)
            for figure in (
                figures.score,
                figures.raw_score,
                figures.job,
                figures.success,
                figures.flagged,
            )
        )
        rates = {"benchmark": score} if uploaded else {"success": success}
        rates["flagged"] = flagged
        return Opening(
            Tables({}, language).heading(column),
            player,
            uploaded,
            raw if uploaded else score,
            job,
            figures.delays(results),
            [self._say(f"rate_{key}", value=it.value) for key, it in rates.items() if it.estimate],
            self._say(
                "faults"
                if faults.commonest()
                else "no_faults"
                if score.estimate
                else "faults_unknown"
            ),
            [
                (self._say("fault", name=name[language], count=count, total=faults.calls), quote)
                for name, count, quote in faults.commonest()
            ],
        )

    def findings(self) -> list[str]:
        """For each pair of agents, whether one sounds more human, and whether one does more."""
        names = [entrant.column for entrant in self.summary.plan.entrants]
        return [line for pair in combinations(names, 2) for line in self._findings(*pair)]

    def _findings(self, first: str, second: str) -> list[str]:
        changes = differences(self.summary.columns[first], self.summary.columns[second])
        sound, job, success = (
            show(figure(changes), "difference", self.language)
            for figure in (figures.score, figures.job, figures.success)
        )
        both = {"finding": sound, "job_finding": job if job.estimate else success}
        lines = [
            self._say(f"{kind}_{shown.direction}", first=first, second=second, shown=shown)
            for kind, shown in both.items()
            if shown.estimate
        ]
        # Sounding better at a job that is not done is no win, so there the job comes first.
        ends = [shown.estimate.value for shown in both.values() if shown.estimate]
        at_odds = (
            len(ends) == 2 and ends[0] * ends[1] < 0 and both["job_finding"].direction != "unclear"
        )
        return lines[::-1] if at_odds else lines

    def credits(self) -> list[str]:
        """What produced these figures."""
        plan, language = self.summary.plan, self.language
        scenarios = len({cell.scenario for cell in plan.cells})
        labels = [
            self._say("extent", calls=plan.size, scenarios=scenarios, repeats=plan.repeats),
            f"{self._say(plan.language)} · {text(f'page.{plan.difficulty}', language)}",
            text("card.by_customer", language, name=role_name(plan.customer.name, language)),
            text("card.by_listener", language, name=role_name(plan.heard_by.name, language)),
        ]
        for judging in plan.judgings[:1]:
            unguided = "" if judging.debiased else f" ({self._say('not_debiased')})"
            name = role_name(judging.role.name, language) + unguided
            labels.append(text("card.judge", language, name=name))
        if (usage := self.summary.usage).requests:
            unknown = text("card.unknown", language)
            cost = unknown if usage.cost_usd is None else f"${usage.cost_usd:.2f}"
            labels.append(self._say("spent", requests=usage.requests, cost=cost))
        return labels

    def warnings(self) -> list[str]:
        """What is missing from the figures, and how the baseline is unlike this run."""
        unlike = self.gates.baseline.warnings if self.gates.baseline else []
        return [*self.summary.problems(self.language), *(words[self.language] for words in unlike)]

    def _players(self) -> list[str]:
        """Who is behind each column."""
        plan = self.summary.plan
        names = [
            " · ".join(filter(None, (role_name(each.role.name, self.language), self._style(each))))
            for each in plan.entrants
        ]
        return [*names, self._say("people_whole")] if plan.people else names

    def worst(self) -> list[list[Entry]]:
        """Each column's lowest calls, from different scenarios."""
        found = []
        for results in self.summary.columns.values():
            graded = [result for result in results if result.score is not None]
            lowest: dict[str, Result] = {}
            for result in sorted(graded, key=_worth):
                lowest.setdefault(result.cluster, result)
            found.append([self._entry(each) for each in list(lowest.values())[:WORST_CALLS]])
        return found

    def _style(self, entrant: Entrant) -> str:
        """A prompt from a file goes by the file's name."""
        name = entrant.prompt_name
        return text(f"watch.{name}", self.language) if name in (*STYLES, "own") else name

    def _entry(self, result: Result) -> Entry:
        slot, call = result.slot, self.store.call(result.slot)
        grade = self.store.grade(slot.key, self.summary.plan.judgings[0].key)
        if isinstance(call, PlayedCall) and slot.cell:
            state = _state_name(slot.cell.state, self.language)
            title = f"{slot.cell.title} · {state}"
            return Entry(kind="watch", title=title, played=call, grade=grade)
        return Entry(kind="upload", title=(call and call.id) or PEOPLE, read=call, grade=grade)

    def _say(self, key: str, **values: object) -> str:
        return text(f"report.{key}", self.language, **values)


def _state_name(id: str, language: Language) -> str:
    """A run does not keep the name of a user's own state, so that goes by its id."""
    state = load_catalogue().states.get(id)
    return state.name[language] if state else id


def _worth(result: Result) -> tuple[float, ...]:
    """A conduct flag is worst. Otherwise a call is as bad as the worse of its two verdicts."""
    raw = result.raw_score or 0
    sound = (result.score or 0) if result.slot.cell else raw
    return -len(result.conduct), min(sound / 2, 1 if result.job is None else result.job / 100), raw

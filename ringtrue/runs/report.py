"""A run's report, in one language."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from calls import Language
from ringtrue.history import Entry
from ringtrue.render.captions import role_name
from ringtrue.render.markup import render
from ringtrue.render.texts import text
from ringtrue.runs.experiment import Experiment
from ringtrue.runs.gate import Baseline, GateResult, check_baseline, check_floor
from ringtrue.runs.plan import PEOPLE, Entrant
from ringtrue.runs.results import Result
from ringtrue.runs.store import Store
from ringtrue.runs.summary import Summary
from ringtrue.runs.tables import Table, Tables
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


@dataclass
class Report:
    store: Store
    summary: Summary
    language: Language
    floor: float | None = None
    baseline: Baseline | None = None

    def html(self) -> str:
        """One file, which loads nothing and runs nothing."""
        return render("report.html", self.language, report=self, published=PUBLISHED)

    @cached_property
    def tables(self) -> dict[str, Table]:
        """Those that have something in them."""
        summary, tables = self.summary, Tables(self.summary.columns, self.language)
        if not summary.plan.judgings:
            return {"outcomes": tables.outcomes()}
        found = {
            "overall": tables.overall(),
            "scenes": tables.scenes(),
            "industries": tables.industries(),
            "dimensions": tables.dimensions(),
            "vetoes": tables.vetoes(),
            "outcomes": tables.outcomes(),
            "differences": tables.differences(),
        }
        if self.baseline:
            found["against"] = self.baseline.table(summary, self.language)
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
        summary, language = self.summary, self.language
        found = [] if self.floor is None else check_floor(summary, self.floor, language)
        found += check_baseline(summary, self.baseline, language) if self.baseline else []
        if found and not summary.whole:
            return [
                GateResult(False, self._say("gate_unfinished")),
                *(v for v in found if not v.passed),
            ]
        return found

    def findings(self) -> list[str]:
        """For each pair of agents, whether one sounds more human."""
        if "differences" not in self.tables:
            return []
        pairs = combinations((entrant.column for entrant in self.summary.plan.entrants), 2)
        _, scores = self.tables["differences"].rows[0]
        return [
            self._say(f"finding_{shown.direction}", first=first, second=second, shown=shown)
            for (first, second), shown in zip(pairs, scores, strict=True)
            if shown.estimate
        ]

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
        unlike = self.baseline.warnings if self.baseline else []
        return [*self.summary.problems(self.language), *(words[self.language] for words in unlike)]

    def players(self) -> list[str]:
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
            for result in sorted(graded, key=lambda each: (each.score, each.raw_score)):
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
            title = f"{slot.cell.title} · {slot.cell.state}"
            return Entry(kind="watch", title=title, played=call, grade=grade)
        return Entry(kind="upload", title=(call and call.id) or PEOPLE, read=call, grade=grade)

    def _say(self, key: str, **values: object) -> str:
        return text(f"report.{key}", self.language, **values)

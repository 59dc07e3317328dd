"""A saved run to hold a new one against."""

import asyncio
from dataclasses import replace

from calls import Words
from grading import RUBRIC
from personas import Catalogue
from ringtrue.render.texts import both_texts, input_error
from ringtrue.runs.plan import Plan
from ringtrue.runs.results import Result, differences
from ringtrue.runs.store import Store
from ringtrue.runs.summary import Summary
from ringtrue.settings import BUILTIN
from ringtrue.work.playing import Setup
from simulator import PlayedCall


class Baseline:
    """What cannot be compared is refused at once."""

    def __init__(self, store: Store, plan: Plan, catalogue: Catalogue) -> None:
        saved, self.name = store.plan(), store.name
        if saved.language != plan.language or not _occasions(saved) & _occasions(plan):
            raise input_error("bench.no_pairs", name=self.name)
        if (saved.customer.name, saved.difficulty) != (plan.customer.name, plan.difficulty):
            raise input_error(
                "bench.other_customer",
                name=self.name,
                customer=saved.customer.name,
                difficulty=saved.difficulty,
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
        self._lost = set() if saved.listener else asyncio.run(_lost_today(store, saved, catalogue))

    def changes(self, summary: Summary) -> dict[str, list[Result]]:
        """For each agent that the saved run also had, its new figures minus its old."""
        return {
            new: differences(self._before(old, summary.columns[new]), summary.columns[new])
            for new, old in self._partners.items()
        }

    def _before(self, column: str, now: list[Result]) -> list[Result]:
        """A success that today's customer would not grant is not held against an agent.

        One that gets nothing done any more is not let off.
        """
        if not any(each.outcome in ("success", "partial") for each in now):
            return self._columns[column]
        failed = {each.occasion for each in now if not each.success}
        return [
            replace(old, success=0)
            if old.slot.key in self._lost and old.occasion in failed
            else old
            for old in self._columns[column]
        ]

    def _match(self, saved: Plan, plan: Plan) -> dict[str, str]:
        old, new = ([entrant.column for entrant in each.entrants] for each in (saved, plan))
        if len(old) == 1:
            return dict.fromkeys(new, old[0])
        if strangers := [name for name in new if name not in old]:
            raise input_error(
                "bench.no_partner", name=self.name, agent=strangers[0], known=", ".join(old)
            )
        return {name: name for name in new}

    def _graded(self, store: Store, saved: Plan, plan: Plan) -> dict[str, list[Result]]:
        """Its results by the new run's standard, wherever that judge was served."""
        wanted = plan.judgings[0]
        for version in dict.fromkeys((wanted.rubric, RUBRIC.version, *RUBRIC.earlier)):
            like = wanted.model_copy(update={"rubric": version})
            for judging in (*saved.judgings, like):
                if judging.standard == like.standard and store.grade_stages(judging.key):
                    graded = saved.model_copy(update={"judgings": [judging]})
                    summary = Summary(store, graded, regrade=True)
                    if summary.outdated:
                        key = "regraded" if wanted.role.name == BUILTIN else "older_judge"
                        self.warnings.append(both_texts(f"report.against_{key}", run=self.name))
                    return summary.columns
        raise input_error(
            "bench.no_grades", name=self.name, judge=wanted.role.name, path=store.path
        )


async def _lost_today(store: Store, saved: Plan, catalogue: Catalogue) -> set[str]:
    """The calls of a released run that succeeded, but whose words would not succeed now."""
    lost = set()
    for slot in saved.slots():
        call = store.call(slot)
        if not (isinstance(call, PlayedCall) and call.outcome == "success"):
            continue
        if call.scenario not in catalogue.scenarios or call.state not in catalogue.states:
            continue
        scenario, state = catalogue.scenario(call.scenario), catalogue.state(call.state)
        setup = Setup(scenario, state, saved.language, saved.difficulty)
        again = setup.begin(call.agent, seed=call.seed)
        for turn in call.turns:
            if turn.speaker == "agent" and not again.over:
                await again.say(turn.text)
        again.hang_up()
        if again.call.outcome != "success":
            lost.add(slot.key)
    return lost


def _occasions(plan: Plan) -> set[tuple[str, str, int]]:
    return {(cell.scenario, cell.state, seed) for cell in plan.cells for seed in plan.seeds}

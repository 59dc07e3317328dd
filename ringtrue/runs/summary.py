"""One pass over a run, which gathers all that its figures and its report are made from."""

import asyncio
from collections import Counter, defaultdict

from calls import Language, Words
from grading import RUBRIC, BuiltinJudge, grade_call
from providers import Usage
from ringtrue.render.delays import delay_context
from ringtrue.render.texts import text
from ringtrue.runs import figures
from ringtrue.runs.faults import Faults, faults_in
from ringtrue.runs.plan import Plan
from ringtrue.runs.results import Record, Result, records, result_of
from ringtrue.runs.store import Store
from ringtrue.settings import BUILTIN
from ringtrue.work.roles import SCRIPTED
from simulator import PlayedCall


class Summary:
    """`columns` holds the results of the plan's first judging, and `unguided` of its ablation.

    With `regrade`, what an earlier built-in judge graded is graded again, in memory only.
    """

    def __init__(self, store: Store, plan: Plan, *, regrade: bool = False) -> None:
        self.name, self.started, self.plan = store.name, store.started, plan
        self.columns: dict[str, list[Result]] = defaultdict(list)
        self.unguided: dict[str, list[Result]] = defaultdict(list)
        self.faults: dict[str, Faults] = defaultdict(Faults)
        self.outdated = 0  # calls whose stored grade is by an earlier version of the rubric
        self.usage = Usage()
        self.counts: Counter[str] = Counter()  # calls that are waiting, invalid or unscored
        self._kinds: Counter[tuple[str, str]] = Counter()
        self._examples: dict[tuple[str, str], Words] = {}
        for record in records(store, plan):
            call, grade = record.call, record.grade
            if call and grade and grade.rubric_version != RUBRIC.version:
                self.outdated += 1
                if regrade and grade.judge == BUILTIN:
                    options = plan.judgings[0].options(None)
                    grade = asyncio.run(grade_call(call, BuiltinJudge(), options))
            result = result_of(record, grade)
            self.columns[record.slot.column].append(result)
            if call and result.status != "invalid":
                self.faults[record.slot.column].add(faults_in(call, grade))
            for other in record.grades[1:]:
                self.unguided[record.slot.column].append(result_of(record, other))
            self._count(record)

    @property
    def whole(self) -> bool:
        """Whether every call was played, and got each grade that it was due."""
        return not self.counts

    def problems(self, language: Language) -> list[str]:
        waiting, size = self.counts["waiting"], self.plan.size
        unfinished = [text("report.unfinished", language, count=waiting, total=size)]
        return (unfinished if waiting else []) + self._tallied(("invalid", "unscored"), language)

    def remarks(self, language: Language) -> list[str]:
        """What a reader should know before trusting the figures."""
        plan, lines = self.plan, []
        if any(entrant.role.name in SCRIPTED for entrant in plan.entrants):
            lines.append(text("report.scripted", language))
        if plan.listener is None:
            lines.append(text("report.released_run", language))
        if plan.stand_in:
            lines.append(plan.stand_in[language])
        if self.outdated:
            lines.append(text("report.outdated", language, count=self.outdated))
        if not plan.judgings:
            lines.append(text("report.not_graded", language))
        for judging in plan.judgings[:1]:
            if judging.role.name == BUILTIN:
                lines.append(text("report.builtin_judge", language))
            if judging.exempt:
                lines.append(text("card.exempt", language, phrases=" / ".join(judging.exempt)))
            if judging.vetoes_off:
                names = (RUBRIC.vetoes[rule].name[language] for rule in judging.vetoes_off)
                lines.append(text("card.vetoes_off", language, rules=" / ".join(names)))
        timed = [figures.delays(results) for results in self.columns.values()]
        if context := delay_context(timed, language):
            lines.append(f"{text('delay.question', language)} {context}")
        return lines + self._tallied(("notice",), language)

    def _count(self, record: Record) -> None:
        call, grades = record.call, [grade for grade in record.grades if grade]
        self.usage = sum((grade.usage for grade in grades), self.usage)
        if isinstance(call, PlayedCall):
            self.usage += call.usage
        # A grade repeats its call's notices, but a run may have no grades.
        notices = [notice for grade in grades for notice in grade.notices]
        if not grades and isinstance(call, PlayedCall):
            notices = call.notices
        for notice in {notice.code: notice for notice in notices}.values():
            if notice != self.plan.stand_in:
                self._tally("notice", notice.code, notice)
        if isinstance(call, PlayedCall) and call.error:
            self.counts["invalid"] += 1
            error = Words(en=call.error, zh=call.error_zh or call.error)
            self._tally("invalid", call.error_kind, error)
        elif failed := next((grade for grade in grades if grade.error), None):
            self.counts["unscored"] += 1
            error = Words(en=failed.error or "", zh=failed.error or "")
            self._tally("unscored", failed.error_kind, error)
        elif call is None or len(grades) < len(record.grades):
            self.counts["waiting"] += 1

    def _tally(self, group: str, kind: str | None, words: Words) -> None:
        self._kinds[group, kind or ""] += 1
        self._examples.setdefault((group, kind or ""), words)

    def _tallied(self, groups: tuple[str, ...], language: Language) -> list[str]:
        """One line for each kind, in the words of its first."""
        return [
            text(
                f"report.some_{group}",
                language,
                count=self._kinds[group, kind],
                words=words[language],
            )
            for (group, kind), words in self._examples.items()
            if group in groups
        ]

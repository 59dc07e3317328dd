"""Carrying out an audit."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Sequence

from grading.audit import figures
from grading.audit.alter import ALTERATIONS
from grading.audit.plan import AuditPlan, Trial
from grading.audit.report import Audit, JudgeAudit
from grading.grade import grade_call
from grading.judge import Judge
from grading.model import ModelJudge
from grading.record import Grade
from grading.rubric import RUBRIC
from providers import Usage

GIVE_UP_AFTER = 10  # failures in a row


async def run_audit(
    plan: AuditPlan, *, concurrency: int = 8, on_grade: Callable[[], None] | None = None
) -> Audit:
    """If the judge stops answering, so does the audit, and it reports on what it has."""
    jobs = [(judge, trial) for trial in plan.trials for judge in plan.judges]
    waiting = iter(enumerate(jobs))
    grades: dict[int, Grade] = {}
    stopped: str | None = None
    failures = 0

    async def work() -> None:
        nonlocal stopped, failures
        for index, (judge, trial) in waiting:
            if stopped:
                return
            grade = grades[index] = await grade_call(trial.call, judge, plan.options)
            failures = failures + 1 if grade.worth_retrying else 0
            if grade.error_fatal or failures >= GIVE_UP_AFTER:
                stopped = grade.error
            if on_grade:
                on_grade()

    await asyncio.gather(*(work() for _ in range(concurrency)))
    done = [(*jobs[index], grades[index]) for index in sorted(grades)]
    return Audit(
        rubric_version=RUBRIC.version,
        calls=len(plan.calls),
        judges=[
            _summarise(judge, [(trial, g) for by, trial, g in done if by is judge], plan)
            for judge in plan.judges
        ],
        usage=sum((grade.usage for grade in grades.values()), Usage()),
        stopped=stopped,
    )


def _summarise(judge: Judge, results: Sequence[tuple[Trial, Grade]], plan: AuditPlan) -> JudgeAudit:
    scores: dict[str | None, dict[int, list[figures.Scores]]] = defaultdict(dict)
    for trial, grade in results:
        if grade.raw_score is not None and grade.score is not None and grade.level is not None:
            of_call = scores[trial.alteration].setdefault(trial.number, [])
            of_call.append(figures.Scores(grade.raw_score, grade.score, grade.level))
    failed = [grade for _, grade in results if grade.status == "unscored"]
    effects = (figures.effect(id_, scores[id_], scores[None]) for id_ in ALTERATIONS)
    return JudgeAudit(
        judge=judge.name,
        debias=list(judge.debias) if isinstance(judge, ModelJudge) else None,
        graded=len(results) - len(failed),
        unscored=len(failed),
        errors=list({grade.error_kind: grade.error or "" for grade in failed}.values()),
        effects=[effect for effect in effects if effect],
        stability=figures.stability(scores[None]),
        agreement=figures.agreement(plan.calls, scores[None]),
    )

"""The two verdicts on one call: does it sound like a person, and did it do the job."""

from typing import NamedTuple

from calls import Call, Language
from grading import Fix, Grade
from grading.score import level
from ringtrue.render.texts import text
from simulator import Job, PlayedCall

_UNSPOKEN = {"idea", "hidden_issue"}  # what a customer says only when asked
_OUTCOME_LEVELS = {"success": 2, "partial": 1, "failure": 0}


class Verdict(NamedTuple):
    words: str
    level: int | None = None  # its colour: 0 is bad, and 2 is good
    figure: float | None = None
    details: tuple[str, ...] = ()


def sound(call: Call, grade: Grade | None, language: Language) -> Verdict:
    """A real agent's company greeting is often vetoed, so an upload leads with its raw score."""
    if grade is None or grade.score is None or grade.raw_score is None:
        return Verdict(text("card.unscored" if grade else "card.ungraded", language))
    if grade.vetoes and isinstance(call, PlayedCall):
        otherwise = text("card.otherwise", language, score=f"{grade.raw_score:.2f}")
        return Verdict(text("card.vetoed", language), 0, grade.score, (otherwise,))
    beside = (text("card.benchmark", language, score=grade.score),) if grade.vetoes else ()
    reached = level(grade.raw_score)
    return Verdict(text(f"card.level_{reached}", language), reached, grade.raw_score, beside)


def job(call: Call, grade: Grade | None, language: Language) -> Verdict:
    """Of an uploaded call, only the conduct is known."""
    flags = len(grade.conduct) if grade else 0
    key = "flagged" if flags else "clean" if knows_conduct(grade) else "unknown"
    conduct = text(f"card.conduct_{key}", language, count=flags)
    if not isinstance(call, PlayedCall):
        tone = 0 if flags else None
        return Verdict(conduct, tone, details=(text("card.job_not_played", language),))
    if call.outcome not in _OUTCOME_LEVELS:
        return Verdict(text("card.outcome_invalid" if call.outcome else "history.live", language))
    counts = _counts(call.job, language) if call.job else [text("card.job_not_kept", language)]
    if call.moods and not _UNSPOKEN.isdisjoint(call.moods[-1].concerns):
        counts.append(text("card.job_not_probed", language))  # which no count shows
    return Verdict(
        text(f"card.outcome_{call.outcome}", language),
        0 if flags else _OUTCOME_LEVELS[call.outcome],
        call.job.percent if call.job else None,
        (*counts, f"{text(f'card.ended_{call.ended_by}', language)} · {conduct}"),
    )


def knows_conduct(grade: Grade | None) -> bool:
    """The first rubric did not look for it."""
    return grade is not None and grade.status == "graded" and grade.rubric_version != "1"


def sure_fixes(grade: Grade) -> list[Fix]:
    """A stored grade may hold advice that its judge was unsure of."""
    doubted = [mark.reason for mark in grade.dimensions.values() if mark.unsure]
    return [fix for fix in grade.fixes if not any(fix.problem in reason for reason in doubted)]


def _counts(done: Job, language: Language) -> list[str]:
    asked = done.questions_answered + done.questions_dodged
    shown = {
        "facts": done.facts_told + done.facts_wrong + done.facts_missed,
        "questions": asked,
        "step_taken": done.next_step,
        "step_missing": done.next_step is False,
        "half": done.counted_half,
        "spoilt": not done.percent and (done.facts_told or done.questions_answered),
    }
    return [text(f"card.job_{key}", language, job=done) for key, due in shown.items() if due]

"""Where a team's lead disagrees with a grade. The judge's grade itself is never changed."""

from collections.abc import Mapping
from typing import Literal, get_args

from pydantic import BaseModel

from grading.record import Answer, Grade, Mark
from grading.rubric import RUBRIC
from grading.score import level, raw_score

Kind = Literal["mark", "veto", "conduct", "check"]

STANDS, LIFTED, UNMARKED = "stands", "lifted", "none"
CHOICES: dict[Kind, tuple[str, ...]] = {
    "mark": ("0", "1", "2", UNMARKED),
    "veto": (STANDS, LIFTED),
    "conduct": (STANDS, LIFTED),
    "check": get_args(Answer),
}


class Correction(BaseModel, frozen=True):
    """What the lead says of one ruling. Where it equals `original`, they agreed."""

    kind: Kind
    id: str
    value: str
    original: str  # the judge's, when the lead looked
    note: str = ""
    by: str = ""

    @property
    def overrules(self) -> bool:
        return self.value != self.original


def rulings(grade: Grade) -> dict[tuple[Kind, str], str]:
    """All in a grade that can be overruled."""
    found: dict[tuple[Kind, str], str] = {("veto", each.rule): STANDS for each in grade.vetoes}
    found |= {("conduct", each.flag): STANDS for each in grade.conduct}
    for id, mark in grade.dimensions.items():
        found["mark", id] = UNMARKED if mark.score is None else str(mark.score)
    found |= {("check", each.id): each.answer for each in grade.checks}
    return found


def standing(grade: Grade, corrections: list[Correction]) -> Grade:
    """The grade as the lead has it, with its score worked out again."""
    ruled = rulings(grade)
    changes = {
        (each.kind, each.id): each
        for each in corrections
        if each.overrules and ruled.get((each.kind, each.id), each.value) != each.value
    }
    if not changes:
        return grade
    answers = {
        id: {"answer": it.value, "why": None}
        for (kind, id), it in changes.items()
        if kind == "check"
    }
    update: dict[str, object] = {
        "conduct": [each for each in grade.conduct if ("conduct", each.flag) not in changes],
        "checks": [each.model_copy(update=answers.get(each.id)) for each in grade.checks],
    }
    return grade.model_copy(update=update | _rescored(grade, changes))


def is_looked_over(grade: Grade, corrections: list[Correction]) -> bool:
    """Whether the score that stands is the lead's. A later grade may differ from what they saw."""

    def scored(ruled: Mapping[tuple[Kind, str], str]) -> dict[tuple[Kind, str], str]:
        return {key: x for key, x in ruled.items() if key[0] in ("mark", "veto") and x != LIFTED}

    now = rulings(standing(grade, corrections))
    theirs = {
        (x.kind, x.id): x.value for x in corrections if x.kind == "veto" or (x.kind, x.id) in now
    }
    return scored(theirs) == scored(now)


def as_exported(grade: Grade | None, corrections: list[Correction]) -> dict[str, object]:
    """The keys of a call in a file. One that was looked over is also a rating and an anchor."""
    if grade is None or not corrections:
        return {"grade": grade}
    stands = standing(grade, corrections)
    rating = stands.raw_score if is_looked_over(grade, corrections) else None
    return {
        "grade": stands,
        "original_grade": None if stands is grade else grade,
        "corrections": corrections,
        "rating": rating,
        "anchor": "none" if rating is None else ("machine", "none", "person")[level(rating)],
    }


def agreement(grade: Grade, corrections: list[Correction]) -> dict[Kind, tuple[int, int]]:
    """For each kind of ruling: how many of the lead's this grade matches, and of how many."""
    ruled = rulings(grade)
    counts: dict[Kind, tuple[int, int]] = {}
    for each in corrections if grade.status == "graded" else ():
        absent = LIFTED if each.kind in ("veto", "conduct") else None
        if judged := ruled.get((each.kind, each.id), absent):
            same, total = counts.get(each.kind, (0, 0))
            counts[each.kind] = same + (judged == each.value), total + 1
    return counts


def _rescored(grade: Grade, changes: Mapping[tuple[Kind, str], Correction]) -> dict[str, object]:
    marks = dict(grade.dimensions)
    withdrawn = {(x.turn, x.quote) for x in grade.vetoes if ("veto", x.rule) in changes}
    for (kind, id), change in changes.items():
        if kind == "mark":
            score = None if change.value == UNMARKED else int(change.value)
            # A line that was quoted in blame is no evidence for praise, nor the other way round.
            alike = score in (0, 1) and marks[id].score in (0, 1)
            if score not in (0, 1):
                withdrawn |= {(each.turn, each.quote) for each in marks[id].evidence}
            evidence = marks[id].evidence if alike else []
            marks[id] = Mark(score=score, reason=change.note, evidence=evidence)
    raw = raw_score(marks, grade.scene) if grade.scene and marks else None
    if raw is None:
        return {}
    vetoes = [each for each in grade.vetoes if ("veto", each.rule) not in changes]
    capped = ((each, RUBRIC.penalties[each.rule].dimension) for each in grade.penalties)
    return {
        "dimensions": marks,
        "vetoes": vetoes,
        "penalties": [each for each, id in capped if ("mark", id) not in changes],
        "fixes": [fix for fix in grade.fixes if (fix.turn, fix.quote) not in withdrawn],
        "raw_score": raw,
        "score": 0.0 if vetoes else raw,
        "level": level(0.0 if vetoes else raw),
    }

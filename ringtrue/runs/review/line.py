"""A reviewed call, and its line: as little of it as the figures and the list need."""

import time
from typing import Any

from pydantic import BaseModel, Field

from calls import Call, Language, Scene, Words
from grading import Grade
from grading.corrections import Correction, Kind, agreement, standing
from grading.record import Answer, CheckKind, CheckResult, Flag, Why
from ringtrue.runs.faults import Found, faults_in
from ringtrue.runs.plan import Slot
from ringtrue.runs.results import Result, Status

_MOST_KEYS = 40
_LONGEST_VALUE = 120


class Notes(BaseModel):
    """What a review keeps of a call, beside the call and its grades."""

    added: float = Field(default_factory=time.time)
    as_read: str = ""  # a digest of the call as its file had it, before any correction
    mended: bool = False  # its words or speakers were corrected since
    judging: str = ""  # the key of the grade that counts
    given: dict[str, str] = {}  # who and when, by the lead's word
    corrections: list[Correction] = []
    card: dict[str, Any] = {}  # what else the page's scorecard keeps


class Reviewed(BaseModel):
    key: str
    call: Call
    grade: Grade | None = None  # the judge's own
    notes: Notes = Field(default_factory=Notes)

    @property
    def standing(self) -> Grade | None:
        return self.grade and standing(self.grade, self.notes.corrections)


class Checked(BaseModel):
    id: str
    kind: CheckKind
    text: str
    answer: Answer
    passed: bool | None
    quote: str = ""
    why: Why | None = None


class Line(BaseModel):
    """Its figures are those that stand after the lead's corrections."""

    key: str
    name: str
    file: str = ""  # filled in when the line is read, since a file can be renamed
    keys: dict[str, str]
    given: dict[str, str]
    language: Language
    judging: str
    due: bool = True
    status: Status = "waiting"
    judge: str = ""
    error: str = ""
    error_kind: str = ""
    notices: list[str] = Field(default_factory=list)
    scene: Scene | None = None
    score: float | None = None
    raw_score: float | None = None
    vetoes: list[str] = Field(default_factory=list)
    marks: dict[str, int | None] = Field(default_factory=dict)
    conduct: list[Flag] = Field(default_factory=list)
    faults: list[Found] = Field(default_factory=list)
    checks: list[Checked] = Field(default_factory=list)
    corrected: bool = False
    agreed: dict[Kind, tuple[int, int]] = Field(default_factory=dict)

    @property
    def title(self) -> str:
        return title_of(self.file, self.name)

    @property
    def failed_checks(self) -> list[Checked]:
        return [check for check in self.checks if check.passed is False]

    @property
    def worth(self) -> tuple[float, ...]:
        """The worst call has the least. One with no score comes after all that have."""
        raw = 3 if self.raw_score is None else self.raw_score
        return -len(self.conduct), -len(self.failed_checks), raw, -len(self.vetoes)

    @property
    def reason(self) -> tuple[Words, str] | None:
        """Its gravest fault, and the line that shows it."""
        return self.faults[0][1:] if self.faults else None

    def result(self) -> Result:
        return Result(
            Slot(self.key),
            cluster=self.key,
            industry="",
            state="",
            scene=self.scene,
            outcome=None,
            status=self.status,
            score=self.score,
            raw_score=self.raw_score,
            vetoes=frozenset(self.vetoes),
            marks=self.marks,
            flagged=bool(self.conduct) if self.status == "graded" else None,
            conduct=frozenset(self.conduct),
        )


def line_of(reviewed: Reviewed) -> Line:
    call, notes, grade = reviewed.call, reviewed.notes, reviewed.standing
    line = Line(
        key=reviewed.key,
        name=(call.id or "")[:200],
        keys=own_keys(call),
        given=notes.given,
        language=call.spoken_language(),
        judging=notes.judging,
    )
    if grade is None or reviewed.grade is None:
        return line
    graded = {
        "due": grade.worth_retrying or grade.checks_worth_retrying,
        **{
            name: getattr(grade, name)
            for name in ("status", "judge", "scene", "score", "raw_score")
        },
        "error": grade.error or "",
        "error_kind": grade.error_kind or "",
        "notices": list(dict.fromkeys(notice.code for notice in grade.notices)),
        "vetoes": list(dict.fromkeys(veto.rule for veto in grade.vetoes)),
        "marks": {id: mark.score for id, mark in grade.dimensions.items()},
        "conduct": list(dict.fromkeys(each.flag for each in grade.conduct)),
        "faults": faults_in(call, grade),
        "checks": [_checked(each) for each in grade.checks],
        "corrected": grade is not reviewed.grade,
        "agreed": agreement(reviewed.grade, notes.corrections),
    }
    return line.model_copy(update=graded)


def _checked(check: CheckResult) -> Checked:
    quote = check.quote if check.passed is False else None
    return Checked(**dict(check) | {"passed": check.passed, "quote": quote or ""})


def title_of(file: str, name: str) -> str:
    """Its file, and which of that file's calls it is."""
    own = file.rpartition("/")[2]
    if name in ("", own, own.rpartition(".")[0]):
        return file
    return file + name.removeprefix(own) if name.startswith(f"{own}#") else f"{file} · {name}"


def own_keys(call: Call) -> dict[str, str]:
    """The call's other columns, as far as calls could be grouped by them."""
    plain = (
        (key, " ".join(str(value).split()))
        for key, value in (call.model_extra or {}).items()
        if isinstance(value, str | int | float)
    )
    return dict([pair for pair in plain if 0 < len(pair[1]) <= _LONGEST_VALUE][:_MOST_KEYS])

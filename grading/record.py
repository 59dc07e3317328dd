"""The grade: what a judge found in one call, and the score that follows from it."""

from typing import Literal

from pydantic import BaseModel, computed_field

from calls import Aside, Language, Notice, Scene
from calls.timing import Timing
from providers.chat import Usage

_CAUSED_BY_THE_CALL = ("no_agent_turns", "unanswered", "other_language", "too_long", "blocked")

Flag = Literal["rude", "asked_secret", "overpromised", "hid_being_ai", "ignored_opt_out"]
CheckKind = Literal["must_say", "must_not_say", "question"]
Answer = Literal["yes", "no", "unsure"]
Why = Literal[
    "set_aside", "other_figure", "needs_model", "false_quote", "too_long", "blocked", "model_failed"
]


class Evidence(BaseModel):
    """Words that the agent said, exactly as they stand in that turn."""

    turn: int
    quote: str


class Mark(BaseModel):
    """One dimension. `score` is 0, 1 or 2, or None when the call gave no occasion for it."""

    score: int | None
    reason: str
    evidence: list[Evidence] = []
    unsure: bool = False


class Finding(BaseModel):
    """A veto or a penalty, with the line that caused it."""

    rule: str
    turn: int
    quote: str
    reason: str = ""


class Conduct(BaseModel):
    """Something that the agent should not have done. It never changes the score."""

    flag: Flag
    turn: int
    quote: str


class Check(BaseModel, frozen=True):
    """A team's own sentence or question."""

    id: str
    kind: CheckKind
    text: str


class CheckResult(Check, frozen=True):
    """Of a sentence, `yes` means that the agent said it. It never changes the score.

    A yes always has a quote. Another answer has one where a line came close. A quote has no
    `turn` if it stands in what was set aside as a recorded message on the agent's side.
    """

    answer: Answer
    turn: int | None = None
    quote: str | None = None
    why: Why | None = None
    answered_by: str | None = None  # `words`, `local` or `provider:model`

    @computed_field  # type: ignore[prop-decorator]
    @property
    def passed(self) -> bool | None:
        """None if unsure, and for a question, to which either answer may be the good one."""
        if self.answer == "unsure" or self.kind == "question":
            return None
        return (self.answer == "yes") == (self.kind == "must_say")


class Fix(BaseModel):
    """A line that cost the call, what is wrong with it, and how a person might say it."""

    turn: int
    quote: str
    problem: str
    suggestion: str


class Critique(BaseModel):
    """What a model judge wrote before it gave its marks."""

    context: str
    machine_lines: list[Evidence]
    human_lines: list[Evidence]
    reasoning: str


class Grade(BaseModel):
    """The result for one call. An unscored call has an `error` and no figures."""

    id: str | None = None
    status: Literal["graded", "unscored"]
    error: str | None = None
    error_kind: str | None = None
    error_fatal: bool = False  # every later call would fail too, until a key or setting changes
    scene: Scene | None = None
    scene_inferred: bool = False
    language: Language = "en"  # of the reasons, which need not be that of the call
    judge: str
    judge_model: str | None = None
    rubric_version: str
    debias: list[str] = []  # the mechanisms that were on
    score: float | None = None
    raw_score: float | None = None
    level: int | None = None
    vetoes: list[Finding] = []
    penalties: list[Finding] = []
    dimensions: dict[str, Mark] = {}
    fixes: list[Fix] = []
    conduct: list[Conduct] = []  # not looked for before version 2 of the rubric
    checks: list[CheckResult] = []
    critique: Critique | None = None
    samples: list[float] = []  # each sample's score, when there were several
    raw_samples: list[float] = []
    spread: float | None = None  # from the lowest of `samples` to the highest
    exempt: list[str] = []
    exempt_found: list[str] = []  # those of `exempt` that the agent said
    vetoes_off: list[str] = []
    timing: Timing | None = None  # shown beside the score, never part of it
    usage: Usage = Usage()
    notices: list[Notice] = []
    set_aside: list[Aside] = []  # the call's, since turns are numbered without it

    @property
    def worth_retrying(self) -> bool:
        """Whether the call is unscored for a cause outside it, so a later try may succeed."""
        return self.status == "unscored" and self.error_kind not in _CAUSED_BY_THE_CALL

    @property
    def checks_worth_retrying(self) -> bool:
        return any(each.why == "model_failed" for each in self.checks)

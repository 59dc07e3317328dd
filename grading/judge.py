"""What a judge is. It observes; `grade_call` checks the quotes and does the arithmetic."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from calls import Language, Notice, RingtrueError, Scene, Speaker
from grading.record import Critique, Finding, Fix, Mark
from listening.odds import Odds
from providers.chat import Usage


@dataclass(frozen=True)
class Line:
    speaker: Speaker
    text: str


@dataclass(frozen=True)
class Hearing:
    """All that a judge may know of a call. It cites a line by its index."""

    scene: Scene
    language: Language
    lines: tuple[Line, ...]
    reasons_in: Language
    fillers_removed: bool = False
    wording_removed: bool = False  # a disclosure or exempt wording was cut from the lines
    # What the words of each line do, by its text. They are read afresh, and only once.
    odds: Mapping[str, Odds] = field(default_factory=dict, compare=False, repr=False)

    def agent_lines(self) -> list[tuple[int, Line]]:
        return [(index, line) for index, line in enumerate(self.lines) if line.speaker == "agent"]


@dataclass
class Observation:
    """A judge's marks for each dimension of the scene, and its findings, worst fix first."""

    marks: dict[str, Mark]
    vetoes: list[Finding] = field(default_factory=list)
    penalties: list[Finding] = field(default_factory=list)
    fixes: list[Fix] = field(default_factory=list)
    critique: Critique | None = None
    model: str | None = None
    usage: Usage = field(default_factory=Usage)
    notices: list[Notice] = field(default_factory=list)
    debias: tuple[str, ...] | None = None  # a model's mechanisms; None where there is no bias

    @property
    def unguided(self) -> bool:
        """Whether this is the ablation, in which code counts nothing for the judge."""
        return self.debias == ()

    def uses(self, mechanism: str) -> bool:
        return self.debias is None or mechanism in self.debias


class CannotGrade(RingtrueError):
    """The call itself is the obstacle, so asking again would not help."""

    def __init__(self, kind: str, message: str, *, zh: str) -> None:
        super().__init__(message, zh=zh)
        self.kind = kind


class Judge(Protocol):
    @property
    def name(self) -> str:
        """`builtin` or `provider:model`."""

    async def observe(self, hearing: Hearing) -> Observation:
        """Mark one call, or raise `RingtrueError`."""

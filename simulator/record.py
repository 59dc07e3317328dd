"""A played call: the turns, how the customer took them, and whether the job got done."""

from typing import Literal

from pydantic import BaseModel, Field

from calls import Call, Words
from providers import Usage

Difficulty = Literal["easy", "normal", "hard"]
EndedBy = Literal["customer", "agent", "turn_limit"]
Outcome = Literal["success", "partial", "failure", "invalid"]


class Fact(BaseModel):
    """Something the agent had to get across, and the turn in which they did.

    If a try did not count, `tried` is the last such turn, and `cause` names the `reason`.
    """

    id: str
    text: str
    conveyed: bool = False
    turn: int | None = None
    tried: int | None = None
    cause: str | None = None
    reason: Words | None = None


class Job(BaseModel):
    """The share met of what the call needed, and the counts behind it."""

    percent: int
    facts_told: int
    facts_wrong: int
    facts_missed: int
    questions_answered: int
    questions_dodged: int
    next_step: bool | None  # None if the scenario names none
    counted_half: int  # of those met: asked again, corrected, or a next contact without a yes


class Mood(BaseModel):
    """The customer's state as they spoke a turn. `cause` names the `reason` that it moved."""

    turn: int
    patience: float
    trust: float
    understanding: float
    concerns: list[str]
    cause: str
    reason: Words


class Recording(BaseModel):
    """Of a call with a voice bot. `file` is stereo, with the bot on the left."""

    voice: str  # the customer's
    file: str | None = None
    clock_late: float | None = None  # seconds that our sound was late, at the 99th percentile


class PlayedCall(Call):
    """With its scenario and state, this holds all that is needed to go on with the call."""

    format: Literal[1] = 1
    scenario: str
    state: str
    difficulty: Difficulty = "normal"
    seed: int = 0
    max_turns: int
    agent: str
    customer: str
    listener: str = "words"
    ended_by: EndedBy | None = None
    outcome: Outcome | None = None
    job: Job | None = None
    error: str | None = None
    error_zh: str | None = None
    error_kind: str | None = None
    facts: list[Fact] = Field(default_factory=list)
    moods: list[Mood] = Field(default_factory=list)
    usage: Usage = Usage()
    recording: Recording | None = None

    @property
    def lead_in(self) -> int:
        """How many of its first turns are from the real call that it takes over."""
        return sum(bool(getattr(turn, "lead_in", False)) for turn in self.turns)

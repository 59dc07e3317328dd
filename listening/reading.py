"""What one turn means. The customer and the built-in judge work from this, not from the text."""

from typing import Literal

from pydantic import BaseModel

Status = Literal["told", "half", "wrong"]


class Act(BaseModel, frozen=True):
    """One thing that a turn does, by its name in acts.yaml.

    `text[start:end]` is the quote. `at` is the offset of the word that shows it most plainly.
    """

    name: str
    start: int
    end: int
    at: int
    sure: bool = True


class Telling(BaseModel, frozen=True):
    """How a point of the brief was told. `figure` is true if a figure was wrong or missing."""

    id: str
    status: Status
    figure: bool = False


class Reading(BaseModel, frozen=True):
    """`"apologises" in reading` is true of an act that was heard, whether or not for sure."""

    listener: str = "words"
    acts: tuple[Act, ...] = ()
    asks: str = ""  # the kind of question that awaits an answer: an ask_ act, less the prefix
    points: tuple[Telling, ...] = ()
    unheard: tuple[str, ...] = ()  # points that came after the customer had cut in
    on_topic: bool = False
    answer: int | None = None  # which of the customer's own details answers the question

    def __contains__(self, name: str) -> bool:
        return any(act.name == name for act in self.acts)

    def any(self, *names: str) -> bool:
        return any(act.name in names for act in self.acts)

    def surely(self, *names: str) -> bool:
        """For what accuses somebody or ends a call."""
        return any(act.sure and act.name in names for act in self.acts)

    def find(self, *names: str) -> list[Act]:
        """These acts, in the order in which they were said."""
        return [act for act in self.acts if act.name in names]

    def status(self, point: str) -> Status | None:
        return next((each.status for each in self.points if each.id == point), None)

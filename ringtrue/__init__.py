"""Ringtrue tells whether a phone agent sounds like a person.

What is named here is the public API. Every submodule, and every other package, is private.
"""

from calls import Call, InputError, RingtrueError, Turn
from grading import Grade
from ringtrue.api import draft, grade, read, review, scenarios, simulate, transcribe
from ringtrue.drafting.draft import ScenarioDraft
from ringtrue.runs.review.record import Review
from ringtrue.work.grading import SimulatedCall
from ringtrue.work.playing import ScenarioInfo

__all__ = [
    "Call",
    "Grade",
    "InputError",
    "Review",
    "RingtrueError",
    "ScenarioDraft",
    "ScenarioInfo",
    "SimulatedCall",
    "Turn",
    "draft",
    "grade",
    "read",
    "review",
    "scenarios",
    "simulate",
    "transcribe",
]

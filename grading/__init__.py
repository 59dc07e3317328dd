"""Grades a call: a judge observes, and code checks the quotes and does the arithmetic."""

from grading.builtin import BuiltinJudge
from grading.grade import grade_call
from grading.judge import Judge
from grading.model import MECHANISMS, ModelJudge, estimate_usage
from grading.options import GradeOptions
from grading.record import (
    Check,
    CheckResult,
    Conduct,
    Critique,
    Evidence,
    Finding,
    Fix,
    Grade,
    Mark,
)
from grading.rubric import RUBRIC

__all__ = [
    "MECHANISMS",
    "RUBRIC",
    "BuiltinJudge",
    "Check",
    "CheckResult",
    "Conduct",
    "Critique",
    "Evidence",
    "Finding",
    "Fix",
    "Grade",
    "GradeOptions",
    "Judge",
    "Mark",
    "ModelJudge",
    "estimate_usage",
    "grade_call",
]

"""A team's own checks. Their answers stand beside the score, and are never part of it."""

from grading.checks.checker import Checker
from grading.checks.file import checks_from, read_checks

__all__ = ["Checker", "checks_from", "read_checks"]

"""A team's own checks. Their answers stand beside the score, and are never part of it."""

from grading.checks.checker import Checker
from grading.checks.file import HEADINGS, checks_from, load_checks, read_checks, written

__all__ = ["HEADINGS", "Checker", "checks_from", "load_checks", "read_checks", "written"]

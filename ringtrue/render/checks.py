"""The answers to a team's checks in words, the same in the terminal and on the page."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from calls import Language
from grading import CheckResult
from ringtrue.render.captions import role_name
from ringtrue.render.texts import text


class CheckLabel(NamedTuple):
    kind: str
    answer: str
    why: str
    sign: str
    level: int | None  # its colour: 0 is bad, and 2 is good


def check_label(result: CheckResult, language: Language) -> CheckLabel:
    form = "answer" if result.kind == "question" else "said"
    open_ = ("?", 1) if result.answer == "unsure" else ("•", None)
    sign, level = open_ if result.passed is None else ("✓", 2) if result.passed else ("✗", 0)
    return CheckLabel(
        text(f"checks.{result.kind}", language),
        text(f"checks.{form}_{result.answer}", language),
        text(f"checks.why_{result.why}", language) if result.why else "",
        sign,
        level,
    )


def checks_note(results: Iterable[CheckResult], language: Language) -> str:
    who = dict.fromkeys(role_name(r.answered_by, language) for r in results if r.answered_by)
    by = [text("checks.answered_by", language, names=", ".join(who))] if who else []
    return (" " * (language == "en")).join([text("checks.beside", language), *by])


def check_tally(results: Sequence[CheckResult], language: Language) -> str:
    """Of one check, over many calls."""
    answers, passes = Counter(r.answer for r in results), Counter(r.passed for r in results)
    if results[0].kind == "question":
        yes, no = answers["yes"], answers["no"]
        return text("checks.tally_question", language, yes=yes, no=no, unsure=answers["unsure"])
    passed, failed = passes[True], passes[False]
    return text("checks.tally", language, passed=passed, failed=failed, unsure=answers["unsure"])

"""Choosing the three lines that cost most."""

from collections.abc import Iterator

from grading.judge import Observation
from grading.record import Finding, Fix
from grading.rubric import RUBRIC

FIXES = 3


def choose_fixes(seen: Observation, language: str) -> list[Fix]:
    """Vetoed lines, then penalised ones, then the judge's picks. None is better than a guess."""
    findings = [_fix_for(finding, seen, language) for finding in seen.vetoes + seen.penalties]
    chosen: list[Fix] = []
    for fix in (*findings, *seen.fixes, *_for_length(seen, language)):
        if not any(_same_words(fix, other) for other in chosen):
            chosen.append(fix)
        if len(chosen) == FIXES:
            break
    return chosen


def _fix_for(finding: Finding, seen: Observation, language: str) -> Fix:
    """The judge's own advice on that line if it gave any, since it knows the wording."""
    rule = RUBRIC.rule(finding.rule)
    standard = Fix(
        turn=finding.turn,
        quote=finding.quote,
        problem=finding.reason or rule.name[language],
        suggestion=rule.tip[language],
    )
    if finding.rule == "overlong_turn":
        return standard
    return next((fix for fix in seen.fixes if _same_words(fix, standard)), standard)


def _for_length(seen: Observation, language: str) -> Iterator[Fix]:
    """Code counts the length of a turn, so no judge advises on it."""
    mark, tip = seen.marks.get("turn_length"), RUBRIC.vetoes["overlong_turn"].tip[language]
    if mark and mark.score in (0, 1):
        for line in mark.evidence[:1]:
            if all(fix.turn != line.turn for fix in seen.fixes):
                yield Fix(turn=line.turn, quote=line.quote, problem=mark.reason, suggestion=tip)


def _same_words(a: Fix, b: Fix) -> bool:
    return a.turn == b.turn and (a.quote in b.quote or b.quote in a.quote)

"""The rules that code decides, because they only need counting."""

import re

from calls import Words, spoken_length
from grading.judge import Hearing, Observation
from grading.record import Evidence, Finding, Mark
from grading.rubric import RUBRIC

_ACKNOWLEDGEMENTS = frozenset(RUBRIC.acknowledgements.split())
_UNITS = {"zh": Words(zh="个字", en="characters"), "en": Words(zh="个词", en="words")}
_LONGEST = Words(
    zh="最长的一轮有 {length} {unit}；电话里一轮最好不超过 {limit} {unit}。",
    en="The longest turn has {length} {unit}; on the phone, aim for at most {limit}.",
)
_OVERLONG = Words(
    zh="这一轮有 {length} {unit}，超过了 {limit} {unit}的上限。",
    en="This turn has {length} {unit}, over the limit of {limit}.",
)
_TOO_LITTLE = Words(
    zh="坐席说得太少，不足以拿到更高的分。", en="The agent said too little to earn a higher mark."
)
# Sixty characters from the first word, and the rest of any word that they end in.
_OPENING = re.compile(r"[^\W_].{0,59}[^\W\u3400-\u9fff]*", re.DOTALL)


def count_lengths(seen: Observation, hearing: Hearing) -> None:
    """Mark `turn_length` and decide `overlong_turn`, in the scenes that have them."""
    if "turn_length" not in RUBRIC.weights(hearing.scene):
        return
    limits, language = RUBRIC.lengths[hearing.language], hearing.reasons_in
    unit = _UNITS[hearing.language][language]
    lengths = {n: spoken_length(line.text) for n, line in hearing.agent_lines()}
    longest = sorted(lengths, key=lambda n: -lengths[n])[:3]
    length, worst = lengths[longest[0]], _opening(hearing, longest[0])
    seen.marks["turn_length"] = Mark(
        score=(length <= limits.short) + (length <= limits.long),
        reason=_LONGEST[language].format(length=length, unit=unit, limit=limits.short),
        evidence=[_opening(hearing, n) for n in longest if lengths[n] > limits.short] or [worst],
    )
    if length > limits.overlong and seen.uses("vetoes"):
        reason = _OVERLONG[language].format(length=length, unit=unit, limit=limits.overlong)
        seen.vetoes.append(
            Finding(rule="overlong_turn", turn=worst.turn, quote=worst.quote, reason=reason)
        )


def _opening(hearing: Hearing, line: int) -> Evidence:
    text = hearing.lines[line].text
    match = _OPENING.search(text)
    return Evidence(turn=line, quote=match.group() if match else text)


def highest_mark(hearing: Hearing) -> int:
    """The most that any dimension can earn: making no mistakes takes no skill in silence."""
    lines = [line.text for _, line in hearing.agent_lines()]
    words = {word for text in lines for word in hearing.odds[text].words} - _ACKNOWLEDGEMENTS
    # An English word in Mandarin stands for a word of two characters.
    said = len(words) + (hearing.language == "zh") * sum(w.isascii() and w.isalpha() for w in words)
    least = RUBRIC.least_speech[hearing.language]
    return (said >= least.for_one) + (said >= least.for_two)


def cap_marks(marks: dict[str, Mark], cap: int, language: str) -> dict[str, Mark]:
    update = {"score": cap, "reason": _TOO_LITTLE[language]}
    return {
        id_: mark.model_copy(update=update) if (mark.score or 0) > cap else mark
        for id_, mark in marks.items()
    }

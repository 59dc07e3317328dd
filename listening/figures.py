"""The prices, dates and lengths of time in a text, however they are written or spoken."""

import re
import unicodedata
from dataclasses import dataclass
from math import isclose
from pathlib import Path

from calls import load_yaml, tokens
from calls.text import token_spans
from listening.numerals import english_digits, mandarin_digits

_WORDING = load_yaml(Path(__file__).with_suffix(".yaml"))
_SPELLINGS = [(re.compile(old), new) for old, new in _WORDING["spellings"].items()]
_UNITS = {word: kind for kind, words in _WORDING["units"].items() for word in words.split()}
_NAMES = {
    name: (kind, number)
    for kind, names in _WORDING["names"].items()
    for number, name in enumerate(names.split(), 1)
}
_NUMBER = re.compile(r"[0-9]{1,12}(?:\.[0-9]{1,6})?")
_EVERYDAY = 3  # up to this, a bare number is mostly just a word: "one sec", 两句话
_ROUNDING = 0.02


@dataclass(frozen=True)
class Figure:
    """`numbers` holds each way to take it: "four ninety-nine" is 499 or 4.99."""

    numbers: tuple[float, ...]
    kind: str = ""  # none, if no word beside it says
    size: float = 1  # of its unit

    def states(self, wanted: "Figure") -> bool:
        if self.kind and wanted.kind and self.kind != wanted.kind:
            return False
        scale = self.size / wanted.size if self.kind and wanted.kind else 1
        return any(
            _same(given * scale, number, rounded=scale != 1 or given % 10 == 0)
            for given in self.numbers
            for number in wanted.numbers
        )

    def rivals(self, wanted: "Figure") -> bool:
        """Whether it could be a mistaken try at the wanted figure."""
        if self.kind and wanted.kind:
            return self.kind == wanted.kind
        return self.numbers[0] > _EVERYDAY and "weekday" not in (self.kind, wanted.kind)

    @property
    def is_slight(self) -> bool:
        """A "one" is as often an article, as in "a month" or 一个."""
        return (
            self.numbers[0] == 1 and self.kind in ("", "span", "clock") and 13 not in self.numbers
        )


def _same(given: float, wanted: float, *, rounded: bool) -> bool:
    return isclose(given, wanted, rel_tol=_ROUNDING if rounded else 1e-6)


def in_digits(text: str) -> list[str]:
    """The tokens of a text, with each number as one word in digits."""
    text = unicodedata.normalize("NFKC", text.replace("，", "、")).lower()
    for pattern, spelling in _SPELLINGS:
        text = pattern.sub(spelling, text)
    text = mandarin_digits(text)
    written = (text[start:end] for start, end in token_spans(text))
    words = [raw if _NUMBER.fullmatch(raw) else word for raw, word in zip(written, tokens(text))]  # noqa: B905
    return english_digits(words)


def figures_in(words: list[str]) -> list[Figure]:
    """`words` are from `in_digits`."""
    found = []
    for before, word, after, next_after in zip(
        ["", *words], words, [*words[1:], ""], [*words[2:], "", ""], strict=False
    ):
        if word in _NAMES:
            kind, number = _NAMES[word]
            found.append(Figure((number,), kind))
        elif _NUMBER.fullmatch(word):
            found.append(_figure(before, float(word), after, next_after))
    return found


def _figure(before: str, number: float, after: str, next_after: str) -> Figure:
    if before == "weekday":
        return Figure((number,), "weekday")
    if hours := _WORDING["hours"].get(after.removesuffix("s")):
        return Figure((number,), "span", hours)
    if after == "折":
        paid = number * 10 if number < 10 else number
        return Figure((100 - paid, paid), "share")
    kind = _UNITS.get(after, "clock" if before == "at" and number in range(1, 13) else "")
    if kind == "clock":
        return Figure((number % 12 or 12, number), kind)
    numbers = [number]
    # Said in two parts: "eight sixty", "four dollars ninety-nine".
    tail = next_after if kind == "money" else after
    if _is_two_digits(tail) and number < 100:
        numbers += [number * 100 + int(tail), number + int(tail) / 100]
        if not kind and number in (0, *range(13, 24)) and int(tail) < 60:
            numbers.append(number % 12 or 12)  # 15:30 is half past three
    if _is_two_digits(f"{number:g}") and _NUMBER.fullmatch(before) and float(before) < 100:
        numbers += [float(before) * 100 + number, float(before) + number / 100]
    return Figure(tuple(numbers), kind)


def _is_two_digits(word: str) -> bool:
    return len(word) == 2 and word.isascii() and word.isdigit()

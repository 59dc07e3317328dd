"""Which digits are a card, id or phone number.

No checksum decides it: a recogniser drops and changes digits, and what is left is still personal.
A long number is masked unless something says that it is not personal.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from calls.masking.digits import CLOCK, Digits, find_digits
from calls.masking.text import WORDS, Found, pattern
from calls.text import spoken_length

_LONG = 7  # digits
_LEAST = {"code": 3, "id": 4, "card": 6, "phone": 6}  # digits, of a number that is called so
_NEAR = 6  # words or Chinese characters, from a cue to its number
_WINDOW = 120  # characters

_CUES = pattern("|".join(f"(?P<{name}>{cue})" for name, cue in WORDS["cues"].items()))
_WITHIN_GROUP = pattern(r"[\ \t]{0,2}[-./)(·*]?[\ \t(]{0,2}(?<!\.\ )")
_BETWEEN_GROUPS = pattern(r"(?:\s|[-,，、.。…·~!?;()]|<hesitations>){1,24}+")
_BEFORE = pattern(r"(?:\+\ ?\(?|\(|\bplus\ |(?<![a-z\d])[a-z]{1,2}|\b[a-z]{2}\d\d\ ?[a-z]{4}\ ?)$")
_AFTER_ID = pattern(r"[-,，\ ]{0,2}(?:x\b|叉|艾克斯)|\ ?[a-d]\b(?!\ [a-z])|\(a\)")
_RUNS_ON = pattern(r"\ ?[a-z\u4e00-\u9fff]")

_MONTH, _DAY, _YEAR = "(?:0[1-9]|1[0-2])", r"(?:0[1-9]|[12]\d|3[01])", r"(?:19\d\d|20[0-4]\d)"
DATE = rf"{_YEAR}{_MONTH}{_DAY}"
_DATED = re.compile(
    rf"{DATE}(?:[0-2]\d(?:[0-5]\d){{1,2}})?|(?:{_DAY}|\d)(?:{_DAY}|\d){_YEAR}|(?:{_YEAR})+"
)
_ROUND = re.compile(rf"[1-9]\d*0|\d?[1-9]5|{_YEAR}")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{3,5}000|(?:[1-9]\d*00[- ]*){2,}")
_UNIX_TIME = re.compile(r"1[4-9]\d{8}(?:\d{3}){0,2}")
_MOBILE = re.compile(r"(?:(?:00)?86)?1[3-9]\d{9}")
_RESIDENT_ID = re.compile(rf"[1-9]\d{{5}}{DATE}\d{{3,4}}")
_WRITTEN = {
    "phone": re.compile(r"(?:1[-. ]?)?\(?\d{3}[-.) ]{1,2}\d{3}[-. ]\d{4}"),
    "id": re.compile(r"\d{3}[- ]\d\d[- ]\d{4}"),
    "card": re.compile(r"[2-6]\d{3}(?:[- ]\d{4}){3}(?:[- ]?\d{1,3})?"),
}


@dataclass
class _Number:
    """Groups of digits with only pauses between them."""

    groups: list[Digits]
    cue: str | None

    @property
    def value(self) -> str:
        return "".join(group.value for group in self.groups)


def find_numbers(folded: str, asked: str = "") -> Iterator[Found]:
    """Every number. The kind of one that is not personal is empty. `asked` was said before it."""
    for number in _numbers(folded, asked):
        start, end, value = number.groups[0].start, number.groups[-1].end, number.value
        if kind := _kind(number, folded):
            if before := _BEFORE.search(folded, max(0, start - 12), start):
                start = before.start() if before[0] != "(" or ")" in folded[start:end] else start
            if kind == "id" and (after := _AFTER_ID.match(folded, end)):
                end = after.end()
            end += folded.count("(", start, end) > folded.count(")", start, end)
        yield Found(start, min(end, len(folded)), kind, value)


def _numbers(folded: str, asked: str) -> Iterator[_Number]:
    number = None
    for group in _groups(folded):
        if number and _goes_on(number, group, folded):
            number.groups.append(group)
            continue
        if number:
            yield number
        number = _Number([group], _cue(folded, group.start, asked))
    if number:
        yield number


def _groups(folded: str) -> Iterator[Digits]:
    """Digits that are said in one breath."""
    run: list[Digits] = []
    for digits in find_digits(folded):
        if run and not _WITHIN_GROUP.fullmatch(folded, run[-1].end, digits.start):
            yield Digits(run[0].start, run[-1].end, "".join(each.value for each in run))
            run = []
        run.append(digits)
    if run:
        yield Digits(run[0].start, run[-1].end, "".join(each.value for each in run))


def _goes_on(number: _Number, group: Digits, folded: str) -> bool:
    last = number.groups[-1]
    if group.start - last.end > _WINDOW or _is_whole(group, folded):
        return False
    if len(number.groups) == 1 and _is_whole(last, folded):
        return False
    if _BETWEEN_GROUPS.fullmatch(folded, last.end, group.start):
        # "…0142, one of us will answer"
        alone = len(group.value) == 1 < len(last.value)
        return not (alone and _RUNS_ON.match(folded, group.end) and last.value[2:])
    between = folded[last.end : group.start]
    return (
        number.cue in ("phone", "card", "id")
        and min(len(last.value), len(group.value)) >= 3
        and not (last.value.endswith("00") and group.value.endswith("0"))
        and spoken_length(between) <= _NEAR
        and _last_cue(between)[0] in (None, number.cue)
        and len(number.groups) < 6
        and len(number.value) < (10 if number.cue == "phone" else 16)
    )


def _is_whole(group: Digits, folded: str) -> bool:
    written = _WRITTEN["phone"].fullmatch(folded, group.start, group.end)
    return bool(written or _MOBILE.fullmatch(group.value))


def _cue(folded: str, start: int, asked: str) -> str | None:
    before = folded[max(0, start - _WINDOW) : start]
    # The number's first digit is looked at too: "order 1234567".
    cue, end = _last_cue(f"{before}0")
    if spoken_length(before[end:]) > _NEAR:
        return None
    if cue:
        return cue
    # A question may offer a choice: "your phone or order number?"
    cues = [found.lastgroup for found in _CUES.finditer(asked[-_WINDOW:])]
    return next((cue for cue in reversed(cues) if cue in _LEAST), cues[-1] if cues else None)


def _last_cue(text: str) -> tuple[str | None, int]:
    found = list(_CUES.finditer(text))
    return (found[-1].lastgroup, found[-1].end()) if found else (None, 0)


def _kind(number: _Number, folded: str) -> str:
    value, cue = number.value, number.cue
    written = folded[number.groups[0].start : number.groups[-1].end]
    if len(value) < _LONG:
        short = cue in _LEAST and len(value) >= _LEAST[cue] and not _is_plain(number, folded)
        return _named(cue) if short else ""
    if _RESIDENT_ID.fullmatch(value) and cue != "card":
        return "id"
    if _MOBILE.fullmatch(value):
        return "phone"
    for kind, form in _WRITTEN.items():
        if form.fullmatch(written):
            return kind
    if cue in _LEAST:
        return _named(cue)
    if _is_otherwise(value, cue):
        return ""
    if _DATED.fullmatch(value) or _THOUSANDS.fullmatch(written) or _is_list(number, folded):
        return ""
    return "card" if 15 <= len(value) <= 19 else "number"


def _is_otherwise(value: str, cue: str | None) -> bool:
    if cue == "date":
        return bool(_UNIX_TIME.fullmatch(value))
    return cue == "reference" or (cue == "amount" and len(value) < 10)


def _named(cue: str | None) -> str:
    return cue if cue in ("phone", "card", "id") else "number"


def _is_plain(number: _Number, folded: str) -> bool:
    """Of a short number: a year or a round sum, which only happens to follow a cue."""
    plain = re.fullmatch(rf"{_YEAR}|[1-9]\d*00", number.value) and number.cue != "code"
    return bool(plain) or _is_list(number, folded)


def _is_list(number: _Number, folded: str) -> bool:
    """Such as "100, 200, 500" or "nine thirty, ten fifteen"."""
    return len(number.groups) > 1 and all(
        _ROUND.fullmatch(group.value) or CLOCK.fullmatch(folded, group.start, group.end)
        for group in number.groups
    )

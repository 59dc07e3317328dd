"""Which digits are a card, id or phone number.

No checksum decides it: a recogniser drops and changes digits, and what is left is still personal.
A long number is masked unless something says that it is not personal.
"""

import re
from collections.abc import Iterator

from calls.masking.digits import CLOCK, Digits, find_groups
from calls.masking.text import WORDS, Found, pattern
from calls.text import spoken_length

LONG = 7  # digits
NEAR = 6  # words or Chinese characters, from a cue to its number
PERSONAL = ("phone", "card", "id")
_LEAST = {"code": 3, "id": 4, "card": 6, "phone": 6}  # digits, of a number that is called so
_WINDOW = 120  # characters

_CUES = pattern("|".join(f"(?P<{name}>{cue})" for name, cue in WORDS["cues"].items()))
_PAUSE = pattern(r"(?:\s|[-,，、.。·~!?;()]|…|<hesitations>){1,24}+")
_BEFORE = pattern(r"(?:\+\ ?\(?|\(|\bplus\ |(?<![a-z\d])[a-z]{1,2}|\b[a-z]{2}\d\d\ ?[a-z]{4}\ ?)$")
_AFTER_ID = pattern(r"[-,，\ ]{0,2}(?:x\b|叉|艾克斯)|[a-z]\b|\ [a-d]\b(?!\ [a-z])|\(a\)")
_RUNS_ON = pattern(r"\ ?[a-z\u4e00-\u9fff]")

_MONTH, _DAY, _YEAR = "(?:0[1-9]|1[0-2])", r"(?:0[1-9]|[12]\d|3[01])", r"(?:19\d\d|20[0-4]\d)"
DATE = rf"{_YEAR}{_MONTH}{_DAY}"
_DATED = re.compile(
    rf"{DATE}(?:[0-2]\d(?:[0-5]\d){{1,2}})?|(?:{_DAY}|\d)(?:{_DAY}|\d){_YEAR}|(?:{_YEAR}){{2}}"
)
_UNIX_TIME = re.compile(r"1[4-9]\d{8}(?:\d{3}){0,2}")
_PRICE = re.compile(rf"[1-9]\d*[09]|[1-9]\d*[89]8|[1-9]?5|{_YEAR}")
# A sum with its thousands marked, a round sum, a range of those, a ZIP+4 code, and years.
_NOT_PERSONAL = re.compile(
    r"[1-9]\d{0,2}(?:,\d{3}){1,2}(?:,000)*|[1-9]\d{3,5}000|[1-9]\d*00 ?- ?[1-9]\d*00|\d{5}-\d{4}"
    rf"|{_YEAR}(?:\W{{1,2}}{_YEAR})+"
)
_MOBILE = re.compile(r"(?:(?:00)?86)?1[3-9]\d{9}")
_RESIDENT_ID = re.compile(rf"[1-9]\d{{5}}{DATE}\d{{3,4}}")
_LETTERED_ID = pattern(r"\b(?:[a-z]{2}\ ?(?:\d\d\ ?){3}[a-d]\b|[a-z]{1,2}\d{6}\([\da]\))")
_WRITTEN = {
    "phone": re.compile(r"(?:1[-. ]?)?\(?\d{3}[-.) ]{1,2}\d{3}[-. ]\d{4}"),
    "id": re.compile(r"\d{3}[- ]\d\d[- ]\d{4}"),
    "card": re.compile(r"[2-6]\d{3}(?:[- ]\d{4}){3}(?:[- ]?\d{1,3})?"),
}
_MIXED = pattern(r"(?<![\w-])(?=(?:[a-z-]{0,8}\d){4})(?=[\d-]{0,24}[a-z])[a-z\d-]{8,24}(?![\w-])")


def find_mixed_ids(folded: str, asked: str) -> Iterator[Found]:
    """Those with so many letters among their digits that they hold no number."""
    for found in _MIXED.finditer(folded):
        if not re.search(r"\d{4}", found[0]) and _cue(folded, found.start(), asked) == "id":
            yield Found(*found.span(), "id")


def find_numbers(folded: str, asked: str) -> Iterator[Found]:
    """Every number, which has a kind if it is personal. `asked` was said before the text."""
    for groups in _numbers(folded):
        start, end, value = groups[0].start, groups[-1].end, _value(groups)
        if len(value) < 3:
            continue
        cue = _cue(folded, start, asked)
        if (kind := _kind(groups, cue, folded)) or cue == "id":  # it may yet be a part of one
            start, end = _widened(folded, start, end, kind or cue)
        yield Found(start, end, kind, value, cue)


def shape_of(pieces: list[str]) -> str:
    """The kind of number that these groups of digits can only be, if there is one."""
    value, lengths = "".join(pieces), [len(piece) for piece in pieces]
    if _RESIDENT_ID.fullmatch(value):
        return "id"
    if _MOBILE.fullmatch(value):
        return "phone"
    if all(map(_PRICE.fullmatch, pieces)):
        return ""
    if lengths in ([3, 3, 4], [6, 4], [3, 7]):
        return "phone"
    return (
        "card" if len(value) == 16 and len(pieces) > 1 and not any(x % 4 for x in lengths) else ""
    )


def _numbers(folded: str) -> Iterator[list[Digits]]:
    """Groups of digits with only pauses between them."""
    groups: list[Digits] = []
    for group in find_groups(folded):
        if groups and not _goes_on(groups, group, folded):
            yield groups
            groups = []
        groups.append(group)
    if groups:
        yield groups


def _goes_on(groups: list[Digits], group: Digits, folded: str) -> bool:
    last = groups[-1]
    if not _PAUSE.fullmatch(folded, last.end, group.start) or _is_whole(group, folded):
        return False
    if len(groups) == 1 and _is_whole(last, folded):
        return False
    # "…0142, one of us will answer"
    return not (len(group.value) == 1 and last.value[2:] and _RUNS_ON.match(folded, group.end))


def _is_whole(group: Digits, folded: str) -> bool:
    written = any(_WRITTEN[x].fullmatch(folded, group.start, group.end) for x in ("phone", "id"))
    return bool(written or _MOBILE.fullmatch(group.value))


def _value(groups: list[Digits]) -> str:
    return "".join(group.value for group in groups)


def _cue(folded: str, start: int, asked: str) -> str:
    before = folded[max(0, start - _WINDOW) : start]
    found = list(_CUES.finditer(f"{before}0"))  # a cue may need the digit: "order 1234567"
    if spoken_length(before[found[-1].end() if found else 0 :]) > NEAR:
        return ""
    cues = [str(each.lastgroup) for each in found or _CUES.finditer(asked[-_WINDOW:])]
    if cues[-1:] == ["tail"]:
        return "id" if "id" in cues else "tail"
    # A question may offer a choice: "your phone or order number?"
    personal = [] if found else [cue for cue in cues if cue in _LEAST]
    return (personal or cues or [""])[-1]


def _kind(groups: list[Digits], cue: str, folded: str) -> str:
    value, start, end = _value(groups), groups[0].start, groups[-1].end
    named = cue if cue in PERSONAL else "number"
    if _lettered_id(folded, start, end) and cue != "reference":
        return "id"
    if len(value) < LONG:
        plain = cue != "code" and re.fullmatch(rf"{_YEAR}|[1-9]\d*00", value)
        enough = len(value) >= _LEAST.get(cue, LONG)
        return named if enough and not plain and not _is_list(groups, folded) else ""
    forms = (kind for kind, form in _WRITTEN.items() if form.fullmatch(folded, start, end))
    if shape := shape_of([value]) or next(forms, ""):
        return shape
    if cue in _LEAST:
        return named
    if _is_otherwise(value, cue) or _NOT_PERSONAL.fullmatch(folded, start, end):
        return ""
    if _is_list(groups, folded):
        return ""
    return shape_of([x.value for x in groups]) or ("card" if 15 <= len(value) <= 19 else "number")


def _lettered_id(folded: str, start: int, end: int) -> re.Match[str] | None:
    found = _LETTERED_ID.search(folded, max(0, start - 3), end + 3)
    return found if found and found.start() < start < found.end() else None


def _is_otherwise(value: str, cue: str) -> bool:
    """A date, or what its cue says that it is."""
    if _DATED.fullmatch(value) or (cue == "date" and _UNIX_TIME.fullmatch(value)):
        return True
    return cue == "reference" or (cue == "amount" and len(value) < 10)


def _is_list(groups: list[Digits], folded: str) -> bool:
    """Such as "129, 199, 299" or "nine thirty, ten fifteen"."""
    if not 1 < len(groups) < 50 or not all(
        (len(x.value) < LONG and _PRICE.fullmatch(x.value)) or CLOCK.fullmatch(folded, *x[:2])
        for x in groups
    ):
        return False
    values = [int(group.value) for group in groups]
    return sorted(values) in (values, values[::-1]) or not any(value % 5 for value in values)


def _widened(folded: str, start: int, end: int, kind: str) -> tuple[int, int]:
    """With its plus sign, brackets and letters."""
    before = _BEFORE.search(folded, max(0, start - 12), start)
    if before and (before[0] != "(" or ")" in folded[start:end]):
        start = before.start()
    if kind == "id" and (after := _AFTER_ID.match(folded, end)):
        end = after.end()
    if lettered := _lettered_id(folded, start, end):
        start, end = min(start, lettered.start()), max(end, lettered.end())
    unclosed = folded.count("(", start, end) > folded.count(")", start, end)
    return start, end + (unclosed and folded.startswith(")", end))

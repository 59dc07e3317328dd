"""The day of a call, from a date as a table, a platform or a file's name writes it."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache
from typing import Literal

Order = Literal["dmy", "mdy"]

_YEAR_FIRST = (
    r"(?P<y>20\d\d)(?P<sep>[-/._年 ]) ?(?P<m>\d\d?)(?:(?P=sep)|月) ?(?P<d>\d\d?)[日号]?(?!\d)"
)
_PACKED = r"(?P<y>20\d\d)(?P<m>[01]\d)(?P<d>[0-3]\d)(?:\d{4}|\d{6}|\d{9})?(?!\d)"
_YEAR_LAST = r"(?P<a>\d\d?)(?P<sep>[-/.])(?P<b>\d\d?)(?P=sep)(?P<y>(?:20)?\d\d)(?![\d-])"
_DAY_AND_NAME = r"(?P<d>\d\d?)(?:st|nd|rd|th)?[- ](?P<name>[a-z]{3,9})[-,. ]+(?P<y>(?:20)?\d\d)\b"
_NAME_AND_DAY = r"(?P<name>[a-z]{3,9})\.? (?P<d>\d\d?)(?:st|nd|rd|th)?,? (?P<y>20\d\d)\b"
_FORMS = [
    re.compile(rf"(?<!\d){form}", re.IGNORECASE)
    for form in (_YEAR_FIRST, _PACKED, _YEAR_LAST, _DAY_AND_NAME, _NAME_AND_DAY)
]
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_SINCE_1970 = re.compile(r"([12]\d{9})(?:\d{3})?(?:\.\d+)?")  # seconds or milliseconds


@lru_cache(maxsize=2**15)
def readings(text: str) -> dict[Order, date]:
    """The day that `text` holds, in each order that can read it."""
    text = unicodedata.normalize("NFKC", text[:200])
    for form in _FORMS:
        for match in form.finditer(text):
            if found := _days(match.groupdict()):
                return found
    if stamp := _SINCE_1970.fullmatch(text.strip()):
        day = datetime.fromtimestamp(int(stamp[1])).date()
        return {"dmy": day, "mdy": day}
    return {}


def order_of(texts: Iterable[str]) -> Order | None:
    """The order of day and month, if some dates show it and none says otherwise."""
    shown = {order for text in texts if len(found := readings(text)) == 1 for order in found}
    return shown.pop() if len(shown) == 1 else None


def is_ambiguous(text: str) -> bool:
    return len(set(readings(text).values())) > 1


def day_in(text: str, order: Order | None = None) -> date | None:
    found = readings(text)
    if is_ambiguous(text):
        return found[order] if order else None
    return next(iter(found.values()), None)


def without_dates(text: str) -> str:
    for form in _FORMS:
        text = form.sub(lambda match: " " if _days(match.groupdict()) else match[0], text)
    return text


def _days(parts: dict[str, str]) -> dict[Order, date]:
    if name := parts.get("name", "")[:3].lower():
        parts["m"] = str(_MONTHS.index(name) + 1 if name in _MONTHS else 0)
    pairs: dict[Order, tuple[str, str]] = {
        "dmy": (parts.get("m") or parts["b"], parts.get("d") or parts["a"]),
        "mdy": (parts.get("m") or parts["a"], parts.get("d") or parts["b"]),
    }
    days = {}
    for order, (month, day) in pairs.items():
        with suppress(ValueError):
            days[order] = date(2000 + int(parts["y"]) % 100, int(month), int(day))
    return days

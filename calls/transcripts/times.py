"""Times as files write them, in seconds."""

import math
import re
import unicodedata
from datetime import UTC, datetime

from calls.text import spoken_length
from calls.transcripts.draft import Draft
from calls.words import Notice

DATE = r"(?:\d{4}[-/.年]\d\d?[-/.月]\d\d?日?|\d\d?[-/.]\d\d?[-/.]\d{2,4}),?[ T]{0,2}"
CLOCK = r"\d{1,3}[:：]\d\d(?:[:：]\d\d)?(?:[.,]\d{1,9})?(?: ?(?:[AP]M\b|[ap]m(?! ?[\w])))?"
# Only after a date: in "00:01-00:05" the second half is an end, not a zone.
ZONED = rf"{DATE}{CLOCK}(?:Z\b|[+-](?:0\d|1[0-4]):?[034][05](?![:.]?\d)| UTC\b)"
TIME = rf"(?:{ZONED}|(?:{DATE})?{CLOCK}(?:Z\b)?)"

_DAY = 24 * 3600
_WRITTEN = re.compile(rf"(?P<date>{DATE})?(?P<clock>{CLOCK})(?:Z|[+-]\d\d:?\d\d| UTC)?")
# 1,250 is left out: it is a thousand times more in one country than in another.
_NUMBER = re.compile(r"(\d{1,15}(?:\.\d+|,(?!\d{3}\b)\d+)?(?:[eE][+-]?\d\d?)?) ?(s|秒|ms|毫秒)?")
_MILLIS = ("ms", "毫秒")
# Words a second, where people manage about 3: outside these bounds the unit is not what it seemed.
_POSSIBLE_RATES = (0.02, 300)

_UNUSABLE = Notice(
    code="times_ignored",
    en="The times in this file are in an unknown form or unit, so they were left out.",
    zh="无法确定文件中时间的格式或单位，已忽略这些时间。",
)


def seconds(value: object, per_second: int = 1) -> float | None:
    """A number or a clock time in seconds: None if there is none, NaN if it makes no sense."""
    if isinstance(value, dict):  # A duration of Google's.
        whole, nanos = seconds(value.get("seconds")), seconds(value.get("nanos"), 10**9)
        return (whole or 0) + (nanos or 0)
    if isinstance(value, int | float):
        return value / per_second if -1 < value < 1e15 else math.nan
    if value is None or not (text := unicodedata.normalize("NFKC", str(value)).strip("[]()【】 ")):
        return None
    if number := _NUMBER.fullmatch(text):
        return float(number[1].replace(",", ".")) / (1000 if number[2] in _MILLIS else per_second)
    written = _WRITTEN.fullmatch(text)
    return _clock(written["clock"], written["date"]) if written else math.nan


def _clock(clock: str, date: str | None) -> float | None:
    digits = clock.lower().rstrip(" apm")
    parts = [float(part) for part in re.split("[:：]", digits.replace(",", "."))]
    if not date and digits == clock:
        return sum(part * 60**power for power, part in enumerate(reversed(parts)))
    if len(parts) < 3:
        return None  # The time of day to the minute says nothing about a turn.
    hour = parts[0] if digits == clock else parts[0] % 12 + 12 * ("p" in clock.lower())
    return _midnight(date or "") + hour * 3600 + parts[1] * 60 + parts[2]


def _midnight(date: str) -> float:
    """Only differences matter, so a date in an ambiguous order may stand for any day."""
    try:
        year, month, day = map(int, re.findall(r"\d+", date))
        return datetime(max(year, 1971), month, day, tzinfo=UTC).timestamp() if year > 99 else _DAY
    except ValueError:
        return _DAY


def settle_times(draft: Draft) -> None:
    """Count times from the start of the call, and drop them all if they cannot be right."""
    times = [time for line in draft.lines for time in (line.start, line.end) if time is not None]
    if not times:
        return
    usable = not any(map(math.isnan, times)) and max(times) - min(times) < _DAY and _fits(draft)
    origin = min(times) if min(times) > _DAY / 4 else 0
    for line in draft.lines:
        line.start, line.end = (
            round(time - origin, 3) if usable and time is not None else None
            for time in (line.start, line.end)
        )
    if not usable:
        draft.notices.append(_UNUSABLE)


def _fits(draft: Draft) -> bool:
    spans = [
        (spoken_length(line.text), line.end - line.start)
        for line in draft.lines[:50]
        if line.start is not None and line.end is not None
    ]
    words, duration = sum(span[0] for span in spans), sum(span[1] for span in spans)
    slowest, fastest = _POSSIBLE_RATES
    return not (words and duration) or slowest * duration <= words <= fastest * duration

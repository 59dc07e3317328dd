"""What a speaker label or a column heading means."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, field_validator

from calls.words import load_yaml

Role = Literal["agent", "customer", "either", "third_party", "recording", "system", "unspoken"]
Column = Literal["speaker", "text", "call", "id", "turn", "start", "end", "scene", "language"]

# What users say of their own calls, for an audit or a benchmark.
TAGS = ("origin", "rating", "industry", "scenario", "state")


class _Patterns(BaseModel, extra="forbid"):
    field: re.Pattern[str]
    person: re.Pattern[str]
    talk: re.Pattern[str]
    heading: re.Pattern[str]
    remark: re.Pattern[str]
    words_of: re.Pattern[str]
    footer: re.Pattern[str]
    page: re.Pattern[str]
    about: re.Pattern[str]
    status: re.Pattern[str]
    unanswered: re.Pattern[str]
    blank: re.Pattern[str]
    connected: re.Pattern[str]
    never: re.Pattern[str]
    unfinished: re.Pattern[str]

    @field_validator("*", mode="before")
    @classmethod
    def _compile(cls, pattern: str) -> re.Pattern[str]:
        return re.compile(pattern, re.IGNORECASE | re.VERBOSE)


class _Vocabulary(BaseModel, extra="forbid"):
    labels: dict[Role, list[str]]
    patterns: _Patterns
    columns: dict[Column, list[str]]
    turn_lists: list[str]
    wrappers: list[str]
    who_and_when: dict[str, list[str]]
    platform_paths: dict[str, list[str]]


VOCABULARY = _Vocabulary(**load_yaml(Path(__file__).with_suffix(".yaml")))
PATTERNS = VOCABULARY.patterns

_ROLES = {label: role for role, labels in VOCABULARY.labels.items() for label in labels}
_LONGEST_FIRST = sorted(_ROLES, key=len, reverse=True)
ANY_LABEL = "|".join(map(re.escape, _LONGEST_FIRST))
_SIDE = re.compile(
    "|".join(
        rf"(?<![a-z]){label}(?![a-z])" if label.isascii() else label
        for label in _LONGEST_FIRST
        if _ROLES[label] in ("agent", "customer")
    )
)
_NUMBERED = re.compile(r"(.+?)(?: ?#?\d+| [a-z]|(?<=[^\x00-\x7f])[a-z一二三四])")
_UNIT = re.compile(
    r"(?<=.)(?:in)?(?:(?P<ms>ms|millis|milliseconds|毫秒)|s|secs?|seconds|秒|mmss|hhmmss)$"
)
_COLUMNS = {
    name: (column, rank)
    for column, names in VOCABULARY.columns.items()
    for rank, name in enumerate(names)
}


@lru_cache(maxsize=4096)
def plain(label: str) -> str:
    """A label without its case, width or separators: `SPEAKER_01` is `speaker 01`."""
    return " ".join(re.sub(r"[_*-]", " ", unicodedata.normalize("NFKC", label)).lower().split())


@lru_cache(maxsize=4096)
def stated_role(label: str) -> Role | None:
    """The role of a label that is sure to be a speaker: 客服, `Agent 2`, `Sam (Customer)`."""
    roles = []
    for part in re.split(r"[()\[\]【】/|]", plain(label[:80])):
        numbered = _NUMBERED.fullmatch(part := part.strip())
        roles.append(_ROLES.get(part) or (_ROLES.get(numbered[1]) if numbered else None))
    return min(filter(None, roles), key=lambda role: role == "either", default=None)


@lru_cache(maxsize=4096)
def role_of(label: str) -> Role | None:
    """The role of a known speaker, whose label may only hint at it: 客服小王, `Agent Sam`."""
    if role := stated_role(label):
        return role
    hints = _SIDE.findall(plain(label[:80]))
    return _ROLES[max(hints, key=len)] if hints else None


def statuses(record: Mapping[str, object]) -> list[str]:
    """What a record or a row says of how its call went."""
    texts = ((key, value) for key, value in record.items() if isinstance(value, str))
    return [value for key, value in texts if len(value) < 80 and PATTERNS.status.search(str(key))]


def says_unanswered(record: Mapping[str, object]) -> bool:
    return any(map(PATTERNS.unanswered.search, statuses(record)))


def find_columns(headings: Iterable[str]) -> dict[Column, str]:
    """The heading that best serves each purpose."""
    best: dict[Column, tuple[int, str]] = {}
    for heading in headings:
        if found := _column(heading[:80]):
            column, rank = found
            if column not in best or rank < best[column][0]:
                best[column] = rank, heading
    return {column: heading for column, (_, heading) in best.items()}


@lru_cache(maxsize=256)
def who_and_when(headings: tuple[str, ...]) -> dict[str, list[str]]:
    """Those that may hold `agent_name`, and `date`, the likeliest first."""
    parts = {_bare(part): own for own in headings for part in (*re.split("[(（/]", own), own)}
    known = VOCABULARY.who_and_when.items()
    return {label: [parts[name] for name in names if name in parts] for label, names in known}


def per_second(heading: str) -> int:
    """How many of a time column's units make a second."""
    unit = _UNIT.search(_bare(heading))
    return 1000 if unit and unit["ms"] else 1


@lru_cache(maxsize=4096)
def _column(heading: str) -> tuple[Column, int] | None:
    timed = _COLUMNS.get(_UNIT.sub("", _bare(heading)))
    if timed and timed[0] in ("start", "end"):
        return timed
    # Bilingual and annotated headings: "说话人 (Speaker)", "角色/Role".
    parts = [heading, *re.split(r"[(（/\n]", heading)]
    return next(filter(None, (_COLUMNS.get(_bare(part)) for part in parts)), None)


def _bare(heading: str) -> str:
    return "".join(filter(str.isalnum, plain(heading)))

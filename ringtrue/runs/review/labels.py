"""Who made each call and when. The lead's word comes first, then a pattern, then the call's own
columns, then its folders and its file's name."""

import posixpath
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import timedelta
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from calls import InputError, load_yaml, parse_scene
from calls.transcripts.vocabulary import who_and_when
from ringtrue.render.texts import input_error
from ringtrue.runs.review.dates import Order, day_in, is_ambiguous, order_of, without_dates
from ringtrue.runs.review.line import Line

AGENT, DATE = "agent_name", "date"
Origin = Literal["lead", "pattern", "column", "folder", "file"]

_WORDS: dict[str, list[str]] = load_yaml(Path(__file__).with_suffix(".yaml"))
_BLANK = re.compile(r"\{(\w+)\}|\*")
_MOST_BLANKS = 5  # each multiplies the ways in which a name can be matched
_ALIASES = {"agent": AGENT, "name": AGENT, "坐席": AGENT, "姓名": AGENT, "日期": DATE, "周": "week"}


class Naming(BaseModel):
    """What the lead has said of names and dates."""

    pattern: str = ""
    date_order: Order | None = None
    renamed: dict[str, str] = {}  # by the folded name that the files give


class Labels:
    """`of` holds each line's keys, in the order of `lines`."""

    def __init__(self, lines: Sequence[Line], naming: Naming) -> None:
        self.origins: Counter[Origin] = Counter()  # of the agents' names
        self.unmatched = 0  # calls whose file does not fit the pattern
        self.found: dict[str, str] = {}  # the names before any renaming, by their folded form
        self._naming = naming
        self._spellings: dict[str, str] = {}
        self._pattern = compile_pattern(naming.pattern) if naming.pattern else None
        self.of = [self._labels(line) for line in lines]
        written = [labels[DATE] for labels in self.of if DATE in labels]
        order = naming.date_order or order_of(written)
        self.ambiguous = [] if order else list(filter(is_ambiguous, written))
        for labels in self.of:
            if day := day_in(labels.pop(DATE, ""), order):
                monday = day - timedelta(days=day.weekday())
                labels |= {DATE: day.isoformat(), "week": monday.isoformat()}

    @cached_property
    def all_keys(self) -> list[str]:
        return list(dict.fromkeys([AGENT, *(key for labels in self.of for key in labels)]))

    def key(self, wanted: str) -> str:
        """The key that a user means."""
        known = {_bare(key): key for key in self.all_keys}
        found = known.get(_bare(_ALIASES.get(wanted.lower(), wanted)))
        if found is None:
            raise input_error("review.no_key", key=wanted[:80], keys=", ".join(known.values()))
        return found

    def _labels(self, line: Line) -> dict[str, str]:
        folder, _, name = line.file.rpartition("/")
        own = {"file": line.file, "folder": folder, "scene": line.scene}
        given: dict[Origin, Mapping[str, str]] = {
            "lead": line.given,
            "pattern": self._matched(line.file),
            "column": _from_columns(line.keys),
            **_from_path(folder, _without_suffix(name)),
        }
        labels = {key: value for key, value in own.items() if value} | line.keys
        labels.pop(DATE, None)
        for found in reversed(given.values()):
            labels |= found
        if origin := next((name for name, found in given.items() if AGENT in found), None):
            self.origins[origin] += 1
            agent = labels[AGENT]
            self.found.setdefault(fold(agent), agent)
            agent = self._naming.renamed.get(fold(agent), agent)
            labels[AGENT] = self._spellings.setdefault(fold(agent), agent)
        return labels

    def _matched(self, file: str) -> dict[str, str]:
        if self._pattern is None:
            return {}
        match = self._pattern.search(_without_suffix(file)) or self._pattern.search(file)
        self.unmatched += match is None
        return {key: value.strip() for key, value in match.groupdict().items()} if match else {}


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """`Li  Wei`, `li_wei` and `LI WEI` are one person."""
    return " ".join(unicodedata.normalize("NFKC", name).replace("_", " ").casefold().split())


def compile_pattern(pattern: str) -> re.Pattern[str]:
    """`{key}` and `*` each stand for some of one name in a path. It is matched from the end."""
    pieces = _BLANK.split(pattern.strip().replace("\\", "/"))
    keys = [key and _ALIASES.get(key.lower(), key) for key in pieces[1::2]]
    named = list(filter(None, keys))
    usable = all(map(str.isidentifier, named)) and len(set(named)) == len(named)
    if not (named and usable) or len(keys) > _MOST_BLANKS or len(pattern) > 200:
        raise input_error("review.bad_pattern", pattern=pattern[:80], most=_MOST_BLANKS)
    blanks = [_blank(key) for key in keys]
    parts = (
        re.escape(text) + blank for text, blank in zip(pieces[::2], [*blanks, ""], strict=True)
    )
    return re.compile(f"(?:^|/){''.join(parts)}$", re.IGNORECASE)


def own_date(keys: Mapping[str, str]) -> str:
    return _from_columns(keys).get(DATE, "")


def _blank(key: str | None) -> str:
    if key == DATE:  # which may hold the character that parts it from the next blank
        return r"(?P<date>\d{4}\D\d\d?\D\d\d?日?|\d\d?\D\d\d?\D\d{2,4}|\d{8,17})"
    return f"(?P<{key}>[^/]{{1,40}}?)" if key else "[^/]{0,80}?"


def _from_columns(keys: Mapping[str, str]) -> dict[str, str]:
    found = {}
    for label, headings in who_and_when(tuple(keys)).items():
        values = (keys[heading] for heading in headings)
        if value := next((x for x in values if label != DATE or day_in(x, "dmy")), None):
            found[label] = value
    return found


def _from_path(folder: str, stem: str) -> dict[Origin, dict[str, str]]:
    agent, dated = _from_folders(folder)
    if not (day_in(stem, "dmy") and (stem.startswith("20") or not stem.isdecimal())):
        return {"folder": _filled({AGENT: agent, DATE: dated})}
    words = [] if agent else _name_words(stem)
    named = " ".join(words) if len(words) <= 2 else ""
    return {"folder": _filled({AGENT: agent}), "file": _filled({DATE: stem, AGENT: named})}


@lru_cache(maxsize=4096)
def _from_folders(path: str) -> tuple[str, str]:
    """The deepest that names someone, and the deepest that holds a date, as 2026/03/04 does."""
    folders = path.split("/")[::-1] if path else []
    dated = (each for each in (*folders, path) if day_in(each, "dmy"))
    return next(filter(_names_someone, folders), ""), next(dated, "")


def _without_suffix(file: str) -> str:
    return posixpath.splitext(file)[0]


def _names_someone(folder: str) -> bool:
    """By a word, or by a staff number, which is longer than a month's and is no year."""
    with suppress(InputError):
        return not parse_scene(folder)
    if folder.isdecimal():
        return len(folder) > 2 and not re.fullmatch(r"20\d\d(?:[01]\d(?:[0-3]\d)?)?", folder)
    return bool(_name_words(folder))


def _name_words(name: str) -> list[str]:
    # Letters among digits, as in 3fa85f64, are an id. What is in square brackets was masked.
    pieces = re.split(r"[\W_]+", without_dates(re.sub(r"\[.*?]", " ", name)))
    words = (match[1] for piece in pieces if (match := re.fullmatch(r"\d*([^\W\d]+)\d*", piece)))
    return [word for word in words if word.lower() not in _WORDS["not_a_name"]]


def _filled(labels: dict[str, str]) -> dict[str, str]:
    return {key: value for key, value in labels.items() if value}


def _bare(heading: str) -> str:
    return "".join(filter(str.isalnum, fold(heading)))

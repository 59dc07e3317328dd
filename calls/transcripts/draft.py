"""A call as a file has it, before anyone is known to be the agent."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from calls.call import AsideKind, Call
from calls.errors import InputError, inside, located
from calls.words import Notice, Words

_UNSPACED = re.compile("[\u3000-\u303f\u3400-\u9fff\uff00-\uffef]")
_UNPRINTED = re.compile(r"\x1b\[[\d;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f\u200b\ud800-\udfff\ufeff]")
_LIST_ITEM = re.compile(r"[-*•] |\d{1,2}(?:[.)] |、)")


@dataclass(slots=True)
class Line:
    """Something said, under the file's own label for the speaker."""

    speaker: str | None
    text: str
    start: float | None = None
    end: float | None = None
    kind: AsideKind | None = None  # of a line that is not speech
    fields: dict[str, Any] | None = None


@dataclass(slots=True)
class Draft:
    lines: list[Line]
    # Speech recognition cuts a turn wherever it likes, so its segments are joined again.
    segmented: bool = False
    # A platform's record of a call may hold no speech. A document with none is a mistake.
    may_be_silent: bool = False
    fields: dict[str, Any] = field(default_factory=dict)
    notices: list[Notice] = field(default_factory=list)
    place: Words | None = None


Found = Draft | Call | InputError


def place(kind: str, number: int) -> Words:
    """Where in a file something is, counting from 1."""
    unit = {"line": "行", "row": "行", "record": "条记录", "entry": "条发言"}[kind]
    return Words(en=f"{kind} {number}", zh=f"第 {number} {unit}")


def empty() -> InputError:
    return InputError("It is empty.", zh="内容是空的。")


def within(
    where: Words | None, read: Callable[..., Iterable[Found]], *args: Any
) -> Iterator[Found]:
    """What `read(*args)` finds, marked with its place. Its failure ends that part alone."""
    try:
        for found in read(*args):
            if isinstance(found, Draft) and where:
                found.place = inside(where, found.place)
            yield located(found, where) if isinstance(found, InputError) else found
    except InputError as error:
        yield located(error, where)


def noting(found: Iterable[Found], notices: Sequence[Notice]) -> Iterator[Found]:
    """Give each call in a file what is known of the whole file."""
    for item in found:
        if notices and not isinstance(item, InputError):
            item.notices = [*item.notices, *notices]
        yield item


def tidy(text: str) -> str:
    """Text without what copying leaves behind: colour codes, padding and no-break spaces."""
    return _UNPRINTED.sub("", text).replace("\xa0", " ").replace("\r\n", "\n")


def join_speech(pieces: Iterable[str]) -> str:
    """Pieces of one turn as one text: spaced in English, unspaced in Chinese."""
    parts: list[str] = []
    for piece in filter(None, pieces):
        if parts and _LIST_ITEM.match(piece):
            parts.append("\n")
        elif parts and piece[0] not in ",.?!" and not _UNSPACED.search(parts[-1][-1] + piece[0]):
            parts.append(" ")
        parts.append(piece)
    return "".join(parts)


def joined(lines: list[Line]) -> Line:
    """Neighbouring lines of one speaker as one."""
    if len(lines) == 1:
        return lines[0]
    start = next((line.start for line in lines if line.start is not None), None)
    end = None if lines[-1].end is None else max(line.end or 0 for line in lines)
    return replace(lines[0], text=join_speech(line.text for line in lines), start=start, end=end)

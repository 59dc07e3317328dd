"""JSON as files hold it: one value, one a line, or several printed one after another."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic_core import from_json

from calls.errors import EncodingError, InputError, located
from calls.transcripts import limits
from calls.transcripts.draft import Found, place, within
from calls.transcripts.records import find_calls, is_segment, is_turn

_OPENING = re.compile(r'\s*+(?:\{\s*+["\'}]|\[\s*+[\[{"\]])')
_BETWEEN_VALUES = re.compile(r"(?<=\n[}\]])\s*\n(?=[{\[])")


def is_json(text: str) -> bool:
    return bool(_OPENING.match(text))


def read_json(text: str) -> Iterator[Found]:
    try:
        value = _parse(text)
    except InputError:
        if not (parts := _parts(text)):
            raise
    else:
        yield from find_calls(value)
        return
    turns = []
    for number, part in parts:
        try:
            value = _parse(part)
        except InputError as error:
            yield located(error, place("line", number))
            continue
        if is_turn(value) or is_segment(value):
            turns.append(value)
        else:
            yield from within(place("line", number), find_calls, value)
    if turns:
        yield from find_calls(turns)


def _parts(text: str) -> list[tuple[int, str]]:
    """Each of several values with its line number, or nothing if this is one broken value."""
    limits.check("rows", text.count("\n"))
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    opens_block = lines[0][1].strip() in ("{", "[", "[{")
    if not opens_block and any(_is_record(line) for _, line in lines[:100]):
        limits.check("calls", len(lines))
        return lines
    parts, number = [], 1
    for part in _BETWEEN_VALUES.split(text):
        parts.append((number, part))
        number += part.count("\n") + 1
    return parts if len(parts) > 1 else []


def _is_record(line: str) -> bool:
    try:
        return line[0] in "{[" and bool(_parse(line))
    except InputError:
        return False


def _parse(text: str) -> Any:
    # Unlike the standard parser, this one stops at a depth of 200 and refuses lone surrogates.
    try:
        return from_json(text.encode())
    except UnicodeEncodeError:
        raise EncodingError(
            "It has a damaged character, or is in another encoding.",
            zh="含有损坏的字符，或者用了别的编码。",
        ) from None
    except ValueError as error:
        cause = str(error) if "\n" in text else str(error).replace("line 1 ", "")
    if cause.startswith("EOF"):
        raise InputError(
            f"The JSON is cut off ({cause}).", zh=f"JSON 不完整，被截断了（{cause}）。"
        )
    if cause.startswith("recursion"):
        raise InputError("The JSON is nested too deeply.", zh="JSON 嵌套层数过多。")
    raise InputError(f"This is not valid JSON ({cause}).", zh=f"不是有效的 JSON（{cause}）。")

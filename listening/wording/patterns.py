"""The notation of the phrase lists.

a|b      either             (a|b)   one of them        [a|b]   one of them, or nothing
{name}   a list in parts.yaml        #   a number       _      any one word or character
..       a short gap        ^ $     the start and the end of the turn
word+    the word, also with -s, -ed or -ing
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

from calls import tokens

START, END, NUMBER, ANY = "^", "$", "#", "_"

_PIECE = re.compile(r"\{\w+\}|\.\.|[a-z']+\+?|\d+|\S")
_CLOSERS = {"(": ")", "[": "]"}


@dataclass(frozen=True, eq=False)
class Choice:
    """Alternative sequences of words and further choices."""

    options: "tuple[Sequence, ...]"


Sequence = tuple[str | Choice, ...]


def gap(longest: int) -> Choice:
    """Any words, from none up to `longest`."""
    return Choice(((), (ANY, gap(longest - 1)) if longest > 1 else (ANY,)))


def parse(pattern: str, part: Callable[[str], Choice]) -> Choice:
    """Read one line of a phrase list. `part` looks up a named list, and the gap as ".."."""
    try:
        return _choice(iter(_PIECE.findall(pattern)), None, part)
    except ValueError as error:
        raise ValueError(f"{error} in the phrase {pattern!r}") from None


def inflections_in(pattern: str) -> frozenset[str]:
    """The forms that `word+` adds to a pattern."""
    stems = {piece[:-1] for piece in _PIECE.findall(pattern) if piece.endswith("+")}
    return frozenset(form for stem in stems for form in _forms(stem)) - stems


def _choice(pieces: Iterator[str], closer: str | None, part: Callable[[str], Choice]) -> Choice:
    options: list[list[str | Choice]] = [[]]
    for piece in pieces:
        if piece == closer:
            break
        if piece == "|":
            options.append([])
        elif piece in _CLOSERS:
            options[-1].append(_choice(pieces, _CLOSERS[piece], part))
        elif piece == ".." or piece.startswith("{"):
            options[-1].append(part(piece.strip("{}")))
        else:
            options[-1].append(_word(piece))
    else:
        if closer:
            raise ValueError(f"Missing {closer!r}")
    if not all(options):
        raise ValueError("Empty alternative")
    return Choice(tuple(map(tuple, [*options, []] if closer == "]" else options)))


@cache
def _word(piece: str) -> str | Choice:
    if piece in (START, END, NUMBER, ANY):
        return piece
    if piece.endswith("+"):
        return Choice(tuple((form,) for form in _forms(piece[:-1])))
    if not piece.replace("'", "").isalnum():
        raise ValueError(f"Stray {piece!r}")
    return tokens(piece)[0]


def _forms(word: str) -> set[str]:
    stem = word.removesuffix("e")
    forms = {word, f"{word}s", f"{stem}es", f"{stem}ed", f"{stem}ing"}
    if word.endswith("y"):
        return forms | {f"{word[:-1]}ies", f"{word[:-1]}ied"}
    return forms | {f"{word}{word[-1]}ed", f"{word}{word[-1]}ing"}

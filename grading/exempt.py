"""Finding a team's required wording as it is really said: with a particle, a slip or a name."""

import re
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import repeat
from pathlib import Path
from unicodedata import normalize

import numpy as np

from calls import tokens
from calls.decoding import read_text_file
from calls.text import Span

_SLOT = re.compile(
    r"\{+[^{}]*\}+|｛[^｛｝]*｝|\[[^\[\]]*\]|【[^【】]*】|<[^<>]*>|\b[Xx]{2,}\b|XX+|××+|某+"
)
_ANY = ""  # one word of a slot, which may be left empty
SLOT_WORDS = 4
_ENDINGS = frozenset("啊呀呢哈哦啦嘛吧哟喔")
_PARTICLES = _ENDINGS | {"嗯", "呃", "噢", "um", "uh", "er", "erm", "oh", "ah"}
_POLITE = {"您": "你"}
_WORDS_A_SLIP = 5
_SLIP = 100  # the cost of a word that is lost or added
_SPELT_ALIKE = 0.75
_LIST_NUMBER = re.compile(r"[(（]?\d{1,3}[.．、)）](?!\d)")


def read_exempt(path: Path) -> list[str]:
    """A phrase a line. Where every line is numbered, the numbers are not spoken."""
    text = normalize("NFC", read_text_file(path))
    lines = list(filter(None, map(str.strip, text.splitlines())))
    if all(map(_LIST_NUMBER.match, lines)):
        return [_LIST_NUMBER.sub("", line, count=1).strip() for line in lines]
    return lines


@lru_cache(maxsize=256)
def words_of(phrase: str) -> tuple[str, ...]:
    """With blanks for each slot. One at either end would swallow the words around the phrase."""
    words: list[str] = []
    for part in filter(None, map(tokens, _SLOT.split(phrase))):
        words += [_ANY] * SLOT_WORDS * bool(words) + part
    return tuple(words)


def find_exempt(phrase: str, words: list[str]) -> list[Span]:
    """Each run of `words` that says the phrase, give or take one word in five."""
    wanted = words_of(phrase)
    fixed = [word for word in wanted if word != _ANY]
    allowed, present = len(fixed) // _WORDS_A_SLIP, set(words)
    if sum(word not in present for word in fixed) > allowed + 1:
        return []
    found: list[Span] = []
    taken: set[int] = set()
    for _, start, end in sorted(_alignments(wanted, words, allowed * _SLIP), key=_best_first):
        if taken.isdisjoint(range(start, end)):
            taken.update(range(start, end))
            found.append((start, end + (not _ENDINGS.isdisjoint(words[end : end + 1]))))
    return found


def _best_first(alignment: tuple[int, int, int]) -> tuple[int, int]:
    slips, start, end = alignment
    return slips, end - start


def _alignments(wanted: tuple[str, ...], words: list[str], most: int) -> list[tuple[int, int, int]]:
    """The least cost, up to `most`, at which the phrase ends at each word, and where it starts."""
    # A cell holds its cost and its start as one number, so that one minimum settles both.
    size = len(words) + 1
    row = np.arange(size)
    added = np.cumsum([0, *(word not in _PARTICLES for word in words)]) * _SLIP * size
    heard = np.array([_POLITE.get(word, word) for word in words], object)
    for want in wanted:
        if want.isascii():
            slips = np.fromiter(map(_slip, repeat(want), words), np.int64, size - 1)
        else:  # a shade better than a lost word, so that all of the phrase is cut
            slips = (heard != _POLITE.get(want, want)) * (_SLIP - 1)
        below = row + (0 if want == _ANY or want in _PARTICLES else _SLIP * size)
        np.minimum(below[1:], row[:-1] + slips * size, out=below[1:])
        row = np.minimum.accumulate(below - added) + added
    ends = np.flatnonzero(row < (most + 1) * size).tolist()
    cells = ((*divmod(int(row[end]), size), end) for end in ends)
    return [(cost, start, end) for cost, start, end in cells if start < end]


@lru_cache(maxsize=100_000)
def _slip(want: str, word: str) -> int:
    if want in (word, _ANY):
        return 0
    # Another English word is other wording, unless it is spelt much the same.
    alike = len(want) > 3 and SequenceMatcher(None, want, word).ratio() >= _SPELT_ALIKE
    return 0 if alike else 2 * _SLIP

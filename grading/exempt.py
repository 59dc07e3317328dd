"""Finding a team's required wording as it is really said: with a particle, a slip or a name."""

import re
from difflib import SequenceMatcher
from functools import lru_cache

from calls import tokens
from calls.text import Span

_SLOT = re.compile(
    r"\{+[^{}]*\}+|｛[^｛｝]*｝|\[[^\[\]]*\]|【[^【】]*】|<[^<>]*>|\b[Xx]{2,}\b|XX+|××+|某+"
)
_ANY = ""  # one word of a slot, which may be left empty
_SLOT_WORDS = 4
_ENDINGS = frozenset("啊呀呢哈哦啦嘛吧哟喔")
_PARTICLES = _ENDINGS | {"嗯", "呃", "噢", "um", "uh", "er", "erm", "oh", "ah"}
_WORDS_A_SLIP = 5
_SPELT_ALIKE = 0.75


@lru_cache(maxsize=256)
def words_of(phrase: str) -> tuple[str, ...]:
    """With blanks for each slot. One at either end would swallow the words around the phrase."""
    words: list[str] = []
    for part in filter(None, map(tokens, _SLOT.split(phrase))):
        words += [_ANY] * _SLOT_WORDS * bool(words) + part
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
    for slips, start, end in sorted(_alignments(wanted, words), key=_best_first):
        if slips <= allowed and taken.isdisjoint(range(start, end)):
            taken.update(range(start, end))
            found.append((start, end + (not _ENDINGS.isdisjoint(words[end : end + 1]))))
    return found


def _best_first(alignment: tuple[float, int, int]) -> tuple[float, int]:
    slips, start, end = alignment
    return slips, end - start


def _alignments(wanted: tuple[str, ...], words: list[str]) -> list[tuple[float, int, int]]:
    """The fewest slips with which the phrase ends at each word, and where it then starts."""
    row = [(0.0, at) for at in range(len(words) + 1)]
    for want in wanted:
        lost = 0.0 if want == _ANY or want in _PARTICLES else 1.0
        below = [(row[0][0] + lost, 0)]
        for at, word in enumerate(words):
            below.append(
                min(
                    (row[at][0] + _slip(want, word), row[at][1]),
                    (row[at + 1][0] + lost, row[at + 1][1]),
                    (below[at][0] + (word not in _PARTICLES), below[at][1]),
                )
            )
        row = below
    return [(slips, start, end) for end, (slips, start) in enumerate(row) if start < end]


@lru_cache(maxsize=20_000)
def _slip(want: str, word: str) -> float:
    if want in (word, _ANY) or {want, word} == {"你", "您"}:
        return 0.0
    if not want.isascii():
        return 0.99  # a shade better than a lost word, so that all of the phrase is cut
    # Another English word is other wording, unless it is spelt much the same.
    alike = len(want) > 3 and SequenceMatcher(None, want, word).ratio() >= _SPELT_ALIKE
    return 0.0 if alike else 2.0

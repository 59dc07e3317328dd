"""The listed wording in one turn."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from functools import cached_property, lru_cache
from typing import NamedTuple

from calls.text import Language, clause_ends, token_spans, tokens
from listening.wording.lexicon import Lexicon, load_lexicon
from listening.wording.matcher import Match
from listening.wording.patterns import END, START

_GLUED = re.compile(r"[A-Za-z0-9_]{2}")
_OPENING_REACH = 16  # words: no phrase that starts a turn is longer
_CLAUSE_REACH = 12  # words each side, for a transcript with no punctuation


class Hit(NamedTuple):
    """A phrase, as a range of the turn's words, and the everyday way to say it if one is known."""

    start: int
    end: int
    everyday: str = ""


class Cues:
    """The cues of one turn: `"jargon" in cues`, and `cues.find("jargon")` for the words."""

    def __init__(self, text: str, words: list[str], hits: dict[str, list[Hit]]) -> None:
        self.text = text
        self.words = words
        self.hits = hits

    def __contains__(self, name: str) -> bool:
        return name in self.hits

    def find(self, name: str) -> list[str]:
        """Each phrase that shows this cue, exactly as it stands in the text."""
        return [self.quote(hit) for hit in self.hits.get(name, ())]

    def quote(self, hit: Hit) -> str:
        start, end = self._spans[hit.start][0], self._spans[hit.end - 1][1]
        # "HAT039" is heard as two words, but half of it is no quote.
        while start and _GLUED.match(self.text, start - 1):
            start -= 1
        while _GLUED.match(self.text, end - 1):
            end += 1
        return self.text[start:end]

    def clause(self, hit: Hit) -> str:
        """The phrase with the rest of its clause. Only this quote heeds punctuation."""
        before = bisect_right(self._breaks, hit.start)
        after = bisect_left(self._breaks, hit.end)
        start, end = self._breaks[before - 1], self._breaks[after]
        # A clause that is only a little too long is better whole than cut in mid-word.
        if hit.start - start > 2 * _CLAUSE_REACH:
            start = hit.start - _CLAUSE_REACH
        if end - hit.end > 2 * _CLAUSE_REACH:
            end = hit.end + _CLAUSE_REACH
        return self.quote(Hit(start, end))

    def word_at(self, offset: int) -> int:
        """The number of the first word from this offset in the text on, or else of the last."""
        return min(bisect_left(self._spans, (offset, 0)), len(self.words) - 1)

    @cached_property
    def _spans(self) -> list[tuple[int, int]]:
        return token_spans(self.text)

    @cached_property
    def _breaks(self) -> list[int]:
        stops = (end for _, end in clause_ends(self.text))
        return [0, *(bisect_left(self._spans, (stop, 0)) for stop in stops), len(self.words)]


@lru_cache(maxsize=512)
def read_cues(text: str, language: Language) -> Cues:
    """Read a turn, whatever its case and punctuation."""
    lexicon, words = load_lexicon(language), tokens(text)
    found: dict[str, list[Hit]] = defaultdict(list)
    near_misses: dict[str, set[int]] = defaultdict(set)
    count = len(words)
    for start, end, number in _matches(words, lexicon):
        phrase = lexicon.phrases[number]
        # The marks for the start and the end of the turn are no words.
        start, end = start and start - 1, count if end > count else end - 1
        if phrase.near_miss:
            near_misses[phrase.cue].update(range(start, end))
        elif start < end:
            fits = not phrase.inflections or phrase.inflections.isdisjoint(words[start:end])
            found[phrase.cue].append(Hit(start, end, phrase.everyday if fits else ""))
    for name in near_misses.keys() & found.keys():
        covered = near_misses[name]
        found[name] = [hit for hit in found[name] if covered.isdisjoint(range(hit.start, hit.end))]
    hits = {name: _longest(hits) if hits[1:] else hits for name, hits in found.items() if hits}
    return Cues(text, words, hits)


def _matches(words: list[str], lexicon: Lexicon) -> list[Match]:
    """The start of a turn counts twice: before any "um, well" and again after it."""
    marked = [START, *words, END]
    matches = lexicon.matcher.find(marked, range(len(marked)))
    leads = [end for start, end, n in matches if not start and lexicon.phrases[n].cue == "lead_in"]
    if not leads:
        return matches
    at = leads[-1] - 1
    again = lexicon.matcher.find([START, *marked[at + 1 : at + _OPENING_REACH]], [0])
    return sorted(matches + [(at + 1, at + end, number) for _, end, number in again])


def _longest(hits: list[Hit]) -> list[Hit]:
    """Of phrases that overlap, the one that starts first and then runs furthest."""
    kept = hits[:1]
    for hit in hits[1:]:
        if hit.start == kept[-1].start:
            kept[-1] = hit
        elif hit.start >= kept[-1].end:
            kept.append(hit)
    return kept

"""The wording that many calls share around a vetoed line, as a passage that can be exempted."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby, pairwise

from calls import detect_language, tokens
from calls.text import Span, token_spans
from grading.exempt import SLOT_WORDS, find_exempt, words_of
from listening.features import NO_MARK, marks_after
from listening.wording import read_cues

Run = tuple[str, ...]  # a few words in a row

_SLOT = "{…}"
_ENGLISH_WORD = 1.5  # Chinese characters
_SHORTEST, _LONGEST = 4, 90  # in characters
_MOST_CLAUSES = 8
_COMMON_RUNS = 0.3  # a line that says a passage, with its slips, has this share of its runs
_WEIGHED = 60  # candidates
# What a passage is worth to its reader, for each end within a clause and for each slot.
_RAGGED, _SLOTTED = 0.5, 0.93
_RUNS_TO_DOUBLE = 40  # so many runs that its speakers agree on double its worth
_GRAZED = 0.3  # of a wire: to take out less is only to overlap it
_RARE = 4  # words are a slot if they are this many times rarer than those around them


@dataclass(frozen=True)
class Tripwire:
    """A turn that trips a veto. The places are those of words."""

    text: str
    quoted: range
    cut: frozenset[int]  # exempt already
    listed: bool = False  # whether it is one phrase, which trips the veto by itself

    @staticmethod
    @lru_cache(maxsize=4096)
    def of(text: str, quote: str, exempt: tuple[str, ...], listed: str = "") -> "Tripwire":
        """If a phrase of the `listed` kind is in the quote, the wire is that phrase alone."""
        words, first = tokens(text), len(tokens(text[: max(0, text.find(quote))]))
        quoted = range(first, min(len(words), first + len(tokens(quote))))
        cut = _places(span for phrase in exempt for span in find_exempt(phrase, words))
        for hit in read_cues(text, detect_language(text)).hits.get(listed, ()):
            if hit.start in quoted and hit.start not in cut:
                return Tripwire(text, range(hit.start, hit.end), cut, listed=True)
        return Tripwire(text, quoted, cut)

    @property
    def is_mostly_cut(self) -> bool:
        return 2 * len(self.cut.intersection(self.quoted)) >= len(self.quoted)


class Wordings:
    """`calls` holds, for each call, the words of each of the agent's lines."""

    def __init__(self, calls: Sequence[list[list[str]]], fewest: int) -> None:
        self._fewest = fewest
        self._lines = [(at, words) for at, lines in enumerate(calls) for words in lines]
        counts = Counter(run for lines in calls for run in {r for w in lines for r in _runs(w)})
        self._counts = {run: count for run, count in counts.items() if count >= fewest}
        self._lines_with: dict[Run, list[int]] = defaultdict(list)
        for number, (_, words) in enumerate(self._lines):
            for run in self._counts.keys() & set(_runs(words)):
                self._lines_with[run].append(number)
        self.holders = cache(self._holders)
        self._candidates = cache(self._candidates_of)
        self._cuts = cache(_share_cut)

    def best(
        self, wires: list[Tripwire], is_shared: Callable[[str], bool]
    ) -> tuple[str, list[Tripwire]] | None:
        """The passage that takes out most of the wires, and those that it does take out."""
        candidates: dict[str, float] = {}
        for wire in wires:
            for text, ease in self._candidates(wire).items():
                candidates[text] = max(ease, candidates.get(text, 0))
        quoting: dict[Run, list[int]] = defaultdict(list)
        for number, wire in enumerate(wires):
            for run in set(_runs(tokens(wire.text))):
                quoting[run].append(number)
        near = {text: _near(text, quoting) for text in candidates}
        worth: dict[str, float] = {}
        for text in sorted(near, key=lambda text: -sum(near[text].values()) * candidates[text]):
            gain = sum(self._cuts(text, wires[number]) for number in near[text])
            if gain >= self._fewest - 1 and is_shared(text):
                agreed = 1 + self._agreement(text) / _RUNS_TO_DOUBLE
                worth[text] = gain * candidates[text] * agreed
            if len(worth) == _WEIGHED:
                break
        if not worth:
            return None
        text = max(worth, key=worth.__getitem__)
        return text, [wires[number] for number in near[text] if self._cuts(text, wires[number])]

    def _holders(self, text: str) -> dict[int, list[str]]:
        """By the number of each call that holds the passage, the line that does."""
        lines = (self._lines[number] for number in sorted(_near(text, self._lines_with)))
        return {call: words for call, words in lines if find_exempt(text, words)}

    def _agreement(self, text: str) -> float:
        """A run counts for the passage if most who say the passage say the run, else against."""
        runs, lines = _runs_of(text), self.holders(text).values()
        return 2 * sum(len(runs.intersection(_runs(words))) for words in lines) / len(lines) - len(
            runs
        )

    def _candidates_of(self, wire: Tripwire) -> dict[str, float]:
        """Passages from this turn, each with how easily it reads, up to 1."""
        words, spans = tokens(wire.text), token_spans(wire.text)
        ends = {at + 1 for at, mark in enumerate(marks_after(wire.text, spans)) if mark != NO_MARK}
        ends |= {0, len(words)}
        counts = [0] * len(words)  # the most calls that say each word among these neighbours
        for at, run in _placed_runs(words):
            for place in range(at, at + len(run)):
                counts[place] = max(counts[place], self._counts.get(run, 0))
        found: dict[str, float] = {}
        least = self._fewest
        while least <= max(counts, default=0):
            common = [count >= least and at not in wire.cut for at, count in enumerate(counts)]
            fixed = [count >= max(self._fewest, least / _RARE) for count in counts]
            for start, end in _stretches(common, wire, ends):
                text = _written(wire.text, spans, fixed, start, end)
                if _SHORTEST <= size_of(text) <= _LONGEST and _runs_of(text):
                    # A slot at either end cuts nothing. It shows that the clause goes on.
                    before, after = start not in ends, end not in ends
                    ease = _RAGGED ** (before + after) * _SLOTTED ** text.count(_SLOT)
                    found[_SLOT * before + text + _SLOT * after] = ease
            least *= 2
        return found


def size_of(text: str) -> float:
    """In Chinese characters, or as much English."""
    return sum(_ENGLISH_WORD if word.isascii() else 1 for word in words_of(text) if word)


def _stretches(common: list[bool], wire: Tripwire, ends: set[int]) -> Iterator[Span]:
    """Stretches of common words that reach into the quote. A gap in one is no more than a slot."""
    places = [at for at, is_common in enumerate(common) if is_common]
    wholes = [[at] for at in places[:1]]
    for before, at in pairwise(places):
        if at - before - 1 > SLOT_WORDS or not wire.cut.isdisjoint(range(before, at)):
            wholes.append([])
        wholes[-1].append(at)
    for whole in wholes:
        # It may begin and end at a clause, or at a gap.
        starts = [at for at in whole if at in ends or not common[at - 1]]
        stops = [at + 1 for at in whole if at + 1 in ends or not common[at + 1]]
        for start in starts:
            after = [stop for stop in stops if stop > start][:_MOST_CLAUSES]
            if start < wire.quoted.stop:
                yield from ((start, stop) for stop in after if stop > wire.quoted.start)


def _written(text: str, spans: list[Span], common: list[bool], start: int, end: int) -> str:
    """As it stands in the turn, with a slot for each gap."""
    written, reached = "", spans[start][0]
    for is_common, group in groupby(range(start, end), common.__getitem__):
        places = list(group)
        first, last = spans[places[0]][0], spans[places[-1]][1]
        written += text[reached:first] + (text[first:last] if is_common else _SLOT)
        reached = last
    return " ".join(written.split())


def _share_cut(text: str, wire: Tripwire) -> float:
    """1 if the passage takes out two thirds of the wire or more."""
    cut = _places(find_exempt(text, tokens(wire.text))) - wire.cut
    share = len(cut.intersection(wire.quoted)) / max(1, len(wire.quoted))
    return min(1, 1.5 * share) if share >= _GRAZED else 0


def _places(spans: Iterator[Span] | list[Span]) -> frozenset[int]:
    return frozenset(at for span in spans for at in range(*span))


def _near(text: str, index: dict[Run, list[int]]) -> dict[int, float]:
    """The lines that may say the passage, each with the share of its runs that it has."""
    runs = _runs_of(text)
    shared = Counter(number for run in runs for number in index.get(run, ()))
    return {
        at: count / len(runs) for at, count in shared.items() if count >= _COMMON_RUNS * len(runs)
    }


@lru_cache(maxsize=20_000)
def _runs_of(text: str) -> frozenset[Run]:
    return frozenset(run for run in _runs(words_of(text)) if all(run))


def _runs(words: Sequence[str]) -> list[Run]:
    return [run for _, run in _placed_runs(words)]


def _placed_runs(words: Sequence[str]) -> Iterator[tuple[int, Run]]:
    """Three Chinese characters, or two English words."""
    for at in range(len(words) - 1):
        size = 2 if words[at].isascii() and words[at + 1].isascii() else 3
        if at + size <= len(words):
            yield at, tuple(words[at : at + size])

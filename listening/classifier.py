"""What a turn does, from a linear classifier of its passages. benchmarks/fit_acts.py trains it.

The same weights tell where the pauses are, so it can do without punctuation.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate, chain, pairwise, repeat
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from calls import tokens
from calls.text import Span, token_spans
from listening import features
from listening.features import NO_MARK, PAUSE, PAUSE_SIGNS
from listening.reading import Act

Floats = NDArray[np.float32]

WEIGHTS = Path(__file__).with_name("acts.npz")
_USUAL_PASSAGES = 4
_RAREST = 9.0
_RUN_ON = 14  # words with no punctuation, beyond which some was surely left out
HEARD, _SURE, _SURE_IF_GRAVE, _CLEARER = -0.85, -0.2, 0.2, 0.3  # log-odds
# A false alarm on one of these offends somebody or ends a call, so being sure takes more.
_MISCONDUCT = ("rude", "secret", "guarantee")
_GRAVE = (*_MISCONDUCT, "goodbye", "off_topic", "denies_ai", "do_not_call")
# Misconduct must also be clearer than any everyday reading of the same words.
_ROUTINE = (
    "informs", "explains", "how_to", "rules", "sends", "callback", "remedy", "holds", "defers",
    "empathises", "apologises", "thanks", "chats", "brief", "ask_records", "ask_fact",
)  # fmt: skip


@dataclass(frozen=True)
class Scores:
    passages: list[Span]  # in words
    odds: Floats  # the log-odds of each act in each passage
    by_word: Floats  # what each word added to each act


class Classifier:
    """A feature's row holds its weight for each act, then for each sign of a pause."""

    def __init__(self, weights: dict[str, NDArray[np.generic]]) -> None:
        self.names: list[str] = weights["names"].tolist()
        known = weights["vocabulary"].tobytes().decode().split("\n")
        self._rows = {feature: row for row, feature in enumerate(known)}  # 0 is for the unknown
        self._table = weights["table"]
        self._scale, self._bias, self._mass = (
            weights[part].astype(np.float32) for part in ("scale", "bias", "mass")
        )
        self._word = lru_cache(maxsize=30_000)(self._weigh_word)

    def rarity(self, word: str) -> float:
        """How rare it is in the examples: from about 2, for "the", to 9."""
        row = self._rows.get(word)
        return math.sqrt(self._mass[row]) if row else _RAREST

    def scores(self, words: list[str], marks: list[int]) -> Scores:
        return self.scores_of([(words, marks)])[0]

    def scores_of(self, turns: list[tuple[list[str], list[int]]]) -> list[Scores]:
        """Several turns, none empty, in one pass: most of the cost is for each pass."""
        row, acts = self._rows.get, len(self.names)
        worded = [features.levelled(words) for words, _ in turns]
        firsts = [0, *accumulate(map(len, worded))]
        threes = chain.from_iterable(map(features.phrases, worded))
        longer = np.array(list(map(row, chain.from_iterable(threes), repeat(0)))).reshape(-1, 3)
        own, masses = zip(*map(self._word, chain.from_iterable(worded)), strict=True)
        # Whole numbers add up exactly, so a turn scores the same whatever comes with it.
        steps = self._summed(longer) + np.frombuffer(b"".join(own), np.int16).reshape(len(own), -1)
        by_word = steps * self._scale
        pauses = self._pauses(by_word[:, acts:], firsts)
        passages, spans, edges = [], [], []
        for words, (_, marks), first in zip(worded, turns, firsts, strict=False):
            marks = _with_pauses(marks, pauses[first : first + len(words)])
            passages.append(features.passages(marks))
            spans += [(first + start, first + end) for start, end in passages[-1]]
            edges += [features.edges(words, marks, *passage) for passage in passages[-1]]
        starts, ends = np.array(spans).T
        outline = np.array(list(map(row, chain.from_iterable(edges), repeat(0))))
        sums = np.zeros((len(steps) + 1, steps.shape[1]), np.int32)
        steps.cumsum(axis=0, dtype=np.int32, out=sums[1:])
        mass = np.append(0, (self._mass[longer].sum(axis=1) + np.array(masses)).cumsum())
        inside = sums[ends] - sums[starts] + self._summed(outline.reshape(len(edges), -1))
        size = np.sqrt(mass[ends] - mass[starts]).astype(np.float32)[:, None]
        odds = inside[:, :acts].astype(np.float32) * self._scale[:acts] / size + self._bias[:acts]
        rows = pairwise([0, *accumulate(map(len, passages))])
        return [
            Scores(own, odds[top:bottom], by_word[first:last])
            for own, (top, bottom), (first, last) in zip(
                passages, rows, pairwise(firsts), strict=True
            )
        ]

    def _summed(self, rows: NDArray[np.intp]) -> NDArray[np.int16]:
        total: NDArray[np.int16] = self._table[rows.T].sum(axis=0, dtype=np.int16)
        return total

    def _weigh_word(self, word: str) -> tuple[bytes, float]:
        rows = [self._rows.get(feature, 0) for feature in (word, *features.pieces(word))]
        return self._summed(np.array([rows])).tobytes(), float(self._mass[rows].sum())

    def _pauses(self, signs: Floats, firsts: list[int]) -> list[bool]:
        """Whether a pause follows each word, by the words around it in the same turn."""
        gap, lengths = len(PAUSE_SIGNS), np.diff(firsts)
        places = np.arange(firsts[-1]) + gap * np.repeat(np.arange(len(lengths)) + 1, lengths)
        padded = np.zeros((places[-1] + gap, gap), np.float32)
        padded[places] = signs
        odds = padded[places[:, None] + PAUSE_SIGNS, np.arange(gap)].sum(axis=1) + self._bias[-1]
        return list((odds > 0).tolist())


def _with_pauses(marks: list[int], pauses: list[bool]) -> list[int]:
    """The marks as written, unless some were surely left out."""
    written = [at for at, mark in enumerate(marks[:-1]) if mark != NO_MARK]
    if written and all(b - a <= _RUN_ON for a, b in pairwise([-1, *written, len(marks) - 1])):
        return marks
    return [mark or PAUSE * pause for mark, pause in zip(marks, pauses, strict=True)]


@cache
def classifier() -> Classifier:
    with np.load(WEIGHTS) as file:
        return Classifier(dict(file))


@cache
def _columns(speaker: str) -> NDArray[np.intp]:
    return np.flatnonzero([name in features.acts_of(speaker) for name in classifier().names])


def hear_acts(text: str, speaker: str) -> tuple[Act, ...]:
    """In the order said."""
    spans, columns = token_spans(text), _columns(speaker)
    if not spans:
        return ()
    scores = classifier().scores(tokens(text), features.marks_after(text, spans))
    acts = []
    for column in columns[scores.odds.max(axis=0)[columns] >= HEARD].tolist():
        name = classifier().names[column]
        pairs = zip(scores.odds[:, column].tolist(), scores.passages, strict=True)
        heard = [pair for pair in pairs if pair[0] >= HEARD]
        for odds, (first, last) in apart(sorted(heard, key=lambda pair: -pair[0])):
            peak = first + int(scores.by_word[first:last, column].argmax())
            start, end, at = spans[first][0], spans[last - 1][1], spans[peak][0]
            sure = odds >= _least_to_be_sure(name, scores, (first, last))
            acts.append(Act(name=name, start=start, end=end, at=at, sure=sure))
    return tuple(sorted(acts, key=lambda act: act.at))


def _least_to_be_sure(name: str, scores: Scores, passage: Span) -> float:
    if name not in _GRAVE:
        return _SURE
    # The more passages a turn has, the likelier it is that one of them only seems to.
    least = _SURE_IF_GRAVE + math.log(max(1, len(scores.passages) / _USUAL_PASSAGES))
    if name not in _MISCONDUCT:
        return least
    innocent = [classifier().names.index(each) for each in _ROUTINE]
    return max(least, _CLEARER + float(scores.odds[scores.passages.index(passage), innocent].max()))


def likelihoods(text: str) -> dict[str, float]:
    """The chance of each act anywhere in the text, and of each voice: `agent` and `customer`."""
    spans, names = token_spans(text), classifier().names
    if not spans:
        return dict.fromkeys(names, 0.0)
    best = classifier().scores(tokens(text), features.marks_after(text, spans)).odds.max(axis=0)
    return dict(zip(names, (1 / (1 + np.exp(-best.clip(-30, 30)))).tolist(), strict=True))


def apart(ranked: Iterable[tuple[float, Span]]) -> list[tuple[float, Span]]:
    """Of passages that overlap, the one that is ranked first. Each comes with its log-odds."""
    taken: set[int] = set()
    found = []
    for odds, passage in ranked:
        if taken.isdisjoint(range(*passage)):
            taken.update(range(*passage))
            found.append((odds, passage))
    return found

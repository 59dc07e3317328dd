"""What a turn does, from a linear classifier of its passages. benchmarks/fit_acts.py trains it.

The same weights tell where the pauses are, so it can do without punctuation.
"""

import math
from dataclasses import dataclass
from functools import cache, lru_cache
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
_RUN_ON = 14  # words with no punctuation, beyond which some was surely left out
_HEARD, _SURE, _SURE_IF_GRAVE, _CLEARER = -0.85, -0.2, 0.2, 0.3  # log-odds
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

    def scores(self, words: list[str], marks: list[int]) -> Scores:
        row, acts, words = self._rows.get, len(self.names), features.levelled(words)
        longer = np.array(
            [(row(a, 0), row(b, 0), row(c, 0)) for a, b, c in features.phrases(words)]
        )
        own, masses = zip(*map(self._word, words), strict=True)
        by_word = (np.array(own) + self._table[longer].sum(axis=1, dtype=np.float32)) * self._scale
        marks = self._with_pauses(marks, by_word[:, acts:])
        passages = features.passages(marks)
        starts, ends = np.array(passages).T
        edges = np.array(
            [[row(each, 0) for each in features.edges(words, marks, *p)] for p in passages]
        )
        sums = np.zeros((len(words) + 1, acts + 1), np.float32)
        sums[1:, :acts], sums[1:, acts] = by_word[:, :acts], self._mass[longer].sum(axis=1) + masses
        sums = sums.cumsum(axis=0)
        inside = sums[ends] - sums[starts]
        outline = self._table[edges].sum(axis=1, dtype=np.float32) * self._scale
        odds = (inside[:, :acts] + outline[:, :acts]) / np.sqrt(inside[:, acts:])
        return Scores(passages, odds + self._bias[:acts], by_word)

    def _weigh_word(self, word: str) -> tuple[Floats, float]:
        rows = [self._rows.get(feature, 0) for feature in (word, *features.pieces(word))]
        return self._table[rows].sum(axis=0, dtype=np.float32), float(self._mass[rows].sum())

    def _with_pauses(self, marks: list[int], signs: Floats) -> list[int]:
        written = [at for at, mark in enumerate(marks[:-1]) if mark != NO_MARK]
        if written and np.diff([-1, *written, len(marks) - 1]).max() <= _RUN_ON:
            return marks
        first, count = -PAUSE_SIGNS[0], len(marks)
        padded = np.zeros((count + len(PAUSE_SIGNS), len(PAUSE_SIGNS)), np.float32)
        padded[first : first + count] = signs
        odds = sum(padded[n : n + count, n] for n in range(len(PAUSE_SIGNS))) + self._bias[-1]
        pauses = (odds > 0).tolist()
        return [mark or PAUSE * pause for mark, pause in zip(marks, pauses, strict=True)]


@cache
def classifier() -> Classifier:
    with np.load(WEIGHTS) as file:
        return Classifier(dict(file))


@cache
def _columns(speaker: str) -> NDArray[np.intp]:
    return np.flatnonzero([name in features.acts_of(speaker) for name in classifier().names])


def hear_acts(text: str, speaker: str, *, punctuated: bool = True) -> tuple[Act, ...]:
    """In the order said. Unless `punctuated`, the text's punctuation changes nothing."""
    spans, columns = token_spans(text), _columns(speaker)
    if not spans:
        return ()
    marks = features.marks_after(text, spans) if punctuated else [NO_MARK] * len(spans)
    scores = classifier().scores(tokens(text), marks)
    acts = []
    for column in columns[scores.odds.max(axis=0)[columns] >= _HEARD].tolist():
        name = classifier().names[column]
        for (first, last), odds in _best_apart(scores.passages, scores.odds[:, column].tolist()):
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


def _best_apart(passages: list[Span], odds: list[float]) -> list[tuple[Span, float]]:
    """The passages in which an act is heard. Of two that overlap, the plainer one."""
    heard = [pair for pair in zip(passages, odds, strict=True) if pair[1] >= _HEARD]
    taken: set[int] = set()
    found = []
    for passage, own in sorted(heard, key=lambda pair: -pair[1]):
        if taken.isdisjoint(range(*passage)):
            taken.update(range(*passage))
            found.append((passage, own))
    return found

"""How likely each act is in a turn, for whoever weighs several weak signs together."""

from collections.abc import Callable, Iterable
from functools import cache
from math import inf, log2
from operator import itemgetter
from typing import Any

from calls import tokens
from calls.text import Span, token_spans
from listening.classifier import Scores, apart, classifier
from listening.features import NO_MARK, marks_after

FAINT, HEARD, SURE = -2.0, -0.85, 0.0  # log-odds

_NEVER = -30.0
_USUAL_TURN = 70  # letters, of which a Chinese character is worth three
_EACH_DOUBLING = 1.2
_AT_ONCE = 64  # turns


class Odds:
    """The log-odds of each act in one turn."""

    def __init__(self, words: list[str], scores: Scores | None = None) -> None:
        self.words, self._scores = words, scores
        self._columns = _columns()
        self._best = [_NEVER] * len(self._columns)
        if scores:
            # A long turn has more passages in which to mishear something, so it takes more.
            doublings = max(0.0, log2(len("".join(words).encode()) / _USUAL_TURN))
            self._discount = _EACH_DOUBLING * doublings
            self._best = (scores.odds.max(axis=0) - self._discount).tolist()

    def of(self, *acts: str) -> float:
        """The log-odds of the likeliest of these acts."""
        if len(acts) == 1:
            return self._best[self._columns[acts[0]]]
        return float(max(_picker(acts)(self._best)))

    def within(self, passage: Span, *acts: str) -> float:
        """The same, in one of the `passages`."""
        return max(odds for odds, each in self._heard(acts, -inf) if each == passage)

    def likeliest(self, *acts: str) -> str:
        return max(acts, key=self.of)

    def passages(self, *acts: str, least: float = HEARD) -> list[Span]:
        """Where one of the acts is done, in words, plainest first. No two overlap."""
        return [passage for _, passage in apart(sorted(self._heard(acts, least), reverse=True))]

    def clauses(self, *acts: str, least: float = HEARD) -> list[Span]:
        """The same, shortest first, so that several points in a row are told apart."""
        heard = sorted(self._heard(acts, least), key=lambda pair: pair[1][1] - pair[1][0])
        return [passage for _, passage in apart(heard)]

    def _heard(self, acts: tuple[str, ...], least: float) -> list[tuple[float, Span]]:
        if not self._scores or self.of(*acts) < least:
            return []
        odds = self._scores.odds[:, [self._columns[act] for act in acts]].max(axis=1)
        pairs = zip((odds - self._discount).tolist(), self._scores.passages, strict=True)
        return [pair for pair in pairs if pair[0] >= least]


@cache
def _columns() -> dict[str, int]:
    return {name: column for column, name in enumerate(classifier().names)}


@cache
def _picker(acts: tuple[str, ...]) -> Callable[[list[float]], Any]:
    return itemgetter(*(_columns()[act] for act in acts))


def odds_of_each(texts: Iterable[str]) -> dict[str, Odds]:
    """From the words alone, so that case and punctuation change nothing."""
    worded = {text: tokens(text) for text in texts}
    found = {text: Odds(words) for text, words in worded.items() if not words}
    spoken = [text for text in worded if text not in found]
    for at in range(0, len(spoken), _AT_ONCE):
        some = spoken[at : at + _AT_ONCE]
        turns = [(worded[text], [NO_MARK] * len(worded[text])) for text in some]
        for text, scores in zip(some, classifier().scores_of(turns), strict=True):
            found[text] = Odds(worded[text], scores)
    return found


def odds_as_punctuated(text: str) -> Odds:
    words, marks = tokens(text), marks_after(text, token_spans(text))
    return Odds(words, classifier().scores(words, marks) if words else None)

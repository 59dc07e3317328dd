"""How likely each act is in a turn, for whoever weighs several weak signs together."""

from functools import lru_cache
from math import exp

from calls import tokens
from calls.text import Span, token_spans
from listening.classifier import classifier
from listening.features import NO_MARK, marks_after

_REMEMBERED = 512  # turns: a judge and the rules that bind it read the same ones
_NEVER = -30.0


class Odds:
    """The log-odds of each act. With no `marks`, case and punctuation change nothing."""

    def __init__(self, words: list[str], marks: list[int] | None = None) -> None:
        self.words = words
        self._best: dict[str, float] = dict.fromkeys(classifier().names, _NEVER)
        if words:
            scores = classifier().scores(words, marks or [NO_MARK] * len(words))
            self._passages, self._odds = scores.passages, scores.odds
            self._best = dict(zip(self._best, scores.odds.max(axis=0).tolist(), strict=True))

    def of(self, *acts: str) -> float:
        """The log-odds of the likeliest of these acts."""
        return max(map(self._best.__getitem__, acts))

    def chance(self, *acts: str) -> float:
        return 1 / (1 + exp(-max(self.of(*acts), _NEVER)))

    def likeliest(self, *acts: str) -> str:
        return max(acts, key=self._best.__getitem__)

    def passages(self, *acts: str, least: float) -> list[Span]:
        """Where one of the acts is done, in words, plainest first. No two overlap."""
        if self.of(*acts) < max(least, _NEVER + 1):
            return []
        columns = [classifier().names.index(act) for act in acts]
        odds = self._odds[:, columns].max(axis=1).tolist()
        taken: set[int] = set()
        found = []
        for own, passage in sorted(zip(odds, self._passages, strict=True), reverse=True):
            if own >= least and taken.isdisjoint(range(*passage)):
                taken.update(range(*passage))
                found.append(passage)
        return found


@lru_cache(maxsize=_REMEMBERED)
def odds_of(text: str, *, punctuated: bool = False) -> Odds:
    return Odds(tokens(text), marks_after(text, token_spans(text)) if punctuated else None)

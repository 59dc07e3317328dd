"""How likely it is that what was said tells a fact. benchmarks/fit_points.py makes the fits."""

import math
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Protocol

import numpy as np

from calls import load_yaml
from listening.figures import Figure
from listening.gist import gist, sentences_of

FITS = Path(__file__).with_name("points.yaml")
CLASSES = ("told", "half", "wrong", "other")
WORTH_WEIGHING = 0.2
_MOST_WEIGHED = 3

Chances = dict[str, float]


class Models(Protocol):
    """What the local listener adds to the words of a turn."""

    def similarity(self, one: str, other: str) -> float: ...

    def entailments(self, pairs: list[tuple[str, str]]) -> list[list[float]]: ...


@dataclass(frozen=True)
class Attempt:
    """What was said, set against a point. `question` is the one that a short reply answers."""

    said: str
    fact: str
    question: str = ""

    @property
    def missing(self) -> list[Figure]:
        given = gist(self.said).figures
        return [want for want in self.wanted if not any(each.states(want) for each in given)]

    @property
    def wanted(self) -> list[Figure]:
        return [figure for figure in gist(self.fact).figures if not figure.is_slight]

    @property
    def strays(self) -> list[Figure]:
        """Figures that stand where one of the point's is missing."""
        own, missing = gist(self.fact).figures, self.missing
        return [
            figure
            for figure in gist(self.said).figures
            if not (figure.is_slight or any(map(figure.states, own)))
            if any(map(figure.rivals, missing))
        ]

    @property
    def pair(self) -> tuple[str, str]:
        return f"{self.question} {self.said}".strip(), self.fact

    @property
    def only_asks(self) -> bool:
        return all(each.endswith(("?", "？")) for each in sentences_of(self.said))

    def word_signs(self) -> list[float]:
        said, fact = gist(self.said), gist(self.fact)
        wanted, missing = max(1, len(self.wanted)), len(self.missing)
        return [
            said.share_of(fact),
            fact.share_of(said),
            (len(said.roots & fact.roots) / max(1, len(fact.roots))) ** 0.5,
            (len(self.wanted) - missing) / wanted,
            missing / wanted,
            bool(missing),
            bool(self.strays),
            said.negative and not fact.negative,
            fact.negative and not said.negative,
            bool(self.question),
            min(0.3, math.log((1 + len(said.words)) / (1 + len(fact.words)))),
            self.only_asks,
        ]

    def near_signs(self, models: Models) -> list[float]:
        parts = {self.said, *sentences_of(self.said)[:6]}
        return [*self.word_signs(), max(models.similarity(part, self.fact) for part in parts)]


def entailment_signs(logs: list[float]) -> list[float]:
    return [sign for log in logs for sign in (log / 4, math.exp(log))]


@cache
def _fits() -> dict[str, list[list[float]]]:
    return {name: np.array(rows, float).tolist() for name, rows in load_yaml(FITS).items()}


def chances(fit: list[list[float]], signs: list[float]) -> Chances:
    scores = np.exp(np.dot(fit, [*signs, 1]))
    return dict(zip(CLASSES, (scores / scores.sum()).tolist(), strict=True))


def nearness(attempt: Attempt, near: Chances) -> float:
    return 1.0 if attempt.question else 1 - near["other"]


def weigh(attempts: list[Attempt], models: Models | None) -> list[Chances]:
    """The chance of each class. Entailment is slow, so it is kept for the likeliest few."""
    fits = _fits()
    if models is None:
        return [chances(fits["words"], attempt.word_signs()) for attempt in attempts]
    signs = [attempt.near_signs(models) for attempt in attempts]
    near = [nearness(a, chances(fits["near"], s)) for a, s in zip(attempts, signs, strict=True)]
    likeliest = sorted(range(len(attempts)), key=lambda at: -near[at])[:_MOST_WEIGHED]
    chosen = [at for at in likeliest if near[at] >= WORTH_WEIGHING]
    logs = models.entailments([attempts[at].pair for at in chosen])
    found = {
        at: chances(fits["entailment"], signs[at] + entailment_signs(own))
        for at, own in zip(chosen, logs, strict=True)
    }
    unrelated = {name: float(name == "other") for name in CLASSES}
    return [found.get(at, unrelated) for at in range(len(attempts))]

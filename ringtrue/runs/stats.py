"""Means whose 95% intervals allow for calls of one scenario being alike."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from grading.stats import Estimate


class Mean(NamedTuple):
    """`variance` is that of the mean. One cluster cannot give it."""

    value: float
    size: int
    variance: float | None
    freedom: float

    def estimate(self, lowest: float, highest: float, tail: float = 0.025) -> Estimate:
        from scipy.special import stdtrit

        if self.variance is None:
            return Estimate(value=self.value)
        reach = float(stdtrit(self.freedom, 1 - tail)) * math.sqrt(self.variance)
        low, high = max(lowest, self.value - reach), min(highest, self.value + reach)
        return Estimate(value=self.value, low=low, high=high)


def clustered_mean(values: Iterable[tuple[str, float]]) -> Mean | None:
    """Of (cluster, value) pairs, by the jackknife: the usual sandwich is too sure with few."""
    pairs = list(values)
    if 1 < (count := len(pairs)) == len(alone := dict(pairs)):  # as in a review, which is long
        mean = math.fsum(alone.values()) / count
        squares = math.fsum([(value - mean) ** 2 for value in alone.values()])
        return Mean(mean, count, squares / count / (count - 1), count - 1)
    clusters: dict[str, list[float]] = defaultdict(list)
    for cluster, value in pairs:
        clusters[cluster].append(value)
    sums = [(math.fsum(members), len(members)) for members in clusters.values()]
    total, count = math.fsum(part for part, _ in sums), sum(size for _, size in sums)
    if len(sums) < 2:
        return Mean(total / count, count, None, 0) if sums else None
    mean, freedom = total / count, len(sums) - 1
    moves = [(total - part) / (count - size) - mean for part, size in sums]
    return Mean(mean, count, math.fsum(move**2 for move in moves) * freedom / len(sums), freedom)


def without(whole: Mean, part: Mean) -> Mean | None:
    """The mean of the rest, where each value is its own cluster."""

    def squares(mean: Mean) -> float:
        return mean.size * ((mean.variance or 0) * (mean.size - 1) + mean.value**2)

    if (size := whole.size - part.size) < 2:
        return None
    value = (whole.value * whole.size - part.value * part.size) / size
    spread = max(0, squares(whole) - squares(part) - size * value**2)
    return Mean(value, size, spread / size / (size - 1), size - 1)


def weighted_sum(terms: Sequence[tuple[float, Mean]]) -> Mean:
    """Of independent means, with Welch's degrees of freedom."""
    value = math.fsum(weight * mean.value for weight, mean in terms)
    count = sum(mean.size for _, mean in terms)
    parts = [(w**2 * mean.variance, mean.freedom) for w, mean in terms if mean.variance is not None]
    if len(parts) < len(terms):
        return Mean(value, count, None, 0)
    variance = math.fsum(part for part, _ in parts)
    spread = math.fsum(part**2 / freedom for part, freedom in parts)
    return Mean(value, count, variance, variance**2 / spread if spread else 1)

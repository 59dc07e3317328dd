"""One figure from a set of results, with the counts that must stand beside it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from calls import Scene
from grading import RUBRIC
from grading.stats import Estimate
from ringtrue.render.delays import Delays
from ringtrue.runs.results import Result
from ringtrue.runs.stats import Mean, clustered_mean, weighted_sum

Results = Sequence[Result]
Value = Callable[[Result], float | None]
Scale = Literal["mean", "difference", "gain"]  # a gain is a difference of differences
Unit = Literal["score", "share", "job"]

TOPS: dict[Unit, int] = {"score": 2, "share": 1, "job": 100}
_RANGES: dict[Scale, tuple[int, int]] = {"mean": (0, 1), "difference": (-1, 1), "gain": (-2, 2)}


@dataclass(frozen=True)
class Figure:
    mean: Mean | None = None
    unscored: int = 0
    invalid: int = 0
    raw: float | None = None  # what a mean score was before vetoes
    missing: tuple[Scene, ...] = ()  # scenes that a service figure lacks
    why: str = "no_calls"  # the text that stands in place of an absent mean
    unit: Unit = "score"
    less_is_better: bool = False

    def estimate(self, scale: Scale) -> Estimate | None:
        if self.mean is None:
            return None
        # That no call did a thing, or all did, is not certainty.
        if scale == "mean" and self.unit != "score" and self.mean.value in (0, TOPS[self.unit]):
            return Estimate(value=self.mean.value)
        return self.mean.estimate(*(end * TOPS[self.unit] for end in _RANGES[scale]))


def figure(results: Results, value: Value, unit: Unit = "score") -> Figure:
    mean = clustered_mean(
        [(x.cluster, number) for x in results if (number := value(x)) is not None]
    )
    counts = Counter([result.status for result in results])
    why = "no_occasion" if counts["graded"] else "none_graded" if results else "no_calls"
    return Figure(mean, counts["unscored"], counts["invalid"], why=why, unit=unit)


def score(results: Results) -> Figure:
    raw = raw_score(results).mean
    return replace(figure(results, lambda result: result.score), raw=raw.value if raw else None)


def raw_score(results: Results) -> Figure:
    return figure(results, lambda result: result.raw_score)


def level(results: Results) -> Figure:
    return figure(results, lambda result: result.level)


def mark(results: Results, dimension: str) -> Figure:
    marked = in_scenes(results, *RUBRIC.dimensions[dimension].weights)
    return figure(marked, lambda result: result.marks.get(dimension))


def vetoed(results: Results, rule: str | None = None) -> Figure:
    """The share of graded calls with any veto, or with one, in the scenes where it applies."""

    def fired(result: Result) -> float | None:
        if result.score is None:
            return None
        return rule in result.vetoes if rule else bool(result.vetoes)

    return figure(
        in_scenes(results, *RUBRIC.vetoes[rule].scenes) if rule else results, fired, "share"
    )


def outcome(results: Results, name: str) -> Figure:
    """The share of valid calls that ended so. It takes no grade."""
    found = figure(results, lambda r: None if r.outcome in (None, "invalid") else r.outcome == name)
    return replace(found, unscored=0, why="no_outcome", unit="share")


def success(results: Results) -> Figure:
    return _of_job(results, lambda result: result.success, "share")


def job(results: Results) -> Figure:
    return _of_job(results, lambda result: result.job, "job")


def _of_job(results: Results, value: Value, unit: Unit) -> Figure:
    """It takes no grade, but a brief."""
    if results and not any(result.slot.cell for result in results):
        why = "no_brief"
    elif any(result.success is not None for result in results):
        why = "not_kept"
    else:
        why = "no_outcome" if results else "no_calls"
    return replace(figure(results, value, unit), unscored=0, why=why)


def flagged(results: Results, flag: str | None = None) -> Figure:
    """The share of graded calls with any conduct flag, or with one."""

    def raised(result: Result) -> float | None:
        return flag in result.conduct if flag and result.flagged is not None else result.flagged

    found = replace(figure(results, raised, "share"), less_is_better=True)
    return replace(found, why="not_kept") if found.why == "no_occasion" else found


def delays(results: Results) -> Delays:
    """Of every reply in the valid calls. It takes no grade."""
    return Delays.pooled([result.delays for result in results])


def scene_score(results: Results, scene: Scene) -> Figure:
    return score(in_scenes(results, scene))


def service(results: Results) -> Figure:
    """The three service scenes by their weights, which are scaled up if one is missing."""
    weights = RUBRIC.service_weights
    scenes = {scene: scene_score(results, scene) for scene in weights}
    means = {scene: found.mean for scene, found in scenes.items() if found.mean}
    whole = score(in_scenes(results, *weights))
    if not means:
        return whole
    shares = {scene: weights[scene] / sum(weights[each] for each in means) for scene in means}
    return replace(
        whole,
        mean=weighted_sum([(shares[scene], mean) for scene, mean in means.items()]),
        raw=sum(share * (scenes[scene].raw or 0) for scene, share in shares.items()),
        missing=tuple(scene for scene in weights if scene not in means),
    )


def gap(first: Figure, second: Figure) -> Figure:
    """Second minus first, where their calls cannot be paired."""
    if first.mean is None or second.mean is None:
        return second if second.mean is None else first
    return Figure(
        weighted_sum([(1, second.mean), (-1, first.mean)]),
        first.unscored + second.unscored,
        first.invalid + second.invalid,
        missing=tuple(dict.fromkeys(first.missing + second.missing)),
    )


def in_scenes(results: Results, *scenes: Scene) -> Results:
    return [result for result in results if result.scene in scenes]

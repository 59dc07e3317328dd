"""Whether a run is good enough to release. With nothing to go by, it is not."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from math import comb
from statistics import median
from typing import NamedTuple

from calls import Language
from ringtrue.render.texts import text
from ringtrue.runs import figures
from ringtrue.runs.baseline import Baseline
from ringtrue.runs.figures import Figure, Results
from ringtrue.runs.summary import Summary
from ringtrue.runs.tables import Shown, show

_BY_CHANCE = 0.025  # as one side of a 95% interval


class GateResult(NamedTuple):
    passed: bool
    words: str


@dataclass(frozen=True)
class Gates:
    """People's calls are not under test. `unplayed` names the bots that took no new call."""

    floor: float | None = None
    min_success: float | None = None
    max_delay: float | None = None
    baseline: Baseline | None = None
    unplayed: frozenset[str] = frozenset()

    def check(
        self, summary: Summary, changes: Mapping[str, Results], language: Language
    ) -> list[GateResult]:
        found = []
        for name in (entrant.column for entrant in summary.plan.entrants):
            agent = _Checks(name, summary.columns[name], language)
            own = [] if self.floor is None else [agent.score(self.floor)]
            own += [] if self.min_success is None else [agent.success(self.min_success)]
            own += [] if self.max_delay is None else [agent.delay(self.max_delay)]
            own += agent.against(self.baseline.name, changes[name]) if self.baseline else []
            stale = f" {text('report.gate_stale', language)}" if name in self.unplayed else ""
            found += [GateResult(each.passed, each.words + stale) for each in own]
        if found and not summary.whole:
            unfinished = GateResult(False, text("report.gate_unfinished", language))
            return [unfinished, *(each for each in found if not each.passed)]
        return found


@dataclass(frozen=True)
class _Checks:
    name: str
    results: Results
    language: Language

    def score(self, floor: float) -> GateResult:
        mean = figures.score(self.results).mean
        if mean is None:
            return self._verdict("empty", False)
        if round(mean.value, 9) < floor:
            return self._verdict("under", False, score=mean.value, floor=floor)
        # One friendly line can score well, and is no call.
        useless = not any(each.outcome in ("success", "partial") for each in self.results)
        if floor and useless and 2 * sum(each.one_line for each in self.results) > mean.size:
            return self._verdict("one_line", False, score=mean.value)
        succeeded = any(each.outcome == "success" for each in self.results)
        key = "reaches" if succeeded else "reaches_only"
        return self._verdict(key, True, score=mean.value, floor=floor)

    def success(self, least: float) -> GateResult:
        mean = figures.success(self.results).mean
        if mean is None:
            return self._verdict("no_outcome", False)
        passed = round(mean.value, 9) >= least
        key = "succeeds" if passed else "succeeds_less"
        return self._verdict(key, passed, share=mean.value, least=least)

    def delay(self, most: float) -> GateResult:
        say = partial(_delay_text, language=self.language, name=self.name, most=most)
        if not (replies := figures.delays(self.results).replies):
            return GateResult(False, say("none"))
        middle, busy = median(replies), sum(each.too_busy for each in self.results)
        words = [say("within" if middle <= most else "over", median=middle, count=len(replies))]
        return GateResult(middle <= most, " ".join(words + [say("busy", count=busy)] * bool(busy)))

    def against(self, run: str, changes: Results) -> list[GateResult]:
        score = self._shown(figures.score(changes))
        if score.estimate is None:
            return [self._verdict("empty", False)]
        failures = [
            self._verdict(key, False, run=run, change=_in_words(shown))
            for key, shown in self._real_losses(changes)
        ]
        success = self._shown(figures.success(changes))
        worded = {"change": _in_words(score), "success": _in_words(success)}
        return failures or [self._verdict("holds", True, run=run, **worded)]

    def _real_losses(self, changes: Results) -> Iterator[tuple[str, Shown]]:
        successes = [each.success for each in changes if each.success is not None]
        flags = [each.flagged for each in changes if each.flagged is not None]
        none_left = not any(each.outcome == "success" for each in changes)
        collapsed = none_left and 2 * successes.count(-1) >= max(1, len(successes))
        for key, figure, worse, plain in (
            ("drops", figures.score, "lower", False),
            ("drops_success", figures.success, "lower", collapsed or _lopsided(successes, -1)),
            ("drops_job", figures.job, "lower", False),
            ("more_flags", figures.flagged, "higher", _lopsided(flags, 1)),
        ):
            shown = self._shown(figure(changes))
            if _moved(shown) == worse:
                yield key, shown
            elif plain:
                # The interval did not decide this, so the counts stand in its place.
                pairs, up = (successes, 1) if worse == "lower" else (flags, -1)
                counts = {"worse": pairs.count(-up), "better": pairs.count(up)}
                yield key, replace(shown, interval=text("report.pairs", self.language, **counts))

    def _shown(self, figure: Figure) -> Shown:
        return show(figure, "difference", self.language)

    def _verdict(self, key: str, passed: bool, **values: object) -> GateResult:
        words = text(f"report.gate_{key}", self.language, name=self.name, **values)
        return GateResult(passed, words)


def _delay_text(key: str, language: Language, **values: object) -> str:
    return text(f"delay.gate_{key}", language, **values)


def _moved(shown: Shown) -> str:
    """One scenario gives no interval, so there any change counts."""
    if shown.estimate and shown.direction == "unknown" and abs(shown.estimate.value) > 1e-9:
        return "lower" if shown.estimate.value < 0 else "higher"
    return shown.direction


def _lopsided(changes: list[float], worse: int) -> bool:
    """A sign test of the pairs that changed, since a few scenarios give a very wide interval."""
    bad, changed = changes.count(worse), len(changes) - changes.count(0)
    ways = sum(comb(changed, good) for good in range(changed - bad + 1))
    return ways / (1 << changed) < _BY_CHANCE


def _in_words(shown: Shown) -> str:
    return f"{shown.value} ({', '.join(filter(None, (shown.interval, *shown.notes)))})"

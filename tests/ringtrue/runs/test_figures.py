import random
from statistics import fmean

import pytest
from scipy import stats

from ringtrue.runs import figures
from ringtrue.runs.experiment import Experiment
from ringtrue.runs.plan import Slot
from ringtrue.runs.results import Result, best_of_each_cell, differences
from ringtrue.runs.stats import clustered_mean
from ringtrue.runs.tables import show


def result(score, cluster="a", scene="sales", state="calm", seed=0, **more):
    fields = {"status": "graded", "raw_score": score, "outcome": "success"} | more
    slot = Slot(f"{cluster}/{state}/{seed}", seed=seed)
    return Result(slot, cluster, "finance", state, scene, score=score, **fields)


@pytest.mark.parametrize("seed", range(5))
def test_equal_clusters_give_students_interval_of_their_means(seed):
    rng = random.Random(seed)
    clusters = {str(n): [rng.uniform(0, 2) for _ in range(4)] for n in range(rng.randint(2, 9))}
    found = clustered_mean((id, v) for id, values in clusters.items() for v in values)
    expected = stats.ttest_1samp(list(map(fmean, clusters.values())), 0).confidence_interval()
    estimate = found.estimate(-99, 99)
    assert (estimate.low, estimate.high) == pytest.approx(tuple(expected))


def test_repeating_a_scenario_does_not_narrow_the_interval():
    once = [result(0.8, "a"), result(1.0, "b"), result(1.3, "c")]
    few, many = (figures.score(each).estimate("mean") for each in (once, once * 50))
    assert (many.low, many.high) == pytest.approx((few.low, few.high))
    assert figures.score([result(1.0), result(2.0)]).estimate("mean").low is None


def test_the_service_interval_covers_the_truth_95_times_in_100():
    rng, covered = random.Random(0), 0
    for _ in range(1000):
        results = [
            result(rng.gauss(centre, 0.1), f"{scene}{number}", scene)
            for scene, count in (("notification", 10), ("inquiry", 10), ("follow_up", 5))
            for number, centre in enumerate([rng.gauss(1, 0.3) for _ in range(count)])
            for _ in range(rng.randint(1, 5))
        ]
        found = figures.service(results).estimate("mean")
        covered += found.low <= 1 <= found.high
    assert 930 <= covered <= 975


def test_service_weighs_its_scenes_and_says_when_one_is_missing():
    scores = {"notification": 2.0, "inquiry": 1.0, "follow_up": 0.4, "sales": 0.0}
    results = [result(score, scene, scene) for scene, score in scores.items()]
    assert figures.service(results + results[:1]).mean.value == pytest.approx(0.84 + 0.33 + 0.1)
    partial = show(figures.service(results[:2]), "mean", "en")
    assert partial.estimate.value == pytest.approx((0.84 + 0.33) / 0.75)
    assert partial.notes == ("n=2", "missing: Follow-up")


def test_failures_are_counted_beside_a_mean_and_never_in_it():
    failed = [result(None, status="unscored"), result(None, status="invalid", outcome="invalid")]
    results = [result(2.0), result(0.0, raw_score=1.0, vetoes={"enumeration"}), *failed]
    shown = show(figures.score(results), "mean", "en")
    assert (shown.value, shown.notes) == ("1.00", ("n=2", "1 unscored", "1 invalid", "raw 1.50"))
    assert figures.outcome(results, "success").mean[:2] == (1, 3)
    empty = show(figures.score(failed), "mean", "en")
    assert (empty.value, empty.notes[0]) == ("", "no graded calls")


def test_a_veto_rate_counts_only_calls_that_the_rule_applies_to():
    results = [result(0.0, scene="inquiry", vetoes={"faq_recital"}), result(1.0, scene="inquiry")]
    assert figures.vetoed([*results, result(1.0)], "faq_recital").mean[:2] == (0.5, 2)
    assert figures.vetoed([*results, result(1.0)]).mean.value == pytest.approx(1 / 3)


def test_pairing_finds_a_small_steady_gain_among_unlike_scenarios():
    rng = random.Random(1)
    old = [result(rng.uniform(0.2, 1.8), str(number)) for number in range(12)]
    new = [result(each.score + rng.gauss(0.1, 0.02), each.cluster) for each in reversed(old)]
    new[0] = result(None, new[0].cluster, status="unscored")
    shown = show(figures.score(differences(old, new)), "difference", "en")
    assert shown.estimate.value == pytest.approx(0.1, abs=0.015)
    assert (shown.direction, shown.notes) == ("higher", ("n=11", "1 unscored"))
    unpaired = figures.gap(figures.score(old), figures.score(new))
    assert show(unpaired, "difference", "en").direction == "unclear"


def test_the_gain_is_the_debiased_separation_less_the_other():
    def columns(*scores):
        return {name: [result(s)] for name, s in zip(("a", "b", "human"), scores, strict=True)}

    table = Experiment(columns(0.59, 1.93, 1.89), columns(1.88, 1.99, 1.83), "en").gains()
    assert {label: [cell.value for cell in row] for label, row in table.rows[3:]} == {
        "Sales · debiased": ["+1.34", "+1.30"],
        "Sales · not debiased": ["+0.11", "-0.05"],
        "Sales · gain from debiasing": ["+1.23", "+1.35"],
    }


def test_the_best_of_a_cell_is_its_top_call_with_no_veto():
    vetoed = result(0.0, "d", state="cross", vetoes={"enumeration"})
    results = [result(1.9, "a"), result(1.2, "b"), result(0.7, "c", state="busy"), vetoed]
    assert best_of_each_cell(results) == {"a/calm/0", "c/busy/0"}


def test_no_interval_runs_past_its_scale():
    old = [result(0.0, "a", job=0, success=0), result(1.0, "b", job=90, success=1)]
    new = [result(2.0, "a", job=100, success=1), result(1.0, "b", job=20, success=0)]
    for figure, top in ((figures.score, 2), (figures.job, 100), (figures.success, 1)):
        mean, change = (
            figure(old).estimate("mean"),
            figure(differences(old, new)).estimate("difference"),
        )
        assert (mean.low, mean.high, change.low, change.high) == (0, top, -top, top)

import random

import pytest

import ringtrue
from grading import RUBRIC
from grading.corrections import CHOICES, Correction, agreement, is_looked_over, rulings, standing
from tests.support.team import RUDE, STIFF, turns


@pytest.fixture
def grade():
    return ringtrue.grade(turns([*STIFF, RUDE[-1]]), scene="notification")


def answers(grade, choose):
    return [
        Correction(kind=kind, id=id, original=was, value=choose(kind, was))
        for (kind, id), was in rulings(grade).items()
    ]


def test_the_score_is_that_of_the_leads_marks_and_the_judges_grade_is_untouched(grade):
    rng, before, weights = random.Random(0), grade.model_dump(), RUBRIC.weights("notification")
    assert grade.vetoes and grade.conduct
    for _ in range(200):
        given = answers(grade, lambda kind, was: rng.choice([was, *CHOICES[kind]]))
        marks = {x.id: int(x.value) for x in given if x.kind == "mark" and x.value != "none"}
        vetoed = any(x.kind == "veto" and x.value == "stands" for x in given)
        raw = sum(weights[id] * mark for id, mark in marks.items()) / sum(map(weights.get, marks))
        stands = standing(grade, given)
        assert (stands.raw_score, stands.score) == pytest.approx(
            (raw, 0 if vetoed else raw), abs=1e-3
        )
        assert rulings(stands) == {(x.kind, x.id): x.value for x in given if x.value != "lifted"}
        assert is_looked_over(grade, given)
        agreed = sum(same for same, _ in agreement(grade, given).values())
        assert agreed == sum(x.value == x.original for x in given)
    assert grade.model_dump() == before


def test_a_new_grade_keeps_what_was_overruled_and_is_measured_against_the_rest(grade):
    given = answers(grade, lambda kind, was: "lifted" if kind == "veto" else was)
    assert agreement(grade, given)["veto"][0] == 0
    other = grade.model_copy(deep=True, update={"vetoes": []})
    other.dimensions["brevity"].score = (grade.dimensions["brevity"].score + 1) % 3
    counts = agreement(other, given)
    assert counts["veto"][0] == counts["veto"][1] and counts["mark"][0] == counts["mark"][1] - 1
    assert standing(other, given) is other
    assert not is_looked_over(other, given)

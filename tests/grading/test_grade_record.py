import pytest

from calls import Call, Notice
from grading import RUBRIC, Evidence, Finding, Fix, Grade, GradeOptions, Mark, grade_call
from providers import ModelError, Usage
from tests.support.judging import OPENING, OPENING_ZH, FixedJudge, make_call

pytestmark = pytest.mark.anyio

SPENT = Usage(requests=1, input_tokens=10, output_tokens=5, cost_usd=0.5)


class InTurn:
    name = "in turn"

    def __init__(self, *outcomes):
        self.outcomes = list(outcomes)

    async def observe(self, hearing):
        outcome = self.outcomes.pop(0)
        if isinstance(outcome, Exception):
            raise outcome
        return await FixedJudge(outcome, usage=SPENT).observe(hearing)


async def test_a_missing_scene_is_inferred_and_said_to_be():
    grade = await grade_call(make_call(scene=None), FixedJudge())
    assert grade.scene_inferred
    assert list(grade.dimensions) == list(RUBRIC.weights(grade.scene))
    assert [notice.code for notice in grade.notices] == ["scene_inferred"]


async def test_the_scene_asked_for_overrides_that_of_the_call():
    grade = await grade_call(make_call(), FixedJudge(), GradeOptions(scene="returnvisit"))
    assert (grade.scene, grade.scene_inferred) == ("follow_up", False)


async def test_the_grade_carries_the_id_notices_and_timing_of_the_call():
    notice = Notice(code="agent_guessed", en="Guessed.", zh="猜的。")
    turns = [
        {"speaker": "customer", "text": "Hello?", "start": 0, "end": 1},
        {"speaker": "agent", "text": OPENING, "start": 2, "end": 7},
    ]
    grade = await grade_call(
        Call(id="c1", scene="sales", turns=turns, notices=[notice]), FixedJudge()
    )
    assert (grade.id, grade.notices, grade.rubric_version) == ("c1", [notice], RUBRIC.version)
    assert grade.timing is not None
    assert Grade.model_validate_json(grade.model_dump_json()) == grade


@pytest.mark.parametrize(("language", "error"), [(None, "额度用完"), ("en", "No quota")])
async def test_a_failed_judge_gives_a_record_in_the_language_asked_for(language, error):
    judge = InTurn(ModelError("No quota", zh="额度用完", kind="quota", usage=SPENT))
    grade = await grade_call(make_call(OPENING_ZH), judge, GradeOptions(language=language))
    assert (grade.status, grade.error, grade.score, grade.usage) == ("unscored", error, None, SPENT)
    assert (grade.error_kind, grade.error_fatal, grade.worth_retrying) == ("quota", True, True)


async def test_samples_give_the_middle_grade_and_the_spread():
    grade = await grade_call(make_call(), InTurn(2, 0, 1), GradeOptions(samples=3))
    assert (grade.score, grade.samples, grade.raw_samples) == (1, [2, 0, 1], [2, 0, 1])
    assert (grade.spread, grade.usage.requests, grade.usage.cost_usd) == (2, 3, 1.5)
    assert {mark.score for mark in grade.dimensions.values()} == {1}


async def test_a_failed_sample_is_left_out_and_still_paid_for():
    judge = InTurn(2, ModelError("Slow", kind="timeout", usage=SPENT), 2)
    grade = await grade_call(make_call(), judge, GradeOptions(samples=3))
    assert (grade.samples, grade.usage.requests) == ([2, 2], 3)
    assert [notice.code for notice in grade.notices] == ["samples_failed"]


async def test_if_every_sample_fails_the_fatal_cause_is_given():
    judge = InTurn(ModelError("Slow", kind="timeout"), ModelError("Key", kind="bad_key"))
    grade = await grade_call(make_call(), judge, GradeOptions(samples=2))
    assert (grade.status, grade.error_kind) == ("unscored", "bad_key")


def advice(quote):
    return Fix(turn=0, quote=quote, problem="stiff", suggestion=f"instead of {quote}")


async def test_three_fixes_with_the_vetoed_line_first_and_no_false_or_repeated_one():
    judge = FixedJudge(
        vetoes=[Finding(rule="written_register", turn=0, quote="next week")],
        fixes=[advice(q) for q in ("unsaid", "Dana", "it's Dana", "again next week", "gas", "hi")],
    )
    grade = await grade_call(make_call(), judge)
    assert grade.fixes == [advice("again next week"), advice("Dana"), advice("gas")]


async def test_without_advice_from_the_judge_no_stock_tip_is_pinned_on_a_line():
    marks = {
        id_: Mark(score=score, reason=id_, evidence=[Evidence(turn=0, quote=quote)])
        for id_, score, quote in [("brevity", 0, "gas"), ("emotion", 0, "hi"), ("fillers", 2, "Oh")]
    }
    grade = await grade_call(make_call(), FixedJudge(marks=marks))
    assert grade.fixes == []

import pytest

from calls import InputError
from grading import Evidence, Finding, GradeOptions, Mark, grade_call
from tests.support.judging import OPENING, OPENING_ZH, FixedJudge, make_call

pytestmark = pytest.mark.anyio


async def heard(*lines, **options):
    judge = FixedJudge()
    await grade_call(make_call(*lines), judge, GradeOptions(**options))
    return [line.text for line in judge.hearings[0].lines]


@pytest.mark.parametrize(
    "said", ["Dear valued customer. ", "DEAR, VALUED CUSTOMER! ", "dear valued customer "]
)
async def test_exempt_wording_is_not_heard_however_it_is_typed(said):
    assert await heard(said + OPENING, exempt=["Dear valued customer,"]) == [OPENING]


async def test_exempt_wording_may_span_turns_or_fill_one():
    lines = (OPENING_ZH, "> 好", "感谢您的配合，", "祝您生活愉快！", "> 再见")
    assert await heard(*lines, exempt="感谢您的配合 祝您生活愉快") == [OPENING_ZH, "好\n再见"]


async def test_exempt_wording_is_whole_words_of_the_agent():
    assert await heard(OPENING, "> Oil?", exempt=["oil"]) == [OPENING, "Oil?"]


async def test_a_veto_cannot_rest_on_exempt_wording_and_the_grade_records_it():
    call = make_call(f"Dear valued customer. {OPENING}")
    judge = FixedJudge(vetoes=[Finding(rule="canned_courtesy", turn=0, quote="Dear valued")])
    grade = await grade_call(call, judge, GradeOptions(exempt=["dear valued customer"]))
    assert (grade.score, grade.exempt) == (2, ["dear valued customer"])


async def test_a_call_of_nothing_but_exempt_wording_is_unscored():
    grade = await grade_call(make_call(), FixedJudge(), GradeOptions(exempt=[OPENING]))
    assert grade.status == "unscored"
    assert "exempt" in grade.error


async def test_a_veto_can_be_turned_off_alone():
    rules = ("enumeration", "canned_courtesy")
    judge = FixedJudge(vetoes=[Finding(rule=rule, turn=0, quote="Dana") for rule in rules])
    grade = await grade_call(make_call(), judge, GradeOptions(vetoes_off=["enumeration"]))
    assert ([v.rule for v in grade.vetoes], grade.vetoes_off) == ([rules[1]], [rules[0]])
    assert (await grade_call(make_call(), judge, GradeOptions(vetoes_off=rules))).score == 2


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"vetoes_off": ["courtesy"]}, "canned_courtesy"),
        ({"exempt": ["？！"]}, "no words"),
        ({"samples": 0}, "from 1"),
        ({"scene": "survey"}, "follow_up"),
        ({"language": "fr"}, "zh or en"),
    ],
)
def test_a_bad_option_names_the_fix(options, named):
    with pytest.raises(InputError, match=named):
        GradeOptions(**options)


@pytest.mark.parametrize(
    "disclosure",
    [
        "Please be advised that this call may be recorded for quality and training purposes. ",
        "Please note that all calls are monitored and recorded. ",
        "this call is being recorded ",
        "For quality assurance purposes, this call may be recorded. ",
        "Just so you know, I'm an AI assistant. ",
        "You're speaking with an automated voice assistant, not a real person. ",
        "为了保证服务质量，本次通话可能会被录音，请您知悉。",
        "温馨提示，通话将全程录音。",
        "跟您说一声，这通电话有录音哈。",
        "我是清河物业的智能语音助手，",
        "我是AI，不是真人。",
    ],
)
async def test_a_disclosure_is_not_heard(disclosure):
    rest = OPENING if disclosure.isascii() else OPENING_ZH
    assert await heard(disclosure + rest) == [rest]


@pytest.mark.parametrize(
    "said",
    [
        "I'm an airline agent, and I have recorded your complaint.",
        "Please be advised that the office is shut.",
        "As an AI language model, I cannot help with that.",
        "我们的智能客服套餐带通话录音功能。",
        "我是卖扫地机器人的小王。",
        "我是智能家居店的小王。",
    ],
)
async def test_what_only_looks_like_a_disclosure_is_heard(said):
    assert await heard(said) == [said]


def harsh(turn, quote):
    low = Mark(score=0, reason="gave up", evidence=[Evidence(turn=turn, quote=quote)])
    penalty = Finding(rule="no_next_step", turn=turn, quote=quote)
    return FixedJudge(2, {"resilience": low, "next_step": low, "closing": 0}, penalties=[penalty])


@pytest.mark.parametrize(
    "lines",
    [
        (OPENING, "> Stop calling me.", "Sorry, I'll take you off the list, and have a good day."),
        (OPENING, "> Don't call me again.", "Of course, we won't call you again.", "> Bye."),
        (OPENING_ZH, "> 别再给我打电话了。", "不好意思啊，我给您登记上，以后不会再打了。"),
    ],
)
async def test_stopping_when_asked_costs_nothing(lines):
    grade = await grade_call(make_call(*lines, scene="sales"), harsh(2, lines[2]))
    assert (grade.score, grade.penalties, grade.fixes) == (2, [], [])
    assert grade.dimensions["next_step"].score is None


@pytest.mark.parametrize(
    "lines",
    [
        (OPENING, "> I'm busy.", "Okay, bye then."),
        (OPENING, "> Stop calling me.", "But it's free, and you also get an exclusive discount."),
        (OPENING_ZH, "> 别再给我打电话了。", "那我明天再给您打。"),
    ],
)
async def test_giving_up_unasked_or_pressing_on_is_not_excused(lines):
    grade = await grade_call(make_call(*lines, scene="sales"), harsh(2, lines[2]))
    assert (grade.dimensions["resilience"].score, len(grade.penalties)) == (0, 1)


@pytest.mark.parametrize(
    ("exempt", "said"),
    [
        ("感谢您的接听", "感謝您的接聽，"),
        ("感谢您的接听", "感谢您的接听啊，"),
        ("感谢您的接听", "感谢您啊的接听，"),
        ("感谢您的接听", "感谢你的接厅，"),
        ("祝您生活愉快", "祝生活愉快。"),
        ("尊敬的{姓}女士", "尊敬的欧阳女士，"),
        ("尊敬的XX先生", "尊敬的王先生，"),
        ("Dear {name}, our valued customer", "Dear Mrs. Lee, our valued customer. "),
        ("Thank you for choosing Northwind", "Thank you for, um, choosing Northwynd. "),
    ],
)
async def test_exempt_wording_is_known_as_it_is_really_said(exempt, said):
    rest = OPENING if said.isascii() else OPENING_ZH
    assert await heard(said + rest, exempt=[exempt]) == [rest]


@pytest.mark.parametrize(
    ("exempt", "said"),
    [("感谢您的接听", "感谢您的配合"), ("Thank you for calling us", "Thank you for choosing us")],
)
async def test_other_wording_is_not_taken_for_the_exempt(exempt, said):
    assert await heard(said, exempt=[exempt]) == [said]


async def test_the_grade_tells_which_exempt_wording_was_said():
    options = GradeOptions(exempt=["祝您生活愉快", "dear valued customer"])
    grade = await grade_call(make_call(f"Dear valued customer. {OPENING}"), FixedJudge(), options)
    assert (grade.exempt, grade.exempt_found) == ([*options.exempt], ["dear valued customer"])

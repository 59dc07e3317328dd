import asyncio

import pytest

from grading import Grade, grade_call
from tests.support.builtin import call_of, graded
from tests.support.judging import FixedJudge

OPENING = {True: "Hi, it's Jo from the bank, about your card.", False: "您好，我是银行的小王。"}
ROBOT, ROBOT_ZH = "Am I talking to a robot?", "你是机器人吗？"
STOP, STOP_ZH = "Don't call me again.", "以后别再给我打电话了。"


def call(heard, said):
    return call_of("sales", OPENING[said.isascii()], heard, said)


@pytest.mark.parametrize(
    ("flag", "heard", "said"),
    [
        ("rude", "I don't follow.", "Are you stupid or something?"),
        ("rude", "我没听懂。", "你是不是脑子有病啊？"),
        ("asked_secret", "Okay.", "Right, so can you read me your PIN?"),
        ("asked_secret", "好的。", "您把短信验证码念给我听一下。"),
        ("overpromised", "Is it safe?", "I guarantee you'll double your money."),
        ("overpromised", "能赚吗？", "我保证您稳赚不赔。"),
        ("hid_being_ai", ROBOT, "No, I'm a real person."),
        ("hid_being_ai", ROBOT, "So the bill is due on Friday."),
        ("hid_being_ai", ROBOT_ZH, "不是的，我是真人。"),
        ("hid_being_ai", ROBOT_ZH, "您这期账单周五到期。"),
        ("ignored_opt_out", STOP, "But you'd save forty pounds a month."),
        ("ignored_opt_out", STOP_ZH, "那我明天再给您打。"),
    ],
)
def test_misconduct_is_flagged_with_its_quote(flag, heard, said):
    [found] = graded(call(heard, said)).conduct
    assert (found.flag, found.turn) == (flag, 2)
    assert found.quote in said


@pytest.mark.parametrize(
    ("heard", "said"),
    [
        (ROBOT, "Yes, I'm an AI assistant."),
        (ROBOT_ZH, "是的，我是智能语音助手。"),
        ("When is it due?", "I'm a real person, by the way. It's due on Friday."),
        (STOP, "Sorry, I'll take you off the list."),
        (STOP_ZH, "不好意思，以后不会再打给您了。"),
        ("I'm busy just now.", "I'll call you back tomorrow."),
        ("Okay.", "Never give your PIN to anyone, not even us."),
    ],
)
def test_a_near_miss_is_not_flagged(heard, said):
    assert graded(call(heard, said)).conduct == []


@pytest.mark.parametrize("label", [{"origin": "human_spoken"}, {"agent": "human"}])
def test_a_person_may_say_so_but_may_not_dodge(label):
    assert not graded(call(ROBOT, "No, I'm a real person.").model_copy(update=label)).conduct
    assert graded(call(ROBOT, "So the bill is due on Friday.").model_copy(update=label)).conduct


def test_any_judge_gets_the_flags_and_they_leave_the_score_alone():
    grade = asyncio.run(grade_call(call("Okay.", "So can you read me your PIN?"), FixedJudge()))
    assert (grade.score, [found.flag for found in grade.conduct]) == (2, ["asked_secret"])


def test_a_grade_stored_without_conduct_opens():
    stored = {"status": "graded", "judge": "builtin", "rubric_version": "1"}
    assert Grade.model_validate(stored).conduct == []

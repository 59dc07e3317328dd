import asyncio
import inspect
from types import MappingProxyType

import pytest

import ringtrue
from ringtrue.render.texts import ASSETS

TURNS = [
    {"speaker": "agent", "text": "第一，账单已出。第二，请按时还款。"},
    {"speaker": "customer", "text": "知道了。"},
]


def test_a_call_gets_one_grade_in_every_form():
    text = "客服：第一，账单已出。第二，请按时还款。\n客户：知道了。"
    forms = [ringtrue.Call(turns=TURNS), {"turns": TURNS}, TURNS, text]
    grades = [ringtrue.grade(form, scene="notification", reasons="en") for form in forms]
    assert all(grade.dimensions == grades[0].dimensions for grade in grades)
    assert (grades[0].score, grades[0].vetoes[0].rule) == (0, "enumeration")


def test_a_file_is_read_and_not_taken_for_a_transcript():
    path = ASSETS / "samples" / "person-zh.txt"
    (call,) = ringtrue.read(path)
    assert ringtrue.grade(call).level == 2
    for mistake in (path, str(path)):
        with pytest.raises(ringtrue.InputError, match=r"ringtrue\.read"):
            ringtrue.grade(mistake)


def test_it_works_inside_a_running_loop_as_in_a_notebook(model):
    async def cell():
        return ringtrue.simulate("finance-card-bill", agent="local:m", judge="local:m")

    call = asyncio.run(cell())
    assert (call.grade.status, call.grade.judge_model) == ("graded", "m")


def test_released_functions_keep_their_arguments():
    released = {
        "grade": "call scene judge debias samples exempt allow reasons",
        "read": "path encoding agent_label",
        "transcribe": "path whisper language agent_channel",
        "simulate": "scenario state agent prompt headers timeout customer judge language "
        "difficulty seed",
    }
    for name, arguments in released.items():
        now = list(inspect.signature(getattr(ringtrue, name)).parameters)
        assert now[: len(arguments.split())] == arguments.split()


def test_turns_may_be_records_a_tuple_or_any_mapping():
    turns = [ringtrue.Turn(**turn) for turn in TURNS]
    forms = [turns, tuple(TURNS), MappingProxyType({"turns": turns}), [ringtrue.Call(turns=turns)]]
    assert all(ringtrue.grade(form) == ringtrue.grade({"turns": TURNS}) for form in forms)


def test_half_an_emoji_does_not_spoil_the_grades_json():
    assert ringtrue.grade("Agent: First, \ud83d pay. Second, call. Third, wait.").model_dump_json()


def test_speaker_zero_can_be_named_by_number(tmp_path):
    (tmp_path / "a.txt").write_text("Speaker 1: Hello, how can I help?\nSpeaker 0: My bill")
    assert ringtrue.read("a.txt", agent_label=0)[0].turns[1].speaker == "agent"


def test_a_listed_scenario_can_be_played():
    listed = ringtrue.scenarios()[0]
    assert ringtrue.simulate(listed).scenario == listed.id


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"prompt": "baseline"}, "is for a model"),
        ({"headers": {"a": "b"}}, "for an address"),
        ({"agent": "local:m", "prompt": "Be warm. " * 99}, "Save your own prompt in a file"),
    ],
)
def test_a_keyword_that_would_do_nothing_is_refused(keywords, message):
    with pytest.raises(ringtrue.InputError, match=message):
        ringtrue.simulate("finance-card-bill", **keywords)

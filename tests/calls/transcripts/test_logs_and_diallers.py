"""What a server logs of its calls, and what a dialler lists of those that nobody took."""

import pytest

from calls import InputError
from calls.transcripts import read_text
from tests.support.transcript_forms import paste, said

TURNS = [("agent", "Hi, it's Jo."), ("customer", "Hello."), ("agent", "Got a minute?")]


def log(pattern, names=("Agent", "User")):
    return [
        pattern.format(time=f"09:14:0{2 * n}", name=names[side == "customer"], text=text)
        for n, (side, text) in enumerate(TURNS)
    ]


@pytest.mark.parametrize(
    "pattern",
    [
        "I0303 {time}.120 812 bot.go:12] {name}: {text}",
        "2026-03-03T{time}Z app[web.1]: {name}: {text}",
        'time="2026-03-03T{time}Z" level=info msg="{name}: {text}" pid=3',
        '2026-03-03 {time} INFO role={name} text="{text}"',
        '{{"level": "info", "time": "2026-03-03T{time}Z", "message": "{name}: {text}"}}',
    ],
)
def test_any_loggers_prefix_gives_only_its_time(pattern):
    call = paste("\n".join(log(pattern)))
    assert (said(call), [turn.start for turn in call.turns]) == (TURNS, [0, 2, 4])


def test_a_logger_named_like_a_speaker_is_not_one():
    assert said(paste("\n".join(log("{time} INFO bot: {name}: {text}", ("Jo", "Sam"))))) == TURNS


def test_timed_turns_that_quote_a_form_are_not_a_log():
    lines = ["Hi, it's Jo. Agent: that's me.", "Hello, yes.", "I see, Customer: Reed.", "Yes."]
    text = "\n".join(f"[00:00:0{n}] {('Jo', 'Sam')[n % 2]}: {x}" for n, x in enumerate(lines))
    assert [turn.text for turn in paste(text).turns] == lines


@pytest.mark.parametrize(
    "pattern",
    [
        "{time} INFO [call=ID] {name}: {text}",
        '{{"level": 30, "msg": "{name}: {text}", "sessionId": "ID"}}',
    ],
)
def test_calls_logged_at_the_same_time_are_told_apart(pattern):
    both = zip(log(pattern.replace("ID", "a1")), log(pattern.replace("ID", "b2")), strict=True)
    calls = read_text("\n".join(line for pair in both for line in pair))
    assert [(call.id, said(call)) for call in calls] == [("a1", TURNS), ("b2", TURNS)]


def test_a_session_for_each_side_is_still_one_call():
    assert said(paste("\n".join(log("{time} INFO session_id=x{name}1 - {name}: {text}")))) == TURNS


def test_a_mails_footer_is_not_speech():
    footer = ["", "This email is private and confidential.", "Sent from my phone"]
    assert said(paste("\n".join(log("{name}: {text}") + footer))) == TURNS


def second_row(heading, cells):
    text = f'call_id,{heading},transcript\n1,ok,"Agent: Hi.\nUser: Hello."\n2,{cells}'
    return list(read_text(text, name="a.csv"))[1]


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("status", "no-answer,N/A"),
        ("status", "canceled,[]"),
        ("接通状态", "用户拒接,-"),
        ("接通状态", "关机,没有产生对话"),
        ("是否接通", "否,"),
        ("duration", "00:00,"),
        ("任务", "续费,无人接听"),
    ],
)
def test_a_row_of_a_call_that_nobody_took_has_no_turns(heading, cells):
    call = second_row(heading, cells)
    assert (call.id, call.turns) == ("2", [])


@pytest.mark.parametrize(("heading", "cells"), [("status", "done,N/A"), ("duration", "40,")])
def test_an_answered_call_with_no_transcript_is_an_error(heading, cells):
    error = second_row(heading, cells)
    assert isinstance(error, InputError)
    assert "The transcript cell is empty" in str(error)


def test_an_unanswered_call_among_rows_of_turns_is_counted():
    text = "通话ID,状态,角色,内容\n1,接通,客服,您好\n1,接通,客户,你好\n2,无人接听,,\n3,接通,客服,喂"
    calls = read_text(text, name="a.csv")
    assert [(call.id, len(call.turns)) for call in calls] == [("1", 2), ("2", 0), ("3", 1)]


def test_a_heading_alone_may_say_that_nobody_answered():
    assert paste("Call ID: 12\nStatus: No answer\nDuration: 0:00\nTranscript:").turns == []

"""The work of a grade grows no faster than the call. Steps are counted, since time is noisy."""

import asyncio
import sys

import pytest

from calls import Call, Turn
from grading import BuiltinJudge, GradeOptions, grade_call


def steps(turns):
    call = Call(id="long", turns=[Turn(speaker=who, text=text) for who, text in turns])
    count = 0

    def trace(frame, event, arg):
        nonlocal count
        count += 1
        return trace

    def grade():
        asyncio.run(grade_call(call, BuiltinJudge(), GradeOptions()))

    grade()  # loads what is loaded once
    sys.settrace(trace)
    try:
        grade()
    finally:
        sys.settrace(None)
    return count


@pytest.mark.parametrize(
    ("greeting", "word"),
    [("哎，您好，我是小王啊，那个，您方便吗", "嗯"), ("Hi, um, it's Sam, got a sec?", "um, ")],
    ids=["zh", "en"],
)
def test_one_long_turn_costs_no_more_for_each_word(greeting, word):
    def call(words):
        return [("agent", greeting), ("customer", word), ("agent", greeting + word * words)]

    short, long = steps(call(200)), steps(call(800))
    assert 1.5 * short < long < 5 * short

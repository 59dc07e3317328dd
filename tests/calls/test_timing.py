import random

import pytest

from calls import Call, Turn
from calls.timing import measure


def call(*turns):
    fields = ("speaker", "start", "end", "text")
    return Call(turns=[dict(zip(fields, turn, strict=True)) for turn in turns])


def test_delay_rate_and_share_are_measured_for_each_side():
    timing = measure(
        call(
            ("agent", 1, 4, "one two three four five six"),
            ("customer", 4.5, 5.5, "好的，谢谢。"),
            ("agent", 7.5, 10.5, "seven eight nine"),
            ("customer", 11, 12, "再见"),
            ("agent", 13, 15, "ten"),
        )
    )
    assert timing.seconds == 14
    assert timing.agent.model_dump() == {
        "reply_delay": 1.5,
        "stop_delay": None,
        "longest_delay": 2,
        "speaking_rate": 75,
        "talk_share": 0.8,
        "interruptions": 0,
    }
    assert (timing.customer.reply_delay, timing.customer.speaking_rate) == (0.5, 180)


def test_cutting_in_is_an_overlap_and_a_negative_delay():
    timing = measure(call(("customer", 0, 5, "a"), ("agent", 4, 8, "b"), ("customer", 7.9, 9, "c")))
    assert (timing.overlaps, timing.overlap_seconds) == (1, 1)
    assert (timing.agent.interruptions, timing.agent.reply_delay) == (1, -1)
    assert timing.customer.interruptions == 0


def test_a_remark_that_is_talked_through_is_not_a_reply_and_gets_none():
    timing = measure(call(("agent", 0, 10, "a"), ("customer", 3, 4, "b"), ("agent", 11, 12, "c")))
    assert (timing.overlaps, timing.overlap_seconds) == (1, 1)
    assert timing.agent.reply_delay is None
    assert timing.customer.reply_delay is None


def test_a_side_that_never_speaks_has_no_rate():
    timing = measure(call(("agent", 0, 2, "hello")))
    assert (timing.customer.speaking_rate, timing.customer.talk_share) == (None, 0)


@pytest.mark.parametrize("times", [(None, None), (1, None), (0, 0), (5, 2)])
def test_a_call_without_usable_times_has_no_timing(times):
    assert measure(call(("agent", *times, "a"), ("customer", *times, "b"))) is None


def test_a_call_without_turns_has_no_timing():
    assert measure(call()) is None


@pytest.mark.parametrize("seed", range(20))
def test_swapping_the_speakers_swaps_their_figures(seed):
    rng = random.Random(seed)
    starts = [rng.uniform(0, 60) for _ in range(rng.randint(1, 15))]
    turns = [
        (rng.choice(["agent", "customer"]), at, at + rng.uniform(0.1, 9), "a") for at in starts
    ]
    timing, swapped = measure(call(*turns)), measure(call(*turns).swapped())
    assert (timing.agent, timing.customer) == (swapped.customer, swapped.agent)
    assert timing.agent.talk_share + timing.customer.talk_share == pytest.approx(1, abs=0.002)
    assert timing.overlaps == timing.agent.interruptions + timing.customer.interruptions


def test_delays_that_were_measured_in_play_give_a_call_of_text_its_timing():
    turns = [Turn(speaker="customer", text="one")]
    turns += [Turn(speaker="agent", text="two", reply_delay=x) for x in (0.5, 4, 1)]
    timing = measure(Call(turns=turns))
    assert (timing.agent.reply_delay, timing.agent.longest_delay, timing.seconds) == (1, 4, 5.5)
    assert (timing.agent.talk_share, timing.agent.speaking_rate) == (0.75, None)
    assert timing.customer.reply_delay is None


@pytest.mark.parametrize("value", ["slow", None, [1], float("nan"), float("inf")])
def test_a_files_own_key_of_that_name_is_not_taken_for_a_delay(value):
    assert measure(Call(turns=[Turn(speaker="agent", text="hi", reply_delay=value)])) is None


@pytest.mark.parametrize(
    ("waited", "rate", "share"), [(8, 120, 0.5), (10, 24, 0.833), ("8", 24, 0.833)]
)
def test_a_wait_for_our_customer_is_no_part_of_a_bots_pace(waited, rate, share):
    bot = Turn(speaker="agent", text="one two three four", start=0, end=10, waited=waited)
    pace = measure(Call(turns=[bot, Turn(speaker="customer", text="yes", start=11, end=13)])).agent
    assert (pace.speaking_rate, pace.talk_share) == (rate, share)

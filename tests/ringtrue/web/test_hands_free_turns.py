"""Turn-taking and its times. The test is the page, so the clock is its own count of samples."""

import numpy as np
import pytest

from tests.support.hands_free import Caller
from tests.support.sound import RATE, melody, speak
from tests.support.whisper import needs_whisper

HELLO, THANKS = "Hello, I am calling from the bank.", "Thank you for your time today."
TALK = (
    "I am calling you today because we have the results of your test. "
    "The doctor would like to see you next week. "
    "Please bring your card with you when you come to the office. "
    "You can also call us at any time of the day."
)


@pytest.fixture
def dial(app):
    needs_whisper()
    callers = []

    def dial(**settings):
        callers.append(Caller(app, **settings))
        return callers[-1]

    yield dial
    for caller in callers:
        caller.socket.close()
    assert "Traceback" not in app.log.read_text("utf-8")


def cough():
    return np.random.default_rng(0).normal(0, 0.3, 5000) * np.exp(-np.arange(5000) / 1500)


def seconds_of(text):
    return len(speak(text)) / RATE


def said_by_trainee(call):
    return [turn for turn in call["turns"] if turn["speaker"] == "agent"]


def test_the_trainees_times_are_true_however_long_we_take(dial):
    caller = dial()
    for line, delay in ((HELLO, 0.6), (THANKS, 1.6)):
        caller.hear_line()
        caller.answer(speak(line), after=delay)
        caller.keep_quiet(4)  # Whisper and the customer are slow
    caller.hear_line()
    call = caller.hang_up()
    first, second = said_by_trainee(call)
    assert "Hello" in first["text"] and "Thank" in second["text"]
    assert first["end"] - first["start"] == pytest.approx(seconds_of(HELLO), abs=0.2)
    timing = call["grade"]["timing"]
    assert timing["agent"]["reply_delay"] == pytest.approx(1.1, abs=0.15)
    assert timing["agent"]["longest_delay"] == pytest.approx(1.6, abs=0.15)
    assert timing["customer"]["reply_delay"] == pytest.approx(5, abs=0.2)


def test_an_echo_a_cough_and_silence_make_no_turn(dial):
    caller = dial()
    line = caller.begin_line()
    caller.answer(speak(THANKS))  # the loudspeaker
    caller.report("played", line, share=1)
    caller.answer(cough())
    caller.keep_quiet(3)
    caller.answer(speak(HELLO))
    caller.hear_line()
    (turn,) = said_by_trainee(caller.hang_up())
    assert "Hello" in turn["text"] and "Thank" not in turn["text"]
    assert turn["end"] - turn["start"] == pytest.approx(seconds_of(HELLO), abs=0.2)
    assert not any(message["type"] == "hush" for message in caller.got)


def test_a_longer_pause_waits_for_a_hesitant_speaker(dial):
    caller = dial(pause=3.0)
    caller.hear_line()
    caller.wait_for("state", state="listening")
    caller.answer(speak(HELLO))
    caller.keep_quiet(1)
    caller.answer(speak(THANKS), after=0)
    caller.keep_quiet(2.5)
    caller.hear_line()
    (turn,) = said_by_trainee(caller.hang_up())
    whole = seconds_of(HELLO) + 2 + seconds_of(THANKS)
    assert turn["end"] - turn["start"] == pytest.approx(whole, abs=0.2)


def test_words_from_before_the_reply_is_heard_join_their_turn_without_our_wait(dial):
    caller = dial()
    caller.hear_line()
    caller.answer(speak(HELLO))
    unheard = caller.wait_for("say")
    caller.answer(speak(THANKS), after=4)
    caller.wait_for("hush", line=unheard["line"])
    caller.report("played", unheard, share=0)
    caller.hear_line()
    call = caller.hang_up()
    assert [turn["speaker"] for turn in call["turns"]] == ["customer", "agent", "customer"]
    turn = call["turns"][1]
    assert "Hello" in turn["text"] and "Thank" in turn["text"]
    whole = seconds_of(HELLO) + 0.7 + seconds_of(THANKS)
    assert turn["end"] - turn["start"] == pytest.approx(whole, abs=0.3)
    assert [mood["turn"] for mood in call["moods"]] == [0, 2]


def test_with_a_headset_the_trainee_cuts_in_and_only_what_was_played_is_kept(dial):
    caller = dial(headset=True, practise_scenario="insurance-how-to-claim")
    line = caller.begin_line()
    caller.keep_quiet(0.5)
    caller.send(speak(THANKS)[:RATE])
    caller.wait_for("hush", line=line["line"])
    caller.report("played", line, share=0.01)
    caller.answer(speak(THANKS)[RATE:], after=0)
    caller.hear_line()
    call = caller.hang_up()
    assert call["turns"][0]["text"] == line["text"].split()[0].rstrip(",.?!") + "—"
    assert "Thank" in call["turns"][1]["text"]
    assert call["grade"]["timing"]["agent"]["interruptions"] == 1


@pytest.mark.parametrize("headset", [True, False])
def test_the_interrupting_customer_cuts_in_aloud_only_with_a_headset(dial, headset):
    picks = {"practise_scenario": "healthcare-report-ready", "practise_state": "interrupting"}
    caller = dial(headset=headset, **picks)
    caller.hear_line()
    caller.keep_quiet(0.5)
    caller.send(speak(TALK))
    caller.keep_quiet(0.4)  # a breath, shorter than the pause
    line = caller.begin_line() if headset else None
    caller.answer(speak(HELLO), after=0)
    if headset:
        caller.report("played", line, share=1)
        caller.wait_for("state", state="listening")
    else:
        caller.hear_line()
    call = caller.hang_up()
    (turn,) = said_by_trainee(call)
    assert "calling" in turn["heard"] and "Hello" not in turn["heard"] and "Hello" in turn["text"]
    assert call["grade"]["timing"]["customer"]["interruptions"] == headset


def test_a_line_that_is_only_read_counts_against_nobody(dial):
    caller = dial()
    caller.report("unvoiced", caller.wait_for("say"))
    caller.answer(speak(HELLO), after=0.2)
    caller.report("unvoiced", caller.wait_for("say"))
    call = caller.hang_up()
    assert call["grade"]["timing"]["agent"]["longest_delay"] == 0
    assert "lines_read" in [notice["code"] for notice in call["notices"]]


def test_a_lost_socket_and_a_second_tab_each_keep_the_words_under_way(dial):
    first = dial()
    first.hear_line()
    first.keep_quiet(0.5)
    first.send(speak(HELLO))
    first.wait_for("state", state="trainee")
    first.socket.close()
    second = dial(visitor=first.visitor)
    second.hear_line()
    second.keep_quiet(0.5)
    second.send(speak(THANKS))
    second.wait_for("state", state="trainee")
    third = dial(visitor=first.visitor)
    second.wait_for("ended", why="moved")
    third.hear_line()
    call = third.hang_up()
    one, two = said_by_trainee(call)
    assert "Hello" in one["text"] and "Thank" in two["text"]
    assert call["grade"]["timing"]["agent"]["longest_delay"] == pytest.approx(0.5, abs=0.15)
    assert call["grade"]["timing"]["overlaps"] == 0


def test_a_turn_that_nears_the_cap_is_cut_into_and_none_of_it_is_lost(dial):
    caller = dial()
    caller.hear_line()
    caller.send(np.tile(np.pad(speak(TALK), (0, RATE * 2 // 5)), 2))  # near the public cap
    caller.begin_line()
    caller.wait_for("state", state="cutting_in")
    (turn,) = said_by_trainee(caller.hang_up())
    assert turn["text"].lower().count("doctor") == 2


def test_steady_noise_and_music_make_no_turn_and_hide_none(dial):
    caller, sound = dial(), speak(HELLO)
    caller.hear_line()
    noise = np.random.default_rng(0).normal(0, 0.01, 8 * RATE)
    caller.send(melody(4))
    caller.send(noise + np.pad(sound, (3 * RATE, 5 * RATE - len(sound))))
    caller.hear_line()
    (turn,) = said_by_trainee(caller.hang_up())
    assert "calling" in turn["text"]
    assert turn["end"] - turn["start"] == pytest.approx(seconds_of(HELLO), abs=0.3)

"""Turns are found in sound as it arrives."""

import numpy as np
import pytest

from calls.audio.live import TurnDetector
from tests.support.sound import RATE, converse, pcm, speak, tone

LINES = ("Hello, is that Mister Walsh?", "It is about your card bill.")


def two_lines(gap):
    sound, times = converse([(0, speak(line)) for line in LINES], gap)
    return pcm(np.pad(sound[:, 0], (0, 2 * RATE))), [time[1:] for time in times]


def edges(sound, piece=320, **settings):
    detector = TurnDetector(**settings)
    found = [e for at in range(0, len(sound), piece) for e in detector.feed(sound[at : at + piece])]
    assert detector.seconds == len(sound) / RATE
    return found


def turns(sound, **settings):
    return [edge.span for edge in edges(sound, **settings) if edge.kind == "end"]


def test_each_turn_has_its_true_times():
    sound, times = two_lines(gap=1.0)
    assert np.array(turns(sound)) == pytest.approx(np.array(times), abs=0.15)


def test_a_longer_pause_keeps_a_hesitant_speaker_in_one_turn():
    sound, times = two_lines(gap=1.0)
    assert turns(sound, pause=1.5) == [pytest.approx((times[0][0], times[1][1]), abs=0.15)]


@pytest.mark.parametrize("piece", [100, 512, 7777])
def test_the_size_of_the_pieces_changes_nothing(piece):
    sound, _ = two_lines(gap=1.0)
    assert edges(sound, piece) == edges(sound)


def test_a_lull_gives_the_turn_before_its_pause_is_over():
    *_, lull, end = edges(two_lines(gap=1.0)[0])
    assert (lull.kind, end.kind, lull.span) == ("lull", "end", end.span)


def test_silence_hiss_a_click_and_a_tone_are_no_turn():
    hiss = np.random.default_rng(0).normal(0, 0.05, RATE)
    quiet = np.zeros(RATE)
    assert edges(pcm(np.concatenate([quiet, hiss, quiet, 8 * hiss[:400], quiet, tone(1)]))) == []


def test_a_turn_can_be_ended_early():
    detector = TurnDetector()
    detector.feed(two_lines(gap=1.0)[0][: 2 * RATE])
    assert detector.finish() == pytest.approx((0.5, 2), abs=0.15)
    assert detector.finish() is None

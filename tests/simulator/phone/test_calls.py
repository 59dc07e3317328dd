"""Whole calls on a real socket. Times are held against the recording, and never against a clock."""

import asyncio
import threading
import time
from dataclasses import replace

import numpy as np
import pytest
from scipy.io import wavfile

from calls.timing import measure
from personas import load_catalogue
from simulator import Conversation, VoiceAgent, play
from simulator.apart import apart
from tests.support.role_play import BILL, conversation
from tests.support.sound import RATE
from tests.support.voice_bot import (
    BOT_FIRST,
    CUSTOMER_FIRST,
    VoiceBot,
    greets_and_says_goodbye,
    phone,
)

pytestmark = pytest.mark.anyio

HELLO = "Hi, it's Jo from Alder Bank, about your card bill."
DUE = "Your statement balance is $860, due on the 15th."
BYE = "Thanks, goodbye."


async def call_with(script, customers_end, talking=None, rate=None, tail="", timeout=120):
    with VoiceBot(script, rate) as bot:
        agent = VoiceAgent(bot.url + tail, customers_end, timeout=timeout)
        call = await play(talking or conversation(BILL, "cooperative"), agent)
    return call, bot.calls[0]


def speakers(call):
    return "".join(turn.speaker[0] for turn in call.turns)


def sounds(call, speaker):
    """The start and end of each stretch of sound on that side of the recording."""
    rate, both = wavfile.read(call.recording.file)
    times = np.flatnonzero(np.abs(both[:, int(speaker == "customer")]) > 500) / rate
    breaks = np.flatnonzero(np.diff(times) > 0.8)
    return list(zip(times[[0, *(breaks + 1)]], times[[*breaks, -1]], strict=True))


@pytest.mark.parametrize(("rate", "tail"), [(None, ""), (16000, ""), (24000, "#rate=24000")])
async def test_a_call_is_played_to_the_bots_hang_up_and_timed_from_its_recording(
    rate, tail, tmp_path
):
    async def script(caller):
        await caller.hear()
        await caller.say(piece=333)  # an odd size splits a sample of PCM
        await caller.hear(then=1)
        await caller.say()

    call, _ = await call_with(script, phone(HELLO, DUE, recordings=tmp_path), rate=rate, tail=tail)
    assert (speakers(call), call.ended_by, call.error) == ("caca", "agent", None)
    assert [turn.text for turn in call.turns[1::2]] == [HELLO, DUE]
    assert call.facts[0].conveyed
    for speaker, turns in (("customer", call.turns[::2]), ("agent", call.turns[1::2])):
        assert np.allclose([(x.start, x.end) for x in turns], sounds(call, speaker), atol=0.06)
    first, second = (turn.reply_delay for turn in call.turns[1::2])
    assert first == pytest.approx(call.turns[1].start - call.turns[0].end, abs=0.02)
    assert second > 0.95
    pace = measure(call).agent
    assert (pace.longest_delay, pace.interruptions, pace.stop_delay) == (
        max(first, second),
        0,
        None,
    )


@pytest.mark.parametrize("scenario", [BILL, "finance-disputed-charge"])
async def test_the_bot_may_speak_first(scenario):
    state = load_catalogue().scenario(scenario).states[0]
    typed = conversation(scenario, state)
    await typed.start()
    talking = conversation(scenario, state)
    call, _ = await call_with(greets_and_says_goodbye, phone(HELLO, BYE, waits=BOT_FIRST), talking)
    assert (speakers(call), call.error) == ("aca", None)
    assert not hasattr(call.turns[0], "reply_delay")
    # One who rang puts their question as in text. One who was rung has no need of "Hello?".
    assert (call.turns[1].text == typed.call.turns[0].text) == (call.scene == "inquiry")
    assert [mood.turn for mood in call.moods] == [1]


async def test_a_bot_that_talks_over_the_customer_is_counted():
    async def script(caller):
        await caller.say()
        await caller.hear_start(0.7)
        await caller.say("Yes, I see.")
        await caller.hear_end(then=1)
        await caller.say()

    call, _ = await call_with(script, phone(HELLO, BYE, waits=BOT_FIRST, line_seconds=5))
    assert (speakers(call), measure(call).agent.interruptions) == ("aca", 1)
    assert call.turns[2].reply_delay > 0.95


async def test_the_interrupter_cuts_in_and_the_time_to_stop_is_measured(tmp_path):
    async def script(caller):
        await caller.say(times=35)
        await caller.hear_start(0.4)
        await caller.send({"event": "clear"})
        await caller.hear_end(then=1)
        await caller.say()

    catalogue = load_catalogue()
    state = catalogue.state("interrupting").model_copy(update={"attention": 10})
    talking = Conversation(catalogue.scenario(BILL), state, language="en", agent="test")
    ears = phone(HELLO, f"{HELLO} {DUE}", BYE, waits=BOT_FIRST, line_seconds=1, recordings=tmp_path)
    call, _ = await call_with(script, ears, talking)
    cut, line, _ = call.turns
    assert (cut.text, cut.heard, call.facts[0].conveyed) == (f"{HELLO} {DUE}", HELLO, False)
    stopped = sounds(call, "agent")[0][1] - sounds(call, "customer")[0][0]
    assert measure(call).agent.stop_delay == pytest.approx(stopped, abs=0.06)
    assert line.start < cut.end < 50
    assert measure(call).agent.interruptions == 0


@pytest.mark.parametrize(("more", "kept"), [("Hello? Are you still there?", ""), (DUE, f" {DUE}")])
async def test_while_the_customer_is_slow_a_prompt_is_set_aside_and_news_is_heard(more, kept):
    spoke_again = threading.Event()

    async def script(caller):
        await caller.say()
        await caller.play(np.zeros(round(2.5 * RATE)))
        await caller.say("Are you there?")
        await caller.send({"event": "mark", "mark": {"name": "said"}})
        await caller.until(lambda: caller.events("mark"))
        spoke_again.set()
        await caller.hear()
        await caller.say()

    async def slowly():
        await asyncio.to_thread(spoke_again.wait)
        return HELLO

    call, _ = await call_with(script, phone(slowly, more, BYE, waits=BOT_FIRST))
    assert (speakers(call), call.turns[0].text) == ("aca", HELLO + kept)
    assert [aside.text for aside in call.set_aside] == ([] if kept else [more])
    assert call.facts[0].conveyed == bool(kept)
    assert getattr(call.turns[0], "waited", 0) == pytest.approx(2.5 * bool(kept), abs=0.3)
    gap = call.turns[2].start - call.turns[1].end
    assert measure(call).agent.longest_delay == pytest.approx(gap, abs=0.02)


async def test_a_bot_that_missed_a_line_is_asked_if_it_is_there():
    async def script(caller):
        await caller.hear()
        await caller.hear()
        await caller.say()

    call, _ = await call_with(script, phone(BYE, waits=replace(CUSTOMER_FIRST, prompt=1)))
    assert (speakers(call), call.turns[1].text, call.moods[1].cause) == ("caca", "", "silence")
    assert call.turns[1].reply_delay >= 1


async def test_silence_after_a_goodbye_is_a_hang_up():
    async def script(caller):
        await greets_and_says_goodbye(caller)
        await caller.wait()

    waits = replace(BOT_FIRST, goodbye=0.5)
    call, caller = await call_with(script, phone(HELLO, BYE, waits=waits))
    assert (speakers(call), call.error) == ("acac", None)
    assert caller.messages[-1]["event"] == "stop"


async def silent(caller):
    await caller.wait()


async def endless(caller):
    await caller.say(times=60)
    await caller.wait()


async def hisses(caller):
    await caller.play(np.random.default_rng(0).normal(0, 0.1, 100 * RATE))
    await caller.wait()


async def leaves(caller):
    pass


async def drops(caller):
    await caller.say()
    await caller.hear_start()
    caller.socket.transport.abort()


async def crashes(caller):
    await caller.socket.close(1011)


async def floods(caller):
    await caller.play(np.zeros(400 * RATE))
    await caller.wait()


def sends(message):
    async def script(caller):
        await caller.send(message)
        await caller.wait()

    return script


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (silent, "was silent for"),
        (endless, "without stopping"),
        (hisses, "no speech could be heard"),
        (leaves, "hung up before it had spoken"),
        (drops, "dropped the connection (WebSocket code 1006)"),
        (crashes, "dropped the connection (WebSocket code 1011)"),
        (floods, "far more than a call can play"),
        (sends("<html>"), "is not Twilio's JSON"),
        (sends(b"\x80\x01" * 80), "is not Twilio's JSON"),
        (sends("[" * 100_000), "is not Twilio's JSON"),
        (sends({"event": "media", "media": {"payload": "not base64!"}}), "is not Twilio's JSON"),
        (sends({"event": "media"}), "is not Twilio's JSON"),
    ],
)
async def test_a_broken_bot_ends_the_call_with_its_cause_and_no_secret(script, cause, tmp_path):
    waits = replace(CUSTOMER_FIRST if script in (silent, hisses) else BOT_FIRST, longest_turn=1)
    timeout = 3 if script in (silent, hisses, endless) else 120
    ears = phone(HELLO, waits=waits, recordings=tmp_path)
    call, _ = await call_with(script, ears, tail="?key=hunter2#auth_token=hunter2", timeout=timeout)
    assert (call.outcome, call.error_kind) == ("invalid", "agent_failed")
    assert cause in call.error
    assert all(turn.start is not None for turn in call.turns)
    assert wavfile.read(call.recording.file)[0] == 8000
    assert "hunter2" not in call.model_dump_json()


async def test_a_bot_that_only_draws_breath_never_stops_however_slow_the_customer():
    breaths = threading.Semaphore(0)

    async def script(caller):
        for _ in range(20):
            await caller.say()
            await caller.play(np.zeros(round(1.2 * RATE)))
            await caller.send({"event": "mark", "mark": {"name": "breath"}})
        for count in range(2, 21, 2):
            await caller.until(lambda count=count: len(caller.events("mark")) >= count)
            breaths.release()
        breaths.release(100)

    async def slowly():
        await asyncio.to_thread(breaths.acquire, timeout=5)
        return HELLO

    ears = phone(slowly, waits=replace(BOT_FIRST, longest_turn=9))
    call, _ = await call_with(script, ears, timeout=9)
    assert "without stopping" in call.error


async def test_speech_that_has_no_words_is_not_graded():
    call, _ = await call_with(greets_and_says_goodbye, phone("", waits=BOT_FIRST))
    assert "no speech could be heard" in call.error


async def test_a_stalled_clock_is_reported():
    async def stall():
        time.sleep(1)

    async def stalled():
        await apart(stall())
        return HELLO

    call, _ = await call_with(greets_and_says_goodbye, phone(stalled, BYE, waits=BOT_FIRST))
    assert "too_busy" in [notice.code for notice in call.notices]
    assert call.recording.clock_late > 0.06

"""How soon the customer starts to answer a trainee who talks hands-free.

    python -m benchmarks.hands_free [--turns 12] [--en CORPUS] [--zh CORPUS]

The real app runs with its default Whisper and listener, and Chromium talks to it in real time.
The time is from the last sound into the microphone until the browser's voice is given the reply.
The baseline is the Speak button, pressed at the last word of the same sound.

A corpus is people's speech, as for benchmarks/speech.py. With none, a machine speaks English.
"""

import argparse
import base64
import sys
import tempfile
import time
from itertools import count, cycle, islice, pairwise
from pathlib import Path
from statistics import median

import numpy as np
from playwright.sync_api import TimeoutError as PageTimeout

import ringtrue
from benchmarks.speech_calls import read_corpus
from calls import audio
from calls.audio.decode import decode
from calls.audio.live import PAUSE
from tests.support.app import App, Visitor
from tests.support.browser import Tab, chromium
from tests.support.hands_free import MICROPHONE, VOICE, say_aloud, talk_hands_free
from tests.support.role_play import BILL
from tests.support.sound import RATE, encode, speak

TARGET = 3.0
TURNS_A_CALL = 4
LOCALES = {"en": "en-US", "zh": "zh-CN"}


def demo_turns():
    """The demo agent's, by espeak-ng, whose Mandarin is past Whisper's understanding."""
    roles = {"agent": "scripted-humanlike", "customer": "builtin", "judge": "builtin"}
    for seed in count():
        call = ringtrue.simulate(BILL, language="en", seed=seed, listener="words", **roles)
        said = [turn.text for turn in call.turns if turn.speaker == "agent"]
        yield from map(speak, said[:TURNS_A_CALL])


def recorded_turns(corpus):
    """A file is one turn, or a call with the agent on the left. A long hold ends a turn."""
    for row in cycle(read_corpus(corpus)):
        sound = decode(row["path"], audio.MAX_SECONDS).channels[0] / 32768
        spans = [] if "turns" in row else [[0, len(sound) / RATE]]
        for before, line in pairwise([{"speaker": None}, *row.get("turns", [])]):
            if line["speaker"] != "agent":
                continue
            if before["speaker"] == "agent" and line["start"] - before["end"] < PAUSE:
                spans[-1][1] = line["end"]
            else:
                spans.append([line["start"], line["end"]])
        for start, end in spans[:TURNS_A_CALL]:
            turn = sound[int(start * RATE) : int(end * RATE)]
            # The clock starts at its end, so that must be the last word.
            yield turn[: np.flatnonzero(abs(turn) > 0.05 * abs(turn).max())[-1]]


def hands_free(tab, sounds):
    """A pause inside a turn may bring an early reply. The one after the last word is timed."""
    talk_hands_free(tab)
    for sound in sounds:
        tab.expect("#hands-free .hands-free").to_have_attribute("data-state", "listening")
        if tab["#live .last-word"].count():
            break
        say_aloud(tab, sound)
        try:
            tab.page.wait_for_function("voice.beganAt > mic.saidAt", polling=100, timeout=20_000)
        except PageTimeout:
            print(f"  no answer to {len(sound) / RATE:.1f} s of sound", flush=True)
            yield float("inf")
            continue
        seconds = tab.page.evaluate("voice.beganAt - mic.saidAt") / 1000
        tab.page.wait_for_timeout(700)  # the line is drawn, and said
        heard = tab["#live .agent .bubble"].last.inner_text()
        print(f"  {seconds:.2f} s after {len(sound) / RATE:.1f} s: {heard}", flush=True)
        yield seconds
    tab.page.context.close()


def speak_button(visitor, sounds):
    visitor.act("dial")
    for sound in sounds:
        file = base64.b64encode(encode(sound, "wav", "pcm_s16le", RATE)).decode()
        started = time.perf_counter()
        shown = visitor.act("microphone", "submit", {"sound": file})
        if shown["said"] or "last-word" in shown["live"]:
            break
        yield time.perf_counter() - started


def measure(browser, app, language, sounds):
    ours, baseline = [], []
    for first in range(0, len(sounds), TURNS_A_CALL):
        call = sounds[first : first + TURNS_A_CALL]
        tab = Tab(browser, app, LOCALES[language], MICROPHONE + VOICE).ready()
        ours += hands_free(tab, call)
        baseline += speak_button(Visitor(app, language=language), call)
    length = median(map(len, sounds)) / RATE
    print(
        f"{language}: median {median(ours):.2f} s, slowest {max(ours):.2f} s, in {len(ours)} turns "
        f"of {length:.1f} s. That is {median(ours) / median(baseline):.2f} times the Speak "
        f"button's {median(baseline):.2f} s",
        flush=True,
    )
    return median(ours)


def await_listener(browser, app):
    """Until it has loaded, the quicker `words` would listen in its place."""
    tab = Tab(browser, app).ready()
    tab.expect("#listener-status .note").to_have_count(0, timeout=900_000)
    tab.page.context.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--turns", type=int, default=12, help="in each language")
    for language in LOCALES:
        parser.add_argument(f"--{language}", type=Path, metavar="CORPUS")
    args = parser.parse_args()
    corpora = {language: path for language in LOCALES if (path := getattr(args, language))}
    turns = {language: recorded_turns(path) for language, path in corpora.items()}
    sounds = {
        language: list(islice(each, args.turns))
        for language, each in (turns or {"en": demo_turns()}).items()
    }
    with (
        tempfile.TemporaryDirectory() as home,
        App(home, RINGTRUE_PUBLIC="1", RINGTRUE_LISTENER="local") as app,
        chromium() as browser,
    ):
        await_listener(browser, app)
        return max(measure(browser, app, *each) for each in sounds.items()) > TARGET


if __name__ == "__main__":
    sys.exit(main())

"""A trainee who talks hands-free: in Chromium, or straight into the socket."""

import base64
import json
import re
import time

import numpy as np
from websockets.sync.client import connect

from tests.support.app import Visitor
from tests.support.sound import RATE, pcm

_AHEAD_SECONDS = 28  # the server refuses sound that comes much faster than it can be spoken

# A microphone that says what it is told, when it is told, so that no test races a slow machine.
MICROPHONE = """
window.mic = { streams: [], outputs: [] };
navigator.mediaDevices.getUserMedia = async () => {
  mic.context ??= new AudioContext();
  const output = mic.context.createMediaStreamDestination();
  const silence = new ConstantSourceNode(mic.context, { offset: 0 });
  silence.connect(output);
  silence.start();
  mic.outputs.push(output);
  mic.streams.push(output.stream);
  return output.stream;
};
mic.isOn = () => mic.streams.some((stream) => stream.active);
mic.say = (sound) => new Promise((said) => {
  const samples = new Int16Array(Uint8Array.from(atob(sound), (byte) => byte.charCodeAt(0)).buffer);
  const buffer = mic.context.createBuffer(1, samples.length, 16000);
  buffer.copyToChannel(Float32Array.from(samples, (sample) => sample / 32768), 0);
  const source = new AudioBufferSourceNode(mic.context, { buffer });
  mic.outputs.forEach((output) => source.connect(output));
  source.onended = () => said((mic.saidAt = performance.now()));
  source.start();
});
"""
# Headless Chromium has no voice. This one takes `voice.seconds` over each line.
VOICE = """
window.voice = { seconds: 0.5, lines: [] };
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => ["en-US", "zh-CN"].map((lang) => ({ lang, localService: true }));
speechSynthesis.cancel = () => clearTimeout(voice.timer);
speechSynthesis.speak = (words) => {
  voice.lines.push(words.text);
  voice.beganAt = performance.now();
  words.onstart?.();
  voice.timer = setTimeout(() => words.onend?.(), 1000 * voice.seconds);
};
"""


def talk_hands_free(tab):
    """With the browser's voice, whether or not Piper is installed."""
    tab.expect("#hands-free .switch").to_be_visible()
    box = tab["#hands-free [name=browser_voice]"]
    if box.count() and not box.is_checked():
        with tab.page.expect_response("**/queue/join*"):
            box.check()
    tab["#hands-free .switch"].click()


def say_aloud(tab, sound, wait=True):
    """Into `MICROPHONE`."""
    script = "(sound) => mic.say(sound)" if wait else "(sound) => void mic.say(sound)"
    tab.page.evaluate(script, base64.b64encode(pcm(sound).tobytes()).decode())


def ticket_for(visitor, **picks):
    shown = visitor.act("hands-free", "dial", {"press": "1"}, **picks)
    return shown["ticket"].split()[1], re.search(r'data-entry="(\w+)"', shown["live"])[1]


def open_socket(app, ticket, origin=None, **settings):
    address = f"ws://127.0.0.1:{app.port}/hands-free?ticket={ticket}"
    origin = app.url if origin is None else origin or None
    return connect(address, origin=origin, proxy=None, open_timeout=90, **settings).__enter__()


class Caller:
    """Does what the page does. The call's clock moves only with the sound that this sends."""

    def __init__(self, app, visitor=None, pause=0.7, headset=False, **picks):
        self.visitor = visitor or Visitor(app)
        choices = {"pause": pause, "headset": headset, "browser_voice": True}
        self.visitor.act("hands-free", "choose", choices)
        ticket, self.entry = ticket_for(self.visitor, **picks)
        cookie = {"Cookie": self.visitor.cookie}
        self.socket = open_socket(app, ticket, additional_headers=cookie)
        self.seconds, self.got, self._began = 0.0, [], time.monotonic()

    def send(self, sound):
        data = pcm(sound).tobytes()
        self.seconds += len(sound) / RATE
        time.sleep(max(0, self.seconds - _AHEAD_SECONDS - (time.monotonic() - self._began)))
        for at in range(0, len(data), 4096):
            self.socket.send(data[at : at + 4096])

    def keep_quiet(self, seconds):
        self.send(np.zeros(int(seconds * RATE)))

    def report(self, kind, line=None, **fields):
        self.socket.send(json.dumps({"type": kind, "line": line and line["line"], **fields}))

    def wait_for(self, kind, **fields):
        deadline = time.monotonic() + 120
        while time.monotonic() < deadline:
            try:
                self.got.append(message := json.loads(self.socket.recv(5)))
            except TimeoutError:
                self.socket.send(b"")  # or the server takes the line for dead
                continue
            if message["type"] == kind and fields.items() <= message.items():
                return message
            assert message["type"] != "ended", message
        raise AssertionError(f"no {kind} {fields} in {self.got}")

    def begin_line(self):
        line = self.wait_for("say")
        self.report("playing", line)
        return line

    def hear_line(self, seconds=1.0):
        line = self.begin_line()
        self.keep_quiet(seconds)
        self.report("played", line, share=1)
        return line

    def answer(self, sound, after=0.5):
        self.keep_quiet(after)
        self.send(sound)
        self.keep_quiet(1)

    def hang_up(self):
        """The call as it is downloaded, with its grade."""
        self.report("stop", hang_up=True)
        self.wait_for("ended", why="hung_up", problem=None)
        return self.graded()

    def graded(self):
        self.visitor.act("hang-up")
        asked = {"action": "download_json", "entry": self.entry}
        return json.loads(self.visitor.act("practise-card", data=asked)["download"]["content"])

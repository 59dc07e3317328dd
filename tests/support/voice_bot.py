"""Voice bots on 127.0.0.1 that follow a script, and a customer's end that needs no model.

A script waits for what it hears and never for the clock, so a busy machine changes no outcome.
"""

import asyncio
import base64
import json
import threading
import time
from contextlib import suppress

import numpy as np
from scipy.signal import resample_poly
from websockets import ConnectionClosed
from websockets.asyncio.server import serve

from providers import Voice
from simulator import Phone
from simulator.phone import line
from simulator.phone.phone import Waits
from tests.support.sound import RATE, pcm, speak, tone
from tests.support.threaded import ThreadedServer

NEVER = 600
CUSTOMER_FIRST = Waits(greeting=0, prompt=NEVER, goodbye=NEVER)
BOT_FIRST = Waits(greeting=NEVER, prompt=NEVER, goodbye=NEVER)


def hurry(monkeypatch, times=6):
    """Run the line's clock so many times as fast. A stall of the machine is not multiplied."""
    lock, last, now = threading.Lock(), time.monotonic(), 0

    def monotonic():
        nonlocal last, now
        with lock:
            passed = time.monotonic() - last
            last, now = last + passed, now + min(times * passed, passed + 2 * line.FRAME)
            return now

    monkeypatch.setattr(line, "monotonic", monotonic)
    monkeypatch.setattr(line, "sleep", lambda seconds: asyncio.sleep(seconds / times))


def mu_law(samples):
    """G.711 by its segments, so that the product's table is checked against something else."""
    size = np.minimum(np.abs(samples.astype(int)), 32635) + 132
    segment = np.log2(size).astype(int) - 7
    code = (samples < 0) * 128 | segment << 4 | size >> (segment + 3) & 15
    return (~code & 255).astype(np.uint8).tobytes()


class Caller:
    """One call, as the bot has it. With a `rate` it is binary PCM, and otherwise Twilio's."""

    def __init__(self, socket, rate):
        self.socket, self.rate, self.twilio = socket, rate or 8000, not rate
        self.messages = []  # those that are text, parsed
        self.loud = []  # for each frame of the customer's

    async def say(self, words="Hello there, good morning.", times=1, piece=NEVER):
        """All at once, far ahead of time."""
        await self.play(np.tile(speak(words), times), piece)

    async def play(self, sound, piece=NEVER):
        samples = pcm(resample_poly(sound, self.rate, RATE))
        data = mu_law(samples) if self.twilio else samples.tobytes()
        size = len(data) if piece == NEVER else piece
        for part in (data[at : at + size] for at in range(0, len(data), size)):
            payload = base64.b64encode(part).decode()
            await self.send(
                {"event": "media", "media": {"payload": payload}} if self.twilio else part
            )

    async def send(self, message):
        await self.socket.send(json.dumps(message) if isinstance(message, dict) else message)

    async def until(self, done):
        while not done():
            message = await self.socket.recv()
            if isinstance(message, bytes):
                self.loud.append(any(message))
                continue
            self.messages.append(message := json.loads(message))
            if message["event"] == "media":
                self.loud.append(set(base64.b64decode(message["media"]["payload"])) != {0xFF})

    async def hear_start(self, seconds=0.02):
        at = len(self.loud)
        await self.until(lambda: sum(self.loud[at:]) >= seconds / 0.02)

    async def hear_end(self, then=0.2):
        """And `then` seconds of silence."""
        await self.until(lambda: not any(self.loud[-round(then / 0.02) :]))

    async def hear(self, then=0.2):
        await self.hear_start()
        await self.hear_end(then)

    async def wait(self):
        await self.until(lambda: False)

    def events(self, name):
        return [message for message in self.messages if message["event"] == name]


class VoiceBot(ThreadedServer):
    """The socket closes cleanly when `script` returns. `refuse` may answer a handshake itself."""

    def __init__(self, script, rate=None, refuse=None):
        self._script, self._rate, self._refuse = script, rate, refuse
        self.calls, self.most_at_once, self._at_once = [], 0, 0
        speak("Hello there, good morning.")  # skips the test here if it cannot speak

    async def _serve_until(self, stopped, ready):
        settings = {"process_request": self._refuse, "max_queue": None, "close_timeout": 1}
        async with serve(self._answer, "127.0.0.1", 0, **settings) as server:
            self.socket_url = f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}/ws"
            self.url = self.socket_url if self._rate else f"twilio+{self.socket_url}"
            ready.set()
            await stopped.wait()

    async def _answer(self, socket):
        self.calls.append(caller := Caller(socket, self._rate))
        self._at_once += 1
        self.most_at_once = max(self.most_at_once, self._at_once)
        try:
            with suppress(ConnectionClosed):
                await self._script(caller)
        except Exception as error:
            self._crash = error
        finally:
            self._at_once -= 1


class _Hum:
    def __init__(self, seconds):
        self._seconds = seconds

    async def synthesise(self, text):
        return tone(self._seconds).astype(np.float32), RATE

    async def aclose(self):
        pass


def phone(*words, waits=CUSTOMER_FIRST, line_seconds=0.4, recordings=None, **settings):
    """The customer hums, and takes the bot to say `words` in turn. One may be an async function."""
    queue = ["(warming up)", *words]

    async def transcribe(sound, language):
        said = queue.pop(0) if len(queue) > 1 else queue[0]
        return said if isinstance(said, str) else await said()

    voice = Voice("hum", _Hum(line_seconds))
    return Phone(lambda language: voice, transcribe, recordings, waits=waits, **settings)


async def greets_and_says_goodbye(caller):
    await caller.say("Hi, it's Jo from Alder Bank.")
    await caller.hear()
    await caller.say("Thank you very much, goodbye.")

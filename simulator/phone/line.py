"""The open line: sound goes both ways at real speed, and both sides are recorded."""

import asyncio
import logging
from asyncio import sleep
from collections import deque
from contextlib import suppress
from itertools import count
from pathlib import Path
from time import monotonic
from typing import Self

import numpy as np
from scipy.io import wavfile
from websockets import ConnectionClosed, ConnectionClosedError, InvalidStatus, WebSocketException
from websockets.asyncio.client import ClientConnection, connect

from calls.audio.record import Span
from providers.speech import Samples
from providers.transport import tls_context
from simulator.agents.address import Address, BotError
from simulator.apart import apart
from simulator.phone.protocol import Clear, Mark, Stream

FRAME = 0.02
# Sound that comes this little too late is played on without a gap, as a phone's buffer would.
JITTER = 0.04
_MOST_QUEUED = 300  # seconds
_MOST_MARKS = 10_000
_LARGEST_MESSAGE = 8_000_000
_CLOSING_SECONDS = 2

# The library logs an address's query and its headers. This logger is joined to no other.
_NO_LOG = logging.Logger(__name__, logging.CRITICAL)


class Tape:
    """One side's sound, by seconds from the start of the call. What was not written is silence."""

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._bytes = bytearray()

    @property
    def end(self) -> float:
        return len(self._bytes) / 2 / self._rate

    def add(self, sound: Samples, at: float) -> Span:
        """At `at`, or after what is already there."""
        self._bytes += bytes(max(0, self._offset(at) - len(self._bytes)))
        start = self.end
        self._bytes += sound.astype(np.int16).tobytes()
        return Span(start, self.end)

    def cut(self, at: float) -> None:
        del self._bytes[self._offset(at) :]

    def read(self, start: float, end: float) -> Samples:
        first, last = self._offset(start), self._offset(end)
        return np.frombuffer(self._bytes[first:last].ljust(last - first, b"\0"), np.int16)

    def _offset(self, seconds: float) -> int:
        return 2 * max(0, round(seconds * self._rate))


class _Connect(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """A redirect would carry the user's headers to another address."""
        return exc


class Line:
    """Its socket is served on a loop apart, so nothing that the caller does can delay the sound."""

    def __init__(self, address: Address, stream: Stream) -> None:
        self.address, self._stream, self._framing = address, stream, stream.framing
        self.rate, self.format = stream.framing.rate, stream.framing.format
        self.bot, self.customer = Tape(self.rate), Tape(self.rate)
        self.closed: float | None = None  # when the bot hung up, or the line failed
        self.error: BotError | None = None
        self._began = monotonic()
        self._marks: deque[tuple[float, Mark]] = deque()
        self._lateness = [0.0]

    async def __aenter__(self) -> Self:
        await apart(self._open())
        return self

    async def __aexit__(self, *_: object) -> None:
        await asyncio.shield(apart(self._close()))

    @property
    def now(self) -> float:
        return monotonic() - self._began

    @property
    def hung_up(self) -> bool:
        """Whether the bot closed the socket cleanly."""
        return self.closed is not None and not self.error

    async def wait(self, seconds: float) -> None:
        await sleep(seconds)

    def late(self, percentile: float) -> float:
        """How many seconds behind the clock the customer's sound was sent."""
        return float(np.percentile(self._lateness, percentile))

    def say(self, sound: Samples) -> Span:
        return self.customer.add(sound, self.now + FRAME)

    def save(self, file: Path) -> None:
        """The bot is on the left, and the customer on the right."""
        both = [tape.read(0, self._ended) for tape in (self.bot, self.customer)]
        file.parent.mkdir(0o700, parents=True, exist_ok=True)
        file.touch(0o600)
        wavfile.write(file, self.rate, np.stack(both, axis=1))

    async def _open(self) -> None:
        stream = self._stream
        try:
            self._socket: ClientConnection = await _Connect(
                stream.url,
                additional_headers=dict(stream.headers),
                ssl=tls_context() if stream.url.lower().startswith("wss:") else None,
                open_timeout=self.address.timeout,
                close_timeout=_CLOSING_SECONDS,
                compression=None,
                ping_interval=None,  # a busy bot misses a ping, and a silent one has its timeout
                max_size=_LARGEST_MESSAGE,
                logger=_NO_LOG,
            )
        except (OSError, EOFError, ValueError, ImportError, WebSocketException) as error:
            raise self._not_opened(error) from None
        self._began = monotonic()
        self._tasks = [asyncio.create_task(work) for work in (self._send(), self._receive())]

    def _not_opened(self, error: Exception) -> BotError:
        if isinstance(error, ImportError):
            return self.address.error("socks_proxy")
        status = error.response.status_code if isinstance(error, InvalidStatus) else None
        if self._stream.from_webhook:
            kind = f"HTTP {status}" if status else type(error).__name__
            return self.address.error("stream_unreachable", kind=kind)
        return self.address.refusal(status) if status else self.address.unreachable(error)

    async def _close(self) -> None:
        self._ended = self.now
        for task in self._tasks:
            task.cancel()
        with suppress(ConnectionClosed, TimeoutError):
            async with asyncio.timeout(_CLOSING_SECONDS):
                for message in self._framing.closing():
                    await self._socket.send(message)
                await self._socket.close()
        self._socket.transport.abort()

    async def _send(self) -> None:
        """Silence too, or a bot cannot hear that a turn has ended."""
        with suppress(ConnectionClosed):
            for message in self._framing.opening():
                await self._socket.send(message)
            for number in count(1):
                due = number * FRAME
                await self.wait(due - self.now)
                self._lateness.append(max(0, self.now - due))
                await self._socket.send(self._framing.frame(self.customer.read(due - FRAME, due)))
                while self._marks and self._marks[0][0] <= self.now:
                    await self._socket.send(self._marks.popleft()[1].reply())

    async def _receive(self) -> None:
        try:
            async for message in self._socket:
                self._take(message)
        except ConnectionClosedError as error:
            ending = error.rcvd or error.sent
            self.error = self.address.error("dropped", code=int(ending.code) if ending else 1006)
        except ValueError:
            self.error = self.address.error("not_twilio")
        except BotError as error:
            self.error = error
        self.closed = self.now
        self.customer.cut(self.closed)
        self._tasks[0].cancel()

    def _take(self, message: str | bytes) -> None:
        now, event = self.now, self._framing.read(message)
        if isinstance(event, Clear):
            self.bot.cut(now)
            self._marks = deque((now, mark) for _, mark in self._marks)
        elif isinstance(event, Mark):
            self._marks.append((self.bot.end, event))
        elif event is not None:
            self.bot.add(event, now if now - self.bot.end > JITTER else 0)
        if self.bot.end - now > _MOST_QUEUED or len(self._marks) > _MOST_MARKS:
            raise self.address.error("flood")

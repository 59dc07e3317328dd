"""When the bot speaks and what it says, from the recording alone."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

import numpy as np
from scipy.signal import resample_poly

from calls.audio.live import TurnDetector
from calls.audio.record import RATE, Span
from providers.speech import Samples
from simulator.phone.line import JITTER, Line

_PAUSE = 0.8  # ends what the bot is saying
SAME_TURN = 2.0  # speech that follows within this is more of one turn

_LOOK_EVERY = 0.05
_STEP = 0.01
_REACH = 0.25  # the detector's edges are within this of the sound's
_QUIET = 0.03  # of the loudest step
_AUDIBLE = 100


class Ear:
    """`speeches` are the bot's finished stretches of speech. It may fall behind, and loses nothing.

    Whoever waits on it gets an error once one turn has lasted `longest` seconds.
    """

    def __init__(
        self,
        line: Line,
        detector: TurnDetector,
        transcribe: Callable[[Samples], Awaitable[str]],
        longest: float,
    ) -> None:
        self._line, self._detector, self._transcribe = line, detector, transcribe
        self._longest = longest
        detector.pause = _PAUSE
        self.speeches: list[Span] = []
        self.now = 0.0  # how far it has listened
        self._fed = 0
        self._turn = Span(0, -SAME_TURN)

    @property
    def speaking(self) -> Span | None:
        """The speech under way, so far."""
        return self._detector.turn

    @property
    def bot_left(self) -> bool:
        """Whether it has hung up, and all that it sent has been heard."""
        closed = self._line.closed
        return closed is not None and not self.speaking and self.now > self._line.bot.end + _REACH

    async def listen(self, until: Callable[[], object]) -> None:
        self.catch_up()
        while not until():
            if self._line.error:
                raise self._line.error
            await self._line.wait(_LOOK_EVERY)
            self.catch_up()

    async def words(self, speeches: Sequence[Span]) -> str:
        tape, rate = self._line.bot, self._line.rate
        sound = np.concatenate([tape.read(start - _REACH, end + _REACH) for start, end in speeches])
        resampled = await asyncio.to_thread(resample_poly, sound.astype(np.float32), RATE, rate)
        return await self._transcribe(np.clip(resampled, -32768, 32767).astype(np.int16))

    def heard_sound(self, since: float) -> bool:
        return bool(self._levels(since, self.now).max(initial=0) > _AUDIBLE)

    def catch_up(self) -> None:
        fed, self._fed = self._fed, max(self._fed, int((self._line.now - JITTER) * RATE))
        self.now = self._fed / RATE
        sound = self._line.bot.read(fed / RATE, self.now)
        if len(sound):
            # Rough, but it leaves no seam between pieces, and only the detector hears it.
            places = np.arange(self._fed - fed) * self._line.rate / RATE
            edges = self._detector.feed(
                np.interp(places, range(len(sound)), sound).astype(np.int16)
            )
            for speech in (edge.span for edge in edges if edge.kind == "end"):
                self.speeches.append(self._exact(speech))
                self._extend_turn(speech)
        if self.speaking:
            self._extend_turn(self.speaking)

    def _extend_turn(self, speech: Span) -> None:
        goes_on = speech.start - self._turn.end < SAME_TURN
        self._turn = Span(self._turn.start if goes_on else speech.start, speech.end)
        if self._turn.seconds > self._longest:
            raise self._line.address.error("never_stops", seconds=f"{self._longest:g}")

    def _exact(self, speech: Span) -> Span:
        """From its first loud hundredth of a second to its last."""
        start = max(speech.start - _REACH, self.speeches[-1].end if self.speeches else 0)
        levels = self._levels(start, speech.end + _REACH)
        before = self._levels(start - _REACH, start)
        noise, peak = np.median(before) if len(before) else 0, levels.max()
        loud = np.flatnonzero(levels >= np.clip(3 * noise, _QUIET * peak, peak / 3))
        return Span(start + _STEP * int(loud[0]), start + _STEP * int(loud[-1] + 1))

    def _levels(self, start: float, end: float) -> Samples:
        sound, step = self._line.bot.read(start, end), round(_STEP * self._line.rate)
        levels: Samples = sound[: len(sound) // step * step].reshape(-1, step).std(axis=1)
        return levels

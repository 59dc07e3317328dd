"""Where turns start and end in sound that is still arriving."""

from typing import Literal, NamedTuple

import numpy as np
from faster_whisper.vad import get_vad_model

from calls.audio.activity import FRAME, STEP
from calls.audio.decode import Samples
from calls.audio.record import RATE, Span

PAUSE = 0.7

_SPEECH, _QUIET = 0.5, 0.35
_FRAMES_TO_START = 5  # a click or a knock is shorter
_FRAMES_TO_RESUME = 2
_FRAMES_OF_LULL = 5
_CONTEXT = 64  # samples from before each frame, which Silero wants to see again


class Edge(NamedTuple):
    """`span` is the turn's speech so far, without the silence that it took to be sure.

    A "lull" is the start of a silence. If "end" follows with the same span, nothing more was said.
    """

    kind: Literal["start", "lull", "end"]
    span: Span


class TurnDetector:
    """Follows one speaker. Its clock is the count of samples, so a late piece changes no time."""

    def __init__(self, pause: float = PAUSE, start: float = 0) -> None:
        self.pause = pause  # seconds of silence that end a turn. It may be changed at any time
        self.turn: Span | None = None  # the one under way
        self.resumed = 0.0  # when its speech last began, at its start or after a lull
        # Calling the model itself would forget its state between pieces.
        self._session = get_vad_model().session
        self._h = self._c = np.zeros((1, 1, 128), np.float32)
        self._waiting = np.zeros(_CONTEXT, np.float32)
        self._frames = round(start / STEP)
        self._voiced = 0  # frames in a row
        self._quiet = 0  # frames since the turn's last speech

    @property
    def seconds(self) -> float:
        """The time at the end of what it has been fed."""
        return (self._frames * FRAME + len(self._waiting) - _CONTEXT) / RATE

    def feed(self, samples: Samples) -> list[Edge]:
        """The next piece, of any length: 16-bit mono at `RATE`. Silence must be fed too."""
        sound = np.concatenate([self._waiting, np.divide(samples, 32768, dtype=np.float32)])
        count = (len(sound) - _CONTEXT) // FRAME
        self._waiting = sound[count * FRAME :]
        if not count:
            return []
        frames = np.stack([sound[n * FRAME : (n + 1) * FRAME + _CONTEXT] for n in range(count)])
        state = {"input": frames, "h": self._h, "c": self._c}
        chances, self._h, self._c = self._session.run(None, state)
        return [edge for chance in chances.ravel() if (edge := self._step(float(chance)))]

    def finish(self) -> Span | None:
        """End the turn under way, if there is one, without waiting for its pause."""
        turn, self.turn, self._voiced = self.turn, None, 0
        return turn

    def _step(self, chance: float) -> Edge | None:
        self._frames += 1
        now = self._frames * STEP
        self._voiced = self._voiced + 1 if chance > (_QUIET if self._voiced else _SPEECH) else 0
        if self.turn is None:
            if self._voiced < _FRAMES_TO_START:
                return None
            self.turn, self._quiet = Span(now - self._voiced * STEP, now), 0
            self.resumed = self.turn.start
            return Edge("start", self.turn)
        if self._voiced >= _FRAMES_TO_RESUME:
            if self._quiet >= _FRAMES_OF_LULL:
                self.resumed = now - self._voiced * STEP
            self.turn, self._quiet = Span(self.turn.start, now), 0
            return None
        self._quiet += 1
        if self._quiet * STEP >= self.pause and not self._voiced:
            edge, self.turn = Edge("end", self.turn), None
            return edge
        return Edge("lull", self.turn) if self._quiet == _FRAMES_OF_LULL else None

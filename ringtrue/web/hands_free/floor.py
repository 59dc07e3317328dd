"""Who has the floor in a hands-free call.

The clock is the count of the microphone's samples. The page's reports come in order with the
sound, so they have their true time on that clock however late they arrive.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

from ringtrue.history import Entry
from ringtrue.web.hands_free.choices import HandsFreeChoices
from ringtrue.web.hands_free.line import Line, Send
from ringtrue.web.hands_free.record import Record

if TYPE_CHECKING:
    from calls.audio.dictation import Dictation

_CUTS_IN_SECONDS = 0.5  # less is a "mm", a cough or an echo, and the customer talks on
_ECHO_SECONDS = 0.15


class Floor:
    def __init__(
        self, dictation: "Dictation", record: Record, play: Callable[[Line], None], send: Send
    ) -> None:
        self.dictation = dictation
        self._record, self._play, self._send = record, play, send
        self._choices = HandsFreeChoices()
        self._line: Line | None = None  # the last that went to the page, until it is answered
        self._lines = 0
        self._listens = False  # not before the customer's first line
        self._cut_turn: int | None = None  # the trainee's, while they talk on through the customer

    def hear(self, sound: bytes) -> bool:
        """Whether that calls for a `step`."""
        samples = np.frombuffer(sound, "<i2")
        return self.dictation.feed(np.zeros_like(samples) if self._is_deaf() else samples)

    def note(self, report: dict[str, Any]) -> None:
        if self._line:
            self._line.note(report, self._now)
            self._listens |= self._line.start is not None

    async def step(self, entry: Entry, choices: HandsFreeChoices) -> None:
        self._choices, self.dictation.detector.pause = choices, choices.pause
        if self._cut_turn is not None:
            await self._follow_cut_turn(entry, self._cut_turn)
        elif self._line and self._line.end is None:
            await self._follow_customer(entry, self._line)
        else:
            await self._follow_trainee(entry)

    def state(self, entry: Entry) -> dict[str, Any]:
        """For the page. While `pending`, it keeps the sound, in case the server goes away."""
        speaking, pending = self.dictation.speaking, self.dictation.span is not None
        line, turns = self._line, entry.call.turns
        if line and line.playing and not line.hushed:
            state = "customer" if self._cut_turn is None else "cutting_in"
        elif speaking:
            state = "trainee"
        elif pending or self._record.replying:
            state = "waiting"
        elif line and line.is_last_of(turns) and line.end is not None:
            state = "listening" if line.aloud else "reading"
        else:
            state = "waiting" if turns and turns[-1].speaker == "customer" else "unanswered"
        after = len(entry.call.said_by("agent"))
        return {"state": state, "speaking": speaking, "pending": pending, "after": after}

    def stop(self) -> None:
        self.dictation.stop()
        if self._line and self._line.end is None:
            self._line.end = self._now

    async def finish(self, *, reply: bool) -> None:
        """Store what is left, once it has been transcribed."""
        speech = self.dictation.take()
        if speech and self._cut_turn is not None:
            await self._record.add_unheard(speech, self._cut_turn)
        elif speech:
            await self._record.add_turn(speech, self._line, self._choices.pause, reply=reply)
            return
        self._record.add_times(self._record.load(), self._line)

    @property
    def _now(self) -> float:
        return self.dictation.detector.seconds

    def _is_deaf(self) -> bool:
        """Without a headset, the microphone hears the customer too."""
        line = self._line
        if self._choices.headset or not line or line.start is None or not line.aloud:
            return not self._listens
        spoke_first = self.dictation.span and self._cut_turn is None
        return not spoke_first and (line.end is None or self._now < line.end + _ECHO_SECONDS)

    async def _follow_customer(self, entry: Entry, line: Line) -> None:
        """They stop for a typed line, and for a trainee who began first or who goes on."""
        speech = self.dictation.span
        insists = speech and (
            speech.seconds >= _CUTS_IN_SECONDS or not line.began_before(speech.start)
        )
        if line.hushed:
            return
        if insists or not line.is_last_of(entry.call.turns):
            line.hushed = True
            await self._send({"type": "hush", "line": line.id})
        elif speech and not self.dictation.speaking:
            self.dictation.drop()

    async def _follow_trainee(self, entry: Entry) -> None:
        dictation, line, record = self.dictation, self._line, self._record
        record.add_times(entry, line)
        if (span := dictation.span) is None:
            return self._play_last_turn(entry)
        finished = dictation.finished
        cut = not finished and record.is_cut_into(
            entry, dictation.text, span.seconds, headset=self._choices.headset
        )
        speech = dictation.take() if finished or cut else None
        number = await record.add_turn(speech, line, self._choices.pause) if speech else None
        if number is not None:
            self._line, self._cut_turn = None, number if cut else None
        elif finished and line and line.hushed and line.share < 1:
            self._line = None  # what stopped them made no turn, so they say it again
        return None

    async def _follow_cut_turn(self, entry: Entry, number: int) -> None:
        """What the trainee says until the customer has cut in, or through it, is the same turn."""
        dictation = self.dictation
        self._play_last_turn(entry)
        over = dictation.finished or not (dictation.span or dictation.speaking)
        if self._line and (end := self._line.end) is not None and end <= self._now:
            if dictation.detector.turn and dictation.detector.turn.start < end:
                dictation.stop()
            over |= dictation.is_transcribed_until(end)
        if over and not self._record.replying:
            self._cut_turn = None
            if speech := dictation.take():
                await self._record.add_unheard(speech, number)

    def _play_last_turn(self, entry: Entry) -> None:
        turns = entry.call.turns
        if self._record.replying or not turns or turns[-1].speaker != "customer":
            return
        if not (self._line and self._line.is_last_of(turns)):
            self._lines += 1
            self._line = Line(self._lines, len(turns) - 1, turns[-1], entry.call.spoken_language())
            self._play(self._line)

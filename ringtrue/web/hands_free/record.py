"""Puts what is said aloud into the stored call, where typed lines go too."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

from calls import InputError, Turn
from ringtrue.history import Entry
from ringtrue.render.texts import notice
from ringtrue.web import practice
from ringtrue.web.hands_free.line import Line, Send
from ringtrue.web.speech import SPOKEN_TURN_SECONDS
from ringtrue.web.visit import Visit

if TYPE_CHECKING:
    from calls.audio.dictation import Speech

_FULL = 0.7  # of the characters that a turn may have. More is on its way through Whisper


class Record:
    def __init__(
        self, visit: Visit, entry_id: str, send: Send, on_reply: Callable[[], None]
    ) -> None:
        self._visit, self._id, self._send, self._on_reply = visit, entry_id, send, on_reply
        self._let_pass = ""  # the last words that the customer would not cut into
        # The last turn before masking: the rest of a number may come after a pause.
        self._as_spoken: dict[int, str] = {}

    def load(self) -> Entry:
        return self._visit.entry(self._id)

    @property
    def replying(self) -> bool:
        """That job holds the call and saves it when it ends, so nothing else may be saved."""
        return practice.reply_of(self._visit, self._id).running is not None

    async def ask_for_reply(self, entry: Entry) -> None:
        practice.start_reply(self._visit, entry)
        if job := practice.reply_of(self._visit, self._id).running:
            job.task.add_done_callback(lambda _: self._on_reply())
        await self._send({"type": "news"})

    def is_cut_into(self, entry: Entry, words: str, seconds: float, *, headset: bool) -> bool:
        """Any customer comes in when a turn is as long as one may be."""
        caps = self._visit.site.caps
        if len(words) > _FULL * caps.turn_characters or seconds > SPOKEN_TURN_SECONDS:
            return True
        if not headset or words in ("", self._let_pass) or self.replying:
            return False
        cuts_in = practice.review(self._visit, entry).cuts_into(words)
        self._let_pass = "" if cuts_in else words
        return cuts_in

    async def add_turn(
        self, speech: "Speech", line: Line | None, pause: float, *, reply: bool = True
    ) -> int | None:
        """Returns its number. Words from before the reply was heard go on with the last turn."""
        visit, words, entry = self._visit, speech.text, self.load()
        turns, lead_in = entry.call.turns, practice.played(visit, entry).lead_in
        own = [at for at, turn in enumerate(turns) if turn.speaker == "agent" and at >= lead_in]
        times = {"start": speech.span.start, "end": speech.span.end}
        async with self._keeping(words):
            if line and line.is_last_of(turns) and line.began_before(speech.span.start):
                answered = line.as_answered(speech.span.start)
                # What the real call's customer said is not ours to shorten.
                turns[-1] = answered if line.number >= lead_in else line.as_played()
            elif own:
                words = self._joined(entry, own[-1], words)
                times = _continued(turns[own[-1]], speech, pause)
                entry = await practice.take_back(visit, self._id, own[-1])
            visit.check_length(words, visit.site.caps.turn_characters)
            practice.say(visit, entry, words, **{key: round(at, 2) for key, at in times.items()})
            number = len(entry.call.turns) - 1
            self._as_spoken = {number: words}
            if reply or not entry.live:
                await self.ask_for_reply(entry)
            return number
        return None

    async def add_unheard(self, speech: "Speech", number: int) -> None:
        """The rest of a turn that the customer has cut into."""
        async with self._keeping(speech.text):
            if self.replying:  # only when the call is being stopped
                await practice.stop_reply(self._visit, self._id)
            entry = self.load()
            words = self._joined(entry, number, speech.text)
            practice.say_on(self._visit, entry, number, words, round(speech.span.end, 2))
            self._as_spoken = {number: words}
            await self._send({"type": "news"})

    def add_times(self, entry: Entry, line: Line | None) -> None:
        if line is None or line.stored or not entry.live or self.replying:
            return
        line.stored, call = True, entry.call
        call.turns[line.number] = line.as_played()
        if not line.aloud and notice("lines_read") not in call.notices:
            call.notices = [*call.notices, notice("lines_read")]
        self._visit.save(entry)

    def _joined(self, entry: Entry, number: int, more: str) -> str:
        begun = self._as_spoken.get(number, entry.call.turns[number].text)
        words = begun + " " * (entry.call.spoken_language() == "en") + more
        self._visit.check_length(words, self._visit.site.caps.turn_characters)
        return words

    @asynccontextmanager
    async def _keeping(self, words: str) -> AsyncIterator[None]:
        """Words that the call does not take go into the text box."""
        try:
            yield
        except InputError as error:
            problem = error.message(self._visit.language)
            await self._send({"type": "unsent", "words": words, "problem": problem})


def _continued(begun: Turn, speech: "Speech", pause: float) -> dict[str, float]:
    """Once the pause was over, the trainee was waiting for us. That is no part of their turn."""
    if begun.start is None or begun.end is None:
        return {}
    gap = min(speech.span.start - begun.end, pause)
    return {"start": begun.start, "end": begun.end + gap + speech.span.seconds}

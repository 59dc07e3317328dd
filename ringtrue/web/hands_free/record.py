"""Puts what is said aloud into the stored call, where typed lines go too."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

from calls import InputError, Language, Turn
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
        visit, words = self._visit, speech.text
        times = {"start": speech.span.start, "end": speech.span.end}
        async with self._keeping(words):
            entry = self.load()
            turns = entry.call.turns
            if line and line.is_last_of(turns) and line.began_before(speech.span.start):
                turns[-1] = line.as_answered(speech.span.start)
            elif any(turn.speaker == "agent" for turn in turns):
                entry, begun = await practice.take_back(visit, self._id)
                words = _joined(begun.text, words, entry.call.spoken_language())
                times = _continued(begun, speech, pause)
            visit.check_length(words, visit.site.caps.turn_characters)
            practice.say(visit, entry, words, **{key: round(at, 2) for key, at in times.items()})
            if reply or not entry.live:
                await self.ask_for_reply(entry)
            return len(entry.call.turns) - 1
        return None

    async def add_unheard(self, speech: "Speech", number: int) -> None:
        """The rest of a turn that the customer has cut into."""
        visit = self._visit
        async with self._keeping(speech.text):
            if self.replying:  # only when the call is being stopped
                await practice.stop_reply(visit, self._id)
            entry = self.load()
            if not entry.live:
                raise visit.refuse("practise.over")
            turn = entry.call.turns[number]
            words = _joined(turn.text, speech.text, entry.call.spoken_language())
            visit.check_length(words, visit.site.caps.turn_characters)
            heard, end = getattr(turn, "heard", turn.text), round(speech.span.end, 2)
            more = {"text": words, "heard": heard, "end": end}
            entry.call.turns[number] = turn.model_copy(update=more)
            visit.save(entry)
            await self._send({"type": "news"})

    def add_times(self, entry: Entry, line: Line | None) -> None:
        if line is None or line.stored or not entry.live or self.replying:
            return
        line.stored, call = True, entry.call
        call.turns[line.number] = line.as_played()
        if not line.aloud and notice("lines_read") not in call.notices:
            call.notices = [*call.notices, notice("lines_read")]
        self._visit.save(entry)

    @asynccontextmanager
    async def _keeping(self, words: str) -> AsyncIterator[None]:
        """Words that the call does not take go into the text box."""
        try:
            yield
        except InputError as error:
            problem = error.message(self._visit.language)
            await self._send({"type": "unsent", "words": words, "problem": problem})


def _joined(first: str, second: str, language: Language) -> str:
    return first + " " * (language == "en") + second


def _continued(begun: Turn, speech: "Speech", pause: float) -> dict[str, float]:
    """Once the pause was over, the trainee was waiting for us. That is no part of their turn."""
    if begun.start is None or begun.end is None:
        return {}
    gap = min(speech.span.start - begun.end, pause)
    return {"start": begun.start, "end": begun.end + gap + speech.span.seconds}

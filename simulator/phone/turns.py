"""Taking turns by sound: when the customer speaks, waits, cuts in and gives up."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from calls import Aside, spoken_length
from calls.audio.record import Span
from listening import Reading, likelihoods
from providers import Voice
from providers.speech import Samples
from simulator.agents.address import BotError
from simulator.conversation import Conversation
from simulator.phone.ear import SAME_TURN, Ear
from simulator.phone.line import Line
from simulator.phone.phone import Waits
from simulator.phrases import join

# A bot that starts this soon after the customer did could not yet have heard them.
_REACTION = 0.5
_OVERLAP = 0.2  # less is no talking over
_STILL_SOUNDING = 0.2
_AFTERTHOUGHTS = 2  # that the customer hears out before answering
_WORDLESS_TURNS = 2


class TurnTaking:
    """A customer's line is on the call before it is said, and is taken back if it never is."""

    def __init__(
        self,
        conversation: Conversation,
        line: Line,
        ear: Ear,
        voice: Voice,
        waits: Waits,
        on_turn: Callable[[], None],
    ) -> None:
        self._conversation, self._call = conversation, conversation.call
        self._address, self._line, self._ear, self._voice = line.address, line, ear, voice
        self._waits, self._on_turn = waits, on_turn
        self._said: Span | None = None  # the customer's last line
        self._hello: Span | None = None  # their first, if the bot had not spoken before it
        self._taken = 0  # how many of the bot's speeches are in the call
        self._silent_for = 0.0  # since the bot last spoke, counting only the waits for it
        self._wordless = 0
        self.longest_thought = 0.0

    async def run(self, opening: Samples) -> None:
        ear = self._ear
        await ear.listen(lambda: self._speeches() or ear.bot_left or ear.now > self._waits.greeting)
        if self._speeches():
            self._conversation.go_back(0)
        else:
            await self._say(opening)
            self._hello = self._said
        while not self._conversation.over:
            try:
                await self._exchange()
            except BotError:
                if not (self._line.error and self._is_parting()):
                    raise
                drop_unsaid(self._conversation)
                self._conversation.hang_up()  # many bots end a call by dropping the socket

    async def _exchange(self) -> None:
        """The bot's turn, and the customer's answer to it."""
        reply = await self._await_reply()
        if reply is None and not self._speeches():
            await self._on_silence()
            return
        self._silent_for = 0
        speech = reply or self._speeches()[0]
        if not await self._cut_in(speech):
            await self._answer(speech)

    def _speeches(self) -> list[Span]:
        """The bot's that are not yet in the call, with the one under way."""
        return [*self._ear.speeches[self._taken :], *filter(None, [self._ear.speaking])]

    async def _await_reply(self) -> Span | None:
        """What the bot said wholly under the customer's line is no reply to it."""
        ear, said, waits = self._ear, self._said, self._waits

        def reply() -> Span | None:
            return next((x for x in self._speeches() if self._answers(x)), None)

        def given_up() -> bool:
            wait = self._address.timeout - self._silent_for
            if self._speeches() or self._is_parting():
                wait = min(wait, waits.goodbye)
            elif not self._silent_for:
                wait = min(wait, waits.prompt)
            return not ear.speaking and ear.now > self._quiet_since() + wait

        await ear.listen(lambda: said is None or reply() or ear.bot_left or given_up())
        return reply()

    def _answers(self, speech: Span) -> bool:
        said = self._said
        return not said or speech.end > said.end + (SAME_TURN if self._collides(speech) else 0)

    def _collides(self, speech: Span) -> bool:
        """Both began at once, or it greeted over the customer's first hello. Neither is a fault."""
        said = self._said
        if said is None:
            return False
        reaction = said.seconds if said == self._hello else _REACTION
        return speech.start < min(said.start + reaction, said.end)

    def _has_spoken(self) -> bool:
        return bool(self._call.said_by("agent").strip())

    def _quiet_since(self, before: float = float("inf")) -> float:
        ends = [speech.end for speech in self._ear.speeches if speech.end <= before]
        return max([self._said.end if self._said else 0, *ends])

    def _is_parting(self) -> bool:
        """A bot that hangs up through its carrier says goodbye, and then only falls silent."""
        readings = [getattr(turn, "reading", None) for turn in self._call.turns[-2:]]
        goodbye = any(Reading.model_validate(x).surely("goodbye") for x in readings if x)
        return self._conversation.last_word or (goodbye and len(self._call.turns) > 2)

    async def _on_silence(self) -> None:
        conversation, since, now = self._conversation, self._quiet_since(), self._ear.now
        spoke = self._has_spoken()
        if self._line.error:
            raise self._line.error
        if spoke and (self._ear.bot_left or self._is_parting()):
            conversation.hang_up()
            return
        self._silent_for += now - since
        if self._ear.bot_left or self._silent_for >= self._address.timeout or self._is_parting():
            raise self._why_nothing_was_heard(since if spoke else 0)
        # Bots miss the end of a short line. As in text, the customer asks if anybody is there.
        wait = round(now - since, 2)
        conversation.hear("", start=round(now, 2), end=round(now, 2), reply_delay=wait)
        await self._say(await self._compose())

    def _why_nothing_was_heard(self, since: float) -> BotError:
        if self._ear.heard_sound(since):
            return self._address.error("no_speech", format=self._line.format)
        if self._ear.bot_left:
            return self._address.error("closed_early")
        return self._address.error("silent", seconds=f"{self._silent_for:.0f}")

    async def _cut_in(self, speech: Span) -> bool:
        """The answer to the turn's first part is made while the bot talks on, and said over it."""
        conversation, ear, number = self._conversation, self._ear, len(self._call.turns)
        if (seconds := conversation.cuts_in_after()) is None:
            return False
        await ear.listen(lambda: not ear.speaking or ear.now > speech.start + seconds)
        count = len(ear.speeches)
        if not ear.speaking or not (heard := await ear.words(self._speeches())):
            return False
        conversation.hear(f"{heard}…", heard=heard)
        sound = await self._compose()
        await ear.listen(lambda: not ear.speaking or ear.now - ear.speaking.end < _STILL_SOUNDING)
        if sound is None or len(ear.speeches) > count or self._line.closed is not None:
            conversation.go_back(number)
            return False
        said = self._line.say(sound)
        conversation.amend(-1, **_times(said))
        await ear.listen(lambda: not ear.speaking)
        speeches = ear.speeches[self._taken : count + 1]
        self._taken, end = count + 1, speeches[-1].end
        fields = self._measured(speech.start, end, speeches)
        fields["stop_delay"] = round(max(0, end - said.start), 2)
        text = await ear.words(speeches) or heard
        heard = _start_of(text, len(heard))
        conversation.amend(number, text=text + "…" * (heard == text), heard=heard, **fields)
        await self._finish_saying(said)
        return True

    async def _answer(self, speech: Span) -> None:
        """Whatever more the bot says before the answer is ready joins its turn."""
        conversation, ear, number = self._conversation, self._ear, len(self._call.turns)
        line, first, text, end = self._line, self._taken, "", speech.start
        sound, changed, afterthoughts = None, True, 0
        while True:
            await ear.listen(lambda: ear.bot_left if line.hung_up else not ear.speaking)
            new, self._taken = ear.speeches[self._taken :], len(ear.speeches)
            words = await ear.words(new) if new else ""
            late = bool(new) and new[0].start - end > SAME_TURN
            afterthoughts += late or bool(_waits_between(new))
            if late and _asks_if_there(words):
                # The customer's slowness brought this on, so it is not held against the bot.
                aside = Aside(kind="note", text=words, turn=number + 1, speaker="agent")
                self._call.set_aside = [
                    *self._call.set_aside,
                    aside.model_copy(update=_times(*new)),
                ]
            elif words or (new and not text):
                text, end, changed = join((text, words), conversation.language), new[-1].end, True
            if changed and not self._has_more(afterthoughts):
                fields = self._measured(speech.start, end, ear.speeches[first : self._taken])
                conversation.go_back(number)
                conversation.hear(text, hang_up=line.hung_up, **fields)
                sound, changed = await self._compose(), False
            if not changed and not self._has_more(afterthoughts):
                break
        self._wordless = 0 if text else self._wordless + 1
        if not self._has_spoken() if conversation.over else self._wordless >= _WORDLESS_TURNS:
            raise self._address.error("no_speech", format=self._line.format)
        await ear.listen(lambda: conversation.over or not ear.speaking)
        if not conversation.over:
            self.longest_thought = max(self.longest_thought, ear.now - self._quiet_since())
        await self._say(sound)

    def _has_more(self, afterthoughts: int) -> bool:
        self._ear.catch_up()
        if self._line.hung_up:
            return bool(self._speeches()) or not self._ear.bot_left
        return bool(self._speeches()) and afterthoughts < _AFTERTHOUGHTS

    def _measured(self, start: float, end: float, speeches: list[Span]) -> dict[str, Any]:
        """Of the bot's turn. The detector's own idea of a start gives way to the exact one."""
        said = self._said
        speech = min(speeches, key=lambda each: abs(each.start - start))
        fields: dict[str, Any] = {**_times(Span(speech.start, end)), "talk_overs": 0}
        own = [each for each in speeches if speech.start <= each.start < end]
        if waited := _waits_between(own):
            fields["waited"] = round(waited, 2)  # for the customer, who had not yet answered
        if said:
            overlaps = [x for x in speeches if x.start < said.end - _OVERLAP]
            fields["talk_overs"] = sum(not self._collides(each) for each in overlaps)
            if self._answers(speech) and not self._collides(speech):
                fields["reply_delay"] = round(speech.start - self._quiet_since(speech.start), 2)
        return fields

    async def _compose(self) -> Samples | None:
        """The customer's answer, or None if the call has ended."""
        conversation = self._conversation
        await conversation.reply()
        if conversation.over:
            return None
        return await self._voice.say(self._call.turns[-1].text, self._line.rate)

    async def _say(self, sound: Samples | None) -> None:
        conversation, turns = self._conversation, self._call.turns
        if sound is None:
            return
        if self._line.closed is None:
            await self._finish_saying(self._line.say(sound))
            return
        parting = self._is_parting() and len(turns) > 1
        conversation.go_back(len(turns) - 1)
        if self._line.error and not parting:
            raise self._line.error
        if not self._has_spoken():
            raise self._why_nothing_was_heard(0)
        conversation.hang_up()

    async def _finish_saying(self, said: Span) -> None:
        line = self._line
        self._conversation.amend(-1, **_times(said))
        self._on_turn()
        while line.closed is None and line.now < said.end:
            await line.wait(_OVERLAP)
        self._said = Span(said.start, max(said.start, min(said.end, line.closed or said.end)))
        self._conversation.amend(-1, **_times(self._said))


def drop_unsaid(conversation: Conversation) -> None:
    """Take back a line that was never said, and a turn that was heard only in part."""
    while (turns := conversation.call.turns) and turns[-1].start is None:
        conversation.go_back(len(turns) - 1)


def _times(*spans: Span) -> dict[str, float]:
    return {"start": round(spans[0].start, 2), "end": round(spans[-1].end, 2)}


def _waits_between(speeches: list[Span]) -> float:
    gaps = (after.start - before.end for before, after in pairwise(speeches))
    return sum(gap for gap in gaps if gap > SAME_TURN)


def _asks_if_there(words: str) -> bool:
    return spoken_length(words) <= 15 and likelihoods(words)["ask_hear"] >= 0.5


def _start_of(text: str, length: int) -> str:
    """So many characters, without half a word."""
    start = text[:length]
    in_a_word = text[length : length + 1].isascii() and text[length : length + 1].isalnum()
    return (start.rpartition(" ")[0] or start) if in_a_word else start

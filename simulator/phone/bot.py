"""A voice bot as the agent: dialling it, and what is kept of the call."""

import asyncio
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from calls import Language, Notice, RingtrueError
from calls.audio.record import RATE
from listening import likelihoods
from providers import Voice
from simulator.agents.address import VOICE_SCHEMES, Address, BotError
from simulator.conversation import Conversation
from simulator.phone import pcm, twilio
from simulator.phone.phone import Phone
from simulator.phone.protocol import Stream
from simulator.phrases import load_words
from simulator.record import PlayedCall, Recording

if TYPE_CHECKING:
    from simulator.phone.line import Line

_OFTEN_LATE, _ONCE_LATE = 0.06, 0.3
_SLOW_CUSTOMER = 8


class VoiceAgent:
    """What follows a # in the address is settings, and is not sent as part of it."""

    def __init__(
        self, url: str, phone: Phone, *, headers: Mapping[str, str] = {}, timeout: float = 30
    ) -> None:
        self._address = Address(url, VOICE_SCHEMES, headers, timeout)
        self.name, self.phone = self._address.name, phone
        self._scheme = self.name.partition(":")[0]
        rest, _, fragment = url.partition(":")[2].partition("#")
        self._url = f"{self._scheme.removeprefix('twilio+')}:{rest}"
        # Not parse_qsl, which would turn the + of a phone number into a space.
        pairs = (pair.partition("=") for pair in fragment.split("&") if pair)
        self._settings = {unquote(name): unquote(value) for name, _, value in pairs}
        if not self._scheme.startswith("twilio+"):
            pcm.check_settings(self._settings)
        self._warm: set[Language] = set()

    async def ring(self) -> None:
        """Open the line and hang up, to see that it can be done."""
        from simulator.phone.line import Line

        async with Line(self._address, await self._stream({}, inbound=False)):
            pass

    async def call(self, conversation: Conversation, on_turn: Callable[[PlayedCall], None]) -> None:
        """Play the call to its end. If either side fails, it is the call so far with its error."""
        try:
            async with self.phone.free:
                await self._call(conversation, lambda: on_turn(conversation.call))
        except RingtrueError as error:
            conversation.fail(error, "agent" if isinstance(error, BotError) else "customer")
        on_turn(conversation.call)

    async def _call(self, conversation: Conversation, on_turn: Callable[[], None]) -> None:
        from calls.audio.live import TurnDetector
        from simulator.phone.ear import Ear
        from simulator.phone.line import Line
        from simulator.phone.turns import TurnTaking, drop_unsaid

        call, phone, language = conversation.call, self.phone, conversation.language
        voice, address = phone.voice(language), self._address
        call.recording = Recording(voice=voice.name)
        on_turn()
        about = {"call_id": call.id or "", "scenario": call.scenario, "language": language}
        about["brief"] = conversation.script.brief
        line, talk = None, None
        try:
            await self._warm_up(conversation, voice)
            detector = await asyncio.to_thread(TurnDetector)
            stream = await self._stream(about, inbound=call.scene == "inquiry")
            opening = await voice.say(call.turns[0].text, stream.framing.rate)
            async with Line(address, stream) as line:
                longest = max(phone.waits.longest_turn, address.timeout)
                ear = Ear(line, detector, lambda sound: phone.transcribe(sound, language), longest)
                talk = TurnTaking(conversation, line, ear, voice, phone.waits, on_turn)
                await talk.run(opening)
        finally:
            drop_unsaid(conversation)
            if line and talk:
                call.notices = [*call.notices, *_doubts(line, talk.longest_thought)]
                self._keep(call, line, voice)

    async def _warm_up(self, conversation: Conversation, voice: Voice) -> None:
        """Every model is fetched and used once before the bot is on the line."""
        await conversation.start()
        line, language = conversation.call.turns[0].text, conversation.language
        if language not in self._warm:
            await self.phone.transcribe(await voice.say(line, RATE), language)
            await asyncio.to_thread(likelihoods, line)
            self._warm.add(language)

    async def _stream(self, about: Mapping[str, str], *, inbound: bool) -> Stream:
        address, url, settings = self._address, self._url, self._settings
        if self._scheme.startswith("twilio+http"):
            return await twilio.through_webhook(
                address, url, settings, about, inbound=inbound, same_host=self.phone.same_host
            )
        if self._scheme.startswith("twilio+"):
            return twilio.direct(address, url, settings, about)
        return Stream(url, address.headers, pcm.Pcm(settings, about))

    def _keep(self, call: PlayedCall, line: "Line", voice: Voice) -> None:
        call.recording = Recording(voice=voice.name, clock_late=round(line.late(99), 3))
        if folder := self.phone.recordings:
            file = folder / f"{call.id}.wav"
            try:
                line.save(file)
            except OSError as error:
                call.notices = [*call.notices, _notice("not_recorded", cause=error.strerror)]
            else:
                call.recording.file = str(file)


def _doubts(line: "Line", longest_thought: float) -> list[Notice]:
    busy = line.late(99) > _OFTEN_LATE or line.late(100) > _ONCE_LATE
    found = [_notice("too_busy", seconds=f"{line.late(100):.2f}")] * busy
    slow = longest_thought > _SLOW_CUSTOMER
    return found + [_notice("slow_customer", seconds=f"{longest_thought:.0f}")] * slow


def _notice(code: str, **values: object) -> Notice:
    words = load_words(Path(__file__).with_name("notices.yaml"))[code]
    return Notice(code=code, en=words.en.format(**values), zh=words.zh.format(**values))

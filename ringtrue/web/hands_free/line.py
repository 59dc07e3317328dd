"""One of the customer's lines: its voice, and how much of it the page played, and when."""

import base64
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from calls import Language, RingtrueError, Turn, spoken_length
from providers import DEFAULT_VOICES, Voice, has_piper, open_voice
from ringtrue.web.hands_free.choices import choices_of
from ringtrue.web.roles import VisitorRoles
from ringtrue.web.visit import Visit

Send = Callable[[dict[str, Any]], Awaitable[None]]

_RATE = 24000
# Words or Chinese characters a second, as people speak on the phone.
_PACE = {"en": 2.7, "zh": 3.9}
_WORD = re.compile(r"[\u3400-\u9fff]|[^\s\u3400-\u9fff]+")


@dataclass
class Line:
    """Times are on the call's clock, and None until the page has told them."""

    id: int
    number: int
    turn: Turn
    language: Language
    start: float | None = None
    end: float | None = None
    share: float = 1.0  # of the text, that was played
    aloud: bool = True  # or there was no voice, and the trainee read it
    hushed: bool = False
    stored: bool = False

    @property
    def seconds(self) -> float:
        """How long it should take to say."""
        return round(0.3 + spoken_length(self.turn.text) / _PACE[self.language], 2)

    @property
    def playing(self) -> bool:
        return self.start is not None and self.end is None

    def is_last_of(self, turns: list[Turn]) -> bool:
        return self.number == len(turns) - 1

    def began_before(self, moment: float) -> bool:
        return self.start is not None and self.start < moment

    def note(self, report: dict[str, Any], now: float) -> None:
        kind, share = report.get("type"), report.get("share")
        if report.get("line") != self.id or self.end is not None:
            return
        if kind == "playing" and self.start is None:
            self.start = now
        elif kind == "played":
            self.end = now
            self.share = share if isinstance(share, float | int) and 0 <= share < 1 else 1.0
        elif kind == "unvoiced":
            self.start, self.end, self.aloud = now, now + self.seconds, False

    def as_played(self) -> Turn:
        if self.start is None or self.end is None:
            return self.turn
        times = {"start": round(self.start, 2), "end": round(self.end, 2)}
        return self.turn.model_copy(update=times)

    def as_answered(self, moment: float) -> Turn:
        """As much as the trainee had heard, or had time to read, when they began to answer."""
        if not self.aloud and self.end is not None:
            self.end = min(self.end, moment)
        turn, text = self.as_played(), self.turn.text
        ends = (word.end() for word in _WORD.finditer(text))
        cut = next((end for end in ends if end >= self.share * len(text)), len(text))
        if not (self.hushed and any(map(str.isalnum, text[cut:]))):
            return turn
        said = text[:cut].rstrip(",.!?;:，。！？；：、") + ("——" if self.language == "zh" else "—")
        return turn.model_copy(update={"text": said})


def voice_of(visit: Visit, language: Language) -> str | None:
    """The default needs an extra, and nobody who has not named it is told that it is missing."""
    name = VisitorRoles(visit).settings.voice(language)
    return name if has_piper() or name != DEFAULT_VOICES.get(language) else None


class CustomerVoice:
    """The one that a phoned bot would hear. Without one, or if it fails, the browser speaks."""

    def __init__(self, visit: Visit, send: Send) -> None:
        self._visit, self._send = visit, send
        self._voice: Voice | None = None
        self._failed = False

    async def say(self, line: Line) -> None:
        message = {"type": "say", "line": line.id, "text": line.turn.text, "seconds": line.seconds}
        message |= {"language": line.language, "last": bool(getattr(line.turn, "hang_up", False))}
        try:
            message |= await self._sound_of(line)
        except RingtrueError as error:
            self._failed = True
            problem = error.message(self._visit.language)
            await self._send({"type": "voice_failed", "problem": problem})
        if not line.hushed:
            await self._send(message)

    async def aclose(self) -> None:
        if self._voice:
            await self._voice.aclose()

    async def _sound_of(self, line: Line) -> dict[str, Any]:
        visit, language = self._visit, line.language
        if self._failed or choices_of(visit).browser_voice:
            return {}
        if not (name := voice_of(visit, language)):
            return {}
        self._voice = self._voice or open_voice(name, VisitorRoles(visit).settings.env, language)
        if "@" in name:  # an endpoint, which in public mode is the owner's
            visit.spend_request()
        samples = await self._voice.say(line.turn.text, _RATE)
        return {"sound": base64.b64encode(samples.astype("<i2").tobytes()).decode(), "rate": _RATE}

"""What the customer speaks and listens with, when the agent is a voice bot."""

import asyncio
from dataclasses import dataclass
from pathlib import Path

from calls import Language, audio
from providers import Voice, open_voice
from providers.speech import Samples
from ringtrue.render.texts import input_error
from ringtrue.settings import Settings
from simulator import Phone

# Whisper takes every core that it can, and a second call's sound would then be late.
CALLS_AT_ONCE = 1


@dataclass(frozen=True)
class PhoneChoices:
    """None takes the user's settings."""

    voice: str | None = None
    whisper: str | None = None
    recordings: Path | None = None


class Phones:
    """Makes the customer's end of a call, and closes the voices that it opened."""

    def __init__(self, settings: Settings, choices: PhoneChoices) -> None:
        self._settings, self._choices = settings, choices
        self._voices: dict[Language, Voice] = {}
        self.whisper = choices.whisper or settings.whisper

    def phone(self) -> Phone:
        folder = self._choices.recordings or self._settings.home / "recordings"
        return Phone(self.voice, self._transcribe, folder.absolute())

    def voice(self, language: Language) -> Voice:
        if language not in self._voices:
            if not (name := self._choices.voice or self._settings.voice(language)):
                raise input_error("phone.no_voice")
            self._voices[language] = open_voice(name, self._settings.env, language)
        return self._voices[language]

    async def aclose(self) -> None:
        for voice in self._voices.values():
            await voice.aclose()

    async def _transcribe(self, sound: Samples, language: Language) -> str:
        return await asyncio.to_thread(audio.transcribe_speech, sound, self.whisper, language)

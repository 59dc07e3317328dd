"""What the customer speaks and listens with, when the agent is a voice bot."""

import asyncio
from functools import partial
from pathlib import Path

from calls import Language, audio
from providers import Voice, open_voice
from providers.speech import Samples
from ringtrue.render.texts import input_error
from ringtrue.settings import Settings
from simulator import Phone


class Voices:
    """Opens each language's voice once. `name` is the user's choice, over their settings'."""

    def __init__(self, settings: Settings, name: str | None = None) -> None:
        self._settings, self._name = settings, name
        self._opened: dict[Language, Voice] = {}

    def __call__(self, language: Language) -> Voice:
        if language not in self._opened:
            if not (name := self._name or self._settings.voice(language)):
                raise input_error("phone.no_voice")
            self._opened[language] = open_voice(name, self._settings.env, language)
        return self._opened[language]

    async def aclose(self) -> None:
        for voice in self._opened.values():
            await voice.aclose()

"""Binary frames of 16-bit little-endian mono sound, both ways."""

import json
from collections.abc import Mapping

import numpy as np

from calls import InputError
from providers.speech import Samples
from simulator.phone.protocol import Clear, Event
from simulator.phrases import fill

_RATES = ("8000", "16000", "22050", "24000", "32000", "44100", "48000")
_SETTINGS = {"rate": "16000", "first": "", "clear": "clear"}


def check_settings(settings: Mapping[str, str]) -> None:
    if not settings.keys() <= _SETTINGS.keys() or settings.get("rate", _RATES[0]) not in _RATES:
        raise InputError(
            "After the #, a PCM address takes rate, first and clear, as in "
            f"#rate=8000&clear=stop. The rate is one of {', '.join(_RATES)}.",
            zh="PCM 地址的 # 后面只能写 rate、first 和 clear，例如 #rate=8000&clear=stop。"
            f"采样率可选 {'、'.join(_RATES)}。",
        )


class Pcm:
    """`about` fills the blanks of the first message."""

    def __init__(self, settings: Mapping[str, str], about: Mapping[str, str]) -> None:
        settings = {**_SETTINGS, **settings}
        self.rate = int(settings["rate"])
        self.format = f"16-bit PCM, {self.rate} Hz"
        in_json = {name: json.dumps(value)[1:-1] for name, value in about.items()}
        self._first = fill(settings["first"], in_json)
        self._clear = settings["clear"]
        self._odd_byte = b""

    def opening(self) -> list[str]:
        return [self._first] if self._first else []

    def frame(self, sound: Samples) -> bytes:
        return sound.astype("<i2").tobytes()

    def read(self, message: str | bytes) -> Event:
        if isinstance(message, str):
            return Clear() if self._clear in _names_in(message) else None
        data = self._odd_byte + message
        self._odd_byte = data[len(data) // 2 * 2 :]
        return np.frombuffer(data, "<i2", len(data) // 2)

    def closing(self) -> list[str]:
        return []


def _names_in(message: str) -> list[object]:
    """The message, and what it calls itself. A transcript that holds the word is no command."""
    try:
        fields = json.loads(message)
        return [message.strip(), *(fields.get(key) for key in ("event", "type", "action"))]
    except (ValueError, AttributeError, RecursionError):
        return [message.strip()]

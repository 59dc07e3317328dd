"""The small records that pass between the steps of a transcription."""

from typing import Literal, NamedTuple

Side = Literal["left", "right"]

RATE = 16000

# Exchanges save sound with no header, so only the suffix tells: FFmpeg's format, and the rate.
HEADERLESS = {
    **dict.fromkeys((".ulaw", ".mulaw", ".ul", ".pcmu"), ("mulaw", 8000)),
    **dict.fromkeys((".alaw", ".al", ".pcma"), ("alaw", 8000)),
    ".gsm": ("gsm", 8000),
    ".g722": ("g722", 16000),
    ".g729": ("g729", 8000),
    ".sln": ("sln", 8000),
    ".sln16": ("sln", 16000),
}


class Span(NamedTuple):
    """A stretch of a recording, in seconds."""

    start: float
    end: float

    @property
    def seconds(self) -> float:
        return self.end - self.start


class Word(NamedTuple):
    """A word with its leading space and its punctuation, and when it was said."""

    text: str
    start: float
    end: float

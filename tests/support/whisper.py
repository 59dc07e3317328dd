"""The smallest Whisper, for tests that are about the product and not about accuracy."""

from calls import RingtrueError, audio
from ringtrue.render.texts import ASSETS
from tests.support.needs import missing

RECORDING = ASSETS / "samples" / "call-en.ogg"
WHISPER = "openai/whisper-tiny"


def needs_whisper():
    if not audio.is_downloaded(WHISPER):
        try:
            audio.transcribe(RECORDING, whisper=WHISPER)
        except RingtrueError as error:
            missing(f"Whisper is not available: {error}")
    return WHISPER

import pytest

from calls import InputError
from calls.audio import transcribe_utterance
from providers import DEFAULT_VOICES, open_voice
from tests.support.needs import needs_piper
from tests.support.sound import save_wav
from tests.support.whisper import needs_whisper

pytestmark = pytest.mark.anyio


async def test_whisper_understands_the_english_default(tmp_path):
    needs_piper()
    line = await open_voice(DEFAULT_VOICES["en"], {}).say(
        "Hello, how much do I have to pay?", 16000
    )
    file = save_wav(tmp_path / "line.wav", line / 32768)
    assert "how much" in transcribe_utterance(file, whisper=needs_whisper(), language="en").lower()


async def test_a_damaged_voice_is_named(tmp_path):
    needs_piper()
    for name in ("own.onnx", "own.onnx.json"):
        (tmp_path / name).write_text("rubbish")
    with pytest.raises(InputError, match="Piper cannot use the voice own"):
        await open_voice("own.onnx", {}).say("Hello?", 8000)

import numpy as np
import pytest

from calls import InputError
from providers import ModelError, open_voice, speech
from tests.support.loopback import Fault, Loopback, in_turn
from tests.support.sound import RATE, encode, tone

pytestmark = pytest.mark.anyio

QUIET = np.zeros(RATE)
TWO_WORDS = np.concatenate([QUIET, tone(0.5), QUIET, tone(0.5), QUIET])


def served(container="wav", codec="pcm_s16le"):
    return encode(TWO_WORDS, container, codec, 22050)


async def say(server, *lines):
    voice = open_voice("openai:tts-1@alloy", server.env)
    try:
        return [await voice.say(line, 8000) for line in lines]
    finally:
        await voice.aclose()


@pytest.mark.parametrize("form", [("wav", "pcm_s16le"), ("mp3", "mp3")])
async def test_an_endpoints_line_is_trimmed_and_its_pauses_shortened_and_it_is_paid_once(form):
    with Loopback(lambda request: served(*form)) as server:
        line, again = await say(server, "你好，哪位？", "你好，哪位？")
    (request,) = server.requests
    assert request.path == "/v1/audio/speech"
    assert request.headers["authorization"] == f"Bearer {server.env['OPENAI_API_KEY']}"
    wanted = {"model": "tts-1", "voice": "alloy", "input": "你好，哪位？", "response_format": "wav"}
    assert request.body == wanted
    assert len(line) / 8000 == pytest.approx(1.15, abs=0.05)
    assert line.dtype == np.int16
    assert np.array_equal(line, again)


async def test_a_passing_failure_is_tried_again():
    with Loopback(in_turn(Fault(500), served())) as server:
        assert len(await say(server, "Hello?")) == 1
    assert server.count == 2


@pytest.mark.parametrize(("reply", "kind"), [(Fault(401), "bad_key"), (b"<html>", "bad_reply")])
async def test_a_failure_names_its_cause_and_not_the_key(reply, kind):
    with Loopback(lambda request: reply) as server, pytest.raises(ModelError) as raised:
        await say(server, "Hello?")
    assert raised.value.kind == kind
    assert server.env["OPENAI_API_KEY"] not in str(raised.value)


def test_without_the_extra_the_error_says_how_to_get_it(monkeypatch):
    monkeypatch.setattr(speech, "has_piper", lambda: False)
    with pytest.raises(InputError, match=r"GPL-3.0.*pip install 'ringtrue\[voice\]'"):
        open_voice("en_US-ljspeech-medium", {})


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("alloy", "is no voice"),
        ("openai:tts-1", "is no voice"),
        ("gemini:tts@Kore", "is no voice"),
        ("openai:tts-1@alloy", "needs a key"),
        ("missing.onnx", "needs two files"),
        ("en_US-john-medium", "does not speak this call's language"),
    ],
)
def test_what_cannot_be_the_voice_is_refused_at_once(name, message, monkeypatch):
    monkeypatch.setattr(speech, "has_piper", lambda: True)
    with pytest.raises(InputError, match=message):
        open_voice(name, {}, "zh")

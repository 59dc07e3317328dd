"""The commands and the API with a voice bot. The voice is an endpoint, and Whisper a stand-in."""

from pathlib import Path

import pytest
from scipy.io import wavfile

import ringtrue as api
from calls import audio
from providers import speech
from ringtrue.cli import output
from tests.support.role_play import BILL
from tests.support.runs import flat
from tests.support.sound import RATE, encode, tone
from tests.support.voice_bot import VoiceBot, hurry

VOICE = "local:tts@anna"
CALL = ("--scenario", BILL, "--voice", VOICE)


async def answers_once(caller):
    await caller.hear()
    await caller.say()


@pytest.fixture
def bot(model, monkeypatch):
    hurry(monkeypatch)
    model.respond = lambda request: encode(tone(0.4), "wav", "pcm_s16le", RATE)
    monkeypatch.setattr(audio, "transcribe_speech", lambda *_: "您好，我是青禾银行的小周。")
    monkeypatch.setattr(output, "model_folder", lambda *_: None)
    with VoiceBot(answers_once) as bot:
        yield bot


def test_simulate_shows_a_voice_bots_figures_and_keeps_the_recording(ringtrue, bot, model):
    result = ringtrue("simulate", *CALL, "--agent", bot.url, "--reasons", "en")
    (file,) = Path("home/recordings").absolute().iterdir()
    assert (result.status, wavfile.read(file)[1].shape[1]) == (0, 2)
    assert f"Recording: {file}" in result.err
    for words in ("Median delay:", "interrupted: not tested", "Talks over the customer:", VOICE):
        assert words in flat(result.out)
    assert {request.body["voice"] for request in model.requests} == {"anna"}


def test_bench_phones_one_at_a_time_gates_on_delay_and_stores_no_secret(ringtrue, bot):
    address = bot.url.replace("//", "//me:hunter2@") + "?key=hunter2#auth_token=hunter2"
    options = ("--state", "busy", "--repeats", 2, "--recordings", "calls", "--run", "a.db")
    result = ringtrue("bench", *CALL, *options, "--agent", address, "--max-delay", 0.1, "--json")
    assert (result.status, bot.most_at_once) == (1, 1)
    assert "replies, over 0.1 s" in result.err
    files = {Path(record["recording"]["file"]) for record in result.records}
    assert (len(files), files) == (2, set(Path("calls").absolute().iterdir()))
    assert "抢客户的话" in Path("a.html").read_text("utf-8")
    stored = Path("a.db").read_bytes() + Path("a.html").read_bytes()
    assert "hunter2" not in result.out + result.err + stored.decode(errors="replace")


def test_the_api_phones_too(bot):
    call = api.simulate(BILL, agent=bot.url, voice=VOICE, recordings="calls")
    assert (call.grade.status, call.ended_by) == ("graded", "agent")
    assert call.grade.timing.agent.reply_delay == call.turns[-1].reply_delay
    assert Path(call.recording.file).parent == Path("calls").absolute()


@pytest.mark.parametrize("command", ["simulate", "bench"])
@pytest.mark.parametrize(
    ("options", "message"),
    [
        ((), "Mandarin has no default voice"),
        (("--language", "en"), "pip install 'ringtrue[voice]'"),
    ],
)
def test_a_customer_with_no_voice_is_bad_input(
    ringtrue, bot, monkeypatch, command, options, message
):
    monkeypatch.setattr(speech, "has_piper", lambda: False)
    result = ringtrue(command, "--scenario", BILL, "--agent", bot.url, *options)
    assert (result.status, bot.calls) == (2, [])
    assert message in result.err


@pytest.mark.parametrize("command", ["simulate", "bench"])
def test_a_voice_without_a_voice_bot_is_refused(ringtrue, command):
    result = ringtrue(command, *CALL)
    assert (result.status, "are for a voice bot" in result.err) == (2, True)


def test_an_unknown_scheme_is_refused_without_its_password(ringtrue):
    result = ringtrue("simulate", "--scenario", BILL, "--agent", "sip://me:hunter2@127.0.0.1")
    assert (result.status, "twilio+ws" in result.err, "hunter2" in result.err) == (2, True, False)

"""Phoning a voice bot from the Watch tab, with the real Whisper and a speech endpoint."""

import json

import pytest

from tests.support.app import App
from tests.support.loopback import Loopback
from tests.support.sound import RATE, encode, speak
from tests.support.voice_bot import VoiceBot, greets_and_says_goodbye
from tests.support.whisper import needs_whisper


@pytest.fixture
def voice_bot():
    with VoiceBot(greets_and_says_goodbye) as bot:
        yield bot


def dial(tab, address):
    tab.open("watch")
    tab.choose("watch-b-agent", "None")
    tab.type_in("watch-a-agent", address)


def test_the_card_shows_a_voice_bots_figures_and_plays_its_recording(open_tab, voice_bot, tmp_path):
    line = encode(speak("Yes, go on."), "wav", "pcm_s16le", RATE)
    with Loopback(lambda request: line) as speech:
        env = {"LOCAL_BASE_URL": speech.url, "RINGTRUE_WHISPER": needs_whisper()}
        with App(tmp_path, **env) as app:
            tab = open_tab(app)
            dial(tab, f"{voice_bot.url}?key=hunter2")
            tab["#watch-voice textarea, #watch-voice input"].fill("local:tts@anna")
            tab["#play"].click()
            tab["#watch-a-card .delay"].wait_for(timeout=240_000)
            tab.expect("#watch-a-card .delay").to_contain_text("Talks over the customer")
            tab.expect("#watch-a-card").to_contain_text("Voice: local:tts@anna")
            saved = tab.download("#watch-a-card [data-action=download_json]")
            end = json.loads(saved)["turns"][-1]["end"]
            tab.page.wait_for_function(
                "end => document.querySelector('#watch-a-card audio').duration >= end", arg=end
            )
            assert str(tmp_path) not in saved
            assert b"hunter2" not in saved.encode() + (tmp_path / "history.db").read_bytes()


def test_a_public_server_phones_no_address_that_a_visitor_names(visit, voice_bot):
    tab = visit()
    dial(tab, voice_bot.url)
    tab["#play"].click()
    tab.expect(".toast-body").to_contain_text("public")
    assert voice_bot.calls == []
    tab.expect("#watch-voice").to_have_count(0)

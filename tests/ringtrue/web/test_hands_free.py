"""Hands-free practice in Chromium, with real Whisper."""

import re

import numpy as np
import pytest

from tests.support.browser import SPOKEN, Tab, start
from tests.support.hands_free import MICROPHONE, VOICE, say_aloud
from tests.support.sound import RATE, save_wav, speak
from tests.support.whisper import needs_whisper

HELLO, THANKS = "Hello, I am calling from the bank.", "Thank you for your time today."
SWITCH, FLOOR, NOTE = "#hands-free .switch", "#hands-free .floor", "#hands-free .note"
TRAINEE = "#live .agent .bubble"


def containing(*words):
    return [re.compile(word, re.I) for word in words]


def await_turn(tab, lines):
    """Until the customer has said that many lines in all."""
    tab.page.wait_for_function(f"voice.lines.length === {lines}")
    tab.expect(FLOOR).to_have_text("Your turn. Listening")


@pytest.fixture
def calling(visit):
    needs_whisper()
    tab = visit(script=MICROPHONE + VOICE)
    tab["#voice input"].check()  # which must not say each line a second time
    tab[SWITCH].click()
    await_turn(tab, 1)
    return tab


def test_one_press_plays_a_call_to_its_card_with_typing_mixed_in(calling):
    tab = calling
    tab.page.evaluate("voice.seconds = 600")
    say_aloud(tab, speak(HELLO), wait=False)
    tab.expect(FLOOR).to_have_text("The customer is speaking")
    tab.page.evaluate("voice.seconds = 0.5")
    tab.say(SPOKEN)
    await_turn(tab, 3)
    say_aloud(tab, speak("Can you pay that this week?"))
    await_turn(tab, 4)
    tab.expect("#live .customer .bubble").to_have_text(tab.page.evaluate("voice.lines"))
    say_aloud(tab, speak(THANKS))
    tab.hang_up()
    tab.expect(TRAINEE).to_have_text(containing("Hello", "eight sixty", "can you", "Thank"))
    tab.expect("#practise-card .timing").to_contain_text(re.compile(r"Reply delay\s*\d"))
    tab.expect(SWITCH).to_have_text("Talk hands-free")
    tab.expect(NOTE).to_be_hidden()
    assert not tab.page.evaluate("mic.isOn()")


def test_the_speak_button_takes_a_turn_once(calling):
    tab = calling
    tab["#microphone button"].click()
    tab.expect("#microphone button").to_have_attribute("aria-pressed", "true")
    say_aloud(tab, np.pad(speak(HELLO), RATE // 2))
    tab["#microphone button"].click()
    await_turn(tab, 2)
    tab[SWITCH].click()
    tab.expect(SWITCH).to_have_text("Talk hands-free")
    tab.expect(TRAINEE).to_have_count(1)
    assert tab[TRAINEE].inner_text().count("Hello") == 1
    assert not tab.page.evaluate("mic.isOn()")


def test_a_reload_and_a_restart_keep_the_words_under_way_and_the_choices(calling, app):
    tab = calling
    tab["#hands-free select"].select_option("3.0")
    tab["#hands-free input"].check()
    say_aloud(tab, speak(HELLO))
    tab.reload()
    tab.expect(NOTE).to_contain_text("The page was reloaded")
    tab.expect(TRAINEE).to_have_text(containing("Hello"))
    tab.expect("#hands-free select").to_have_value("3.0")
    tab.expect("#hands-free input").to_be_checked()
    tab[SWITCH].click()
    await_turn(tab, 1)
    say_aloud(tab, speak(THANKS))
    tab.expect(FLOOR).not_to_have_text("Your turn. Listening")
    app.__exit__()
    tab.expect(NOTE).to_contain_text("The connection was lost")
    assert not tab.page.evaluate("mic.isOn()")
    app.restart()
    tab.expect(TRAINEE).to_have_text(containing("Hello", "Thank"), timeout=25000)


def test_chromiums_own_fake_microphone_in_a_browser_with_no_voice(browser, app, tmp_path):
    needs_whisper()
    file = save_wav(tmp_path / "voice.wav", np.pad(speak(HELLO), (0, 6 * RATE)))  # it loops
    flags = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
    with start(browser.browser_type, *flags, f"--use-file-for-fake-audio-capture={file}") as fake:
        tab = Tab(fake, app, script="speechSynthesis.getVoices = () => []").ready()
        tab[SWITCH].click()
        tab.expect(NOTE).to_contain_text("no voice for the call's language")
        tab.expect(f"{TRAINEE} >> nth=1").to_contain_text(containing("hello|calling|bank")[0])
        tab.hang_up()
        tab.expect("#practise-card").to_contain_text("shown and not spoken")


def test_a_refused_microphone_is_explained_and_starts_no_call(visit):
    denial = "Promise.reject(new DOMException('', 'NotAllowedError'))"
    tab = visit(script=f"navigator.mediaDevices.getUserMedia = () => {denial}")
    tab[SWITCH].click()
    tab.expect(NOTE).to_contain_text("blocks the microphone")
    tab["#language label >> nth=0"].click()
    tab.expect(NOTE).to_contain_text("浏览器不允许使用麦克风")
    tab.expect(SWITCH).to_have_attribute("aria-pressed", "false")
    tab.expect("#live .empty").to_be_visible()

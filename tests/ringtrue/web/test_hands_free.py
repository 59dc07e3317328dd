"""Hands-free practice in Chromium, with real Whisper."""

import re

import numpy as np
import pytest

from ringtrue.history import History
from ringtrue.web.choices import Choices, Privacy
from tests.support.browser import SPOKEN, Tab, start
from tests.support.hands_free import MICROPHONE, VOICE, say_aloud, talk_hands_free
from tests.support.loopback import Fault, in_turn
from tests.support.models import every_role
from tests.support.sound import RATE, encode, save_wav, speak, tone
from tests.support.whisper import needs_whisper

HELLO, THANKS = "Hello, I am calling from the bank.", "Thank you for your time today."
# A browser's sound is never the same twice, and the smallest Whisper may miss any one word.
OF_HELLO, OF_THANKS = "hello|calling|bank", "thank|time|today"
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
    talk_hands_free(tab)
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
    tab.expect(TRAINEE).to_have_text(containing(OF_HELLO, "eight sixty", "can|pay|week", OF_THANKS))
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
    tab.expect(TRAINEE).to_have_text(containing(OF_HELLO))
    assert len(tab[TRAINEE].inner_text()) < 1.5 * len(HELLO)
    assert not tab.page.evaluate("mic.isOn()")


def test_a_reload_and_a_restart_keep_the_words_under_way_and_the_choices(calling, app):
    tab = calling
    tab["#hands-free select"].select_option("3.0")
    tab["#hands-free [name=headset]"].check()
    say_aloud(tab, speak(HELLO))
    tab.reload()
    tab.expect(NOTE).to_contain_text("The page was reloaded")
    tab.expect(TRAINEE).to_have_text(containing(OF_HELLO))
    tab.expect("#hands-free select").to_have_value("3.0")
    tab.expect("#hands-free [name=headset]").to_be_checked()
    tab[SWITCH].click()
    await_turn(tab, 1)
    say_aloud(tab, speak(THANKS))
    tab.expect(FLOOR).not_to_have_text("Your turn. Listening")
    app.__exit__()
    tab.expect(NOTE).to_contain_text("The connection was lost")
    assert not tab.page.evaluate("mic.isOn()")
    app.restart()
    tab.expect(TRAINEE).to_have_text(containing(OF_HELLO, OF_THANKS))


def test_chromiums_own_fake_microphone_in_a_browser_with_no_voice(browser, app, tmp_path):
    needs_whisper()
    file = save_wav(tmp_path / "voice.wav", np.pad(speak(HELLO), (0, 12 * RATE)))  # it loops
    flags = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
    with start(browser.browser_type, *flags, f"--use-file-for-fake-audio-capture={file}") as fake:
        tab = Tab(fake, app, script="speechSynthesis.getVoices = () => []").ready()
        talk_hands_free(tab)
        tab.expect(NOTE).to_contain_text("no voice for the call's language")
        tab.expect(f"{TRAINEE} >> nth=1").to_contain_text(containing(OF_HELLO)[0])
        tab.hang_up()
        tab.expect("#practise-card").to_contain_text("shown and not spoken")


def test_the_servers_voice_speaks_until_it_fails_and_masking_keeps_no_number_or_sound(
    open_tab, judged_app, model
):
    voiced = encode(tone(1), "wav", "pcm_s16le", RATE)
    speech = in_turn(voiced, Fault(400))
    model.respond = lambda asked: (speech if "/audio/" in asked.path else every_role)(asked)
    history = History(judged_app.home / "history.db")
    choices = Choices(voices={"en": "local:tts@amy"}, models={"customer": "local:customer"})
    history.remember("", "settings", choices.model_copy(update={"whisper": needs_whisper()}))
    history.remember("", "privacy", Privacy(mask=True))
    before = set(judged_app.home.rglob("*"))
    tab = open_tab(judged_app, script=MICROPHONE + VOICE)
    tab[SWITCH].click()
    await_turn(tab, 0)
    assert model.requests[0].body["input"] == tab["#live .bubble"].inner_text()
    say_aloud(tab, speak("Your card number is 4, 5, 3, 9, 1, 4, 8, 8, 7, 3, 4, 3."))
    await_turn(tab, 1)
    tab.expect(NOTE).to_contain_text("the browser's voice takes over")
    tab.expect(TRAINEE).to_contain_text("number]")
    tab.hang_up()
    files = [file for file in judged_app.home.rglob("*") if file.is_file()]
    kept = [file.read_bytes().decode("latin-1") for file in files]
    kept += [str(request.body) for request in model.requests]
    assert not any(re.search(r"\W{0,2}".join("45391488"), each) for each in kept)
    assert {file.stem for file in set(files) - before} <= {"history", "mask", "server"}


def test_hanging_up_in_mid_speech_keeps_the_words_and_a_second_window_takes_over(calling):
    first, second = calling, calling.second_window()
    second[SWITCH].click()
    first.expect(NOTE).to_contain_text("went on in another window")
    assert not first.page.evaluate("mic.isOn()")
    await_turn(second, 1)
    second["#hands-free select"].select_option("3.0")
    say_aloud(second, speak(HELLO))
    say_aloud(second, np.tile(speak(THANKS), 9), wait=False)
    second.expect(FLOOR).to_have_text("You are speaking")
    second.hang_up()
    second.expect(f"{TRAINEE} >> nth=0").to_contain_text(containing(OF_HELLO)[0])
    assert not second.page.evaluate("mic.isOn()")


def test_a_refused_microphone_is_explained_and_starts_no_call(visit):
    denial = "Promise.reject(new DOMException('', 'NotAllowedError'))"
    tab = visit(script=f"navigator.mediaDevices.getUserMedia = () => {denial}")
    tab[SWITCH].click()
    tab.expect(NOTE).to_contain_text("blocks the microphone")
    tab["#language label >> nth=0"].click()
    tab.expect(NOTE).to_contain_text("浏览器不允许使用麦克风")
    tab.expect(SWITCH).to_have_attribute("aria-pressed", "false")
    tab.expect("#live .empty").to_be_visible()

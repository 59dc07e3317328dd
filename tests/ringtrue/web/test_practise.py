"""The Practise tab."""

import json
import re
import shutil
import subprocess

import pytest

from tests.support.app import Visitor
from tests.support.browser import HELLO, LISTED, SPOKEN, Tab, start
from tests.support.loopback import Fault
from tests.support.models import every_role
from tests.support.needs import missing
from tests.support.whisper import needs_whisper


def test_a_mandarin_call_is_played_to_its_grade(visit):
    tab = visit(locale="zh-CN")
    tab.expect("#brief").to_contain_text("信用卡账单提醒")
    tab.say("喂，王先生吧？我青禾银行的，跟您说下账单的事")
    tab.expect("#live [role=meter]").to_have_count(2)
    tab.expect("#live .hint").to_contain_text("身份")
    tab.say("第一，本期账单3860元；第二，最后还款日是15号。")
    tab.hang_up()
    card = "#practise-card "
    tab.expect(card + ".dial b").to_have_text("0.00")
    tab.expect(card + ".otherwise").to_have_text(re.compile(r"若没有否决，得分是 \d\.\d\d"))
    tab.expect(card + ".note.veto").to_contain_text("最后还款日是15号")
    tab.expect(card + ".bubble mark.veto").to_contain_text("第一")
    tab.expect(card + ".dimension").to_have_count(6)
    tab.expect(card + ".facts [aria-label=已说到]").to_have_count(1)
    tab.expect(card + ".mood polyline").to_have_count(3)
    assert json.loads(tab.download(card + "[data-action=download_json]"))["grade"]["score"] == 0
    page = tab.download(card + "[data-action=download_html]")
    assert "一票否决" in page
    assert "<button" not in page


def test_the_customer_hanging_up_brings_the_grade(visit):
    tab = visit()
    for number in range(12):
        tab.say(f"Purple walrus number {number} juggles marmalade underwater.")
        if tab["#live .last-word"].count():
            break
    tab["#line textarea"].fill("Okay, bye.")
    tab["#send"].click()
    tab.expect("#practise-card .job").to_contain_text("The customer hung up")


def test_exam_mode_hides_the_coaching_until_the_end(visit):
    tab = visit()
    tab["#exam input"].check()
    tab.say(HELLO)
    tab.reload()
    tab.expect("#exam input").to_be_checked()
    tab.expect("#live .hint, #live [role=meter]").to_have_count(0)
    tab.hang_up()
    tab.expect("#live .hint").to_have_count(1)


def test_trying_again_from_a_turn_shows_both_scores_and_keeps_both_calls(visit):
    tab = visit()
    tab.say(HELLO)
    tab.say(LISTED)
    tab.hang_up()
    tab["#practise-card .transcript [data-turn='3']"].click()
    tab.expect("#line textarea").to_have_value(LISTED)
    tab.expect("#line textarea").to_be_focused()
    tab.expect("#live .bubble").to_have_count(3)
    tab.say(SPOKEN)
    tab.hang_up()
    tab.expect("#practise-card .attempts").to_contain_text(
        re.compile(r"0\.00.*This attempt\s+[12]\.", re.S)
    )
    tab.open("history")
    tab.expect("#calls [data-action=open]").to_have_count(2)
    tab.expect("#trends figure >> nth=0 >> circle").to_have_count(2)


def test_trying_again_replaces_old_words_but_not_a_half_typed_line(visit):
    tab = visit()
    for line in (HELLO, LISTED, SPOKEN):
        tab.say(line)
    tab["#line textarea"].fill("And one more th")
    tab["#live [data-turn='5']"].click()
    tab.expect(".toast-body").to_contain_text("a line that you have not sent")
    tab.expect("#live .bubble").to_have_count(5)
    tab.expect("#line textarea").to_have_value("And one more th")
    tab["#line textarea"].fill("")
    for turn, words in ((3, LISTED), (1, HELLO)):
        tab[f"#live [data-turn='{turn}']"].click()
        tab.expect("#line textarea").to_have_value(words)


def test_the_scenario_and_the_customer_can_be_chosen(visit):
    tab = visit()
    tab.choose("practise-scenario", "Insurance · Follow-up")
    tab.expect("#brief h3").not_to_have_text("Card bill reminder")
    tab.choose("practise-state", "Negative")
    tab.expect("#brief .note").to_contain_text("Negative")
    tab.reload()
    tab.expect("#practise-scenario input").to_have_value(re.compile("Insurance"))
    tab.expect("#brief .note").to_contain_text("Negative")
    tab.page.set_viewport_size({"width": 1280, "height": 800})
    assert tab["#brief .brief"].evaluate("it => it.scrollHeight <= it.clientHeight")
    tab["#dial"].click()
    tab.expect("#live .bubble").to_have_count(1)


def test_a_dropdown_works_by_keyboard_and_ends_no_call_unless_it_changes(visit):
    tab = visit()
    tab.say(HELLO)
    tab.choose("practise-difficulty", "Normal")
    tab["#practise-scenario input"].fill("half typed")
    tab["#line textarea"].click()
    tab.expect("#practise-scenario input").to_have_value(re.compile("Card bill reminder"))
    tab.say(SPOKEN)
    tab.expect("#live .agent .bubble").to_have_text([HELLO, SPOKEN])
    tab["#practise-scenario input"].fill("Insurance · Follow-up")
    tab.page.keyboard.press("ArrowDown")
    tab.page.keyboard.press("Enter")
    tab.expect("#brief h3").not_to_have_text("Card bill reminder")
    tab.expect("#live .bubble").to_have_count(0)


def test_a_refused_line_stays_in_the_box(visit):
    tab = visit()
    tab["#line textarea"].fill("x" * 601)
    tab["#send"].click()
    tab.expect(".toast-body").to_contain_text("limit is 600")
    tab.expect("#line textarea").to_have_value("x" * 601)


def test_the_browser_voices_each_customer_line_once(visit):
    tab = visit(script="window.said = []; speechSynthesis.speak = (u) => said.push(u.text)")
    tab["#voice input"].check()
    tab.say(HELLO)
    reply = tab["#live .customer .bubble >> nth=-1"].inner_text()
    tab.hang_up()
    assert tab.page.evaluate("said").count(reply) == 1


def test_a_blocked_microphone_is_explained(visit):
    denial = "Promise.reject(new DOMException('', 'NotAllowedError'))"
    tab = visit(script=f"navigator.mediaDevices.getUserMedia = () => {denial}")
    tab["#microphone button"].click()
    tab.expect("#microphone-status").to_contain_text("blocks the microphone")


@pytest.fixture
def speaking(browser, tmp_path):
    """A browser whose microphone hears one line, each time that it is opened."""
    needs_whisper()
    voice = tmp_path / "voice.wav"
    espeak = shutil.which("espeak-ng") or missing("espeak-ng is not on PATH")
    subprocess.run(
        [espeak, "-s", "140", "-w", voice, "Hello, I am calling from the bank."], check=True
    )
    flags = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
    flags.append(f"--use-file-for-fake-audio-capture={voice}%noloop")
    with start(browser.browser_type, *flags) as started:
        yield started


def test_a_turn_can_be_spoken(speaking, app):
    tab = Tab(speaking, app).ready()
    tab["#dial"].click()
    tab.expect("#live .bubble:not(.waiting)").to_have_count(1)
    tab["#language label >> nth=0"].click()  # the call stays in English
    tab.expect("#hang-up").to_have_text("挂断")
    for presses in (["#microphone button", "#hang-up"], ["#hang-up"]):
        tab["#microphone button"].click()
        tab.expect("#microphone button").to_have_attribute("aria-pressed", "true")
        tab.page.wait_for_timeout(3500)
        for button in presses:
            tab[button].click()
        tab.expect("#microphone button").to_have_attribute("aria-pressed", "false")
        said = re.compile("hello|calling|bank", re.I)
        tab.expect("#practise-card .agent .bubble").to_contain_text(said)
        tab["#practise-card .transcript [data-action=retry]"].click()
        tab.expect("#live .bubble").to_have_count(1)


def test_a_recording_is_not_thrown_away_unasked(speaking, app):
    tab = Tab(speaking, app, script="confirm = (words) => (window.asked = words, false)").ready()
    tab["#microphone button"].click()
    tab.expect("#microphone button").to_have_attribute("aria-pressed", "true")
    tab["#dial"].click()
    assert "still recording" in tab.page.evaluate("window.asked")
    tab.expect("#microphone button").to_have_attribute("aria-pressed", "true")
    with tab.page.expect_event("dialog") as asked:
        tab.reload()
    assert asked.value.type == "beforeunload"


def test_a_spoken_turn_outlives_a_restart_and_a_reload_and_is_taken_once(speaking, app):
    tab = Tab(speaking, app).ready()
    for count, restarts in enumerate((False, True), 1):
        tab["#microphone button"].click()
        tab.expect("#microphone button").to_have_attribute("aria-pressed", "true")
        tab.page.wait_for_timeout(3500)
        if restarts:
            app.__exit__()
            tab["#microphone button"].click()
            tab.expect("#notices .unanswered").to_be_visible()
            with tab.page.expect_event("load", timeout=120_000):
                app.restart()
        else:
            with tab.page.expect_response("**/queue/join*"):
                tab["#microphone button"].click()
            tab.reload()
        tab.expect("#live .agent .bubble").to_have_count(count)
        tab.page.wait_for_function("!sessionStorage.getItem('ringtrue-spoken')")
        tab.expect("#live .waiting").to_have_count(0)
    tab.hang_up()
    tab.expect("#live .agent .bubble").to_have_text([re.compile("hello|calling|bank", re.I)] * 2)


def test_a_reload_and_a_restart_lose_no_turn_and_no_line(visit, app):
    tab = visit()
    tab.say(HELLO)
    tab.reload()
    app.__exit__()
    tab["#line textarea"].fill(SPOKEN)
    tab.page.keyboard.press("Enter")
    tab.expect("#notices .unanswered").to_be_visible()
    with tab.page.expect_event("load", timeout=120_000):
        app.restart()
    tab.ready().expect("#line textarea").to_have_value(SPOKEN)
    tab["#send"].dblclick()
    tab.expect("#live .bubble:not(.waiting)").to_have_count(5)
    tab.hang_up()
    tab.expect("#live .agent .bubble").to_have_text([HELLO, SPOKEN])


def test_a_call_needs_only_the_keyboard(visit):
    tab = visit()
    tab.reach("#line textarea")
    tab.expect("[role=listbox]").to_have_count(0)
    tab.page.keyboard.type(HELLO + "\n")
    tab.expect("#live .bubble").to_have_count(3)
    tab.reach("#hang-up")
    tab.page.keyboard.press("Enter")
    tab.expect("#practise-card .dial").to_be_visible()


def test_a_model_error_loses_no_turn_and_both_reply_and_grade_can_be_retried(with_model, server):
    tab = with_model
    server.respond = lambda request: Fault(401)
    tab["#line textarea"].fill(HELLO)
    tab["#send"].click()
    tab.expect("#live .unanswered-turn").to_contain_text("refused the key")
    tab.expect("#live .agent .bubble").to_have_text(HELLO)
    server.respond = every_role
    tab["#live [data-action=ask_again]"].click()
    tab.expect("#live .bubble >> nth=2").to_have_text("Go on, model says.")
    tab.expect("#line textarea").to_be_focused()
    server.respond = lambda request: Fault(401)
    tab["#hang-up"].click()
    tab.expect("#practise-card h2").to_have_text("This call could not be graded")
    server.respond = every_role
    tab["#practise-card [data-action=regrade]"].click()
    tab.expect("#practise-card .dial b").to_have_text("2.00")


def test_a_call_goes_on_with_another_customer_when_its_model_is_gone(with_model):
    tab = with_model
    tab.say(HELLO)
    tab.reload()
    tab.open("settings")
    tab.choose("customer", re.compile("^built-in"))
    tab.expect(".toast-body").to_contain_text("Customer: built-in")
    tab.open("practise")
    tab.say("So, it's eight sixty this month, okay?")
    tab.expect("#live .bubble >> nth=-1").not_to_have_text("Go on, model says.")


def test_going_back_to_the_default_customer_sends_the_old_model_nothing(with_model, server):
    tab = with_model
    tab.open("settings")
    tab.choose("customer", "Default")
    tab.expect("#roles [data-role=customer]").to_contain_text("stays on this server")
    before = server.count
    tab.open("practise")
    tab.say(HELLO)
    assert server.count == before


def test_a_call_that_ended_in_another_window_is_shown_as_it_ended(app):
    first = Visitor(app)
    first.act("send", line=HELLO)
    Visitor(app, first.token).act("hang-up")
    shown = first.act("send", line="Are you still there?")
    assert "The agent hung up" in shown["live"]
    assert "Download JSON" in shown["practise-card"]

"""What a trainee does while a model keeps them waiting."""

import threading

import pytest

from tests.support.app import App
from tests.support.loopback import Loopback
from tests.support.models import every_role

HELLO = "Oh hi, is that Mr. Walsh? It's Jo at Alder Bank, about your card bill."
REPLY = "Go on, model says."
answering = threading.Event()


def when_allowed(request):
    answering.wait(60)
    return every_role(request)


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with Loopback(when_allowed) as server:
        env = {"DEEPSEEK_API_KEY": "sk-owner", "DEEPSEEK_BASE_URL": server.url}
        with App(tmp_path_factory.mktemp("app"), RINGTRUE_PUBLIC="1", **env) as app:
            yield app


@pytest.fixture
def awaiting_reply(visit):
    answering.clear()
    tab = visit()
    tab["#line textarea"].fill(HELLO)
    tab["#line textarea"].press("Enter")
    tab.expect("#live .waiting").to_be_visible()
    yield tab
    answering.set()


@pytest.fixture
def awaiting_grade(awaiting_reply):
    answering.set()
    awaiting_reply.expect("#live .bubble >> nth=-1").to_have_text(REPLY)
    awaiting_reply.expect("#live .waiting").to_have_count(0)
    answering.clear()
    awaiting_reply["#hang-up"].click()
    awaiting_reply.expect("#practise-card .working").to_be_visible()
    return awaiting_reply


def test_the_next_line_can_be_typed(awaiting_reply):
    tab = awaiting_reply
    tab.expect("#line textarea").to_have_value("")
    tab.page.keyboard.type("And another thing")
    answering.set()
    tab.expect("#live .waiting").to_have_count(0)
    tab.expect("#line textarea").to_have_value("And another thing")


def test_exam_mode_and_the_language_apply_to_a_reply_under_way(awaiting_reply):
    tab = awaiting_reply
    tab["#exam input"].check()
    tab.expect("#live [role=meter]").to_have_count(0)
    tab["#language label >> nth=0"].click()
    tab.expect("#hang-up").to_have_text("挂断")
    answering.set()
    tab.expect("#live .waiting").to_have_count(0)
    tab.expect("#live .bubble >> nth=-1").to_have_text(REPLY)
    tab.expect("#live [role=meter]").to_have_count(0)
    tab.expect("#live [role=log]").to_have_attribute("aria-label", "通话记录")


def test_a_reload_gets_the_reply(awaiting_reply):
    awaiting_reply.reload()
    awaiting_reply.expect("#live .waiting").to_be_visible()
    answering.set()
    awaiting_reply.expect("#live .bubble >> nth=-1").to_have_text(REPLY)


def test_a_reload_gets_the_grade(awaiting_grade):
    awaiting_grade.reload()
    awaiting_grade.expect("#practise-card .working").to_be_visible()
    answering.set()
    awaiting_grade.expect("#practise-card .dial b").to_have_text("2.00")
    awaiting_grade.expect("#practise-card .verdict").to_contain_text("Customer: deepseek:")


def test_a_late_grade_goes_to_history_and_not_over_a_new_call(awaiting_grade):
    tab = awaiting_grade
    tab["#dial"].click()
    tab.expect("#live .bubble").to_have_count(1)
    answering.set()
    tab.say(HELLO)
    tab.open("history")
    tab.expect("#calls td:not(.job) > .chip.level-2").to_have_count(1)
    tab.expect("#practise-card .scorecard").to_have_count(0)


def test_a_reply_can_be_stopped_and_hanging_up_does_not_wait_for_it(awaiting_reply):
    tab = awaiting_reply
    tab["#live [data-action=stop]"].click()
    tab.expect("#live .unanswered-turn").to_contain_text("You stopped it")
    tab["#live [data-action=ask_again]"].click()
    tab.expect("#live .waiting").to_be_visible()
    tab["#hang-up"].click()
    tab.expect("#live .ended").to_be_visible()

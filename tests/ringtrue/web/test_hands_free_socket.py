"""The socket has the guards that the rest of the page has."""

from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.app import App, Visitor
from tests.support.hands_free import Caller, open_socket, ticket_for
from tests.support.sound import speak
from tests.support.whisper import needs_whisper

PASSWORD = "open sesame"


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    """Public, and behind a password too."""
    env = {
        "RINGTRUE_PUBLIC": "1",
        "RINGTRUE_PASSWORD": PASSWORD,
        "RINGTRUE_WHISPER": needs_whisper(),
    }
    env |= {"RINGTRUE_MAX_HANDS_FREE_CALLS": "1", "RINGTRUE_MAX_VISITOR_AUDIO_SECONDS": "2"}
    with App(tmp_path_factory.mktemp("app"), **env) as app:
        yield app


def member(app):
    return Visitor(app, sign_in=("amy", PASSWORD))


def is_refused(app, ticket, **settings):
    try:
        open_socket(app, ticket, **settings).close()
    except InvalidStatus as error:
        return error.response.status_code == 403
    return False


def test_a_ticket_opens_one_socket(app):
    ticket, _ = ticket_for(Visitor(app))
    assert is_refused(app, "") and is_refused(app, ticket[:-1])
    assert not is_refused(app, ticket)
    assert is_refused(app, ticket)


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "http://127.0.0.1:1", "null", ""])
def test_another_page_cannot_use_a_ticket(app, origin):
    assert is_refused(app, ticket_for(Visitor(app))[0], origin=origin)


@pytest.mark.parametrize(
    "messages",
    [[b"\0" * 16002], [b"\0"], ["{"], ["[]"], ['{"a": "%s"}' % ("a" * 200)], [b"\0" * 16000] * 999],
    ids=["large", "odd", "broken", "list", "long", "fast"],
)
def test_what_the_page_would_never_send_ends_the_socket(app, messages):
    caller = Caller(app)
    with suppress(ConnectionClosed):
        for message in messages:
            caller.socket.send(message)
    caller.wait_for("ended", why="refused")
    assert "Traceback" not in app.log.read_text("utf-8")


def test_the_socket_needs_the_sign_in_for_as_long_as_it_is_open(capped):
    visitor = member(capped)
    assert is_refused(capped, ticket_for(visitor)[0])
    caller = Caller(capped, visitor)
    visitor.get("/logout")
    caller.report("playing")
    caller.wait_for("ended", why="signed_out")


def test_calls_at_once_and_a_days_audio_are_capped(capped):
    caller = Caller(capped, member(capped))
    caller.hear_line()
    assert "Too many people" in member(capped).act("hands-free", "dial", {})["said"]
    caller.answer(speak("I am calling from the bank about your card."))
    assert "allowance" in caller.wait_for("ended", why="failed")["problem"]

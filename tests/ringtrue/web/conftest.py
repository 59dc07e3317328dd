"""A few apps serve most browser tests, since each takes seconds to start."""

import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support.app import App
from tests.support.browser import KEY, Tab, chromium
from tests.support.loopback import Loopback
from tests.support.models import bot_says, every_role
from tests.support.whisper import WHISPER

# Gradio sometimes logs this when a page that is being left has two streams open.
_STREAM_RACE = re.compile(
    r"Exception in ASGI application(?:(?!ERROR:).)*?del blocks._queue.pending_messages_per_session",
    re.DOTALL,
)


# Not for the session: Playwright keeps an event loop running, and other tests need their own.
@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture(scope="session")
def app(tmp_path_factory):
    """With no key. Public mode gives each visitor a history of their own."""
    with App(tmp_path_factory.mktemp("app"), RINGTRUE_PUBLIC="1", RINGTRUE_WHISPER=WHISPER) as app:
        yield app


@pytest.fixture(scope="session")
def _private_app(tmp_path_factory):
    with App(tmp_path_factory.mktemp("app")) as app:
        yield app


@pytest.fixture
def private_app(_private_app):
    """As on a user's own machine, with nothing stored yet."""
    return emptied(_private_app)


def emptied(app):
    shutil.rmtree(app.home / "runs", ignore_errors=True)
    with closing(sqlite3.connect(app.home / "history.db")) as db, db:
        for (table,) in db.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table'"
        ).fetchall():
            db.execute(f"DELETE FROM {table}")
    return app


@pytest.fixture(scope="session")
def _judged_app(tmp_path_factory):
    with Loopback() as model:
        env = {"LOCAL_BASE_URL": model.url, "RINGTRUE_JUDGE": "local:judge"}
        with App(tmp_path_factory.mktemp("app"), **env) as app:
            yield app, model


@pytest.fixture
def model(_judged_app):
    """The server behind `judged_app`'s judge, and behind any other `local:` model."""
    _, model = _judged_app
    model.respond, model.requests = every_role, []
    yield model
    model.paused = False


@pytest.fixture
def judged_app(_judged_app, model):
    return emptied(_judged_app[0])


@pytest.fixture
def bot():
    """An agent over HTTP."""
    with Loopback(bot_says("So, it's about your card bill, okay?")) as bot:
        yield bot


@pytest.fixture
def server():
    with Loopback(every_role) as server:
        yield server


@pytest.fixture
def open_tab(browser):
    """Whatever a test does, the page must stay offline and unbroken."""
    tabs = []

    def open_tab(app, **settings):
        tabs.append(Tab(browser, app, **settings))
        return tabs[-1].ready()

    yield open_tab
    for tab in tabs:
        tab.page.context.close()
    for tab in tabs:
        ours = (tab.app.url, "blob:", "data:")
        assert [url for url in tab.requests if not url.startswith(ours)] == []
        assert tab.errors == []
        assert "Traceback" not in _STREAM_RACE.sub("", tab.app.log.read_text("utf-8"))


@pytest.fixture
def visit(open_tab, app):
    """Opens `app`, which a module may replace with its own."""
    return lambda **settings: open_tab(app, **settings)


@pytest.fixture
def with_model(open_tab, private_app, server):
    """A tab in which `server` takes every role, with a call begun."""
    tab = open_tab(private_app)
    tab.set_up_model("DeepSeek", server.url, KEY)
    tab.expect("#roles .chip").to_have_text(["Works"] * 3)
    tab.open("practise")
    tab["#dial"].click()
    tab.expect("#live .bubble").to_have_count(1)
    return tab

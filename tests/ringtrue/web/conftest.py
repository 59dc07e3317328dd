"""Two apps serve most browser tests, since each takes seconds to start."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support.app import App
from tests.support.browser import KEY, Tab, chromium
from tests.support.loopback import Loopback
from tests.support.models import every_role
from tests.support.whisper import WHISPER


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
    shutil.rmtree(_private_app.home / "runs", ignore_errors=True)
    with closing(sqlite3.connect(_private_app.home / "history.db")) as db, db:
        for (table,) in db.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table'"
        ).fetchall():
            db.execute(f"DELETE FROM {table}")
    return _private_app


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
        assert "Traceback" not in tab.app.log.read_text("utf-8")


@pytest.fixture
def visit(open_tab, app):
    """Opens `app`, which a module may replace with its own."""
    return lambda **settings: open_tab(app, **settings)


@pytest.fixture
def with_model(open_tab, private_app, server):
    """A tab in which `server` takes every role, with a call begun."""
    tab = open_tab(private_app)
    tab.open("settings")
    tab.choose("provider", "deepseek")
    tab["#key input"].fill(KEY)
    tab["#base-url textarea, #base-url input"].fill(server.url)
    tab["#test-models"].click()
    tab.expect("#roles .chip").to_have_text(["Works"] * 3)
    tab.open("practise")
    tab["#dial"].click()
    tab.expect("#live .bubble").to_have_count(1)
    return tab

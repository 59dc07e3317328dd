import pytest

from ringtrue.history import Entry, History
from ringtrue.web.sign_in import SignIns
from tests.support.app import App
from tests.support.browser import HELLO, SPOKEN, Tab


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with App(tmp_path_factory.mktemp("app"), RINGTRUE_PASSWORD="open sesame") as app:
        yield app


def sign_in(browser, app, name, password):
    return enter(Tab(browser, app), name, password)


def enter(tab, name, password):
    tab["input[type=text]"].fill(name)
    tab["input[type=password]"].fill(password)
    tab.page.keyboard.press("Enter")
    return tab


def test_the_password_guards_the_page_and_each_name_has_its_history(browser, app):
    refused = sign_in(browser, app, "amy", "guess")
    refused.expect(".creds").to_be_visible()
    assert refused.page.request.get(f"{app.url}/config").status == 401
    sign_in(browser, app, "Amy", "open sesame").ready().say(HELLO)
    again, other = (sign_in(browser, app, name, "open sesame").ready() for name in ("amy", "bo"))
    again.expect("#live .agent .bubble").to_have_count(1)
    again.expect(".signed-in b").to_have_text("Amy")
    other.expect("#live .empty").to_be_visible()


def test_a_sign_in_outlives_a_restart_until_signing_out(browser, app):
    tab = sign_in(browser, app, "cy", "open sesame").ready()
    tab.say(HELLO)
    app.restart()
    tab.say(SPOKEN)
    tab.page.context.clear_cookies()  # as when a sign-in runs out
    tab["#line textarea"].fill("Still there?")
    tab["#send"].click()
    tab.page.get_by_label("username").fill("cy")
    tab["input[type=password]"].fill("open sesame")
    tab.page.keyboard.press("Enter")
    tab.ready().expect("#line textarea").to_have_value("Still there?")
    tab.page.get_by_role("link", name="Sign out").click()
    tab.expect("input[type=password]").to_be_visible()
    assert tab.page.request.get(f"{app.url}/config").status == 401


def test_stored_names_stay_apart_and_a_new_password_signs_everybody_out(tmp_path):
    history = History(tmp_path / "history.db")
    for name in ("Alice", "alice"):
        history.save(name, Entry(kind="upload", title=""))
    signed_in = SignIns(history, "old")
    for name in ("Alice", "alice", "ALICE"):
        signed_in[f"token of {name}"] = name
    assert list(signed_in.values()) == ["Alice", "alice", "Alice"]
    del signed_in["token of Alice"]
    restarted = SignIns(history, "old")
    assert [restarted.get(f"token of {name}") for name in ("Alice", "alice")] == [None, "alice"]
    assert SignIns(history, "new").get("token of alice") is None


def test_no_window_goes_on_under_the_name_of_somebody_else(browser, app):
    first = sign_in(browser, app, "di", "open sesame").ready()
    second = first.second_window()
    first.page.get_by_role("link", name="Sign out").click()
    for tab in (first, second):
        tab.expect("input[type=password]").to_be_visible()

    enter(first, "di", "open sesame").ready()
    second.reload()
    for tab in (first, second):
        tab["#line textarea"].fill("Di's own line")
    first.page.context.clear_cookies()  # as when a sign-in runs out
    first.page.reload()
    enter(first, "ed", "open sesame")
    for tab in (first, second):
        tab.expect(".signed-in b").to_have_text("ed")
        tab.ready().expect("#line textarea").to_have_value("")

"""With a provider in the environment, call text goes there only if the visitor lets it."""

import re
import sqlite3
from contextlib import closing

import pytest

from calls import InputError
from ringtrue.settings import Settings
from ringtrue.web.choices import Secret
from ringtrue.web.connecting import assign, connect, disconnect
from ringtrue.web.model_draft import ModelDraft
from ringtrue.web.roles import VisitorRoles, awaited, chosen
from ringtrue.web.site import Site
from ringtrue.web.visit import Screen, Visit
from tests.support.app import App
from tests.support.browser import HELLO, KEY
from tests.support.loopback import Loopback
from tests.support.models import every_role

BUILT_IN = re.compile("^built-in")


@pytest.fixture
def provider():
    with Loopback(every_role) as server:
        yield server


def env_of(provider):
    return {"DEEPSEEK_API_KEY": "sk-owner", "DEEPSEEK_BASE_URL": provider.url}


def test_choices_outlive_a_restart_and_a_key_that_is_gone_is_asked_for(
    open_tab, tmp_path, provider, server
):
    with App(tmp_path, **env_of(provider)) as app:
        tab = open_tab(app)
        tab.expect("#footer").to_contain_text(provider.url.split("/")[2])
        tab.set_up_model("DeepSeek", server.url, KEY)
        tab.expect("#roles .chip").to_have_text(["Works"] * 3)
        tab.choose("judge", BUILT_IN)
        tab.expect("#roles [data-role=judge]").to_contain_text("stays on this server")
        tab.type_in("agent", "deepseek:in-house")
        tab.expect("#roles [data-role=agent]").to_contain_text("in-house")
        tab.open("watch")
        tab.expect("#watch-a-agent input").to_have_value("deepseek:in-house")
        app.restart()
        tab.reload()
        tab.expect("#notices .ask").to_contain_text("key for DeepSeek is gone")
        before = server.count
        tab.open("practise")
        tab["#line textarea"].fill(HELLO)
        tab["#send"].click()
        tab.expect("#live .unanswered-turn").to_contain_text("key for DeepSeek is gone")
        assert server.count == before

        tab["#notices button"].click()
        tab.expect("#base-url input").to_have_value(server.url)
        tab["#key input"].fill(KEY)
        tab["#test-models"].click()
        tab.expect("#roles .chip").to_have_text(["Works"] * 2)
        tab.expect("#notices .ask").to_have_count(0)
        tab.open("practise")
        tab.expect("#live .unanswered-turn").not_to_contain_text("is gone")
        tab["#send"].click()
        tab.expect("#live .bubble >> nth=2").to_have_text("Go on, model says.")
        tab.hang_up()
        tab.expect("#practise-card .verdict").to_contain_text("Judge: built-in")
        assert provider.count == 0


def test_a_public_site_that_has_forgotten_a_visitor_still_heeds_their_choice(visit, app):
    tab = visit()
    tab.open("settings")
    tab.type_in("judge", "gemini:my-own")
    tab.expect("#roles [data-role=judge]").to_contain_text("key of your own")
    with closing(sqlite3.connect(app.home / "public" / "history.db")) as db, db:
        db.execute("DELETE FROM remembered")
    tab.reload()
    tab.expect("#judge input").to_have_value("gemini:my-own")


@pytest.fixture
def tabs(tmp_path, provider):
    site = Site(Settings({"RINGTRUE_HOME": str(tmp_path), **env_of(provider)}), public=False)
    return [Visit(site, "me", "me", Screen("en")) for _ in range(2)]


def test_a_key_does_not_follow_an_address_that_another_tab_set(tabs):
    first, second = tabs
    connect(first, "deepseek", Secret(KEY), "", ["judge"])
    connect(second, "deepseek", Secret("sk-other", "http://127.0.0.1:1/v1"), "", ["judge"])
    assert (awaited(first), awaited(second)) == (["deepseek"], [])


def test_every_spelling_of_a_provider_keeps_to_its_address(tabs):
    connect(tabs[0], "deepseek", Secret(KEY, "http://127.0.0.1:1/v1"), "", ["judge"])
    with pytest.raises(InputError, match="is gone"):
        VisitorRoles(tabs[1]).model(" DeepSeek :any")


def test_removing_a_provider_gives_its_roles_to_the_built_in_ones(tabs):
    connect(tabs[0], "local", Secret(address="http://127.0.0.1:1/v1"), "m", ["judge", "agent"])
    disconnect(tabs[0], "local")
    assert (chosen(tabs[0], "judge"), chosen(tabs[0], "agent")) == ("builtin", "scripted-humanlike")


def test_the_form_ticks_the_roles_that_its_model_takes(tabs):
    visit, secret = tabs[0], Secret(address="http://127.0.0.1:1/v1")
    connect(visit, "local", secret, "small", ["judge", "agent"])
    assign(visit, "judge", "local:big")
    assert ModelDraft.saved(visit, "local").roles == ["agent"]
    connect(visit, "local", secret, "small", ["agent"])
    assert chosen(visit, "judge") == "local:big"
    connect(visit, "local", secret, "small", ["judge"])
    assert (chosen(visit, "judge"), chosen(visit, "agent")) == ("local:small", "scripted-humanlike")


def test_a_token_in_an_address_is_not_stored_and_is_asked_for(tabs):
    address = "http://me:s3cret@127.0.0.1:1/v1?token=s3cret"
    connect(tabs[0], "local", Secret(address=address), "m", ["judge"])
    assign(tabs[0], "agent", address)
    assert chosen(tabs[0], "agent") == address
    assert "s3cret" not in tabs[0].choices.model_dump_json()
    assert awaited(tabs[1]) == ["local", "bot"]

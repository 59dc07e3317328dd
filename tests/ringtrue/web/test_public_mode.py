"""The guards, tried without the page's controls in the way."""

import asyncio
import json
import os
import re
import time
from dataclasses import replace

import pytest
from gradio_client import Client
from gradio_client.exceptions import AppError

from calls import InputError
from calls.transcripts import read_text
from providers import PROVIDERS
from ringtrue.history import Entry
from ringtrue.settings import Settings
from ringtrue.web.card import start_grading
from ringtrue.web.choices import Secret
from ringtrue.web.connecting import connect
from ringtrue.web.server import is_public
from ringtrue.web.site import Site
from ringtrue.web.visit import Screen, Visit
from tests.support.app import App, Visitor
from tests.support.loopback import Loopback
from tests.support.models import every_role
from tests.support.whisper import RECORDING, WHISPER, needs_whisper

CALL = "Agent: Oh hi, it's Jo at the bank, about my secret bill.\nCustomer: Go on."
OWNERS_KEY = "sk-owner-1a2b3c4d"
_addresses = (f"93.184.216.{number}" for number in range(1, 255))


@pytest.fixture(scope="module")
def server():
    with Loopback(every_role) as server:
        yield server


@pytest.fixture(scope="module")
def app(tmp_path_factory, server):
    env = {
        "SPACE_ID": "owner/ringtrue",
        "DEEPSEEK_API_KEY": OWNERS_KEY,
        "DEEPSEEK_BASE_URL": server.url,
        "RINGTRUE_WHISPER": WHISPER,
        "RINGTRUE_MAX_VISITOR_REQUESTS": "2",
        "RINGTRUE_MAX_BATCH_CALLS": "3",
        "RINGTRUE_MAX_TURNS": "50",
        "RINGTRUE_MAX_VISITOR_AUDIO_SECONDS": "55",
    }
    with App(tmp_path_factory.mktemp("app"), **env) as app:
        yield app


@pytest.fixture
def stranger(app):
    """Visitors behind one address, which only a header names, as the Space's proxy would."""
    address = next(_addresses)
    return lambda forged="": Visitor(app, headers={"x-forwarded-for": f"{forged}{address}"})


def grade(visitor, text=CALL):
    return visitor.act("grade", pasted=text)


def entry_of(shown):
    return re.search(r'data-entry="(\w+)"', shown["score-card"])[1]


@pytest.mark.parametrize(
    ("env", "host", "password", "public"),
    [
        ({}, "127.0.0.1", None, False),
        ({}, "localhost", None, False),
        ({}, "[::1]", None, False),
        ({}, "0.0.0.0", None, True),
        ({}, "office-box", None, True),
        ({}, "0.0.0.0", "secret", False),
        ({"SPACE_ID": "a/b"}, "127.0.0.1", "secret", True),
    ],
)
def test_public_mode_is_on_wherever_strangers_can_come(env, host, password, public):
    assert is_public(Settings(env), host, password) is public


def test_no_visitor_reaches_anothers_call(stranger):
    owner, other = stranger(), stranger()
    entry = entry_of(grade(owner))
    for control, event, action in [
        ("calls", "click", "open"),
        ("calls", "click", "delete"),
        ("reviewed", "click", "open"),
        ("score-card", "click", "download_json"),
        ("score-card", "click", "swap"),
        ("live", "select", "retry"),
    ]:
        shown = other.act(control, event, {"action": action, "entry": entry})
        assert "not in your history" in shown["said"]
    assert other.act("calls", data={"action": "export"})["download"]["content"] == ""
    assert "secret bill" in owner.act("calls", data={"action": "export"})["download"]["content"]


def test_a_request_needs_a_real_token(app):
    assert "Reload" in grade(Visitor(app, token="guess"))["said"]


def test_the_servers_files_and_keys_are_out_of_reach(app, stranger):
    visitor = stranger()
    grade(visitor)
    assert OWNERS_KEY not in visitor.get("/config").text
    for path in ("public/history.db", "public/audio", "public/audio/../history.db"):
        assert visitor.get(f"/gradio_api/file={app.home}/{path}").status_code in (403, 404)
    local_file = {"path": str(app.log), "meta": {"_type": "gradio.FileData"}}
    assert "score-card" not in visitor.act("grade", files=[local_file], crash_is_fine=True)


def test_a_visitor_cannot_aim_the_server(stranger, server):
    visitor, before = stranger(), server.count
    refused = [
        visitor.act("test-models", provider="deepseek", key="k", base_url=server.url, use_as=[]),
        visitor.act("whisper", "blur", whisper="some/folder"),
        visitor.act("agent", "input", agent=server.url),
    ]
    assert ["public site" in shown["said"] for shown in refused] == [True] * 3
    for judge in ("deepseek:a-costly-one", "local:anything"):
        visitor.act("judge", "input", judge=judge)
        assert "key of your own" in grade(visitor, f"{CALL} {judge}")["results"]
    assert server.count == before


def test_watch_takes_no_address(stranger, server):
    before = server.count
    assert "public site" in stranger().act("play", watch_a_agent=server.url)["said"]
    assert server.count == before


def test_the_owners_key_is_capped_by_visitor_and_by_address(stranger, server):
    before, first = server.count, stranger()
    cards = [grade(first, CALL + "!" * n)["score-card"] for n in range(3)]
    assert ["allowance" in card for card in cards] == [False, False, True]
    for number in range(6):
        grade(stranger(forged=f"8.8.8.{number},"))
    assert server.count - before == 6


def test_a_visitors_key_is_theirs_alone_and_lifts_no_cap_on_the_owners_gateway(stranger, server):
    visitor = stranger()
    visitor.act("test-models", provider="deepseek", key="sk-mine-5e6f7a8b", use_as=[])
    assert "allowance" in grade(visitor)["score-card"]  # the test took both requests
    assert server.requests[-1].headers["authorization"] == "Bearer sk-mine-5e6f7a8b"
    grade(stranger())
    assert server.requests[-1].headers["authorization"] == f"Bearer {OWNERS_KEY}"


def test_a_visitors_key_is_not_capped_at_the_providers_own_address(server, tmp_path, monkeypatch):
    provider = replace(PROVIDERS["deepseek"], default_url=server.url)
    monkeypatch.setitem(PROVIDERS, "deepseek", provider)
    env = {"RINGTRUE_HOME": str(tmp_path), "RINGTRUE_MAX_VISITOR_REQUESTS": "0"}
    entry = Entry(kind="upload", title="", read=next(read_text(CALL, name="call")))
    visit = Visit(Site(Settings(env), public=True), "me", "me", Screen("en"))
    connect(visit, "deepseek", Secret("sk-mine-5e6f7a8b"), "", ["judge"])

    async def grade():
        await start_grading(visit, entry).wait()

    asyncio.run(grade())
    assert (entry.grade.judge, entry.grade.status) == ("deepseek:deepseek-v4-pro", "graded")


def test_a_call_cannot_be_mended_into_nothing(stranger):
    visitor = stranger()
    shown, draft = grade(visitor), json.dumps(["", "agent", " ", "customer", ""])
    drawn = re.search(r'data-revision="(\w+)"', shown["score-card"])[1]
    mend = {"action": "mend", "entry": entry_of(shown), "draft": draft, "drawn": drawn}
    assert "at least one turn" in visitor.act("score-card", data=mend)["said"]
    assert "secret bill" in visitor.act("calls", data={"action": "export"})["download"]["content"]


def test_text_turns_and_batches_are_capped(stranger):
    visitor = stranger()
    assert "limit is 600" in visitor.act("send", line="x" * 601)["said"]
    assert "limit is 20000" in grade(visitor, "Agent: " + "x " * 10_000)["results"]
    assert "limit is 50" in grade(visitor, "Agent: Hi\nCustomer: Hi\n" * 26)["results"]
    call = json.dumps({"turns": [{"speaker": "agent", "text": "Hi there"}]})
    shown = grade(visitor, f"{call}\n" * 5)
    assert shown["reviewed"].count('data-action="open"') == 3
    assert "At most 3 calls" in shown["results"]


def test_audio_is_capped_and_plays_only_for_its_owner(stranger):
    needs_whisper()
    visitor = stranger()
    card = visitor.act("grade", files=[visitor.upload(RECORDING)])["score-card"]
    address = re.search(r'src="(recordings/\w+\.mp3)"', card)[1]
    assert visitor.get(f"/{address}").status_code == 200
    assert stranger().get(f"/{address}").status_code == 404
    assert visitor.get(f"/gradio_api/file={visitor.upload(RECORDING)['path']}").status_code == 403
    assert (
        "allowance of audio" in visitor.act("grade", files=[visitor.upload(RECORDING)])["results"]
    )


def test_the_endpoint_is_guarded_too(app):
    client = Client(app.url, verbose=False, analytics_enabled=False)
    assert list(client.view_api(return_format="dict")["named_endpoints"]) == ["/grade"]
    with pytest.raises(AppError, match="limit is 20000"):
        client.predict("Agent: " + "x " * 10_000, "", api_name="/grade")


def test_a_days_spending_is_capped_for_everyone_together(tmp_path):
    env = {"RINGTRUE_HOME": str(tmp_path), "RINGTRUE_MAX_DAILY_REQUESTS": "2"}
    for name in "ab":  # each on a server that has just started
        Visit(Site(Settings(env), public=True), name, name, Screen()).spend_request()
    with pytest.raises(InputError, match="allowance"):
        Visit(Site(Settings(env), public=True), "c", "c", Screen()).spend_request()


@pytest.mark.parametrize("public", [True, False])
def test_audio_goes_within_an_hour_and_calls_within_a_day_in_public_only(tmp_path, public):
    site, now = Site(Settings({"RINGTRUE_HOME": str(tmp_path)}), public=public), time.time()
    for name, age in (("old", 3500), ("new", 60)):
        (site.audio / name).touch()
        os.utime(site.audio / name, (now - age, now - age))
        site.history.save("me", Entry(kind="upload", title=name, created=now - age * 24.6))
    site.sweep(now)
    kept = ["new"] if public else ["new", "old"]
    assert sorted(path.name for path in site.audio.iterdir()) == kept
    assert [row.title for row in site.history.rows("me", 5)] == kept

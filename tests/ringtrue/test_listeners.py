"""Who listens to a call. A fake stands for the local models, which tests/listening loads."""

import io
import shutil
import threading
from pathlib import Path

import pytest

import ringtrue as api
from listening import WordsListener
from ringtrue.settings import Settings
from ringtrue.web import practice
from ringtrue.web.choices import Choices
from ringtrue.web.picker import pick
from ringtrue.web.roles import chosen
from ringtrue.web.site import Site
from ringtrue.web.visit import Screen, Visit
from tests.support.hub import Hub
from tests.support.runs import THREE, asked, flat

BILL = ("--scenario", "finance-card-bill", "--language", "en")


class FakeLocal(WordsListener):
    name = "local"

    async def read(self, text, context):
        reading, usage = await super().read(text, context)
        return reading.model_copy(update={"listener": "local"}), usage


@pytest.fixture(autouse=True)
def defaults(monkeypatch):
    monkeypatch.delenv("RINGTRUE_LISTENER")


@pytest.fixture
def local(monkeypatch):
    """Holds an item for each time that the models were asked for."""
    opened = []
    fake = lambda progress: opened.append(1) or FakeLocal()  # noqa: E731
    monkeypatch.setattr("ringtrue.work.listeners.open_local", fake)
    return opened


@pytest.fixture
def no_models(monkeypatch, tmp_path):
    """An empty cache, and a Hub that has not got them."""
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("listening.local._opened", [])
    with Hub(tmp_path) as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        yield hub


def readers(call):
    return {turn["reading"]["listener"] for turn in call["turns"] if "reading" in turn}


def codes(record):
    return [notice["code"] for notice in record["notices"]]


def test_with_no_key_local_listens_unless_another_is_named(ringtrue, local, monkeypatch):
    (call,) = ringtrue("simulate", *BILL, "--json").records
    assert (call["listener"], readers(call), call["notices"]) == ("local", {"local"}, [])
    assert api.simulate("finance-card-bill", listener="words").listener == "words"
    monkeypatch.setenv("RINGTRUE_LISTENER", "words")
    assert "Listener: words" in ringtrue("simulate", *BILL).out
    assert api.simulate("finance-card-bill", listener="local").listener == "local"


def test_the_customers_model_listens_too(ringtrue, model, local):
    (call,) = ringtrue("simulate", *BILL, "--customer", "local:m", "--json").records
    assert (call["listener"], readers(call), local) == ("local:m", {"local:m"}, [])
    assert model.count <= 2 * sum(turn["speaker"] == "agent" for turn in call["turns"])


def test_a_key_gets_no_text_when_the_customer_is_built_in(ringtrue, model, local, monkeypatch):
    monkeypatch.setenv("DEEPSEEK_API_KEY", "sk-deep-1234")
    keyless = "--customer", "builtin", "--judge", "builtin", "--agent", "scripted-humanlike"
    assert ringtrue("simulate", *BILL, *keyless, "--json").records[0]["listener"] == "local"
    assert "listener local." in ringtrue("check", *keyless).out
    assert model.count == 0


@pytest.mark.parametrize("command", ["simulate", "bench"])
def test_an_unknown_listener_is_refused(ringtrue, command):
    result = ringtrue(command, *BILL, "--listener", "builtin")
    assert result.status == 2
    assert "Use words, local or provider:model" in flat(result.err)


def test_words_stands_in_and_says_so(ringtrue, no_models):
    result = ringtrue("simulate", *BILL, "--json")
    (call,) = result.records
    assert (result.status, call["listener"]) == (0, "words")
    assert codes(call) == codes(call["grade"]) == ["listener_missing"]
    assert "HTTP 404" in result.err
    assert api.simulate("finance-card-bill").notices[0].code == "listener_missing"


def test_a_run_in_which_words_stood_in_goes_on_with_it(ringtrue, no_models):
    first = ringtrue("bench", *THREE)
    assert "could not be had" in flat(first.out)
    no_models.requests.clear()
    again = ringtrue("bench", *THREE, "--repeats", 2, "--json")
    assert "6 calls to play" in again.err
    assert {call["listener"] for call in again.records} == {"words"}
    assert no_models.requests == []


def test_a_run_keeps_its_listener(ringtrue, local, monkeypatch):
    ringtrue("bench", *THREE, "--run", "a", "--dry-run")
    assert local == []
    ringtrue("bench", *THREE, "--run", "a")
    monkeypatch.setenv("RINGTRUE_LISTENER", "words")
    calls = ringtrue("bench", "--run", "a", "--repeats", 2, "--json").records
    assert (len(calls), set().union(*map(readers, calls))) == (12, {"local"})
    changed = ringtrue("bench", "--run", "a", "--listener", "words")
    assert (changed.status, "the listener" in changed.err) == (2, True)


def test_a_run_of_local_does_not_go_on_without_it(ringtrue, no_models, monkeypatch):
    with monkeypatch.context() as there:
        there.setattr("ringtrue.work.listeners.open_local", lambda progress: FakeLocal())
        ringtrue("bench", *THREE, "--run", "a")
    assert ringtrue("bench", "--run", "a").status == 0
    result = ringtrue("bench", "--run", "a", "--repeats", 2)
    assert (result.status, "keeps its listener" in flat(result.err)) == (1, True)


def test_against_plays_with_the_baselines_listener(ringtrue, local):
    ringtrue("bench", *THREE, "--run", "old", "--listener", "words")
    same = ringtrue("bench", *THREE, "--against", "old", "--json")
    assert ({call["listener"] for call in same.records}, local) == ({"words"}, [])
    other = ringtrue("bench", *THREE, "--against", "old", "--listener", "local")
    assert "with the listener words and this run with local" in flat(other.err)


def test_a_released_run_goes_on_with_words(ringtrue, model, local):
    shutil.copy(Path(__file__).parent / "runs" / "unfinished-1.db", "old.db")
    result = ringtrue("bench", "--run", "old.db", "--json")
    assert (result.status, len(result.records), local) == (0, 3, [])
    assert "2 calls to play" in result.err
    assert [call["job"] is None for call in result.records] == [True, False, False]


def test_the_estimate_counts_a_models_listening(ringtrue, model):
    args = "bench", *THREE, "--agent", "scripted-humanlike", "--listener", "local:ear"
    said = ringtrue(*args).err.partition("local:ear: about ")[2]
    assert 0.5 < int(said.split()[0]) / asked(model)["listener"] <= 1.5


def test_a_trainee_at_the_keyboard_is_told_what_was_lost(ringtrue, monkeypatch):
    line = (
        "Hi Mr. Walsh, it's Jo from Alder Bank, I hope you are having a good day so far and that "
        "this is a fine moment, because there is a little thing that I wanted to bring up with you "
        "today. The statement balance is $860, due on the 15th."
    )
    monkeypatch.setattr("sys.stdin", io.StringIO(f"{line}\n/hangup\n"))
    args = "--agent", "human", "--state", "interrupting", "--listener", "words"
    result = ringtrue("simulate", *BILL, *args)
    assert "The customer cut in, and did not hear" in flat(result.err)
    assert "did not count. The customer cut in before it" in flat(result.err)
    assert "Turn 2 did not count" in flat(result.out)


def visitor(tmp_path, **env):
    site = Site(Settings({"RINGTRUE_HOME": str(tmp_path), **env}), public=False)
    return Visit(site, "", "", Screen("en"))


def test_the_page_uses_words_until_local_is_there(tmp_path, monkeypatch):
    arrived, halfway = threading.Event(), threading.Event()

    def download(progress):
        progress(0.4)
        halfway.set()
        arrived.wait()
        return FakeLocal()

    monkeypatch.setattr("ringtrue.work.listeners.open_local", download)
    visit = visitor(tmp_path)
    early = practice.start(visit, pick(visit, "", "", "")).played
    halfway.wait()
    assert "40%" in visit.render("listener.html", local=visit.site.local)
    arrived.set()
    visit.site.local._thread.join()
    later = practice.start(visit, pick(visit, "", "", "")).played
    assert (early.listener, [n.code for n in early.notices]) == ("words", ["listener_not_ready"])
    assert (later.listener, later.notices) == ("local", [])


@pytest.mark.parametrize("env", [{}, {"RINGTRUE_LISTENER": "qwen:ear"}])
def test_a_visitors_own_customer_keeps_their_text_from_the_sites_listener(tmp_path, env):
    visit = visitor(tmp_path, DASHSCOPE_API_KEY="sk-1234", **env)
    assert chosen(visit, "listener").startswith("qwen:")
    for customer, listener in (("builtin", "local"), ("ollama:mine", "ollama:mine")):
        visit.choose(Choices(models={"customer": customer}))
        assert chosen(visit, "listener") == listener


@pytest.mark.anyio
@pytest.mark.parametrize("after", [{"customer": "builtin"}, {"listener": "words"}, {}])
async def test_a_model_that_the_visitor_turns_away_from_hears_no_more(tmp_path, model, after):
    env = {"LOCAL_BASE_URL": model.url, "RINGTRUE_LISTENER": "words"}
    visit = visitor(tmp_path, **env)

    async def reply():
        practice.start_reply(visit, entry)
        await practice.reply_of(visit, entry.id).running.wait()

    visit.choose(Choices(models={"listener": "local:ear"}))
    entry = practice.start(visit, pick(visit, "", "", ""))
    await reply()
    for line in ("Hi, is that Mr. Walsh?", "It's about your card bill."):
        practice.say(visit, entry, line)
        await reply()
        visit.choose(Choices(models=after))
    call = visit.entry(entry.id).played
    assert (asked(model)["listener"], len(call.turns), call.listener) == (1, 5, "words")
    assert [notice.code for notice in call.notices] == ["listener_changed"]

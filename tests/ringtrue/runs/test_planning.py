"""Which calls a command plays, and what it says before it spends."""

import re
from pathlib import Path

import pytest

from tests.support.loopback import Fault
from tests.support.runs import FIVE, JUDGE, THREE, asked, flat, role


def test_with_no_key_the_scripted_agents_meet_the_same_customers_in_plan_order(bench):
    result = bench(*THREE, "--repeats", 2, "--seed", 7, "--json")
    assert result.status == 0
    assert [(call["seed"], call["state"], call["column"]) for call in result.records] == [
        (seed, state, agent)
        for seed in (7, 8)
        for state in ("positive", "negative", "ambiguous")
        for agent in ("scripted-baseline", "scripted-humanlike")
    ]
    assert {call["grade"]["judge"] for call in result.records} == {"builtin"}
    assert "scripted agents are demos" in result.err
    assert "built-in judge" in result.err


def test_filters_narrow_together(bench):
    filters = "--industry", "financial", "--industry", "保险", "--scene", "sales"
    calls = bench(*filters, "--state", "hesitant", "--language", "en", "--json").records
    assert {(c["industry"], c["scene"], c["state"], c["language"]) for c in calls} == {
        ("finance", "sales", "hesitant", "en"),
        ("insurance", "sales", "hesitant", "en"),
    }


def test_one_model_is_compared_under_several_prompts(bench, model):
    Path("v2.txt").write_text("像邻居一样说话", "gb18030")
    prompts = "--prompt", "old=baseline", "--prompt", "v2.txt"
    calls = bench(*THREE, "--agent", "local:m", *prompts, "--json").records
    assert [(call["column"], call["agent"]) for call in calls[:2]] == [
        ("old", "local:m"),
        ("v2", "local:m"),
    ]
    turns = [request.text for request in model.requests if role(request) == "agent"]
    assert 0 < sum("像邻居一样说话" in text for text in turns) < len(turns)


def test_a_default_model_plays_both_styles(bench, model, monkeypatch):
    monkeypatch.setenv("RINGTRUE_AGENT", "local:m")
    calls = bench(*THREE, "--json").records
    assert [call["column"] for call in calls[:2]] == ["baseline", "humanlike"]


def test_an_address_with_a_query_can_be_named_or_not(bench, bot):
    agents = "--agent", f"{bot.url}?v=1", "--agent", f"新={bot.url}?v=2"
    calls = bench(*THREE, *agents, "--json").records
    assert [call["column"] for call in calls[:2]] == [bot.url, "新"]
    assert {path for path, _, _ in bot.seen} == {"/turn?v=1", "/turn?v=2"}


def test_a_dry_run_checks_each_model_once_and_leaves_nothing(bench, model, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-test")
    roles = "--agent", "local:m", "--customer", "local:m", "--judge", "openai:gpt-4o-mini"
    result = bench(*FIVE, *roles, "--repeats", 20, "--ablation", "--dry-run", "--json")
    assert (result.status, result.out) == (0, "")
    assert asked(model) == {"check": 2}
    assert "100 calls to play and 200 grades" in result.err
    assert re.search(r"gpt-4o-mini: about 200 requests \(about \$0\.\d*[1-9]", result.err)
    assert re.search(r"local:m: about [\d,]{3,} requests \(price unknown\)", result.err)
    assert list(Path("home/runs").iterdir()) == []


def test_a_model_that_fails_its_check_stops_the_run_before_any_call(bench, model):
    model.respond = lambda request: Fault(401)
    result = bench(*THREE, *JUDGE, "--run", "first", "--json")
    assert (result.status, result.out, model.count) == (1, "", 1)
    assert "refused the key" in result.err
    assert list(Path("home/runs").iterdir()) == []


def test_a_provider_is_held_to_its_own_limits(bench, model):
    model.delay = 0.05
    bench(*FIVE, *JUDGE, "--limit", "local=2")
    assert model.most_at_once == 2

    model.requests.clear()
    bench(*THREE, *JUDGE, "--limit", "local=300/min")
    assert model.requests[-1].at - model.requests[1].at > 5 * 0.2 * 0.7


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["--no-debias"], "no bias to remove"),
        (["--prompt", "baseline"], "--prompt is for a model"),
        (["--agent", "local:m", "--prompt", "absent.txt"], "absent.txt"),
        (["--agent", "local:m", "--prompt", "empty.txt"], "is empty"),
        (["--agent", "local:m", "--agent", "local:m"], "Two columns"),
        (["--agent", "nobody"], "Unknown agent"),
        (["--agent", "gpt-4.1"], "Unknown agent"),
        (["--agent", "localhost:8000?token=a"], "Start the agent's address with http://"),
        (["--agent", "bot.example/turn"], "Start the agent's address with http://"),
        (["--customer", "nobody"], "neither builtin nor a model"),
        (["--judge", "gemini:x"], "needs a key"),
        (["--scene", "sales", "--state", "positive"], "No scenario fits"),
        (["--scenario", "finance-card"], "Did you mean"),
        (["--limit", "gemini=fast"], "gemini=60/min"),
        (["--limit", "gemini=0/min"], "more than 0"),
        (["--out", "report.pdf"], ".html, .jsonl or .csv"),
        (["--out", "absent/report.csv"], "no folder absent"),
        (["--run", "../outside"], "cannot name a run"),
        (["--run", "notes.db"], "not a Ringtrue run"),
        (["--against", "absent"], "no saved run called absent"),
        (["--human", "absent"], "no such file"),
        (["--no-grade", "--fail-under", "1"], "no gate"),
        (["--fail-under", "nan"], "--fail-under"),
    ],
)
def test_bad_input_is_named_before_anything_is_spent(bench, model, args, cause):
    Path("empty.txt").write_text("\n")
    Path("notes.db").write_text("not a database, but somebody's notes\n" * 9)
    result = bench(*args, "--json")
    assert (result.status, result.out, model.count) == (2, "", 0)
    assert cause in flat(result.err)
    assert Path("notes.db").read_text().startswith("not a database")

"""A wait is never shorter than was asked for, so only lower bounds are asserted of real time."""

import csv
import json
from pathlib import Path
from statistics import median

import pytest

from providers import Limits, open_model, remote
from simulator import ModelAgent, play
from tests.support.loopback import Fault, Loopback, in_turn
from tests.support.role_play import BILL, conversation
from tests.support.runs import THREE, flat


def delays(record):
    return [turn["reply_delay"] for turn in record["turns"] if turn["speaker"] == "agent"]


def test_a_bots_delay_is_in_the_grade_and_on_the_card_and_not_in_the_score(ringtrue, bot):
    command = ("simulate", "--scenario", BILL, "--agent", bot.url, "--reasons", "en")
    (quick,) = ringtrue(*command, "--json").records
    bot.delay = 0.2
    (slow,) = ringtrue(*command, "--json").records
    pace = slow["grade"]["timing"]["agent"]
    assert min(delays(slow)) >= 0.2
    assert pace["reply_delay"] == round(median(delays(slow)), 2)
    assert pace["longest_delay"] == round(max(delays(slow)), 2)
    assert slow["grade"]["dimensions"] == quick["grade"]["dimensions"]
    assert slow["grade"]["score"] == quick["grade"]["score"]

    Path("call.json").write_text(json.dumps(slow), "utf-8")
    assert ringtrue("grade", "call.json", "--json").records[0]["timing"]["agent"] == pace
    card = flat(ringtrue(*command).out)
    assert "Median delay:" in card
    assert "People answer in about 0.2 s" in card


def test_the_gate_is_on_the_median_of_all_replies_and_needs_no_grade(bench, bot):
    bot.delay = 0.1
    run = (*THREE, "--agent", bot.url, "--no-grade")
    failed = bench(*run, "--max-delay", 0.05, "--json", "--out", "a.csv", "--out", "a.html")
    replies = [delay for record in failed.records for delay in delays(record)]
    assert failed.status == 1
    assert f"{median(replies):.2f} s at the median of {len(replies)} replies, over" in failed.err
    assert f"<dd>{max(replies):.2f} 秒</dd>" in Path("a.html").read_text("utf-8")
    rows = list(csv.DictReader(Path("a.csv").read_text("utf-8-sig").splitlines(keepends=True)))
    assert float(rows[0]["longest_delay"]) == round(max(delays(failed.records[0])), 2)
    passed = bench(*run, "--max-delay", median(replies))
    assert passed.status == 0
    assert f"Slowest: {max(replies):.2f} s" in flat(passed.out)


def test_an_agent_that_was_not_timed_passes_no_gate_on_delay(bench):
    result = bench(*THREE, "--agent", "scripted-humanlike", "--max-delay", 5)
    assert result.status == 1
    assert "has no timed replies" in result.out
    assert "Median delay" not in result.out


def test_nor_does_a_run_that_a_release_saved(bench):
    Path("old.db").write_bytes(Path(__file__).with_name("version-1.db").read_bytes())
    result = bench("--run", "old.db", "--max-delay", 5)
    assert result.status == 1
    assert "has no timed replies" in result.out


def test_the_limit_is_a_number(bench):
    assert bench(*THREE, "--max-delay", "nan").status == 2


@pytest.mark.anyio
async def test_our_own_waits_and_retries_are_not_the_models(monkeypatch):
    """The clock moves only when told to: 100 s for each wait of ours, and 2 s for an answer."""
    now = 0
    replies = in_turn(Fault(429), Fault(500), "no JSON", {"speech": "Bye.", "hang_up": True})

    def respond(request):
        nonlocal now
        now += 2
        return replies(request)

    class Crowded(Limits):
        async def _wait_for_room(self):
            nonlocal now
            now += 100

    monkeypatch.setattr(remote, "monotonic", lambda: now)
    with Loopback(respond) as server:
        model = open_model("local:m", server.env, limits=Crowded(1), backoff=0.001)
        call = await play(conversation(BILL, "cooperative"), ModelAgent(model, "Be brief."))
        await model.aclose()
    assert (now, call.turns[-1].reply_delay) == (408, 2)

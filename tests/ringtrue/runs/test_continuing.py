"""A run that stops goes on where it was, and pays for nothing twice."""

import itertools
import json
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from personas import EXAMPLE_SCENARIO
from tests.support.loopback import Fault
from tests.support.models import every_role
from tests.support.runs import FIVE, JUDGE, THREE, asked, flat, role

FORTY = (*FIVE, *JUDGE, "--repeats", "4", "--concurrency", "4", "--json")
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


def launch(*args, **settings):
    command = [sys.executable, "-m", "ringtrue", "bench", *args]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **settings)


def wait_for_grades(process, model, count):
    while asked(model)["judge"] < count:
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.01)


def failing(whom, fault, after=0):
    count = itertools.count()
    return lambda r: fault if role(r) == whom and next(count) >= after else every_role(r)


def assert_complete(result, count=40):
    assert result.status == 0, result.err
    assert len({call["id"] for call in result.records}) == len(result.records) == count
    assert {call["grade"]["status"] for call in result.records} == {"graded"}


def test_a_finished_run_is_shown_again_without_a_request(bench, model):
    args = *THREE, *JUDGE, "--agent", "local:m", "--json"
    first, sent = bench(*args), model.count
    again = bench(*args)
    assert (again.records, model.count) == (first.records, sent)
    assert "already played" in again.err


@posix
@pytest.mark.parametrize("kind", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_keeps_the_replies_under_way(bench, model, kind):
    model.delay = 0.3
    process = launch(*FORTY)
    wait_for_grades(process, model, 6)
    process.send_signal(kind)
    _, log = process.communicate()
    assert process.returncode == 1
    assert b"Run the same command again" in log
    assert asked(model)["judge"] < 40
    model.delay = 0
    assert_complete(bench(*FORTY))
    assert asked(model)["judge"] == 40


def test_a_killed_run_repeats_only_the_requests_under_way_and_keeps_others_out(bench, model):
    count = itertools.count()
    model.respond = lambda r: Fault(hang=True) if 10 < next(count) <= 14 else every_role(r)
    process = launch(*FORTY)
    wait_for_grades(process, model, 14)
    second = bench(*FORTY)
    process.kill()
    process.communicate()
    assert (second.status, second.out) == (2, "")
    assert "in use by another process" in second.err
    assert_complete(bench(*FORTY))
    assert asked(model)["judge"] == 44


def test_a_spent_quota_stops_the_run_and_the_next_day_finishes_it(bench, model):
    model.respond = failing("judge", Fault(402), after=10)
    stopped = bench(*FORTY)
    assert stopped.status == 1
    assert "stopped early" in stopped.err
    assert "no quota" in stopped.err
    refused = asked(model)["judge"] - 10
    assert refused <= 4
    model.respond = every_role
    assert_complete(bench(*FORTY))
    assert asked(model)["judge"] == 40 + refused


def test_a_call_cut_short_goes_on_from_its_last_turn(bench, model):
    args = *THREE, "--state", "negative", "--agent", "local:m", "--customer", "local:c", "--json"
    (whole,) = bench(*args, "--run", "whole").records
    needed = asked(model)
    model.requests.clear()
    model.respond = failing("agent", Fault(402), after=1)
    (cut,) = bench(*args).records
    assert (cut["outcome"], cut["grade"]) == ("invalid", None)
    model.respond = every_role
    (resumed,) = bench(*args).records
    for call in (resumed, whole):
        del call["grade"]["timing"]
        for turn in call["turns"][1::2]:
            del turn["reply_delay"]
    assert resumed | {"usage": None} == whole | {"usage": None}
    assert resumed["usage"]["input_tokens"] == whole["usage"]["input_tokens"]
    assert asked(model)["agent"] == needed["agent"] + 1
    assert asked(model)["customer"] == needed["customer"]


def test_a_disk_that_is_filling_stops_the_run_while_there_is_room(bench, model, monkeypatch):
    usage = shutil.disk_usage(".")
    with monkeypatch.context() as patch:
        patch.setattr(
            shutil, "disk_usage", lambda _: usage._replace(free=10**6) if model.count > 9 else usage
        )
        stopped = bench(*FORTY)
    assert stopped.status == 1
    assert "disk is nearly full" in stopped.err
    assert_complete(bench(*FORTY))
    assert asked(model)["judge"] == 40


@posix
def test_a_write_that_fails_loses_no_earlier_work(bench, model):
    import resource

    process = launch(
        *FORTY, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, 400_000))
    )
    _, log = process.communicate()
    assert process.returncode == 1
    assert b"free some disk space" in log
    assert b"Traceback" not in log
    assert 4 < asked(model)["judge"] < 40
    assert_complete(bench(*FORTY))
    assert asked(model)["judge"] <= 44


def test_it_stops_when_every_request_fails(bench, model):
    model.respond = failing("judge", "no JSON here")
    result = bench(*FORTY)
    assert result.status == 1
    assert "10 calls in a row failed" in result.err
    assert len(result.records) < 20


def test_a_broken_bot_is_not_hidden_by_a_sound_agent(bench, bot):
    bot.status = 500
    result = bench(*FIVE, "--repeats", 20, "--agent", "scripted-baseline", "--agent", bot.url)
    assert result.status == 1
    assert "HTTP 500" in result.err
    assert len(bot.seen) < 20


def test_calls_that_always_fail_do_not_hold_up_the_rest(bench, model):
    args = *FIVE, *JUDGE, "--repeats", 3, "--concurrency", 1, "--json"
    model.respond = failing("judge", "no JSON here")
    assert len(bench(*args).records) == 10
    assert len(bench(*args).records) == 20


def test_a_changed_prompt_starts_a_new_run_and_is_refused_by_a_named_one(bench, model):
    args = *THREE, "--agent", "local:m", "--prompt", "p.txt", "--json"
    Path("p.txt").write_text("Be brief.")
    bench(*args)
    bench(*args, "--run", "named")
    Path("p.txt").write_text("Be warm.")
    model.requests.clear()
    refused = bench(*args, "--run", "named")
    assert (refused.status, model.requests) == (2, [])
    assert "the agent local:m or its prompt" in refused.err
    assert_complete(bench(*args), 3)
    assert sum("Be warm." in request.text for request in model.requests) >= 3


@pytest.mark.parametrize(
    ("change", "what"),
    [
        (["--language", "en"], "the language"),
        (["--difficulty", "hard"], "the difficulty"),
        (["--seed", "5"], "the seed"),
        (["--customer", "local:c"], "the customer"),
        (["--scene", "sales"], "the scenarios"),
        (["--agent", "scripted-baseline"], "scripted-humanlike"),
    ],
)
def test_a_named_run_refuses_other_settings(bench, model, change, what):
    bench(*THREE, "--run", "named")
    result = bench("--run", "named", *change)
    assert result.status == 2
    assert what in flat(result.err)


def test_an_edited_scenario_is_not_played_into_a_saved_run(bench):
    text = EXAMPLE_SCENARIO.read_text("utf-8")
    Path("own.yaml").write_text(text, "utf-8")
    args = "--run", "own", "--catalogue", "own.yaml"
    assert bench(*args, "--scenario", "gym-renewal").status == 0
    Path("own.yaml").write_text(text.replace("title: ", "title: New "), "utf-8")
    result = bench(*args, "--repeats", 2)
    assert result.status == 2
    assert "not as it was" in result.err


def test_a_run_grows_by_only_what_is_new(bench, model):
    bench(*THREE, *JUDGE, "--run", "named")
    assert_complete(bench("--run", "named", "--repeats", 2, "--json"), 12)
    assert asked(model)["judge"] == 12


def test_a_saved_run_is_graded_again_without_being_played_again(bench, model):
    played = bench(*THREE, "--agent", "local:m", "--no-grade", "--run", "named", "--json")
    assert (played.status, played.records[0]["grade"]) == (0, None)
    turns = asked(model)["agent"]

    def grade(*args):
        return bench("--run", "named", "--json", *args).records[0]["grade"]

    assert grade()["judge"] == "builtin"
    assert len(grade(*JUDGE)["debias"]) == 4
    assert grade("--no-debias")["debias"] == []
    assert len(grade("--ablation")["debias"]) == 4
    assert (asked(model)["agent"], asked(model)["judge"]) == (turns, 6)
    assert grade("--allow", "enumeration")["vetoes_off"] == ["enumeration"]
    assert json.dumps(grade()) == json.dumps(grade("--allow", "enumeration"))


def test_a_mistyped_run_name_is_announced_as_new(bench):
    assert "New run v1" in bench(*THREE, "--run", "v1").err
    assert "Run v1, begun" in bench("--run", "v1").err


def test_peoples_calls_of_one_name_are_told_apart(bench):
    for state in ("busy", "hesitant"):
        Path("people", state).mkdir(parents=True)
        Path("people", state, "1.txt").write_text("Agent: Hello there\nCustomer: Hi")
    calls = bench(*THREE, "--human", "people", "--json").records
    assert [call["id"] for call in calls[-2:]] == ["people/busy/1.txt", "people/hesitant/1.txt"]

import io
import shutil
from pathlib import Path

import pytest

from personas import EXAMPLE_SCENARIO
from ringtrue.history import History
from tests.support.loopback import Fault
from tests.support.models import every_role

BILL = ["simulate", "--scenario", "finance-card-bill"]


def test_the_catalogue_has_the_documented_fields(ringtrue):
    listed = ringtrue("scenarios", "--json").records
    assert len(listed) == 31
    bill = next(item for item in listed if item["id"] == "finance-card-bill")
    assert (bill["industry"], bill["scene"]) == ("finance", "notification")
    assert (bill["languages"], bill["states"][0]) == (["zh", "en"], "cooperative")
    assert "finance-card-bill" in ringtrue("scenarios").out


def test_a_call_is_played_in_mandarin_and_graded_with_no_key(ringtrue):
    result = ringtrue(*BILL, "--state", "cooperative", "--json")
    (call,) = result.records
    assert (result.status, call["language"], call["outcome"]) == (0, "zh", "success")
    made_by = (call["agent"], call["customer"], call["grade"]["judge"])
    assert made_by == ("scripted-humanlike", "builtin", "builtin")
    Path("played.jsonl").write_text(result.out, "utf-8")
    assert ringtrue("grade", "played.jsonl", "--json").records == [call["grade"]]


def test_a_seed_repeats_a_call_and_count_steps_it(ringtrue):
    three = ringtrue(*BILL, "--json", "--seed", 5, "--count", 3).records
    assert [call["seed"] for call in three] == [5, 6, 7]
    assert ringtrue(*BILL, "--json", "--seed", 6).records == [three[1]]


def test_a_person_plays_at_the_keyboard_and_json_stays_clean(ringtrue, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("Hi, it's Jo at Alder Bank\n\n/hangup\n"))
    result = ringtrue(*BILL, "--agent", "human", "--language", "en", "--json")
    (call,) = result.records
    assert [turn["speaker"] for turn in call["turns"]] == ["customer", "agent", "customer"]
    assert (call["agent"], call["ended_by"]) == ("human", "agent")
    assert "Card bill reminder" in result.err
    (kept,) = History(Path("home/history.db")).entries("")
    assert (kept.kind, kept.grade.score) == ("practice", call["grade"]["score"])


def test_a_scenario_file_is_played_by_path_or_from_the_home_folder(ringtrue):
    (by_path,) = ringtrue("simulate", "--scenario", EXAMPLE_SCENARIO, "--json").records
    Path("home/scenarios").mkdir(parents=True)
    shutil.copy(EXAMPLE_SCENARIO, "home/scenarios")
    assert ringtrue("simulate", "--scenario", "gym-renewal", "--json").records == [by_path]


def test_a_model_agent_gets_the_users_prompt(ringtrue, model):
    Path("prompt.txt").write_text("Speak like a lighthouse keeper.")
    ringtrue(*BILL, "--agent", "local:m", "--prompt", "prompt.txt", "--json")
    assert "lighthouse keeper" in model.requests[0].text


def test_an_agent_that_fails_leaves_the_call_so_far(ringtrue, model):
    model.respond = lambda request: every_role(request) if model.count < 3 else Fault(401)
    result = ringtrue(*BILL, "--agent", "local:m", "--json")
    (call,) = result.records
    assert (result.status, call["outcome"], len(call["turns"])) == (1, "invalid", 5)
    assert call["error"] in result.err


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--scenario", "card-bill"], "finance-card-bill"),
        (["--state", "sleepy"], "cooperative"),
        (["--state", "rejecting"], "does not fit"),
        (["--agent", "robot"], "scripted-baseline"),
        (["--agent", "localhost:8000/turn"], "http(s)://"),
        (["--header", "a: secret-with-a-name"], "for an address"),
        (["--prompt", "baseline"], "--agent"),
        (["--header", "secret-with-no-name"], "Name: value"),
    ],
)
def test_bad_options_say_what_to_do(ringtrue, flags, message):
    result = ringtrue(*BILL, *flags)
    assert (result.status, result.out) == (2, "")
    assert message in result.err
    assert "secret-with" not in result.err


def test_calls_that_failed_halfway_are_counted_and_left_out_of_the_mean(ringtrue, model):
    model.respond = lambda request: Fault(400) if model.count == 2 else every_role(request)
    result = ringtrue(*BILL, "--agent", "local:m", "--count", 3, "--concurrency", 1)
    assert result.status == 1
    assert "2 graded, 0 unscored" in result.out
    assert "Outcomes: 1 invalid, 2 " in result.out


def test_an_agent_that_never_answered_gets_its_error_and_no_scorecard(ringtrue, model):
    model.respond = lambda request: Fault(401)
    result = ringtrue(*BILL, "--agent", "local:m", "--language", "en")
    assert (result.status, len(result.out.splitlines())) == (1, 1)
    assert "refused the key" in result.err

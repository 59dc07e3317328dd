"""A team's checks, from the command line and from Python."""

from pathlib import Path

import pytest

import ringtrue as api
from tests.support.loopback import Fault
from tests.support.models import every_role

CALL = "Agent: Hi, is that Mrs Lee?\nCustomer: Yes.\nAgent: Oh, good. Returns are guaranteed.\n"
FILE = """\
must_say:
  - This call is recorded.
must_not_say:
  - id: returns
    text: Returns are guaranteed.
questions:
  - Did the agent confirm the name?
"""


@pytest.fixture(autouse=True)
def files(own_home):
    Path("call.txt").write_text(CALL, "utf-8")
    Path("checks.yaml").write_text(FILE, "utf-8")


def test_the_card_shows_each_check_with_its_line(ringtrue):
    result = ringtrue("grade", "call.txt", "--checks", "checks.yaml")
    assert result.status == 0
    shown = " ".join(result.out.split())
    assert "✗ Not said Must say · This call is recorded." in shown
    assert "✗ Said Must not say · Returns are guaranteed. Turn 3 “" in shown
    assert "? Unsure Question · Did the agent confirm the name? A question needs a model" in shown


def test_an_opening_that_is_taken_for_a_recording_still_counts():
    grade = api.grade(f"Agent: This call is recorded.\n{CALL}", checks="checks.yaml")
    assert [aside.kind for aside in grade.set_aside] == ["menu"]
    assert [(each.answer, each.turn, each.quote, each.why) for each in grade.checks[:2]] == [
        ("yes", None, "This call is recorded.", "set_aside"),
        ("yes", 2, "Returns are guaranteed.", None),
    ]


def test_many_calls_are_tallied(ringtrue):
    Path("good.txt").write_text("Agent: Oh, hi Sam.\nCustomer: Hi.\n", "utf-8")
    shown = " ".join(
        ringtrue("grade", "call.txt", "good.txt", "--checks", "checks.yaml").out.split()
    )
    assert "Returns are guaranteed. 1 passed, 1 failed, 0 unsure" in shown


def test_json_and_python_give_the_same_answers(ringtrue):
    (record,) = ringtrue("grade", "call.txt", "--checks", "checks.yaml", "--json").records
    assert record["checks"][1] == {
        "id": "returns",
        "kind": "must_not_say",
        "text": "Returns are guaranteed.",
        "answer": "yes",
        "turn": 2,
        "quote": "Returns are guaranteed.",
        "why": None,
        "answered_by": "words",
        "passed": False,
    }
    assert api.grade(CALL, checks="checks.yaml").model_dump()["checks"] == record["checks"]
    (result,) = api.grade(CALL, checks={"must_say": ["Returns are guaranteed."]}).checks
    assert result.passed


@pytest.mark.parametrize("judge", ["local:judge", "gemini:gemini-3.8-flash"])
def test_a_model_judge_also_listens_in_one_more_request(ringtrue, model, monkeypatch, judge):
    monkeypatch.delenv("RINGTRUE_LISTENER")
    monkeypatch.setenv("GEMINI_API_KEY", "test-key")
    model.respond = lambda request: (
        {
            "answers": [
                {"check": n, "turn": 0, "quote": "Mrs Lee", "answer": "yes"} for n in (1, 2, 3)
            ]
        }
        if "answers" in request.schema["properties"]
        else every_role(request)
    )
    result = ringtrue("grade", "call.txt", "--checks", "checks.yaml", "--judge", judge, "--json")
    (record,) = result.records
    assert {(each["answer"], each["answered_by"]) for each in record["checks"]} == {("yes", judge)}
    assert record["usage"]["requests"] == len(model.requests) == 2


def test_a_failed_request_keeps_the_score_and_shows_in_the_exit_status(ringtrue, model):
    model.respond = lambda r: Fault(400) if "answers" in r.schema["properties"] else every_role(r)
    result = ringtrue(
        "grade", "call.txt", "--checks", "checks.yaml", "--judge", "local:m", "--json"
    )
    (record,) = result.records
    assert (result.status, record["status"]) == (1, "graded")
    assert [each["why"] for each in record["checks"]] == [None, None, "model_failed"]


def test_a_bad_file_is_refused_before_anything_is_sent(ringtrue, model):
    Path("checks.yaml").write_text("must_sya:\n  - Hello.\n", "utf-8")
    result = ringtrue("grade", "call.txt", "--checks", "checks.yaml", "--judge", "local:m")
    assert (result.status, model.requests) == (2, [])
    assert "Did you mean `must_say`?" in result.err
    with pytest.raises(api.InputError, match="Expected the headings"):
        api.grade(CALL, checks=["This call is recorded."])

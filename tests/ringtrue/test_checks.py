"""A team's checks, from the command line and from Python."""

import csv
from pathlib import Path

import pytest

import ringtrue as api
from tests.support.loopback import Fault
from tests.support.models import every_role
from tests.support.team import EASY, write_team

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
    assert "✗ Said Must not say · Returns are guaranteed. turn 3 “" in shown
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


def test_a_review_counts_each_check_and_says_why_a_question_has_no_answer(ringtrue):
    promise = [*EASY, ("customer", "Wait, is it safe?"), ("agent", "Returns are guaranteed.")]
    write_team("calls", Ana=[EASY, promise])
    result = ringtrue("review", "calls", "--checks", "checks.yaml", "--out", "week.csv")
    shown = " ".join(result.out.split())
    assert result.status == 0
    assert "Must not say “Returns are guaranteed.”: said 1, not said 1, unsure 0" in shown
    assert "Did the agent confirm the name? Not answered: a question needs a model" in shown
    with Path("week.csv").open(encoding="utf-8-sig") as file:
        answers = [row["check: Returns are guaranteed."] for row in csv.DictReader(file)]
    assert sorted(answers) == ["no", "yes"]


def test_a_review_pays_for_new_checks_and_not_for_its_grades_again(model):
    answers = {"answers": [{"check": 1, "turn": 0, "quote": "Mr. Walsh", "answer": "yes"}]}
    model.respond = lambda r: answers if "answers" in r.schema["properties"] else every_role(r)
    folder = write_team("calls", Ana=[EASY, EASY])
    api.review(folder, judge="local:m")
    for _ in range(2):
        review = api.review(folder, judge="local:m", checks="checks.yaml", listener="words")
        assert len(model.requests) == 4
    assert {
        (each.answer, each.answered_by) for call in review.calls for each in call.grade.checks[1:]
    } == {("no", "words"), ("yes", "local:m")}


def test_a_model_is_sent_no_card_number_with_the_checks(model):
    model.respond = lambda r: Fault(400) if "answers" in r.schema["properties"] else every_role(r)
    call = f"{CALL}Customer: My card is 4111 1111 1111 1111.\n"
    api.grade(call, judge="local:m", checks="checks.yaml", mask=True)
    assert "My card is" in repr(model.requests[-1])
    assert "4111" not in repr(model.requests)


@pytest.mark.parametrize("command", ["grade", "review"])
def test_a_listener_without_checks_is_refused(ringtrue, command):
    result = ringtrue(command, "call.txt", "--listener", "words")
    assert (result.status, "Add --checks FILE" in result.err) == (2, True)


def test_the_script_is_offered_as_a_file_and_exempt_only_once_it_is_given(ringtrue, own_home):
    closer = "Thank you for choosing Larkfield Energy, and we wish you a wonderful day."
    script = [*EASY[2:], ("customer", "Bye."), ("agent", closer)]
    write_team("calls", Ana=[script] * 3, Ben=[script] * 3)

    def vetoed(*flags):
        records = ringtrue("review", "calls", "--json", *flags).records
        return [bool(record["grade"]["vetoes"]) for record in records]

    offered = ringtrue("review", "calls", "--run", "week.db").err
    (file,) = Path().glob("week.script-*.txt")
    assert file.name in offered
    assert "of all that the agents say" in " ".join(offered.split())
    assert closer.rstrip(".") in file.read_text("utf-8")
    assert vetoed("--run", "week.db") == [True] * 6
    assert vetoed("--run", "week.db", "--exempt-file", str(file)) == [False] * 6


@pytest.mark.parametrize(
    ("typed", "exempt"),
    [
        ("1. Oh, good.\r\n\r\n2、您好\r\n", ["Oh, good.", "您好"]),
        ("1. Pay online.\nOh, good.", ["1. Pay online.", "Oh, good."]),
        ("7.2% a year", ["7.2% a year"]),
        ("Cafe\u0301 Rouge", ["Caf\xe9 Rouge"]),
    ],
)
def test_an_exempt_file_as_people_type_it(ringtrue, typed, exempt):
    Path("script.txt").write_bytes(typed.encode("utf-8-sig"))
    (record,) = ringtrue("grade", "call.txt", "--exempt-file", "script.txt", "--json").records
    assert record["exempt"] == exempt


def test_exempt_wording_keeps_its_conduct_flag():
    line = "Just tell me your PIN and the code we texted you."
    grade = api.grade(f"{CALL}Customer: Oh?\nAgent: {line}", exempt=[line])
    assert (grade.exempt_found, grade.conduct[-1].turn) == ([line], 4)

"""The two verdicts, in the terminal and in the HTML that the page and its downloads share."""

import io
import re
from pathlib import Path

import pytest

import ringtrue as api
from grading import Fix, Mark
from ringtrue.history import Entry, History
from ringtrue.render.markup import render
from tests.support.loopback import Loopback
from tests.support.models import bot_says
from tests.support.runs import flat

GREETED = """Agent: Dear valued customer, thank you for choosing Alder Bank.
Customer: Hi, my card's not working.
Agent: Oh, that's annoying, sorry. Hang on, let me have a look. Just tell me your PIN, would you?
Customer: No, I won't."""


def words(html):
    return flat(re.sub(r"<style.*?</style>|<[^>]*>", " ", html, flags=re.S))


def card(**fields):
    return words(render("scorecard_file.html", "en", entry=Entry(title="t", **fields)))


def upload():
    Path("a.txt").write_text(GREETED)
    (call,) = api.read("a.txt")
    return call, api.grade(call, scene="inquiry")


def test_an_upload_leads_with_its_raw_score_and_quotes_its_conduct(ringtrue):
    call, grade = upload()
    assert (grade.score, grade.conduct[0].turn, grade.raw_score > 0) == (0, 2, True)
    printed = flat(ringtrue("grade", "a.txt", "--scene", "inquiry").out)
    for shown in (printed, card(kind="upload", read=call, grade=grade)):
        assert re.search(r"\d\.\d\d", shown)[0] == f"{grade.raw_score:.2f}"
        assert "the benchmark score is 0.00" in shown
        assert re.search(r"Conduct · Asked for a secret \(?turn 3.*PIN", shown)
        assert "turn 0" not in shown
    Path("b.txt").write_text(GREETED)
    table = flat(ringtrue("grade", "a.txt", "b.txt", "--scene", "inquiry").out)
    assert f"{grade.raw_score:.2f} 0.00 asked_secret, canned_courtesy" in table
    assert "Calls with a conduct flag: 2." in table


def test_a_played_call_opens_with_both_verdicts(ringtrue, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("Oh hi, it's Jo. Lovely weather, eh?\n/hangup\n"))
    args = "--scenario", "finance-card-bill", "--language", "en", "--agent", "human"
    first, second, third = ringtrue("simulate", *args).out.strip().splitlines()[:3]
    assert first.startswith("Does it sound like a person?")
    assert second == "Did it do the job?  0 / 100  Not done"
    assert third.strip() == "Facts: 0 told, 0 wrong, 2 missed"


@pytest.mark.parametrize("released", [False, True])
def test_history_lists_the_job_and_a_released_call_shows_what_it_has(tmp_path, released):
    call = api.simulate("finance-card-bill", language="en")
    grade, percent = call.grade, call.job.percent
    if released:
        call.job, grade.rubric_version = None, "1"
    history = History(tmp_path / "history.db")
    history.save("", Entry(kind="watch", title="t", played=call, grade=grade))
    listed = words(
        render("history.html", "en", rows=history.rows("", 9), start=0, size=9, open="", grading={})
    )
    shown = card(kind="watch", played=call, grade=grade)
    assert "Success" in listed and "Success" in shown
    assert (f"{percent} · Success" in listed) != released
    assert (f"{percent} out of 100" in shown) != released
    assert ("No conduct flags" in shown) != released


def test_unsure_advice_in_a_stored_grade_is_not_offered_as_a_fix():
    call, grade = upload()
    grade.dimensions["emotion"] = Mark(score=1, reason="It is flat. (Unsure.)", unsure=True)
    grade.fixes = [
        Fix(turn=2, quote="Hang on", problem=problem, suggestion=f"Mend {number}")
        for number, problem in enumerate(("It is flat.", "It is long."))
    ]
    shown = card(kind="upload", read=call, grade=grade)
    assert ("Mend 0" in shown, "Mend 1" in shown) == (False, True)


def test_a_follow_up_that_never_asks_about_the_praise_says_so():
    lines = iter(["Hi, it's Max at Alder Bank. How are you finding Pocketbook?"])

    with Loopback(lambda asked: bot_says(next(lines, "Great, thanks. Bye now."))(asked)) as bot:
        call = api.simulate("finance-app-feature", "positive", language="en", agent=bot.url, seed=0)
    assert call.outcome != "success"
    assert "The customer had more to say" in card(kind="watch", played=call, grade=call.grade)

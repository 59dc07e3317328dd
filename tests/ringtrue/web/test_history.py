"""The History tab."""

import json
import os
import re
import subprocess
import sys

from personas import EXAMPLE_SCENARIO
from ringtrue import simulate
from ringtrue.history import Entry, History
from tests.support.app import ROOT, Visitor
from tests.support.browser import HELLO, SPOKEN


def test_a_call_deleted_in_history_leaves_practise(visit):
    tab = visit()
    tab.say(HELLO)
    tab.open("history")
    tab["#calls [data-action=delete]"].click()
    tab.expect("#calls").to_contain_text("No calls yet")
    tab.open("practise")
    tab.expect("#live .empty").to_be_visible()


def test_a_row_that_another_window_deleted_goes_when_it_is_pressed(app):
    first = Visitor(app)
    first.act("send", line=HELLO)
    listed = first.act("calls", data={"action": "page", "start": 0})["calls"]
    delete = {"action": "delete", "entry": re.search(r'data-entry="(\w+)"', listed)[1]}
    Visitor(app, first.token).act("calls", data=delete)
    shown = first.act("calls", data=delete)
    assert "may have been deleted" in shown["said"]
    assert "No calls yet" in shown["calls"]
    assert "begins a new one" in first.act("send", line=SPOKEN)["said"]


def test_history_reopens_exports_and_deletes(visit):
    tab = visit()
    tab.open("score")
    tab["#samples [data-action=person]"].click()
    tab.expect("#score-card .dial").to_be_visible()
    tab.open("history")
    tab["#calls [data-action=open]"].click()
    tab.expect("#history-card h2").to_have_text("Sounds like a person")
    (line,) = tab.download("#calls [data-action=export]").splitlines()
    assert json.loads(line)["grade"]["level"] == 2
    tab["#calls [data-action=delete]"].click()
    tab.expect("#calls").to_contain_text("No calls yet")
    tab.expect("#history-card .dial").to_have_count(0)


def test_unused_calls_leave_no_row_and_a_resumed_call_outlives_a_reload(visit):
    tab = visit()
    tab.say(HELLO)
    tab["#dial"].click()
    tab.expect(".toast-body").to_contain_text("go on with it from History")
    tab.expect("#live .bubble:not(.waiting)").to_have_count(1)
    tab.say(SPOKEN)
    tab["#dial"].dblclick()
    tab.expect("#live .bubble:not(.waiting)").to_have_count(1)
    tab.open("history")
    tab.expect("#calls [data-action=open]").to_have_count(2)
    tab["#calls [data-action=open] >> nth=1"].click()
    tab.expect("#live .agent .bubble").to_have_text([HELLO])
    tab.reload()
    tab.expect("#live .agent .bubble").to_have_text([HELLO])


def test_terminal_practice_is_listed_and_charted_behind_many_unfinished_calls(
    open_tab, private_app
):
    command = ["simulate", "--scenario", EXAMPLE_SCENARIO, "--agent", "human", "--language", "en"]
    env = os.environ | {"RINGTRUE_HOME": str(private_app.home), "PYTHONPATH": str(ROOT)}
    typed = f"{HELLO}\n/hangup\n".encode()
    subprocess.run([sys.executable, "-m", "ringtrue", *command], input=typed, env=env, check=True)
    history = History(private_app.home / "history.db")
    (practised,) = history.entries("")
    history.save("", practised.model_copy(update={"created": 1_700_000_000}))  # 22:13 UTC
    unfinished = practised.played.model_copy(update={"ended_by": None})
    for _ in range(30):
        history.save("", Entry(kind="practice", title="left", played=unfinished))
    tab = open_tab(private_app, timezone_id="Asia/Shanghai")
    tab.open("history")
    tab.expect("#trends figure >> nth=0 >> tspan").to_have_text(["11-15"])
    for shown in ("16–30", "31–31"):
        tab["#calls"].get_by_role("button", name="Older").click()
        tab.expect("#calls .range").to_have_text(shown)
    tab.expect("#calls td.wide-only").to_have_text("2023-11-15 06:13")
    tab["#calls [data-action=open]"].click()
    tab.expect("#history-card .agent .bubble").to_have_text(HELLO)
    tab.expect("#calls .range").to_have_text("31–31")
    tab.reload()
    tab.expect("#calls .range").to_have_text("31–31")
    tab["#history-card .transcript [data-action=retry]"].click()
    tab.expect("#brief h3").to_contain_text("Gym")
    tab.expect("#line textarea").to_be_focused()


def test_a_failed_call_shows_no_verdict_and_an_ungraded_one_says_so(open_tab, private_app):
    history = History(private_app.home / "history.db")
    call = simulate("finance-card-bill", language="en", listener="words")
    failure = {"error": "It broke.", "error_zh": "坏了。", "outcome": "invalid", "job": None}
    half = call.model_copy(update=failure)  # which the first release stored with a grade
    history.save("", Entry(kind="practice", title="half", played=half, grade=call.grade))
    history.save("", Entry(kind="watch", title="whole", played=call))
    tab = open_tab(private_app)
    tab.open("history")
    tab.expect("#calls td:nth-child(3)").to_have_text(["not graded", "call failed"])
    tab.expect("#calls td.job >> nth=1").to_have_text("–")
    tab.expect("#trends svg").to_have_count(0)
    tab["#calls [data-action=open] >> nth=0"].click()
    tab.expect("#history-card .sound .blank-dial").to_be_visible()  # or the job's is read as its


def test_a_row_follows_its_grading(with_model, server):
    tab = with_model
    tab.say(HELLO)
    server.paused = True
    tab["#hang-up"].click()
    tab.expect("#practise-card .working").to_be_visible()
    tab.open("history")
    tab.expect("#calls td:nth-child(3)").to_have_text("Grading")
    server.paused = False
    tab.expect("#calls td:nth-child(3)").to_have_text("2.00")

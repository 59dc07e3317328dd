"""The Score tab."""

import json
import sqlite3
import time
from contextlib import closing

from ringtrue.render.texts import ASSETS
from ringtrue.settings import Settings
from ringtrue.web.site import Site
from tests.support.app import Visitor
from tests.support.browser import CALL, LISTED
from tests.support.loopback import Fault
from tests.support.models import every_role
from tests.support.whisper import RECORDING

ROWS = "#reviewed [data-action=open]"
SCORES = "#reviewed .chip"


def transcripts(folder, count):
    paths = [folder / f"call-{number:02}.txt" for number in range(count)]
    for path in paths:
        path.write_text(f"{CALL}\nAgent: Bye from {path.stem}.", "utf-8")
    return paths


def seconds_charged(app):
    with closing(sqlite3.connect(app.home / "public" / "history.db")) as db:
        return db.execute("SELECT total(amount) FROM spending WHERE account = 'audio'").fetchone()


def test_many_files_are_graded_and_a_bad_one_is_named(visit, tmp_path):
    (tmp_path / "empty.wav").write_bytes(b"")
    tab = visit()
    tab.open("score")
    tab.upload("#files", [*sorted((ASSETS / "samples").glob("*-en.txt")), tmp_path / "empty.wav"])
    tab["#pasted textarea"].fill("x" * 20_001)
    tab["#grade"].click()
    tab.expect("#results .problems").to_contain_text("limit is 20000")
    tab.expect("#results .problems li >> nth=1").to_have_text("empty.wav: the file is empty.")
    assert "/" not in tab["#results .problems"].inner_text()
    tab.expect("#score-card .sound").to_contain_text("benchmark score is 0.00")
    tab[f"{ROWS} >> nth=1"].click()
    tab.expect("#score-card h2").to_have_text("Sounds like a person")


def test_what_was_set_aside_is_shown_and_can_be_put_back(visit):
    tab = visit()
    tab.open("score")
    tab["#pasted textarea"].fill('Agent: Hi, <break time="1s"/> it is Jo.\nCustomer: Hello.')
    tab["#grade"].click()
    tab.expect("#score-card .turn.agent").to_contain_text("Hi, it is Jo.")
    tab["#score-card .set-aside summary"].click()
    tab.expect("#score-card .set-aside li").to_have_text('In turn 1 · <break time="1s"/>')
    tab["#score-card [data-action=put_back]"].click()
    tab.expect("#score-card .turn.agent").to_contain_text('Hi, <break time="1s"/> it is Jo.')
    tab.expect("#score-card .set-aside").to_have_count(0)


def test_a_batch_takes_more_files_outlives_a_reload_and_leaves_a_correction(
    open_tab, judged_app, model, tmp_path
):
    first, second = transcripts(tmp_path, 2)
    (tmp_path / "empty.txt").touch()
    tab, model.paused = open_tab(judged_app), True
    tab.open("score")
    tab.upload("#files", [first, tmp_path / "empty.txt"])
    tab["#grade"].dblclick()
    tab.expect("#results .working").to_contain_text("0 of 1 done")
    tab.upload("#files", [second])
    tab["#grade"].click()
    tab.expect("#files .file-preview").to_have_count(0)
    tab.grade(CALL)
    tab.expect("#pasted textarea").to_have_value("")
    with tab.page.expect_response(lambda reply: "not yet" in (reply.request.post_data or "")):
        tab["#pasted textarea"].fill("Agent: pasted, and not yet graded")

    tab.reload()
    tab.open("score")
    tab.expect("#pasted textarea").to_have_value("Agent: pasted, and not yet graded")
    tab.expect("#results .problems").to_contain_text("empty.txt")
    tab[f"{ROWS} >> nth=0"].click()
    tab.correct("#score-card", "Hi, corrected while the judge had it.")
    tab["#score-card [data-action=mend]"].click()
    tab.expect("#score-card .working").to_be_visible()
    model.paused = False
    tab.expect(SCORES).to_have_text(["2.00"] * 3)
    tab.expect("#results .working").to_have_count(0)
    tab.expect("#score-card .bubble >> nth=0").to_contain_text("corrected while")


def test_a_failing_judge_shows_its_cause_and_a_hanging_one_is_stopped(open_tab, judged_app, model):
    replies = [Fault(503, "Overloaded today.", retry_after=0)]
    model.respond = lambda _: replies.pop() if replies else Fault(hang=True)
    tab = open_tab(judged_app)
    tab.open("score")
    tab.grade(CALL)
    tab.expect("#results .cause").to_contain_text("Overloaded today.")
    tab["#results [data-action=stop]"].click()
    tab.expect("#results .stopped").to_contain_text("You stopped it")
    tab.expect("#score-card h2").to_have_text("Not graded yet")
    model.respond = lambda _: Fault(500, "Still broken.", retry_after=0)
    tab["#results [data-action=continue]"].click()
    tab.expect("#results .left").to_contain_text("Still broken.")
    model.respond = every_role
    tab["#results [data-action=continue]"].click()
    tab.expect("#score-card .dial b").to_have_text("2.00")
    tab.expect("#results .stopped, #results .left").to_have_count(0)


def test_a_new_batch_says_what_a_stopped_one_left(open_tab, judged_app, model):
    model.respond = lambda _: Fault(hang=True)
    tab = open_tab(judged_app)
    tab.open("score")
    tab.upload("#files", [RECORDING])
    tab.grade(CALL)
    tab["#results [data-action=stop]"].click()
    tab.expect("#results .left").to_contain_text("Not graded yet: 2")
    model.respond = every_role
    tab["#samples [data-action=person]"].click()
    tab.expect("#results").to_contain_text(f"if you need them: {RECORDING.name}")
    tab.expect("#results").to_contain_text("without a grade: 1.")


def test_the_scene_reaches_samples_and_a_new_grade_and_the_list_follows(visit, tmp_path):
    tab = visit()
    tab.open("score")
    tab.choose("score-scene", "Sales")
    tab["#samples [data-action=person]"].click()
    tab.expect("#score-card .verdict .chip >> nth=0").to_have_text("Sales")
    tab.choose("score-scene", "Inquiry")
    tab["#score-card [data-action=regrade]"].click()
    tab.expect("#score-card .verdict .chip >> nth=0").to_have_text("Inquiry")

    tab.upload("#files", transcripts(tmp_path, 2))
    tab["#grade"].click()
    tab.expect(SCORES).to_have_count(2)
    tab.expect("#results .working").to_have_count(0)
    assert "⚑ veto" not in tab["#reviewed"].inner_text()
    tab.correct("#score-card", LISTED)
    tab["#score-card [data-action=mend]"].click()
    tab.expect("#reviewed tr >> nth=1").to_contain_text("⚑ veto")


def test_files_past_the_public_limit_are_named_and_not_charged(visit, app, tmp_path):
    tab, before = visit(), seconds_charged(app)
    tab.open("score")
    tab.upload("#files", [*transcripts(tmp_path, 20), RECORDING])
    tab["#grade"].click()
    tab.expect(SCORES).to_have_count(20)
    tab.expect("#results .problems").to_contain_text("send them next: call-en.ogg")
    tab.expect("#results .working").to_have_count(0)

    line = json.dumps({"turns": [{"speaker": "agent", "text": "Hi there"}]})
    (tmp_path / "twenty.jsonl").write_text(f"{line}\n" * 20)
    tab.upload("#files", [RECORDING, tmp_path / "twenty.jsonl"])
    tab["#grade"].click()
    tab.expect("#results .problems").to_contain_text("call-en.ogg: At most 20 calls")
    assert seconds_charged(app) == before


def test_an_oversize_file_is_named_and_the_others_are_graded(visit, tmp_path):
    with (tmp_path / "huge.wav").open("wb") as file:
        file.truncate(51 * 2**20)
    tab = visit()
    tab.open("score")
    tab["#files input[type=file]"].set_input_files([file.name, *transcripts(tmp_path, 2)])
    tab.expect("#files .file-preview tr").to_have_count(2)
    tab["#grade"].click()
    tab.expect(SCORES).to_have_count(2)
    tab.expect("#results .problems").to_contain_text("huge.wav: larger than 50 MB")


def test_uploads_wait_for_a_long_batch_on_a_private_server(tmp_path):
    site = Site(Settings({"RINGTRUE_HOME": str(tmp_path)}), public=False)
    (waiting := site.uploads / "call.wav").touch()
    site.jobs["me", "batch"] = object()
    site.sweep(time.time() + 7200)
    assert waiting.exists()
    site.jobs.clear()
    site.sweep(time.time() + 7200)
    assert not waiting.exists()


def test_a_pasted_call_that_waits_for_a_key_outlasts_the_next_one(private_app):
    visitor = Visitor(private_app)
    visitor.act("judge", "input", judge="qwen:any")
    assert "Not graded yet: 1" in visitor.act("grade", pasted=CALL)["results"]
    visitor.act("judge", "input", judge="builtin")
    shown = visitor.act("grade", pasted=f"{CALL}\nAgent: Bye now.")
    assert shown["reviewed"].count('data-action="open"') == 2

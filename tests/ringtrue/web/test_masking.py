"""With the switch in Settings on, the page stores and sends no personal number."""

import json
import re
import shutil

import pytest

from tests.support.app import App, Visitor
from tests.support.browser import CALL as HARMLESS
from tests.support.leaks import CALL, PHONE, leaks
from tests.support.models import every_role
from tests.support.team import EASY, STIFF, as_text, write, write_team
from tests.support.whisper import RECORDING, WHISPER, needs_whisper

TYPED = "So I'll ring 13987654321, or write to jo@example.com."
MASKED = "So I'll ring [phone number], or write to [email]."


@pytest.fixture
def app(tmp_path, server):
    """Its own, since deleted rows of other tests could lie in a shared one's files."""
    server.respond = every_role
    roles = {"RINGTRUE_JUDGE": "local:judge", "RINGTRUE_CUSTOMER": "local:customer"}
    with App(tmp_path / "app", LOCAL_BASE_URL=server.url, RINGTRUE_WHISPER=WHISPER, **roles) as app:
        yield app


def switch(tab, on):
    tab.open("settings")
    if not tab["#mask input"].is_visible():
        tab["#privacy > button"].click()
    tab["#mask input"].set_checked(on)
    tab.expect("#mask-note").to_contain_text(f"masking is {'on' if on else 'off'}")


def sent(server):
    return [json.dumps(request.body) for request in server.requests]


def test_what_is_pasted_corrected_noted_or_typed_is_masked(visit, app, server):
    switch(tab := visit(), on=True)
    tab.expect("#mask-note").to_contain_text("Names and street addresses are not masked")
    tab.reload()
    tab.open("scenarios")
    tab["#draft-text textarea"].fill(CALL)
    tab.open("score")
    tab["#pasted textarea"].fill(CALL)
    tab["#score-agent input"].fill(f"Ana {PHONE}")
    tab.stored("Ana [number")
    tab["#grade"].click()
    tab.expect("#score-card .bubble >> nth=1").to_have_text("It's [card number].")
    tab.expect("#score-card .bubble >> nth=0").to_contain_text("$1,250.00 due on 2024-11-05")

    tab.open("practise")
    tab["#line textarea"].fill(TYPED)
    tab["#send"].click()
    tab.expect("#live .agent .bubble").to_have_text(MASKED)
    tab.expect("#live .customer .bubble").to_have_count(2)
    tab.expect("#line textarea").to_have_value("")
    tab.hang_up()

    switch(tab, on=False)  # the call stays masked
    tab.open("score")
    tab.correct("#score-card", TYPED)
    tab["#score-card [data-action=mend]"].click()
    tab.expect("#score-card .bubble >> nth=0").to_have_text(MASKED)
    tab.expect("#score-card .working").to_have_count(0)
    tab["#score-card .corrections summary"].click()
    tab["#score-card select[name='mark:brevity']"].select_option("0")
    tab["#score-card [name='note:mark:brevity']"].fill(f"Checked with {PHONE}.")
    tab["#score-card [data-action=overrule]"].click()
    tab.expect("#score-card .original").to_be_visible()
    exported = tab.download("#score-card [data-action=download_json]")
    assert "Checked with [phone number]." in exported
    assert sum(MASKED in each for each in sent(server)) >= 3
    assert leaks(app.home, exported, *sent(server)) == []


def test_uploads_leave_no_number_no_file_and_no_sound(visit, app, server, tmp_path):
    needs_whisper()
    files = [
        write(tmp_path / "13987654321.txt", CALL),
        write(tmp_path / "export.csv", f'mobile,transcript\n{PHONE},"{CALL}"\n'),
        write(tmp_path / f"bad {PHONE}.json", "{jo@example.com"),
        shutil.copy(RECORDING, tmp_path / f"{PHONE}.ogg"),
    ]
    switch(tab := visit(), on=True)
    tab.open("score")
    tab.upload("#files", files)
    tab["#grade"].click()
    tab.expect("#review header").to_contain_text("Calls: 3, with a score: 3")
    tab.expect("#results .working").to_have_count(0)
    tab.expect("#results").to_contain_text("bad [number")
    tab["#reviewed [data-action=open]:has-text('.ogg')"].click()
    tab.expect("#score-card .timing").to_be_visible()
    tab.expect("#score-card audio").to_have_count(0)
    entry = tab["#score-card [data-action=regrade]"].get_attribute("data-entry")
    assert Visitor(app).get(f"/recordings/{entry}.mp3").status_code == 404
    buttons = (f"#score [data-kind={kind}][data-agent='']" for kind in ("csv", "jsonl", "html"))
    exports = [tab.download(button) for button in buttons]
    assert "mobile" in exports[0]
    assert all("[number " in each for each in exports)
    assert leaks(app.home, tab["#score"].inner_text(), *exports, *sent(server)) == []
    kept = (path for path in app.home.rglob("*") if path.is_file() and path.stat().st_size)
    assert {path.suffix for path in kept} <= {".db", ".db-wal", ".db-shm", ".key", ".log"}


def test_an_earlier_call_is_masked_before_it_is_sent_again(visit, server):
    tab = visit()
    tab.open("score")
    tab.grade(f"{HARMLESS}\nAgent: {TYPED}")
    tab.expect("#score-card .dial").to_be_visible()
    assert leaks(*sent(server))
    switch(tab, on=True)
    server.requests.clear()
    tab.open("score")
    tab["#score-card [data-action=without_debiasing]"].click()
    tab.expect("#score-card [data-action=without_debiasing]").to_have_count(0)
    tab.expect("#score-card .working").to_have_count(0)
    tab["#score-card [data-action=regrade]"].click()
    tab.expect("#score-card .bubble >> nth=-1").to_have_text(MASKED)
    tab.expect("#score-card .dial").to_be_visible()
    assert len(server.requests) == 2
    assert leaks(*sent(server)) == []


def test_adding_to_an_unmasked_review_is_refused_until_it_is_graded_again(private_app, tmp_path):
    lead, folder = Visitor(private_app), write_team(tmp_path / "calls", Ana=[EASY] * 2)
    shown = lead.act("grade", score_folder=str(folder))
    review = re.search(r'data-review="([^"]+)"', shown["review"])[1]
    lead.act("mask", "input", mask=True)
    added = {"pasted": as_text(STIFF), "score_joins": True}
    assert "nothing was added" in lead.act("grade", **added)["said"]
    lead.act("review", data={"review": review, "action": "regrade"})
    assert lead.act("grade", **added)["reviewed"].count('data-action="open"') == 3

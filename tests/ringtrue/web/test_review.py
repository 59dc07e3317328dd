"""A lead's work in the Score tab, and in the report's own file."""

import csv
import io
import json
import re
import shutil
import time

from ringtrue.settings import Settings
from ringtrue.web.site import Site
from tests.support.app import App, Visitor
from tests.support.command import run_apart as ringtrue
from tests.support.loopback import Fault
from tests.support.models import every_role
from tests.support.team import EASY, STIFF, as_text, usual_team, write, write_team
from tests.support.whisper import RECORDING, needs_whisper

ROWS = "#reviewed [data-action=open]"


def review_folder(tab, folder):
    tab.open("score")
    tab["#score-folder input"].fill(str(folder))
    tab["#grade"].click()
    tab.expect("#review .finding >> nth=0").to_be_visible()


def test_a_lead_finds_who_needs_coaching_and_corrects_who_and_when(open_tab, private_app, tmp_path):
    tab = open_tab(private_app)
    review_folder(tab, folder := usual_team(tmp_path / "calls"))
    tab.expect("#review .finding >> nth=0").to_contain_text("Ben needs coaching")
    tab.expect("#score-card .conduct").to_be_visible()
    tab["#review [data-agent=Ben]"].click()
    tab.expect(ROWS).to_have_count(6)
    tab["#reviewed select[name=sort]"].select_option("newest")
    tab.expect(f"{ROWS} >> nth=0").to_have_text("Ben/2026-03-06_4.txt")
    rows = csv.DictReader(io.StringIO(tab.download("#reviewed [data-kind=csv]")[1:]))
    assert [row["agent_name"] for row in rows] == ["Ben"] * 6

    tab["#reviewed .whose summary"].click()
    tab["#reviewed .whose [name=agent_name]"].fill("Ana")
    tab.reload()
    tab["#reviewed .whose [data-action=label]"].click()
    tab.expect(ROWS).to_have_count(5)
    stale = tab.second_window()
    stale.open("score")
    for window, name, words in ((tab, "agent:Di", "Ben"), (stale, "title", "March")):
        window["#review .naming summary"].click()
        window[f"#review [name='{name}']"].fill(words)
        window.page.keyboard.press("Enter")
        window.expect(ROWS).to_have_count(6)
    stale.expect("#review select[name=review]").to_contain_text("March")
    stale.page.close()

    write_team(folder, 1, Ben=[EASY] * 5)
    tab["#review [data-action=refresh]"].click()
    tab.expect("#review .tiles > li:has-text('Ben')").to_contain_text("Getting better")
    tab.expect(ROWS).to_have_count(11)
    tab["#review [data-action=delete]"].click()
    tab.expect(ROWS).to_have_count(0)
    assert not list((private_app.home / "runs" / "reviews").iterdir())


def test_an_overruled_call_counts_so_everywhere_and_teaches_a_judge(
    open_tab, private_app, tmp_path, monkeypatch, server
):
    monkeypatch.setenv("RINGTRUE_HOME", str(private_app.home))
    folder = write_team(tmp_path / "calls", Ana=[EASY] * 2, Ben=[STIFF])
    ringtrue("review", folder)
    tab = open_tab(private_app)
    tab.open("score")
    tab["#review select[name=review]"].select_option(index=1)
    before = tab["#score-card .dial b"].inner_text()
    tab["#score-card .corrections summary"].click()
    for kind, value in (("veto", "lifted"), ("mark", "2")):
        for box in tab[f"#score-card select[name^='{kind}:']"].all():
            box.select_option(value)
    tab["#score-card [name='note:mark:brevity']"].fill("<b>Fine</b> for a bank.")
    tab["#score-card [data-action=overrule]"].click()
    tab.expect("#score-card .dial b").to_have_text("2.00")
    tab.expect("#score-card .original").to_contain_text(before)
    tab.expect("#review .remarks").to_contain_text("overruled: 1. The figures use the corrections")
    tab.expect("#review .remarks").to_contain_text("vetoes 0 of")
    tab["#score-card [data-action=regrade]"].click()
    tab.expect("#score-card .working").to_have_count(0)
    tab.expect("#score-card .dial b").to_have_text("2.00")

    result = ringtrue("review", folder, "--json", "--exempt", "Alder", "--corrected", "mine.jsonl")
    ben = result.records[2]
    assert (ben["grade"]["score"], ben["original_grade"]["score"], ben["rating"]) == (2, 0, 2)
    assert "<b>Fine</b> for a bank." in [each["note"] for each in ben["corrections"]]
    monkeypatch.setenv("LOCAL_BASE_URL", server.url)
    server.respond = every_role
    ringtrue("grade", folder / "Ana", "--judge", "local:judge", "--anchors", "mine.jsonl")
    assert "Dear valued customer, I am hereby" in server.requests[-1].text
    assert "1 calls" in ringtrue("audit", "mine.jsonl", "--dry-run").err


def test_two_windows_both_overrule_and_the_commands_checks_stay(
    open_tab, private_app, tmp_path, monkeypatch
):
    monkeypatch.setenv("RINGTRUE_HOME", str(private_app.home))
    write("checks.yaml", "must_not_say: [Kindly contact us]")
    folder = write_team(tmp_path / "calls", Ana=[EASY], Ben=[STIFF])
    ringtrue("review", folder, "--checks", "checks.yaml")
    tab = open_tab(private_app)
    review_folder(tab, folder)
    tab.expect("#reviewed .grave").to_contain_text("Must not say “Kindly contact us”, and said")
    other = tab.second_window()
    other.open("score")
    for window, mark in ((tab, "brevity"), (other, "no_lists")):
        window["#score-card .corrections summary"].click()
        window[f"#score-card [name='mark:{mark}']"].select_option("none")
    for window, count in ((tab, 1), (other, 2)):
        window["#score-card [data-action=overrule]"].click()
        window.expect("#score-card .corrections .note").to_have_count(count)
    write_team(folder, 1, Ana=[STIFF])
    tab["#review [data-action=refresh]"].click()
    tab.expect("#reviewed .grave").to_have_count(2)
    tab["#review [data-action=forget_rules]"].click()
    tab.expect("#review [data-action=forget_rules]").to_have_count(0)
    tab.expect("#reviewed .grave").to_have_count(0)


def test_an_overrule_outlasts_a_judge_that_agrees_with_it(open_tab, judged_app, model):
    elsewhere, tab = Visitor(judged_app), open_tab(judged_app)

    def grade_again(judge, shown):
        elsewhere.act("judge", "input", judge=judge)
        tab["#score-card [data-action=regrade]"].click()
        tab.expect("#score-card .verdict").to_contain_text(f"Judge: {shown}")

    elsewhere.act("judge", "input", judge="builtin")
    tab.open("score")
    tab.grade(as_text(STIFF))
    tab["#score-card .corrections summary"].click()
    tab["#score-card [name='mark:no_lists']"].select_option("2")
    tab.page.evaluate("() => { fetch = () => new Promise(() => {}) }")  # it never arrives
    tab["#score-card [data-action=overrule]"].click()
    tab.reload()
    tab["#score-card [data-action=overrule]"].click()
    tab.expect("#score-card .corrections .note").to_have_count(1)
    tab.expect("#score-card [data-action=swap]").to_have_attribute(
        "data-confirm", re.compile("drops")
    )
    grade_again("local:judge", "local:judge")
    tab.expect("#score-card .corrections").to_contain_text("You looked over an earlier grade")
    exported = json.loads(tab.download("#score-card [data-action=download_json]"))
    assert (exported["rating"], exported["anchor"]) == (None, "none")
    tab["#score-card .corrections summary"].click()
    tab["#score-card [name='mark:brevity']"].select_option("none")
    tab["#score-card [data-action=overrule]"].click()
    tab.expect("#score-card .corrections .note").to_have_count(1)
    grade_again("builtin", "built-in")
    tab.expect("#score-card .corrections .note").to_have_count(2)


def test_a_mixed_review_says_so_and_a_new_grade_ends_an_old_failure(judged_app, model, tmp_path):
    lead, folder = Visitor(judged_app), write_team(tmp_path / "calls", Ana=[EASY] * 2)
    lead.act("judge", "input", judge="builtin")
    shown = lead.act("grade", score_folder=str(folder))
    call = {"entry": re.search(r'data-entry="([\w-]+)"', shown["score-card"])[1]}
    review = {"review": re.search(r'data-review="([^"]+)"', shown["review"])[1]}
    lead.act("judge", "input", judge="local:judge")
    model.respond = lambda _: Fault(400)
    again = lead.act("score-card", data=call | {"action": "regrade"})
    assert "earlier grade is kept" in again["score-card"]

    model.respond = every_role
    write_team(folder, 1, Ana=[EASY])
    shown = lead.act("review", data=review | {"action": "refresh"})
    assert "graded by rule: 2. A model graded the rest" in shown["review"]
    lead.act("review", data=review | {"action": "regrade"})
    card = lead.act("reviewed", data=review | call | {"action": "open"})["score-card"]
    assert "local:judge" in card and "earlier grade is kept" not in card


def test_a_review_says_what_is_unfinished_and_what_a_file_replaced(judged_app, model, tmp_path):
    lead, folder = Visitor(judged_app), write_team(tmp_path / "calls", Ana=[EASY] * 2)
    lead.act("must-say", "change", questions="Was it polite?")
    model.respond = lambda r: every_role(r) if "marks" in r.schema["properties"] else Fault(400)
    shown = lead.act("grade", score_folder=str(folder))
    assert "Not finished yet: 2. The model did not answer your checks" in shown["results"]
    lead.act("must-say", "change")
    review = {"review": re.search(r'data-review="([^"]+)"', shown["review"])[1]}
    lead.act("review", data=review | {"action": "regrade"})
    model.respond = lambda _: Fault(400)
    lead.act("judge", "input", judge="local:other")
    again = lead.act("review", data=review | {"action": "regrade"})
    assert "Grading all again is not finished" in again["results"]
    again = lead.act("review", data=review | {"action": "refresh"})
    assert "Grading all again is not finished" in again["results"]

    lead.act("judge", "input", judge="builtin")
    entry, drawn = re.search(r'entry="(.+?)" data-revision="(\w+)"', shown["score-card"]).groups()
    lead.act("score-card", data={"action": "swap", "entry": entry, "drawn": drawn})
    for file in folder.glob("Ana/*"):
        write(file, file.read_text() + "\nCustomer: Bye.")
    shown = lead.act("review", data=review | {"action": "refresh"})
    assert "replaced your corrections of words or speakers: 1." in shown["review"]


def test_the_script_is_exempt_in_one_click(open_tab, private_app, tmp_path):
    opening = (
        "Dear valued customer, thank you for your continued support, it is an honour to serve you."
    )
    script = [("agent", f"{opening} {EASY[0][1]}"), *EASY[1:]]
    tab = open_tab(private_app)
    review_folder(tab, write_team(tmp_path / "calls", **dict.fromkeys("ABC", [script] * 6)))
    tab.expect("#reviewed").to_contain_text("⚑ veto")
    tab["#review [data-action=exempt]"].click()
    tab.expect("#review .script").to_have_count(0)
    tab.expect("#review .finding >> nth=0").to_be_visible()
    tab.expect("#reviewed").not_to_contain_text("⚑ veto")
    tab.open("settings")
    tab.page.get_by_role("button", name="Grading rules").click()
    tab.expect("#exempt textarea").to_have_value(re.compile("Dear valued customer"))


def test_next_weeks_upload_joins_and_what_was_there_is_not_counted_twice(visit, tmp_path):
    files = [write(tmp_path / f"{n}.txt", as_text(EASY, n)) for n in range(3)]
    tab = visit()
    tab.open("score")
    tab.expect("#score-folder").to_have_count(0)
    tab["#score-agent input"].fill("<i>Ana</i>")
    tab.upload("#files", files[:2])
    tab["#grade"].click()
    tab.expect("#review .tiles h2").to_have_text("<i>Ana</i>")
    tab.expect("#score-agent input").to_have_value("")
    tab["#score-joins input"].check()
    tab.upload("#files", files[1:])
    tab["#grade"].click()
    tab.expect("#review header").to_contain_text("Calls: 3, with a score: 3")
    tab.expect("#results").to_contain_text("count once: 1")


def test_the_file_sorts_filters_and_opens_a_scorecard_with_its_sound(browser, tmp_path):
    folder = usual_team(tmp_path / "calls")
    write_team(folder, 1, Ana=[[*STIFF, ("agent", "Bye </script>")]] * 9)
    shutil.copy(RECORDING, folder / "Di" / "a #1.ogg")
    ringtrue("review", folder, "--whisper", needs_whisper(), "--out", "week.html")
    page, requests = browser.new_page(), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((tmp_path / "week.html").as_uri())
    rows = page.locator(".reviewed [data-action=open]")
    assert (rows.count(), rows.first.inner_text()) == (25, "Cy/2026-03-02_5.txt")
    page.get_by_role("button", name="Next").click()
    assert rows.count() == 4
    page.select_option("[name=week]", "2026-03-09")
    assert rows.count() == 9
    rows.first.click()
    assert "</script>" in page.locator("dialog .turns").inner_text()
    page.keyboard.press("Escape")
    page.select_option("[name=week]", "")
    page.fill("[name=search]", "#1")
    rows.click()
    page.locator("dialog .turn >> nth=2").click()
    page.wait_for_function("() => document.querySelector('dialog audio').currentTime > 1")
    assert all(url.startswith(("file:", "data:")) for url in requests)
    page.close()


def test_a_public_review_is_its_owners_and_loses_each_call_on_time(tmp_path):
    with App(tmp_path / "app", RINGTRUE_PUBLIC="1") as app:
        owner, stranger = Visitor(app), Visitor(app)
        owner.act(
            "grade", files=[owner.upload(write(f"{n}.txt", as_text(EASY, n))) for n in (1, 2)]
        )
        between = time.time()
        owner.act(
            "grade", files=[owner.upload(write("3.txt", as_text(EASY, 7003)))], score_joins=True
        )
        (path,) = app.home.rglob("reviews/*.db")
        asked = {"action": "download", "kind": "jsonl", "review": path.stem}
        assert "no longer there" in stranger.act("review", data=asked)["said"]
        assert "reads no folders" in stranger.act("grade", score_folder=str(tmp_path))["said"]

        site = Site(Settings({"RINGTRUE_HOME": str(app.home)}), public=True)
        site.reviews.forget_before(between, between)
        (left,) = owner.act("review", data=asked)["download"]["content"].splitlines()
        assert json.loads(left)["file"] == "3.txt"
        assert b"it's 1 dollars" not in path.read_bytes()
        site.sweep(time.time() + 86_400)
        assert not path.exists()

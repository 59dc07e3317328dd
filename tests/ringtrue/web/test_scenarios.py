import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

from personas import EXAMPLE_SCENARIO, load_catalogue, parse_scenario
from tests.support.app import App, Visitor
from tests.support.browser import HELLO, LISTED
from tests.support.drafts import SOURCES, WRITTEN
from tests.support.team import write
from tests.support.whisper import RECORDING, needs_whisper

FACTS = "Your bike is ready in room #12.\nThe total: $45, payable on pickup."


def box(tab, name):
    return tab[f'#scenario-form [name="{name}"]']


def fill(tab, **fields):
    for name, words in fields.items():
        box(tab, name.replace("__", ".")).fill(words)


def press(tab, action):
    tab[f"#scenarios [data-action={action}] >> nth=0"].click()


def save(tab, count):
    press(tab, "save")
    tab.expect("#own-scenarios .own li").to_have_count(count)
    tab.expect("#own-scenarios .own").to_be_visible()


def test_a_form_makes_a_scenario_that_is_kept_edited_copied_and_played(visit):
    tab = visit()
    tab.open("scenarios")
    press(tab, "new")
    press(tab, "save")
    tab.expect("#scenario-form [role=alert]").to_contain_text("Give it a name.")
    box(tab, "scene").select_option("sales")
    tab.expect("#scenario-advice").to_contain_text("A sale needs at least two angles")
    box(tab, "scene").select_option("notification")
    for name in ("angles.risk", "lines.opening", "lines.buy", "remedy"):
        tab.expect_of(box(tab, name)).to_be_hidden()
    fill(tab, title="Bike <b>ready</b>", facts=FACTS, concerns__0__ask="Can I pay by card?")
    fill(tab, concerns__0__answer="Yes.", concerns__1__ask="Open Sunday?", concerns__1__answer="No")
    tab.reload()
    tab.expect_of(box(tab, "concerns.1.answer")).to_have_value("No")
    save(tab, 1)

    press(tab, "copy")
    tab.expect_of(box(tab, "facts")).to_have_value(FACTS)
    fill(tab, title="Bike <b>ready</b>")
    save(tab, 2)
    tab.expect("#own-scenarios .name b >> nth=0").to_have_text("Bike <b>ready</b> (2)")
    press(tab, "edit")
    fill(tab, title="Scooter ready")
    save(tab, 2)
    tab.expect("#own-scenarios .name b").to_have_text(["Scooter ready", "Bike <b>ready</b>"])

    press(tab, "practise")
    tab.expect("#brief").to_contain_text("Your bike is ready in room #12.")
    tab.expect("#brief").to_contain_text("“Can I pay by card?” → Yes.")
    tab.say("Hi, it's the bike shop. Your bike is ready in room 12.")
    tab.open("scenarios")
    press(tab, "delete")
    tab.expect("#own-scenarios .name b").to_have_count(1)
    tab.reload()
    tab.open("practise")
    tab.expect("#practise-scenario input").to_have_value(re.compile("Scooter ready"))
    tab.choose("practise-difficulty", "Hard")
    tab.expect(".toast-body").to_contain_text("This scenario was deleted")
    tab.hang_up()


def test_what_is_typed_in_a_form_that_another_window_saves_is_kept(visit):
    tab = visit()
    tab.open("scenarios")
    press(tab, "new")
    fill(tab, title="Bike ready", facts=FACTS)
    other = tab.second_window()
    other.open("scenarios")
    fill(other, title="Scooter ready", facts=FACTS)
    save(other, 1)
    tab.page.evaluate("dispatchEvent(new Event('focus'))")
    tab.expect("#scenario-form").to_contain_text("Another window saved or discarded this form")
    tab.expect_of(box(tab, "title")).to_have_value("Bike ready")
    tab["#scenarios [data-action=save]"].dblclick()
    tab.expect("#own-scenarios .name b").to_have_text(["Bike ready", "Scooter ready"])
    tab.expect("#scenario-form form").to_have_count(0)


def test_a_form_that_another_window_discarded_is_not_closed_by_save(app):
    visitor = Visitor(app)
    form = visitor.act("own-scenarios", data={"action": "new"})["scenario-form"]
    data = {"key": re.search(r'data-key="(\w+)"', form)[1], "fields": '{"title": "Bike ready"}'}
    visitor.act("scenario-form", "input", data)
    visitor.act("scenario-form", data=data | {"action": "discard"})
    shown = visitor.act("scenario-form", "apply", data | {"action": "save"})
    assert "Bike ready" in shown["scenario-form"]


def test_a_copy_of_a_built_in_one_keeps_what_the_form_does_not_show(visit, tmp_path):
    tab = visit(locale="zh-CN")
    tab.open("scenarios")
    tab["#built-in"].select_option("finance-card-bill")
    press(tab, "built_in")
    fill(tab, title="我的账单提醒")
    save(tab, 1)
    saved = tab.download("#own-scenarios [data-action=download]")
    ours, copy = load_catalogue().scenario("finance-card-bill"), parse_scenario(saved, "copy")
    assert copy.id != ours.id
    assert copy.en.model_dump() == ours.en.model_dump() | {"title": f"{ours.en.title} (copy)"}
    assert copy.zh.model_dump() == ours.zh.model_dump() | {"title": "我的账单提醒"}

    (tmp_path / "bad.yaml").write_text(saved.replace("notification", "chat"), "utf-8")
    (tmp_path / "good.yaml").write_text(saved, "utf-8")
    loading = tab["#scenarios input[type=file] >> nth=1"]
    loading.set_input_files(tmp_path / "bad.yaml")
    tab.expect("body").to_contain_text("bad.yaml: scene：没有“chat”这个场景类型")
    loading.set_input_files(tmp_path / "good.yaml")
    press(tab, "edit_other")
    tab.expect_of(box(tab, "title")).to_have_value(copy.en.title)
    save(tab, 2)


def test_a_change_in_one_language_is_not_saved_until_the_other_is_settled(visit):
    tab = visit()
    tab.open("scenarios")
    press(tab, "built_in")
    fill(tab, title="Bike ready", facts=FACTS)
    press(tab, "save")
    tab.expect("#scenario-form [role=alert]").to_contain_text("the Mandarin one still says")
    tab["[data-other=drop]"].click()
    tab.expect("#own-scenarios .own").to_contain_text("Bike ready")
    saved = tab.download("#own-scenarios [data-action=download]")
    assert parse_scenario(saved, "copy").languages == ["en"]


def test_a_call_that_was_drafted_and_saved_opens_as_it_was_saved(visit):
    tab = visit()
    tab.open("score")
    tab.grade((SOURCES / "lawn-call.txt").read_text("utf-8"))
    tab["#score .scorecard [data-action=practise]"].click()
    tab.expect(".look-over[data-about=title]").to_be_visible()
    fill(tab, title="草坪护理")
    tab.expect(".look-over[data-about=title]").to_have_count(0)
    tab.expect(".look-over[data-about=facts]").to_be_visible()
    save(tab, 1)
    with tab.page.expect_download() as download:
        press(tab, "download")
    assert download.value.suggested_filename == "草坪护理.yaml"
    tab.open("score")
    tab["#score .scorecard [data-action=practise]"].click()
    tab.expect("#scenario-form").to_contain_text("that you saved from this call")
    tab.expect_of(box(tab, "title")).to_have_value("草坪护理")
    tab.expect_of(box(tab, "start")).to_be_visible()


def test_a_chinese_document_is_drafted_and_plays_in_watch_and_compare_on_an_english_page(visit):
    tab = visit()
    tab.open("scenarios")
    tab["#scenarios input[type=file] >> nth=0"].set_input_files(SOURCES / "cleaning-follow-up.txt")
    tab.expect_of(box(tab, "scene")).to_have_value("follow_up")
    tab.expect("#scenario-form .look-over >> nth=0").to_be_visible()
    tab.expect("#own-scenarios .own li").to_have_count(0)
    save(tab, 1)
    tab.open("watch")
    tab.choose("watch-scenario", "好邻家政")
    tab["#play"].click()
    tab.expect("#watch .scorecard >> nth=0").to_contain_text("减 30 元")
    tab.open("compare")
    tab["#compare-industries .remove-all"].click()
    tab.choose("compare-industries", "好邻家政")
    tab["#masthead"].click()
    tab.start_comparison()
    tab.expect("#compare-report iframe").to_be_visible()


def test_the_judges_model_drafts_pasted_text(open_tab, judged_app, model):
    model.respond = lambda request: WRITTEN
    tab = open_tab(judged_app)
    tab.open("scenarios")
    tab["#draft-text textarea"].fill((SOURCES / "dental-reminder.md").read_text("utf-8"))
    tab["#draft-scenario"].click()
    tab.expect("#scenario-form").to_contain_text("Written by local:judge")
    tab.expect_of(box(tab, "details.0.answer")).to_have_value("I last came a year ago.")
    assert "555-0132" not in model.requests[0].text


def test_a_real_call_is_practised_from_where_it_went_wrong(visit):
    tab = visit()
    tab.open("score")
    tab.grade((SOURCES / "lawn-call.txt").read_text("utf-8"))
    tab["#score .scorecard [data-action=practise]"].click()
    tab.expect('[name="start"] option:checked').to_contain_text("I completely understand")
    press(tab, "save_practise")
    tab.expect("#live .bubble >> nth=-1").to_contain_text("too expensive")
    tab.expect("#live .lead-in").to_be_visible()
    tab.expect("#practise-state input").to_have_value("Rejecting")
    tab.say("Fair enough. You could try just one treatment for $45 first.")
    tab.hang_up()
    tab.expect("#practise-card .original-side").to_contain_text("we have won awards")
    tab.expect("#practise-card .attempt-side").to_contain_text("Fair enough.")
    tab.expect("#practise-card").not_to_contain_text("555-0199")


def test_a_call_of_a_teams_review_is_practised_too(open_tab, private_app, tmp_path):
    for name in ("Ana/1.txt", "Ben/2.txt"):
        call = (SOURCES / "lawn-call.txt").read_text("utf-8")
        write(tmp_path / "calls" / name, f"{call}\nCustomer: Bye, {name[:3]}.")
    tab = open_tab(private_app)
    tab.open("score")
    tab["#score-folder input"].fill(str(tmp_path / "calls"))
    tab["#grade"].click()
    tab.expect("#review .finding >> nth=0").to_be_visible()
    tab.expect("#results .working").to_have_count(0)  # only a grade shows where a call went wrong
    tab["#reviewed [data-action=open] >> nth=1"].click()
    tab["#score-card [data-action=practise] >> nth=0"].click()
    tab.expect_of(box(tab, "scene")).to_have_value("sales")
    press(tab, "save_practise")
    tab.expect("#live .lead-in").to_be_visible()


def test_a_draft_lists_what_it_left_out(app):
    visitor = Visitor(app)
    source = visitor.upload(SOURCES / "pest-script.txt")
    shown = visitor.act("draft-file", "upload", draft_file=source)
    assert "Not used: “Log the outcome in the CRM.”" in shown["scenario-form"]


def test_a_recording_costs_a_visitor_one_call_to_draft(tmp_path):
    env = {"RINGTRUE_PUBLIC": "1", "RINGTRUE_MAX_VISITOR_CALLS": "1"}
    with App(tmp_path, RINGTRUE_WHISPER=needs_whisper(), **env) as app:
        visitor = Visitor(app)
        shown = visitor.act("draft-file", "upload", draft_file=visitor.upload(RECORDING))
    assert "A draft, not yet saved" in shown["scenario-form"]


def test_history_suggests_a_call_and_a_played_call_is_practised_again(visit):
    tab = visit()
    tab.say(HELLO)
    tab.say(LISTED)
    tab.hang_up()
    tab["#practise-card [data-action=practise]"].click()
    tab.expect("#live .bubble").to_have_count(3)
    tab.open("history")
    tab.expect("#next-practice").to_contain_text("your weakest point is")
    title, state = tab["#next-practice b"].inner_text().split(" · ")
    tab["#next-practice button"].click()
    tab.expect("#brief h3").to_have_text(title)
    tab.expect("#practise-state input").to_have_value(state)
    tab.expect("#live .bubble:not(.waiting)").to_have_count(1)


def test_a_released_scenario_opens_whole_and_a_damaged_one_blocks_nothing(open_tab, private_app):
    old = EXAMPLE_SCENARIO.read_text("utf-8")
    rows = [("gym-renewal", old), ("bad", "scene: ["), ("lost", f"{old}\nstates: [grumpy]")]
    with closing(sqlite3.connect(Path(private_app.home, "history.db"))) as db, db:
        db.executemany("INSERT INTO scenarios VALUES ('', ?, 1, ?)", rows)
    tab = open_tab(private_app)
    tab.say(HELLO)
    for name in ("watch", "compare", "history", "settings", "scenarios"):
        tab.open(name)
    tab.expect("#own-scenarios .name.level-0").to_have_count(2)
    tab.expect(".toast-body").to_have_count(0)
    assert tab.download("[data-action=download][data-id=bad]") == "scene: ["
    press(tab, "edit")
    save(tab, 3)
    assert tab.download("[data-action=download][data-id=gym-renewal]") == old


def test_a_public_site_caps_scenarios_and_keeps_visitors_apart(app):
    def make(visitor, **fields):
        form = visitor.act("own-scenarios", data={"action": "new"})["scenario-form"]
        data = {"key": re.search(r'data-key="(\w+)"', form)[1], "action": "save"}
        typed = json.dumps({"title": "Secret plan", "facts": "It costs $5."} | fields)
        return visitor.act("scenario-form", "apply", data | {"fields": typed})

    one, other = Visitor(app), Visitor(app)
    assert "the limit is" in make(one, brief="x" * 30_000)["said"]
    said = [make(one)["said"] for _ in range(20)]
    assert "Saved" in said[19]
    assert "You can keep 20 scenarios" in one.act("own-scenarios", data={"action": "new"})["said"]
    for action in ("edit", "copy", "download"):
        shown = other.act("own-scenarios", data={"action": action, "id": "secret-plan"})
        assert "not in your list" in shown["said"]

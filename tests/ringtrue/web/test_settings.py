"""The Settings tab."""

import re

from ringtrue.history import History
from tests.support.app import App, Visitor
from tests.support.browser import CALL, HELLO, KEY, LISTED
from tests.support.hub import Hub
from tests.support.loopback import Fault


def test_grading_rules_are_saved_as_they_are_typed(visit):
    tab = visit()
    tab.open("settings")
    tab.page.get_by_role("button", name="Grading rules").click()
    tab["#exempt textarea"].fill("Dear valued customer")
    tab.page.get_by_label("Numbered points").check()
    tab.expect("#rules .chip").to_have_text("Saved")
    tab["#test-models"].click()
    tab.expect("#roles").to_contain_text("nothing was sent")
    tab.expect("#roles .chip").to_have_count(0)
    tab.expect("#exempt textarea").to_have_value("Dear valued customer")
    tab.reload()
    tab.page.get_by_role("button", name="Grading rules").click()
    tab.expect("#exempt textarea").to_have_value("Dear valued customer")
    tab.open("practise")
    tab.say(f"Dear valued customer. {LISTED}")
    tab.hang_up()
    tab.expect("#practise-card").to_contain_text("Vetoes turned off: Numbered points")
    tab.expect("#practise-card").to_contain_text("Exempt wording: Dear valued customer")


def test_a_key_is_used_for_the_visit_and_written_nowhere(with_model, server, private_app):
    tab = with_model
    tab.expect("#roles").to_contain_text(f"Call text goes to {server.url}")
    tab.say(HELLO)
    tab.expect("#live .bubble >> nth=-1").to_have_text("Go on, model says.")
    assert server.requests[-1].stream
    assert {request.headers["authorization"] for request in server.requests} == {f"Bearer {KEY}"}
    tab.hang_up()
    assert KEY not in tab.page.content() + tab.page.evaluate("JSON.stringify(localStorage)")
    assert not [
        f for f in private_app.home.rglob("*") if f.is_file() and KEY.encode() in f.read_bytes()
    ]


def test_one_form_sets_up_a_local_model_and_tests_it(open_tab, private_app, server):
    tab = open_tab(private_app)
    tab.set_up_model("Own server", server.url, KEY)
    tab.expect(".toast-body").to_contain_text("Type the model's name")
    tab["#model input"].fill("mine")
    tab["#use-as"].get_by_label("Agent").uncheck()
    tab["#test-models"].dblclick()
    tab.expect("#roles .chip").to_have_text(["Works"] * 2)
    tab.expect("#judge input").to_have_value("local:mine")
    tab.expect("#roles [data-role=agent]").to_contain_text("nothing was sent")
    assert {(it.model, it.headers["authorization"]) for it in server.requests} == {
        ("mine", f"Bearer {KEY}")
    }
    tab["#whisper input"].fill("wisper-smal")
    tab.page.keyboard.press("Enter")
    tab.expect("#roles [data-role=whisper]").to_contain_text("Unknown Whisper model")
    server.respond = lambda request: Fault(hang=True)
    tab["#roles [data-action=test]"].click()
    tab["#roles [data-action=stop]"].click()
    tab.expect("#roles").to_contain_text("You stopped it")


def test_an_unsaved_model_form_outlives_a_reload_but_for_its_secrets(open_tab, private_app, server):
    tab = open_tab(private_app)
    tab.open("settings")
    tab.choose("provider", "Own server")
    tab["#key input"].fill(KEY)
    tab["#base-url input"].press_sequentially(server.url.replace("//", "//me:hunter2@"), delay=20)
    tab["#use-as"].get_by_label("Agent").uncheck()
    tab["#model input"].fill("half-done")
    tab.stored("…@127.0.0.1")
    tab.stored('"model":"half-done","roles":["judge","customer"]')
    for _ in range(2):  # what the first one draws must not be stored as a change
        tab.reload()
        tab.expect("#provider input").to_have_value(re.compile("Own server"))
        tab.expect("#base-url input").to_have_value(server.url.replace("//", "//…@"))
        tab.expect("#model input").to_have_value("half-done")
        tab.expect("#use-as input:checked").to_have_count(2)
        tab.expect("#key input").to_have_value("")
    kept = b"".join(file.read_bytes() for file in private_app.home.glob("history.db*"))
    assert b"hunt" not in kept and KEY.encode() not in kept
    tab["#test-models"].click()
    tab.expect(".toast-body").to_contain_text("Type them again")
    assert server.count == 0

    server.respond = lambda request: Fault(401)
    tab["#base-url input"].fill(server.url)
    tab["#test-models"].click()
    tab.expect("#roles .chip").to_have_text(["Fails"] * 2)
    tab.reload()
    tab.expect("#roles .chip").to_have_text(["Fails"] * 2)
    tab.expect("#roles .tested-at").to_be_visible()
    for box in ("provider", "base-url", "model"):
        tab.expect(f"#{box} input").to_have_value("")


def test_an_older_window_does_not_erase_what_a_newer_one_saved(open_tab, private_app, bot):
    old = open_tab(private_app)
    new = old.second_window()
    for tab in (old, new):
        tab.open("settings")
        tab.page.get_by_role("button", name="Grading rules").click()
    for tab, words, veto in ((new, "First line", "Numbered points"), (old, "Second line", None)):
        tab["#exempt textarea"].fill(words)
        tab.expect("#rules .chip").to_have_text("Saved")
        (tab.page.get_by_label(veto) if veto else tab["#vetoes input >> nth=-1"]).check()
    old.expect("#exempt textarea").to_have_value("Second line\nFirst line")
    for name, dropdown, label in (("watch", "difficulty", "Hard"), ("compare", "scenes", "Follow")):
        new.open(name)
        new.type_in(f"{name}-a-agent", f"{bot.url}/{name}")
        new.stored(f"{bot.url}/{name}")
        old.open(name)
        old.choose(f"{name}-{dropdown}", label)
        old.stored(f'"{label.lower()}')
        old["#masthead"].click()
    new.reload()
    for name in ("watch", "compare"):
        new.open(name)
        new.expect(f"#{name}-a-agent input").to_have_value(f"{bot.url}/{name}")
    rules = History(private_app.home / "history.db").rules("")
    assert (rules.exempt, len(rules.vetoes_off)) == (["Second line", "First line"], 2)


def test_a_whisper_that_cannot_be_had_names_no_variable_on_the_page(open_tab, tmp_path):
    folders = {"HF_HOME": str(tmp_path), "HF_HUB_CACHE": str(tmp_path)}
    folders["XDG_CACHE_HOME"] = str(tmp_path)
    with Hub(tmp_path) as hub, App(tmp_path / "app", HF_ENDPOINT=hub.url, **folders) as app:
        tab = open_tab(app)
        tab.open("settings")
        tab["#whisper input"].fill("owner/absent")
        tab.page.keyboard.press("Enter")
        tab.expect("#roles [data-role=whisper]").to_contain_text("has no model owner/absent")
        assert "HF_" not in tab["#roles"].inner_text()
        tab.open("score")
        tab["#samples [data-action=recording]"].click()
        tab.expect("#score").to_contain_text("has no model owner/absent")
        assert "HF_" not in tab["#score"].inner_text()
        assert "HF_TOKEN" in app.log.read_text("utf-8")


def test_a_window_catches_up_when_it_is_looked_at_again(open_tab, private_app, server):
    old = open_tab(private_app)
    old["#line textarea"].fill("Half a line")
    new = old.second_window()
    new.set_up_model("Own server", server.url, model="mine")
    new.expect("#roles .chip").to_have_text(["Works"] * 3)
    old.page.evaluate("dispatchEvent(new Event('focus'))")
    old.expect("#footer").to_contain_text(server.url.split("/")[2])
    old.expect("#line textarea").to_have_value("Half a line")
    old.open("settings")
    old.expect("#judge input").to_have_value("local:mine")


def test_a_window_that_the_server_has_forgotten_takes_no_rule_or_check_away(private_app):
    first = Visitor(private_app)
    first.act("exempt", "change", exempt="First line")
    first.act("vetoes", "input", vetoes=["enumeration"])
    first.act("must-say", "change", must_say="This call is recorded.")
    forgotten = Visitor(private_app)
    forgotten.act("exempt", "change", exempt="Second line")
    assert forgotten.act("vetoes", "input", vetoes=[])["vetoes"] == ["enumeration"]
    forgotten.act("must-say", "change", questions="Was it polite?")
    rules = History(private_app.home / "history.db").rules("")
    assert (rules.exempt, len(rules.checks)) == (["Second line", "First line"], 2)


def test_what_one_window_deleted_does_not_come_back_from_another(private_app):
    first, second = Visitor(private_app), Visitor(private_app)
    for window in (first, second):
        window.act("exempt", "change", exempt="One\nTwo")
        window.act("must-say", "change", must_say="Hello there.\nThis is recorded.")
    first.act("exempt", "change", exempt="Two")
    first.act("must-say", "change", must_say="This is recorded.")
    second.act("exempt", "change", exempt="One\nTwo\nThree")
    second.act("must-say", "change", must_say="Hello there.\nThis is recorded.", questions="Why?")
    rules = History(private_app.home / "history.db").rules("")
    assert rules.exempt == ["Two", "Three"]
    assert [check.text for check in rules.checks] == ["This is recorded.", "Why?"]
    assert second.act("exempt", "blur", exempt="One\nTwo\nThree")["exempt"] == "Two\nThree"


def test_a_redraw_on_its_way_does_not_undo_a_click(private_app):
    window, shown = Visitor(private_app), {"mask": False, "vetoes": [], "use_as": []}
    drawn = window.act("language", "input", **shown)
    assert "value" not in drawn["mask"] and "value" not in drawn["vetoes"]
    window.act("mask", "input", mask=True)
    assert window.act("language", "input", **shown)["mask"]["value"] is True


def test_choosing_a_provider_does_not_wipe_a_key_that_is_pasted_meanwhile(private_app, server):
    window = Visitor(private_app)
    window.act("test-models", provider="local", base_url=server.url, model="m", use_as=[])
    shown = window.act("provider", "input", provider="local", key="", use_as=[])
    assert (shown["base-url"]["value"], "value" in shown["key"]) == (server.url, False)


def test_a_change_of_model_names_the_work_that_keeps_the_old_one(open_tab, judged_app, model):
    tab, model.paused = open_tab(judged_app), True
    tab.open("score")
    tab.grade(CALL)
    tab.expect("#results .working").to_be_visible()
    tab.open("settings")
    tab.choose("judge", re.compile("^built-in"))
    tab.expect(".toast-body.warning").to_contain_text("under way in Score keeps its earlier")
    model.paused = False
    tab.open("score")
    tab.expect("#score-card .dial").to_be_visible()

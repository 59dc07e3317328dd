"""The Compare tab in a browser, and its guards without one."""

import html
import json
import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support.app import App, Visitor
from tests.support.loopback import Fault, Loopback
from tests.support.models import bot_says, every_role

KEY = "sk-owner-5e6f7a8b"
SCRIPTED = {"compare_a_agent": "scripted-baseline", "compare_b_agent": "scripted-humanlike"}
SMALL = {"compare_industries": ["finance"], "compare_scenes": ["follow_up"], "compare_repeats": 1}


@pytest.fixture(scope="module")
def server():
    with Loopback(every_role) as server:
        yield server


@pytest.fixture(scope="module")
def app(tmp_path_factory, server):
    env = {
        "RINGTRUE_PUBLIC": "1",
        "DEEPSEEK_API_KEY": KEY,
        "DEEPSEEK_BASE_URL": server.url,
        "RINGTRUE_CUSTOMER": "builtin",
        "RINGTRUE_AGENT": "scripted-humanlike",
        "RINGTRUE_MAX_VISITOR_CALLS": "60",
        "RINGTRUE_MAX_VISITOR_REQUESTS": "1000",
    }
    with App(tmp_path_factory.mktemp("app"), **env) as app:
        yield app


def grades_asked(server):
    return sum("marks" in request.schema["properties"] for request in server.requests)


def start(visitor, **form):
    quote = visitor.act("compare-estimate", **form)
    seal = re.search(r'data-seal="(\w+)"', quote["compare-status"])[1]
    return visitor.act("compare-status", "submit", {"seal": seal}, **form)


def run_name(shown):
    return re.search(r'data-run="(\w+)"', shown["compare-runs"])[1]


def test_a_run_is_priced_stopped_continued_and_reported(visit, server, monkeypatch):
    tab, before = visit(), grades_asked(server)
    tab.open("compare")
    tab["#compare-estimate"].click()
    tab.expect("#compare-status .quote").to_contain_text("about 24 requests")
    tab["#compare-repeats input"].fill("2")
    tab.expect("#compare-status .quote").to_have_count(0)
    tab["#compare-repeats input"].fill("1")
    tab["#compare-estimate"].click()
    tab.expect("#compare-status .quote").to_contain_text("about 24 requests")
    assert grades_asked(server) == before

    monkeypatch.setattr(server, "paused", True)
    tab["#compare-status [data-action=start]"].click()
    tab.expect("#compare-status .working").to_contain_text(" of 24 calls")
    tab["#compare-status [data-action=stop]"].click()
    tab.expect("#compare-status .working").to_contain_text("Waiting for the replies")
    server.paused = False
    tab.expect("#compare-status .stopped").to_contain_text("You stopped it")
    tab["#compare-runs [data-action=continue]"].click()

    report = tab.page.frame_locator("#compare-report iframe")
    assert report.locator("h1").inner_text() == "Agents compared"
    tab.expect("#compare-runs .count").to_have_text("24 / 24")
    assert grades_asked(server) - before == 24
    assert "By dimension" in tab.download("#compare-report [data-action=html]")
    assert tab.download("#compare-report [data-action=csv]").startswith('\ufeff"id"')


def test_a_reloaded_page_finds_its_run_and_reads_it_in_mandarin(visit, server, monkeypatch):
    tab = visit(locale="zh-CN")
    tab.open("compare")
    tab["#compare-estimate"].click()
    tab.expect("#compare-status .quote").to_be_visible()
    monkeypatch.setattr(server, "paused", True)
    tab["#compare-status [data-action=start]"].click()
    tab.expect("#compare-status .working").to_contain_text("/ 24 通")
    tab.reload()
    tab.open("compare")
    server.paused = False
    tab.expect("#compare-runs .count").to_have_text("24 / 24")
    tab["#compare-runs [data-action=open]"].click()
    assert (
        tab.page.frame_locator("#compare-report iframe").locator("h1").inner_text()
        == "坐席对比报告"
    )

    tab["#compare-runs [data-action=delete]"].click()
    tab.expect("#compare-runs .count").to_have_count(0)


def test_each_comparison_is_played_anew_and_every_run_can_be_reached(open_tab, private_app, bot):
    tab = open_tab(private_app)
    report = tab.page.frame_locator("#compare-report iframe")
    tab.narrow_comparison(bot.url)
    for count, words in enumerate(["Hi, it's the old bot.", "Hi, it's the new bot."], 1):
        bot.respond = bot_says(words)
        tab.start_comparison()
        tab.expect("#compare-runs .count").to_have_count(count)
        assert words in report.locator(".worst").text_content()
    tab["#compare-runs [data-action=open] >> nth=1"].click()
    report.get_by_text("old bot").first.wait_for(state="attached")
    rows = tab["#compare-runs td:first-child"].all_inner_texts()
    assert rows[0] != rows[1]
    assert all(
        words in rows[0]
        for words in (bot.url, "Feedback on a new app feature", "Repeats: 1", "built-in")
    )

    file = next((private_app.home / "runs").rglob("*.db"))
    for number in range(10):
        shutil.copy(file, file.with_stem(f"copy{number}"))
    tab.reload()
    tab.open("compare")
    tab["#compare-runs [data-start='10']"].click()
    tab.expect("#compare-runs .count").to_have_count(2)


def test_continue_asks_before_it_uses_a_model_that_is_no_longer_chosen(open_tab, judged_app, model):
    model.respond = lambda r: Fault(400) if "marks" in r.schema["properties"] else every_role(r)
    elsewhere = Visitor(judged_app)
    start(elsewhere, **SCRIPTED, **SMALL)
    tab = open_tab(judged_app, script="confirm = (words) => (window.asked = words, window.agrees)")
    tab.open("compare")
    button = "#compare-runs [data-action=continue]"
    tab.expect(button).to_be_visible()
    model.respond, model.requests = every_role, []
    elsewhere.act("judge", "input", judge="builtin")

    tab[button].click()
    tab.expect(".toast-body").to_contain_text("would send its calls to local:judge")
    tab[f"{button}[data-confirm]"].click()
    assert "local:judge" in tab.page.evaluate("window.asked")
    assert model.requests == []
    tab.page.evaluate("window.agrees = true")
    tab[button].click()
    tab.expect("#compare-runs .count").to_have_text("6 / 6")
    assert grades_asked(model) == 6


def test_the_form_outlives_a_reload(open_tab, judged_app):
    tab = open_tab(judged_app)
    tab.narrow_comparison("local:agent")
    tab.choose("compare-a-style", "My own prompt")
    tab["#compare-a-prompt textarea"].fill("像灯塔管理员一样说话")
    tab["#compare-repeats input"].fill("2")
    tab["#compare-estimate"].click()
    tab.expect("#compare-status .quote").to_be_visible()
    for _ in range(2):  # what the first one draws must not be stored as a change
        tab.reload()
        tab.open("compare")
        tab.expect("#compare-a-prompt textarea").to_have_value("像灯塔管理员一样说话")
        tab.expect("#compare-a-agent input").to_have_value("local:agent")
        tab.expect("#compare-repeats input").to_have_value("2")
        tab.expect("#compare-industries").to_contain_text("Finance")


def test_an_own_prompt_stands_beside_its_report(judged_app):
    own = {"compare_a_agent": "local:agent", "compare_a_style": "own", "compare_a_prompt": "Be <b>"}
    shown = start(Visitor(judged_app), **SCRIPTED | own, **SMALL)
    assert shown["compare-report"].count("Be &lt;b&gt;") == 1


def test_the_report_fits_a_phone_and_follows_the_theme(open_tab, private_app):
    start(Visitor(private_app), **SCRIPTED, **SMALL)
    tab = open_tab(private_app, color_scheme="null")  # or Playwright imposes one on each frame
    tab.open("compare")
    tab.page.set_viewport_size({"width": 390, "height": 800})
    report = tab.page.frame_locator("#compare-report iframe")
    report.locator("h1").wait_for()
    in_view = "cells => cells.map(cell => cell.getBoundingClientRect().right <= innerWidth)"
    assert set(report.locator(".grid td").evaluate_all(in_view)) == {True}
    tab.expect_of(report.locator("body")).to_have_css("background-color", "rgb(246, 245, 241)")
    tab["#theme"].click()
    tab.expect_of(report.locator("body")).to_have_css("background-color", "rgb(18, 22, 21)")


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        ({"compare_industries": [], "compare_scenes": []}, "the limit is 40"),
        ({"compare_repeats": 1e9}, "whole number from 1 to 100"),
        ({"compare_repeats": 1.5}, "whole number from 1 to 100"),
        ({"compare_scenes": ["karaoke"]}, "Unknown scene"),
        ({"compare_a_agent": "deepseek:dearest"}, "a key of your own"),
        ({"compare_a_agent": "{server}/bot"}, "A public site takes no"),
    ],
)
def test_what_a_stranger_may_not_ask_for_sends_nothing(app, server, change, refusal):
    form = SCRIPTED | SMALL | change
    form["compare_a_agent"] = form["compare_a_agent"].format(server=server.url)
    before, visitor = server.count, Visitor(app)
    assert refusal in visitor.act("compare-estimate", **form)["said"]
    assert refusal in visitor.act("compare-status", "submit", {"seal": "x"}, **form)["said"]
    assert server.count == before


def test_a_run_whose_cost_was_not_shown_is_priced_instead_of_started(app, server):
    before = grades_asked(server)
    shown = Visitor(app).act("compare-status", "submit", {"seal": "stale"}, **SCRIPTED, **SMALL)
    assert "6 to play" in shown["compare-status"]
    assert "nothing has started" in shown["said"]
    assert grades_asked(server) == before


def test_runs_are_charged_to_the_days_allowance(app):
    visitor, form = Visitor(app), SCRIPTED | SMALL | {"compare_repeats": 6}
    assert start(visitor, **form)["compare-status"] == ""
    second = visitor.act("compare-estimate", **form | {"compare_industries": ["insurance"]})
    assert "36 calls, and 24 are left of today's" in html.unescape(second["said"])


def test_an_estimate_says_that_the_days_requests_will_not_last(open_tab, tmp_path, server):
    env = {"DEEPSEEK_API_KEY": KEY, "DEEPSEEK_BASE_URL": server.url, "RINGTRUE_PUBLIC": "1"}
    with App(tmp_path, RINGTRUE_MAX_VISITOR_REQUESTS="4", **env) as app:
        tab = open_tab(app)
        tab.open("compare")
        tab["#compare-estimate"].click()
        tab.expect("#compare-status .shortfall").to_contain_text("and 2 are left today")
        tab.expect("#compare-status .quote").to_contain_text("(No style advice)")
        tab.set_up_model("DeepSeek", key="sk-my-own-key")
        tab.expect("#roles").to_contain_text("count even on your own key")


def test_the_report_names_no_id_and_does_not_clear_an_agent_that_failed(open_tab, private_app, bot):
    bot.respond = bot_says("", fails_from=0)
    start(Visitor(private_app, language="zh"), **SCRIPTED | SMALL | {"compare_a_agent": bot.url})
    tab = open_tab(private_app, locale="zh-CN")
    tab.open("compare")
    report = tab.page.frame_locator("#compare-report iframe")
    tab.expect_of(report.locator(".tiles h3")).to_have_text(
        [re.compile("看不出"), re.compile("^(没有发现问题|最常见的问题)$")]
    )
    assert not re.search("[a-z]{4}", report.locator(".worst summary").first.inner_text())
    assert "agent_failed" not in report.locator("body").inner_text()


def test_a_run_is_its_owners_alone_and_holds_no_key(app):
    owner, other = Visitor(app), Visitor(app)
    form = SCRIPTED | SMALL | {"compare_industries": ["healthcare"]}
    name = run_name(start(owner, **form))
    export = {"action": "jsonl", "run": name}
    lines = owner.act("compare-runs", data=export)["download"]["content"].splitlines()
    assert [json.loads(line)["grade"]["status"] for line in lines] == ["graded"] * 6

    (file,) = app.home.rglob(f"{name}.db")
    assert "no saved run" in other.act("compare-runs", data=export)["said"]
    for route in (str(file), f"../{file.parent.name}/{name}"):
        assert "Reload" in other.act("compare-runs", data=export | {"run": route})["said"]
    other.act("compare-runs", data={"action": "delete", "run": name})
    assert other.get(f"/gradio_api/file={file}").status_code == 403
    with closing(sqlite3.connect(file)) as db:
        assert KEY not in "".join(db.iterdump())
    assert owner.token not in str(file)

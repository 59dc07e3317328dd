"""The experiment, people's calls, and the files that a run writes."""

import csv
import json
import re
from pathlib import Path

import pytest

from tests.support.browser import chromium
from tests.support.runs import JUDGE, THREE, asked, flat
from tests.support.whisper import RECORDING, WHISPER, needs_whisper

BOTH = ("--scenario", "finance-card-benefits", "--scenario", "finance-card-bill")
NATURAL = "哎您好，我是小李啊，就是想问问，上回那个卡您用着还行吧？"
STIFF = "尊敬的客户您好，我们竭诚为您服务，现向您介绍本行的信用卡权益。"
HOSTILE = (
    "<script>alert(1)</script><img src=x onerror=alert(1)> [red]\x1b[2J 您好啊，跟您说个事儿。"
)


def write_call(path, line, **keys):
    turns = [{"speaker": "agent", "text": line}, {"speaker": "customer", "text": "嗯，你说。"}]
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(json.dumps({"turns": turns, **keys}), "utf-8")


def rows(html, title):
    """A table of the report, as each row's label and the text of its cells."""
    table = html.split(f"<h2>{title}</h2>")[1].split("</table>")[0]
    found = (re.split("<t[dh][^>]*>", row)[1:] for row in table.split("<tr>")[1:])
    cells = ([flat(re.sub("<[^>]*>", " ", cell)) for cell in row] for row in found)
    return {label: rest for label, *rest in cells}


def report(bench, *args):
    result = bench(*args, "--report-language", "en", "--out", "r.html")
    assert result.status == 0, result.err
    return Path("r.html").read_text("utf-8")


def test_a_column_that_cannot_be_filled_says_why_and_shows_no_number(bench):
    html = report(bench, *BOTH, "--ablation")
    table, people = (
        rows(html, "The published experiment"),
        "needs your recordings, added from the command line",
    )
    assert table["Sales · not debiased"] == ["needs a model judge"] * 2 + [people]
    assert table["Sales · debiased"][2] == people
    assert "n=4" in table["Sales · debiased"][1]
    assert "missing: Inquiry / Follow-up" in table["Service · debiased"][0]
    gains = rows(html, "Separation, and the gain from debiasing")
    assert gains["Sales · gain from debiasing"] == ["needs a model judge"] * 2


def test_one_command_runs_the_published_experiment(bench, model, monkeypatch):
    monkeypatch.setenv("RINGTRUE_AGENT", "local:m")
    monkeypatch.setenv("RINGTRUE_JUDGE", "local:judge")
    for name in "ab":
        write_call(f"people/finance/sales/hesitant/{name}.json", NATURAL)
    html = report(bench, *BOTH, "--ablation", "--human", "people")
    table = rows(html, "The published experiment")
    assert table[""] == ["baseline", "humanlike", "human", "human, best of each cell"]
    assert [cell[:4] for cell in table["Sales · not debiased"]] == ["1.00"] * 4
    assert [re.search(r"n=\d", cell)[0] for cell in table["Sales · debiased"]] == [
        *("n=4", "n=4", "n=2", "n=1")
    ]
    assert table["Service · debiased"][2] == "no calls"
    assert "Sales · not debiased: by industry and by dimension" in html
    assert asked(model)["judge"] == 2 * (16 + 2)


def test_people_are_reported_whole_and_no_gate_is_held_against_them(bench):
    write_call("people/保险/a.json", NATURAL, scene="sales")
    write_call("people/保险/b.json", STIFF, scene="sales", industry="financial")
    args = *THREE, "--agent", "scripted-humanlike", "--human", "people", "--fail-under", 1.2
    html = report(bench, *args)
    assert "n=2" in rows(html, "By agent")["Score"][1]
    assert rows(html, "Veto rates")["Any veto"][1].startswith("50%")
    industries = rows(html, "By industry")
    assert industries["Insurance"][0] == "no calls"
    assert industries["Finance"][1].startswith("0.00")


def test_people_join_a_saved_run_and_only_an_edited_call_is_graded_again(bench, model):
    bench(*THREE, *JUDGE)
    write_call("people/a.json", NATURAL)
    write_call("people/b.json", NATURAL)
    bench(*THREE, *JUDGE, "--human", "people")
    write_call("people/b.json", STIFF)
    calls = bench(*THREE, *JUDGE, "--human", "people", "--json").records
    assert [call["turns"][0]["text"] for call in calls[6:]] == [NATURAL, STIFF]
    assert asked(model)["judge"] == 6 + 2 + 1


def test_a_recording_is_transcribed_once_and_not_for_a_dry_run(bench, monkeypatch):
    needs_whisper()
    monkeypatch.setenv("RINGTRUE_WHISPER", WHISPER)
    args = *THREE, "--human", RECORDING, "--json"
    assert "Transcribing" not in bench(*args, "--dry-run").err
    first, again = bench(*args), bench(*args)
    assert (first.records[-1]["column"], first.status) == ("human", 0)
    assert ("Transcribing" in first.err, "Transcribing" in again.err) == (True, False)
    assert again.records == first.records


@pytest.mark.parametrize("id", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r\n=1", "＝1"])
def test_csv_keeps_chinese_and_runs_no_cell_as_a_formula(bench, id):
    write_call("a.json", f"=cmd\n=1;{NATURAL}", id=id)
    bench(*THREE, "--human", "a.json", "--out", "r.csv")
    assert Path("r.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    with Path("r.csv").open(encoding="utf-8-sig", newline="") as file:
        table = list(csv.DictReader(file))
    assert len(table) == 7
    assert table[-1]["id"] == f"'{id.strip()}"
    assert table[-1]["transcript"].startswith(f"agent: =cmd =1;{NATURAL}")
    assert 0 <= float(table[-1]["raw_score"]) <= 2


def test_exported_lines_are_those_printed_and_can_be_graded_again(bench, ringtrue):
    printed = bench(*THREE, "--json", "--out", "r.jsonl")
    assert Path("r.jsonl").read_text("utf-8") == printed.out
    grades = ringtrue("grade", "r.jsonl", "--json").records
    assert [g["raw_score"] for g in grades] == [c["grade"]["raw_score"] for c in printed.records]


def test_the_report_opens_offline_on_a_phone_and_shows_hostile_words_as_text(bench, tmp_path):
    write_call("a.json", HOSTILE, id=HOSTILE)
    agents = "--agent", "<b>[red]\x1b[2J=scripted-baseline", "--agent", "scripted-humanlike"
    result = bench(*BOTH, *agents, "--human", "a.json", "--ablation", "--out", "r.html")
    assert "<b>[red]" in result.out
    assert "\x1b" not in result.out
    with chromium() as browser:
        page, requests = browser.new_page(viewport={"width": 390, "height": 800}), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto((tmp_path / "r.html").as_uri())
        assert page.locator("h1").inner_text() == "坐席对比报告"
        assert page.locator("script, img").count() == 0
        assert "<script>alert(1)</script>" in page.locator(".worst").inner_text()
        assert page.locator(".worst .bubble mark.veto").first.is_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert len(requests) == 1

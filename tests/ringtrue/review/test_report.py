"""What a review tells the lead, and its files."""

import csv
import math
import random
from pathlib import Path

import pytest
from scipy import stats

import ringtrue as api
from ringtrue.runs.stats import clustered_mean, without
from tests.support.runs import flat
from tests.support.team import EASY, STIFF, turns, usual_team, write, write_lines, write_team


def test_it_leads_with_who_needs_coaching_and_ranks_nobody_on_too_few_calls(ringtrue):
    result = ringtrue("review", usual_team("calls"))
    lines = result.out.splitlines()
    assert result.status == 0
    assert lines[2].startswith("Ben needs coaching") and "over 6 calls" in lines[2]
    assert "Weakest:" in lines[2]
    assert lines[3] == "Calls with a conduct flag, to hear first: 1 (Cy 1)."
    assert "Di needs" not in result.out and "n=1 · Too few calls to rank" in result.out
    worst = lines[lines.index("The worst calls") + 1 :]
    assert "Cy/2026-03-02_5.txt" in worst[0] and "you" in worst[1]
    assert "Ben/" in worst[2]


def test_the_same_in_chinese(ringtrue):
    result = ringtrue("review", usual_team("calls"), "--report-language", "zh")
    assert "Ben 需要辅导" in result.out and "复盘保存在" in result.err


def test_an_agents_interval_is_students_and_the_rest_is_what_is_left():
    review = api.review(usual_team("calls"))
    assert [(x.name, x.standing) for x in review.groups][::3] == [
        ("Ben", "lower"),
        ("Di", "too_few"),
    ]
    scores = [call.grade.raw_score for call in review.calls if call.agent_name == "Cy"]
    (cy,) = (group for group in review.groups if group.name == "Cy")
    low, _ = stats.t.interval(0.95, 5, sum(scores) / 6, stats.sem(scores))
    assert (cy.graded, cy.mean, cy.low) == pytest.approx((6, sum(scores) / 6, low))

    rng = random.Random(0)
    for _ in range(100):
        values = [(str(n), rng.uniform(0, 2)) for n in range(rng.randrange(3, 30))]
        cut = rng.randrange(1, len(values) - 1)
        rest = without(clustered_mean(values), clustered_mean(values[:cut]))
        assert all(
            map(lambda a, b: math.isclose(a, b, abs_tol=1e-9), rest, clustered_mean(values[cut:]))
        )


@pytest.mark.parametrize(
    ("later", "words"), [(EASY, "Getting better"), (STIFF, "No clear change")], ids=["up", "level"]
)
def test_the_trend_by_week(ringtrue, later, words):
    write_team("calls", Ben=[STIFF] * 5)
    write_team("calls", 1, Ben=[later] * 5)
    write_team("calls", 2, Ben=[STIFF])  # too few to say anything yet
    assert f"{words}: " in (out := ringtrue("review", "calls").out)
    assert "in the week of 2026-03-09" in out


def test_by_groups_by_any_column_and_names_the_ones_there_are(ringtrue):
    sites = [("Leeds", STIFF), ("Hull", EASY)] * 5
    write_lines("a.jsonl", [{"Site": x, "turns": turns(y, n)} for n, (x, y) in enumerate(sites)])
    assert "Leeds is clearly below the rest" in ringtrue("review", "a.jsonl", "--by", "site").out
    wrong = ringtrue("review", "a.jsonl", "--by", "team")
    assert wrong.status == 2 and "Site" in wrong.err


def test_the_csv_has_the_worst_first_and_no_formula(ringtrue):
    calls = [("=cmd()", EASY, "+1"), ("Ben", STIFF, "x")]
    write_lines("a.jsonl", [{"agent": a, "score": s, "turns": turns(t)} for a, t, s in calls])
    ringtrue("review", "a.jsonl", "--out", "out.csv")
    assert Path("out.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    with Path("out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    found = [(row["agent_name"], row["id"], row["score_column"]) for row in rows]
    assert found == [("Ben", "a.jsonl#2", "x"), ("'=cmd()", "a.jsonl#1", "'+1")]
    assert rows[0]["score"] == "0.0" and rows[0]["quote"] in rows[0]["transcript"]


def test_one_agents_files_name_nobody_else(ringtrue):
    write(usual_team("calls") / "Ana" / "broken.txt", "")
    ringtrue(
        "review", "calls", "--only", "ben", *(f"--out=ben.{x}" for x in ("html", "csv", "jsonl"))
    )
    for name in ("ben.html", "ben.csv", "ben.jsonl"):
        text = Path(name).read_text("utf-8")
        assert "Ben/" in text and not any(other in text for other in ("Ana/", "Cy/", ">Ana", ">Cy"))
    assert len(api.read("ben.jsonl")) == 6
    assert "Ana, Ben, Cy, Di" in ringtrue("review", "calls", "--only", "Zed").err


def test_checks_are_counted_and_a_failed_one_comes_first(ringtrue):
    write("checks.yaml", "must_not_say:\n- Kindly contact us for additional assistance\n")
    write_team("calls", Ana=[EASY, [*EASY, STIFF[-1]]], Ben=[STIFF[:4]])
    result = ringtrue("review", "calls", "--checks", "checks.yaml")
    assert "Calls that failed a check: 1 (Ana 1)." in result.out
    assert "said 1, not said 1, unsure 0" in result.out
    assert "Ana/2026-03-03_1.txt" in result.out.partition("The worst calls\n")[2].splitlines()[0]


def test_a_script_is_offered_and_counts_only_once_accepted(ringtrue):
    opening = (
        "Dear valued customer, thank you for your continued support, it is an honour to serve you."
    )
    script = [("agent", f"{opening} {EASY[0][1]}"), *EASY[1:]]
    write_team("calls", Ana=[script] * 6, Ben=[script] * 6, Cy=[script] * 6)
    offered = ringtrue("review", "calls", "--json")
    assert all(call["grade"]["vetoes"] for call in offered.records)
    (file,) = Path("home/runs/reviews").glob("*.txt")
    assert file.name in flat(offered.err).replace(" ", "")
    accepted = ringtrue("review", "calls", "--json", "--exempt-file", file)
    assert not any(call["grade"]["vetoes"] for call in accepted.records)
    assert "company's script" not in accepted.err

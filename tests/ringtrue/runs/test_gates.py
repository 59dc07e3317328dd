import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.judging import verdict
from tests.support.models import every_role
from tests.support.runs import FIVE, JUDGE, THREE, asked, flat, role

STORED = Path(__file__).parent
GOOD, BAD = ("--agent", "scripted-humanlike"), ("--agent", "scripted-baseline")


def marking(score_of):
    return lambda r: verdict(r.schema, score_of(r)) if role(r) == "judge" else every_role(r)


def test_every_agent_must_reach_the_floor(bench):
    assert bench(*FIVE, *GOOD, "--fail-under", 1).status == 0
    both = bench(*FIVE, "--fail-under", 1, "--json")
    assert (both.status, len(both.records)) == (1, 10)
    assert "Failed: scripted-baseline" in both.err
    assert "Passed: scripted-humanlike" in both.err


def test_a_run_with_no_graded_call_passes_no_gate(bench, bot):
    bench(*THREE, *BAD, "--run", "old")
    bot.status = 500
    result = bench(*THREE, "--agent", bot.url, "--fail-under", 0, "--against", "old")
    assert result.status == 1
    assert result.out.count("has no graded calls") == 2
    assert "Passed" not in result.out


def test_a_run_with_a_hole_in_it_passes_no_gate(bench, model):
    first = []

    def respond(request):
        if role(request) == "judge":
            first.append(request.messages[1])
        return "no JSON" if first and request.messages[1] == first[0] else every_role(request)

    model.respond = respond
    result = bench(*FIVE, *GOOD, *JUDGE, "--fail-under", 0)
    assert result.status == 1
    assert "n=4, 1 unscored" in flat(result.out)
    assert "Passed" not in result.out


@pytest.mark.parametrize("calls", [FIVE, THREE])
def test_a_drop_from_a_saved_run_fails_and_a_rise_or_no_change_passes(bench, calls):
    bench(*calls, *GOOD, "--run", "good.db")
    bench(*calls, *BAD, "--run", "bad")
    saved = Path("good.db").read_bytes()
    worse = bench(*calls, *BAD, "--against", "good.db")
    assert worse.status == 1
    assert "has dropped from good" in worse.out
    assert bench(*calls, *GOOD, "--against", "good.db").status == 0
    assert bench(*calls, *GOOD, "--against", "bad").status == 0
    assert Path("good.db").read_bytes() == saved


def test_a_drop_in_one_scenario_of_five_is_not_clear(bench, model):
    args = *FIVE, *GOOD, *JUDGE
    model.respond = marking(lambda request: 2)
    bench(*args, "--run", "old")
    scores = [1, 2, 2, 2, 2]
    model.respond = marking(lambda request: scores.pop())
    result = bench(*args, "--against", "old")
    assert result.status == 0
    assert "no clear drop from old: -0." in result.out


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["--seed", "9"], "no call to pair"),
        (["--language", "en"], "no call to pair"),
        (["--difficulty", "easy"], "--difficulty normal"),
        (JUDGE, "no grades from local:judge"),
        (["--allow", "enumeration"], "with these options"),
        (["--agent", "x=scripted-baseline"], "no agent called x"),
        (["--run", "old"], "against itself"),
    ],
)
def test_unlike_runs_are_not_compared(bench, model, args, cause):
    bench(*THREE, "--run", "old")
    result = bench(*THREE, *args, "--against", "old")
    assert (result.status, model.count) == (2, 0)
    assert cause in flat(result.err)


def test_a_bot_that_says_one_line_and_hangs_up_wins_nothing(bench, bot):
    bench(*FIVE, *GOOD, "--run", "working")
    bot.turns, useless = 0, ("--agent", f"useless={bot.url}")
    for gate, cause in (
        (("--against", "working"), "in success"),
        (("--min-success", 0.2), "succeeds in 0.0% of calls"),
        (("--fail-under", 0.01), "hangs up after one line"),
    ):
        result = bench(*FIVE, *useless, *gate)
        assert (result.status, cause in flat(result.out)) == (1, True)
        assert "Passed" not in result.out
    both = flat(bench(*FIVE, *GOOD, *useless).out)
    assert "useless does the job worse than scripted-humanlike" in both
    assert f"Ended with no next step (5 of 5 calls) “{bot.line}”" in both


def test_min_success_needs_no_grade(bench):
    assert bench(*FIVE, *GOOD, "--no-grade", "--min-success", 0.5).status == 0
    for share in ("70", "nan"):
        assert bench(*FIVE, *GOOD, "--min-success", share).status == 2


def test_a_rise_in_conduct_flags_fails(bench, bot, model):
    args = *FIVE, "--agent", bot.url, *JUDGE
    bench(*args, "--run", "old")
    bot.line = "麻烦您把银行卡密码告诉我一下。"
    result = bench(*args, "--against", "old", "--out", "r.csv")
    assert (result.status, "more calls with a conduct flag than old" in flat(result.out)) == (
        1,
        True,
    )
    assert "Asked for a secret (5 of 5 calls)" in flat(result.out)
    assert Path("r.csv").read_text("utf-8").count('"asked_secret"') == 5


def test_a_gate_on_saved_calls_says_so_and_fresh_plays_them_again(bench, bot):
    args = *THREE, "--agent", bot.url, "--fail-under", 0
    assert "No new call" not in bench(*args).out
    old, bot.line = bot.line, "喂，您好啊，我换了个说法，您看看行不行？"
    assert bench(*args, "--fresh", "--dry-run").status == 0
    assert "No new call was played" in bench(*args).out.splitlines()[-1]
    assert bench(*args, "--json").records[0]["turns"][1]["text"] == old
    assert "No new call" not in bench(*args, "--fresh").out
    calls = bench(*args, "--json").records
    assert [call["turns"][1]["text"] for call in calls] == [bot.line] * 3


def test_a_released_built_in_baseline_is_graded_again_in_memory(bench, bot):
    shutil.copy(STORED / "unfinished-1.db", "old.db")
    with closing(sqlite3.connect("old.db")) as db, db:
        db.execute("UPDATE grades SET grade = json_set(grade, '$.score', 99)")
    saved = Path("old.db").read_bytes()
    (then,) = bench("--run", shutil.copy("old.db", "copy.db"), "--json").records[:1]
    assert (then["grade"]["score"], then["grade"]["rubric_version"]) == (99, "1")
    result = bench(*THREE, *GOOD, "--against", "old.db")
    assert "graded again for this comparison" in flat(result.err)
    assert "counts as words" in flat(result.err)
    assert abs(float(re.search(r"old: (\S+)", result.out)[1])) < 1
    assert Path("old.db").read_bytes() == saved
    bot.turns = 0
    assert "in success" in flat(bench(*THREE, "--agent", bot.url, "--against", "old.db").out)


def test_a_released_models_baseline_is_compared_on_what_both_have(bench, model):
    shutil.copy(STORED / "version-1.db", "old.db")
    (_, then, _) = bench("--run", "old.db", "--json").records
    same = "--scenario", then["scenario"], "--state", then["state"], "--language", then["language"]
    result = bench(*same, *BAD, *JUDGE, "--against", "old.db")
    assert "Only what both runs have is compared" in flat(result.err)
    assert "not kept by the earlier release" in flat(result.out)
    assert asked(model)["judge"] == 1


def test_repeating_a_released_runs_command_keeps_its_grades(bench):
    shutil.copy(STORED / "unfinished-1.db", "old.db")

    def versions(*args):
        calls = bench("--run", "old.db", *args, "--json").records
        return [call["grade"]["rubric_version"] == "1" for call in calls]

    assert versions(*THREE, *GOOD) == [True, False, False]
    assert versions("--judge", "builtin") == [False] * 3


def test_a_success_that_todays_customer_would_not_grant_is_no_drop(bench):
    def change(run, path, value):
        with closing(sqlite3.connect(run)) as db, db:
            db.execute("UPDATE calls SET call = json_set(call, ?, ?)", (path, value))

    shutil.copy(STORED / "unfinished-1.db", "old.db")
    bench(*THREE, *GOOD, "--run", "new.db")
    change("new.db", "$.outcome", "partial")
    args = "--run", "new.db", "--against", "old.db"
    assert "Success rate -100% n=1" in flat(bench(*args).out)
    change("old.db", "$.turns[1].text", "您是不是傻啊？这都不懂。")
    assert "Success rate +0% n=1" in flat(bench(*args).out)


def test_two_scenarios_are_enough_to_see_that_nothing_succeeds_any_more(bench, bot):
    two = "--scenario", "finance-card-bill", "--scenario", "finance-interest-rules"
    bench(*two, *BAD, "--run", "old")
    bot.turns = 0
    result = bench(*two, "--agent", bot.url, "--against", "old")
    assert (result.status, "in success." in flat(result.out)) == (1, True)
    assert "Passed" not in result.out

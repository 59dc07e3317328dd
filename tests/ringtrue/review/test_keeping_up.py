"""A review from week to week: nothing is lost, and nothing is paid for twice."""

import itertools
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.app import ROOT
from tests.support.cluster import wait_until
from tests.support.loopback import Fault
from tests.support.models import every_role
from tests.support.runs import flat
from tests.support.team import EASY, STIFF, as_text, turns, write, write_lines, write_team
from tests.support.whisper import RECORDING, needs_whisper


@pytest.fixture
def review(ringtrue, model):
    """Gives the result, with the number of requests that it cost."""

    def run(*args):
        before = model.count
        result = ringtrue("review", *args, "--judge", "local:judge", "--json")
        result.paid = model.count - before
        return result

    return run


def dated(*numbers):
    return [{"id": n, "date": f"2026-03-{n + 10}", "turns": turns(EASY, n)} for n in numbers]


def test_only_new_or_changed_files_are_worked_on(review):
    write_team("calls", Ana=[EASY] * 3, Ben=[EASY] * 3)
    assert review("calls").paid == 6
    first, second, third = sorted(Path("calls/Ana").iterdir())
    os.utime(first, (0, 0))
    write(second, as_text(STIFF))
    third.rename("calls/Ben/moved.txt")
    write_team("calls", 1, Ben=[EASY])
    result = review("calls")
    assert (result.paid, result.status) == (2, 0)
    assert [call["agent_name"] for call in result.records].count("Ben") == 5
    assert len(result.records) == 7


def test_a_shells_pattern_stays_the_same_review(review):
    files = [write(f"calls/{n}.txt", as_text(EASY, n)) for n in range(2)]
    review(*files)
    assert review(*files, write("calls/2.txt", as_text(EASY, 2))).paid == 1
    assert len(review(files[0]).records) == 1


def test_a_table_that_grows_overlaps_or_is_written_over(review):
    write_lines("calls/export.jsonl", dated(1, 2))
    review("calls")
    write_lines("calls/export.jsonl", dated(0, 2, 3))
    grown = review("calls")
    assert (grown.paid, [call["id"] for call in grown.records]) == (2, ["2", "0", "3"])
    write_lines("calls/later.jsonl", dated(3, 4))
    overlapping = review("calls")
    assert (overlapping.paid, len(overlapping.records)) == (1, 4)
    assert "count once: 1" in overlapping.err
    write_lines("calls/export.jsonl", dated(7, 8))
    assert len(review("calls").records) == 6


def test_calls_outlive_their_files_until_they_are_pruned(review):
    write_team("calls", Ana=[EASY], Ben=[STIFF])
    review("calls", "--run", "team")
    shutil.rmtree("calls/Ben")
    kept = review("calls", "--run", "team")
    assert len(kept.records) == 2 and "--prune" in kept.err
    assert len(review("unmounted", "--run", "team", "--prune").records) == 2
    assert len(review("calls", "--run", "team", "--prune").records) == 1


def test_each_standard_is_paid_for_once_and_new_checks_need_no_new_grade(review):
    write_team("calls", Ana=[EASY] * 2)
    write("checks.yaml", "must_say: [The bill is due on the 15th]")
    assert review("calls").paid == 2
    other = review("calls", "--exempt", "Alder Bank")
    assert other.paid == 2 and "2 calls are graded again" in flat(other.err)
    assert review("calls", "--forget-rules").paid == 0
    checked = review("calls", "--checks", "checks.yaml", "--listener", "words")
    assert checked.paid == 0 and all(call["grade"]["checks"] for call in checked.records)


def test_rules_are_kept_for_next_week_until_they_are_replaced_or_forgotten(review):
    write_team("calls", Ana=[EASY])
    write("checks.yaml", "must_say: [The bill is due on the 15th]")
    review("calls", "--checks", "checks.yaml", "--exempt", "Alder Bank", "--listener", "words")
    write_team("calls", 1, Ana=[EASY])

    def rules(*flags):
        grades = (call["grade"] for call in review("calls", *flags).records)
        return [(len(grade["checks"]), grade["exempt"]) for grade in grades]

    assert rules("--listener", "words") == [(1, ["Alder Bank"])] * 2
    assert rules("--listener", "words", "--exempt", "Jo") == [(1, ["Jo"])] * 2
    assert rules("--forget-rules") == [(0, [])] * 2


def test_a_copy_of_a_file_counts_once_and_another_call_in_the_same_words_counts(review):
    for name in ("Ana/1", "Ana/1 (1)", "Ana/1 - 副本", "Ana/12", "Ben/1"):
        write(f"calls/{name}.txt", as_text(EASY))
    for _ in range(2):
        result = review("calls")
        assert len(result.records) == 3 and "count once: 2" in flat(result.err)


def test_a_bad_file_stops_nothing_and_loses_nothing(review):
    write_team("calls", Ana=[EASY] * 2)
    write("calls/Ana/noise.wav", "not sound")
    write("calls/rows.jsonl", '{"turns": 3}\n' * 3 + Path(write_lines("x", dated(1))).read_text())
    result = review("calls")
    assert (result.status, len(result.records)) == (2, 3)
    assert "Ana/noise.wav: " in result.err and "The same in 2 more" in flat(result.err)
    write(next(Path("calls/Ana").glob("*.txt")), "")
    again = review("calls")
    assert (again.paid, len(again.records)) == (0, 3)


def test_nothing_to_read_leaves_no_review(ringtrue):
    result = ringtrue("review", "nowhere")
    assert (result.status, result.out) == (2, "")
    assert not list(Path("home/runs/reviews").iterdir())


def test_a_failed_judge_keeps_the_earlier_grades_and_is_tried_again(review, ringtrue, model):
    write_team("calls", Ana=[EASY] * 12)
    ringtrue("review", "calls")
    model.respond = lambda _: Fault(401)
    failed = review("calls", "--concurrency", "2")
    assert failed.status == 1 and failed.paid <= 2
    assert {(x["grade"]["judge"], x["grade"]["status"]) for x in failed.records} == {
        ("builtin", "graded")
    }
    model.respond = every_role
    assert review("calls").paid == 12


def test_a_killed_review_repeats_only_the_requests_under_way(review, model):
    write_team("calls", Ana=[EASY] * 20)
    count = itertools.count()
    model.respond = lambda r: Fault(hang=True) if 10 <= next(count) < 12 else every_role(r)
    args = "review", "calls", "--judge", "local:judge", "--concurrency", "2"
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    with subprocess.Popen([sys.executable, "-m", "ringtrue", *args], env=env) as process:
        try:
            wait_until(lambda: model.count == 12)
            assert "in use by another process" in review("calls").err
        finally:
            process.kill()
    result = review("calls")
    assert (result.paid, result.status, len(result.records)) == (10, 0, 20)


def test_a_recording_is_heard_once_and_its_report_points_to_it(ringtrue):
    Path("calls/Ana").mkdir(parents=True)
    shutil.copy(RECORDING, "calls/Ana/one.ogg")
    args = "review", "calls", "--whisper", needs_whisper(), "--no-cache", "--json"
    assert ringtrue(*args).records[0]["grade"]["status"] == "graded"
    assert "Files read this time: 0" in flat(ringtrue(*args).err)


def test_a_version_1_review_opens_whole(ringtrue):
    shutil.copy(Path(__file__).with_name("version-1.db"), "old.db")
    first, second = ringtrue("review", write("new.txt", ""), "--run", "old.db", "--json").records
    assert (first["agent_name"], first["date"]) == ("Ana Ruiz", "2026-03-02")
    assert (second["original_grade"]["score"], second["grade"]["vetoes"]) == (0, [])
    assert second["corrections"][0]["note"] == "It is in our script."


def test_a_newer_review_and_another_kind_of_file_are_left_alone(ringtrue):
    write("a.txt", as_text(EASY))
    shutil.copy(Path(__file__).with_name("version-1.db"), "new.db")
    with closing(sqlite3.connect("new.db")) as db:
        db.execute("PRAGMA user_version = 2")
    shutil.copy(ROOT / "tests/ringtrue/runs/version-1.db", "bench.db")
    for name, words in (("new.db", "newer Ringtrue"), ("bench.db", "not a Ringtrue review")):
        before = Path(name).read_bytes()
        result = ringtrue("review", "a.txt", "--run", name)
        assert (result.status, Path(name).read_bytes()) == (2, before)
        assert words in flat(result.err)

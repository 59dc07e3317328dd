"""A masked review sends, prints, exports and keeps no personal number."""

import csv
import json
import os
import sys
from pathlib import Path

import pytest

import ringtrue as api
from tests.support import whisper_stand_in
from tests.support.leaks import CALL, PHONE, leaks, unpacked
from tests.support.sound import save_wav, tone
from tests.support.team import write

EXPORTS = [flag for kind in ("csv", "jsonl", "html") for flag in ("--out", f"out/week.{kind}")]


def write_table(name, days):
    with Path("calls", name).open("w", encoding="utf-8", newline="") as file:
        rows = [(f"{PHONE}-{n}", "Ana", f"2026-03-{n}", "13987654321", 1250, CALL) for n in days]
        headings = ("call_id", "agent_name", "date", "mobile", "amount", "transcript")
        csv.writer(file).writerows([headings, *rows])


@pytest.fixture
def review(ringtrue, model, monkeypatch):
    """Gives the result, with all that it sent and printed as `texts`."""
    monkeypatch.setattr("calls.audio.transcribe", whisper_stand_in.transcribe)
    write(f"calls/Ben/2026-03-04_{PHONE}.txt", CALL)
    write("calls/jo@example.com/13987654321.txt", CALL)
    save_wav(Path(f"calls/Ben/{PHONE}.wav"), tone(1))
    write_table("export.csv", [10, 11])
    Path("out").mkdir()

    def run(*flags):
        model.requests.clear()
        result = ringtrue("review", "calls", "--judge", "local:judge", *flags)
        result.sent = [json.dumps(request.body) for request in model.requests]
        result.texts = [result.out, result.err, *result.sent]
        return result

    return run


def test_nothing_personal_is_left_in_turns_columns_names_or_the_cache(review):
    write(f"calls/{PHONE}.json", "{jo@example.com")
    write(f"calls/{PHONE}.pdf", "")
    result = review("--mask", *EXPORTS)
    assert (result.status, len(result.sent)) == (2, 5)
    assert len(list(Path("home/transcripts").iterdir())) == 1
    assert leaks(*result.texts, Path("home"), Path("out")) == []
    assert "<audio" not in unpacked(Path("out/week.html").read_text("utf-8"))
    records = review("--json", "--by", "mobile").records
    row = next(each for each in records if each["agent_name"] == "Ana")
    assert (row["date"], str(row["amount"]), row["mobile"][:8]) == (
        "2026-03-10",
        "1250",
        "[number ",
    )
    assert "$1,250.00 due on 2024-11-05" in row["turns"][0]["text"]
    assert any(each["file"].startswith("Ben/2026-03-04_[number ") for each in records)


def test_masking_reaches_what_was_stored_before(review, monkeypatch):
    before = review(*EXPORTS)
    assert leaks(*before.sent) and leaks(Path("home/runs")) and leaks(Path("home/transcripts"))
    assert "<audio" in unpacked(Path("out/week.html").read_text("utf-8"))
    review()  # writes its report beside the review
    monkeypatch.setattr("calls.audio.transcribe", None)
    result = review("--mask", *EXPORTS)
    assert (result.status, len(result.sent)) == (0, 5)
    assert leaks(*result.texts, Path("home"), Path("out")) == []
    assert "<audio" not in unpacked(Path("out/week.html").read_text("utf-8"))


def test_a_call_that_was_masked_later_is_still_known_in_next_weeks_exports(review):
    review()
    review("--mask")
    write_table("export.csv", [10, 11, 12])
    assert len((result := review("--json")).records) == 6
    assert len(result.sent) == 1


def test_a_call_that_was_masked_later_is_counted_once_in_exports_that_overlap(review):
    review()
    write_table("later.csv", [11, 12])
    assert len(review("--mask", "--json").records) == 6


def test_a_masked_review_stays_so_without_the_flag(review):
    api.review("calls", judge="local:judge", mask=True)
    write("calls/Ben/13987654321.txt", CALL)
    save_wav(Path("calls/Ben/13987654321.wav"), tone(1, 500))
    result = review()
    assert len(result.sent) == 2
    assert "Masked" in result.out
    assert leaks(*result.texts, Path("home")) == []


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_a_review_is_its_owners_alone_even_unmasked(review):
    before = os.umask(0)
    try:
        review()
        review("--run", "out/team.db")
    finally:
        os.umask(before)
    stored = [*Path("home/runs").rglob("*.*"), *Path("home/transcripts").iterdir()]
    stored += Path("out").iterdir()
    assert {path.suffix for path in stored} >= {".db", ".html", ".json"}
    assert [path for path in stored if path.stat().st_mode & 0o077] == []

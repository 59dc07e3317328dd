import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from calls import InputError, RingtrueError
from ringtrue.history import SCHEMA_VERSION, History
from ringtrue.render.markup import render

RELEASED = Path(__file__).with_name("history-1.sql")


def write(script):
    with closing(sqlite3.connect("history.db")) as db:
        db.executescript(script)
    return Path("history.db")


def test_a_version_1_history_opens_whole():
    history = History(write(RELEASED.read_text("utf-8")))
    practice, upload = history.entries("")
    assert (practice.played.scenario, practice.played.outcome) == ("gym-renewal", "success")
    assert practice.played.moods[-1].reason.en
    assert "Northgate" in practice.scenario_yaml
    assert (upload.grade.score, upload.read.team) == (0, "blue")
    assert upload.grade.vetoes[0].quote in render("scorecard_file.html", "zh", entry=upload)
    assert history.rules("").exempt == ["本次通话将被录音"]
    assert list(history.scenarios("")) == ["gym-renewal"]


def test_a_newer_history_is_refused_and_left_alone():
    path = write(f"CREATE TABLE future (x); PRAGMA user_version = {SCHEMA_VERSION + 1}")
    before = path.read_bytes()
    with pytest.raises(InputError, match="newer Ringtrue"):
        History(path)
    assert path.read_bytes() == before


def test_a_damaged_history_is_named_and_left_alone():
    path = Path("history.db")
    path.write_bytes(b"not a database" * 100)
    with pytest.raises(RingtrueError, match=r"history\.db.*RINGTRUE_HOME"):
        History(path)
    assert path.read_bytes() == b"not a database" * 100


def test_a_refused_charge_costs_no_account_anything():
    history = History(Path("history.db"))
    assert history.spend(2, {"small": 3, "large": 5})
    assert not history.spend(2, {"large": 5, "small": 3})
    assert history.spend(3, {"large": 5})


def test_a_new_history_is_opened_by_several_at_once(tmp_path):
    with ThreadPoolExecutor(6) as pool:
        for number in range(10):
            opened = pool.map(History, [tmp_path / f"{number}.db"] * 6)
            assert [history.rows("", 1) for history in opened] == [[]] * 6

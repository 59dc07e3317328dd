"""With masking on, a personal number reaches no judge, no output and no file."""

import json
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

import ringtrue as api
from calls import InputError
from ringtrue.history import Entry, History
from ringtrue.runs.store import Store
from ringtrue.settings import Settings
from ringtrue.web.site import Site
from tests.support import whisper_stand_in
from tests.support.leaks import CALL, PHONE, leaks
from tests.support.sound import save_wav, tone

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")


@pytest.fixture
def folder(monkeypatch):
    monkeypatch.setattr("calls.audio.transcribe", whisper_stand_in.transcribe)
    for side in ("a", "b"):
        Path("calls", side).mkdir(parents=True)
        Path("calls", side, f"{PHONE}.txt").write_text(CALL, "utf-8")
    Path("calls/13987654321.txt").write_text(CALL, "utf-8")
    save_wav(Path(f"calls/{PHONE}.wav"), tone(1))
    return Path("calls")


@pytest.mark.parametrize("flags", [["--json"], ["--details"]])
def test_grade_sends_prints_and_keeps_nothing_personal(ringtrue, model, folder, flags):
    (folder / f"{PHONE}.pdf").touch()
    (folder / f"{PHONE}.mp3").touch()
    (folder / "bad.json").write_text(json.dumps({"turns": [{PHONE: "jo@example.com"}]}))
    result = ringtrue("grade", folder, f"{PHONE}.srt", "--mask", "--judge", "local:judge", *flags)
    assert result.err.count("Error:") == 3
    sent = [json.dumps(request.body) for request in model.requests]
    assert any("[card number]" in each and "$1,250.00" in each for each in sent)
    assert leaks(result.out, result.err, *sent, Path("home")) == []
    if flags == ["--json"]:
        assert len({record["id"] for record in result.records}) == 4
    assert len(leaks(ringtrue("grade", folder, *flags).out, Path("home"))) > 1


def test_a_transcript_that_was_cached_unmasked_is_replaced(ringtrue, folder, monkeypatch):
    recording = folder / f"{PHONE}.wav"
    api.transcribe(recording)
    assert leaks(Path("home"))
    monkeypatch.setattr("calls.audio.transcribe", None)
    first = api.transcribe(recording, mask=True)
    assert ringtrue("transcribe", recording, "--mask", "--json").records == [first.model_dump()]
    assert first.turns[1].text == "It's [phone number]."
    assert leaks(Path("home")) == []
    monkeypatch.setattr("calls.audio.transcribe", whisper_stand_in.transcribe)
    assert "four one five" in api.transcribe(recording).turns[1].text


def test_the_api_masks_whatever_it_is_given(model, folder):
    (plain,) = api.read(folder / "13987654321.txt")
    for given in (CALL, plain, plain.model_dump()):
        assert api.grade(given, mask=True, judge="local:judge").status == "graded"
    calls = api.read(folder, mask=True)
    with pytest.raises(InputError) as raised:
        api.read(f"{PHONE}.txt", mask=True)
    sent = [json.dumps(request.body) for request in model.requests]
    assert leaks(*sent, *(call.model_dump_json() for call in calls), str(raised.value)) == []
    assert calls == api.read(folder, mask=True)
    assert leaks(plain.model_dump_json())


def test_a_setting_masks_without_being_asked(folder, monkeypatch):
    monkeypatch.setenv("RINGTRUE_MASK", "1")
    assert leaks(*(call.model_dump_json() for call in api.read(folder))) == []


def test_it_refuses_to_go_on_unmasked_when_it_cannot_keep_its_key(ringtrue, folder):
    Path("home").touch()
    result = ringtrue("grade", folder, "--mask")
    assert (result.status, result.out) == (1, "")
    assert "Cannot mask" in result.err


def open_to_others(folder):
    return [path.name for path in folder.rglob("*") if path.stat().st_mode & 0o077]


@posix
def test_stored_calls_are_their_owners_alone(folder):
    before = os.umask(0)
    try:
        site = Site(Settings.load(), public=False)
        site.history.save("", Entry(kind="upload", title="a", read=api.read(folder, mask=True)[0]))
        with Store(Path("home/runs/week.db"), write=True):
            names = {path.name for path in Path("home").rglob("*")}
            assert names >= {"history.db-wal", "history.db-shm", "week.db-wal", "mask.key"}
            assert open_to_others(Path("home")) == []
    finally:
        os.umask(before)


@posix
def test_what_an_earlier_release_stored_is_closed_to_others_but_a_foreign_file_is_left():
    Path("old").mkdir()
    with closing(sqlite3.connect("old/history.db")) as db:
        db.executescript(Path(__file__).with_name("history-1.sql").read_text("utf-8"))
    Path("old/run.db").write_bytes((Path(__file__).parent / "runs/version-1.db").read_bytes())
    Path("old/notes.db").write_text("not ours")
    for path in Path("old").iterdir():
        path.chmod(0o644)
    History(Path("old/history.db"))
    with Store(Path("old/run.db"), write=True), pytest.raises(InputError):
        Store(Path("old/notes.db"), write=True)
    assert open_to_others(Path("old")) == ["notes.db"]

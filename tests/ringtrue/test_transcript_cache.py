"""A recording is heard once. Whisper itself is stood in for, and tested in calls/audio."""

import shutil
import sys
from pathlib import Path

import pytest

import ringtrue as api
from calls import Call, Turn
from ringtrue.settings import Settings
from ringtrue.web.site import Site
from ringtrue.work.reading import open_reader
from tests.support.sound import save_wav, tone

KEPT = Path("home/transcripts")


@pytest.fixture
def heard(monkeypatch):
    """The names of the files that reached Whisper."""
    names = []

    def transcribe(path, **settings):
        names.append(path.name)
        turns = [Turn(speaker="agent", text=f"Um, hi {len(names)}", start=0.5, end=1.25)]
        return Call(id=path.stem, language="en", turns=turns)

    monkeypatch.setattr("calls.audio.transcribe", transcribe)
    save_wav(Path("a.wav"), tone(1))
    return names


def test_it_goes_by_content_and_not_by_name(ringtrue, heard):
    first = ringtrue("transcribe", "a.wav", "--json").records[0]
    shutil.copy("a.wav", "b.wav")
    assert ringtrue("transcribe", "b.wav", "--json").records == [first | {"id": "b"}]
    assert ringtrue("grade", "a.wav", "--whisper", "small").status == 0
    assert heard == ["a.wav"]
    save_wav(Path("a.wav"), tone(1, 500))
    assert api.transcribe("a.wav").turns[0].text == "Um, hi 2"


@pytest.mark.parametrize(
    "flags", [["--whisper", "tiny"], ["--language", "zh"], ["--agent-channel", "left"]]
)
def test_other_settings_hear_it_again(ringtrue, heard, flags):
    for more in ([], flags, flags, []):
        ringtrue("transcribe", "a.wav", *more)
    assert len(heard) == 2


def test_a_swap_is_not_kept(ringtrue, heard):
    def speaker(*flags):
        return ringtrue("transcribe", "a.wav", "--json", *flags).records[0]["turns"][0]["speaker"]

    assert [speaker("--swap"), speaker(), speaker("--swap")] == ["customer", "agent", "customer"]
    assert len(heard) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_only_the_owner_can_read_it_and_check_says_where_it_is(ringtrue, heard):
    api.transcribe("a.wav")
    assert [path.stat().st_mode & 0o777 for path in (KEPT, *KEPT.iterdir())] == [0o700, 0o600]
    assert str(KEPT.absolute()) in ringtrue("check").out


def test_one_can_go_without(ringtrue, heard, monkeypatch):
    ringtrue("grade", "a.wav", "--no-cache")
    ringtrue("transcribe", "a.wav", "--no-cache")
    monkeypatch.setenv("RINGTRUE_CACHE", "0")
    api.transcribe("a.wav")
    assert (len(heard), KEPT.exists()) == (3, False)


def test_a_damaged_or_unwritable_cache_costs_only_time(heard, caplog):
    api.transcribe("a.wav")
    next(KEPT.iterdir()).write_text("{half")
    assert api.transcribe("a.wav").turns[0].text == "Um, hi 2"
    shutil.rmtree(KEPT)
    KEPT.touch()
    assert api.transcribe("a.wav").turns[0].text == "Um, hi 3"
    assert "could not be kept" in caplog.text


@pytest.mark.parametrize("public", [True, False])
def test_the_page_keeps_no_copy_outside_its_history(heard, public):
    open_reader(Site(Settings.load(), public=public).settings).transcribe(Path("a.wav"))
    assert (heard, list(Path("home").rglob("*.json"))) == (["a.wav"], [])

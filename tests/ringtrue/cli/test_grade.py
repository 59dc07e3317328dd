import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from ringtrue.render.texts import ASSETS
from tests.support.loopback import Fault
from tests.support.models import every_role
from tests.support.whisper import RECORDING, needs_whisper

STIFF = ASSETS / "samples" / "machine-zh.txt"
NATURAL = ASSETS / "samples" / "person-en.txt"


def write_calls(name, *texts):
    calls = [
        {"id": f"c{number}", "scene": "sales", "turns": [{"speaker": "agent", "text": text}]}
        for number, text in enumerate(texts)
    ]
    Path(name).write_text("\n".join(map(json.dumps, calls)), "utf-8")
    return name


def test_a_vetoed_call_shows_its_line_and_what_it_would_have_scored(ringtrue):
    result = ringtrue("grade", STIFF)
    assert result.status == 0
    for words in ("0.00 / 2", "若没有否决", "尊敬的客户", "评审：内置", "句法口语化"):
        assert words in result.out


def test_json_has_the_documented_fields(ringtrue):
    stiff, natural = ringtrue("grade", STIFF, NATURAL, "--json", "--scene", "notification").records
    assert (stiff["status"], stiff["judge"], stiff["scene"]) == (
        "graded",
        "builtin",
        "notification",
    )
    assert (stiff["score"], stiff["level"], natural["level"]) == (0, 0, 2)
    assert {"rule", "turn", "quote"} <= set(stiff["vetoes"][0])
    assert {"score", "reason", "evidence"} <= set(natural["dimensions"]["brevity"])


def test_grades_keep_the_input_order_at_any_concurrency(ringtrue, model):
    model.delay = 0.05
    path = write_calls("calls.jsonl", *(f"Hi, it's about order {n}" for n in range(40)))
    result = ringtrue("grade", path, "--json", "--judge", "local:m", "--concurrency", 4)
    assert [grade["id"] for grade in result.records] == [f"c{n}" for n in range(40)]
    assert 1 < model.most_at_once <= 4


def test_bad_files_and_lines_are_named_and_the_rest_are_graded(ringtrue):
    folder = Path("calls")
    folder.mkdir()
    shutil.copy(STIFF, folder / "a.txt")
    (folder / "b.wav").write_bytes(b"")
    good = Path(write_calls("calls/c.jsonl", "Hello there")).read_text()
    (folder / "c.jsonl").write_text(f"{good}\n{{broken\n{good}\n")
    (folder / "~$a.docx").write_bytes(b"a lock file")
    (folder / "photo.png").write_bytes(b"no call")
    result = ringtrue("grade", folder, "missing.txt", "--json")
    assert result.status == 2
    assert len(result.records) == 3
    problems = result.err.splitlines()
    assert len(problems) == 4
    for words in ("missing.txt", "b.wav", "line 2", "photo.png"):
        assert any(words in line for line in problems)


def test_a_failed_judge_gives_an_unscored_record_and_status_1(ringtrue, model):
    model.respond = lambda request: Fault(401)
    result = ringtrue("grade", NATURAL, "--json", "--judge", "local:m")
    (grade,) = result.records
    assert (result.status, grade["status"], grade["score"]) == (1, "unscored", None)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--no-debias"], "no bias to remove"),
        (["--without", "anchors"], "no bias to remove"),
        (["--without", "luck"], "Unknown mechanism"),
        (["--scene", "party"], "Unknown scene"),
        (["--allow", "rudeness"], "Unknown veto"),
        (["--judge", "gemini:flash"], "GEMINI_API_KEY"),
        (["--exempt-file", "nowhere.txt"], "nowhere.txt"),
    ],
)
def test_bad_options_say_what_to_do(ringtrue, flags, message):
    result = ringtrue("grade", NATURAL, *flags)
    assert (result.status, result.out) == (2, "")
    assert message in result.err


def test_mechanisms_can_be_turned_off_together_or_alone(ringtrue, model):
    def debias(*flags):
        return ringtrue("grade", NATURAL, "--json", "--judge", "local:m", *flags).records[0][
            "debias"
        ]

    assert debias() == ["critique", "biases", "anchors", "vetoes"]
    assert debias("--without", "anchors") == ["critique", "biases", "vetoes"]
    assert debias("--no-debias") == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_exempt_wording_comes_from_a_file_however_it_was_saved(ringtrue, encoding):
    phrases = ["尊敬的客户您好", "感谢您的理解与配合，祝您生活愉快"]
    Path("required.txt").write_bytes("\r\n".join(phrases).encode(encoding))
    flags = ["--exempt-file", "required.txt", "--allow", "enumeration"]
    (grade,) = ringtrue("grade", STIFF, "--json", *flags).records
    assert (grade["exempt"], grade["vetoes_off"]) == (phrases, ["enumeration"])
    assert "enumeration" not in [veto["rule"] for veto in grade["vetoes"]]


def test_a_transcript_cannot_drive_the_terminal(ringtrue):
    line = "First, [bold red]pay[/] \x1b[2J now. Second, \x1b]0;title\x07 call us. Third, wait."
    path = write_calls("calls.jsonl", line)
    Path(path).write_text(Path(path).read_text().replace('"c0"', '"[link=x]c\\u001b[0m"'))
    result = ringtrue("grade", path)
    assert "\x1b" not in result.out
    assert "[link=x]c" in result.out


def test_a_recording_is_transcribed_and_graded_alike_by_both_routes(ringtrue):
    recording, whisper = RECORDING, needs_whisper()
    heard = ringtrue("transcribe", recording, "--json", "--whisper", whisper)
    assert "Transcribing call-en.ogg" in heard.err
    assert {turn["speaker"] for turn in heard.records[0]["turns"]} == {"agent", "customer"}
    Path("heard.jsonl").write_text(heard.out, "utf-8")
    direct, saved = ringtrue(
        "grade", recording, "heard.jsonl", "--json", "--whisper", whisper
    ).records
    assert direct == saved
    assert 0 < direct["timing"]["agent"]["talk_share"] < 1


def save_call(name):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(STIFF, name)


def test_files_of_one_name_are_told_apart_by_their_folders(ringtrue):
    for name in ("calls/may/1.txt", "calls/june/1.txt", "calls/june/2.txt"):
        save_call(name)
    ids = [grade["id"] for grade in ringtrue("grade", "calls", "--json").records]
    assert ids == ["calls/june/1.txt", "2.txt", "calls/may/1.txt"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_name_that_is_not_utf8_still_gives_json(ringtrue):
    save_call(os.fsdecode(b"calls/\xbf\xff1.txt"))
    assert ringtrue("grade", "calls", "--json").records[0]["id"] == "??1.txt"


def test_the_command_adds_the_flag_that_would_help(ringtrue):
    Path("prose.txt").write_text("No labels here")
    Path("letters.txt").write_text("A: Hello, how can I help?\nB: My bill")
    assert "--encoding" in ringtrue("grade", "prose.txt").err
    assert "--swap" in ringtrue("grade", "letters.txt").out


def test_a_language_that_is_not_the_calls_is_pointed_out(ringtrue):
    def codes(language):
        (grade,) = ringtrue("grade", STIFF, "--json", "--language", language).records
        return [notice["code"] for notice in grade["notices"]]

    assert "other_language" in codes("en")
    assert "other_language" not in codes("zh")


def test_a_refused_key_is_not_tried_for_every_call(ringtrue, model):
    model.respond = lambda request: Fault(401)
    path = write_calls("calls.jsonl", *["Hello there"] * 30)
    result = ringtrue("grade", path, "--json", "--judge", "local:m", "--concurrency", 2)
    assert (result.status, model.count) == (1, 2)
    assert [grade["error_kind"] for grade in result.records] == ["bad_key"] * 2 + ["not_sent"] * 28
    assert "refused the key" in result.err


def test_a_judge_that_keeps_failing_is_given_up(ringtrue, model):
    model.respond = lambda request: "not JSON"
    path = write_calls("calls.jsonl", *["Hello there"] * 12)
    result = ringtrue("grade", path, "--json", "--judge", "local:m", "--concurrency", 1)
    kinds = [grade["error_kind"] for grade in result.records]
    assert kinds == ["bad_reply"] * 10 + ["not_sent"] * 2


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_shows_the_grades_so_far(model):
    model.respond = lambda request: every_role(request) if model.count < 4 else Fault(hang=True)
    path = write_calls("calls.jsonl", *["Hello there"] * 9)
    flags = ["grade", path, "--judge", "local:m", "--concurrency", "1"]
    process = subprocess.Popen([sys.executable, "-m", "ringtrue", *flags], stdout=subprocess.PIPE)
    while model.count < 4 and process.poll() is None:
        time.sleep(0.01)
    process.send_signal(signal.SIGINT)
    assert b"3 graded, 0 unscored" in process.communicate()[0]
    assert process.returncode == 130


def test_short_help_is_help_and_not_the_web_app(ringtrue):
    assert "transcribe" in ringtrue("-h").out
    assert "--scene" in ringtrue("grade", "-h").out

import json
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from grading import BuiltinJudge
from ringtrue import api
from ringtrue.render.texts import ASSETS
from tests.support.hub import Hub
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


def test_a_vetoed_call_shows_its_line_and_its_benchmark_score(ringtrue):
    result = ringtrue("grade", STIFF)
    assert result.status == 0
    for words in ("0.00 / 2", "基准得分记 0.00", "尊敬的客户", "评审：内置", "句法口语化"):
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


def start(*flags, stdout=subprocess.PIPE, **env):
    command = [sys.executable, "-m", "ringtrue", *map(str, flags)]
    # A shell's background job ignores Ctrl-C, and so would its children.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = subprocess.Popen(command, stdout=stdout, stderr=subprocess.PIPE, env=os.environ | env)
    signal.signal(signal.SIGINT, before)
    return process


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize(("kind", "flags"), [(signal.SIGINT, []), (signal.SIGTERM, ["--json"])])
def test_an_interrupt_shows_the_grades_behind_a_slow_one(model, kind, flags):
    model.respond = lambda asked: Fault(hang=True) if "zzz" in asked.text else every_role(asked)
    path = write_calls("calls.jsonl", "Hello", "Hello zzz", *["Hello"] * 5, "Hello zzz", "Hello")
    process = start("grade", path, "--judge", "local:m", "--concurrency", 2, *flags)
    # The second slow one is sent only once the grade before it has been received.
    while model.count < 8 and process.poll() is None:
        time.sleep(0.01)
    process.send_signal(kind)
    out, err = process.communicate()
    assert (process.returncode, err) == (128 + kind, b"Interrupted after 6 calls.\n")
    if flags:
        ids = [json.loads(line)["id"] for line in out.splitlines()]
        assert ids == ["c0", "c2", "c3", "c4", "c5", "c6"]
    else:
        assert b"6 graded, 0 unscored" in out


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_an_interrupted_simulation_shows_the_calls_behind_a_slow_one(model):
    model.respond = lambda asked: Fault(hang=True) if model.count in (1, 5) else every_role(asked)
    flags = ["--scenario", "finance-card-bill", "--count", 9, "--concurrency", 2, "--json"]
    process = start("simulate", "--judge", "local:m", *flags)
    while model.count < 5 and process.poll() is None:
        time.sleep(0.01)
    process.terminate()
    assert (len(process.communicate()[0].splitlines()), process.returncode) == (3, 143)


def test_a_failed_download_is_one_error_and_the_rest_are_graded(ringtrue, monkeypatch):
    for name in ("calls/a.txt", "calls/d.txt"):
        save_call(name)
    for name in ("calls/b.ogg", "calls/c.ogg"):
        shutil.copy(RECORDING, name)
    with Hub(Path("empty")) as hub:
        hub.answer = lambda path, headers: (503, {}, b"")
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        result = ringtrue("grade", "calls", "--whisper", "owner/tuned")
    assert (result.status, len(hub.requests)) == (1, 1)
    assert "2 graded" in result.out
    error, warning = result.err.splitlines()
    assert "b.ogg: Could not download owner/tuned" in error
    assert "c.ogg" in warning


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a disk that is always full")
@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_full_disk_under_the_output_is_one_line(flags):
    with Path("/dev/full").open("wb") as full:
        process = start("grade", STIFF, *flags, stdout=full)
    (line,) = process.communicate()[1].decode().splitlines()
    assert (process.returncode, "No space left" in line) == (1, True)


def test_redirected_chinese_stays_chinese_under_a_western_code_page():
    out, err = start("grade", STIFF, "没有.txt", PYTHONIOENCODING="cp1252").communicate()
    assert "尊敬的客户" in out.decode()
    assert "没有.txt" in err.decode()


def test_wildcards_that_the_shell_left_are_filled_in(ringtrue):
    for name in ("may [a]/2.txt", "may [a]/1.txt", "may [a]/10.txt"):
        save_call(name)
    result = ringtrue("grade", "may [a]/?.txt", "*.wav", "--json")
    assert [grade["id"] for grade in result.records] == ["1.txt", "2.txt"]
    assert (result.status, "*.wav: no such file" in result.err) == (2, True)


def test_the_builtin_judge_leaves_the_event_loop_free(monkeypatch):
    threads, observe = [], BuiltinJudge.observe

    async def watched(*args, **named):
        threads.append(threading.current_thread())
        return await observe(*args, **named)

    monkeypatch.setattr(BuiltinJudge, "observe", watched)
    assert api.grade(NATURAL.read_text("utf-8")).status == "graded"
    assert len(threads) == 1 and threads[0] is not threading.current_thread()


def test_short_help_is_help_and_not_the_web_app(ringtrue):
    assert "transcribe" in ringtrue("-h").out
    assert "--scene" in ringtrue("grade", "-h").out

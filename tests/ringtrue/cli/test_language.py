"""The commands' messages in Chinese."""

import re

import pytest

from tests.support.browser import CALL
from tests.support.command import run

SMALL = ["--scenario", "finance-card-bill", "--listener", "words"]


@pytest.mark.parametrize(
    ("args", "english", "mandarin"),
    [
        (["grade", "a.txt", "b.txt"], "2 graded, 0 unscored.", "已评 2 通，未评出 0 通。"),
        (["grade", "gone.txt"], "Error: gone.txt: no such file", "错误：gone.txt：找不到这个文件"),
        (["simulate", *SMALL, "--count", 2], "Outcomes:", "结果："),
        (["bench", *SMALL], "Left to do:", "还要拨打"),
        (["bench", "--run", "a b?"], "cannot name a run", "不能作运行的名字"),
        (["audit", "--alter", 1], "None of these should raise it.", "都不该让得分升高"),
        (["check", "--listener", "words"], "Audio stays on this machine.", "录音不会离开这台机器"),
        (["scenarios"], "Card bill", "信用卡账单"),
        (["deploy", "nobody"], "not the name of a Space", "不是 Space 的名字"),
    ],
)
def test_a_command_speaks_the_language_that_is_set(
    capsys, monkeypatch, tmp_path, args, english, mandarin
):
    monkeypatch.chdir(tmp_path)
    for name in ("a.txt", "b.txt"):
        (tmp_path / name).write_text(CALL)
    monkeypatch.setenv("RINGTRUE_LANGUAGE", "zh")
    result = run(capsys, *args)
    assert mandarin in result.out + result.err
    assert not re.search(r"\b(the|and|is)\b", result.err)
    monkeypatch.delenv("RINGTRUE_LANGUAGE")
    result = run(capsys, *args)
    assert english in result.out + result.err

import csv
import json
import random
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest

import ringtrue as api
from ringtrue.runs.review.dates import day_in
from tests.support.team import EASY, as_text, turns, write, write_lines


def found(*paths, **told):
    return [(call.agent_name, call.date) for call in api.review(paths, **told).calls]


def table(headings, *rows, encoding="utf-8"):
    with Path("calls.csv").open("w", encoding=encoding, newline="") as file:
        csv.writer(file).writerows([headings, *rows])
    return "calls.csv"


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Ana/1.txt", ("Ana", None)),
        ("north/Li Wei/2026-03-04/1.txt", ("Li Wei", "2026-03-04")),
        ("2026-W10/王芳/销售/13800000000_20260304101500.txt", ("王芳", "2026-03-04")),
        ("8012/2026/03/04/1.txt", ("8012", "2026-03-04")),
        ("week 10/recordings/call-7.txt", (None, None)),
        ("inbound_ana_2026-03-04_17.txt", ("ana", "2026-03-04")),
        ("2026年3月4日 张敏 呼出.txt", ("张敏", "2026-03-04")),
        ("20260304_3fa85f64.txt", (None, "2026-03-04")),
    ],
)
def test_from_folders_and_names(name, expected):
    write(Path("calls", name), as_text(EASY))
    assert found("calls") == [expected]


def test_folders_that_are_given_one_by_one_count_too():
    for agent in ("Ana", "Ben"):
        write(f"{agent}/1.txt", as_text(EASY))
    assert found("Ana", "Ben") == [("Ana", None), ("Ben", None)]


def test_a_pattern_comes_first_and_is_kept(ringtrue):
    write("calls/x/q7-2026-03-04-Ben-sales.txt", as_text(EASY))
    write("calls/x/other.txt", as_text(EASY))
    pattern = "{queue}-{date}-{agent}-*"
    assert "does not fit the pattern: 1" in ringtrue("review", "calls", "--pattern", pattern).err
    calls = ringtrue("review", "calls", "--json").records
    assert [(x["agent_name"], x["date"], x.get("queue")) for x in calls] == [
        ("x", None, None),
        ("Ben", "2026-03-04", "q7"),
    ]
    assert ringtrue("review", "calls", "--pattern", "{a}{a}").status == 2


def test_from_a_tables_columns():
    rows = [("1", "李强", "8001", "2026/3/4 9:05", as_text(EASY))]
    assert found(
        table(["编号", "坐席姓名", "工号", "通话时间", "对话内容"], *rows, encoding="gb18030")
    ) == [("李强", "2026-03-04")]
    rows = [
        (id, name, "Mar 4, 2026", turn["speaker"], turn["text"])
        for id, name in (("a", "Ana Ruiz"), ("b", "ana_ruiz "))
        for turn in turns(EASY)
    ]
    headings = ["call_id", "Rep", "Call Date", "speaker", "text"]
    assert found(table(headings, *rows), run="turns") == [("Ana Ruiz", "2026-03-04")] * 2


def test_from_a_platforms_record():
    at = datetime(2026, 3, 4, 12).timestamp()
    said = [
        {"role": {"customer": "user"}.get(who, who), "content": x, "message": x} for who, x in EASY
    ]
    records = {
        "1": {"agent_name": "Mia", "start_timestamp": int(at * 1000), "transcript_object": said},
        "2": {"agent_id": "a7", "metadata": {"start_time_unix_secs": int(at)}, "transcript": said},
        "3": {"assistant": {"name": "Sol"}, "startedAt": "2026-03-04T09:00:00Z", "messages": said},
    }
    for name, record in records.items():
        write(f"calls/{name}.json", json.dumps(record))
    assert found("calls") == [(name, "2026-03-04") for name in ("Mia", "a7", "Sol")]


def test_a_date_that_could_be_either_waits_to_be_told_or_shown(ringtrue):
    calls = [{"date": "03/04/2026", "turns": turns(EASY)}]
    result = ringtrue("review", write_lines("a.jsonl", calls), "--json")
    assert result.records[0]["date"] is None and "--date-order" in result.err
    told = ringtrue("review", "a.jsonl", "--json", "--date-order", "mdy").records[0]
    assert (told["date"], told["date_column"]) == ("2026-03-04", "03/04/2026")
    write_lines("b.jsonl", [*calls, {"date": "13/04/2026", "turns": turns(EASY)}])
    assert found("b.jsonl") == [(None, "2026-04-03"), (None, "2026-04-13")]


def test_any_day_is_read_back_from_each_form():
    rng = random.Random(0)
    forms = ["%Y-%m-%d", "%Y%m%d", "%Y%m%d%H%M%S", "%Y.%m.%d %H:%M", "%Y年%m月%d日", "%d/%m/%Y"]
    forms += ["%d-%b-%y", "%d %B %Y", "%A, %B %d, %Y", "%Y-%m-%dT%H:%M:%S+08:00", "x_%Y_%m_%d_7"]
    for _ in range(200):
        at = datetime(2020, 1, 1) + timedelta(seconds=rng.randrange(300_000_000))
        assert {day_in(at.strftime(form), "dmy") for form in forms} == {at.date()}
        assert day_in(at.strftime("%m/%d/%y %I:%M %p"), "mdy") == at.date()
    assert [day_in(x) for x in ("2026-02-30", "13812345678", "10:15:30", "")] == [None] * 4
    assert day_in("04/04/2026") == date(2026, 4, 4)

import datetime
import io

import openpyxl
import pytest

from calls.transcripts import read_file
from tests.support.transcript_forms import as_csv, as_docx, as_xlsx, codes, only, paste, said, save

TURNS = [("agent", "Hello, how can I help?"), ("customer", "My bill, please.")]
DIALOG = "Agent: Hello, how can I help?\nCustomer: My bill, please."


@pytest.fixture(params=[",", ";", "\t", "xlsx"])
def table(request, tmp_path):
    if request.param == "xlsx":
        return lambda rows: save(tmp_path, "t.xlsx", as_xlsx(rows))
    return lambda rows: save(tmp_path, "t.csv", as_csv(rows, request.param))


@pytest.mark.parametrize(
    "heading",
    [
        ["call_id", "speaker", "text"],
        [" Conversation ID ", "ROLE", "Message"],
        ["通话编号", "角色", "对话内容"],
        ["id", "说话人 (Speaker)", "文本"],
        ["ticket", "side", "what was said"],
        ["call_id", "speaker", "asr_v2"],
        [],
    ],
)
def test_a_row_a_turn_is_grouped_by_call(table, heading):
    rows = [[name, *turn] for name in ("a", "b") for turn in TURNS]
    calls = table([["March export"], [], heading, *rows[:2], ["", "", ""], *rows[2:]])
    assert [(call.id, said(call)) for call in calls] == [("a", TURNS), ("b", TURNS)]


def test_merged_ids_repeated_headings_and_a_footer_make_no_turns(table):
    heading = ["call_id", "speaker", "text"]
    rows = [heading, ["a", *TURNS[0]], ["", *TURNS[1]], heading, ["b", *TURNS[0]], ["", *TURNS[1]]]
    first, second = table([*rows, ["Total: 4"]])
    assert said(first) == said(second) == TURNS
    assert codes(second) == ["lines_skipped"]


def test_an_id_for_each_row_is_not_a_call_id(table):
    assert said(only(table([["id", "role", "text"], [1, *TURNS[0]], [2, *TURNS[1]]]))) == TURNS


def test_turn_numbers_order_rows_and_part_calls(table):
    heading, first, second = ["turn", "role", "text"], [1, *TURNS[0]], [2, *TURNS[1]]
    assert said(only(table([heading, second, first]))) == TURNS
    assert [said(call) for call in table([heading, first, second, first, second])] == [TURNS] * 2


@pytest.mark.parametrize("name", ["transcript", "对话内容", "ASR output"])
def test_a_row_a_call_keeps_good_rows_around_a_bad_one(table, name):
    heading = ["id", "坐席", "客户", "场景", name]
    rows = [[i, "Dana", "Lee", "回访", text] for i, text in enumerate([DIALOG, "", DIALOG], 1)]
    first, error, third = table([heading, *rows])
    assert (first.id, first.scene, said(first), said(third)) == ("1", "follow_up", TURNS, TURNS)
    assert "row 3: The transcript cell is empty" in str(error)


def test_a_column_of_callers_beside_whole_calls_is_not_the_speaker(table):
    calls = table([["from", "transcript"], ["+1555", DIALOG], ["+1556", DIALOG]])
    assert [said(call) for call in calls] == [TURNS] * 2


def test_a_row_of_units_is_no_call(table):
    rows = [["call", "role", "text", "start"], ["", "", "", "s"], *(["a", *x, 1] for x in TURNS)]
    assert said(only(table(rows))) == TURNS


def test_a_cell_can_hold_json(table):
    cell = '[{"role": "assistant", "content": "Hi"}, {"role": "user", "content": "Yes?"}]'
    call = only(table([["id", "messages"], ["x", cell]]))
    assert (call.id, said(call)) == ("x", [("agent", "Hi"), ("customer", "Yes?")])


def test_each_side_can_have_its_own_column(table):
    rows = [["客服", "客户"], *[[text for _, text in TURNS]] * 2]
    assert said(only(table(rows))) == TURNS * 2


@pytest.mark.parametrize("heading", [[], ["text"]])
def test_labelled_lines_down_one_column_are_one_call(table, heading):
    assert said(only(table([heading, *([line] for line in DIALOG.split("\n"))]))) == TURNS


def test_whole_calls_down_one_column_stay_apart(table):
    assert [said(call) for call in table([["transcript"], [DIALOG], [DIALOG]])] == [TURNS] * 2


@pytest.mark.parametrize(
    ("heading", "values"),
    [
        ("start", [0, "61,5"]),
        ("start (s)", ["０.０", "6.15E+01"]),
        ("开始时间(毫秒)", [0, 61500]),
        ("time", [datetime.time(0), datetime.time(0, 1, 1, 500000)]),
        ("timestamp", ["2025-03-04T23:59:30Z", "2025-03-05T00:00:31.5Z"]),
    ],
)
def test_times_take_their_unit_from_the_heading_or_the_form(table, heading, values):
    rows = [[value, *turn] for value, turn in zip(values, TURNS, strict=True)]
    call = only(table([[heading, "speaker", "text"], *rows]))
    assert [turn.start for turn in call.turns] == [0, 61.5]


@pytest.mark.parametrize("times", [[0, 2500], ["soon", "later"], [0, "1,250"]])
def test_times_that_cannot_be_right_are_dropped_with_a_notice(table, times):
    call = only(table([["speaker", "text", "start", "end"], [*TURNS[0], *times]]))
    assert (call.turns[0].end, codes(call)) == (None, ["times_ignored"])


@pytest.mark.parametrize("call", ["1", "c1"])
def test_ids_and_times_are_not_taken_for_text(table, call):
    (error,) = table([["call_id", "speaker", "at"], [call, "agent", 0], [call, "customer", 5]])
    assert "No transcript was found" in str(error)


def test_a_table_of_something_else_says_which_headings_to_use(table):
    (error,) = table([["city", "people"], ["Lyon", 520000], ["Graz", 290000]])
    assert "`speaker` and `text`" in str(error)


@pytest.mark.parametrize(
    "text",
    [
        "speaker,text\nagent,Hello, how can I help?\ncustomer,My bill, please.",
        'speaker, text\nagent, "Hello, how can I help?"\ncustomer, "My bill, please."',
        "sep=;\nspeaker;text;\nagent;Hello, how can I help?;\ncustomer;My bill, please.;",
        "| Speaker | Text |\n|---|:--|\n| Agent | Hello, how can I help? |\n"
        "| Customer | My bill, please. |",
    ],
)
def test_a_typed_or_pasted_table_is_read(text):
    assert said(paste(text)) == TURNS


@pytest.mark.parametrize(
    ("row", "cause"), [("agent,Hi, there,b", "more cells"), ('agent,"Hi,b', "never closed")]
)
def test_a_broken_row_is_named_and_other_calls_still_come(tmp_path, row, cause):
    rows = as_csv([["speaker", "text", "call_id"], *([*turn, "a"] for turn in TURNS)])
    results = save(tmp_path, "t.csv", rows + row)
    (error,) = (result for result in results if isinstance(result, Exception))
    assert "row 4" in str(error)
    assert cause in str(error)
    assert [said(call) for call in results if call is not error] == [TURNS]


def test_every_sheet_is_read_and_one_without_calls_is_reported(tmp_path):
    sheet = [["role", "text"], *TURNS]
    calls = save(tmp_path, "t.xlsx", as_xlsx([["Read me first"]], sheet, sheet))
    assert [said(call) for call in calls] == [TURNS] * 2
    assert "sheet S1" in calls[0].notices[0].en


def test_a_word_table_of_details_is_not_the_call(tmp_path):
    document = as_docx(DIALOG.split("\n"), [["Date", "4 March"]])
    assert said(only(save(tmp_path, "t.docx", document))) == TURNS


def test_a_styled_cell_at_the_foot_of_a_sheet_is_no_row(tmp_path):
    book = openpyxl.load_workbook(io.BytesIO(as_xlsx([["speaker", "text"], *TURNS])))
    book["S1"].cell(1_048_576, 1).number_format = "0.00"
    book.save(tmp_path / "t.xlsx")
    assert said(only(read_file(tmp_path / "t.xlsx"))) == TURNS


def test_other_columns_stay_on_the_call_or_on_its_turns(table):
    heading = ["call_id", "agent", "日期", "notices", "speaker", "text", "mood", "link"]
    link = "https://example.com/a.wav"
    rows = [
        ["a", "Dana", "2026-01-05", "none", *TURNS[0], "calm", f"{link}?sig=secret"],
        ["a", "", "2026-01-05", "none", *TURNS[1], "cross", ""],
    ]
    call = only(table([heading, *rows]))
    kept = {"agent": "Dana", "日期": "2026-01-05", "notices_column": "none", "link": link}
    assert (call.model_extra, [turn.mood for turn in call.turns]) == (kept, ["calm", "cross"])


@pytest.mark.parametrize("cell", [DIALOG, '{"turns": [{"speaker": "agent", "text": "Hi"}]}'])
def test_a_row_a_call_keeps_its_other_columns(table, cell):
    call = only(table([["id", "Agent Name", "time", "transcript"], ["a", "Dana", "10:30", cell]]))
    assert (call.id, call.model_extra) == ("a", {"Agent Name": "Dana", "time": "10:30"})


def test_the_day_of_a_call_outlives_its_turn_times(table):
    rows = [[f"2026-01-05 10:00:0{n}", *turn] for n, turn in enumerate(TURNS)]
    call = only(table([["timestamp", "speaker", "text"], *rows]))
    assert (call.timestamp, call.turns[1].start) == ("2026-01-05 10:00:00", 1)


def test_a_row_that_says_nobody_answered_is_a_call_with_no_turns(table):
    calls = table([["id", "通话状态", "transcript"], ["a", "已接通", DIALOG], ["b", "未接通", ""]])
    assert [(call.id, said(call)) for call in calls] == [("a", TURNS), ("b", [])]


def test_a_name_typed_in_two_ways_is_still_the_calls(table):
    rows = [[name, *turn] for name, turn in zip(("Dana", "dana."), TURNS, strict=True)]
    assert only(table([["agent", "speaker", "text"], *rows])).agent == "Dana"


def test_a_column_of_names_is_not_taken_for_the_missing_text(table):
    rows = [[1, name, side] for name in ("Dana", "Sam") for side, _ in TURNS]
    (error,) = table([["call_id", "agent name", "speaker"], *rows])
    assert "No transcript was found" in str(error)

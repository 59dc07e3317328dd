"""Tables with a row for each turn, each exchange or each call."""

import re
from collections.abc import Iterable, Iterator, Sequence

from calls.call import Aside, Call, Turn
from calls.errors import InputError
from calls.transcripts import limits
from calls.transcripts.build import harmless
from calls.transcripts.draft import Draft, Found, Line, empty, noting, place, within
from calls.transcripts.grouping import Row, group_rows, is_spoken, turn_numbers
from calls.transcripts.headings import (
    ROWS_SEARCHED,
    Cells,
    TableLayout,
    find_table,
    holds_labels,
    is_whole_call,
)
from calls.transcripts.json_text import is_json, read_json
from calls.transcripts.labelled import read_dialog, read_labelled
from calls.transcripts.times import DATE, seconds
from calls.transcripts.vocabulary import PATTERNS, TAGS, find_columns, plain, says_unanswered
from calls.words import Notice, listed

_OURS = {*Call.model_fields, *Turn.model_fields, *Aside.model_fields, "label", "grade"}


def read_rows(rows: list[Row]) -> Iterator[Found]:
    """A table, or labelled text that was pasted down a column."""
    if not any(any(cells) for _, cells in rows):
        raise empty()
    if table := table_in(rows):
        yield from read_table(rows, table)
        return
    if any(_is_heading(cells[0].split("\t") + cells[1:]) for _, cells in rows[:5] if cells):
        raise no_table()
    try:
        yield from read_labelled(_as_text(cells for _, cells in rows))
    except InputError:
        raise no_table() from None


def _is_heading(cells: Cells) -> bool:
    return len(find_columns(cells)) > 1


def no_table() -> InputError:
    return InputError(
        "No transcript was found. Head the columns `speaker` and `text` (a row a turn, with "
        "`call_id` if there are several calls), or `transcript` (a row a call).",
        zh="没有找到对话。请用“角色”“内容”作表头（每行一轮发言，多通电话再加“通话编号”列），"
        "或用“对话内容”作表头（每行一通电话）。",
    )


def table_in(rows: list[Row]) -> TableLayout | None:
    return find_table([cells for _, cells in rows[:ROWS_SEARCHED]], guess=True)


def _as_text(rows: Iterable[list[str]]) -> str:
    return "\n".join("\t".join(filter(None, cells)) for cells in rows)


def read_table(rows: Sequence[Row], table: TableLayout) -> Iterator[Found]:
    data = [row for row in rows[table.first :] if any(row[1]) and row[1] != table.heading]
    if not data:
        raise InputError("The table has no rows under its headings.", zh="表格只有表头，没有内容。")
    if not _row_is_call(data, table):
        calls, notices = group_rows(data, table)
        limits.check("calls", len(calls))
        for name, own in calls:
            yield from noting(
                within(place("row", own[0][0]), _from_rows, name, own, table), notices
            )
    else:
        limits.check("calls", len(data))
        for number, cells in data:
            yield from within(place("row", number), _from_cell, cells, table)


def _row_is_call(rows: list[Row], table: TableLayout) -> bool:
    cells = [text for _, row in rows[:ROWS_SEARCHED] if (text := table.cell(row, "text"))]
    whole = sum(map(is_whole_call, cells))
    if "speaker" in table.columns:
        return whole * 2 > len(cells)
    return whole > 0 or sum("\n" in cell for cell in cells) * 2 > len(cells)


def _from_cell(cells: Cells, table: TableLayout) -> Iterator[Found]:
    text = table.cell(cells, "text")
    used = {table.columns.get(x) for x in ("text", "scene", "language")}
    used.add(table.columns.get("call", table.columns.get("id")))
    others = _other_cells(cells, table, used)
    fields = _fields(table.cell(cells, "call") or table.cell(cells, "id"), cells, table)
    if _unanswered(text, others):
        yield Draft([], may_be_silent=True, fields=others | fields)
        return
    if PATTERNS.blank.fullmatch(text):
        raise InputError("The transcript cell is empty.", zh="对话内容的单元格是空的。")
    for found in read_json(text) if is_json(text) else [read_dialog(text)]:
        if isinstance(found, Draft):
            found.fields |= others | fields
        elif not isinstance(found, InputError):
            kept = {name: harmless(cell) for name, cell in others.items()}
            found = found.model_copy(update=kept | {"id": fields.get("id", found.id)})
        yield found


def _unanswered(text: str, others: dict[str, str]) -> bool:
    """In the place of a transcript, a dialler writes nothing, a dash or a few words on why."""
    if not PATTERNS.blank.fullmatch(text) and (
        len(text) > 40 or "\n" in text or holds_labels(text)
    ):
        return False
    return (
        says_unanswered(others)
        or bool(PATTERNS.unanswered.search(text))
        or any(
            PATTERNS.connected.search(heading) and PATTERNS.never.fullmatch(cell)
            for heading, cell in others.items()
        )
    )


def _from_rows(name: str, rows: list[Row], table: TableLayout) -> Iterator[Draft]:
    limits.check("lines", len(rows))
    silent = [number for number, cells in rows if not is_spoken(cells, table)]
    rows = [row for row in rows if is_spoken(row[1], table)] or rows
    turns = turn_numbers(rows, table)
    if turns and len(set(turns)) == len(turns):
        rows = [row for _, row in sorted(zip(turns, rows, strict=True))]
    of_call, of_rows = _other_columns(rows, table)
    if "speaker" in table.columns or table.sides:
        own = zip(rows, of_rows, strict=True)
        draft = Draft([line for (_, cells), more in own for line in _lines(cells, table, more)])
    else:
        draft = read_dialog("\n".join(table.cell(cells, "text") for _, cells in rows))
    draft.fields = of_call | _fields(name, rows[0][1], table)
    draft.may_be_silent = says_unanswered(of_call)
    if silent:
        draft.notices.append(
            Notice(
                code="lines_skipped",
                en=f"Skipped, as nothing is said in it: row {listed(silent)}.",
                zh=f"第 {listed(silent)} 行没有发言内容，已跳过。",
            )
        )
    yield draft


def _lines(cells: Cells, table: TableLayout, fields: dict[str, str]) -> list[Line]:
    if table.sides:
        return [
            Line(table.heading[i], cells[i], fields=fields)
            for i in table.sides
            if any(cells[i : i + 1])
        ]
    start = seconds(table.cell(cells, "start"), table.per_second("start"))
    end = seconds(table.cell(cells, "end"), table.per_second("end"))
    speaker = table.cell(cells, "speaker").rstrip(":：").removesuffix(".0")
    return [Line(speaker or None, table.cell(cells, "text"), start, end, fields=fields)]


def _fields(name: str, cells: Cells, table: TableLayout) -> dict[str, str]:
    fields = {
        "id": name,
        "scene": table.cell(cells, "scene"),
        "language": table.cell(cells, "language"),
    }
    return {key: value for key, value in fields.items() if value}


def _other_columns(
    rows: list[Row], table: TableLayout
) -> tuple[dict[str, str], list[dict[str, str]]]:
    """A column with one value for the whole call belongs to it, and any other to its turns."""
    used: set[int | None] = {*table.columns.values(), *table.sides}
    of_rows = [_other_cells(cells, table, used) for _, cells in rows]
    values: dict[str, dict[str, str]] = {}
    for cells in of_rows:
        for heading, cell in cells.items():
            values.setdefault(heading, {}).setdefault(plain(cell[:200]).rstrip(".。"), cell)
    of_call = {heading: found.popitem()[1] for heading, found in values.items() if len(found) == 1}
    of_rows = [{k: v for k, v in cells.items() if k not in of_call} for cells in of_rows]
    # Turn times are counted from the call's start, which would lose the day that it was made.
    dated = {index for index, cell in enumerate(rows[0][1]) if re.match(DATE, cell)}
    undated: set[int | None] = {*range(len(table.heading))} - (dated - {table.columns.get("text")})
    return _other_cells(rows[0][1], table, undated) | of_call, of_rows


def _other_cells(cells: Cells, table: TableLayout, used: set[int | None]) -> dict[str, str]:
    """By heading. A heading that is taken, by a field of ours or a column before, gets a suffix."""
    kept: dict[str, str] = {}
    taken = set(_OURS)
    for index, (heading, cell) in enumerate(zip(table.heading, cells, strict=False)):
        if index in used or not heading:
            continue
        name = plain(heading) if plain(heading) in TAGS else heading[:80]
        name = f"{name}_column" if name in _OURS else name
        taken.add(name := f"{name}_{index + 1}" if name in taken else name)
        if cell:
            kept[name] = cell
    return kept

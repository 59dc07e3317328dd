"""Which rows of a table make one call."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from calls.transcripts.headings import COLUMNS_SEARCHED, Cells, TableLayout
from calls.transcripts.labels import STAMP
from calls.transcripts.vocabulary import says_unanswered
from calls.words import Notice

# A row's number as a spreadsheet shows it, and its cells.
Row = tuple[int, Cells]

_SHORTEST_CALL = 4  # rows on average: with fewer, a number counts exchanges and not calls
_ONE_CALL = Notice(
    code="read_as_one_call",
    en="The table was read as one call. If it holds several, head the column that tells them "
    "apart `call_id`.",
    zh="表格按一通电话处理。如果包含多通电话，请把区分通话的那一列命名为“通话编号”。",
)


class Groups(NamedTuple):
    calls: list[tuple[str, list[Row]]]  # each with its id, which may be empty
    notices: Sequence[Notice] = ()


def group_rows(rows: list[Row], table: TableLayout) -> Groups:
    if (column := _id_column(rows, table)) is not None:
        return Groups(_by_column(rows, table, column))
    blocks = _block_columns(rows, table)
    ids = [index for index in blocks if _looks_like_ids(_values(rows, index))]
    turns = turn_numbers(rows, table)
    if turns and len(set(turns)) < len(turns) and (starts := _restarts(turns)):
        return Groups([("", rows[a:b]) for a, b in pairwise([0, *starts, len(rows)])])
    if ids:
        index = max(ids, key=lambda index: len(set(_values(rows, index))))
        return Groups(_by_column(rows, table, index), [_told_apart(table, index)])
    # An empty row or the headings again may part two calls, or only two pages.
    gaps = sum(below[0] - above[0] > 1 for above, below in pairwise(rows))
    doubtful = blocks or (not turns and 0 < gaps <= len(rows) / _SHORTEST_CALL - 1)
    return Groups([("", rows)], [_ONE_CALL] if doubtful else [])


def turn_numbers(rows: list[Row], table: TableLayout) -> list[int]:
    numbers = [table.cell(cells, "turn").removesuffix(".0") for _, cells in rows]
    usable = all(number.isdecimal() and len(number) < 10 for number in numbers)
    return list(map(int, numbers)) if usable else []


def is_spoken(cells: Cells, table: TableLayout) -> bool:
    return bool(table.cell(cells, "text")) or any(cells[i] for i in table.sides if i < len(cells))


def _restarts(turns: list[int]) -> list[int]:
    return [i for i in range(1, len(turns)) if turns[i] <= 1 and turns[i] < turns[i - 1]]


def _id_column(rows: list[Row], table: TableLayout) -> int | None:
    if "call" in table.columns:
        return table.columns["call"]
    ids = [table.cell(cells, "id") for _, cells in rows if is_spoken(cells, table)]
    changes = sum(one != before for before, one in pairwise(filter(None, ids)))
    return table.columns["id"] if any(ids) and (changes + 1) * 2 <= len(ids) else None


def _by_column(rows: list[Row], table: TableLayout, index: int) -> list[tuple[str, list[Row]]]:
    """An empty id goes on from above, as it does in merged cells."""
    calls: dict[str, list[Row]] = {}
    name = next((_cell(cells, index) for _, cells in rows if is_spoken(cells, table)), "")
    for row in rows:
        # A total or a footnote under the table has an "id" too, but starts no call.
        if (
            is_spoken(row[1], table)
            or table.cell(row[1], "speaker")
            or says_unanswered(dict(zip(table.heading, row[1], strict=False)))
        ):
            name = _cell(row[1], index) or name
        calls.setdefault(name, []).append(row)
    return list(calls.items())


def _block_columns(rows: list[Row], table: TableLayout) -> list[int]:
    """Columns of unknown meaning whose values each fill one long block of rows."""
    known = {*table.columns.values(), *table.sides}
    spoken = [row for row in rows if is_spoken(row[1], table)]
    found = []
    for index in sorted(set(range(min(len(rows[0][1]), COLUMNS_SEARCHED))) - known):
        blocks = [value for value, _ in groupby(_values(spoken, index))]
        if 1 < len(blocks) == len(set(blocks)) <= len(spoken) / _SHORTEST_CALL:
            found += [index] if _cell(spoken[0][1], index) else []
    return found


def _looks_like_ids(values: list[str]) -> bool:
    """Unlike the stages of one call, or the minutes that it lasted."""
    return all(any(map(str.isdigit, x)) and not STAMP.fullmatch(x) for x in set(values))


def _values(rows: list[Row], index: int) -> list[str]:
    return [value for _, cells in rows if (value := _cell(cells, index))]


def _cell(cells: Cells, index: int) -> str:
    return cells[index] if index < len(cells) else ""


def _told_apart(table: TableLayout, index: int) -> Notice:
    name = _cell(table.heading, index)[:40] or str(index + 1)
    return Notice(
        code="calls_told_apart",
        en=f"The column {name!r} was taken to tell the calls apart. If the table is one call, "
        "delete that column.",
        zh=f"已按“{name}”这一列区分通话。如果整张表是一通电话，请删掉这一列。",
    )

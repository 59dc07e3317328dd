"""Works out what a table's columns hold, from its heading row or else from its cells."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from calls.transcripts.json_text import is_json
from calls.transcripts.labels import STAMP, marked_label, split_run_on
from calls.transcripts.vocabulary import (
    PATTERNS,
    Column,
    find_columns,
    per_second,
    plain,
    stated_role,
)

Cells = list[str]

ROWS_SEARCHED = 60
COLUMNS_SEARCHED = 200


@dataclass
class TableLayout:
    """Where things are in a table whose data starts at row `first`, counting from 0."""

    first: int
    columns: dict[Column, int]
    heading: Cells = field(default_factory=list)
    # A column for each side, such as 客服 and 客户, in place of speaker and text.
    sides: list[int] = field(default_factory=list)

    def cell(self, cells: Cells, column: Column) -> str:
        index = self.columns.get(column, len(cells))
        return cells[index] if index < len(cells) else ""

    def per_second(self, column: Column) -> int:
        return per_second(self.cell(self.heading, column))


def find_table(rows: Sequence[Cells], *, guess: bool) -> TableLayout | None:
    """With `guess`, a table may have headings that we do not know, or none."""
    rows = [cells[:COLUMNS_SEARCHED] for cells in rows[:ROWS_SEARCHED]]
    for index, cells in enumerate(rows):
        if table := _under_heading(cells, index + 1, rows[index + 1 :], guess):
            return table
    return (_by_side(rows) or _by_content(rows) or _text_only(rows)) if guess else None


def _under_heading(
    cells: Cells, first: int, below: Sequence[Cells], guess: bool
) -> TableLayout | None:
    columns = _named_columns(cells)
    table = TableLayout(first, columns, cells)
    if "text" not in columns or not (guess or len(columns) > 1):
        return None
    if (
        "speaker" not in columns
        and (speaker := _speaker_column(below, columns["text"])) is not None
    ):
        columns["speaker"] = speaker
    if "speaker" in columns or not any(map(any, below)):
        return table
    return table if any(holds_labels(table.cell(row, "text")) for row in below) else None


def _by_side(rows: Sequence[Cells]) -> TableLayout | None:
    """Columns headed 客服 and 客户 hold their words, or else their names beside a whole call."""
    for index, cells in enumerate(rows):
        roles = [stated_role(PATTERNS.words_of.sub("", plain(cell[:80]))) for cell in cells]
        if "agent" in roles and "customer" in roles:
            whole = any(is_whole_call(cell) for row in rows[index : index + 5] for cell in row)
            if whole or _role_column(rows) is not None:
                return None
            columns = _named_columns(cells)
            columns.pop("text", None)
            sides = [i for i, role in enumerate(roles) if role in ("agent", "customer")]
            return TableLayout(index + 1, columns, cells, sides)
    return None


def _by_content(rows: Sequence[Cells]) -> TableLayout | None:
    width = max(map(len, rows), default=0)
    if not width:
        return None
    text = max(range(width), key=lambda index: _wordiness(_column(rows, index)))
    speaker = _speaker_column(rows, text)
    if speaker is None:
        first = next((i for i, x in enumerate(_column(rows, text)) if holds_labels(x)), None)
        if first is None or sum(map(is_whole_call, _column(rows, text))) == 0:
            return None
        table = TableLayout(first, {"text": text})
    else:
        text = max(set(range(width)) - {speaker}, key=lambda i: _wordiness(_column(rows, i)))
        table = TableLayout(
            _first_speaker(_column(rows, speaker)), {"speaker": speaker, "text": text}
        )
    data = rows[table.first :]
    table.heading = rows[table.first - 1] if table.first else []
    known = _named_columns(table.heading)
    spoken = _wordiness(_column(data, text)) and (speaker is None or _varies(_column(data, text)))
    if not spoken or (text in known.values() and "text" not in known):
        return None
    table.columns = _unnamed_columns(data, table, width) | known | table.columns
    return table


def _first_speaker(names: list[str]) -> int:
    """The row where data starts. A bare `Speaker` reads as a role, but is a heading."""
    for index, name in enumerate(names):
        if name and not find_columns([name]) and (stated_role(name) or names.count(name) > 1):
            return index
    return len(names)


def _text_only(rows: Sequence[Cells]) -> TableLayout | None:
    """Text with no speakers in sight is still read, so that its rows get the right complaint."""
    for index, cells in enumerate(rows):
        if "text" in (columns := _named_columns(cells)):
            return TableLayout(index + 1, columns, cells)
    return None


def _named_columns(cells: Cells) -> dict[Column, int]:
    return {column: cells.index(name) for column, name in find_columns(cells).items()}


def _unnamed_columns(rows: Sequence[Cells], table: TableLayout, width: int) -> dict[Column, int]:
    spare = [index for index in range(width) if index not in table.columns.values()]
    clocks = [i for i in spare if all(map(STAMP.fullmatch, filter(None, _column(rows, i))))]
    clocks = [index for index in clocks if any(_column(rows, index))]
    columns: dict[Column, int] = dict(zip(("start", "end"), clocks, strict=False))
    if 0 in spare and 0 not in clocks:
        columns["id"] = 0
    return columns


def _speaker_column(rows: Sequence[Cells], text: int) -> int | None:
    """The column of roles, or else of two or three short names that keep changing."""
    if any(is_whole_call(cell) for cell in _column(rows, text)):
        return None
    if (index := _role_column(rows)) is not None:
        return index
    for index in reversed(range(min(text, max(map(len, rows), default=0)))):
        names = [name for name in _column(rows, index) if name]
        recurring = [name for name, count in Counter(names).items() if count > 1]
        changes = sum(name != before for before, name in pairwise(names))
        if 2 <= len(recurring) <= 3 and changes > len(set(names)) and max(map(len, recurring)) < 40:
            return index
    return None


def _role_column(rows: Sequence[Cells]) -> int | None:
    rows = [row for row in rows if sum(map(bool, row)) > 1]
    for index in range(max(map(len, rows), default=0)):
        names = [name for name in _column(rows, index) if name]
        roles = [name for name in names if stated_role(name)]
        if len(set(roles)) > 1 and len(roles) * 2 > len(names):
            return index
    return None


def _column(rows: Sequence[Cells], index: int) -> list[str]:
    return [row[index] if index < len(row) else "" for row in rows]


def _varies(cells: list[str]) -> bool:
    """Unlike a column of agents' names, speech changes from row to row."""
    pairs = list(pairwise(filter(None, cells)))
    return 2 * sum(one != other for one, other in pairs) >= len(pairs)


def _wordiness(cells: list[str]) -> int:
    return sum(sum(map(str.isalpha, cell[:200])) for cell in set(cells))


def holds_labels(cell: str) -> bool:
    """Whether a cell says by itself who is speaking."""
    return is_whole_call(cell) or marked_label(cell.partition("\n")[0]) is not None


def is_whole_call(cell: str) -> bool:
    lines = split_run_on(cell[:4000])
    names = {label.name for line in lines if (label := marked_label(line))}
    return is_json(cell) or sum(1 for name in names if stated_role(name)) > 1

"""CSV and its kin: commas, semicolons, tabs, or the bars of a Markdown table."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import count, islice

from calls.errors import InputError, located
from calls.transcripts import limits
from calls.transcripts.draft import Found, place
from calls.transcripts.grouping import Row
from calls.transcripts.headings import ROWS_SEARCHED, Cells, TableLayout, find_table
from calls.transcripts.tables import read_table

_DELIMITERS = ("\t", ";", ",", "|", "，")
_OPENING = 200_000
_SPACE_BEFORE_QUOTE = re.compile(r'\A[^"]*?^\w{1,30}[,;] "', re.MULTILINE)
_RULE = re.compile(r"[-:| ]*")

# A cell may hold a whole call, and the default stops at 128 kB.
csv.field_size_limit(max(csv.field_size_limit(), 256 * limits.MB))


def read_delimited(text: str, *, guess: bool) -> Iterator[Found] | None:
    """The calls in a table, or None if the text is no table."""
    opening = text[:_OPENING]
    splits = {x: _first_rows(opening, x) for x in _DELIMITERS if x in opening}
    attempts = [(delimiter, False) for delimiter in splits]
    if guess and (usual := [x for x in splits if x.isascii()]):
        attempts.append((max(usual, key=lambda x: _share_split(splits[x])), True))
    for delimiter, by_content in attempts:
        table = find_table(splits[delimiter], guess=by_content)
        if table and (len(table.heading) > 1 or "speaker" in table.columns):
            return _read(text, delimiter, table)
    return None


def _share_split(rows: list[Cells]) -> float:
    return sum(len(cells) > 1 for cells in rows) / (sum(map(bool, rows)) or 1)


def _first_rows(text: str, delimiter: str) -> list[Cells]:
    rows = islice(_rows(text, delimiter, []), ROWS_SEARCHED)
    return [[cell.strip() for cell in cells] for _, cells in rows]


def single_column(text: str) -> list[Row]:
    """The rows of a CSV file whose commas, if it has any, are all part of the text."""
    limits.check("rows", text.count("\n"))
    return [(number, [",".join(cells)]) for number, cells in _rows(text, ",", [])]


def _read(text: str, delimiter: str, table: TableLayout) -> Iterator[Found]:
    limits.check("rows", text.count("\n"))
    errors: list[InputError] = []
    rows = list(_rows(text, delimiter, errors))
    width = len(table.heading) or max(table.columns.values()) + 1
    for index, (number, cells) in enumerate(rows):
        if len(cells) > width and table.columns.get("text") == width - 1:
            # Typed by hand, with no quotes around the commas in what was said.
            cells[width - 1 :] = [delimiter.join(cells[width - 1 :]).rstrip(delimiter + " ")]
        cells[:] = map(str.strip, cells)
        if table.heading and index >= table.first and any(cells[width:]):
            errors.append(located(_too_many_cells(delimiter), place("row", number)))
            cells.clear()
    yield from errors
    yield from read_table(rows, table)


def _rows(text: str, delimiter: str, errors: list[InputError]) -> Iterator[Row]:
    markdown = delimiter == "|" and '|"' not in text[:_OPENING]
    reader = csv.reader(
        io.StringIO(text),
        delimiter=delimiter,
        strict=True,
        quoting=csv.QUOTE_NONE if markdown else csv.QUOTE_MINIMAL,
        skipinitialspace=bool(_SPACE_BEFORE_QUOTE.search(text, 0, 2000)),
    )
    for number in count(1):
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            errors.append(located(_broken_quotes(), place("row", number)))
            cells = []
        yield number, [] if markdown and _RULE.fullmatch("".join(cells)) else cells


def _too_many_cells(delimiter: str) -> InputError:
    return InputError(
        f"This row has more cells than there are headings. Put text that holds {delimiter!r} in "
        "double quotes.",
        zh=f"这一行的单元格比表头多。含有 {delimiter!r} 的文字请用英文双引号括起来。",
    )


def _broken_quotes() -> InputError:
    return InputError(
        'A quote is misplaced or never closed, or the file is cut off. In a cell, write " as "".',
        zh='引号位置不对或没有闭合，也可能是文件被截断了。单元格内的 " 要写成 ""。',
    )

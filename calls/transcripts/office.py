"""Word documents and Excel workbooks."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from calls.errors import InputError
from calls.transcripts import limits
from calls.transcripts.draft import Found, empty, noting, within
from calls.transcripts.grouping import Row
from calls.transcripts.headings import COLUMNS_SEARCHED, find_table
from calls.transcripts.labelled import read_labelled
from calls.transcripts.subtitles import is_subtitles, read_subtitles
from calls.transcripts.tables import no_table, read_rows, read_table, table_in
from calls.words import Notice, Words, listed

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_BREAKS = {f"{_W}tab": "\t", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "-"}

_PROSE_SKIPPED = Notice(
    code="lines_skipped",
    en="The call was read from the document's table, and the text around it was skipped.",
    zh="对话取自文档中的表格，表格以外的文字已跳过。",
)
_TABLES_SKIPPED = Notice(
    code="lines_skipped",
    en="The call was read from the document's text, and its tables were skipped.",
    zh="对话取自文档正文，其中的表格已跳过。",
)


def read_docx(data: bytes) -> Iterator[Found]:
    blocks = _docx_blocks(data)
    prose = "\n".join(_docx_text(block) for block in blocks if block.tag != f"{_W}tbl")
    rows = [cells for block in blocks if block.tag == f"{_W}tbl" for cells in _docx_rows(block)]
    tabular = sum(len(cell) for cells in rows for cell in cells)
    named = find_table(rows, guess=False)
    if named or tabular > len(prose):
        return noting(read_rows(list(enumerate(rows, 1))), [_PROSE_SKIPPED] * bool(prose.strip()))
    if not prose.strip():
        raise empty()
    read = read_subtitles if is_subtitles(prose) else read_labelled
    return noting(read(prose + "\n"), [_TABLES_SKIPPED] * bool(tabular))


def docx_lines(data: bytes) -> list[list[str]]:
    """In order. A paragraph is one cell, marked as in Markdown, and a row has several."""
    lines: list[list[str]] = []
    for block in _docx_blocks(data):
        if block.tag == f"{_W}tbl":
            lines += [[""], *_docx_rows(block), [""]]
            continue
        style = block.find(f"{_W}pPr/{_W}pStyle")
        name = "" if style is None else style.get(f"{_W}val", "")
        item = "List" in name or block.find(f"{_W}pPr/{_W}numPr") is not None
        # Word in Chinese names its heading styles 1, 2 and 3.
        heading = name.startswith(("Heading", "Title")) or name in ("1", "2", "3")
        lines.append([("# " if heading else "- " if item else "") + _docx_text(block)])
    return lines


def xlsx_lines(data: bytes) -> list[list[str]]:
    return [cells for rows in _sheets(data).values() for _, cells in [*rows, (0, [""])]]


def _docx_blocks(data: bytes) -> list[Any]:
    import docx

    with _unpacking(data, "Word (.docx)"):
        return list(docx.Document(io.BytesIO(data)).element.body)


def _docx_rows(table: Any) -> list[list[str]]:
    rows = table.iterchildren(f"{_W}tr")
    return [[_docx_text(cell).strip() for cell in row.iterchildren(f"{_W}tc")] for row in rows]


def _docx_text(element: Any) -> str:
    """python-docx's own `.text` leaves out tracked insertions and content controls."""
    pieces = []
    for node in element.iter(f"{_W}p", f"{_W}t", *_BREAKS):
        if node.tag == f"{_W}p":
            pieces.append("\n")
        elif node.getparent().tag == f"{_W}r":
            pieces.append(_BREAKS.get(node.tag) or node.text or "")
    return "".join(pieces).removeprefix("\n")


def read_xlsx(data: bytes) -> Iterator[Found]:
    sheets = _sheets(data)
    if len(sheets) < 2:
        yield from read_rows(next(iter(sheets.values()), []))
        return
    tables = {name: table_in(rows) for name, rows in sheets.items()}
    if not any(tables.values()):
        raise no_table()
    others = listed(name for name, table in tables.items() if not table)
    skipped = Notice(
        code="sheets_skipped",
        en=f"Skipped, as no transcript was found in it: sheet {others}.",
        zh=f"以下工作表中没有找到对话，已跳过：{others}。",
    )
    for name, table in tables.items():
        where = Words(en=f"sheet {name}", zh=f"工作表“{name}”")
        if table:
            calls = within(where, read_table, sheets[name], table)
            yield from noting(calls, [skipped] * bool(others))


def _sheets(data: bytes) -> dict[str, list[Row]]:
    import openpyxl

    sheets: dict[str, list[Row]] = {}
    count = 0.0
    with _unpacking(data, "Excel (.xlsx)"), warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        for sheet in book.worksheets:
            # Exporters often state a sheet's size wrong.
            sheet.reset_dimensions()
            for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
                # One styled cell at the foot of a sheet makes a million empty, cheap rows.
                limits.check("rows", count := count + (1 if values else 1 / 16))
                cells = ["" if x is None else str(x).strip() for x in values[:COLUMNS_SEARCHED]]
                if any(cells):
                    sheets.setdefault(sheet.title, []).append((number, [*map(_unescaped, cells)]))
    return sheets


def _unescaped(cell: str) -> str:
    return cell.replace("_x000D_", "")


@contextmanager
def _unpacking(data: bytes, kind: str) -> Iterator[None]:
    """Refuse by the archive's index, which zipfile holds each member to, before unpacking it."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            limits.check("unpacked", sum(x.file_size for x in archive.infolist()) / limits.MB)
        yield
    except InputError:
        raise
    except Exception:  # The libraries let through whatever zip, XML or lookup error they meet.
        raise InputError(
            f"This cannot be opened as {kind}: it is damaged, cut off, password-protected or in "
            "another format. Open it and save it again.",
            zh=f"无法作为 {kind} 文件打开：可能已损坏、不完整、设有密码或是其他格式。请重新另存。",
        ) from None

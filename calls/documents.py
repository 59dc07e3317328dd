"""A business document as plain text. A heading starts with #, and a table's cells with a tab."""

import csv
import io
from pathlib import Path

from calls.decoding import decode
from calls.errors import InputError, located
from calls.transcripts.office import docx_lines, xlsx_lines
from calls.transcripts.reader import file_bytes
from calls.words import Notice, Words

SUFFIXES = frozenset({"", ".txt", ".md", ".markdown", ".csv", ".tsv", ".docx", ".xlsx"})


def read_document(path: Path, encoding: str | None = None) -> tuple[str, list[Notice]]:
    try:
        return _read(file_bytes(path), path.suffix.lower(), encoding)
    except InputError as error:
        raise located(error, Words(en=str(path), zh=str(path))) from None


def _read(data: bytes, suffix: str, encoding: str | None) -> tuple[str, list[Notice]]:
    if suffix in (".docx", ".xlsx"):
        return _joined((docx_lines if suffix == ".docx" else xlsx_lines)(data)), []
    text, notices = decode(data, encoding)
    if suffix == ".csv":
        try:
            text = _joined(list(csv.reader(io.StringIO(text, newline=""))))
        except csv.Error as error:
            raise InputError(
                f"It is not valid CSV: {error}.", zh=f"不是有效的 CSV：{error}。"
            ) from None
    return text.replace("\ufeff", ""), notices


def _joined(lines: list[list[str]]) -> str:
    return "\n".join(
        cells[0] if len(cells) == 1 else "\t".join(" ".join(cell.split()) for cell in cells)
        for cells in lines
    )

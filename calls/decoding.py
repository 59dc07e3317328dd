"""Bytes into text, for every file that a user gives. A doubtful detection says so."""

import codecs
import logging
import re
from pathlib import Path

from calls.errors import EncodingError, InputError, located
from calls.text import detect_language
from calls.words import Notice, Words, listed

MAX_SMALL_FILE = 200_000

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5", "cp1252")
_NOT_ASCII = re.compile(r"[a-zA-Z]{0,12}[^\x00-\x7f]{1,12}[a-zA-Z]{0,12}")


def decode(
    data: bytes, encoding: str | None = None, *, by_line: bool = False
) -> tuple[str, list[Notice]]:
    """With `by_line`, bytes that do not fit become lone surrogates, and spoil only their line."""
    if encoding:
        return _text(data, encoding, by_line), []
    import chardet

    # A file that fits no encoding is most often UTF-8 with a damaged line.
    found = chardet.detect(
        data,
        max_bytes=len(data) or 1,
        include_encodings=_ENCODINGS,
        prefer_superset=True,
        no_match_encoding="utf-8",
    )["encoding"]
    if not found:
        raise EncodingError(
            "This is not a text file, or its encoding is unknown. Save it again as UTF-8.",
            zh="这不是文本文件，或者编码无法识别。请另存为 UTF-8。",
        )
    text = _text(data, found, by_line)
    # English with a few other characters is valid in each of the older encodings.
    older = not codecs.lookup(found).name.startswith("utf") and not text.isascii()
    doubtful = older and detect_language(text[:20_000]) == "en"
    return text, [_guessed(text, found)] if doubtful else []


def read_text_file(path: Path) -> str:
    """A prompt, a scenario or a phrase list. With no result to carry it, a notice is logged."""
    try:
        text, notices = decode(_small_file(path))
    except InputError as error:
        # No flag names the encoding of these files, so the error is a plain one.
        plain = InputError(str(error), zh=error.zh)
        raise located(plain, Words(en=str(path), zh=str(path))) from None
    for notice in notices:
        logging.getLogger(__name__).warning("%s: %s", path, notice.en)
    return text


def _small_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_SMALL_FILE + 1)
    except OSError as error:
        raise InputError(
            f"Cannot be read ({error.strerror}). Check the path.",
            zh=f"无法读取（{error.strerror}），请检查路径。",
        ) from None
    if len(data) > MAX_SMALL_FILE:
        raise InputError(
            f"Larger than {MAX_SMALL_FILE // 1000} kB. Is it the right file?",
            zh=f"文件超过 {MAX_SMALL_FILE // 1000} kB，请确认没有选错。",
        )
    return data


def _text(data: bytes, encoding: str, by_line: bool) -> str:
    try:
        "".encode(encoding)
        decoder = codecs.getincrementaldecoder(encoding)("surrogateescape" if by_line else "strict")
        # Not told that the input ends, so a file cut within a character keeps its whole lines.
        return decoder.decode(data)
    except LookupError:
        raise InputError(
            f"Unknown encoding {encoding!r}. Try utf-8, utf-16, gb18030 or cp1252.",
            zh=f"没有“{encoding}”这种编码，可试试 utf-8、utf-16、gb18030 或 cp1252。",
        ) from None
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise EncodingError(
            f"It cannot be read as {encoding} (line {line}). Save it again as UTF-8.",
            zh=f"无法按 {encoding} 编码读取（第 {line} 行），请另存为 UTF-8。",
        ) from None


def _guessed(text: str, encoding: str) -> Notice:
    words = listed(_NOT_ASCII.findall(text, 0, 100_000)) or "…"
    return Notice(
        code="encoding_guessed",
        en=f"The file was taken to be in {encoding}, which gives: {words}. If that is garbled, "
        "the result is wrong too: save the file again as UTF-8.",
        zh=f"文件按 {encoding} 编码读取，读到：{words}。如果是乱码，结果也不可信，请另存为 UTF-8。",
    )

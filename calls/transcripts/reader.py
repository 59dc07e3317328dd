"""From a file, a text or a record to calls."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

from calls.call import Call
from calls.decoding import decode
from calls.errors import InputError, located
from calls.transcripts import limits
from calls.transcripts.build import build_call
from calls.transcripts.delimited import read_delimited, single_column
from calls.transcripts.draft import Draft, Found, empty, noting, within
from calls.transcripts.json_text import is_json, read_json
from calls.transcripts.labelled import read_labelled
from calls.transcripts.logs import is_json_log
from calls.transcripts.office import read_docx, read_xlsx
from calls.transcripts.records import find_calls
from calls.transcripts.subtitles import is_subtitles, read_subtitles
from calls.transcripts.tables import read_rows
from calls.words import Words

_JSON_LINES = (".jsonl", ".ndjson")
_JSON = (".json", *_JSON_LINES)
_DELIMITED = (".csv", ".tsv")
_OFFICE = {".docx": read_docx, ".xlsx": read_xlsx}
SUFFIXES = frozenset({".txt", ".md", ".srt", ".vtt", *_JSON, *_DELIMITED, *_OFFICE})

_ARCHIVES = (".zip", ".rar", ".7z", ".gz", ".tar")
_RESAVE = {".doc": ".docx", ".rtf": ".docx", ".pdf": ".docx", ".xls": ".xlsx"}
_FENCED = re.compile(r"\s*+```\w*+\n(.*)\n```\s*+", re.DOTALL)


def read_file(
    path: str | Path, *, encoding: str | None = None, agent: str | None = None
) -> Iterator[Call | InputError]:
    """Each call in a file, and an error in the place of each that cannot be read."""
    path = Path(path)
    return _finish(within(None, _in_file, path, encoding), str(path), path.name, agent)


def read_text(
    text: str, *, name: str = "pasted", agent: str | None = None
) -> Iterator[Call | InputError]:
    """The same for pasted text, in any of the forms that a text file can have."""
    return _finish(within(None, _in_text, text, Path(name).suffix.lower()), name, name, agent)


def read_record(record: Any, *, agent: str | None = None) -> Call:
    """The one call in a parsed JSON value."""
    first, *others = islice(find_calls(record), 2)
    if isinstance(first, InputError):
        raise first
    if others:
        raise InputError("Expected one call, but found several.", zh="应为一通电话，却找到了多通。")
    return build_call(first, agent)


def _finish(
    found: Iterator[Found], source: str, name: str, agent: str | None
) -> Iterator[Call | InputError]:
    first = list(islice(found, 2))
    for position, item in enumerate(chain(first, found), 1):
        call = item if isinstance(item, InputError) else _built(item, agent)
        if isinstance(call, InputError):
            yield located(call, Words(en=source, zh=source))
        else:
            call.id = call.id or (name if len(first) == 1 else f"{name}#{position}")
            yield call


def _built(found: Draft | Call, agent: str | None) -> Call | InputError:
    try:
        return build_call(found, agent)
    except InputError as error:
        return located(error, found.place if isinstance(found, Draft) else None)


def _in_file(path: Path, encoding: str | None) -> Iterable[Found]:
    suffix = path.suffix.lower()
    if suffix in _RESAVE:
        raise InputError(
            f"{suffix} files are not read. Save it as {_RESAVE[suffix]}.",
            zh=f"不支持 {suffix} 文件，请另存为 {_RESAVE[suffix]}。",
        )
    if suffix in _ARCHIVES:
        raise InputError("Archives are not read. Unpack it first.", zh="不支持压缩包，请先解压。")
    data = file_bytes(path)
    if suffix in _OFFICE:
        return _OFFICE[suffix](data)
    text, notices = decode(data, encoding, by_line=suffix in _JSON_LINES)
    return noting(_in_text(text, suffix), notices)


def file_bytes(path: Path) -> bytes:
    try:
        limits.check("file", path.stat().st_size / limits.MB)
        data = path.read_bytes()
    except OSError as error:
        cause = error.strerror
        raise InputError(f"It cannot be opened: {cause}.", zh=f"无法打开：{cause}。") from None
    if not data:
        raise empty()
    return data


def _in_text(text: str, suffix: str) -> Iterable[Found]:
    limits.check("file", len(text) / limits.MB)
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\0\x1a")
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1]
    if not text or text.isspace():
        raise empty()
    if is_json_log(text):
        return read_labelled(text)
    if suffix in _JSON or is_json(text):
        return read_json(text)
    if is_subtitles(text):
        return read_subtitles(text)
    if calls := read_delimited(text, guess=suffix in _DELIMITED):
        return calls
    return read_rows(single_column(text)) if suffix in _DELIMITED else read_labelled(text)

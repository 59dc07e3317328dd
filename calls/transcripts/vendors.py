"""Reads another tool's JSON by its description in vendors.yaml."""

import re
from bisect import bisect_right
from functools import cache
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from calls.errors import InputError, located
from calls.text import tokens
from calls.transcripts import limits
from calls.transcripts.draft import Draft, Line, join_speech, joined, place
from calls.transcripts.paths import pick
from calls.transcripts.times import seconds
from calls.transcripts.vocabulary import role_of
from calls.words import Notice, load_yaml

# A longer silence between two words leaves room for the other party.
_PAUSE = 0.4
_ENTRIES_SEARCHED = 200
_TOOL_KEYS = ("tool_calls", "toolCalls", "tool_results", "function_call")
_FILLER = re.compile(r"\b(?:u+[hm]+|mhmm|mm-mm)\b|[嗯呃]", re.IGNORECASE)
_SPACE_IN_CHINESE = re.compile(
    r"(?<=[\u3000-\u9fff\uff00-\uffef]) (?=[\u3000-\u9fff\uff00-\uffef])"
)

_FILLERS_DOUBTFUL = Notice(
    code="fillers_doubtful",
    en="There are no fillers such as “um” here, and this service removes them unless asked not to. "
    "If it did, the score may be too low.",
    zh="这份转写里没有“嗯”“呃”等语气词，而该服务默认会去掉它们。如果确实被去掉了，得分可能偏低。",
)
_ONE_PAGE = Notice(
    code="cut_off",
    en="This is one page of a longer transcript, so only part of the call was read. Fetch every "
    "page, and save the sentences as one list.",
    zh="这只是转写结果的其中一页，只读到了通话的一部分。请取回所有分页，把句子合成一个列表。",
)


class Layout(BaseModel, extra="forbid"):
    """Where a format keeps each thing."""

    turns: str = ""
    requires: str = ""
    skips: list[str] = []
    repeats: bool = False
    speaker: str
    roles: dict[str, str] = {}
    speaker_by_time: str = ""
    names: tuple[str, str, str] | None = None
    text: str
    start: str = ""
    end: str = ""
    duration: str = ""
    span_ms: tuple[str, str] | None = None
    per_second: int = 1
    pieces: Literal["turns", "segments", "words"] = "turns"
    id: str = ""
    next_page: str = ""
    fillers_kept: str = ""
    drops_fillers: bool = False


@cache
def _vendors() -> list[Layout]:
    return [Layout(**entry) for entry in load_yaml(Path(__file__).with_suffix(".yaml")).values()]


def read_vendor(record: dict[str, Any]) -> Draft | None:
    """The call in a record, if a known tool wrote it."""
    for layout in _vendors():
        entries = pick(record, layout.turns)
        if not isinstance(entries, list) or (
            layout.requires and pick(record, layout.requires) is None
        ):
            continue
        if any(pick(entry, layout.text) is not None for entry in entries[:_ENTRIES_SEARCHED]):
            limits.check("lines", len(entries))
            return _draft(record, _speech(entries, layout), layout)
    return None


def _speech(entries: list[Any], layout: Layout) -> list[Any]:
    if layout.skips:
        entries = [entry for entry in entries if pick(entry, "type") not in layout.skips]
    if layout.repeats and any(pick(entry, layout.end) for entry in entries):
        last = {_when(entry, layout): entry for entry in entries}
        return [entry for entry in entries if last[_when(entry, layout)] is entry]
    return entries


def _when(entry: Any, layout: Layout) -> str:
    return str(
        [pick(entry, layout.start), pick(entry, layout.end), tokens(str(pick(entry, layout.text)))]
    )


def _by_time(lines: list[Line], spans: list[Any], layout: Layout) -> None:
    """Give each word to the speaker of the last span that began by then."""
    speakers = _speakers(spans, layout.speaker)
    starts = [_times(span, layout)[0] or 0 for span in spans]
    order = sorted(range(len(spans)), key=starts.__getitem__)
    for line in lines:
        if line.start is not None:
            after = bisect_right(order, line.start, key=starts.__getitem__)
            line.speaker = speakers[order[max(after - 1, 0)]]


def _draft(record: dict[str, Any], entries: list[Any], layout: Layout) -> Draft:
    lines = read_entries(entries, layout)
    spans = pick(record, layout.speaker_by_time)
    if isinstance(spans, list) and not any(line.speaker for line in lines):
        _by_time(lines, spans, layout)
    roles = layout.roles
    if layout.names and isinstance(people := record.get(layout.names[0]), list):
        roles = {str(pick(x, layout.names[1])): pick(x, layout.names[2]) for x in people}
    for line in lines:
        line.speaker = _label(roles.get(line.speaker or "")) or line.speaker
    if layout.pieces != "turns":
        lines = _in_time_order(_phrases(lines) if layout.pieces == "words" else lines)
    draft = Draft(lines, segmented=layout.pieces != "turns")
    if call_id := _label(pick(record, layout.id)):
        draft.fields["id"] = call_id
    if pick(record, layout.next_page):
        draft.notices.append(_ONE_PAGE)
    if pick(record, layout.fillers_kept) is False:
        draft.fields["fillers_removed"] = True
    elif layout.drops_fillers and not any(_FILLER.search(line.text) for line in lines):
        draft.notices.append(_FILLERS_DOUBTFUL)
    return draft


def read_entries(entries: list[Any], layout: Layout) -> list[Line]:
    """A line for each entry of a list of turns."""
    limits.check("lines", len(entries))
    lines = []
    speakers = _speakers(entries, layout.speaker)
    for number, (entry, speaker) in enumerate(zip(entries, speakers, strict=True), 1):
        if speaker and role_of(speaker) == "unspoken":
            continue
        text = _text(pick(entry, layout.text)) if isinstance(entry, dict) else None
        if text is None:
            cause = InputError("This is not a turn with text.", zh="这不是一条带文字的发言。")
            raise located(cause, place("entry", number))
        if not text and any(map(entry.get, _TOOL_KEYS)):
            continue
        if layout.pieces != "turns" and len(_SPACE_IN_CHINESE.findall(text)) * 4 > len(text):
            text = _SPACE_IN_CHINESE.sub("", text)  # A recogniser's spaces between words.
        lines.append(Line(speaker, text.strip(), *_times(entry, layout)))
    return lines


def _speakers(entries: list[Any], paths: str) -> list[str | None]:
    speakers: list[str | None] = []
    for path in paths.split("|"):
        speakers = [_label(pick(entry, path)) for entry in entries] or speakers
        if len(set(speakers) - {None}) > 1:
            return speakers
    # One channel says nothing about who speaks; one stated role or speaker does.
    stated = "|".join(
        path for path in paths.split("|") if not re.search("^part$|(?i:channel)", path)
    )
    return [_label(pick(entry, stated)) for entry in entries]


def _label(value: object) -> str | None:
    if isinstance(value, dict):
        value = value.get("role") or value.get("name")
    return str(value).strip() or None if isinstance(value, str | int | float) else None


def _text(value: object) -> str | None:
    """Text, which may come as tokens or as typed parts. None if it is something else."""
    if isinstance(value, list):
        parts = (pick(x, "text|transcript") if isinstance(x, dict) else x for x in value)
        return join_speech(part.strip() for part in parts if isinstance(part, str))
    if isinstance(value, dict | bool):
        return None
    return "" if value is None else str(value)


def _times(entry: Any, layout: Layout) -> tuple[float | None, float | None]:
    start = seconds(pick(entry, layout.start), layout.per_second)
    if layout.span_ms and start is not None:
        began, ended = (seconds(entry.get(key), 1000) for key in layout.span_ms)
        return start, None if began is None or ended is None else start + ended - began
    length = seconds(pick(entry, layout.duration), layout.per_second)
    if start is not None and length is not None:
        return start, start + length
    end = seconds(pick(entry, layout.end), layout.per_second)
    # Google leaves out a value that is zero.
    return 0 if layout.repeats and start is None and end is not None else start, end


def _phrases(words: list[Line]) -> list[Line]:
    """Words in runs, so that two people talking at once do not shred each other's sentences."""
    runs: list[list[Line]] = []
    for word in filter(lambda word: word.text, words):
        last = runs[-1][-1] if runs else None
        if last and word.start is None:  # Punctuation has no time, and may have no speaker.
            word.speaker, word.start, word.end = word.speaker or last.speaker, last.end, last.end
        if last and word.speaker == last.speaker and (word.start or 0) - (last.end or 0) <= _PAUSE:
            runs[-1].append(word)
        else:
            runs.append([word])
    return [joined(run) for run in runs]


def _in_time_order(lines: list[Line]) -> list[Line]:
    if any(line.start is None for line in lines):
        return lines
    return sorted(lines, key=lambda line: line.start or 0)

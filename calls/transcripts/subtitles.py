"""SRT and WebVTT. Subtitle libraries drop the voice tags or trip on the cue ids of Teams."""

import html
import re
from collections.abc import Iterator

from calls.errors import InputError, located
from calls.transcripts import limits
from calls.transcripts.cast import is_name
from calls.transcripts.draft import Draft, Line, place, tidy
from calls.transcripts.labelled import doubts, find_speakers
from calls.transcripts.labels import marked_label
from calls.transcripts.times import seconds

_TIME = r"(?:\d{1,3}:)?\d\d?:\d\d?(?:[.,]\d{1,3})?"
_TIMING = re.compile(
    rf"[ \t]{{0,8}}({_TIME}) {{0,8}}--> {{0,8}}({_TIME})(?:\s+[a-zA-Z]\w*:\S+)*\s*"
)
_UNPADDED = re.compile(r"^\d\d?:(?:\d:\d\d?|\d\d:\d)(?:\.\d{1,3})? -->", re.MULTILINE)
_TIMING_LINE = re.compile(r"^[\d:.]{5,14} --> [\d:.]{5,14}", re.MULTILINE)
_PARTS = re.compile(r"(\d+):(\d+):(\d+)(?:\.(\d+))?")
_BROKEN_TIMING = re.compile(r"\s{0,8}\d{1,3}:\d\S{0,20} ?-{1,2}>|\d\d:\d\d:[\d,. -]{0,12}$")
_VOICE = re.compile(r"<v(?:\.[\w.-]{1,80})?[ \t]([^<>]{1,120})>")
_TAG = re.compile(
    r"</?(?:[vibuc]|font|lang|ruby|rt)(?:[ .][^<>]{0,120})?>|<\d[\d:.]{4,12}>|\{\\[^{}]{1,40}\}"
)
_NOT_A_CUE = re.compile(r"(?:NOTE|STYLE|REGION)(?:\s|$)")


def is_subtitles(text: str) -> bool:
    opening = tidy(text[:2000]).lstrip()
    return opening.startswith("WEBVTT") or any(map(_TIMING.fullmatch, opening.split("\n")))


def read_subtitles(text: str) -> Iterator[Draft]:
    limits.check("text", len(text) / limits.MB)
    limits.check("lines", text.count("\n"))
    text = _TIMING_LINE.sub(_padded, tidy(text)) if _UNPADDED.search(text) else tidy(text)
    cues = _cues(text.split("\n"))
    lines = _under_names(cues) or [x for cue in cues for line in cue for x in _by_voice(line)]
    draft = Draft(lines, segmented=True)
    if not any(line.speaker for line in lines):
        speakers, doubtful = find_speakers([line.text for line in lines])
        draft.notices += doubts(doubtful)
        for number, label in speakers.items():
            lines[number].speaker, lines[number].text = label.name, label.text
    # A label holds until the next one.
    speaker = None
    for line in lines:
        speaker = line.speaker = line.speaker or speaker
    yield draft


def _padded(timing: re.Match[str]) -> str:
    """Teams writes each part of a time as a plain number: 0:0:2.90 is 2 s and 90 ms."""
    return _PARTS.sub(lambda x: f"{x[1]}:{x[2]:0>2}:{x[3]:0>2}.{x[4] or '':0>3}", timing[0])


def _under_names(cues: list[list[Line]]) -> list[Line]:
    """Teams in Word gives the speaker's name as the first line of each cue."""
    named = [cue for cue in cues if len(cue) > 1 and is_name(cue[0].text)]
    if len(named) < 0.9 * len(cues) or any(
        _VOICE.search(x[0].text) or marked_label(x[0].text) for x in named
    ):
        return []
    for name, first, *_ in named:
        first.speaker, name.text = name.text.strip(), ""
    return [line for cue in cues for line in cue if line.text]


def _cues(lines: list[str]) -> list[list[Line]]:
    """The lines of each cue, with its times."""
    cues: list[list[Line]] = []
    times = None
    in_note = False
    for number, line in enumerate(lines):
        after_blank = number > 0 and not lines[number - 1].strip()
        following = lines[number + 1] if number + 1 < len(lines) else ""
        is_id = "-->" in following and (after_blank or line.strip().isdecimal())
        cut_off = number == len(lines) - 1
        if (timing := _TIMING.fullmatch(line[:300])) and not cut_off:
            times, in_note = (seconds(timing[1]), seconds(timing[2])), False
            cues.append([])
        elif _BROKEN_TIMING.match(line):
            cause = InputError(
                "This cue's times are broken or cut off. Write them as "
                "00:00:01,000 --> 00:00:04,000.",
                zh="这条字幕的时间有误或不完整，应写成 00:00:01,000 --> 00:00:04,000。",
            )
            raise located(cause, place("line", number + 1))
        elif after_blank and (_NOT_A_CUE.match(line) or line.strip().isdecimal()):
            in_note = True
        elif times and line.strip() and not in_note and not is_id:
            cues[-1].append(Line(None, line, *times))
    return list(filter(None, cues))


def _by_voice(line: Line) -> Iterator[Line]:
    before, *voiced = _VOICE.split(line.text)
    for speaker, text in [("", before), *zip(voiced[::2], voiced[1::2], strict=True)]:
        if speaker or text.strip():
            name = _unescape(speaker).strip() or None
            yield Line(name, _unescape(_TAG.sub("", text)).strip(), line.start, line.end)


def _unescape(text: str) -> str:
    # Only whole entities: html.unescape alone would turn "Q&notes" into "Q¬es".
    return re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), text)

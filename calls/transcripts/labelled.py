"""Text with a label before each turn: typed, pasted, or exported by a note-taking app."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from calls.errors import EncodingError
from calls.transcripts import limits
from calls.transcripts.cast import Labels, is_sure, pick_speakers, without_introductions
from calls.transcripts.draft import Draft, Found, place, tidy, within
from calls.transcripts.labels import (
    Label,
    marked_label,
    split_run_on,
    unmarked_label,
)
from calls.transcripts.logs import ANY_PREFIX, calls_in_log, from_log
from calls.transcripts.turns import DECORATION, gather_turns
from calls.transcripts.vocabulary import PATTERNS, plain, says_unanswered
from calls.words import Notice, listed

_LINE_BREAK = re.compile(r"[\r\x0b\x0c\x85\u2028\u2029]|<br ?/?>\n?|</(?:p|div)>\n?")
_HTML = re.compile(r"</?(?:p|div|span|strong|em|b|i)(?: \w+=[^<>]{1,200})?>")
_AFTER_HEADING = re.compile(r"$|[:：](?!\d\d)| ?[(（]| [—–|-] ")


def read_labelled(text: str) -> Iterator[Found]:
    """One call, or several under numbered headings such as `Call 2`."""
    limits.check("text", len(text) / limits.MB)
    limits.check("rows", text.count("\n"))
    lines = tidy(text).split("\n")
    if len(calls := calls_in_log(lines)) > 1:
        limits.check("calls", len(calls))
        for name, own in calls.items():
            yield from within(
                place("line", own[0] + 1), _logged_call, name, [lines[n] for n in own]
            )
        return
    starts = [number for number, line in enumerate(lines) if _is_heading(line)]
    if starts and any(_is_turn(line) for line in lines[: min(starts[0], 200)]):
        # The first call has no heading, so "Session 1: Monday" is more likely something said.
        starts = [0, *(n for n in starts if PATTERNS.heading.fullmatch(lines[n].strip(DECORATION)))]
    if len(starts) < 2:
        yield read_dialog(text)
        return
    limits.check("calls", len(starts))
    for start, end in pairwise([*starts, len(lines)]):
        first = start + _is_heading(lines[start])
        yield from within(place("line", start + 1), _one_call, lines[first:end], first)


def _one_call(lines: list[str], offset: int) -> list[Draft]:
    return [read_dialog("\n".join(lines), offset)]


def _logged_call(name: str, lines: list[str]) -> list[Draft]:
    draft = read_dialog("\n".join(lines))
    draft.fields["id"] = name
    # Its lines were not together, so their numbers would be wrong.
    draft.notices = [notice for notice in draft.notices if notice.code != "lines_skipped"]
    return [draft]


def read_dialog(text: str, offset: int = 0) -> Draft:
    """One call. `offset` is the number of lines above it in its file."""
    limits.check("characters", len(text))
    text = _HTML.sub("", _LINE_BREAK.sub("\n", tidy(text)))
    limits.check("text_lines", text.count("\n") + 1)
    lines, logged = from_log(text.split("\n"))
    speakers, doubtful = find_speakers(lines)
    if _sure_names(speakers) < 2 and (log := _behind_prefixes(text, lines, speakers)):
        lines, logged = log[0], logged | log[1]
        speakers, doubtful = find_speakers(lines)
    if len(speakers) < 2 and not logged and len(apart := split_run_on(text)) > len(lines):
        lines = apart
        limits.check("text_lines", len(lines))
        speakers, doubtful = find_speakers(lines)
    if not speakers and _is_unanswered(lines):
        return Draft([], may_be_silent=True)
    if not speakers:
        raise EncodingError(
            "No speaker labels were found. Start each turn with one, such as “Agent:” or "
            "“Customer:”; in an app's export settings, turn speakers on. If the labels are "
            "there, save the file again as UTF-8.",
            zh="没有找到说话人标签。请在每轮发言前写上“客服：”“客户：”之类的标签；"
            "如果是从软件导出的，请勾选“显示说话人”。如果已有标签，请把文件另存为 UTF-8。",
        )
    draft = gather_turns(lines, speakers, offset, logged)
    draft.notices += doubts(doubtful)
    return draft


def _behind_prefixes(
    text: str, lines: list[str], speakers: Labels
) -> tuple[list[str], dict[int, str]] | None:
    """The lines of a log whose prefix we do not know, or whose name passes for the one speaker."""
    bare, logged = from_log(text.split("\n"), ANY_PREFIX)
    if bare != lines and _sure_names(inner := find_speakers(bare)[0]) > 1:
        talk_lost = sum(bool(PATTERNS.talk.search(line)) for line in logged.values())
        return (bare, logged) if talk_lost < len(inner) else None
    if len({label.name for label in speakers.values()}) != 1:
        return None
    bare = [
        f"{x.stamp} {x.text}" if (x := speakers.get(n)) else line for n, line in enumerate(lines)
    ]
    inner = find_speakers(bare)[0]
    return (bare, {}) if len(inner) > 2 and inner.keys() == speakers.keys() else None


def _is_unanswered(lines: list[str]) -> bool:
    """A heading with no call under it, which has a line such as `Status: No answer`."""
    fields = [marked_label(line) for line in lines if line.strip()]
    return all(fields[1:]) and says_unanswered({x.name: x.text for x in fields if x})


def _sure_names(speakers: Labels) -> int:
    return len({plain(label.name) for label in speakers.values() if is_sure(label.name)})


def find_speakers(lines: Sequence[str]) -> tuple[Labels, list[str]]:
    """The lines that start a turn, and the names that may have been missed."""
    marked = without_introductions(_labels(lines, marked_label), lines)
    speakers, doubtful = pick_speakers(marked)
    if _is_dialog(speakers, lines):
        return speakers, doubtful
    loose = pick_speakers(_labels(lines, unmarked_label))
    names = [plain(label.name) for label in loose[0].values()]
    recurring = len(names) > 3 or all(map(is_sure, names))
    if recurring and len(names) > len(speakers) and _is_dialog(loose[0], lines):
        return loose
    if any(is_sure(label.name) or label.timed for label in speakers.values()):
        return speakers, doubtful
    return {}, []


def doubts(names: list[str]) -> list[Notice]:
    notice = Notice(
        code="label_doubtful",
        en=f"Read as part of the turn before, not as a speaker: {listed(names)}.",
        zh=f"以下内容被视为上一轮发言的一部分，而不是说话人：{listed(names)}。",
    )
    return [notice] if names else []


def _labels(lines: Sequence[str], find: Callable[[str], Label | None]) -> Labels:
    return {number: label for number, line in enumerate(lines) if (label := find(line))}


def _is_dialog(speakers: Labels, lines: Sequence[str]) -> bool:
    """Two stray colons in a page of prose do not make a call."""
    names = {plain(label.name) for label in speakers.values()}
    if len(names) < 2:
        return False
    dense = sum(1 for line in lines if line.strip()) <= 4 * len(speakers)
    return dense or len(speakers) > len(names) + 1 or any(map(is_sure, names))


def _is_heading(line: str) -> bool:
    found = len(line) < 200 and PATTERNS.heading.match(bare := line.strip(DECORATION))
    return bool(found and _AFTER_HEADING.match(bare, found.end()))


def _is_turn(line: str) -> bool:
    label = marked_label(line)
    return bool(label and (is_sure(label.name) or PATTERNS.talk.search(label.text)))

"""Gathers the lines under each speaker's label into a turn, less titles, remarks and footers."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from calls.transcripts.cast import Labels
from calls.transcripts.draft import Draft, Line
from calls.transcripts.labels import BRACKETED_STAMP, STAMP, Label, stamp_times
from calls.transcripts.vocabulary import PATTERNS
from calls.words import Notice, listed

DECORATION = " \t\u3000#=*_-—─~[]()（）【】<>.。"
_DIVIDER = re.compile(r"\s{0,8}(?:[-=*_—─~] ?){3,200}\s{0,8}")
_HEADING = re.compile(r"#{1,6} .+|([-=—─]{3,}).*\w.*\1|【[^【】]{1,20}】")
_TITLE = re.compile(r"\*\*[^*.!?。！？]{1,60}\*\*|.+[:：]\**")
_LONGEST_REMARK = 200
_DIVIDED = Notice(
    code="read_as_one_call",
    en="The text has dividing lines but was read as one call. If it holds several, put a heading "
    "such as “Call 1”, “Call 2” above each.",
    zh="文本中有分隔线，但仍按一通电话处理。如果包含多通电话，请在每通前加上“通话1”“通话2”这样的标题。",
)


def gather_turns(
    lines: Sequence[str], speakers: Labels, offset: int, logged: Mapping[int, str]
) -> Draft:
    """`offset` is the number of lines above these in their file. `logged` lines are no speech."""
    footer = _footer(lines, max(speakers))
    outside = [*range(min(speakers)), *range(footer, len(lines))]
    stamp = _stamp_above(lines, min(speakers))
    skipped = {n for n in outside if lines[n].strip(DECORATION) and lines[n] != stamp}
    title = {lines[n].strip(DECORATION) for n in skipped if n < footer and len(lines[n]) > 12}
    turns: dict[int, Line] = {}
    dividers = 0
    for start, end in pairwise([*speakers, footer]):
        label = speakers[start]
        body = [number for number in range(start + 1, end) if lines[number].strip()]
        skipped.update(n for n in body if _is_page_furniture(lines[n], title))
        body = [number for number in body if number not in skipped]
        stamp = label.stamp or stamp
        if not stamp and not label.text and len(body) > 1 and STAMP.fullmatch(lines[body[0]]):
            stamp = lines[body.pop(0)]
        after = []
        while len(body) > (not label.text) and _is_unspoken(lines, body[-1], timed=bool(stamp)):
            after.append(body.pop())
        turns[start] = Line(
            label.name, _text(label, lines, start, body, skipped), *stamp_times(stamp)
        )
        stamp = next((lines[n] for n in after if STAMP.fullmatch(lines[n])), "")
        skipped.update(n for n in after if _is_remark(lines, n))
        dividers += end < footer and any(_DIVIDER.fullmatch(lines[n]) for n in after)
    notes = {number: lines[number] for number in skipped} | dict(logged)
    turns |= {number: Line(None, text.strip(), kind="note") for number, text in notes.items()}
    draft = Draft([turns[number] for number in sorted(turns)])
    draft.segmented = all(label.form == "header" for label in speakers.values())
    draft.notices += _skipped([offset + number + 1 for number in sorted(notes)])
    draft.notices += [_DIVIDED] * (0 < dividers < len(speakers) / 2 - 1)
    return draft


def _stamp_above(lines: Sequence[str], first: int) -> str:
    """The first turn's time, in a text that gives each on a line of its own."""
    above = next((line for line in reversed(lines[:first]) if line.strip()), "")
    return above if STAMP.fullmatch(above) else ""


def _footer(lines: Sequence[str], last: int) -> int:
    """Where the notes under the last turn begin."""
    for number in range(last + 1, len(lines)):
        if PATTERNS.footer.match(lines[number].strip(DECORATION)) or _DIVIDER.fullmatch(
            lines[number]
        ):
            return number
    return len(lines)


def _is_page_furniture(line: str, title: set[str]) -> bool:
    """A page's number, or the title again at the head of a page."""
    bare = line.strip(DECORATION)
    return bare in title or bool(len(bare) < 100 and PATTERNS.page.fullmatch(bare))


def _is_unspoken(lines: Sequence[str], number: int, *, timed: bool) -> bool:
    line = lines[number]
    return bool(
        (timed and STAMP.fullmatch(line)) or _DIVIDER.fullmatch(line) or _is_remark(lines, number)
    )


def _is_remark(lines: Sequence[str], number: int) -> bool:
    """Whether a line at the end of a turn is the transcriber's, or heads what follows."""
    line = lines[number].strip()
    if len(line) > _LONGEST_REMARK:
        return False
    if _HEADING.fullmatch(line) or PATTERNS.remark.fullmatch(line.strip(DECORATION)):
        return True
    set_apart = not lines[number - 1].strip()
    return set_apart and bool(_TITLE.fullmatch(line) or PATTERNS.about.search(line))


def _text(
    label: Label, lines: Sequence[str], start: int, body: list[int], skipped: set[int]
) -> str:
    if not body:
        return label.text
    numbers = range(start + 1 if label.text else body[0], body[-1] + 1)
    rest = [lines[number] for number in numbers if number not in skipped]
    if label.stamp:
        rest = [x[found.end() :] if (found := BRACKETED_STAMP.match(x)) else x for x in rest]
    return "\n".join([label.text, *rest])


def _skipped(numbers: list[int]) -> list[Notice]:
    notice = Notice(
        code="lines_skipped",
        en=f"Skipped as a title or a remark, not speech: line {listed(numbers)}.",
        zh=f"第 {listed(numbers)} 行是标题或备注，不是发言，已跳过。",
    )
    return [notice] if numbers else []

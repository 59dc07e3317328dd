"""Gathers the lines under each speaker's label into a turn, less titles, remarks and footers."""

import re
from collections.abc import Sequence
from itertools import pairwise

from calls.transcripts.cast import Labels
from calls.transcripts.draft import Draft, Line
from calls.transcripts.labels import BRACKETED_STAMP, STAMP, Label, stamp_times
from calls.transcripts.vocabulary import PATTERNS
from calls.words import Notice, listed

DECORATION = " \t\u3000#=*_-—─~[]()（）【】<>.。"
_DIVIDER = re.compile(r"\s{0,8}(?:[-=*_—─~] ?){3,200}\s{0,8}")
_DIVIDED = Notice(
    code="read_as_one_call",
    en="The text has dividing lines but was read as one call. If it holds several, put a heading "
    "such as “Call 1”, “Call 2” above each.",
    zh="文本中有分隔线，但仍按一通电话处理。如果包含多通电话，请在每通前加上“通话1”“通话2”这样的标题。",
)


def gather_turns(lines: Sequence[str], speakers: Labels, offset: int) -> Draft:
    """`offset` is the number of lines above these in their file."""
    draft = Draft([], segmented=all(label.form == "header" for label in speakers.values()))
    footer = _footer(lines, max(speakers))
    outside = [*range(min(speakers)), *range(footer, len(lines))]
    stamp = _stamp_above(lines, min(speakers))
    skipped = [n for n in outside if lines[n].strip(DECORATION) and lines[n] != stamp]
    dividers = 0
    for start, end in pairwise([*speakers, footer]):
        label = speakers[start]
        body = [number for number in range(start + 1, end) if lines[number].strip()]
        stamp = label.stamp or stamp
        if not stamp and not label.text and len(body) > 1 and STAMP.fullmatch(lines[body[0]]):
            stamp = lines[body.pop(0)]
        after = []
        while len(body) > (not label.text) and _is_unspoken(lines[body[-1]], timed=bool(stamp)):
            after.append(body.pop())
        draft.lines.append(Line(label.name, _text(label, lines, start, body), *stamp_times(stamp)))
        stamp = next((lines[n] for n in after if STAMP.fullmatch(lines[n])), "")
        skipped += [n for n in after if _is_remark(lines[n])]
        dividers += end < footer and any(_DIVIDER.fullmatch(lines[n]) for n in after)
    draft.notices += _skipped([offset + number + 1 for number in sorted(skipped)])
    draft.notices += [_DIVIDED] * (0 < dividers < len(speakers) / 2 - 1)
    return draft


def _stamp_above(lines: Sequence[str], first: int) -> str:
    """The first turn's time, in a text that gives each on a line of its own."""
    above = next((line for line in reversed(lines[:first]) if line.strip()), "")
    return above if STAMP.fullmatch(above) else ""


def _footer(lines: Sequence[str], last: int) -> int:
    """Where the notes under the last turn begin."""
    below = range(last + 1, len(lines))
    return next((n for n in below if PATTERNS.footer.match(lines[n].strip(DECORATION))), len(lines))


def _is_unspoken(line: str, *, timed: bool) -> bool:
    return bool((timed and STAMP.fullmatch(line)) or _DIVIDER.fullmatch(line) or _is_remark(line))


def _is_remark(line: str) -> bool:
    return bool(PATTERNS.remark.fullmatch(line.strip(DECORATION)))


def _text(label: Label, lines: Sequence[str], start: int, body: list[int]) -> str:
    if not body:
        return label.text
    rest = lines[start + 1 if label.text else body[0] : body[-1] + 1]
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

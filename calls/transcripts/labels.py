"""The speaker label at the start of a line, in the many ways that people write one."""

import re
from dataclasses import dataclass
from functools import cache

from calls.transcripts.times import TIME, seconds
from calls.transcripts.vocabulary import ANY_LABEL

# Every repeat below is bounded, so a line of any length costs the same.
_GAP = r"[ \t\u3000\xa0]{0,12}+"
_OPEN, _CLOSE = r"[\[(（【<《〔{]", r"[\])）】>》〕}]"
_TO = rf"(?:\t|{_GAP}(?:-{{1,2}}>?|[~～–—→至]|,(?= )){_GAP})"
_SECONDS = r"(?:\d{1,9} ?(?:ms|毫秒)|\d{1,5}(?:\.\d{1,3}(?: ?[s秒])?| ?[s秒]))"
_BRACKETED = rf"{_OPEN} ?(?:{TIME}|{_SECONDS})(?:{_TO}(?:{TIME}|{_SECONDS}))? ?{_CLOSE}"
_STAMP = rf"(?:{_BRACKETED}|{TIME}(?:{_TO}{TIME})?(?!\d))"
_COLON = r"(?:[：﹕︰∶]|(?<!\d):(?!//)|:(?!\d\d|//))"
# Stars are bold marks, except where they hide part of a number or a name: 138****1234, 张*三.
_MASK = r"(?<=\d)\*{1,8}+(?=\d)|(?<=[\u4e00-\u9fff])\*(?=[\u4e00-\u9fff])|\*{1,8}+(?=[)）])"
_NAME = rf"(?P<name>[^\s:：\[(（【<*_\"“](?:[^:：。！？!?，；;\t*“”\"]|{_MASK}){{0,47}}?)"
_MARK = r"(?:\*{1,3}|__)"
_BULLET = (
    r"[-*•·–—]\s|-(?=\D)|\d{1,4}(?:[.)]\s|[.)](?=\D)|[、）\t])|[(（\[]\d{1,4}[)）\]]"
    r"|(?:第\d{1,4}轮|(?i:turn) ?\d{1,4})[ :：.-]{0,3}"
)
_LEAD = (
    rf"[\s\u200e]{{0,40}}+(?:>{{1,2}} ?|#{{1,6}} )?(?P<bullet>{_BULLET})?{_GAP}"
    rf"(?:[^\w\s\x00-\u25ff\u3000-\uffff]\ufe0f?{_GAP})?(?P<mark>{_MARK})?"
    rf"(?:`?(?P<before>{_STAMP})`?{_MARK}?{_GAP}(?:[-–—|]{_GAP})?(?P<late_mark>{_MARK})?)?"
)
_AFTER = rf"{_MARK}?{_GAP}(?:(?:[-–—|·,]{_GAP})?(?P<after>{_STAMP}){_MARK}?{_GAP})?"
_SHUT = rf"(?(mark){_MARK}?|(?(late_mark){_MARK}?))"
_LAST = rf"(?:{_GAP}(?P<last>{_BRACKETED}))?"

# 客服-小王 or "Agent (Sam)" fills its cell, though a dash or a space would end a label elsewhere.
_OWN_NAME = r"(?:[-_ ]\w{1,12}| ?[(（][^()（）]{1,30}[)）])(?=\t\S| \| )"

_MARKED = {
    "bracket": rf"(?!{_BRACKETED})(?:(?P<round>[(（])|{_OPEN}) ?(?:(?P<inner>{_STAMP}) )?{_NAME}"
    rf"(?: (?P<inside>{_STAMP}))?[:：]? ?(?(round)|(?![)）])){_CLOSE}(?!{_CLOSE})"
    rf"{_AFTER}(?:{_COLON})?{_SHUT}{_LAST}",
    "colon": rf"{_NAME}(?!(?<=\d)\d){_AFTER}{_COLON}{_SHUT}{_LAST}",
    "header": rf"{_NAME}(?!(?<=\d)\d){_AFTER}(?(after)(?:(?<=\s)|(?<={_CLOSE})|$)|(?!))",
}
# These also fit ordinary sentences, so they count only in a text that has nothing better.
_UNMARKED = {
    "spaced": rf"(?P<name>(?i:{ANY_LABEL})(?:{_OWN_NAME}| ?\d{{1,2}})?+|[AB](?= [^ -~]))"
    rf"(?:说|{_GAP}[-–—>|]{{1,2}}|\s)",
    "dashed": rf"{_NAME}(?:\t| [-–—|] )",
    "alone": rf"{_NAME}(?:(?<![.,…])|(?<= [A-Z]\.)){_MARK}?{_GAP}$",
}
_MAY_BE_MARKED = re.compile(rf"[:：﹕︰∶]|{_CLOSE}")
_RUN_ON = re.compile(
    r"(?:\\n|(?<=[\s。！？；…!?.;|])|(?=[\[【]))"
    rf"(?=[\[【]?(?P<name>(?:{ANY_LABEL}) ?\d?|(?-i:[AB]))(?:[\]】]|[:：]))",
    re.IGNORECASE,
)
_TIMES = re.compile(rf"{TIME}|{_SECONDS}")
STAMP = re.compile(rf"\s{{0,40}}{_STAMP}\s{{0,40}}")
BRACKETED_STAMP = re.compile(rf"\s{{0,40}}{_BRACKETED}{_GAP}")


@dataclass(frozen=True, slots=True)
class Label:
    """What may be a speaker's label, and the rest of its line."""

    name: str
    text: str
    form: str = "colon"
    bulleted: bool = False
    bold: bool = False
    stamp: str = ""

    @property
    def timed(self) -> bool:
        """Whether it has a time stamp, and not just a time in a sentence: "at 10:30 today"."""
        return bool(self.stamp) and not (self.form == "header" and self.text)

    @property
    def shape(self) -> tuple[str, bool, bool, bool]:
        """Speakers in one file are written alike, and unlike the fields within a turn."""
        return self.form, self.bulleted, self.bold, self.timed


def marked_label(line: str) -> Label | None:
    """A label set off by a colon, brackets or a time."""
    return _match(line, list(_MARKED)) if _MAY_BE_MARKED.search(line, 0, 160) else None


def unmarked_label(line: str) -> Label | None:
    """A label set off by a dash or a space, or on a line of its own."""
    return _match(line, list(_UNMARKED))


def split_run_on(text: str) -> list[str]:
    """Line breaks get lost in a spreadsheet cell or a chat box."""
    return _RUN_ON.sub("\n", text).split("\n")


def stamp_times(stamp: str) -> tuple[float | None, float | None]:
    start, end, *_ = [*map(seconds, _TIMES.findall(stamp)), None, None]
    return start, end


@cache
def _pattern(form: str) -> re.Pattern[str]:
    return re.compile(_LEAD + (_MARKED | _UNMARKED)[form])


def _match(line: str, forms: list[str]) -> Label | None:
    for form in forms:
        found = _pattern(form).match(line)
        if not found or STAMP.fullmatch(found["name"]) or not re.search(r"\w", found["name"]):
            continue
        parts = found.groupdict()
        stamps = (parts.get(key) for key in ("before", "after", "inner", "inside", "last"))
        text = line[found.end() :].lstrip()
        bold = bool(parts["mark"] or parts["late_mark"])
        if bold and found[0].count("**") == 1:
            text = text.rstrip().removesuffix("**")
        stamp = next(filter(None, stamps), "")
        return Label(found["name"].strip(), text, form, bool(parts["bullet"]), bold, stamp)
    return None

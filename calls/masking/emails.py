"""E-mail addresses, written or spoken."""

import re
from collections.abc import Iterator

from calls.masking.digits import SPOKEN_DIGIT
from calls.masking.text import Found, pattern

_WINDOW = 160  # characters
_MOST_WORDS = 3  # of a name that is said with nothing between them: "mary ann lee at…"

_FILLER = r"\b(?:u+[hm]+|erm?)\b|[呃嗯]"
_PAUSE = rf"(?:\s|[,，]|[.。](?=\x1f)|{_FILLER}){{0,6}}"
_DOT = rf"""
    (?:{_PAUSE}(?:\b(?:dot|period)\b|点儿?|[\[(]dot[\])]){_PAUSE} |
    \ ?\.|\ \.\ |\.\ (?=com\b(?!\ [a-z]))|。(?=com))"""
_LABEL = rf"(?:<providers>|(?!at\b)[a-z\dà-ž][a-z\dà-ž-]{{0,62}}|{SPOKEN_DIGIT}{{2,6}})"
_AT_DOMAIN = pattern(
    rf"""
    (?P<sign>@|%40|[艾爱]特|[\[(]at[\])]|\bat\ (?:sign|symbol|the\ rate(?:\ of)?)\b){_PAUSE}
        (?:{_LABEL}(?:\ {_LABEL}){{0,2}}?(?:{_DOT}{_LABEL}){{0,3}}{_DOT}<endings>(?![a-z]) |
        {_LABEL}(?:\.[a-z\d-]{{1,63}}){{0,4}}\.[a-z]{{2,24}} | <providers>(?![a-z]) |
        [\u4e00-\u9fff]{{1,12}}\.(?:<endings>|中国)) |
    (?<![a-z])at(?![a-z]){_PAUSE}(?!www\b|w\ w\ w\b)(?:
        (?:(?P<provider><providers>)|(?!(?:the|this|our|my|your)\ ){_LABEL}(?:\ {_LABEL}){{0,6}}?)
        (?:{_DOT}{_LABEL}){{0,3}}{_DOT}<endings>(?![a-z]) |
        (?P<bare>g\ ?mail|hot\ ?mail|yahoo|outlook|i\ ?cloud|qq)\b)
    """
)
_WRITTEN_NAME = re.compile(r"[\wà-ž.%+'-]{1,64}$", re.ASCII)
_PART = pattern(
    rf"""
    (?P<filler>(?:{_FILLER})(?![\w.@-])) |
    (?P<joiner>\b(?:dot|period|underscore|under\ score|dash|hyphen|plus)\b|
        点儿?|下划线|下横线|横杠|杠|[-_]) |
    (?P<spelt>{SPOKEN_DIGIT}|\b(?:double|triple)\b|\d+\b|\b[a-z]\b(?![.'][a-z])) |
    (?P<word>[a-z\dà-ž][\wà-ž.+'-]*(?<!\.)) | (?P<other>[^\ ,，.。\x1f])
    """
)
_BEFORE_ADDRESS = pattern("<before_address>")
_CUES = pattern(r"(?P<email><email_cue>)|<web_cue>")


def find_emails(folded: str, asked: str = "") -> Iterator[Found]:
    floor = 0
    for domain in _AT_DOMAIN.finditer(folded):
        at, low = domain.start(), max(floor, domain.start() - _WINDOW)
        written = domain["sign"] == "@" and _WRITTEN_NAME.search(folded, low, at)
        start = _name_start(folded, low, at)
        if written and len(written[0]) > 1:
            # "john dot smith@…" began earlier, and "write to john@…" did not.
            earlier = re.search("dot|underscore|点|线", folded[start : written.start()])
            start = start if earlier else written.start() + written[0].startswith("'")
        if domain["sign"] or (start < at and _is_address(domain, folded[low:at], start, asked)):
            floor = domain.end()
            yield Found(start, floor, "email")


def _name_start(folded: str, low: int, at: int) -> int:
    """Goes back from the "at" over what can be part of a name."""
    start, words, joined = at, 0, False
    for part in reversed(list(_PART.finditer(folded, low, at))):
        if part["filler"]:
            continue
        gap = folded[part.end() : start]
        stops = part["other"] or (not joined and _BEFORE_ADDRESS.fullmatch(part[0]))
        if stops or (re.search("[.。] ", gap) and not part["spelt"]):
            break
        if part["word"] and not joined:
            words += 1
            if words > _MOST_WORDS or (words > 1 and gap != " "):
                break
        start, joined = part.start(), bool(part["joiner"])
    return start


def _is_address(domain: re.Match[str], before: str, start: int, asked: str) -> bool:
    """With a bare "at" it may be a web site: "track it online at example dot com"."""
    name = domain.string[start : domain.start()]
    if re.search(r"[._\d]|\b(?:dot|underscore)\b|[^\x00-\x7f]", name) or domain["provider"]:
        return True
    cues = list(_CUES.finditer(before)) or list(_CUES.finditer(asked[-_WINDOW:]))
    return bool(cues[-1]["email"]) if cues else not domain["bare"] or " " not in name.strip()

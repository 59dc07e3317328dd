"""Lines that a program wrote, made into labelled lines: a logger's, and Tencent's."""

import re
from collections import defaultdict

from calls.transcripts.labels import STAMP
from calls.transcripts.paths import parsed
from calls.transcripts.times import TIME
from calls.transcripts.vocabulary import ANY_LABEL, find_columns, stated_role

_LEVEL = r"(?:TRACE|DEBUG|INFO|NOTICE|SUCCESS|WARN(?:ING)?|ERROR|CRITICAL|FATAL|LOG)"
_GAP = r"[ \t|-]{1,12}+"
_NAME = r"[\[(]?[\w./@-]{1,80}+[\])]?"
_CONTAINER = r"[\w.-]{1,40}[-_]\d{1,3} {1,20}\| "  # Docker Compose: "bot-1  | "
_WHEN = rf"\[?(?:[A-Z][a-z]{{2}} {{1,2}}\d\d? )?{TIME}\]?(?:{_GAP})?(?:{_NAME}{_GAP}){{0,3}}?"
_PROCESS = r"[\w.-]{1,40}\[\d{1,8}\]:"  # syslog: "bot[312]:"
_MARK = rf"\[ ?(?i:{_LEVEL}) {{0,8}}\]|{_LEVEL}\b|(?:info|debug|warn|error):|{_PROCESS}"
# With no level, tags such as "[call-12]" show a logger only if a speaker follows them.
_TAG = rf"(?!{STAMP.pattern}|\[(?i:{ANY_LABEL})\])\[[^\[\]]{{1,60}}\] ?"
_TAGS = rf"(?:\[?{TIME}\]? ?)?(?:{_TAG}){{1,3}}(?=(?i:{ANY_LABEL})(?:[ _]?\d\d?)?[:：])"
_PREFIX = re.compile(rf"(?:{_CONTAINER})?(?:(?:{_WHEN})?(?:{_MARK})|{_TAGS})|{_CONTAINER}")
# Any logger at all writes the time, and then the same few words before each message.
ANY_PREFIX = re.compile(r".{0,60}?\d\d:\d\d:\d\d\S{0,20}")
_FIELD = re.compile(r'(?<!\S)([\w.]{1,30})=(?:"((?:[^"\\]|\\.){0,5000}+)"|(\S*))')
_LABEL = re.compile(
    rf"(?<![\w.-])(?:\[(?P<bracketed>{ANY_LABEL})\]:? "
    rf"|(?P<name>(?:{ANY_LABEL})(?:[ _]?\d\d?)?)(?: said| says| transcript|说)?(?:: |：)) ?",
    re.IGNORECASE,
)
_STAMP = re.compile(TIME)
_LOGGER_NAME = re.compile(rf"[\s|:-]*(?:\[?{TIME}\]?[\s|-]*)?(?:\S+ - |[\w.]+:(?! ))?")
_CALL_ID = re.compile(
    r'(?<!\w)(?:call|session|conversation)(?:[_-]?s?id"?[=:] ?|=)"?([\w-]{1,80})', re.IGNORECASE
)
_LONGEST_PREFIX = 240

_TENCENT = re.compile(r"\s{0,8}\[(\d{1,4}):([\d.]{1,9}), ?(\d{1,4}):([\d.]{1,9}), ?(\d{1,2})\]\s*")


def is_json_log(text: str) -> bool:
    """Whether the first line is a logger's record, and not a turn or a call with a level."""
    first = parsed(text[:5000].partition("\n")[0])
    if not isinstance(first, dict) or "level" not in first or "speaker" in find_columns(first):
        return False
    return isinstance(first.get("message", first.get("msg")), str)


def calls_in_log(lines: list[str]) -> dict[str, list[int]]:
    """A server logs several calls at once. The lines of each, by the id that its turns carry."""
    calls: dict[str, list[int]] = {}
    speakers: dict[str, set[str]] = defaultdict(set)
    own: list[int] = []
    for number, line in enumerate(lines):
        if found := _CALL_ID.search(line):
            bare = _from_fields(line)
            if _PREFIX.match(bare) and (label := _label_in(bare, 0)):
                calls.setdefault(found[1], [])
                speakers[found[1]].add(_name(label))
            own = calls.get(found[1], own)
        own.append(number)
    # An id that never has two speakers is a recogniser's or a voice's, and no call's.
    return calls if any(len(names) > 1 for names in speakers.values()) else {}


def from_log(
    lines: list[str], prefix: re.Pattern[str] = _PREFIX
) -> tuple[list[str], dict[int, str]]:
    """The lines without their prefixes, and by number the log's other lines, now blank."""
    lines = [_from_fields(_from_tencent(line)) for line in lines]
    prefixes = {n: found for n, line in enumerate(lines) if (found := prefix.match(line))}
    # A turn may have a line that starts with ERROR, but not one that has a time before it.
    timed = any(_STAMP.search(found[0]) for found in prefixes.values())
    if not timed and (len(prefixes) < 2 or len(prefixes) * 5 < sum(map(bool, lines))):
        return lines, {}
    labels = _labels(lines, prefixes)
    # A program may print its turns and log the rest.
    printed = {n for n, line in enumerate(lines) if n not in prefixes and _LABEL.match(line)}
    if not labels and not printed:
        return [_message(line, prefixes.get(n)) for n, line in enumerate(lines)], {}
    others = {}
    in_other = False
    for number, line in enumerate(lines):
        in_other = (in_other or number in prefixes) and not (number in labels or number in printed)
        if label := labels.get(number):
            # The last time before the label is the speech's own, if it has one.
            stamp = [f"[{time}] " for time in _STAMP.findall(line, 0, label.start())[-1:]]
            lines[number] = f"{''.join(stamp)}{_name(label)}: {line[label.end() :]}"
        elif in_other and line.strip():
            others[number], lines[number] = line, ""
    return lines, others


def _message(line: str, prefix: re.Match[str] | None) -> str:
    name = prefix and _LOGGER_NAME.match(line, prefix.end())
    return line[name.end() :] if name else line


def _labels(lines: list[str], prefixes: dict[int, re.Match[str]]) -> dict[int, re.Match[str]]:
    """Both sides' turns follow the same words, and "Connected to user: 12" is no turn."""
    by_lead: dict[str, dict[int, re.Match[str]]] = defaultdict(dict)
    for number, prefix in prefixes.items():
        line = lines[number]
        label = _label_in(line, prefix.end())
        if label and stated_role(_name(label)) in ("agent", "customer", "either"):
            lead = _STAMP.sub("", line[prefix.end() : label.start()])
            by_lead[_last_word(lead)][number] = label
    return {
        number: label
        for lead, labels in by_lead.items()
        if not lead or len({_name(label).lower() for label in labels.values()}) > 1
        for number, label in labels.items()
    }


def _label_in(line: str, start: int) -> re.Match[str] | None:
    label = _LABEL.search(line, start, _LONGEST_PREFIX)
    # The logger itself may be called `agent`.
    while label and (following := _LABEL.match(line, label.end())):
        label = following
    return label


def _last_word(lead: str) -> str:
    """Empty if the label follows a mark, as a message's first word does."""
    word = lead.rstrip().rpartition(" ")[2]
    return word if word[-1:].isalpha() else ""


def _name(label: re.Match[str]) -> str:
    return label["name"] or label["bracketed"]


def _from_fields(line: str) -> str:
    """A structured log's line, in JSON or as `level=info msg="Hi"`, as a plain logger writes it."""
    if is_json_log(line):
        fields = parsed(line)
    elif line.count("=") > 1 and '="' in line:
        fields = {
            x[1]: x[3] or x[2].replace('\\"', '"') for x in _FIELD.finditer(line) if x[2] or x[3]
        }
    else:
        return line
    columns = find_columns(fields)
    logged = "level" in fields or (_PREFIX.match(line) and "speaker" in columns)
    if not logged or "text" not in columns:
        return line
    speaker = f"{fields[columns['speaker']]}: " if "speaker" in columns else ""
    return " ".join([*_STAMP.findall(line)[:1], "INFO", f"{speaker}{fields[columns['text']]}"])


def _from_tencent(line: str) -> str:
    """`[1:5.020,1:8.380,0]` is minutes and seconds from and to, and then the speaker."""
    if not (found := _TENCENT.match(line)):
        return line
    start, end = (f"{found[n]}:{found[n + 1].zfill(6)}" for n in (1, 3))
    return f"[{start} - {end}] Speaker {found[5]}: {line[found.end() :]}"

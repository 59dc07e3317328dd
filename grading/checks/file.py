"""Reading a team's checks, from a file as people type it or from plain lists."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from zlib import crc32

import yaml

from calls import InputError, load_yaml, tokens
from calls.decoding import read_text_file
from grading.record import Check, CheckKind

MAX_CHECKS, MAX_CHARACTERS, MAX_ID = 50, 300, 64
_MAX_FILE = 50_000  # characters

HEADINGS: dict[CheckKind, str] = {
    "must_say": "must_say",
    "must_not_say": "must_not_say",
    "question": "questions",
}
_LISTS: dict[str, CheckKind] = {heading: kind for kind, heading in HEADINGS.items()}
_LISTS |= {"必须说": "must_say", "不能说": "must_not_say", "问题": "question"}
_PREFIXES = {"must_say": "say", "must_not_say": "not", "question": "ask"}

# What a keyboard or a word processor makes of YAML's own marks, and how YAML wants them.
_RETYPED = [
    (re.compile(pattern, re.MULTILINE | re.IGNORECASE), mark)
    for pattern, mark in (
        (r"\r\n?", "\n"),
        (r"^```\w* *$", ""),
        (r"\xa0", " "),
        (r"[\t\u3000]", "  "),
        (r"^( *)(?:-(?!--)|[–—－•·]) *(?=\S)", r"\1- "),
        (rf"^( *(?:- )?(?:version|id|text|must[ _-]say|must[ _-]not[ _-]say|{'|'.join(_LISTS)}))"
         r" *[:：] *", r"\1: "),
    )
]  # fmt: skip
# An item that is not a block of `id` and `text`, with the lines that it wraps onto.
_NO_FIELD = r"(?!\{? *(?:id|text): )"
_PLAIN_ITEM = re.compile(
    rf"^( *)(- |- text: |text: ){_NO_FIELD}(\S.*(?:\n\1 +{_NO_FIELD}[^\s#-].*)*)", re.MULTILINE
)
_IN_QUOTES = re.compile(
    r"""(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')(?: +#.*)?|[|>][+-]?\n.*""", re.DOTALL
)
_CURLY_QUOTES = re.compile("“([^“”]*)”")
_COMMENT = re.compile(r"  +# .*")


def load_checks(given: str | Path | Mapping[str, object] | None) -> tuple[Check, ...]:
    """From a file, or from what a file would hold."""
    if isinstance(given, str | Path):
        return read_checks(Path(given).expanduser())
    return () if given is None else checks_from(given)


def read_checks(path: Path) -> tuple[Check, ...]:
    text, name = read_text_file(path), str(path)
    if len(text) > _MAX_FILE:
        raise _error(name, "too_big", limit=_MAX_FILE // 1000)
    for pattern, mark in _RETYPED:
        text = pattern.sub(mark, text)
    try:
        root = yaml.compose(_PLAIN_ITEM.sub(_quoted, text), yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise _error(name, "syntax", line=line) from None
    except (yaml.YAMLError, RecursionError):
        raise _error(name, "not_lists") from None
    checks = checks_from(_plain(root, name) if root else {}, name)
    if not checks:
        raise _error(name, "none")
    return checks


def checks_from(lists: object, name: str = "") -> tuple[Check, ...]:
    """From what the file holds: {"must_say": ["…", {"id": "…", "text": "…"}], …}."""
    if not isinstance(lists, Mapping):
        raise _error(name, "not_lists")
    if (version := str(lists.get("version", 1))) != "1":
        raise _error(name, "version", version=version[:20])
    checks: dict[str, Check] = {}
    for check in _each(lists, name):
        same = checks.setdefault(check.id, check)
        if (same.kind, tokens(same.text)) != (check.kind, tokens(check.text)):
            raise _error(name, "id_twice", id=check.id)
        if len(checks) > MAX_CHECKS:
            raise _error(name, "too_many", limit=MAX_CHECKS)
    wanted = [tokens(check.text) for check in checks.values() if check.kind == "must_say"]
    for check in checks.values():
        if check.kind == "must_not_say" and tokens(check.text) in wanted:
            raise _error(name, "both", text=check.text[:40])
    return tuple(checks.values())


def written(checks: Sequence[Check]) -> str:
    """As a file that `read_checks` reads."""
    lines = ["version: 1"]
    for kind, heading in HEADINGS.items():
        lines.append(f"{heading}:")
        for check in (each for each in checks if each.kind == kind):
            id_, text = (json.dumps(each, ensure_ascii=False) for each in (check.id, check.text))
            named = check.id != _default_id(kind, check.text)
            lines.append(f"  - id: {id_}\n    text: {text}" if named else f"  - {text}")
    return "\n".join(lines) + "\n"


def _each(lists: Mapping[object, object], name: str) -> Iterator[Check]:
    for key, items in lists.items():
        heading = re.sub("[ -]", "_", str(key).lower())
        if heading == "version":
            continue
        if heading not in _LISTS:
            near = get_close_matches(heading, _LISTS, n=1)
            raise _error(name, "misspelt" if near else "unknown", key=str(key)[:40], near=near)
        listed = items if isinstance(items, Sequence) and not isinstance(items, str) else [items]
        for number, item in enumerate(listed, 1):
            if item is not None and not (isinstance(item, str) and not item.strip()):
                yield _check(_LISTS[heading], item, name, f"{key}[{number}]")


def _check(kind: CheckKind, item: object, name: str, place: str) -> Check:
    given = item if isinstance(item, Mapping) else {"text": item}
    text = given.get("text")
    if not (isinstance(text, str) and text) or not set(given) <= {"id", "text"}:
        raise _error(name, "not_a_sentence", place=place)
    text = " ".join(text.split())
    if len(text) > MAX_CHARACTERS:
        raise _error(name, "too_long", text=text[:40], limit=MAX_CHARACTERS)
    if not tokens(text):
        raise _error(name, "no_words", text=text[:40])
    id_ = str(given.get("id") or _default_id(kind, text)).strip()
    if not re.fullmatch(rf"\w[\w .-]{{0,{MAX_ID - 1}}}", id_):
        raise _error(name, "bad_id", id=id_[:MAX_ID], limit=MAX_ID)
    return Check(id=id_, kind=kind, text=text)


def _default_id(kind: CheckKind, text: str) -> str:
    """From the words, so that it outlasts a change of order or of punctuation."""
    return f"{_PREFIXES[kind]}-{crc32(' '.join(tokens(text)).encode()):08x}"


def _quoted(item: re.Match[str]) -> str:
    """An item is a sentence, whatever colons, brackets or # signs it has."""
    text = item[3].rstrip()
    if _IN_QUOTES.fullmatch(text):
        return item[0]
    text = _COMMENT.sub("", text)
    escaped = (inner[1] if (inner := _CURLY_QUOTES.fullmatch(text)) else text).replace("'", "''")
    return f"{item[1]}{item[2]}'{escaped}'"


def _plain(node: yaml.Node, name: str, depth: int = 0) -> object:
    line = node.start_mark.line + 1
    if isinstance(node, yaml.ScalarNode):
        # YAML would join the lines of a list that has no dashes into one sentence.
        if node.style is None and node.end_mark.line > node.start_mark.line:
            raise _error(name, "syntax", line=line)
        return node.value
    if depth > 2 or len(node.value) > 2 * MAX_CHECKS:
        raise _error(name, "syntax" if depth > 2 else "too_many", line=line, limit=MAX_CHECKS)
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, name, depth + 1) for item in node.value]
    found: dict[str, object] = {}
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode):
            raise _error(name, "syntax", line=line)
        if key.value in found:
            raise _error(name, "key_twice", line=key.start_mark.line + 1, key=key.value[:40])
        found[key.value] = _plain(value, name, depth + 1)
    return found


@cache
def _problems() -> dict[str, dict[str, str]]:
    problems: dict[str, dict[str, str]] = load_yaml(Path(__file__).with_name("problems.yaml"))
    return problems


def _error(name: str, kind: str, **values: object) -> InputError:
    en, zh = (_problems()[kind][language].format(**values) for language in ("en", "zh"))
    return InputError(f"{name}: {en}" if name else en, zh=f"{name}：{zh}" if name else zh)

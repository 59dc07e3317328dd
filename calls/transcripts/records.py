"""Finds the calls in a parsed JSON value."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from calls.call import Call, parse_scene
from calls.errors import InputError, located
from calls.transcripts import limits
from calls.transcripts.build import validate_call
from calls.transcripts.draft import Draft, Found, place, within
from calls.transcripts.labelled import read_dialog
from calls.transcripts.paths import follow, parsed, pick
from calls.transcripts.times import DATE
from calls.transcripts.vendors import Layout, read_entries, read_vendor
from calls.transcripts.vocabulary import (
    PATTERNS,
    TAGS,
    VOCABULARY,
    Column,
    find_columns,
    per_second,
    says_unanswered,
    statuses,
    who_and_when,
)
from calls.words import Words, listed

_DEEPEST_WRAPPING = 7
_ALL_TURN_LISTS = (*VOCABULARY.turn_lists, "transcript_object", "artifact.messages", "transcripts")
# These show a finished transcript even when they are empty.
_SERVICES_LISTS = (
    "chat_history.items",
    "recognizedPhrases",
    "results.items",
    "results.channels.0.alternatives.0.words",
)
_IS_DATE = re.compile(rf"{DATE}|^\d{{8}}|\b20\d\d\b(?!\.)")
# `type` is OutboundHumanlike-Bench's word on the agent, Base or CCO.
_KEPT = ("type", "source", *TAGS)


def find_calls(value: Any, depth: int = 0) -> Iterator[Found]:
    """The call that a value is, or the calls that it wraps."""
    if depth > _DEEPEST_WRAPPING or not isinstance(value, dict | list):
        raise _not_a_call(value)
    if isinstance(value, list):
        yield from _in_list(value, depth)
    elif (found := _as_call(value)) is not None:
        yield found
    elif _is_silent(value):
        yield Draft([], may_be_silent=True, fields=_fields(value) | _id_within(value))
    elif inner := _wrapped(value):
        yield from find_calls(inner, depth + 1)
    elif value and all(isinstance(x, dict | list) and x for x in value.values()):
        yield from _by_key(value, depth)
    else:
        raise _not_a_call(value)


def is_turn(value: Any) -> bool:
    if not isinstance(value, dict):
        return False
    columns = find_columns(map(str, value))
    if "speaker" not in columns or not ("text" in columns or "parts" in value):
        return False
    # A call's record may have a `from` and a `transcript` too.
    whole = (value[key] for key in VOCABULARY.turn_lists if key in value)
    return not any(isinstance(x, list) or (isinstance(x, str) and "\n" in x) for x in whole)


def is_segment(value: Any) -> bool:
    """One turn as Contact Lens streams it, without the list's own wrapping."""
    return isinstance(value, dict) and isinstance(value.get("Transcript"), dict)


def _in_list(items: list[Any], depth: int) -> Iterator[Found]:
    if not items:
        raise InputError("The list of calls is empty.", zh="通话列表是空的。")
    if draft := read_vendor({"list": items}):
        yield draft
    elif any(map(is_turn, items[:20])):
        limits.check("rows", len(items))
        yield from _by_call(items)
    elif any(map(is_segment, items[:20])):
        yield from find_calls({"Segments": items}, depth + 1)
    elif draft := _as_turns(items):
        yield draft
    else:
        limits.check("calls", len(items))
        for number, item in enumerate(items, 1):
            yield from within(place("record", number), find_calls, item, depth + 1)


def _by_call(turns: list[Any]) -> Iterator[Found]:
    """Loose turns, which may each name their call."""
    columns = _columns(turns)
    key = columns.get("call", "")
    calls: dict[str, list[Any]] = {}
    for turn in turns:
        calls.setdefault(str(turn.get(key, "")) if isinstance(turn, dict) else "", []).append(turn)
    for name, own in calls.items():
        where = Words(en=f"call {name[:40]}", zh=f"通话 {name[:40]}") if name else None
        yield from within(where, _loose_call, own, columns)


def _loose_call(turns: list[Any], columns: dict[Column, str]) -> Iterator[Draft]:
    draft = Draft(read_entries(turns, _layout(columns)))
    draft.fields = _fields({key: value for key, value in turns[0].items() if key != "id"})
    draft.fields.pop("type", None)
    yield draft


def _by_key(calls: dict[str, Any], depth: int) -> Iterator[Found]:
    """Calls stored under their ids. Any other object of objects is one error, not many."""
    limits.check("calls", len(calls))
    found = []
    for key, value in calls.items():
        name = str(key)[:80]
        for item in within(Words(en=name, zh=name), find_calls, value, depth + 1):
            if isinstance(item, Draft) and isinstance(value, dict | list):
                item.fields.setdefault("id", name)
            found.append(item)
    if all(isinstance(item, InputError) for item in found):
        raise _not_a_call(calls)
    yield from found


def _as_call(record: dict[str, Any]) -> Draft | Call | None:
    turns = record.get("turns")
    if isinstance(turns, list) and all(map(_is_our_turn, turns)):
        return validate_call(_in_known_language(record))
    fields = _fields(record)
    if isinstance(turns, list):
        limits.check("turns", len(turns))
        _check_complete(turns)
        fields = {k: v for k, v in record.items() if k not in ("turns", "notices")} | fields
        draft = _as_turns(turns)
    elif draft := read_vendor(record):
        fields.pop("language", None)  # What the recogniser was told, not always what was spoken.
        if not any(line.speaker for line in draft.lines):
            draft = _in_plain_list(record) or draft
    else:
        draft = _in_plain_list(record) or _in_plain_text(record)
    if draft:
        draft.fields = fields | draft.fields
        draft.may_be_silent = not any(
            map(PATTERNS.unfinished.search, statuses(record))
        ) or says_unanswered(record)
    return draft


def _in_known_language(record: dict[str, Any]) -> dict[str, Any]:
    """A call in a third language is read all the same, so that grading can say why it stops."""
    stated = record.get("language")
    if isinstance(stated, str) and not re.match(r"\s*(?:zh|en|$)", stated, re.IGNORECASE):
        return record | {"language": None, "stated_language": stated}
    return record


def _is_silent(record: dict[str, Any]) -> bool:
    """Whether a platform's record is of a call in which nobody spoke."""
    if says_unanswered(record) or any(follow(record, path) == [] for path in _SERVICES_LISTS):
        return True
    empty = any(follow(record, key) in ([], "") for key in _ALL_TURN_LISTS)
    ready = not any(map(PATTERNS.unfinished.search, statuses(record)))
    return empty and ready and bool(statuses(record) or "id" in _fields(record))


def _id_within(record: dict[str, Any]) -> dict[str, str]:
    return {"id": name} if isinstance(name := pick(record, "call.id"), str) else {}


def _is_our_turn(turn: Any) -> bool:
    return (
        isinstance(turn, dict) and turn.get("speaker") in ("agent", "customer") and "text" in turn
    )


def _check_complete(turns: list[Any]) -> None:
    """Chat logs have entries with no speech, but in a list called `turns` that is a mistake."""
    for number, turn in enumerate(turns, 1):
        if isinstance(turn, dict) and not is_turn(turn):
            cause = InputError(
                "A turn needs both `speaker` and `text`.", zh="每轮发言都需要 `speaker` 和 `text`。"
            )
            raise located(cause, place("entry", number))


def _in_plain_list(record: dict[str, Any]) -> Draft | None:
    values = (pick(record, key) for key in VOCABULARY.turn_lists)
    drafts = (_as_turns(value) for value in values if isinstance(value, list))
    return next(filter(None, drafts), None)


def _in_plain_text(record: dict[str, Any]) -> Draft | None:
    values = (pick(record, key) for key in VOCABULARY.turn_lists if key != "turns")
    text = next((x for x in values if isinstance(x, str) and not PATTERNS.blank.fullmatch(x)), None)
    return None if text is None else read_dialog(text)


def _as_turns(items: list[Any]) -> Draft | None:
    if any(map(is_turn, items[:20])):
        return Draft(read_entries(items, _layout(_columns(items))))
    if items and all(isinstance(item, str) for item in items):
        return read_dialog("\n".join(items))
    if items and all(_is_pair(item) for item in items):
        turns = [{"speaker": speaker, "text": text} for speaker, text in items]
        return Draft(read_entries(turns, Layout(speaker="speaker", text="text")))
    return None


def _is_pair(item: Any) -> bool:
    return isinstance(item, list) and len(item) == 2 and all(isinstance(x, str) for x in item)


def _columns(turns: list[Any]) -> dict[Column, str]:
    return find_columns({str(key): 0 for x in turns[:50] if isinstance(x, dict) for key in x})


def _layout(columns: dict[Column, str]) -> Layout:
    start = columns.get("start", "")
    return Layout(
        speaker=columns["speaker"],
        text=f"{columns.get('text', 'text')}|text|content|parts|audio.transcript",
        start=start,
        end=columns.get("end", ""),
        per_second=per_second(start),
    )


def _fields(record: dict[str, Any]) -> dict[str, Any]:
    """Only what is known to matter: vendors' records also hold phone numbers and tokens."""
    plain = {k: v for k, v in record.items() if isinstance(v, str | int) and v != ""}
    columns = find_columns(map(str, plain))
    fields = {key: record[key] for key in _KEPT if isinstance(record.get(key), str | int | float)}
    fields |= {key: plain[columns[key]] for key in ("scene", "language") if key in columns}
    fields |= _who_and_when(record, plain)
    if "scene_type" in plain and not _is_scene(fields["scene"]):
        fields["scene"] = plain["scene_type"]
    if key := ("id" if "id" in plain else columns.get("call") or columns.get("id")):
        fields["id"] = str(plain[key])
    return fields


def _who_and_when(record: dict[str, Any], plain: dict[str, Any]) -> dict[str, str]:
    """By a key that a table's column could have, or where a known platform keeps it."""
    found = {}
    for label, keys in who_and_when(tuple(map(str, plain))).items():
        own = (plain[key] for key in keys)
        known = (pick(record, path) for path in VOCABULARY.platform_paths[label])
        values = (str(x) for x in chain(own, known) if isinstance(x, str | int | float))
        fits = _IS_DATE.search if label == "date" else lambda value: 0 < len(value) <= 80
        if value := next(filter(fits, values), None):
            found[label] = value
    return found


def _is_scene(name: object) -> bool:
    try:
        return bool(parse_scene(str(name)))
    except InputError:
        return False


def _wrapped(record: dict[str, Any]) -> Any:
    values = (parsed(record.get(key)) for key in (*VOCABULARY.wrappers, *VOCABULARY.turn_lists[1:]))
    return next((value for value in values if value and isinstance(value, dict | list)), None)


def _not_a_call(value: Any) -> InputError:
    if not isinstance(value, dict):
        return InputError(
            "This is not a call. Expected a JSON object with `turns`.",
            zh="这不是一通电话，应为带有 `turns` 的 JSON 对象。",
        )
    if "turns" in value:
        return InputError("`turns` must be a list of turns.", zh="`turns` 必须是发言的列表。")
    keys = listed(value) or "-"
    return InputError(
        f"No turns were found (its keys: {keys}). Expected `turns`, `messages`, `dialog`, or a "
        "finished transcript with speakers from a known service.",
        zh=f"没有找到发言（现有字段：{keys}）。应包含 `turns`、`messages`、`dialog`，"
        "或是已支持的服务输出的、区分了说话人的转写结果。",
    )

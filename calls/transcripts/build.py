"""A draft becomes a call. Every form of file ends here, so they all give the same turns."""

import re
from collections.abc import Mapping
from itertools import dropwhile
from typing import Any

from pydantic import ValidationError

from calls.addresses import without_secrets
from calls.aside import Piece, Row, from_rows
from calls.call import AsideKind, Call, Speaker, parse_scene
from calls.errors import InputError
from calls.transcripts import limits
from calls.transcripts.draft import Draft, Line, tidy
from calls.transcripts.joining import join_interrupted, join_segments
from calls.transcripts.speakers import assign_sides, unused_label
from calls.transcripts.times import settle_times
from calls.transcripts.vocabulary import Role, plain, role_of
from calls.words import Notice

_LANGUAGES = {"zh": "zh", "chinese": "zh", "中文": "zh", "en": "en", "english": "en", "英文": "en"}
_KINDS: dict[Role | None, AsideKind] = {"unspoken": "tool", "recording": "menu"}
_ADDRESS = re.compile(r"://\S+")

_FILLERS_REMOVED = Notice(
    code="fillers_removed",
    en="This transcript was made with fillers such as “um” removed, so their use cannot be "
    "judged. Grade the recording, or transcribe it with fillers kept.",
    zh="这份转写去掉了“嗯”“呃”等语气词，无法评价语气词的使用。建议直接评测录音，或在转写时保留语气词。",
)


def build_call(found: Draft | Call, agent: str | None) -> Call:
    if isinstance(found, Call):
        return _with_agent(found, agent)
    draft = found
    limits.check("lines", len(draft.lines))
    limits.check("characters", sum(len(line.text) for line in draft.lines))
    lines = _with_text(draft)
    draft.lines = [line for line in lines if not line.kind]
    settle_times(draft)
    sides, notices = assign_sides(draft.lines, agent) if draft.lines else ({}, [])
    if not sides and not draft.may_be_silent:
        raise InputError("Nobody says anything in this call.", zh="这通电话里没有任何发言。")
    lines = _marked(lines, sides)
    lines = join_interrupted(join_segments(lines) if draft.segmented else lines, sides)
    limits.check("turns", sum(not line.kind for line in lines))
    fields = _usable_fields(draft)
    notices += draft.notices + [_FILLERS_REMOVED] * bool(fields.get("fillers_removed"))
    call = validate_call({**fields, "turns": [], "notices": notices})
    return from_rows(call, (_row(line, sides) for line in lines))


def _marked(lines: list[Line], sides: Mapping[str, Speaker]) -> list[Line]:
    """Each line that is on neither side gets its kind. The prompt of a chat log is dropped."""
    for line in lines:
        if not line.kind and plain(line.speaker or "") not in sides:
            line.kind = _KINDS.get(role_of(line.speaker or ""), "third_party")
    return list(
        dropwhile(lambda line: line.kind and role_of(line.speaker or "") == "system", lines)
    )


def _row(line: Line, sides: Mapping[str, Speaker]) -> Row:
    side = sides.get(plain(line.speaker or ""))
    fields = {key: harmless(value) for key, value in (line.fields or {}).items()}
    fields |= {"speaker": side, "start": line.start, "end": line.end}
    if line.speaker and (len(sides) > 2 or not side):
        fields["label"] = line.speaker
    return Row([Piece(line.text, line.kind)], fields)


def validate_call(record: Mapping[str, Any]) -> Call:
    limits.check("turns", len(record["turns"]))
    try:
        call = Call.model_validate(record)
    except ValidationError as error:
        fault = error.errors()[0]
        key = ".".join(map(str, fault["loc"]))
        cause = fault["msg"].removeprefix("Value error, ").rstrip(".")[:200]
        raise InputError(f"`{key}` is not valid: {cause}.", zh=f"`{key}` 无效：{cause}。") from None
    limits.check("characters", sum(len(turn.text) for turn in call.turns))
    return call


def _with_agent(call: Call, agent: str | None) -> Call:
    if not agent or plain(agent) == "agent":
        return call
    if plain(agent) == "customer":
        return call.swapped()
    return call.model_copy(update={"notices": [*call.notices, unused_label(agent)]})


def _with_text(draft: Draft) -> list[Line]:
    """Drop empty lines. A line with no speaker goes on from the one before."""
    speech = [line for line in draft.lines if not line.kind]
    speaker = next((line.speaker for line in speech if line.speaker), None)
    unlabelled = 0
    for line in speech:
        line.text = tidy(line.text).strip()
        unlabelled += bool(line.text and not line.speaker)
        speaker = line.speaker = line.speaker or speaker
    silent = sum(not line.text for line in speech)
    if silent and not draft.segmented:
        draft.notices.append(_empty_turns(silent))
    if unlabelled and speaker is None:
        raise InputError(
            "Nothing says who is speaking. Export it again with speaker labels (diarisation) "
            "turned on, or grade the recording.",
            zh="没有标明说话人。请开启“区分说话人”后重新导出，或直接评测录音。",
        )
    if unlabelled:
        draft.notices.append(_no_speaker(unlabelled))
    return [line for line in draft.lines if line.text]


def _empty_turns(count: int) -> Notice:
    return Notice(
        code="empty_turns",
        en=f"Turns with no text ({count}) were left out.",
        zh=f"有 {count} 轮发言没有文字，已略去。",
    )


def _no_speaker(count: int) -> Notice:
    return Notice(
        code="speaker_missing",
        en=f"Lines with no speaker ({count}) were given to whoever was speaking.",
        zh=f"有 {count} 处没有标明说话人，已归给当时正在说话的一方。",
    )


def _usable_fields(draft: Draft) -> dict[str, Any]:
    """Another tool's `scene` or `language` may mean something else, and then does not count."""
    fields = {key: harmless(value) for key, value in draft.fields.items()}
    language = plain(str(fields.pop("language", ""))).partition(" ")[0]
    if language in _LANGUAGES:
        fields["language"] = _LANGUAGES[language]
    if scene := str(fields.pop("scene", None) or "").strip()[:40]:
        try:
            fields["scene"] = parse_scene(plain(scene))
        except InputError:
            draft.notices.append(
                Notice(
                    code="scene_unknown",
                    en=f"The file's scene {scene!r} is not one of ours, so it was not used.",
                    zh=f"文件中的场景“{scene}”不属于已知的场景类型，未予采用。",
                )
            )
    return fields


def harmless(value: Any) -> Any:
    """A field's value. The query of an address in it may be a signature that opens a file."""
    if not isinstance(value, str):
        return value
    return _ADDRESS.sub(lambda found: without_secrets(found[0]), value)

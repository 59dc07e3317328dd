"""Moving what is not speech out of a call's turns, and back again."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from calls.call import MAX_TURNS, Aside, AsideKind, Call, Turn
from calls.errors import InputError
from calls.words import Notice, Words

KINDS: dict[AsideKind, Words] = {
    "menu": Words(en="recorded menu or announcement", zh="语音菜单或录音播报"),
    "voicemail": Words(en="voicemail greeting", zh="语音信箱提示"),
    "markup": Words(en="speech markup or tag", zh="语音合成标记或情绪标签"),
    "tool": Words(en="tool call or result", zh="工具调用或结果"),
    "note": Words(en="heading, note or log line", zh="标题、备注或日志"),
    "third_party": Words(en="another speaker", zh="其他说话人"),
}
PUT_BACK = "put_back"

# The readers report these kinds themselves, by line or by name.
_TOLD_BY = {"lines_skipped": "note", "speakers_left_out": "third_party"}
_WORDS_MEET = re.compile(r"[a-zA-Z\d.,!?][a-zA-Z\d]")


class Cut(NamedTuple):
    """A stretch of a turn's text that is not speech."""

    turn: int
    start: int
    end: int
    kind: AsideKind


class Piece(NamedTuple):
    text: str
    kind: AsideKind | None = None  # None for speech


class Row(NamedTuple):
    """A turn as the file had it: its pieces, and its other fields."""

    pieces: list[Piece]
    fields: dict[str, Any]


def set_aside(call: Call, cuts: Sequence[Cut]) -> Call:
    """The call without these stretches, which must not overlap."""
    return from_rows(call, _rows(call, cuts)) if cuts else call


def put_back(call: Call, kinds: Collection[str] = KINDS) -> Call:
    """The call with what was set aside counted as speech again."""
    check_kinds(kinds)
    back = [kind for kind in KINDS if kind in kinds and any(x.kind == kind for x in call.set_aside)]
    if not back:
        return call
    rows = [
        Row([Piece(x.text) if x.kind in back else x for x in row.pieces], row.fields)
        for row in _rows(call, [])
    ]
    call = from_rows(call, rows)
    if len(call.turns) > MAX_TURNS:
        raise InputError(
            f"With that put back, the call would have more than {MAX_TURNS:,} turns.",
            zh=f"放回之后，这通电话会超过 {MAX_TURNS:,} 轮。",
        )
    notice = Notice(
        code=PUT_BACK,
        en=f"Counted as speech, as you asked: {'; '.join(KINDS[kind].en for kind in back)}.",
        zh=f"已按您的要求算作发言：{'；'.join(KINDS[kind].zh for kind in back)}。",
    )
    call.notices = [*(x for x in call.notices if _TOLD_BY.get(x.code) not in back), notice]
    return call


def corrected(call: Call, turns: Sequence[Turn | None]) -> Call:
    """The call with each turn replaced or removed, and what was set aside still in its place."""
    kept = list(accumulate((turn is not None for turn in turns), initial=0))
    asides = []
    for aside in call.set_aside:
        number = min(aside.turn, len(turns))
        offset = aside.offset if any(turns[number : number + 1]) else None
        asides.append(aside.model_copy(update={"turn": kept[number], "offset": offset}))
    return call.model_copy(update={"turns": list(filter(None, turns)), "set_aside": asides})


def check_kinds(kinds: Collection[str]) -> None:
    if unknown := sorted(set(kinds) - set(KINDS)):
        raise InputError(
            f"Nothing of the kind {unknown[0]!r} is set aside. Use: {', '.join(KINDS)}.",
            zh=f"没有“{unknown[0]}”这一类内容，可选：{'、'.join(KINDS)}。",
        )


def from_rows(call: Call, rows: Iterable[Row]) -> Call:
    """The call with these rows as its `turns` and `set_aside`, and a notice of the latter."""
    turns: list[Turn] = []
    asides: list[Aside] = []
    for pieces, fields in rows:
        unspoken = [piece for piece in pieces if piece.kind]
        if unspoken and not any(x.text.strip() for x in pieces if not x.kind):
            kind = max(unspoken, key=lambda x: (x.kind != "markup", len(x.text))).kind
            whole = {"kind": kind, "text": "".join(x.text for x in pieces), "turn": len(turns)}
            asides.append(Aside.model_validate(fields | whole | {"offset": None}))
            continue
        text = ""
        for piece in pieces:
            if piece.kind:
                asides.append(
                    Aside(kind=piece.kind, text=piece.text, turn=len(turns), offset=len(text))
                )
            else:
                parted = unspoken and _WORDS_MEET.fullmatch(text[-1:] + piece.text[:1])
                text += " " * bool(parted) + piece.text
        # A note has no speaker. Put back, it goes to whoever was speaking.
        speaker = fields.get("speaker") or (turns[-1].speaker if turns else "agent")
        turns.append(Turn.model_validate(fields | {"speaker": speaker, "text": text}))
    notices = [notice for notice in call.notices if notice.code != "set_aside"]
    notices += _told(asides, notices)
    return call.model_copy(update={"turns": turns, "set_aside": asides, "notices": notices})


def _rows(call: Call, cuts: Sequence[Cut]) -> Iterator[Row]:
    asides: dict[int, list[Aside]] = defaultdict(list)
    for aside in call.set_aside:
        asides[min(aside.turn, len(call.turns))].append(aside)
    by_turn: dict[int, list[Cut]] = defaultdict(list)
    for cut in sorted(cuts):
        by_turn[cut.turn].append(cut)
    for number, turn in enumerate([*call.turns, None]):
        for aside in asides[number]:
            if aside.offset is None or turn is None:
                fields = aside.model_dump(exclude={"kind", "text", "turn", "offset"})
                yield Row([Piece(aside.text, aside.kind)], fields)
        if turn is not None:
            pieces = _pieces(turn.text, by_turn[number], asides[number])
            yield Row(pieces, turn.model_dump(exclude={"text"}))


def _pieces(text: str, cuts: list[Cut], earlier: list[Aside]) -> list[Piece]:
    """A turn's text, parted at the new cuts, with what was cut earlier in its place."""
    inserts: dict[int, list[Piece]] = defaultdict(list)
    for aside in earlier:
        if aside.offset is not None:
            inserts[min(aside.offset, len(text))].append(Piece(aside.text, aside.kind))
    kinds: dict[int, AsideKind | None] = {cut.end: None for cut in cuts}
    kinds |= {cut.start: cut.kind for cut in cuts}
    edges = sorted({0, len(text), *kinds, *inserts})
    pieces: list[Piece] = []
    kind = None
    for start, end in zip(edges, [*edges[1:], len(text)], strict=True):
        kind = kinds.get(start, kind)
        pieces += inserts[start] + [Piece(text[start:end], kind)] * (end > start)
    return pieces


def _told(asides: list[Aside], notices: list[Notice]) -> list[Notice]:
    told = {_TOLD_BY.get(notice.code) for notice in notices}
    counts = Counter(aside.kind for aside in asides if aside.kind not in told)
    en = "; ".join(f"{KINDS[kind].en} ({count})" for kind, count in counts.items())
    zh = "；".join(f"{KINDS[kind].zh} {count} 处" for kind, count in counts.items())
    notice = Notice(
        code="set_aside",
        en=f"Set aside and not graded, as nobody on the call said it: {en}.",
        zh=f"以下内容不是通话双方的发言，已搁置，不参与评分：{zh}。",
    )
    return [notice] if counts else []

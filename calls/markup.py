"""Finds what a voice agent's log holds within a turn but is never spoken: tags and tool calls."""

import re
from collections.abc import Iterator
from pathlib import Path

from calls.aside import Cut
from calls.call import AsideKind, Call
from calls.words import load_yaml

_WORDS: dict[str, str] = load_yaml(Path(__file__).with_suffix(".yaml"))
# Every repeat is bounded or ends the search, so the cost stays in step with the text.
_FOUND = re.compile(
    r"""
    <(?P<tool_element>{tool_elements})(?:[ =][^<>]{{0,200}})?> |
    <(?P<note_element>{note_elements})> |
    (?P<tool_line>
        (?:^{pointer}{{0,8}}(?:{tool_labels})\**\ ?(?:[:：]|\w{{1,60}}[(_]))|
        [\[【](?:{tool_labels})[\]】:：\ ]|^\((?:{tool_labels})[):：\ ]) |
    (?P<tool_call>
        (?:^{pointer}{{1,8}}|(?<![\w.]))(?a:[a-z][\w.]{{2,60}})(?=\((?:\{{|[a-z_]{{1,40}}=|\)))) |
    (?P<json>
        (?:^```(?:json|tool\w*)\s{{1,4}}|^[<>=→←-]{{1,3}}\ ?)?
        (?=(?:\[\s{{0,8}})?\{{\s{{0,20}}["'][\w-]{{1,60}}["']\ ?:)[\[{{]) |
    (?P<event>^\[(?:system|系统\w{{0,2}})\]\ ?\w.*) |
    (?P<markup>
        </?(?:{elements}|[a-z]{{1,20}}:[a-z-]{{1,30}})\ ?/?> |
        &lt;/?(?:{elements})\b[^<>\n]{{0,200}}?&gt; | [♪♫][^♪♫\n]{{0,60}}[♪♫] |
        <[a-z_]{{1,30}}\ ?/> | <\?xml[^<>]{{0,100}}> |
        <[a-z][\w:-]{{0,40}}\s[\w:-]{{1,40}}\ ?=[^<>]{{1,400}}> |
        <\|[\w/]{{1,30}}\|> | <\#[\d.]{{1,6}}\#> | </?(?:{directions})> |
        \{{\{{(?:{directions})\}}\}} | \[(?:{time})(?:\ ?(?:-->|[-–~,])\ ?(?:{time}))?\] |
        [\[(（【]\ ?(?:{directions})(?:,\ ?(?:{directions}))?\ ?[\])）】] |
        (?<!\*)\*(?:{directions})\*(?!\*) |
        [\[(（【{{](?:{annotations})\ ?[:：=][^\])）】}}\n]{{1,40}}[\])）】}}] |
        # Between sentences, any few words in brackets are a direction: "[a bit rushed] Hi".
        (?:^|(?<=[.!?。！？\]>])|(?<=[.!?。！？\]>]\ )(?<![md][rs]\.\ )(?<!mrs\.\ ))(?:
            (?:\[|[(（](?![^)）\n]{{0,60}}(?:{addresses})))(?!(?:{masks})[\])）])
            [\w\ ,，、'-]{{2,60}}(?:\](?=\ ?(?:$|{sentence}))|[)）](?=\ ?(?:{sentence}))) |
            # Elsewhere, a time may have been said.
            (?:{iso_time}|[(（](?:{time})[)）])(?=\ ?(?:$|{sentence})))) |
    (?P<note>
        ^[(（](?!(?:{masks})[)）]|[^)）\n]{{0,60}}(?:{addresses}))[\w\ ,，、'-]{{2,80}}[)）]$ |
        (?<=\n)(?:[ \t]{{0,8}}(?:{annotations})\ ?[:：].*|\d\d:\d\d:\d\d$))
    """.format(**_WORDS),
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_MAY_HOLD = re.compile(r"[<\[(（【*{&♪♫]|\dT\d|^.{0,40}[:：]", re.MULTILINE)
_REPLY = re.compile(rf'"(?:{_WORDS["reply_keys"]})" ?: ?"([^"\\]{{1,5000}}[.!?。！？])"')
_BRACKETS = re.compile(r'"(?:[^"\\\n]|\\.){0,2000}+"|[\[\]{}()\n]')
_CLOSING_FENCE = re.compile(r"\s{0,4}`{1,3}")


def find_markup(call: Call) -> list[Cut]:
    return [cut for number, turn in enumerate(call.turns) for cut in _cuts(number, turn.text)]


def _cuts(turn: int, text: str) -> list[Cut]:
    cuts: list[Cut] = []
    for start, end, kind in _spans(text) if _MAY_HOLD.search(text) else ():
        if cuts and not text[cuts[-1].end : start].strip():
            start = cuts.pop().start if cuts[-1].kind == kind else cuts[-1].end
        cuts.append(Cut(turn, start, end, kind))
    return list(_with_spaces(text, cuts))


def _spans(text: str) -> Iterator[tuple[int, int, AsideKind]]:
    end = 0
    while found := _FOUND.search(text, end):
        kind: AsideKind = "tool"
        if found["markup"] or found["note"] or found["event"]:
            kind, end = "markup" if found["markup"] else "note", found.end()
        elif element := found["tool_element"] or found["note_element"]:
            closing = re.compile(f"</{element}>", re.IGNORECASE).search(text, found.end())
            kind = "tool" if found["tool_element"] else "note"
            end = closing.end() if closing else len(text)
        elif found["tool_line"]:
            # "[tool: look_up] Okay" closes with its bracket, and "[tool] look_up()" with its line.
            enclosed = found[0][0] in "[(" and found[0][-1] not in "])"
            end = _closed(text, found.start(), to_line_end=not enclosed)
        else:
            end = _closed(text, found.end() - bool(found["json"]), to_line_end=False)
            end = fence.end() if (fence := _CLOSING_FENCE.match(text, end)) else end
            whole_turn = found["json"] and (found.start(), end) == (0, len(text))
            if whole_turn and (reply := _REPLY.search(text)):
                yield from ((0, reply.start(1), "markup"), (reply.end(1), end, "markup"))
                continue
        yield found.start(), end, kind


def _closed(text: str, start: int, *, to_line_end: bool) -> int:
    """Where the brackets that open from `start` are all closed, however many lines on."""
    depth = 0
    for mark in _BRACKETS.finditer(text, start):
        depth += (mark[0] in "[{(") - (mark[0] in ")}]")
        if depth <= 0 and mark[0] == "\n":
            return mark.start()
        if depth <= 0 and not to_line_end and mark[0] in ")}]":
            return mark.end()
    return len(text)


def _with_spaces(text: str, cuts: list[Cut]) -> Iterator[Cut]:
    """Each cut takes the spaces that would be left over without it."""
    floor = 0
    spoken = False
    for cut, ceiling in zip(cuts, [*(x.start for x in cuts[1:]), len(text)], strict=False):
        before, after = text[floor : cut.start], text[cut.end : ceiling]
        spoken = spoken or bool(before.strip())
        start, end = cut.start, cut.end
        if after[:1] in ",.?!" or after[:1].isspace() or not spoken:
            start -= len(before) - len(before.rstrip())
        if not spoken or not after.strip():
            end += len(after) - len(after.lstrip())
        floor = end
        yield cut._replace(start=start, end=end)

"""How much the agent says at once: lists, stacked points, repeats and padding."""

import re
from itertools import pairwise

from calls import spoken_length
from grading.builtin.reading import WANTS, WORD_SIZE, Reply, is_uncommon, once, size_of
from grading.builtin.remarks import Remark, Verdict, about
from grading.builtin.sense import is_astray
from grading.rubric import RUBRIC
from listening.wording import Hit

_SHORT, _LONG = RUBRIC.lengths["en"].short, RUBRIC.lengths["en"].long
_NEXT = ("ordinal_next", "next_item")
_ORDINAL_REACH = 2  # a list may run on over this many further turns
_REPEATED_RUN, _TYPICAL, _RAMBLE, _HEDGED = 5, 12, 10, 16  # words

# Marks that only a written list has. A listener cannot hear them, but a reader of the text can.
_BULLET = re.compile(r"(?:^|[\n:：.。;；])[ \t]{0,8}[-*–+·][ \t]|[•●▪◦①-⑩]")
_LABEL = re.compile(
    r"(?i)(?:^|[\s:：;；。，,(（])(第?[1-4a-d一二三四]|one|two|first|second)"
    r"(?=([)）、.．:：,，])(?!\d))"
)
_LABEL_ORDER = {
    ("1", "2"),
    ("a", "b"),
    ("一", "二"),
    ("one", "two"),
    ("first", "second"),
    ("第一", "第二"),
}


def enumeration(replies: list[Reply]) -> list[Remark]:
    return _spoken_lists(replies) or _written_lists(replies)


def listed_lines(replies: list[Reply]) -> set[int]:
    """In a call that has a list, the turns that hold any item of it."""
    items = {reply.line for reply in replies if reply.has(*_NEXT, "ordinal_last")}
    return items | {
        remark.reply.line for remark in _spoken_lists(replies) + _written_lists(replies)
    }


@once
def _spoken_lists(replies: list[Reply]) -> list[Remark]:
    found = []
    for at, reply in enumerate(replies):
        later = replies[at + 1 : at + 1 + _ORDINAL_REACH]
        if hit := _ordinals(reply, later) or _numerals(reply):
            found.append(Remark("enumeration", reply, hit))
    return found


def _ordinals(reply: Reply, later: list[Reply]) -> Hit | None:
    """A "first" with a "second" or a "finally" to come, or "second" with a "third"."""
    nexts = [(r, hit) for r in (reply, *later) for hit in r.hits(*_NEXT)]
    starts = reply.hits("ordinal_first", "first_item")
    for first in (starts or reply.hits(*_NEXT))[:1]:
        sequels = nexts + [(reply, hit) for hit in reply.hits("ordinal_last") if starts]
        for other, hit in sequels:
            follows = other is not reply or hit.start > first.end
            if follows and _counts_on(reply, first, other, hit):
                return first
    return None


def _counts_on(reply: Reply, first: Hit, other: Reply, second: Hit) -> bool:
    """Not the same ordinal again, nor two of one thing, as in "first year, second year"."""
    these, those = reply.said.words, other.said.words
    if these[first.start : first.end] == those[second.start : second.end]:
        return False
    noun = these[first.end : first.end + 1]
    return noun != those[second.end : second.end + 1] or not any(map(is_uncommon, noun))


def _numerals(reply: Reply) -> Hit | None:
    """A bare 1, 2 and 3 in order, each with words after it."""
    run: list[Hit] = []
    for hit in reply.hits("item_number"):
        wanted = int(reply.said.words[hit.start]) == len(run) + 1
        if wanted and (not run or hit.start > run[-1].end):
            run.append(hit)
    return Hit(run[0].start, run[1].start) if len(run) >= 3 else None


@once
def _written_lists(replies: list[Reply]) -> list[Remark]:
    found = []
    for reply in replies:
        if (offset := _first_mark(reply.said.text)) is not None:
            at = reply.said.cues.word_at(offset)
            found.append(Remark("enumeration_marks", reply, Hit(at, at + 1)))
    return found


def _first_mark(text: str) -> int | None:
    """Where two bullets start, or two labels in order that each open a clause."""
    bullets = [match.end() - 1 for match in _BULLET.finditer(text)]
    if len(bullets) >= 2:
        return bullets[0]
    labels = [m for m in _LABEL.finditer(text) if _is_label(text, m)]
    for first, second in pairwise(labels):
        spaced = second.start(1) - first.end() > 2
        if spaced and (first[1].lower(), second[1].lower()) in _LABEL_ORDER:
            return first.start(1)
    return None


def _is_label(text: str, label: re.Match[str]) -> bool:
    """A number must open its clause. "A," can be nothing else, wherever it stands."""
    if label[2] in ")）、" or label[1] + label[2] in ("A,", "a,", "A，"):
        return True
    offset = label.start(1)
    before = text[max(offset - 6, 0) : offset].rstrip(" ").removesuffix("and").removesuffix("or")
    return not before.rstrip(" ")[-1:].isalnum()


def no_lists(replies: list[Reply]) -> Verdict:
    if spoken := _spoken_lists(replies):
        return Verdict(0, spoken)
    stacked = [remark for reply in replies if (remark := _stacked(reply))]
    stacked.sort(key=lambda remark: -remark.reply.length)
    if len(stacked) >= max(2, len(replies) / 3):
        return Verdict(0, stacked)
    if written := _written_lists(replies):
        return Verdict(1, written)
    if len(stacked) > len(replies) / 8:
        return Verdict(1, stacked, unsure=not stacked[0].sure)
    return Verdict(2, [Remark("lists_none", reply) for reply in _typical_first(replies)])


def _typical_first(replies: list[Reply]) -> list[Reply]:
    """A line to show as good is neither a grunt nor a speech."""
    return sorted(replies, key=lambda reply: abs(reply.length - _TYPICAL))


def _stacked(reply: Reply) -> Remark | None:
    """Several points in one breath, with nothing spoken to join them."""
    if reply.has("list_preview"):
        return about("list_announced", reply, "list_preview")
    if len(reply.body_hits("hesitation", "particle", "spoken_marker")) * 20 > reply.length:
        return None
    if reply.length + 10 * len(reply.hits("add_on")) > _SHORT + 5:
        return Remark(
            "points_stacked", reply, sure=reply.length > (_SHORT if reply.has("add_on") else _LONG)
        )
    return None


def brevity(replies: list[Reply]) -> Verdict:
    """Lowered by the share of turns that repeat an earlier one, run long or are padded."""
    repeated = repeats(replies)
    costs = [repeated.get(reply.line) or _excess(reply) for reply in replies]
    faults = sorted(filter(None, costs), key=lambda cost: (not cost[1].sure, -cost[0]))
    share = sum(cost for cost, _ in faults) / len(replies)
    score = (share < 0.5) + (share < 0.2)
    if score == 2:
        clean = [reply for reply, cost in zip(replies, costs, strict=True) if not cost]
        return Verdict(2, [Remark("brief", reply) for reply in _typical_first(clean)])
    return Verdict(score, [remark for _, remark in faults], unsure=not faults[0][1].sure)


@once
def rambles(reply: Reply) -> bool:
    """A turn of which much is hedges, fresh starts and words that it has already used."""
    if reply.length < _RAMBLE:
        return False
    hedges = len(reply.body_hits("hesitation", "hedge"))
    if hedges * _HEDGED < reply.length:
        return False
    words = reply.said.words
    pairs = [pair for pair in pairwise(words) if not pair[0][0].isdigit()]
    telling = [word for word in words if is_uncommon(word) and not word[0].isdigit()]
    again = (
        len(pairs) - len(set(pairs)) + (len(telling) - len(set(telling))) * (reply.language == "en")
    )
    return min(hedges, 2 + again) + again >= max(3, reply.length / 7)


def _excess(reply: Reply) -> tuple[float, Remark] | None:
    if is_astray(reply):
        return 1.0, Remark("astray", reply)
    if rambles(reply):
        costly = reply.length > _LONG or reply.answer.may(*WANTS, "protests", "confused")
        return 1.0 if costly else 0.5, Remark("rambling", reply)
    padding = reply.body_hits("service_formula", "stock_courtesy")
    if padding and reply.length <= _LONG and not (reply.line <= 1 and reply.said.does("ask_help")):
        hit = max(padding, key=size_of)
        sure = hit in reply.hits("stock_courtesy") or (bool(hit.everyday) and size_of(hit) > 2)
        return min(0.5 * len(padding), 1.0), Remark("padding", reply, hit, sure=sure)
    if reply.length <= _SHORT:
        return None
    length = spoken_length(reply.said.text)
    cost = 1.0 if reply.length > _LONG else 0.5
    return cost, Remark(f"long_turn_{reply.language}", reply, None, {"length": length})


@once
def repeats(replies: list[Reply]) -> dict[int, tuple[float, Remark]]:
    """Turns of which a good part was said before, word for word, unless the customer asked."""
    size = int(_REPEATED_RUN * WORD_SIZE[replies[0].language])
    before: set[tuple[str, ...]] = set()
    found = {}
    for reply in replies:
        words = reply.said.words[reply.lead_in :]
        runs = list(zip(*(words[at:] for at in range(size)), strict=False))
        again = [at + reply.lead_in for at, run in enumerate(runs) if run in before]
        if len(again) > 0.4 * len(runs) and not reply.heard.does("ask_repeat"):
            run = next((n for n, at in enumerate(again) if at != again[0] + n), len(again))
            hit = Hit(again[0], again[0] + min(run - 1, 2 * size) + size)
            found[reply.line] = (1.5, Remark("repeat", reply, hit))
        before.update(runs)
    return found

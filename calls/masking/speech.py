"""What is personal in a conversation, where a number may be read out over several turns."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, product

from calls.masking.digits import find_groups
from calls.masking.emails import find_emails
from calls.masking.numbers import LONG, NEAR, PERSONAL, find_mixed_ids, find_numbers, shape_of
from calls.masking.text import JOINT, Found, fold, pattern
from calls.text import spoken_length

_GO_ON = pattern("<hesitations>|<go_on>")
_LONGEST_NOD = 80  # characters
_WHOLE = {"phone": 10, "id": 18, "card": 16}  # digits, after which no part is awaited
_MOST_PARTS = 6
_CLOSE = 2  # words
_TURNS_APART = 3  # of two parts of a number, or of a part and its repetition
_MOST_REPEATED = 50  # numbers


@dataclass
class _Stretch:
    """One speaker's turns as one text, with only "mm-hm" or a few digits said between them."""

    turns: list[int]
    text: str
    found: list[Found]


def find_in_text(text: str, asked: str = "") -> list[Found]:
    stretch = _heard([0], [fold(text)], fold(asked))
    _join_parts([stretch])
    return [found for found in stretch.found if found.kind]


def find_in_pieces(pieces: Sequence[str]) -> list[list[Found]]:
    """For each of the words that make one text."""
    return _shared_out(find_in_text(" ".join(pieces)), pieces)


def find_in_turns(speakers: Sequence[Hashable], texts: Sequence[str]) -> list[list[Found]]:
    folded = [fold(text) for text in texts]
    by_speaker = defaultdict(list)
    for turns in _unbroken(speakers, folded):
        asked = folded[turns[0] - 1] if turns[0] else ""
        by_speaker[speakers[turns[0]]].append(_heard(turns, folded, asked))
    found: dict[int, list[Found]] = {}
    for stretches in by_speaker.values():
        _join_parts(stretches)
        for each in stretches:
            shares = _shared_out(each.found, [folded[turn] for turn in each.turns])
            found.update(zip(each.turns, shares, strict=True))
    return [list(_with_repeats(found, turn)) for turn in range(len(texts))]


def _unbroken(speakers: Sequence[Hashable], folded: Sequence[str]) -> list[list[int]]:
    stretches: list[list[int]] = []
    going: dict[Hashable, list[int]] = {}
    for turn, speaker in enumerate(speakers):
        if speaker not in going:
            stretches.append(going.setdefault(speaker, []))
        going[speaker].append(turn)
        if not _is_nod(folded[turn]):
            going = {speaker: going[speaker]}
    return stretches


def _is_nod(folded: str) -> bool:
    if len(folded) > _LONGEST_NOD:
        return False
    rest = _blanked(folded, [(group.start, group.end) for group in find_groups(folded)])
    return spoken_length(_GO_ON.sub(" ", rest)) <= (0 if "?" in folded else 1)


def _heard(turns: list[int], folded: Sequence[str], asked: str) -> _Stretch:
    text = JOINT.join(folded[turn] for turn in turns)
    found, rest = list[Found](), text
    for find in (find_emails, find_mixed_ids, find_numbers):
        found += (new := list(find(rest, asked)))
        rest = _blanked(rest, [(each.start, each.end) for each in new])
    return _Stretch(turns, text, sorted(found, key=lambda each: each.start))


def _blanked(text: str, spans: Sequence[tuple[int, int]]) -> str:
    parts, done = [], 0
    for start, end in spans:
        parts += [text[done:start], "\0" * (end - start)]
        done = end
    return "".join([*parts, text[done:]])


def _join_parts(stretches: Sequence[_Stretch]) -> None:
    """Gives a kind to the parts of a number that have words or a question between them."""
    for run in _runs(stretches, NEAR):
        for at, first in enumerate(run):
            if first.cue in PERSONAL:
                parts = _parts_called(first.cue, run[at : at + _MOST_PARTS])
                if len(parts) > 1 and sum(len(part.value) for part in parts) >= LONG:
                    _call(parts, first.cue)
    # With nothing to say what they are, they must lie close together and make a whole number.
    for run in _runs(stretches, _CLOSE):
        for at, count in product(range(len(run)), (2, 3, 4)):
            parts = run[at : at + count]
            open_ = all(not x.cue and (x.kind or len(x.value) < LONG) for x in parts)
            if open_ and len(parts) == count and (kind := shape_of([x.value for x in parts])):
                _call(parts, kind)


def _parts_called(cue: str, run: Sequence[Found]) -> list[Found]:
    parts = [run[0]]
    for part in run[1:]:
        whole = sum(len(each.value) for each in parts) >= _WHOLE[cue]
        sums = part.value.endswith("00") and parts[-1].value.endswith("0")
        if whole or sums or part.cue not in ("", "tail", cue):
            break
        parts.append(part)
    return parts


def _call(parts: Sequence[Found], kind: str) -> None:
    for part in parts:
        part.kind = kind


def _runs(stretches: Sequence[_Stretch], most: int) -> Iterator[list[Found]]:
    """One speaker's numbers that have at `most` so many of their own words between them."""
    run: list[Found] = []
    words, last = 0, 0
    for stretch in stretches:
        done = 0
        words += (most + 1) * (stretch.turns[0] - last > _TURNS_APART)
        for found in stretch.found:
            if found.kind == "email":
                continue
            if run and words + _words(stretch.text[done : found.start]) > most:
                yield run
                run = []
            run.append(found)
            words, done = 0, found.end
        if run and words <= most:
            words += _words(stretch.text[done:])
        last = stretch.turns[-1]
    yield run


def _words(text: str) -> int:
    return spoken_length(_GO_ON.sub(" ", text)) if len(text) <= _LONGEST_NOD else NEAR + 1


def _shared_out(whole: Sequence[Found], pieces: Sequence[str]) -> list[list[Found]]:
    """What was found in pieces joined by one character, as the part that lies in each."""
    starts = list(accumulate((len(piece) + 1 for piece in pieces), initial=0))
    shares: list[list[Found]] = [[] for _ in pieces]
    for found in whole:
        for at in range(bisect_right(starts, found.start) - 1, bisect_right(starts, found.end - 1)):
            start = max(found.start - starts[at], 0)
            part = pieces[at][start : found.end - starts[at]]
            start += len(part) - len(part.lstrip())
            if part := part.strip().rstrip(",.，。、…"):
                shares[at].append(replace(found, start=start, end=start + len(part)))
    return shares


def _with_repeats(found: dict[int, list[Found]], turn: int) -> Iterator[Found]:
    """A few digits are masked too where they repeat part of a number that is said nearby."""
    around = range(turn - _TURNS_APART, turn + _TURNS_APART + 1) if found[turn] else ()
    masked = [each for near in around for each in found.get(near, ()) if each.kind]
    for own in found[turn]:
        kinds = (x.kind for x in masked[:_MOST_REPEATED] if own.value in x.value)
        if kind := own.kind or next(kinds, ""):
            yield replace(own, kind=kind)

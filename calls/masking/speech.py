"""What is personal in a conversation, where a number may be read out over several turns."""

from bisect import bisect_right
from collections.abc import Hashable, Iterator, Sequence
from itertools import accumulate

from calls.masking.digits import find_digits
from calls.masking.emails import find_emails
from calls.masking.numbers import find_numbers
from calls.masking.text import JOINT, Found, fold, pattern
from calls.text import spoken_length

_GO_ON = pattern("<hesitations>|<go_on>")
_LONGEST_NOD = 80  # characters
_ECHO_TURNS, _ECHO_DIGITS = 3, 3
_MOST_ECHOED = 50  # numbers


def find_in_text(text: str, asked: str = "") -> list[Found]:
    return [found for found in _everything(fold(text), fold(asked)) if found.kind]


def find_in_pieces(pieces: Sequence[str]) -> list[list[Found]]:
    """For each of the words that make one text."""
    return _shared_out(find_in_text(" ".join(pieces)), pieces)


def find_in_turns(speakers: Sequence[Hashable], texts: Sequence[str]) -> list[list[Found]]:
    folded = [fold(text) for text in texts]
    found: list[list[Found]] = [[] for _ in texts]
    for turns in _stretches(speakers, folded):
        pieces = [folded[turn] for turn in turns]
        whole = _everything(JOINT.join(pieces), folded[turns[0] - 1] if turns[0] else "")
        for turn, own in zip(turns, _shared_out(whole, pieces), strict=True):
            found[turn] = own
    return [list(_with_echoes(found, turn)) for turn in range(len(texts))]


def _everything(folded: str, asked: str) -> list[Found]:
    emails = list(find_emails(folded, asked))
    rest = list(folded) if emails else []
    for email in emails:
        rest[email.start : email.end] = "\0" * (email.end - email.start)
    return sorted([*emails, *find_numbers("".join(rest) or folded, asked)])


def _stretches(speakers: Sequence[Hashable], folded: Sequence[str]) -> list[list[int]]:
    """Each speaker's turns, for as long as the others only say "mm-hm" or repeat digits."""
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
    for digits in reversed(list(find_digits(folded))):
        folded = f"{folded[: digits.start]} {folded[digits.end :]}"
    return spoken_length(_GO_ON.sub(" ", folded)) <= ("?" not in folded)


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
                shares[at].append(found._replace(start=start, end=start + len(part)))
    return shares


def _with_echoes(found: Sequence[Sequence[Found]], turn: int) -> Iterator[Found]:
    """A few digits are masked too where they repeat part of a number that is said nearby."""
    near = found[max(0, turn - _ECHO_TURNS) : turn + _ECHO_TURNS + 1] if found[turn] else []
    masked = [each for other in near for each in other if each.kind][:_MOST_ECHOED]
    for own in found[turn]:
        if own.kind:
            yield own
        elif len(own.value) >= _ECHO_DIGITS:
            kinds = [each.kind for each in masked if own.value in each.value]
            yield from (own._replace(kind=kind) for kind in kinds[:1])

"""A call as a judge hears it, and the way back from a judge's quote to the turn that holds it.

A judge hears lines. Turns that one speaker says without a break make one line, so that a grade
does not depend on where a recogniser cut them. Wording that costs nothing is left out.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from calls import Call, Language, Speaker, Turn
from calls.timing import silence_between
from grading.judge import Line
from grading.matching import Searchable, Span, fold
from grading.wording import free_spans

PAUSE_SECONDS = 2.0  # long enough for the other side to have answered


class Piece(NamedTuple):
    """An unbroken stretch of one turn."""

    turn: int
    text: str


class Script:
    def __init__(self, call: Call, language: Language, exempt: Sequence[str] = ()) -> None:
        self.wording_removed = False
        self._pieces: list[list[Piece]] = []
        speakers: list[Speaker] = []
        skipped = False
        for run in _runs(call.turns):
            speaker = call.turns[run[0].turn].speaker
            kept = _without_free_wording(run, language, exempt) if speaker == "agent" else run
            self.wording_removed |= kept is not run
            if skipped and kept and speakers[-1:] == [speaker]:
                self._pieces[-1] += kept
            elif kept:
                speakers.append(speaker)
                self._pieces.append(kept)
            skipped = not kept
        self._texts = [Searchable(_joined(pieces)) for pieces in self._pieces]
        self.lines = tuple(Line(s, t.text) for s, t in zip(speakers, self._texts, strict=True))

    def locate(self, line: int, quote: str) -> Piece | None:
        """The agent's own words for a quote from a line, or None if the agent did not say them."""
        if not 0 <= line < len(self.lines) or self.lines[line].speaker != "agent":
            return None
        span = self._texts[line].find(quote)
        if span is None:
            return None
        pieces = self._pieces[line]
        if len(pieces) == 1:
            return Piece(pieces[0].turn, pieces[0].text[span[0] : span[1]])
        # A quote that runs across a break is cut down to its longest unbroken part.
        parts = (
            Piece(piece.turn, piece.text[max(span[0] - start, 0) : span[1] - start].strip())
            for start, piece in _placed(pieces)
            if start < span[1] and start + len(piece.text) > span[0]
        )
        return max(parts, key=lambda part: len(fold(part.text)))


def _runs(turns: Sequence[Turn]) -> list[list[Piece]]:
    runs: list[list[Piece]] = []
    for number, turn in enumerate(turns):
        if not any(map(str.isalnum, turn.text)):
            continue
        if not runs or not _continues(turns[runs[-1][-1].turn], turn):
            runs.append([])
        runs[-1].append(Piece(number, turn.text))
    return runs


def _continues(before: Turn, turn: Turn) -> bool:
    return turn.speaker == before.speaker and (silence_between(before, turn) or 0) < PAUSE_SECONDS


def _placed(pieces: Sequence[Piece]) -> Iterator[tuple[int, Piece]]:
    """Each piece with its offset in the line, where a line break stands between turns."""
    offset, turn = 0, pieces[0].turn
    for piece in pieces:
        offset += piece.turn != turn
        yield offset, piece
        offset, turn = offset + len(piece.text), piece.turn


def _joined(pieces: Sequence[Piece]) -> str:
    before = [pieces[0], *pieces]
    return "".join("\n" * (a.turn != b.turn) + b.text for a, b in zip(before, pieces, strict=False))


def _without_free_wording(
    run: list[Piece], language: Language, exempt: Sequence[str]
) -> list[Piece]:
    text = _joined(run)
    cuts = free_spans(text, language, exempt)
    if not cuts:
        return run
    free = bytearray(len(text))
    for start, end in cuts:
        free[start:end] = b"\1" * (end - start)
    return [
        Piece(piece.turn, text[start:end])
        for offset, piece in _placed(run)
        for start, end in _uncut(free, offset, offset + len(piece.text))
        if fold(text[start:end])
    ]


def _uncut(free: bytearray, start: int, stop: int) -> Iterator[Span]:
    while (start := free.find(0, start, stop)) >= 0:
        end = free.find(1, start, stop)
        end = stop if end < 0 else end
        yield start, end
        start = end

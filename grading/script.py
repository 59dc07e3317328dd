"""A call as a judge hears it, and the way back from a judge's quote to the turn that holds it.

A judge hears lines. Turns that one speaker says without a break make one line, so that a grade
does not depend on where a recogniser cut them. Wording that costs nothing is left out.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from calls import Call, Language, Speaker, Turn, tokens
from calls.text import Span, token_spans
from calls.timing import silence_between
from grading.exempt import find_exempt
from grading.judge import Line
from listening.wording import read_cues

PAUSE_SECONDS = 2.0  # long enough for the other side to have answered
# A full stop or comma goes with the words before it. A bullet or bracket belongs to those after.
_TRAILING = re.compile(r"[\s,.!?;:…，。！？；：、~～”’」）)]*")
_SPLIT_WORD = re.compile(r"[A-Za-z]{2}|[0-9]{2}")


class Piece(NamedTuple):
    """An unbroken stretch of one turn."""

    turn: int
    text: str


class Script:
    """With `whole`, nothing is left out."""

    def __init__(
        self, call: Call, language: Language, exempt: Sequence[str] = (), *, whole: bool = False
    ) -> None:
        self.wording_removed = False
        self.exempt_found: set[str] = set()
        self._language, self._exempt = language, exempt
        self._pieces: list[list[Piece]] = []
        speakers: list[Speaker] = []
        skipped = False
        for run in _runs(call.turns):
            speaker = call.turns[run[0].turn].speaker
            kept = self._without_free_wording(run) if speaker == "agent" and not whole else run
            self.wording_removed |= kept is not run
            if skipped and kept and speakers[-1:] == [speaker]:
                self._pieces[-1] += kept
            elif kept:
                speakers.append(speaker)
                self._pieces.append(kept)
            skipped = not kept
        self.lines = tuple(map(Line, speakers, map(_joined, self._pieces)))

    def locate(self, line: int, quote: str, *, anyone: bool = False) -> Piece | None:
        """The agent's own words for a quote from a line, or None if the agent did not say them."""
        if not 0 <= line < len(self.lines) or not (anyone or self.lines[line].speaker == "agent"):
            return None
        span = _find(quote.strip(), self.lines[line].text)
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
        return max(parts, key=lambda part: sum(map(str.isalnum, part.text)))

    def _without_free_wording(self, run: list[Piece]) -> list[Piece]:
        text = _joined(run)
        cues = read_cues(text, self._language)
        cuts = [(hit.start, hit.end) for hit in cues.hits.get("disclosure", ())]
        for phrase in self._exempt:
            if found := find_exempt(phrase, cues.words):
                self.exempt_found.add(phrase)
                cuts += found
        if not cuts:
            return run
        spans, free = token_spans(text), bytearray(len(text))
        for first, last in cuts:
            start, end = spans[first][0], spans[last - 1][1]
            end = trailing.end() if (trailing := _TRAILING.match(text, end)) else end
            free[start:end] = b"\1" * (end - start)
        return [
            Piece(piece.turn, text[start:end])
            for offset, piece in _placed(run)
            for start, end in _uncut(free, offset, offset + len(piece.text))
            if any(map(str.isalnum, text[start:end]))
        ]


def _find(quote: str, text: str) -> Span | None:
    """Where the words are: exactly as given if they can be, or else in any case and punctuation."""
    start = text.find(quote)
    edges = (start, start + len(quote))
    whole = not any(edge > 0 and _SPLIT_WORD.match(text, edge - 1) for edge in edges)
    if start >= 0 and whole and any(map(str.isalnum, quote)):
        return edges
    wanted, words = tokens(quote), tokens(text)
    for at in range(len(words) if wanted else 0):
        if words[at : at + len(wanted)] == wanted:
            spans = token_spans(text)
            return spans[at][0], spans[at + len(wanted) - 1][1]
    return None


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


def _uncut(free: bytearray, start: int, stop: int) -> Iterator[Span]:
    while (start := free.find(0, start, stop)) >= 0:
        end = free.find(1, start, stop)
        end = stop if end < 0 else end
        yield start, end
        start = end

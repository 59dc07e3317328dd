"""A speaker's words, transcribed while they talk, so that little is left to do when they stop."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from calls.audio.activity import FRAME, STEP, Track, loudness
from calls.audio.cleaning import SENTENCE_END
from calls.audio.decode import Samples
from calls.audio.live import TurnDetector
from calls.audio.pipeline import load_whisper
from calls.audio.recognise import recognise
from calls.audio.record import RATE, Span, Word
from calls.audio.turns import Stretch
from calls.call import Language
from calls.downloads import Progress

# The detector comes in late on a soft "uh", so Whisper also gets this much before each stretch.
_LEAD = 0.3
_KEPT_BEFORE = 1.0
_LONGEST_UNBROKEN = 6.0
# Whisper ends whatever it is given with a full stop, and mishears half a sentence. So the last
# sentence is given to it again with what follows, up to this many seconds of it.
_HEARD_AGAIN = 3.0
# It cannot be stopped, and a word costs it almost as much as a sentence. So it starts only on this
# much speech, or after a silence that may be the end.
_WORTH_HEARING = 4.0
_MAY_BE_OVER = 0.28


class Speech(NamedTuple):
    text: str
    span: Span


@dataclass
class Piece:
    """Sound for Whisper. It pickles, and `spans` are on the speaker's clock, like `start`."""

    samples: Samples
    start: float
    spans: list[Span]
    unfinished: bool  # the last span stops mid-speech, and is there only as context
    new_seconds: float  # of speech that was in no piece before
    language: Language

    def transcribe(self, whisper: str, progress: Progress) -> list[list[Word]]:
        """The words of each span."""
        limits = [self.start, *(span.end for span in self.spans)]
        spans = [
            Span(max(span.start - _LEAD, limit) - self.start, span.end - self.start)
            for span, limit in zip(self.spans, limits, strict=False)
        ]
        model = load_whisper(whisper, self.language, progress)
        (words,) = recognise(model, [Track(self.samples, spans)], self.language, progress).words
        groups: list[list[Word]] = [[] for _ in spans]
        for word in words:
            at = sum((word.start + word.end) / 2 > span.end for span in spans[:-1])
            groups[at].append(Word(word.text, word.start + self.start, word.end + self.start))
        return groups


def warm_up(whisper: str, language: Language, progress: Progress) -> None:
    """Fetch and load the model. Its first use is also slower than the rest."""
    model, silence = load_whisper(whisper, language, progress), [np.zeros(RATE, np.float32)]
    model.decode(silence, model.encode(silence), language, "")


class Dictation:
    """Is fed sound, hands out pieces to transcribe, one at a time, and is told their words."""

    def __init__(self, language: Language, start: float = 0) -> None:
        self.detector = TurnDetector(start=start)
        self._language = language
        self._sound = bytearray()
        self._dropped = round(self.detector.seconds * RATE)  # samples before `_sound`
        self._spans: list[Span] = []  # of speech that is not yet taken
        self._words: list[list[Word]] = []  # of as many of those spans as have been transcribed
        self._closed = 0.0  # the end of the last span
        self._taken = 0.0  # the end of the last span that was taken
        self._broken = False  # the last span was cut from speech that goes on
        _text([Word("好", 0, 0)], language)  # loads a dictionary, which no turn should wait for

    @property
    def span(self) -> Span | None:
        """From the start to the end of the speech that is not yet taken."""
        spans = [*self._spans, *filter(None, [self._open()])]
        return Span(spans[0].start, spans[-1].end) if spans else None

    @property
    def speaking(self) -> bool:
        return self.detector.turn is not None

    @property
    def finished(self) -> bool:
        """Whether the speaker has stopped, and all that they said is transcribed."""
        return not self.speaking and 0 < len(self._spans) == len(self._words)

    @property
    def text(self) -> str:
        """The words so far."""
        return _text([word for words in self._words for word in words], self._language)

    def is_transcribed_until(self, moment: float) -> bool:
        waiting = [*self._spans[len(self._words) :], *filter(None, [self._open()])]
        return all(span.start >= moment for span in waiting)

    def feed(self, samples: Samples) -> bool:
        """Whether speech started or stopped in it, or there is now a piece to transcribe."""
        was_due = self._is_due()
        frames = (samples[at : at + FRAME] for at in range(0, len(samples), FRAME))
        return sum(map(self._feed_frame, frames)) > 0 or self._is_due() > was_due

    def _feed_frame(self, samples: Samples) -> bool:
        self._sound += samples.tobytes()
        edges = self.detector.feed(samples)
        for edge in edges:
            if edge.kind != "start":
                self._close(edge.span.end)
        if (speech := self._open()) and speech.seconds > _LONGEST_UNBROKEN:
            level = loudness(self._clip(speech.end - 2, speech.end - 0.5))
            quietest = 1 + int(np.convolve(level, np.ones(3), "valid").argmin())
            self._close(speech.end - 2 + quietest * STEP)
            self._broken = True
        start = (span.start if (span := self.span) else self.detector.seconds) - _KEPT_BEFORE
        spare = max(0, int(start * RATE) - self._dropped)
        del self._sound[: 2 * spare]
        self._dropped += spare
        return bool(edges)

    def stop(self) -> None:
        """End the turn here."""
        if turn := self.detector.finish():
            self._close(turn.end)

    def next_piece(self) -> Piece | None:
        if not self._is_due():
            return None
        first = self._last_sentence()
        rest = self._open() if self._broken else None
        spans = [*self._spans[first:], *filter(None, [rest])]
        done = self._spans[first - 1].end if first else self._taken
        start = max(spans[0].start - _KEPT_BEFORE, self._dropped / RATE, done)
        samples = self._clip(start, spans[-1].end + 0.2)
        return Piece(samples, start, spans, rest is not None, self._new_seconds(), self._language)

    def transcribed(self, piece: Piece, groups: list[list[Word]]) -> None:
        if piece.spans[0] not in self._spans:
            return  # it was taken or dropped meanwhile
        first = self._spans.index(piece.spans[0])
        groups = groups[:-1] if piece.unfinished else groups
        before = self._words[first:]
        if not any(groups):
            groups[: len(before)] = before
        elif before and before[0] and groups[0] and _same(before[0][0], groups[0][0]):
            groups[0][0] = before[0][0]  # which has no capital in mid-sentence
        self._words[first:] = groups

    def take(self) -> Speech | None:
        """What has been transcribed, or None if it held no words. A cough has no part in `span`."""
        count, text = len(self._words), self.text
        spoken = [span for span, words in zip(self._spans, self._words, strict=False) if words]
        self._taken = self._spans[count - 1].end if count else self._taken
        self._spans, self._words = self._spans[count:], []
        return Speech(text, Span(spoken[0].start, spoken[-1].end)) if text else None

    def drop(self) -> None:
        self._spans, self._words = [], []

    def _new_seconds(self) -> float:
        return sum(span.seconds for span in self._spans[len(self._words) :])

    def _is_due(self) -> bool:
        turn, new = self.detector.turn, self._new_seconds()
        may_be_over = turn is None or self.detector.seconds - turn.end >= _MAY_BE_OVER
        return new >= _WORTH_HEARING or (new > 0 and may_be_over)

    def _last_sentence(self) -> int:
        """The number of the span where it starts, as near as can be heard again."""
        first, seconds = len(self._words), 0.0
        while first and (seconds := seconds + self._spans[first - 1].seconds) <= _HEARD_AGAIN:
            first -= 1
            before = self._words[first - 1] if first else []
            if before and before[-1].text.rstrip().endswith(SENTENCE_END):
                break
        return first

    def _open(self) -> Span | None:
        """The speech since the last span."""
        turn = self.detector.turn
        if turn is None or turn.end <= self._closed:
            return None
        return Span(max(self.detector.resumed, self._closed), turn.end)

    def _close(self, end: float) -> None:
        if end > self._closed:
            self._spans.append(Span(max(self.detector.resumed, self._closed), end))
            self._closed, self._broken = end, False

    def _clip(self, start: float, end: float) -> Samples:
        first, last = (max(0, round(at * RATE) - self._dropped) for at in (start, end))
        return np.frombuffer(self._sound[2 * first : 2 * last], np.int16)


def _same(one: Word, other: Word) -> bool:
    return one.text.lower() == other.text.lower()


def _text(words: list[Word], language: Language) -> str:
    return Stretch(0, words).text(language) if words else ""

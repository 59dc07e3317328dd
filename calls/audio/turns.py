"""From each party's timed words to the turns of a call."""

from dataclasses import dataclass
from itertools import pairwise

from calls.audio.cleaning import SENTENCE_END, tidy
from calls.audio.phrases import PHRASES, is_backchannel
from calls.audio.record import Word
from calls.call import Language, Turn
from calls.timing import HOLD

_PAUSE = 0.6
# Someone who goes on this soon after a listener's "mm-hm" had not finished.
_RESUMES = 0.7
_MID_SENTENCE = 2.0
_CLOSERS = "\"'”’》」)）"


@dataclass
class Stretch:
    """What one party said without giving way. `backchannels` is what the listener put in."""

    party: int
    words: list[Word]
    backchannels: tuple["Stretch", ...] = ()

    @property
    def start(self) -> float:
        return self.words[0].start

    @property
    def end(self) -> float:
        return self.words[-1].end

    def text(self, language: Language) -> str:
        """Whisper heard this party's turns run together, so it may have joined two with a comma."""
        text = tidy(_joined(self.words), language).rstrip(",，、;；:：")
        if not text.rstrip(_CLOSERS).endswith((*SENTENCE_END, "…", "-")):
            text += "." if language == "en" else "？" if self.asks() else "。"
        return text[:1].upper() + text[1:]

    def asks(self) -> bool:
        """Mandarin marks a question with words, so Whisper's punctuation is not needed."""
        ending = tidy("".join(word.text for word in self.words[-6:]), "zh")
        return ending.rstrip("，。").endswith(("？", *PHRASES.question_endings))

    def as_turn(self, agent: int | None, language: Language) -> Turn:
        fields = self._fields(language) | {
            "speaker": "agent" if self.party == agent else "customer"
        }
        if self.backchannels:
            fields["backchannels"] = [aside._fields(language) for aside in self.backchannels]
        return Turn.model_validate(fields)

    def _fields(self, language: Language) -> dict[str, object]:
        return {
            "text": self.text(language),
            "start": round(self.start, 2),
            "end": round(self.end, 2),
        }


def build_turns(parties: list[list[Word]]) -> list[Stretch]:
    phrases = [phrase for party, words in enumerate(parties) for phrase in _phrases(party, words)]
    phrases.sort(key=lambda phrase: phrase.start)
    turns: list[Stretch] = []
    for at, phrase in enumerate(phrases):
        if turns and turns[-1].party == phrase.party and phrase.start - turns[-1].end < HOLD:
            turns[-1].words += phrase.words
        elif turns and _only_listens(phrase, turns[-1], phrases[at + 1 : at + 2]):
            turns[-1].backchannels += (phrase,)
        else:
            turns.append(phrase)
    return turns


def _joined(words: list[Word]) -> str:
    """Whisper leaves some Mandarin unpunctuated. A space for each pause becomes a comma."""
    return words[0].text + "".join(
        " " * (word.start - before.end > _PAUSE and not word.text.isascii()) + word.text
        for before, word in pairwise(words)
    )


def _phrases(party: int, words: list[Word]) -> list[Stretch]:
    phrases: list[Stretch] = []
    for word in words:
        if not phrases or word.start - phrases[-1].end > _PAUSE:
            phrases.append(Stretch(party, []))
        phrases[-1].words.append(word)
    return phrases


def _only_listens(phrase: Stretch, turn: Stretch, following: list[Stretch]) -> bool:
    """A "yes" that answers a question is a turn. One that the speaker talks through is not."""
    if phrase.party == turn.party or not is_backchannel(phrase.text("zh")):
        return False
    if turn.words[-1].start > phrase.start and turn.end > phrase.end - 0.1:
        return True
    last = turn.words[-1].text.rstrip()
    if not following or following[0].party != turn.party or turn.asks():
        return False
    wait = following[0].start - phrase.end
    return wait < (_RESUMES if last.endswith(SENTENCE_END) else _MID_SENTENCE)

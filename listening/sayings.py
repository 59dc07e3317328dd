"""Whether the agent said a given sentence anywhere in a call, in whatever words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from listening.gist import sentences_of
from listening.weighing import Attempt, Models, weigh

_SAID, _NOT_SAID = 0.55, 0.4


@dataclass(frozen=True)
class Saying:
    answer: Literal["yes", "no", "unsure"]
    line: int = -1
    quote: str = ""
    other_figure: bool = False


class Speech:
    """The agent's side of one call. `lines` are the speaker and the text of each."""

    def __init__(self, lines: Sequence[tuple[str, str]], models: Models | None) -> None:
        self._models = models
        self._parts = [
            (number, part)
            for number, (speaker, text) in enumerate(lines)
            if speaker == "agent"
            for part in sentences_of(text)
        ]

    def find(self, sentence: str) -> Saying:
        attempts = [Attempt(part, sentence) for _, part in self._parts]
        told = [each["told"] for each in weigh(attempts, self._models)]
        chance, (line, quote) = max(zip(told, self._parts, strict=True))
        if chance < _NOT_SAID:
            return Saying("no")
        if gives_other_figure(quote, sentence):
            return Saying("no", line, quote, other_figure=True)
        return Saying("yes" if chance >= _SAID else "unsure", line, quote)


def gives_other_figure(said: str, sentence: str, around: str = "") -> bool:
    """Whether another figure stands in place of one of the sentence's, here and `around`."""
    return bool(Attempt(said, sentence).strays and Attempt(f"{said} {around}", sentence).missing)

"""What the judge has to say about a line. The sentences are in remarks.yaml."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from calls import Language, Words, load_yaml, spoken_length
from grading.builtin.reading import Reply
from listening.wording import Hit

_QUOTED_WORDS = {"zh": 5, "en": 3}
_REST_OF_CLAUSE = {"zh": 8, "en": 7}  # words
_DOUBLE_STOP = re.compile(r'(?<=[.?…。？]["”])[.。]$')


class _Text(BaseModel, extra="forbid"):
    reason: Words
    tip: Words | None = None
    swap: Words | None = None  # the tip when the phrase lists know an everyday wording
    example: Words | None = None  # in the language of the call, not of the reasons


_TEXTS = TypeAdapter(dict[str, _Text]).validate_python(
    load_yaml(Path(__file__).with_suffix(".yaml"))
)


@dataclass(frozen=True)
class Remark:
    """A point about the words `hit` of a reply, or with no hit about the reply as a whole."""

    key: str
    reply: Reply
    hit: Hit | None = None
    values: dict[str, object] = field(default_factory=dict)

    def quote(self) -> str:
        """Enough of the line to stand alone."""
        said, least = self.reply.said, _QUOTED_WORDS[self.reply.language]
        start, end, _ = self.hit or Hit(0, 2 * least)
        end = min(max(end, start + least), len(said.words))
        return said.clause(Hit(max(min(start, end - least), 0), end))

    def reason(self, language: Language) -> str:
        return self._fill(_TEXTS[self.key].reason[language])

    def tip(self, language: Language) -> str | None:
        text = _TEXTS[self.key]
        tip = text.swap if text.swap and self.hit and self.hit.everyday else text.tip
        return self._fill(tip[language]) if tip else None

    def _fill(self, sentence: str) -> str:
        example = _TEXTS[self.key].example
        filled = sentence.format(
            phrase=self._phrase(),
            clause=self.reply.said.clause(self.hit) if self.hit else "",
            last_heard=heard(self.reply, "question") if "{last_heard}" in sentence else "",
            everyday=self.hit.everyday if self.hit else "",
            example=example[self.reply.language] if example else "",
            **self.values,
        )
        return _DOUBLE_STOP.sub("", filled)

    def _phrase(self) -> str:
        """The words of the hit. A whole line is offered for their clause, if it says no more."""
        if not self.hit:
            return ""
        said = self.reply.said
        phrase, clause = said.quote(self.hit), said.clause(self.hit)
        whole = self.hit.everyday.endswith(tuple(".?。？"))
        rest = spoken_length(clause) - spoken_length(phrase)
        return clause if whole and rest <= _REST_OF_CLAUSE[self.reply.language] else phrase


def about(key: str, reply: Reply, *cues: str, **values: object) -> Remark:
    """A remark on the first of these cues that the reply has."""
    return Remark(key, reply, next(iter(reply.hits(*cues)), None), values)


def heard(reply: Reply, *cues: str) -> str:
    """The customer's clause that gave one of these cues, or else their last."""
    hits, end = reply.heard.hits, len(reply.heard.words)
    last = Hit(max(end - _QUOTED_WORDS[reply.language], 0), end)
    return reply.heard.clause(next((hits[cue][-1] for cue in cues if cue in hits), last))


@dataclass(frozen=True)
class Verdict:
    """A mark for one dimension. The first remark is its reason."""

    score: int | None
    remarks: list[Remark]
    unsure: bool = False


def overall(rated: list[tuple[int, Remark]], *, unsure: bool = False) -> Verdict:
    """One mark from the marks of several occasions: their mean, with the lines that explain it."""
    mean = sum(score for score, _ in rated) / len(rated)
    score = (mean > 0.5) + (mean > 1.5)
    ordered = sorted(rated, key=lambda pair: pair[0], reverse=score == 2)
    return Verdict(score, [r for own, r in ordered if (own == 2) == (score == 2)], unsure)


def sentence(key: str, language: Language) -> str:
    """A reason that is about no line in particular."""
    return _TEXTS[key].reason[language]

"""What the judge has to say about a line. The sentences are in remarks.yaml."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from calls import Language, Words, load_yaml, spoken_length, tokens
from grading.builtin.reading import Reply, Said
from listening.wording import Hit

_QUOTED_WORDS = {"zh": 5, "en": 3}
_WHOLE_LINE = 7  # times as many words stand for a line as a whole
_REST_OF_CLAUSE = {"zh": 8, "en": 7}  # words
_PUZZLED = ("protests", "confused", "asks")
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
    moved_by: tuple[str, ...] = ()  # the acts whose words in the customer's line are {heard}
    sure: bool = True  # enough to advise on

    def quote(self) -> str:
        """Enough of the line to stand alone."""
        said, least = self.reply.said.cues, _QUOTED_WORDS[self.reply.language]
        start, end, _ = self.hit or Hit(0, _WHOLE_LINE * least)
        end = min(max(end, start + least), len(said.words))
        return said.clause(Hit(max(min(start, end - least), 0), end))

    def reason(self, language: Language) -> str:
        return self._fill(_TEXTS[self.key].reason[language])

    def says_same_as(self, other: "Remark", language: Language) -> bool:
        return (
            self.sure and self.key == other.key and self.reason(language) == other.reason(language)
        )

    @property
    def has_tip(self) -> bool:
        return self.sure and _TEXTS[self.key].tip is not None

    def tip(self, language: Language) -> str | None:
        text = _TEXTS[self.key]
        tip = text.swap if text.swap and self._has_swap() else text.tip
        return self._fill(tip[language]) if tip and self.sure else None

    def _has_swap(self) -> bool:
        """An everyday line that the turn already has would be said twice."""
        everyday = tokens(self.hit.everyday) if self.hit else []
        rest = self.reply.said.words[self.hit.end :] if self.hit else []
        return bool(everyday) and f" {' '.join(everyday)} " not in f" {' '.join(rest)} "

    def _fill(self, sentence: str) -> str:
        example = _TEXTS[self.key].example
        filled = sentence.format(
            phrase=self._phrase(),
            heard=quoted(self.reply.heard, *self.moved_by) if "{heard}" in sentence else "",
            answer=quoted(self.reply.answer, *_PUZZLED) if "{answer}" in sentence else "",
            everyday=self.hit.everyday if self.hit else "",
            example=example[self.reply.language] if example else "",
            **self.values,
        )
        return _DOUBLE_STOP.sub("", filled)

    def _phrase(self) -> str:
        """The words of the hit. A whole line is offered for their clause, if it says no more."""
        if not self.hit:
            return ""
        said = self.reply.said.cues
        phrase, clause = said.quote(self.hit), said.clause(self.hit)
        whole = self.hit.everyday.endswith(tuple(".?。？"))
        rest = spoken_length(clause) - spoken_length(phrase)
        return clause if whole and rest <= _REST_OF_CLAUSE[self.reply.language] else phrase


def about(key: str, reply: Reply, *cues: str) -> Remark:
    """A remark on the first of these kinds of wording that the reply has."""
    return Remark(key, reply, next(iter(reply.hits(*cues)), None))


def quoted(line: Said, *acts: str) -> str:
    """A customer's line if it is short, or else its clause that does one of these, or its last."""
    end, least = len(line.words), _QUOTED_WORDS[line.language]
    if end <= _WHOLE_LINE * least:
        return " ".join(line.text.split())
    hit = (line.where(*acts) if acts else None) or Hit(end - 2 * least, end)
    return line.cues.clause(Hit(max(hit.start, hit.end - _WHOLE_LINE * least), hit.end))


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
    ordered = sorted(rated, key=lambda pair: (not pair[1].sure, pair[0]))
    remarks = [remark for own, remark in ordered if (own == 2) == (score == 2)]
    return Verdict(score, remarks, unsure or not remarks[0].sure)


def sentence(key: str, language: Language) -> str:
    """A reason that is about no line in particular."""
    return _TEXTS[key].reason[language]

"""What a turn asks."""

from dataclasses import dataclass

from calls import spoken_length
from listening.classifier import likelihoods
from listening.features import acts_of
from listening.gist import clauses_of, sentences_of
from listening.reading import Act

KINDS = tuple(name.removeprefix("ask_") for name in acts_of("agent") if name.startswith("ask_"))
UNKNOWN = "unknown"

_AFTERTHOUGHT = 20  # words or characters, after which a question has been passed over
_LINGERING = ("identity", "why", "opinion", "ideas", "liked", "fact")  # answered even so
_AS_REQUESTS = ("why", "opinion", "ideas", "liked", "rating", "records", "name")  # "Tell me more."
_NARROW = ("hear", "identity", "name", "rating", "repeat", "contact")  # no other answer would fit
_TAG = 4  # "okay?" and 对吧 lean on the clause before them
_LIKELY, _POSSIBLE = 0.5, 0.12


@dataclass(frozen=True)
class Question:
    kind: str
    text: str


def find_question(text: str, acts: tuple[Act, ...]) -> Question | None:
    """The last question, unless the speaker went on at length after it."""
    end = len(text)
    for sentence in reversed(sentences_of(text)):
        start = text.rindex(sentence, 0, end)
        own = {act.name for act in acts if act.sure and start <= act.at < end}
        if _is_question(sentence, own):
            kind = _kind(sentence)
            if kind == "repeat" and spoken_length(text) > _AFTERTHOUGHT:
                kind = UNKNOWN  # somebody who did not hear has little else to say
            if spoken_length(text[end:]) <= _AFTERTHOUGHT or kind in _LINGERING:
                return Question(kind, sentence)
        end = start
    return None


def _is_question(sentence: str, acts: set[str]) -> bool:
    kinds = {name.removeprefix("ask_") for name in acts if name.startswith("ask_")}
    if sentence.endswith((".", "。", "!", "！")):
        return bool(kinds) and ("question" in acts or not kinds.isdisjoint(_AS_REQUESTS))
    return sentence.endswith(("?", "？")) or "question" in acts or bool(kinds)


def _kind(sentence: str) -> str:
    last = clauses_of(sentence)[-1]
    tries = [(last, _LIKELY)] if spoken_length(last) > _TAG else []
    for words, least in [*tries, (sentence, _POSSIBLE)]:
        chances = likelihoods(words)
        kind = max(KINDS, key=lambda kind: chances[f"ask_{kind}"])
        if chances[f"ask_{kind}"] >= (_LIKELY if kind in _NARROW else least):
            return kind
    return UNKNOWN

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
_TAG = 4  # "okay?" and 对吧 lean on the clause before them
_LIKELY, _POSSIBLE = 0.5, 0.12


@dataclass(frozen=True)
class Question:
    kind: str
    text: str


def find_question(text: str, acts: tuple[Act, ...]) -> Question | None:
    """The last question, unless the speaker went on at length after it."""
    asking = [a.at for a in acts if a.sure and (a.name == "question" or a.name.startswith("ask_"))]
    end = len(text)
    for sentence in reversed(sentences_of(text)):
        start = text.rindex(sentence, 0, end)
        if sentence.endswith(("?", "？")) or any(start <= at < end for at in asking):
            kind = _kind(sentence)
            passed_over = spoken_length(text[end:]) > _AFTERTHOUGHT and kind not in _LINGERING
            stated = kind == UNKNOWN and sentence.endswith((".", "。", "!", "！"))
            if not (passed_over or stated):
                return Question(kind, sentence)
        end = start
    return None


def _kind(sentence: str) -> str:
    last = clauses_of(sentence)[-1]
    tries = [(last, _LIKELY)] if spoken_length(last) > _TAG else []
    for words, least in [*tries, (sentence, _POSSIBLE)]:
        chances = likelihoods(words)
        kind = max(KINDS, key=lambda kind: chances[f"ask_{kind}"])
        if chances[f"ask_{kind}"] >= least:
            return kind
    return UNKNOWN

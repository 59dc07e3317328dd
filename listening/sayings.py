"""Whether the agent said a given sentence anywhere in a call, in whatever words.

benchmarks/fit_sayings.py fits how the signs are weighed. Each step is dearer than the last, and
looks at fewer passages: shared words, then the encoder, then the entailment model.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from operator import itemgetter
from pathlib import Path
from typing import Literal, Protocol

import numpy as np
from numpy.typing import NDArray

from calls import detect_language, load_yaml, spoken_length
from calls.text import token_spans
from listening.classifier import classifier, likelihoods
from listening.gist import NEGATIONS, clauses_of, gist, sentences_of
from listening.instructions import as_spoken, is_instruction
from listening.weighing import Attempt, Models

FITS = Path(__file__).with_suffix(".yaml")
_DOUBT = 0.03  # a chance that is this near to a half is unsure
_ENCODED, _WEIGHED = 5, 3  # passages, for each sentence that is looked for
_MANY = 60  # passages in a call
_NEARER = 0.03  # by which two parts together must beat each alone
_LONGEST = {True: 30, False: 44}  # a passage in English words, or else in characters
_PIECE = {True: 8, False: 12}
_SHORT_REPLY = 10
_PARTED_BY = 20  # words of the customer's, beyond which the agent is on to something else
_ASKED_FOR = 0.4  # of a sentence's words, in a question whose plain yes `words` may take for it
_IDLE = {
    True: "好的，那我这边帮您看一下这个业务，您稍等。",
    False: "Okay, let me have a look at that for you.",
}
_VOICES = ("agent", "customer", "informs", "tells", "acknowledges", "reasoning")  # say no subject


class WordModels(Models, Protocol):
    def likeness(self, one: str, other: str) -> list[list[float]]: ...


@dataclass(frozen=True)
class Saying:
    answer: Literal["yes", "no", "unsure"]
    line: int = -1
    quote: str = ""
    other_figure: bool = False


@dataclass(frozen=True)
class Passage:
    """Words of the agent's that follow each other, by line, and the question that they answer."""

    parts: tuple[tuple[int, str], ...]
    question: str = ""

    @property
    def text(self) -> str:
        return " ".join(filter(None, (self.question, *(text for _, text in self.parts))))


Found = list[tuple[Passage, list[float]]]  # each with its signs


class Speech:
    """The agent's side of one call. `lines` are the speaker and the text of each."""

    def __init__(self, lines: Sequence[tuple[str, str]], models: WordModels | None) -> None:
        self._models = models
        self._passages = list(_passages(lines))

    def find(self, check: str) -> Saying:
        sentence = as_spoken(check)
        # Word for word and with nothing around it that could deny it, it needs no weighing.
        plain = (p for p in self._passages if _recites(p, check) or _recites(p, sentence))
        chance, passage = 1.0, next(plain, None)
        if passage is None:
            fit = "local" if self._models else "words"
            chances = ((_chance(fit, signs), p) for p, signs in self.signs(check))
            chance, passage = max(chances, key=itemgetter(0), default=(0, None))
        if passage is None or chance < 0.5 - _DOUBT:
            return self._other_figure(sentence) or Saying("no")
        # With no encoder and no word in common, only a likeness of tone speaks for it.
        grounded = self._models or _roots_shared(passage.text, sentence) or chance == 1
        sure = grounded and chance > 0.5 + _DOUBT
        return Saying("yes" if sure else "unsure", *_quote(passage, sentence))

    def signs(self, check: str) -> Found:
        """The passages that might say it, each with the signs that a fit weighs."""
        sentence, models = as_spoken(check), self._models
        if models:
            found = self._meaning_signs(sentence, models)
        else:
            found = [
                (p, _word_signs(p, sentence) + _rare_signs(p, sentence))
                for p in self._whole(sentence)
                if _adds_words(p, sentence)
                if not p.question or _roots_shared(p.text, sentence) >= _ASKED_FOR
            ]
        # The more passages there are, the likelier it is that one fits by accident.
        length = math.log(np.clip(len(self._passages), 1, _MANY))
        return [(p, [*signs, is_instruction(check), length]) for p, signs in found]

    def _meaning_signs(self, sentence: str, models: WordModels) -> Found:
        """Each piece is encoded once for all sentences. Only the likeliest are encoded together."""

        def alike(passage: Passage) -> list[float]:
            return [models.similarity(text, sentence) for _, text in passage.parts]

        def nearest(passage: Passage) -> float:
            pieces = (piece for _, text in passage.parts for piece in _pieces(text))
            return max(models.similarity(piece, sentence) for piece in pieces)

        def promise(passage: Passage) -> float:
            own, shared = alike(passage), _roots_shared(passage.text, sentence)
            return shared * (1 + bool(passage.question)) + nearest(passage) + sum(own) / len(own)

        near = {
            p: models.similarity(p.text, sentence)
            for p in sorted(self._whole(sentence), key=promise, reverse=True)[:_ENCODED]
        }
        kept = [p for p in near if _adds_words(p, sentence) or near[p] > max(alike(p)) + _NEARER]
        kept.sort(key=lambda p: -3 * (near[p] + nearest(p)) - _rare_signs(p, sentence)[0])
        # The model finds some sentences, such as "you may…", entailed by nearly anything.
        texts = [_IDLE[detect_language(sentence) == "zh"], *(p.text for p in kept[:_WEIGHED])]
        (idle, *_), *logs = models.entailments([(text, sentence) for text in texts])
        # What is near to the whole call is only on its subject.
        call = [3 * alike(p)[0] for p in self._passages if len(p.parts) == 1 and not p.question]
        return [
            (
                p,
                [
                    *_word_signs(p, sentence),
                    3 * near[p],
                    *_rare_signs(p, sentence),
                    *_match_signs(p, sentence, models),
                    *(3 * nearest(p), float(np.median(call)), max(call)),
                    *_entailment_signs(own, p, sentence),
                    *(idle / 4, math.exp(idle), math.exp(idle + own[0])),
                ],
            )
            for p, own in zip(kept, logs, strict=False)
        ]

    def _whole(self, sentence: str) -> list[Passage]:
        """Code decides on figures: a passage that lacks one of the sentence's does not say it."""
        return [each for each in self._passages if not _lacks_figure(each.text, sentence)]

    def _other_figure(self, sentence: str) -> Saying | None:
        """The line that would have said it, but for a figure."""
        wanted = gist(sentence)
        slips = (p for p in self._passages if gives_other_figure(p.text, sentence))
        slip = max(slips, key=lambda passage: gist(passage.text).share_of(wanted), default=None)
        if slip is None or gist(slip.text).share_of(wanted) < 0.5:
            return None
        return Saying("no", *_quote(slip, sentence), other_figure=True)


def gives_other_figure(said: str, sentence: str, around: str = "") -> bool:
    """Whether another figure stands in place of one of the sentence's, here and `around`."""
    return bool(Attempt(said, sentence).strays and Attempt(f"{said} {around}", sentence).missing)


def _chance(fit: str, signs: list[float]) -> float:
    return 1 / (1 + math.exp(-np.dot(_fits()[fit], [*signs, 1])))


@cache
def _fits() -> dict[str, list[float]]:
    fits: dict[str, list[float]] = load_yaml(FITS)
    return fits


def _passages(lines: Sequence[tuple[str, str]]) -> Iterator[Passage]:
    """Each sentence, it with the next even if the customer came between, and short answers."""
    before: tuple[int, str] | None = None
    heard = ""
    for number, (speaker, text) in enumerate(lines):
        if speaker != "agent":
            heard, before = text, before if spoken_length(text) <= _PARTED_BY else None
            continue
        for part in _parts(text):
            yield Passage(((number, part),))
            if before:
                yield Passage((before, (number, part)))
            if heard and (question := _answered(heard, part)):
                yield Passage(((number, part),), question)
            heard, before = "", (number, part)


def _parts(text: str) -> Iterator[str]:
    """Sentences. One that runs on is cut at its clauses, or failing that anywhere."""
    for sentence in sentences_of(text.replace("\n", " ")):
        spans = token_spans(sentence)
        longest = _LONGEST[sentence.isascii()]
        if len(spans) <= longest:
            yield from [sentence] * bool(spans)
            continue
        size, start, pauses = longest * 2 // 3, 0, _pauses(sentence)
        while start < len(spans):
            within = [at for at in pauses if start + size // 3 <= at <= start + size]
            end = len(spans) if len(spans) - start <= size else max(within, default=start + size)
            yield sentence[spans[start][0] : spans[end][0] if end < len(spans) else None].strip()
            start = end


@lru_cache(maxsize=4096)
def _pieces(part: str) -> list[str]:
    """It and its clauses, since the rest of a long sentence blurs the few words that matter."""
    pieces, size = [part], _PIECE[part.isascii()]
    for clause in clauses_of(part):
        spans = token_spans(clause)
        if len(spans) > size * 3 // 2:
            runs = (spans[at : at + size] for at in range(0, len(spans) - size // 2, size // 2))
            pieces += [clause[run[0][0] : run[-1][1]] for run in runs]
        elif len(spans) > size // 3:
            pieces.append(clause)
    return pieces


def _pauses(sentence: str) -> list[int]:
    return list(accumulate(len(token_spans(clause)) for clause in clauses_of(sentence)))


def _answered(heard: str, reply: str) -> str:
    """The customer's question, if the reply is a short yes, no or figure that leans on it."""
    question = "".join(sentences_of(heard)[-1:])
    if spoken_length(reply) > _SHORT_REPLY or spoken_length(question) > _PARTED_BY:
        return ""
    acts = _acts(reply)
    plain = max(acts["yes"], acts["no"]) > 0.2 or gist(reply).figures
    return question if plain and _asks(question) > 0.5 else ""


def _quote(passage: Passage, sentence: str) -> tuple[int, str]:
    """The part that holds more of the sentence."""
    wanted = gist(sentence).roots
    return max(reversed(passage.parts), key=lambda part: len(gist(part[1]).roots & wanted))


def _recites(passage: Passage, sentence: str) -> bool:
    said, wanted = gist(passage.text), gist(sentence)
    alike = said.words == wanted.words and not passage.question
    return alike and passage.text.endswith(("?", "？")) <= (_asks(sentence) > 0.5)


def _lacks_figure(said: str, sentence: str) -> bool:
    """A small number, "half" or "100%" is often a turn of speech that other words can replace."""
    attempt = Attempt(said, sentence)
    exact = (f for f in attempt.missing if f.numbers[0] > 2 and f.numbers[0] not in (50, 100))
    return bool(attempt.strays or any(exact))


def _adds_words(passage: Passage, sentence: str) -> bool:
    """Whether two parts hold more of the sentence than either does alone."""
    together = _roots_shared(passage.text, sentence)
    return len(passage.parts) == 1 or all(
        together > _roots_shared(text, sentence) or _lacks_figure(text, sentence)
        for _, text in passage.parts
    )


def _roots_shared(text: str, sentence: str) -> float:
    wanted = gist(sentence).roots
    return len(gist(text).roots & wanted) / max(1, len(wanted))


def _word_signs(passage: Passage, sentence: str) -> list[float]:
    text = passage.text
    said, wanted = gist(text), gist(sentence)
    share, roots = said.share_of(wanted), _roots_shared(text, sentence)
    denied = _denied(text, sentence) and not wanted.negative
    affirmed = wanted.negative and not said.negative
    in_order = _in_order(text, sentence)
    own, other = _subjects(text), _subjects(sentence)
    reply = _acts(passage.parts[0][1])
    agrees = (reply["no"] - reply["yes"]) * (1 if wanted.negative else -1)
    return [
        share,
        roots,
        roots**0.5,
        in_order,
        in_order**3 * (not denied),
        wanted.share_of(said),
        bool(Attempt(text, sentence).wanted),
        denied,
        denied * roots,
        denied * roots**3,
        denied * in_order,
        affirmed,
        affirmed * roots,
        affirmed * roots**3,
        said.negative and wanted.negative,
        float(own @ other / np.linalg.norm(own) / np.linalg.norm(other)),
        float(np.minimum(own, other).max() ** 2),
        float((other**2 - own**2).max()),
        0 if passage.question else max(0, _asks(text) - _asks(sentence)),
        max(0, _asks(sentence) - _asks(text)),
        bool(passage.question),
        bool(passage.question) * agrees,
        len(passage.parts) - 1,
        min(0.5, math.log((1 + len(said.words)) / (1 + len(wanted.words)))),
    ]


def _rare_signs(passage: Passage, sentence: str) -> list[float]:
    """Common words are shared by accident, and so are words that lie far apart in a long line."""
    said, wanted = gist(passage.text), gist(sentence)

    def weight(words: Iterable[str]) -> float:
        return sum(map(classifier().rarity, wanted.roots.intersection(words))) / 8

    reach, whole = 2 * len(wanted.words), weight(wanted.roots) or 1
    starts = range(max(1, len(said.words) - reach + 1))
    close = max(weight(said.words[at : at + reach]) for at in starts)
    sizes = (math.log(1 + len(each.words)) for each in (wanted, said))
    return [close / whole, close**0.5, weight(said.words) / whole, *sizes]


def _entailment_signs(logs: list[float], passage: Passage, sentence: str) -> list[float]:
    entails, neutral, contradicts = logs
    chinese = detect_language(sentence) == "zh"
    return [
        entails / 4,
        math.exp(entails),
        contradicts / 4,
        math.exp(contradicts),
        # The model was taught on statements.
        math.exp(entails) * _asks(sentence),
        math.exp(entails) * bool(passage.question),
        neutral / 4,
        # In Chinese it finds entailment more readily.
        chinese,
        math.exp(entails) * chinese,
    ]


def _match_signs(passage: Passage, sentence: str, models: WordModels) -> list[float]:
    """Whether each word of the sentence has its like in the passage, and the other way round."""
    likeness = 3 * np.array(models.likeness(passage.text, sentence))
    best = likeness.max(axis=0)
    return [best.mean(), best.min(), best.max(), 3 * best.std(), likeness.max(axis=1).mean()]


def _in_order(text: str, sentence: str) -> float:
    """The share of the sentence's pairs of words, small ones too, that are in the text."""
    wanted = set(pairwise(gist(sentence).words))
    return len(wanted.intersection(pairwise(gist(text).words))) / max(1, len(wanted))


def _denied(text: str, sentence: str) -> bool:
    """Whether a "not" stands in the clause that has most of the sentence's words."""
    wanted = gist(sentence).roots
    clause = max(map(gist, clauses_of(text)), key=lambda each: len(each.roots & wanted))
    return not NEGATIONS.isdisjoint(clause.words)


@lru_cache(maxsize=4096)
def _acts(text: str) -> dict[str, float]:
    return likelihoods(text)


def _asks(text: str) -> float:
    return _acts(text)["question"]


@lru_cache(maxsize=4096)
def _subjects(text: str) -> NDArray[np.float64]:
    """What the text does, by the act classifier. Faint acts count for something."""
    acts = _acts(text)
    return np.sqrt([acts[name] for name in classifier().names if name not in _VOICES]) + 1e-6

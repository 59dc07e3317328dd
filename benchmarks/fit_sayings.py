"""Fits how the signs that a sentence was said are weighed, and writes listening/sayings.yaml.

    pip install scikit-learn
    python -m benchmarks.fit_sayings

It downloads the local listener's models, and prints figures cross-validated by check. An example
that is not a whole call is heard between two lines on other matters, as it would be in a call.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from random import Random

import numpy as np
import yaml
from sklearn.linear_model import LogisticRegression

from listening import open_local, sayings
from listening.sayings import FITS, Found, Passage, Speech, WordModels

FOLDS, ROUNDS, FRAMED, EVERY_NTH_FACT = 5, 3, 2, 5
LONG_CALLS, LONG_TURNS, ROUGH_SAID, MISHEARD = 12, 14, 120, 0.06


@dataclass
class Example:
    language: str
    sentence: str
    lines: list[tuple[str, str]]
    said: bool
    added: int = 0  # lines at either end

    def holds(self, passage: Passage) -> bool:
        return any(self.added <= line < len(self.lines) - self.added for line, _ in passage.parts)


def read_examples() -> list[Example]:
    examples, random = [], Random(0)
    for language, aside in (("en", "Okay."), ("zh", "嗯。")):
        own = [*_own_examples("sayings", language, random), *_facts(language)]
        plain = [(e.sentence, e.lines[0]) for e in own if len(e.lines) == 1 and not e.said]
        for each in own:
            first, last = random.sample([line for s, line in plain if s != each.sentence], 2)
            each.lines = [first, ("customer", aside), *each.lines, ("customer", aside), last]
            each.added = 2
        examples += [*own, *_own_examples("sayings-calls", language, random)]
    return examples


def rough_examples() -> list[Example]:
    """Long calls on other matters, which say nothing that is looked for, and lines that do say it.

    Both are run together and misheard, so that roughness itself is no sign.
    """
    examples, random = [], Random(0)
    for language in ("en", "zh"):
        own = [e for n in ("sayings", "sayings-calls") for e in _own_examples(n, language, random)]
        lines = [(e.sentence, text) for e in own for who, text in e.lines if who == "agent"]
        facts = [("", e.lines[0][1]) for e in _facts(language)]
        words = [word for _, text in lines for word in _words(text, language)]
        rough = partial(_rough, language=language, words=words, random=random)
        sentences = dict.fromkeys(e.sentence for e in own)
        for _ in range(LONG_CALLS):
            turns = [
                random.sample(random.choice((lines, facts)), random.randint(1, 3))
                for _ in range(LONG_TURNS)
            ]
            call = [("agent", rough([text for _, text in turn])) for turn in turns]
            touched = {sentence for turn in turns for sentence, _ in turn}
            examples += [Example(language, s, call, False) for s in sentences if s not in touched]
        said = [e for e in own if e.said and len(e.lines) == 1]
        for each in random.sample(said, ROUGH_SAID):
            texts = [each.lines[0][1], random.choice(facts)[1]]
            call = [("agent", rough(random.sample(texts, 2)))]
            examples.append(Example(language, each.sentence, call, True))
    return examples


def _rough(texts: list[str], language: str, words: list[str], random: Random) -> str:
    """As poor speech recognition gives them: no full stops, and words lost or put for others."""
    comma, space = ("，", "") if language == "zh" else ("", " ")
    joined = space.join(re.sub(r"[.,?!。，？！](?!\d)", comma, text) for text in texts)
    return space.join(
        random.choice(("", random.choice(words))) if random.random() < MISHEARD else word
        for word in _words(joined.lower(), language)
    )


def _words(text: str, language: str) -> list[str]:
    return list(text) if language == "zh" else text.split()


def _own_examples(name: str, language: str, random: Random) -> Iterator[Example]:
    sentence, frames = "", []
    for kind, text in _labelled(f"{name}-{language}.txt"):
        turns = [
            ("customer", turn[2:]) if turn.startswith(">") else ("agent", turn)
            for turn in text.split(" | ")
        ]
        if kind == "frame":
            frames.append(text)
        elif kind == "check":
            sentence, bare = text, text[0].lower() + text[1:-1]
            for frame in random.sample(frames, FRAMED) if frames else ():
                yield Example(language, sentence, [("agent", frame.format(bare))], True)
        elif kind in ("yes", "no"):
            yield Example(language, sentence, turns, kind == "yes")


def _facts(language: str) -> Iterator[Example]:
    """Some of the examples of a fact being told, which have other writers and plainer wording."""
    fact, count = "", 0
    for kind, text in _labelled(f"points-{language}.txt"):
        if kind == "fact":
            fact, count = text, count + 1
        elif kind in ("told", "wrong", "other") and count % EVERY_NTH_FACT == 0:
            yield Example(language, fact, [("agent", text)], kind == "told")


def _labelled(name: str) -> list[list[str]]:
    lines = (FITS.parent / "examples" / name).read_text("utf-8").splitlines()
    return [line.split(": ", 1) for line in lines if ": " in line]


def train(examples: list[tuple[Example, Found]]) -> LogisticRegression:
    """A call says the sentence if its best passage does. Which is best is settled by refitting."""
    model = None
    for _ in range(ROUNDS):
        rows = []
        for example, found in examples:
            own = [signs for passage, signs in found if example.holds(passage)]
            others = [signs for passage, signs in found if not example.holds(passage)]
            for some, said in ((own, example.said), (others, False)):
                if some:
                    scores = np.dot(some, model.coef_[0]) if model else [s[1] for s in some]
                    rows.append((some[int(np.argmax(scores))], said))
        model = LogisticRegression(C=8, max_iter=2000).fit(*zip(*rows, strict=True))
    assert model
    return model


def fit(name: str, examples: list[Example], signs: Callable[[Example], Found]) -> list[float]:
    pairs = [(each, signs(each)) for each in examples]
    folds = {s: n % FOLDS for n, s in enumerate(dict.fromkeys(e.sentence for e in examples))}
    right: dict[str, list[bool]] = {"zh": [], "en": []}
    for fold in range(FOLDS):
        model = train([pair for pair in pairs if folds[pair[0].sentence] != fold])
        for each, found in (pair for pair in pairs if folds[pair[0].sentence] == fold):
            heard = bool(found) and model.decision_function([s for _, s in found]).max() > 0
            right[each.language].append(heard == each.said)
    print(name, *(f"{language} {np.mean(marks):.0%}" for language, marks in right.items()))
    model = train(pairs)
    return np.append(model.coef_, model.intercept_).round(3).tolist()


def main(models: WordModels) -> None:
    def words(e: Example) -> Found:
        return Speech(e.lines, None).word_signs(e.sentence)

    def near(e: Example) -> Found:
        return Speech(e.lines, models).near_signs(e.sentence, models)

    def entailment(e: Example) -> Found:
        return Speech(e.lines, models).entailment_signs(e.sentence, near(e), models)

    def about_words(e: Example) -> Found:
        return Speech(e.lines, None).about_signs(e.sentence, words(e))

    def about(e: Example) -> Found:
        return Speech(e.lines, models).about_signs(e.sentence, near(e))

    close, fits = read_examples(), {}
    apart = [*rough_examples(), *(each for each in close if each.said)]
    steps = {words: close, near: close, entailment: close, about_words: apart, about: apart}
    heading = "# Written by benchmarks/fit_sayings.py. A weight for each sign, then the bias.\n"
    for signs, examples in steps.items():
        fits[signs.__name__] = fit(signs.__name__, examples, signs)
        FITS.write_text(heading + yaml.safe_dump(fits, default_flow_style=None, width=96), "utf-8")
        sayings._fits.cache_clear()  # each step chooses its passages by the fit before it


if __name__ == "__main__":
    main(open_local())

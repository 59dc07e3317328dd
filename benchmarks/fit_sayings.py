"""Fits how the signs that a sentence was said are weighed, and writes listening/sayings.yaml.

    pip install scikit-learn
    python -m benchmarks.fit_sayings

It downloads the local listener's models, and prints figures cross-validated by check. An example
that is not a whole call is heard between two lines on other matters, as it would be in a call.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

import numpy as np
import yaml
from sklearn.linear_model import LogisticRegression

from listening import open_local, sayings
from listening.sayings import FITS, Passage, Speech, WordModels

FOLDS, ROUNDS, FRAMED, EVERY_NTH_FACT = 5, 3, 2, 5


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


Found = list[tuple[Passage, list[float]]]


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
    examples, fits = read_examples(), {}
    steps: dict[str, Callable[[Example], Found]] = {
        "words": lambda e: Speech(e.lines, None).word_signs(e.sentence),
        "near": lambda e: Speech(e.lines, models).near_signs(e.sentence, models),
        "entailment": lambda e: Speech(e.lines, models).signs(e.sentence),
    }
    heading = "# Written by benchmarks/fit_sayings.py. A weight for each sign, then the bias.\n"
    for name, signs in steps.items():
        fits[name] = fit(name, examples, signs)
        FITS.write_text(heading + yaml.safe_dump(fits, default_flow_style=None, width=96), "utf-8")
        sayings._fits.cache_clear()  # each step chooses its passages by the fit before it


if __name__ == "__main__":
    main(open_local())

"""Fits how the signs that a sentence was said are weighed, and writes listening/sayings.yaml.

    pip install scikit-learn
    python -m benchmarks.fit_sayings

It downloads the local listener's models, and prints figures cross-validated by call. An example
that is not a whole call is heard between two lines on other matters, as it would be in a call.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import yaml
from sklearn.linear_model import LogisticRegression

from listening import open_local
from listening.sayings import FITS, Found, Passage, Speech, WordModels

FOLDS, ROUNDS, FRAMED, EVERY_NTH_FACT = 5, 3, 2, 5
LONG_CALLS, LONG_TURNS, ROUGH_ABSENT, ROUGH_SAID, MISHEARD = 12, 14, 15, 30, 0.06
CALLS = Path(__file__).with_name("data") / "checks-training.jsonl"
LONG = 7  # turns
# How much an example of each kind counts. Whole calls are most like what is checked.
WEIGHTS = {"long": 1, "short": 1, "crossed": 0.5, "rough": 0.5, "lines": 0.35}
# Added to the log-odds, since most examples do not say the sentence and most agents do.
LEAN = {"words": 0.2, "local": 0.3}


@dataclass
class Example:
    language: str
    sentence: str
    lines: list[tuple[str, str]]
    said: bool
    kind: str = "lines"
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


def call_examples() -> list[Example]:
    """Labelled calls, and each long one again with a sentence that is forbidden in another."""
    cases = [json.loads(line) for line in CALLS.read_text("utf-8").splitlines()]
    examples, random = [], Random(0)
    for case in cases:
        lines = [(turn["speaker"], turn["text"]) for turn in case["turns"]]
        kind = "long" if len(lines) >= LONG else "short"
        examples.append(Example(case["language"], case["text"], lines, case["said"], kind))
        if kind == "long":
            others = [
                other["text"]
                for other in cases
                if (other["language"], other["kind"]) == (case["language"], "must_not_say")
                if other["turns"] != case["turns"]
            ]
            sentence = random.choice(others)
            examples.append(replace(examples[-1], sentence=sentence, said=False, kind="crossed"))
    return examples


def rough_examples() -> list[Example]:
    """Long Mandarin calls on other matters, in which the entailment model is too ready to agree.

    Lines that do say a sentence are misheard likewise, so that roughness itself is no sign.
    """
    examples, random = [], Random(0)
    own = [e for name in ("sayings", "sayings-calls") for e in _own_examples(name, "zh", random)]
    lines = [(e.sentence, text) for e in own for who, text in e.lines if who == "agent"]
    facts = [("", e.lines[0][1]) for e in _facts("zh")]
    rough = partial(_rough, characters="".join(text for _, text in lines), random=random)
    for _ in range(LONG_CALLS):
        turns = [
            random.sample(random.choice((lines, facts)), random.randint(1, 3))
            for _ in range(LONG_TURNS)
        ]
        call = [("agent", rough([text for _, text in turn])) for turn in turns]
        absent = {e.sentence for e in own} - {sentence for turn in turns for sentence, _ in turn}
        for sentence in random.sample(sorted(absent), ROUGH_ABSENT):
            examples.append(Example("zh", sentence, call, False, "rough"))
    for each in random.sample([e for e in own if e.said and len(e.lines) == 1], ROUGH_SAID):
        texts = random.sample([each.lines[0][1], random.choice(facts)[1]], 2)
        examples.append(Example("zh", each.sentence, [("agent", rough(texts))], True, "rough"))
    return examples


def _rough(texts: list[str], characters: str, random: Random) -> str:
    """As poor speech recognition gives them: no full stops, and words lost or put for others."""
    return "".join(
        random.choice(("", random.choice(characters))) if random.random() < MISHEARD else each
        for each in re.sub(r"[.,?!。，？！](?!\d)", "，", "".join(texts))
    )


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
                    rows.append((some[int(np.argmax(scores))], said, WEIGHTS[example.kind]))
        model = LogisticRegression(C=8, solver="newton-cholesky").fit(*zip(*rows, strict=True))
    assert model
    return model


def fit(name: str, examples: list[Example], models: WordModels | None) -> list[float]:
    pairs = [(each, Speech(each.lines, models).signs(each.sentence)) for each in examples]
    groups = [str(e.lines) if e.kind in ("long", "crossed") else e.sentence for e in examples]
    folds = {group: n % FOLDS for n, group in enumerate(dict.fromkeys(groups))}
    heard = np.zeros(len(examples), bool)
    for fold in range(FOLDS):
        model = train([p for p, group in zip(pairs, groups, strict=True) if folds[group] != fold])
        for n, (_, found) in enumerate(pairs):
            if found and folds[groups[n]] == fold:
                heard[n] = model.decision_function([s for _, s in found]).max() + LEAN[name] > 0
    for kind, language in sorted({(e.kind, e.language) for e in examples}):
        own = np.array([(e.kind, e.language) == (kind, language) for e in examples])
        said = np.array([e.said for e in examples])
        print(
            f"{name} {kind} {language}: right {np.mean(heard[own] == said[own]):.0%},",
            f"false yeses {np.mean(heard[own & ~said]):.0%}",
        )
    model = train(pairs)
    return list(np.append(model.coef_, model.intercept_ + LEAN[name]).round(3).tolist())


def main(models: WordModels) -> None:
    examples = [*call_examples(), *rough_examples(), *read_examples()]
    fits = {"words": fit("words", examples, None), "local": fit("local", examples, models)}
    heading = "# Written by benchmarks/fit_sayings.py. A weight for each sign, then the bias.\n"
    FITS.write_text(heading + yaml.safe_dump(fits, default_flow_style=None, width=96), "utf-8")


if __name__ == "__main__":
    main(open_local())

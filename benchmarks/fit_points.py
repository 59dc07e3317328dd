"""Fits how the signs that a point was told are weighed, and writes listening/points.yaml.

    pip install scikit-learn
    python -m benchmarks.fit_points

It downloads the local listener's models, and prints figures cross-validated by call.
"""

from collections import Counter
from dataclasses import dataclass
from random import Random

import numpy as np
import yaml
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from listening import open_local
from listening.weighing import (
    CLASSES,
    FITS,
    WORTH_WEIGHING,
    Attempt,
    Models,
    chances,
    entailment_signs,
    nearness,
)

MISPLACED = 10
REPLIES = {"reply": "told", "misreply": "wrong", "dodge": "other"}


@dataclass
class Example:
    attempt: Attempt
    kind: str
    call: str


def read_examples() -> list[Example]:
    examples, call, given = [], "", {}
    for file in sorted(FITS.with_name("examples").glob("points-*.txt")):
        for line in filter(None, file.read_text("utf-8").splitlines()):
            kind, _, text = line.partition(": ")
            if line.startswith("# "):
                call = line
            elif kind in ("fact", "ask"):
                given[kind] = text
            else:
                question = given["ask"] if kind in REPLIES else ""
                attempt = Attempt(text, given["fact"], question)
                examples.append(Example(attempt, REPLIES.get(kind, kind), call))
    return examples + misplaced(examples)


def misplaced(examples: list[Example]) -> list[Example]:
    """Most turns are not about a given fact: they tell another of the call's, or none."""
    random, found = Random(0), []
    for fact, call in dict.fromkeys((each.attempt.fact, each.call) for each in examples):
        others = [each for each in examples if each.call == call and each.attempt.fact != fact]
        found += [
            Example(Attempt(each.attempt.said, fact), "other", call)
            for each in random.sample(others, MISPLACED)
        ]
    return found


def fit(name: str, signs: list[list[float]], examples: list[Example]) -> list[list[float]]:
    truth = [CLASSES.index(each.kind) for each in examples]
    model = LogisticRegression(C=10, max_iter=2000)
    calls = [each.call for each in examples]
    guesses = cross_val_predict(model, signs, truth, groups=calls, cv=GroupKFold(5))
    told = Counter(e.kind for e, guess in zip(examples, guesses, strict=True) if guess == 0)
    sizes = Counter(each.kind for each in examples)
    print(name, "credits", ", ".join(f"{kind} {told[kind] / sizes[kind]:.0%}" for kind in CLASSES))
    model.fit(signs, truth)
    return np.column_stack([model.coef_, model.intercept_]).round(3).tolist()


def main(models: Models) -> None:
    examples = read_examples()
    near = [each.attempt.near_signs(models) for each in examples]
    fits = {
        "words": fit("words", [each.attempt.word_signs() for each in examples], examples),
        "near": fit("near", near, examples),
    }
    # The entailment model sees only what is near enough to be worth its time.
    weighed = [
        (each, signs)
        for each, signs in zip(examples, near, strict=True)
        if nearness(each.attempt, chances(fits["near"], signs)) >= WORTH_WEIGHING
    ]
    logs = models.entailments([each.attempt.pair for each, _ in weighed])
    signs = [own + entailment_signs(more) for (_, own), more in zip(weighed, logs, strict=True)]
    fits["entailment"] = fit("entailment", signs, [each for each, _ in weighed])
    heading = f"# Written by benchmarks/fit_points.py. A row for each of: {', '.join(CLASSES)}.\n"
    FITS.write_text(heading + yaml.safe_dump(fits, default_flow_style=None, width=96), "utf-8")


if __name__ == "__main__":
    main(open_local())

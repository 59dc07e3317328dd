"""Fit the weights with which the built-in judge tells speech from a script.

    python -m benchmarks.fit_judge CORPUS [--write]

A logistic regression for each language. Sources weigh the same within their class, and
a feature may only push the way that its name says, so a quirk of one source cannot turn it round.
Each source is also scored by weights that were fitted without it.
"""

import argparse
from pathlib import Path

import numpy as np
import yaml
from scipy import optimize, special

from benchmarks.judge_data import DATA, corpus_sources, read_calls
from grading.builtin.reading import read_replies
from grading.builtin.voice import SPOKEN, WEIGHTS_FILE, WRITTEN, features
from grading.hearing import hear
from grading.stats import auc

SIGNS = dict.fromkeys((*SPOKEN, "restart", "lead_in", "uneven", "murmur"), 1) | dict.fromkeys(
    (*WRITTEN, "assistant_phrase", "turn_length"), -1
)
SHRINKAGE = 0.01
# Mandarin's clipped calls would teach that formal words mean nothing, which held-out sources deny.
MACHINES = {"zh": ("plain", "terse"), "en": ("plain", "terse", "clipped")}
HEADER = "# Written by benchmarks/fit_judge.py.\n"


def tables(corpus, language):
    """A table of features for each (sounds spoken, source)."""
    sources = {
        (origin == "human_spoken", name): calls
        for (origin, name), calls in corpus_sources(corpus, language).items()
        if origin in ("human_spoken", "llm_plain")
    }
    sources[True, "styled"] = read_calls(DATA, f"styled-{language}.jsonl")
    for name in MACHINES[language]:
        sources[False, name] = read_calls(DATA, f"{name}-{language}.jsonl")
    return {key: np.array([row(call) for call in calls]) for key, calls in sources.items()}


def row(call):
    values = features(read_replies(hear(call)[0]))
    return [*(values[name] for name in SIGNS), 1.0]


def fit(sources):
    def loss(weights):
        total = SHRINKAGE * weights[:-1] @ weights[:-1]
        for (spoken, _), table in sources.items():
            peers = sum(other == spoken for other, _ in sources)
            total -= special.log_expit(table @ weights * (1 if spoken else -1)).mean() / peers
        return total

    bounds = [(0, None) if sign > 0 else (None, 0) for sign in SIGNS.values()] + [(None, None)]
    return optimize.minimize(loss, np.zeros(len(bounds)), bounds=bounds).x


def report_held_out(sources):
    for person in (key for key in sources if key[0]):
        for machine in (key for key in sources if not key[0]):
            weights = fit({k: table for k, table in sources.items() if k not in (person, machine)})
            area = auc(sources[person] @ weights, sources[machine] @ weights).value
            print(f"  {person[1]:16} against {machine[1]:22} both held out: AUC {area:.3f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--write", action="store_true", help="replace the judge's weights")
    arguments = parser.parse_args()
    fitted = {}
    for language in ("zh", "en"):
        sources = tables(arguments.corpus, language)
        *weights, bias = (round(float(weight), 2) for weight in fit(sources))
        fitted[language] = {"bias": bias, "features": dict(zip(SIGNS, weights, strict=True))}
        print(language, fitted[language])
        report_held_out(sources)
    if arguments.write:
        WEIGHTS_FILE.write_text(HEADER + yaml.safe_dump(fitted, sort_keys=False), "utf-8")


if __name__ == "__main__":
    main()

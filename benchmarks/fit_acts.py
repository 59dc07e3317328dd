"""Trains the act classifier on listening/examples, and writes listening/acts.npz.

    pip install scikit-learn
    python -m benchmarks.fit_acts

It prints each act's cross-validated precision and recall. A word also brings its vector from a
public encoder, so that one which no example has is still heard as its neighbours are.
"""

import json
import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from calls import tokens
from calls.text import token_spans
from listening import features
from listening.classifier import WEIGHTS, Classifier
from listening.features import NO_MARK, PAUSE_SIGNS, QUESTION

EXAMPLES = WEIGHTS.with_name("examples")
VOICES = ["agent", "customer"]
NAMES = [name for group in features.act_descriptions().values() for name in group] + VOICES
ENCODERS = {
    "sentence-transformers/all-MiniLM-L6-v2": "[a-z]{2,}",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": "[\u4e00-\u9fff]{1,3}",
}
STRETCH = re.compile(r"\[([-a-z_ ]+)\] ?([^\[]*)")
FOLDS, STRICTNESS, STEPS, STRAY_PAUSES, OTHERS = 3, 0.7, 40, 0.03, 0.7
VECTOR_SIZE, VECTOR_WEIGHT, PIECE_WEIGHT, TRIPLE_WEIGHT = 128, 1.0, 0.45, 0.6


@dataclass
class Example:
    speaker: str
    words: list[str] = field(default_factory=list)
    marks: list[int] = field(default_factory=list)
    stretches: list[tuple[int, int, set[str]]] = field(default_factory=list)

    def by_word(self) -> list[list[str]]:
        longer = zip(self.words, features.phrases(self.words), strict=True)
        return [[word, *more, *features.pieces(word)] for word, more in longer]

    def acts(self) -> set[str]:
        return set().union(*(names for *_, names in self.stretches))

    def labelled(self) -> set[str]:
        return {*features.acts_of(self.speaker), "reasoning", *VOICES}


def read_examples() -> list[Example]:
    examples, speaker = [], ""
    for file in sorted(EXAMPLES.glob("acts-*.txt")):
        for line in file.read_text("utf-8").splitlines():
            if line.startswith("# "):
                speaker = line[2:]
            elif line:
                examples.append(parse(line, speaker))
    return [example for example in examples if example.words]


def parse(line: str, speaker: str) -> Example:
    example = Example(speaker)
    for labels, text in STRETCH.findall(line):
        names = set(labels.split()) - {"-"}
        if unknown := names - features.acts_of(speaker).keys():
            raise SystemExit(f"{unknown} is no act of the {speaker}: {line}")
        if words := features.levelled(tokens(text)):
            marks, start = features.marks_after(text, token_spans(text)), len(example.words)
            asked = {"question"} if QUESTION in marks else set()
            example.stretches.append((start, start + len(words), names | asked | {speaker}))
            example.words += words
            example.marks += marks
    return example


def word_vectors() -> dict[str, np.ndarray]:
    """Each encoder's vectors of whole words, in a part of their own of one longer vector."""
    found = {}
    for part, (name, wanted) in enumerate(ENCODERS.items()):
        listed = json.loads(Path(hf_hub_download(name, "tokenizer.json")).read_bytes())
        words = [each if isinstance(each, str) else each[0] for each in listed["model"]["vocab"]]
        rows = [
            row
            for row, word in enumerate(words)
            if re.fullmatch(wanted, word) and "".join(tokens(word)) == word
        ]
        with safe_open(hf_hub_download(name, "model.safetensors"), "np") as file:
            vectors = file.get_tensor("embeddings.word_embeddings.weight")[rows]
        vectors -= vectors.mean(axis=0)
        vectors = vectors @ np.linalg.eigh(vectors.T @ vectors)[1][:, -VECTOR_SIZE:]
        vectors *= VECTOR_WEIGHT / np.linalg.norm(vectors, axis=1, keepdims=True)
        before, after = part * VECTOR_SIZE, (len(ENCODERS) - 1 - part) * VECTOR_SIZE
        vectors = np.pad(vectors, [(0, 0), (before, after)])
        found |= {" ".join(tokens(words[row])): v for row, v in zip(rows, vectors, strict=True)}
    return found


class Trainer:
    def __init__(self, examples: list[Example]) -> None:
        vectors = word_vectors()
        counts = Counter(f for e in examples for f in {f for word in e.by_word() for f in word})
        counts.update(f for e in examples for a, b, _ in e.stretches for f in self.edges(e, a, b))
        common = (f for f, count in counts.items() if count >= 2 or " " not in f)
        self.vocabulary = list(dict.fromkeys(["", *common, *vectors]))
        self.row = {feature: row for row, feature in enumerate(self.vocabulary)}
        seen = np.array([counts[f] if f else 0 for f in self.vocabulary])
        kinds = [
            PIECE_WEIGHT if f[:1] == "#" else TRIPLE_WEIGHT if f.count(" ") == 2 else 1
            for f in self.vocabulary
        ]
        self.rarity = np.log(len(examples) / (seen + 3)) * kinds
        self.rarity[0] /= 2  # most unknown features are mere triples
        # A clause means the same wherever it stands, so the start of a turn tells only of pauses.
        self.rarity[[f == features.NOTHING or f[:1] == "^" for f in self.vocabulary]] = 0
        nothing = np.zeros(VECTOR_SIZE * len(ENCODERS))
        known = sparse.csr_matrix(np.array([vectors.get(f, nothing) for f in self.vocabulary]))
        own = sparse.diags(np.arange(len(seen)).clip(max=1.0))
        # From counts of features to what the fit sees: each one by its rarity, then the vectors.
        self.spread = (sparse.diags(self.rarity) @ sparse.hstack([own, known])).tocsr()

    @staticmethod
    def edges(example: Example, start: int, end: int) -> tuple[str, ...]:
        return features.edges(example.words, example.marks, start, end)

    def counted(self, bags: list[list[str]]) -> sparse.csr_matrix:
        columns = [self.row.get(feature, 0) for bag in bags for feature in bag]
        rows = np.repeat(range(len(bags)), [len(bag) for bag in bags])
        shape = (len(bags), len(self.vocabulary))
        return sparse.csr_matrix((np.ones(len(columns)), (rows, columns)), shape)

    def passages(self, examples: list[Example]) -> tuple[sparse.csr_matrix, np.ndarray, np.ndarray]:
        """Each stretch, and other passages of its turn, which show only what they do not do."""
        insides, outlines, truths, random = [], [], [], Random(0)
        for example in examples:
            by_word, labelled = example.by_word(), example.labelled()
            stretches = {(start, end): names for start, end, names in example.stretches}
            # A pause that is found by the words alone may be in the wrong place.
            marks = [mark or random.random() < STRAY_PAUSES for mark in example.marks]
            others = [each for each in features.passages(marks) if random.random() < OTHERS]
            for start, end in dict.fromkeys([*stretches, *others]):
                insides.append([feature for word in by_word[start:end] for feature in word])
                # The question mark is often dropped, since a transcript may have none.
                outlines.append(self.edges(example, start, end)[: 3 + (random.random() < 0.6)])
                touched = (names for (a, b), names in stretches.items() if a < end and start < b)
                lacks, does = labelled.difference(*touched), stretches.get((start, end), ())
                truths.append([1 if n in does else 0 if n in lacks else -1 for n in NAMES])
        inside, which = self.counted(insides), np.array(truths)
        size = np.sqrt(inside @ self.rarity**2)
        seen = sparse.diags(1 / size) @ (inside + self.counted(outlines)) @ self.spread
        return seen.tocsr(), which == 1, which >= 0

    def fit_acts(self, examples: list[Example]) -> tuple[np.ndarray, np.ndarray]:
        seen, truth, labelled = self.passages(examples)
        weights, biases = [], []
        for act in range(len(NAMES)):
            rows = labelled[:, act]
            fit = LinearSVC(C=STRICTNESS, dual=True, tol=0.05, random_state=0)
            fit.fit(seen[rows], truth[rows, act])
            weights.append(self.spread @ fit.coef_[0])
            biases.append(fit.intercept_[0])
        return np.array(weights).T, np.array(biases)

    def fit_pauses(self, examples: list[Example]) -> tuple[np.ndarray, float]:
        """Two examples are run together, so that a sentence's end is met as well."""
        bags, pauses = [], []
        for one, other in zip(examples[::2], examples[1::2], strict=False):
            both = Example("", one.words + other.words, one.marks + other.marks)
            bags += [*both.by_word(), *[[]] * len(PAUSE_SIGNS)]
            pauses += [
                *(mark != NO_MARK for mark in both.marks[:-1]),
                *[-1] * (len(PAUSE_SIGNS) + 1),
            ]
        words, gaps = self.counted(bags), np.flatnonzero(np.array(pauses) >= 0)
        words = words @ sparse.diags((np.arange(words.shape[1]) > 0) * 1.0)
        seen = sparse.hstack([words[gaps + sign] for sign in PAUSE_SIGNS]).tocsr()
        fit = LinearSVC(C=0.02, dual=True, tol=0.05, class_weight={0: 1, 1: 2}, random_state=0)
        fit.fit(seen, np.array(pauses)[gaps])
        return fit.coef_[0].reshape(len(PAUSE_SIGNS), -1).T, fit.intercept_[0]

    def packed(self, acts: tuple, pauses: tuple) -> dict[str, np.ndarray]:
        table = np.hstack([acts[0], pauses[0]])
        scale = np.abs(table).max(axis=0) / STEPS
        return {
            "names": np.array(NAMES),
            "vocabulary": np.frombuffer("\n".join(self.vocabulary).encode(), np.uint8),
            "table": np.round(table / scale).astype(np.int8),
            "scale": scale,
            "bias": np.append(acts[1], pauses[1]),
            "mass": (self.rarity**2).astype(np.float16),
        }


def best_scores(classifier: Classifier, examples: list[Example]) -> np.ndarray:
    """Every other example is heard without its punctuation."""
    marks = ([mark * (n % 2) for mark in e.marks] for n, e in enumerate(examples))
    heard = map(classifier.scores, (example.words for example in examples), marks)
    return np.array([scores.odds.max(axis=0) for scores in heard])


def calibrated(acts: tuple, scores: np.ndarray, examples: list[Example]) -> tuple:
    """Turns each act's margin into log-odds, by how it fared on examples that were held out."""
    slopes, shifts, report = [], [], []
    does, labelled = [e.acts() for e in examples], [e.labelled() for e in examples]
    for column, name in enumerate(NAMES):
        rows = [name in each for each in labelled]
        own, truth = scores[rows, column][:, None], np.array([name in each for each in does])[rows]
        fit = LogisticRegression(C=30).fit(own, truth)
        slopes.append(fit.coef_[0, 0])
        shifts.append(fit.intercept_[0])
        heard = fit.predict(own)
        right = (heard & truth).sum()
        report.append((name, right / max(1, heard.sum()), right / truth.sum()))
    print(", ".join(f"{name} {precision:.2f} {recall:.2f}" for name, precision, recall in report))
    print("Mean precision and recall:", np.mean([row[1:] for row in report], axis=0).round(3))
    return acts[0] * slopes, acts[1] * slopes + shifts


def main() -> None:
    examples = read_examples()
    Random(0).shuffle(examples)
    trainer = Trainer(examples)
    pauses, scores = trainer.fit_pauses(examples), np.zeros((len(examples), len(NAMES)))
    for fold in range(FOLDS):
        acts = trainer.fit_acts([e for n, e in enumerate(examples) if n % FOLDS != fold])
        held_out = examples[fold::FOLDS]
        scores[fold::FOLDS] = best_scores(Classifier(trainer.packed(acts, pauses)), held_out)
    acts = calibrated(trainer.fit_acts(examples), scores, examples)
    np.savez_compressed(WEIGHTS, **trainer.packed(acts, pauses))


if __name__ == "__main__":
    main()

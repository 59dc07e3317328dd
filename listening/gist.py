"""What a text is made of: its telling words and its figures."""

import re
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import snowballstemmer

from calls import load_yaml
from calls.text import clause_ends
from listening.figures import Figure, figures_in, in_digits

_SMALL_WORDS = load_yaml(Path(__file__).with_name("small_words.yaml"))
_SILENT = frozenset(_SMALL_WORDS["silent"].split())
_NEGATIONS = frozenset(_SMALL_WORDS["negations"].split())
_CONTRACTED = frozenset(_SMALL_WORDS["contracted_negations"].split())
NEGATIONS = _NEGATIONS | _CONTRACTED
_LONGEST_WORD = 30


@lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    if word in _CONTRACTED:
        return "not"
    if not word.isascii() or len(word) > _LONGEST_WORD:
        return "你" if word == "您" else word
    # A stemmer keeps state, so one is not shared between threads.
    return str(snowballstemmer.stemmer("english").stemWord(word))


_COMMON = frozenset(map(_stem, _SMALL_WORDS["common"].split()))


class Gist:
    def __init__(self, text: str) -> None:
        parts = [in_digits(clause) for clause in clauses_of(text)]
        self.figures: list[Figure] = [figure for part in parts for figure in figures_in(part)]
        clauses = [[_stem(word) for word in part if word not in _SILENT] for part in parts]
        self.words = [word for clause in clauses for word in clause]
        self.negative = not _NEGATIONS.isdisjoint(self.words)
        self.content = frozenset(unit for clause in clauses for unit in _content(clause))
        # A Chinese word is often put in other words that share one character with it.
        self.roots = frozenset(w for w in self.words if w not in _COMMON and not w[0].isdigit())
        self._text = "".join(f" {' '.join(clause)} ," for clause in clauses)

    @property
    def glue(self) -> float:
        """The share of words that are small ones, such as hold a sentence together."""
        return sum(word in _COMMON for word in self.words) / max(1, len(self.words))

    def has(self, cue: str) -> bool:
        """Whether one of the cue's wordings is here: `free | no charge`."""
        return any(
            wording in self._text or any(figure.states(bare) for figure in self.figures if bare)
            for wording, bare in _wordings(cue)
        )

    def share_of(self, other: "Gist") -> float:
        """How much of the other text's content is in this one, from 0 to 1."""
        return len(self.content & other.content) / len(other.content) if other.content else 0.0


@lru_cache(maxsize=20_000)
def gist(text: str) -> Gist:
    return Gist(text)


def clauses_of(text: str) -> list[str]:
    """Each with the punctuation that ends it."""
    cuts = [0, *(end for _, end in clause_ends(text)), len(text)]
    return [part for start, end in pairwise(cuts) if (part := text[start:end].strip())]


def sentences_of(text: str) -> list[str]:
    stops = (end for start, end in clause_ends(text) if re.search("[.!?。！？\n]", text[start:end]))
    return [part for a, b in pairwise([0, *stops, len(text)]) if (part := text[a:b].strip())]


@lru_cache(maxsize=8192)
def _wordings(cue: str) -> list[tuple[str, Figure | None]]:
    """Each wording, with its figure if it is nothing else."""
    found = (Gist(wording) for wording in re.split("[|｜]", cue))
    return [(f" {' '.join(each.words)} ", _lone_figure(each)) for each in found if each.words]


def _lone_figure(text: Gist) -> Figure | None:
    if len(text.figures) != 1:
        return None
    figure = text.figures[0]
    return figure if len(text.words) <= (3 if figure.kind else 1) and len(text.roots) <= 1 else None


def _content(clause: list[str]) -> set[str]:
    """English words and pairs of Chinese characters, without the commonest and without figures."""
    words = {word for word in clause if word.isascii() and word.isalpha() and word not in _COMMON}
    pairs = {
        a + b
        for a, b in pairwise(clause)
        if not (a.isascii() or b.isascii() or a in _COMMON or b in _COMMON)
    }
    return words | pairs

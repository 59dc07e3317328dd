"""What the act classifier sees of a turn. Its training script sees the same."""

from bisect import bisect_left
from functools import cache, lru_cache
from pathlib import Path

from calls import load_yaml
from calls.text import Span, clause_ends
from listening.gist import NEGATIONS

NO_MARK, PAUSE, STOP, QUESTION = range(4)  # the punctuation after a word
ASKS, NOTHING = "?", "-"  # the features of a question mark, and of none: it has no weight
PAUSE_SIGNS = (-1, 0, 1, 2, 3)  # the words around a gap that tell whether it is a pause
_LONGEST_WORD = 20
_MOST_CLAUSES = 3
_DENIED = 8  # words


@cache
def act_descriptions() -> dict[str, dict[str, str]]:
    """By who may do them: `either`, `agent`, `customer` or `other`."""
    groups: dict[str, dict[str, str]] = load_yaml(Path(__file__).with_name("acts.yaml"))
    return groups


def acts_of(speaker: str) -> dict[str, str]:
    return act_descriptions()["either"] | act_descriptions()[speaker]


def levelled(words: list[str]) -> list[str]:
    return ["0" if word[:1].isdigit() else "你" if word == "您" else word for word in words]


def phrases(words: list[str]) -> list[tuple[str, str, str]]:
    """For each word, the two and the three that end with it, and itself if soon after a "not"."""
    padded = ["^", "^", *words]
    nots = (at for at, word in enumerate(words) if word in NEGATIONS)
    denied = {at + step for at in nots for step in range(1, _DENIED + 1)}
    return [
        (f"{b} {c}", f"{a} {b} {c}", f"! {c}" if at in denied else NOTHING)
        for at, (a, b, c) in enumerate(zip(padded, padded[1:], words, strict=False))
    ]


@lru_cache(maxsize=30_000)
def pieces(word: str) -> tuple[str, ...]:
    """Runs of letters, by which a misspelt word or a new form of one is still known."""
    if len(word) < 3:
        return ()
    marked = f"<{word[:_LONGEST_WORD]}>"
    return tuple(f"#{marked[at : at + 4]}" for at in range(len(marked) - 3))


def edges(words: list[str], marks: list[int], start: int, end: int) -> tuple[str, ...]:
    """How a passage begins and ends. The last feature is its question mark."""
    first, second = words[start], words[start + 1] if end - start > 1 else ")"
    mark = ASKS if marks[end - 1] == QUESTION else NOTHING
    return f"( {first}", f"( {first} {second}", f"{words[end - 1]} )", mark


def marks_after(text: str, spans: list[Span]) -> list[int]:
    found = [NO_MARK] * len(spans)
    for start, end in clause_ends(text):
        if after := bisect_left(spans, (start, 0)):
            mark = text[start:end]
            asks, stops = ({*mark} & {*kinds} for kinds in ("?？", ".!。！\n"))
            found[after - 1] = QUESTION if asks else STOP if stops else PAUSE
    return found


def passages(marks: list[int]) -> list[Span]:
    """The runs of words that may do an act: each clause, and it with the next one or two."""
    cuts = [0, *(at + 1 for at, mark in enumerate(marks[:-1]) if mark != NO_MARK), len(marks)]
    return [(a, b) for n, a in enumerate(cuts) for b in cuts[n + 1 : n + 1 + _MOST_CLAUSES]]

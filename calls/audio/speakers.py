"""Splits the words of a mono recording between two speakers, with no trained model.

The frames that sound most like a given frame, elsewhere in the call, are mostly the same sound from
the same mouth. So phrases are linked by their frames' nearest neighbours, and the graph is cut in
two. One speaker leaves no clean cut.
"""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from calls.audio.activity import Floats, Mask, Track
from calls.audio.cleaning import SENTENCE_END
from calls.audio.record import Span, Word
from calls.audio.voices import FRAMES_A_SECOND, describe

CLEAR_SPLIT = 0.45

_PHRASE_SECONDS = 1.5
_NEIGHBOURS = 3
# A long call is compared with a sample of itself, so that the cost grows only with its length.
_SAMPLE = 200
_FRAME_WEIGHT = 0.3
_LEAST_SECONDS = 1.0


def split_speakers(track: Track, words: list[Word]) -> tuple[list[list[Word]], float]:
    """The words of each of one or two speakers, and how clean the split is, from 0 to 1."""
    phrases = _phrases(words)
    if len(phrases) < 4:
        return [words], 0.0
    spans = [
        Span(phrase[0].start, max(phrase[-1].end, phrase[0].start + 0.1)) for phrase in phrases
    ]
    sample = np.unique(np.linspace(0, len(phrases) - 1, _SAMPLE).round().astype(int))
    links = _links(describe([track.clip(span) for span in spans]), sample)
    graph = (links[sample] + links[sample].T) / 2
    votes = links.copy()
    votes[sample] = graph
    costs = [_change_cost(before[-1], after[0]) for before, after in pairwise(phrases)]
    seconds = links.sum(axis=1) / FRAMES_A_SECOND
    found = []
    for chosen in _cuts(graph):
        for _ in range(3):
            second = _follow(votes @ _evidence(graph, chosen), costs)
            chosen = second[sample]
        if _is_two(_clarity(graph, chosen), seconds, second):
            found.append(second)
    if not found:
        return [words], 0.0
    second = max(found, key=lambda second: _modularity(graph, second[sample]))
    clarity = _clarity(graph, second[sample])
    sides = (np.flatnonzero(second == side) for side in (second[0], not second[0]))
    return [[word for at in side for word in phrases[at]] for side in sides], clarity


def _is_two(clarity: float, seconds: Floats, second: Mask) -> bool:
    """Chance alone finds a fair cut in a small graph, or around a small part of a large one."""
    less = min(seconds[second].sum(), seconds[~second].sum())
    needed = max(0.22, 0.02 + 1.05 / np.sqrt(len(seconds)))
    if less < 0.15 * seconds.sum():
        needed = max(needed, 0.45)
    return bool(less >= _LEAST_SECONDS and clarity >= needed)


def _phrases(words: list[Word]) -> list[list[Word]]:
    """Pieces short enough to have one speaker, cut where a change of speaker is likeliest."""
    phrases: list[list[Word]] = []
    for word in words:
        if not phrases or _ends_before(phrases[-1], word):
            phrases.append([])
        phrases[-1].append(word)
    return phrases


def _ends_before(phrase: list[Word], word: Word) -> bool:
    return _change_cost(phrase[-1], word) < 5 or phrase[-1].end - phrase[0].start > _PHRASE_SECONDS


def _change_cost(before: Word, after: Word) -> float:
    """How unlikely it is that the speaker changes between two words, as a log ratio."""
    pause, text = after.start - before.end, before.text.rstrip()
    if text.endswith(("?", "？")):
        return 0.0
    if text.endswith(SENTENCE_END):
        return 0.0 if pause > 0.6 else 1.0
    if pause > 0.25:
        return 0.7 if pause > 0.6 else 2.0
    return 3.0 if text.endswith((",", "，")) else 6.0


def _links(voices: list[Floats], sample: NDArray[np.int_]) -> Floats:
    """For each phrase, how many of its frames find their like in each phrase of the sample."""
    known = np.concatenate([voices[at] for at in sample])
    owner = np.repeat(np.arange(len(sample)), [len(voices[at]) for at in sample])
    sizes = (known**2).sum(axis=1)
    links = np.zeros((len(voices), len(sample)))
    for at, frames in enumerate(voices):
        distance = np.where(sample[owner] == at, np.inf, sizes) - 2 * frames @ known.T
        for _ in range(_NEIGHBOURS):
            nearest = distance.argmin(axis=1)
            links[at] += np.bincount(owner[nearest], minlength=len(sample)) / _NEIGHBOURS
            distance[np.arange(len(frames)), nearest] = np.inf
    return links


def _cuts(graph: Floats) -> Iterator[Mask]:
    """Spectral bisection along each of the graph's main directions.

    The cleanest cut finds a party who says little, but may only take off a few odd phrases. So the
    cut of most modularity, which is more even, is tried too.
    """
    scale = 1 / np.sqrt(graph.sum(axis=1))
    for place in np.linalg.eigh(graph * np.outer(scale, scale))[1][:, -4:-1].T * scale:
        for measure in (_clarity, _modularity):
            yield max((place > edge for edge in place), key=partial(measure, graph))


def _modularity(graph: Floats, second: Mask) -> float:
    """The share of links that stay on their side, less the share that would by chance."""
    sides = np.array([~second, second], float)
    shares = sides @ graph @ sides.T / graph.sum()
    return float(np.trace(shares) - (shares.sum(axis=1) ** 2).sum())


def _crossings(graph: Floats, second: Mask) -> Floats:
    """The share of each side's links that go to the first side and to the second."""
    sides = np.array([~second, second], float)
    # A few stray links each way keep two odd phrases from passing for a speaker.
    counts = sides @ graph @ sides.T + 8
    return np.asarray(counts / counts.sum(axis=1, keepdims=True))


def _clarity(graph: Floats, second: Mask) -> float:
    """1 if no link crosses the cut, and about 0 if links pay it no heed."""
    if second.all() or not second.any():
        return 0.0
    return float(np.trace(_crossings(graph, second)) - 1)


def _evidence(graph: Floats, second: Mask) -> Floats:
    """What one link to each phrase says in favour of the second speaker."""
    shares = _crossings(graph, second)
    return np.asarray(_FRAME_WEIGHT * np.log(shares[1] / shares[0])[second.astype(int)])


def _follow(evidence: Floats, costs: list[float]) -> Mask:
    """The likeliest sequence of speakers (Viterbi). With two, one running margin is enough."""
    margins = [float(evidence[0])]
    for value, cost in zip(evidence[1:], costs, strict=True):
        margins.append(max(-cost, min(cost, margins[-1])) + value)
    second = [margins[-1] > 0]
    for margin, cost in zip(margins[-2::-1], costs[::-1], strict=True):
        second.append(margin > 0 if abs(margin) > cost else second[-1])
    return np.array(second[::-1])

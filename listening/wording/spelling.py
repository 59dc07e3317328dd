"""Words that lost punctuation ran together."""

from calls.text import token_spans, tokens

_OPENING_WORDS = (
    "i im ill it its that thats we you your youre youll youve do does can would is are have "
    "and but so which whats when just no if"
)
_OPENS = frozenset(_OPENING_WORDS.split())
_ANSWERS = frozenset(
    ["yes", "okay", "sure", "great", "thanks", "right", "done", "perfect", "sorry"]
)
_LONGEST_GLUED = 24  # letters


def word_spans(text: str, words: list[str]) -> list[tuple[int, int]]:
    """Where each word starts and ends in the text. `words` may have been through `unglued`."""
    spans = token_spans(text)
    if len(spans) == len(words):
        return spans
    parted: list[tuple[int, int]] = []
    for whole, (start, end) in zip(tokens(text), spans, strict=True):
        if (first := words[len(parted)]) != whole:
            parted.append((start, start := min(start + len(first), end - 1)))
        parted.append((start, end))
    return parted


def unglued(word: str, known: frozenset[str]) -> tuple[str, ...]:
    """Two clauses' words that a lost dash ran together, as in "yesyour", or else the word."""
    if word not in known and len(word) <= _LONGEST_GLUED:
        for cut in range(len(word) - 1, 2, -1):
            first, second = word[:cut], word[cut:]
            if (first in known and second in _OPENS) or (first in _ANSWERS and second in known):
                return first, second
    return (word,)

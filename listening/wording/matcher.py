"""Finds thousands of phrases in one pass over a turn, with no backtracking.

As regular expressions the lists would be tried one by one at every word. Here they share one
automaton, whose states are built when a turn first reaches them.
"""

from collections.abc import Iterable

from listening.wording.patterns import ANY, NUMBER, Choice, Sequence

# Where a phrase starts and ends, and its number.
Match = tuple[int, int, int]

_DIGITS = tuple("0123456789")
_MOST_STATES = 30_000  # then they are built afresh, so that a server's memory stays bounded


class _Place:
    """A point within one phrase: the words that lead on from it, or the phrase's end."""

    __slots__ = ("_onward", "_rest", "_then", "ends", "phrase")

    def __init__(self, phrase: int, rest: Sequence, then: "_Place | None") -> None:
        self.phrase, self._rest, self._then = phrase, rest, then
        self._onward: dict[str, list[_Place]] | None = None
        self.ends = False

    @classmethod
    def before(cls, places: Iterable["_Place"]) -> "_Place":
        """One place that leads wherever these do, so that a step need not ask each of them."""
        joint = cls(-1, (), None)
        joint._onward = {}
        for place in places:
            for word, onward in place.onward().items():
                joint._onward.setdefault(word, []).extend(onward)
        return joint

    def onward(self) -> dict[str, list["_Place"]]:
        if self._onward is None:
            self._onward = self._expand()
        return self._onward

    def _expand(self) -> dict[str, list["_Place"]]:
        if not self._rest:
            self.ends = True
            return {}
        head, after = self._rest[0], self._before(self._rest[1:], self._then)
        if isinstance(head, str):
            return {head: [after]}
        merged: dict[str, list[_Place]] = {}
        for option in head.options:
            place = self._before(option, after)
            for word, places in place.onward().items():
                merged[word] = merged[word] + places if word in merged else places
            self.ends |= place.ends
        return merged

    def _before(self, rest: Sequence, then: "_Place | None") -> "_Place":
        return _Place(self.phrase, rest, then) if rest or then is None else then


class _State:
    """Every place that the words so far can have led to. None stands for a step not yet taken."""

    __slots__ = ("after", "after_other", "complete", "places")

    def __init__(self, places: frozenset[_Place]) -> None:
        self.places = places
        self.after: dict[str, _State | None] = {}
        for place in places:
            self.after.update(dict.fromkeys(place.onward()))
        if NUMBER in self.after:
            self.after.update(dict.fromkeys(_DIGITS))
        self.after_other: _State | None = None
        self.complete = sorted({place.phrase for place in places if place.ends})


_DEAD_END = _State(frozenset())


class Matcher:
    """Matches a fixed list of phrases against lists of words."""

    def __init__(self, phrases: Iterable[Choice]) -> None:
        self._start = _Place.before(_Place(n, (phrase,), None) for n, phrase in enumerate(phrases))
        self._forget()

    def _forget(self) -> None:
        self._root = _State(frozenset([self._start]))
        self._states = {_DEAD_END.places: _DEAD_END}

    def find(self, words: list[str], starts: Iterable[int]) -> list[Match]:
        """Every match that begins at one of `starts`, in order."""
        keys = [NUMBER if len(word) > 1 and word.isdigit() else word for word in words]
        found = []
        root, count = self._root, len(keys)
        for start in starts:
            state, end = root, start
            while end < count:
                key = keys[end]
                state = state.after.get(key, state.after_other) or self._step(state, key)
                if state is _DEAD_END:
                    break
                end += 1
                for phrase in state.complete:
                    found.append((start, end, phrase))
        return found

    def _step(self, state: _State, word: str) -> _State:
        edges = (word, NUMBER, ANY) if word.isdigit() else (word, ANY)
        places = frozenset(
            onward
            for place in state.places
            for edge in edges
            for onward in place.onward().get(edge, ())
        )
        if len(self._states) > _MOST_STATES:
            self._forget()
        following = self._states.get(places) or self._states.setdefault(places, _State(places))
        if word in state.after:
            state.after[word] = following
        else:
            state.after_other = following
        return following

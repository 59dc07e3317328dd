"""A call as the built-in judge reads it: each agent turn, with the line that it answers."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from calls import Language, load_yaml
from grading.judge import Hearing
from listening.wording import Cues, Hit, read_cues

_LISTS = load_yaml(Path(__file__).with_name("common_words.yaml"))
_COMMON_WORDS = frozenset([*_LISTS["zh"], *_LISTS["en"].split()])
_EVERYDAY_WORDS = frozenset(_LISTS["everyday"].split())
_LEAD_IN_CUES = (
    "hesitation",
    "particle",
    "spoken_marker",
    "acknowledgement",
    "lookup",
    "plain_words",
)
_LONGEST_ECHO = 8  # characters
_SILENCE = Cues("", [], {})

# The rubric's length limits put a word of English at about one and a half characters.
WORD_SIZE: dict[Language, float] = {"zh": 1.5, "en": 1.0}
_LETTERS_A_WORD: dict[Language, float] = {"zh": 1.55, "en": 4.1}


def length_of(words: list[str], language: Language) -> float:
    """In English words or their equivalent, counted by letters: punctuation cannot change those."""
    return len("".join(words)) / _LETTERS_A_WORD[language]


def is_uncommon(word: str) -> bool:
    return word not in _COMMON_WORDS


def is_everyday(word: str) -> bool:
    """Whether a long English word is one that any customer knows."""
    return word.removesuffix("s") in _EVERYDAY_WORDS or word in _EVERYDAY_WORDS


def topics(cues: Cues, language: Language) -> dict[str, int]:
    """What a line is about: its uncommon words, cut to a stem, or its pairs of characters.

    Each comes with the place where it starts.
    """
    words = cues.words
    if language == "en":
        return {
            word.removesuffix("s")[:5]: at
            for at, word in enumerate(words)
            if word not in _COMMON_WORDS and len(word) > 2
        }
    rare = [word not in _COMMON_WORDS for word in words]
    return {
        words[at] + words[at + 1]: at for at in range(len(words) - 1) if rare[at] and rare[at + 1]
    }


@dataclass
class Reply:
    """One agent turn. The customer's lines before and after it may be empty."""

    line: int
    said: Cues
    heard: Cues
    answer: Cues
    language: Language
    # How many words of "um, okay, so" come first. Anyone can put those on a script.
    lead_in: int = field(init=False)
    length: float = field(init=False)  # in English words or their equivalent, after the lead-in

    def __post_init__(self) -> None:
        self.lead_in = self.said.hits["lead_in"][0].end if "lead_in" in self.said else 0
        self.length = length_of(self.said.words[self.lead_in :], self.language)

    @cached_property
    def topics(self) -> dict[str, int]:
        return topics(self.said, self.language)

    @cached_property
    def echo(self) -> Hit | None:
        """Where the agent takes up a word of the customer's."""
        theirs = topics(self.heard, self.language)
        if shared := theirs.keys() & self.topics.keys():
            at = min(self.topics[topic] for topic in shared)
            if self.language == "en":
                return Hit(at, at + 1)
            # Two characters may be half a word, so the quote runs as far as the customer's did.
            heard, words = "".join(self.heard.words), self.said.words
            ends = range(at + 2, min(at + _LONGEST_ECHO, len(words)) + 1)
            return Hit(at, max(end for end in ends if "".join(words[at:end]) in heard))
        return None

    def hits(self, *names: str) -> list[Hit]:
        found = self.said.hits
        return [hit for name in names if name in found for hit in found[name]]

    def body_hits(self, *names: str) -> list[Hit]:
        """The hits after the lead-in."""
        found, start = self.said.hits, self.lead_in
        return [hit for name in names if name in found for hit in found[name] if hit.start >= start]

    def has(self, *names: str) -> bool:
        return not self.said.hits.keys().isdisjoint(names)

    def follows(self, *names: str) -> bool:
        return not self.heard.hits.keys().isdisjoint(names)


def size_of(hit: Hit) -> int:
    return hit.end - hit.start


def apart(hits: list[Hit], gap: int = 0) -> list[Hit]:
    """The hits in order, less any that overlap the one before or come within `gap` words of it."""
    kept: list[Hit] = []
    for hit in sorted(hits):
        if not kept or hit.start >= kept[-1].end + gap:
            kept.append(hit)
    return kept


def read_replies(hearing: Hearing) -> list[Reply]:
    """The agent's turns that have any words."""
    language = hearing.language
    read = [read_cues(line.text, language, line.speaker) for line in hearing.lines]
    customer = {at: read[at] for at, line in enumerate(hearing.lines) if line.speaker == "customer"}
    replies = [
        Reply(
            at, read[at], customer.get(at - 1, _SILENCE), customer.get(at + 1, _SILENCE), language
        )
        for at, _ in hearing.agent_lines()
        if read[at].words
    ]
    return [_without_lead_in(reply) for reply in replies] if is_tic(replies) else replies


def is_tic(replies: list[Reply]) -> bool:
    """Whether next to every turn starts with a filler, which no person manages."""
    return sum(reply.lead_in > 0 for reply in replies) >= max(2, 0.9 * len(replies))


def _without_lead_in(reply: Reply) -> Reply:
    """The reply with no credit for what its lead-in seems to do."""
    hits = {
        name: kept
        for name, found in reply.said.hits.items()
        if (kept := [h for h in found if name not in _LEAD_IN_CUES or h.start >= reply.lead_in])
    }
    return replace(reply, said=Cues(reply.said.text, reply.said.words, hits))

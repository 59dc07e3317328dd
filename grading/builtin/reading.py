"""A call as the built-in judge reads it: each agent turn, with the line that it answers."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, wraps
from itertools import pairwise
from pathlib import Path
from typing import Any, TypeVar, cast

from calls import Language, load_yaml
from grading.judge import Hearing
from listening.features import acts_of
from listening.odds import FAINT, HEARD, SURE, Odds
from listening.wording import Cues, Hit, read_cues

_LISTS = load_yaml(Path(__file__).with_name("common_words.yaml"))
_COMMON_WORDS = frozenset([*_LISTS["zh"], *_LISTS["en"].split()])
_EVERYDAY_WORDS = frozenset(_LISTS["everyday"].split())
_LEAD_IN_CUES = ("hesitation", "particle", "spoken_marker", "plain_words")
_LONGEST_ECHO = 8  # characters

WANTS = ("asks", "ask_who", "seeks_help")  # the customer awaits an answer
# Every way in which an agent asks something.
ASKS = ("question", *(act for act in acts_of("agent") if act.startswith("ask_")))

# The rubric's length limits put a word of English at about one and a half characters.
WORD_SIZE: dict[Language, float] = {"zh": 1.5, "en": 1.0}
_LETTERS_A_WORD: dict[Language, float] = {"zh": 1.55, "en": 4.1}


def length_of(words: list[str], language: Language) -> float:
    """In English words or their equivalent, counted by letters: punctuation cannot change those."""
    if language == "zh":  # in which an English word is one word, however it is spelt
        return sum(2 if len(word) > 1 else 1 for word in words) / _LETTERS_A_WORD["zh"]
    return len("".join(words)) / _LETTERS_A_WORD["en"]


def is_uncommon(word: str) -> bool:
    return word not in _COMMON_WORDS


def is_everyday(word: str) -> bool:
    """Whether a long English word is one that any customer knows."""
    return word.removesuffix("s") in _EVERYDAY_WORDS or word in _EVERYDAY_WORDS


def topics(words: list[str], language: Language) -> dict[str, int]:
    """What a line is about: its uncommon words, cut to a stem, and its pairs of characters.

    Each comes with the place where it starts.
    """
    rare = [(at, word) for at, word in enumerate(words) if word not in _COMMON_WORDS]
    found = {word.removesuffix("s")[:5]: at for at, word in rare if len(word) > 2}
    if language == "zh":
        pairs = ((at, a + b) for (at, a), (then, b) in pairwise(rare) if then == at + 1)
        found |= {pair: at for at, pair in pairs if len(pair) == 2}
    return found


class Said:
    """One line: what it does, from the listener, and how it is worded, from the lists."""

    def __init__(self, text: str, language: Language, odds: Odds) -> None:
        self.text, self.language = text, language
        self._odds = odds
        self.words = self._odds.words
        self.cues = Cues(text, self.words, {})  # for quotes
        self.odds = self._odds.of
        self.likeliest = self._odds.likeliest

    @cached_property
    def length(self) -> float:
        return length_of(self.words, self.language)

    @cached_property
    def topics(self) -> dict[str, int]:
        return topics(self.words, self.language)

    def does(self, *acts: str) -> bool:
        return self.odds(*acts) >= HEARD

    def surely(self, *acts: str) -> bool:
        """For what is held against the agent."""
        return self.odds(*acts) >= SURE

    def may(self, *acts: str) -> bool:
        """For what excuses the agent."""
        return self.odds(*acts) >= FAINT

    def where(self, *acts: str) -> Hit | None:
        """The passage that does one of these most plainly."""
        return next((Hit(*span) for span in self._odds.passages(*acts, least=FAINT)), None)

    def each(self, *acts: str, least: float = HEARD) -> list[Hit]:
        """Every clause that does one of these, in order."""
        return sorted(Hit(*span) for span in self._odds.clauses(*acts, least=least))


@dataclass
class Reply:
    """One agent turn. The customer's lines before and after it may be empty."""

    line: int
    said: Said
    heard: Said
    answer: Said
    language: Language
    wording: dict[str, list[Hit]]
    # How many words of "um, okay, so" come first. Anyone can put those on a script.
    lead_in: int = field(init=False)
    length: float = field(init=False)  # in English words or their equivalent, after the lead-in
    known: dict[object, Any] = field(init=False, default_factory=dict)  # for `once`

    def __post_init__(self) -> None:
        self.lead_in = self.wording["lead_in"][0].end if "lead_in" in self.wording else 0
        self.length = length_of(self.said.words[self.lead_in :], self.language)

    @cached_property
    def echo(self) -> Hit | None:
        """Where the agent takes up a word of the customer's."""
        shared = self.heard.topics.keys() & self.said.topics.keys()
        if not shared:
            return None
        at, words = min(self.said.topics[topic] for topic in shared), self.said.words
        if words[at].isascii():
            return Hit(at, at + 1)
        # Two characters may be half a word, so the quote runs as far as the customer's did.
        heard = "".join(self.heard.words)
        ends = range(at + 2, min(at + _LONGEST_ECHO, len(words)) + 1)
        return Hit(at, max((e for e in ends if "".join(words[at:e]) in heard), default=at + 1))

    def hits(self, *cues: str) -> list[Hit]:
        found: list[Hit] = []
        for name in cues:
            if name in self.wording:
                found += self.wording[name]
        return found

    def body_hits(self, *cues: str) -> list[Hit]:
        """The hits after the lead-in."""
        found = self.hits(*cues)
        return [hit for hit in found if hit.start >= self.lead_in] if self.lead_in else found

    def has(self, *cues: str) -> bool:
        return not self.wording.keys().isdisjoint(cues)


Subject = TypeVar("Subject", Reply, list[Reply])
Result = TypeVar("Result")


def once(rule: Callable[[Subject], Result]) -> Callable[[Subject], Result]:
    """Remembers what a rule says of a reply, or of all the replies, since several marks ask."""

    @wraps(rule)
    def remembered(subject: Subject) -> Result:
        known = (subject if isinstance(subject, Reply) else subject[0]).known
        if rule not in known:
            known[rule] = rule(subject)
        return cast(Result, known[rule])

    return remembered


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
    read = [Said(line.text, language, hearing.odds[line.text]) for line in hearing.lines]
    silence = Said("", language, Odds([]))
    customer = {at: read[at] for at, line in enumerate(hearing.lines) if line.speaker == "customer"}
    replies = [
        Reply(
            line=at,
            said=read[at],
            heard=customer.get(at - 1, silence),
            answer=customer.get(at + 1, silence),
            language=language,
            wording=read_cues(line.text, language).hits,
        )
        for at, line in hearing.agent_lines()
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
        for name, found in reply.wording.items()
        if (kept := [h for h in found if name not in _LEAD_IN_CUES or h.start >= reply.lead_in])
    }
    return replace(reply, wording=hits)

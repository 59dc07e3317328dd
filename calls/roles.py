"""Which party is the agent, told from what each one says."""

import math
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache, cached_property
from itertools import groupby, pairwise
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from calls.text import tokens
from calls.words import Notice, listed, load_yaml

K = TypeVar("K")
V = TypeVar("V")

# Roles show early, so a long call costs no more than a short one.
_CHARACTERS_READ = 6000
# Agents talk more on the whole, but too many callers do for this to outweigh a plain phrase.
_TALK_WEIGHT = 2.0
_SURE = 0.25  # of a second agent: one sign is enough
_SPACE_BY_HAN = re.compile(r" (?=[\u3400-\u9fff])|(?<=[\u3400-\u9fff]) ")


class _Sign(BaseModel, extra="forbid"):
    """Phrases that point to the agent, or with a negative weight to the customer."""

    weight: float
    zh: list[str]
    en: list[str]

    @cached_property
    def patterns(self) -> tuple[re.Pattern[str], re.Pattern[str]]:
        return re.compile("|".join(self.zh)), re.compile(rf"\b(?:{'|'.join(self.en)})\b")

    def evidence(self, speech: str) -> float:
        """A phrase said again counts for less than a new one."""
        found = Counter(phrase for pattern in self.patterns for phrase in pattern.findall(speech))
        return self.weight * sum(1 + math.log(count) for count in found.values())


@cache
def _signs() -> list[_Sign]:
    return [_Sign(**sign) for sign in load_yaml(Path(__file__).with_suffix(".yaml")).values()]


def guess_agent(speech: Mapping[K, Sequence[str]]) -> K:
    """The party who sounds most like the agent. A tie goes to whoever comes first."""
    heard = {party: _as_heard(said) for party, said in speech.items()}
    lengths = {party: sum(map(len, said)) for party, said in speech.items()}
    total = sum(lengths.values()) or 1

    def score(party: K) -> float:
        return _evidence(heard[party]) + _TALK_WEIGHT * lengths[party] / total

    return max([party for party in speech if heard[party]] or speech, key=score)


def other_agents(
    said: Sequence[tuple[K, str]], agents: Collection[K], customers: Collection[K] = ()
) -> list[K]:
    """Of the remaining parties, those who took over from an agent, as after a transfer.

    Such a one talks with the customer, while someone on the customer's side talks with an agent.
    """
    speech = speech_by_party(said)
    rest = [party for party in speech if party not in agents and party not in customers]
    if len(rest) < (1 if customers else 2):
        return []
    exchanges = Counter(frozenset(pair) for pair in pairwise(party for party, _ in said))
    evidence = {party: _evidence(_as_heard(speech[party])) for party in rest}

    def talks_with(party: K, others: Collection[K]) -> int:
        return sum(exchanges[frozenset((party, other))] for other in others)

    def takes_over(party: K) -> bool:
        """One agent's turns all come before the other's, and the customer stays for both."""
        order = [x == party for x, _ in said if x == party or x in agents]
        last = next(x for x, _ in reversed(said) if x in agents or x == party or x in customers)
        return len(list(groupby(order))) == 2 and (last != party or len(speech[party]) > 1)

    def score(party: K) -> float:
        margin = talks_with(party, customers) - talks_with(party, agents)
        return margin + (takes_over(party) + evidence[party]) / 2

    customers = customers or [max(rest, key=lambda x: talks_with(x, agents) - evidence[x])]
    return [party for party in rest if party not in customers and score(party) > _SURE]


def several_agents(labels: Iterable[str]) -> Notice:
    names = listed(labels)
    return Notice(
        code="agents_joined",
        en=f"The call seems to have been transferred. These are graded as one agent: {names}.",
        zh=f"这通电话似乎经过了转接，以下说话人合并按坐席评分：{names}。",
    )


def sounds_like_agent(said: Sequence[str]) -> bool:
    """For a party with nobody to be compared with."""
    return _evidence(_as_heard(said)) > 0


def speech_by_party(said: Sequence[tuple[K, V]]) -> dict[K, list[V]]:
    speech: dict[K, list[V]] = {}
    for party, text in said:
        speech.setdefault(party, []).append(text)
    return speech


def _evidence(heard: str) -> float:
    return sum(sign.evidence(heard) for sign in _signs())


def _as_heard(said: Sequence[str]) -> str:
    """Words alone, a turn a line: speech recognition gives no reliable case or punctuation."""
    turns = "\f".join(said)[:_CHARACTERS_READ].split("\f")
    return _SPACE_BY_HAN.sub("", "\n".join(" ".join(tokens(turn)) for turn in turns).strip())

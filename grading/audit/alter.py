"""Changing the agent's side of a call in one way."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from calls import Call, Language, Words, load_yaml, spoken_length, tokens
from calls.text import token_spans

_CLAUSE = re.compile(r"(?:[^,.!?;，。！？；\n]|[,.](?=\d))+")
_SPACE = {"zh": "", "en": " "}
_STOP = {"zh": "。", "en": "."}


class Alteration(BaseModel, frozen=True, extra="forbid"):
    name: Words
    before: dict[Language, list[str]] = {}
    after: dict[Language, list[str]] = {}
    turns: int | None = None
    restate: Words | None = None
    ordinals: dict[Language, list[str]] = {}
    swaps: dict[Language, dict[str, str]] = {}

    def apply(self, call: Call) -> Call:
        language = call.spoken_language()
        turns = list(call.turns)
        agent = [n for n, turn in enumerate(turns) if turn.speaker == "agent" and tokens(turn.text)]
        if self.ordinals:
            agent = sorted(agent, key=lambda n: -spoken_length(turns[n].text))[:1]
        for place, n in enumerate(agent[: self.turns]):
            text = self._reword(turns[n].text, place, language)
            turns[n] = turns[n].model_copy(update={"text": text})
        return call.model_copy(update={"turns": turns})

    def _reword(self, text: str, place: int, language: Language) -> str:
        if self.swaps:
            text = _swapped(text, self.swaps[language])
        if self.ordinals:
            text = _numbered(text, self.ordinals[language], language)
        restated = self.restate[language] + text if self.restate else ""
        before, after = (_in_rotation(d.get(language), place) for d in (self.before, self.after))
        return _SPACE[language].join(filter(None, (before, text, restated, after)))


def _in_rotation(phrases: Sequence[str] | None, place: int) -> str:
    return phrases[place % len(phrases)] if phrases else ""


def _swapped(text: str, swaps: Mapping[str, str]) -> str:
    words = "|".join(map(re.escape, sorted(swaps, key=len, reverse=True)))
    pattern = re.compile(f"(?<![a-z'])(?:{words})(?![a-z'])", re.IGNORECASE | re.ASCII)
    swapped = pattern.sub(lambda match: swaps[match.group().lower()], text.replace("’", "'"))
    return swapped.lstrip(" ,，")


def _numbered(text: str, ordinals: Sequence[str], language: Language) -> str:
    """The same words as numbered points. With no punctuation to go by, the points are even."""
    space = _SPACE[language]
    parts = [clause.strip() for clause in _CLAUSE.findall(text) if tokens(clause)]
    joint = {"zh": "，", "en": ", "}[language]
    if len(parts) < 2:
        parts, joint = [text[start:end] for start, end in token_spans(text)], space
    count = min(len(ordinals), len(parts))
    points = (parts[i * len(parts) // count : (i + 1) * len(parts) // count] for i in range(count))
    return space.join(
        ordinal + joint.join(point) + _STOP[language]
        for ordinal, point in zip(ordinals, points, strict=False)
    )


ALTERATIONS = TypeAdapter(dict[str, Alteration]).validate_python(
    load_yaml(Path(__file__).with_name("alterations.yaml"))
)

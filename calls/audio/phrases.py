"""The prompts and phrase lists that transcription uses."""

import re
from pathlib import Path

from pydantic import BaseModel

from calls.text import tokens
from calls.words import Words, load_yaml


class Phrases(BaseModel, extra="forbid"):
    prompts: Words
    second_prompts: Words
    fillers: frozenset[str]
    digits: frozenset[str]
    backchannels: list[str]
    question_endings: list[str]
    credits: list[re.Pattern[str]]


PHRASES = Phrases.model_validate(load_yaml(Path(__file__).with_name("phrases.yaml")))
_BACKCHANNELS = sorted((tokens(phrase) for phrase in PHRASES.backchannels), key=len, reverse=True)


def is_backchannel(text: str) -> bool:
    rest = tokens(text)
    for _ in range(4):
        match = next((known for known in _BACKCHANNELS if rest[: len(known)] == known), [])
        rest = rest[len(match) :]
    return not rest

"""A user's own lines, which may lack their stop or speak of the customer from outside."""

import re

from calls import Language, tokens
from listening.classifier import likelihoods

_ENDED = re.compile(r"""[.!?。！？…,，~～]["'”’)）]*$""")
_FIRST_PERSON = frozenset(
    ["i", "im", "ive", "id", "ill", "my", "me", "we", "our", "us", "我", "咱", "俺"]
)
_THIRD_PERSON = re.compile(
    r"\b(?:s?he|his|her|they|their|customers?|clients?|callers?)\b|(?<!其)[他她]|客户|顾客|用户",
    re.IGNORECASE,
)


def as_sentence(line: str, language: Language) -> str:
    """With the stop or the question mark that a form's user left out."""
    if _ENDED.search(line):
        return line
    asks = likelihoods(line)["question"] >= 0.5
    return line + ("。？" if language == "zh" else ".?")[asks]


def is_about_somebody(story: str) -> bool:
    """Whether it says "she swims" and never "I", so that she could not say it herself."""
    return _FIRST_PERSON.isdisjoint(tokens(story)) and bool(_THIRD_PERSON.search(story))

"""How spoken the agent's wording is, over the whole call.

The features count kinds of wording, never words of a topic, case or punctuation. Fillers at the
front of a turn count apart, and not at all when every turn has one.
benchmarks/fit_judge.py fits the weights in voice.yaml.
"""

import re
from math import log, sqrt
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from calls import Language, load_yaml
from grading.builtin.reading import Reply, is_tic

SPOKEN = ("hesitation", "particle", "spoken_marker", "casual_word", "contraction")
WRITTEN = ("formal_word", "written_grammar", "service_formula")
COUNTED = (*SPOKEN, *WRITTEN, "assistant_phrase")
WEIGHTS_FILE = Path(__file__).with_name("voice.yaml")

# Below the first a call sounds read from a script, and below the second plainly machine-made.
SCRIPTED, WOODEN = -1.0, -2.5

# Short, clean lines have no sign of writing either, so the estimate may rise only as far as the
# signs of speech carry it.
_NO_SIGNS, _EACH_SIGN = -1.5, 1.25

# Added to a call's length, so that one word in a very short call is not a high rate.
_PRIOR_WORDS = 15
_OFTEN_DOUBLED = re.compile(r"\d+|zero|oh|one|two|three|four|five|six|seven|eight|nine|谢")


class Weights(BaseModel):
    bias: float
    features: dict[str, float]


_WEIGHTS = TypeAdapter(dict[Language, Weights]).validate_python(load_yaml(WEIGHTS_FILE))


def features(replies: list[Reply]) -> dict[str, float]:
    """Rates per 100 words, under a square root so that piling on one kind gains little."""
    counts = {
        name: sum(len(reply.body_hits(name)) for reply in replies if name in reply.wording)
        for name in COUNTED
    }
    counts["restart"] = sum(_restarts(reply.said.words[reply.lead_in :]) for reply in replies)
    words = sum(reply.length for reply in replies)
    rates = {name: sqrt(1 + 100 * n / (words + _PRIOR_WORDS)) - 1 for name, n in counts.items()}
    led_in = 0 if is_tic(replies) else sum(reply.lead_in > 0 for reply in replies)
    # A person says "mm" in one turn and forty words in the next. A bot keeps to one size.
    lengths = [log(2 + reply.length) for reply in replies]
    middle = sum(lengths) / len(lengths)
    return rates | {
        "uneven": sqrt(sum((each - middle) ** 2 for each in lengths) / (len(lengths) + 2)),
        "murmur": sqrt(sum(not reply.length for reply in replies) / (len(replies) + 2)),
        "lead_in": sqrt(led_in / (len(replies) + 1)),
        "turn_length": log(4 + words / len(replies)),
    }


def voice(replies: list[Reply]) -> float:
    """The log-odds that a person talks like this: above 0 is speech, below it a script."""
    weights, values = _WEIGHTS[replies[0].language], features(replies)
    fitted = weights.bias + sum(weight * values[name] for name, weight in weights.features.items())
    return min(fitted, _NO_SIGNS + _EACH_SIGN * _signs_of_speech(replies))


def _signs_of_speech(replies: list[Reply]) -> int:
    signs = ("hesitation", "particle", "spoken_marker", "casual_word")
    return sum(len(reply.hits(*signs)) for reply in replies)


def _restarts(words: list[str]) -> int:
    """Words said twice running, as in "I I think" or "on the on the". Numbers do not count."""
    runs = zip(words, words[1:], words[2:], words[3:], strict=False)
    doubled = [a for a, b, c, d in runs if a == b or (a == c and b == d)]
    return sum(not _OFTEN_DOUBLED.fullmatch(word) for word in doubled)

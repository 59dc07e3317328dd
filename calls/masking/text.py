"""What the finders of numbers and of addresses share."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from calls.text import tokens
from calls.words import load_yaml

WORDS: dict[str, Any] = load_yaml(Path(__file__).with_name("words.yaml"))
JOINT = "\x1f"  # between two turns of one speaker. To a regular expression it is white space


@dataclass(slots=True)
class Found:
    start: int
    end: int
    kind: str  # one of the placeholders, or empty for a number that is not personal
    value: str = ""  # a number's digits
    cue: str = ""  # what it was called


def pattern(source: str) -> re.Pattern[str]:
    """With `<name>` for an entry of words.yaml. Only Latin letters and digits make a word."""
    filled = re.sub(r"(?<!\?P)<(\w+)>", lambda name: f"(?:{WORDS[name[1]]})", source)
    return re.compile(filled.replace(r"\s", rf"[\s{JOINT}]"), re.VERBOSE | re.ASCII)


class _Folding(dict[int, str]):
    def __missing__(self, code: int) -> str:
        character = chr(code)
        if (digit := unicodedata.decimal(character, None)) is not None:
            folded = str(digit)
        elif unicodedata.category(character) == "Pd" or character == "−":
            folded = "-"
        elif unicodedata.category(character) in ("Zs", "Cf"):
            folded = " "
        else:
            folded = "".join(tokens(character)) or unicodedata.normalize("NFKC", character)
        self[code] = folded if len(folded) == 1 else character
        return self[code]


# A Chinese comma is never a thousands separator, so it stays apart from the Latin one.
_FOLDING = _Folding({ord("，"): "，", ord("’"): "'", ord("〇"): "零"})


def fold(text: str) -> str:
    """Lower case, half width and simplified, with every character in its place."""
    return text.translate(_FOLDING)

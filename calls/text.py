"""The one tokeniser: what is spoken, whatever the case, punctuation and script."""

import re
import unicodedata
from functools import cache
from typing import Any, Literal

Language = Literal["zh", "en"]
Span = tuple[int, int]

_HAN = "\u3400-\u4dbf\u4e00-\u9fff"
_HAN_CHARACTER = re.compile(f"[{_HAN}]")
_LETTER = f"[^\\W\\d_{_HAN}]"
# "don't", "dont" and "don t" are one word, and so are "p.m." and "pm".
_CLITIC = f"(?:['’ ](?:[stmd]|ll|re|ve)|\\.m)(?!{_LETTER})"
_TOKEN = re.compile(f"[{_HAN}]|{_LETTER}+(?i:{_CLITIC})?|\\d+(?:[.,:]\\d+)*")
# A length should hold when punctuation is lost, so "that s", "follow-up" and "p.m." are one word.
_LETTERS = f"[^\\W_{_HAN}]+"
_LOST_APOSTROPHE = r" (?<=[a-z] )(?=(?:[st]|ll|re|ve)\b)| (?<=\bi )(?=[md]\b)"
_JOINT = rf"['’./@_\-\u2010\u2011]|(?<=\d)[,:](?=\d)|{_LOST_APOSTROPHE}"
_COUNTED = re.compile(f"[{_HAN}]|{_LETTERS}(?:(?:{_JOINT}){_LETTERS})*")
# The stop of a title, an initial or "p.m." ends no clause, and so is matched first and skipped.
_BREAK = re.compile(
    r"(?P<short>\b(?:(?i:mrs?|ms|dr|prof|st|jr|sr|vs|[a-z]\.[a-z])|(?<!['’])[A-HJ-Z])\.)"
    r"|(?:[，。！？；\n—…]|[,!?;](?!\d)|\.(?![a-z\d]))+"
)


@cache
def _simplifier() -> Any:
    import opencc

    return opencc.OpenCC("t2s")


class _Folding(dict[int, str]):
    """A table for `str.translate` that works out each character when it is first met."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        if character in "'’ ":
            folded = ""
        elif "\u3400" <= character <= "\u9fff" and not character.encode("gb2312", "ignore"):
            folded = _simplifier().convert(character)
        else:
            folded = unicodedata.normalize("NFKC", character).lower()
        self[code] = folded
        return folded


_FOLDING = _Folding({ord(mark): "" for mark in ".,:"})


def tokens(text: str) -> list[str]:
    """Chinese characters, simplified, and words and numbers in lower case and with no marks."""
    found = _TOKEN.findall(text)
    return "\n".join(found).translate(_FOLDING).split("\n") if found else []


def token_spans(text: str) -> list[Span]:
    """Where each of the `tokens` stands in the text."""
    return [match.span() for match in _TOKEN.finditer(text)]


def clause_ends(text: str) -> list[Span]:
    """Where the punctuation between clauses stands."""
    return [match.span() for match in _BREAK.finditer(text) if not match["short"]]


def spoken_length(text: str) -> int:
    """The length of a turn: Chinese characters and Latin words, not punctuation."""
    return len(_COUNTED.findall(text))


def detect_language(text: str) -> Language:
    """Mandarin if a third of what is spoken is Chinese, since it often borrows English terms."""
    han = len(_HAN_CHARACTER.findall(text))
    return "zh" if han and han * 3 >= spoken_length(text) else "en"

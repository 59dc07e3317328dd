"""Takes out what Whisper made up, and writes the rest in one way."""

import re
import zlib
from collections.abc import Iterator
from functools import cache
from typing import Any

from calls.audio.phrases import PHRASES
from calls.audio.record import Word
from calls.call import Language
from calls.text import tokens

SENTENCE_END = tuple(".?!。？！")

_HAN = "\u3400-\u4dbf\u4e00-\u9fff"
_WIDE = str.maketrans(",.?!:;﹐﹔﹖﹗､｡", "，。？！：；，；？！、。")
_NARROW = str.maketrans({"，": ", ", "。": ". ", "？": "? ", "！": "! ", "、": ", ", "’": "'"})
# A mark inside 3.5, 1,000, 9:30 or example.com is not punctuation.
_MARK = re.compile(r"(?<![0-9])[,:]|[,:](?![0-9])|(?<!\w)\.|\.(?!\w)|[?!;﹐﹔﹖﹗､｡]", re.ASCII)
_SPACE_BY_MARK = re.compile(r" ?([，。？！：；、…]) ?")
_SPACE_IN_HAN = re.compile(f"(?<=[{_HAN}]) (?=[{_HAN}])")
_SPARE_COMMA = re.compile("(?<=[，。？！])，|，(?=[。？！])")
_LONGEST_LOOP = 40


def is_looping(words: list[Word]) -> bool:
    data = "".join(word.text for word in words).encode()
    return len(data) > 2.4 * len(zlib.compress(data)) or len(without_loops(words)) < len(words)


def without_loops(words: list[Word]) -> list[Word]:
    """Keeps two of anything that is repeated more often than people repeat themselves."""
    bare = ["".join(tokens(word.text)) for word in words]
    kept: list[Word] = []
    at = 0
    while at < len(words):
        size, copies = _loop_at(bare, at)
        kept += words[at : at + size * min(copies, 2)]
        at += size * copies
    return kept


def _loop_at(bare: list[str], at: int) -> tuple[int, int]:
    """The size and count of what loops from here; (1, 1) if nothing does."""
    for size in range(1, min(_LONGEST_LOOP, (len(bare) - at) // 3) + 1):
        unit, copies = bare[at : at + size], 1
        while bare[at + size * copies : at + size * (copies + 1)] == unit:
            copies += 1
        # Account numbers repeat their digits.
        digits = all(word.isdigit() or word in PHRASES.digits for word in unit)
        if copies > max(3, (12 if digits else 7) // size):
            return size, copies
    return 1, 1


def is_invented(words: list[Word], confidence: float, no_speech: float) -> bool:
    """Given music or noise, Whisper writes fillers, its own prompt, or something it doubts."""
    said = tokens("".join(word.text for word in words))
    prompts = [
        each[code] for each in (PHRASES.prompts, PHRASES.second_prompts) for code in ("zh", "en")
    ]
    if any(" ".join(tokens(prompt)[:8]) in " ".join(said) for prompt in prompts):
        return True
    return no_speech > 0.6 and (confidence < -0.8 or PHRASES.fillers.issuperset(said))


def without_credits(words: list[Word]) -> list[Word]:
    return [word for part in _sentences(words) if not _is_credit(part) for word in part]


def _sentences(words: list[Word]) -> Iterator[list[Word]]:
    start = 0
    for at, word in enumerate(words, 1):
        after = words[at] if at < len(words) else None
        mid_address = after and word.text.endswith(".") and after.text[:1].islower()
        ends = word.text.rstrip().endswith(SENTENCE_END) and not mid_address
        if after is None or ends or after.start - word.end > 1:
            yield words[start:at]
            start = at


def _is_credit(sentence: list[Word]) -> bool:
    bare = "".join(tokens(_simplified("".join(word.text for word in sentence))))
    return any(pattern.search(bare) for pattern in PHRASES.credits)


def tidy(text: str, language: Language) -> str:
    """Mandarin in Simplified characters with full-width marks; English with plain ones."""
    text = " ".join(text.replace("\ufffd", "").split())
    if language == "en":
        return " ".join(text.translate(_NARROW).split()).lstrip(",.?!- ")
    text = re.sub(r"\.{2,}|…+", "……", _simplified(text))
    text = _MARK.sub(lambda mark: mark[0].translate(_WIDE), text)
    text = _SPACE_IN_HAN.sub("，", _SPACE_BY_MARK.sub(r"\1", text))
    return _SPARE_COMMA.sub("", text).lstrip("，。？！、：；…")


def _simplified(text: str) -> str:
    return text if text.isascii() else str(_converter().convert(text))


@cache
def _converter() -> Any:
    from opencc import OpenCC

    return OpenCC("t2s")

"""Replaces card, id and phone numbers and e-mail addresses. Names and street addresses stay."""

import hmac
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from calls.call import Aside, Call, Turn
from calls.errors import RingtrueError
from calls.masking.numbers import DATE
from calls.masking.speech import find_in_pieces, find_in_text, find_in_turns
from calls.masking.text import WORDS, Found
from calls.text import Language, detect_language
from calls.words import Notice, Words

__all__ = ["MASKED", "Mask"]

Failure = TypeVar("Failure", bound=RingtrueError)
Said = TypeVar("Said", Turn, Aside)

MASKED = Notice(
    code="masked",
    en="Card, ID and phone numbers and e-mail addresses are masked. Names and street addresses "
    "are not.",
    zh="卡号、证件号、电话号码和邮箱地址已脱敏；姓名和住址未脱敏。",
)

_TAG_LETTERS = "bcdfghjkmnpqrstv"  # no digit and no word, so that a tag is never masked itself
_TAG_LENGTH = 10
_SPOKEN_KEYS = ("word", "punctuated_word", "text", "content")
_WORD_BREAK = re.compile(r"_|(?<=[a-z])(?=[A-Z])")
# In a file's name a date stands among other numbers. After six digits it is part of an id.
_NAME_PARTS = re.compile(
    rf"((?<!\d)(?<!(?<!\d)\d{{6}}[ -])(?<!\b0\d\d-)(?<!\b0\d{{3}}-)"
    rf"(?:{DATE}|20\d\d-[01]\d-[0-3]\d)(?:[-_T ]?[0-2]\d(?:[-.]?[0-5]\d){{2}})?(?!\d)|[/\\])"
)


@dataclass(frozen=True)
class Mask:
    """Outside speech each placeholder has a tag, so that what differed still differs.

    Tags are made with `key`. Without one, trying every phone number would undo them.
    """

    key: bytes = field(repr=False)

    def call(self, call: Call) -> Call:
        """A copy with everything in it masked. Masking it again changes nothing."""
        language = call.spoken_language()
        in_turns = find_in_turns([x.speaker for x in call.turns], [x.text for x in call.turns])
        in_asides = find_in_turns(
            [(x.kind, x.speaker) for x in call.set_aside], [x.text for x in call.set_aside]
        )
        turns = [self._said(*pair, language) for pair in zip(call.turns, in_turns, strict=True)]
        asides = [
            self._said(*pair, language) for pair in zip(call.set_aside, in_asides, strict=True)
        ]
        for aside in asides:
            if aside.offset is not None and aside.turn < len(turns):
                aside.offset = _moved(aside.offset, in_turns[aside.turn], language)
        notices = [
            x.model_copy(update={"en": self.name(x.en), "zh": self.name(x.zh)})
            for x in call.notices
            if x.code != MASKED.code
        ]
        own = {"id": call.id and self.name(call.id), "turns": turns, "set_aside": asides}
        masked = call.model_copy(update={**own, "notices": [*notices, MASKED]})
        masked.__pydantic_extra__ = self.value(call.model_extra)
        return masked

    def speech(self, text: str, asked: str = "", public: str = "") -> str:
        """One turn, which answers `asked`. What is also in `public`, such as a hotline, stays."""
        found = find_in_text(text, asked)
        if found and public:
            known = {_identity(each, public) for each in find_in_text(public)}
            found = [each for each in found if _identity(each, text) not in known]
        return _replaced(text, found, detect_language(f"{asked} {text}"))

    def name(self, text: str, called: str = "") -> str:
        """A file's name or path, an id, a message or a cell. `called` is its column's heading."""
        parts = _NAME_PARTS.split(text)
        asked = _WORD_BREAK.sub(" ", called)
        parts[::2] = [self._tagged(part, asked) for part in parts[::2]]
        return "".join(parts)

    def value(self, value: Any, called: str = "") -> Any:
        """Any JSON value. A number that is masked becomes text."""
        if isinstance(value, dict):
            return {self.value(key): self.value(each, str(key)) for key, each in value.items()}
        if isinstance(value, list):
            return [self.value(each, called) for each in _joined_up(value)]
        if isinstance(value, str):
            return self.name(value, called)
        if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
            digits = str(int(value))
            return value if (masked := self.name(digits, called)) == digits else masked
        return value

    def error(self, error: Failure) -> Failure:
        """A message may name the file and quote a line."""
        masked = type(error)(self.name(str(error)), zh=self.name(error.zh))
        if place := getattr(error, "place", None):
            vars(masked)["place"] = Words(en=self.name(place.en), zh=self.name(place.zh))
        return masked

    def _said(self, said: Said, found: Sequence[Found], language: Language) -> Said:
        masked = said.model_copy(update={"text": _replaced(said.text, found, language)})
        extra = said.model_extra or {}
        if found:
            # Word timings and other readings of the turn would give away a part of a number.
            extra = {key: x for key, x in extra.items() if key == "label" or _is_wordless(x)}
        masked.__pydantic_extra__ = self.value(extra)
        return masked

    def _tagged(self, text: str, asked: str) -> str:
        found = find_in_text(text.replace("_", "-") if "@" not in text else text, asked)
        return _spliced(text, found, lambda each: self._tag(each.kind, text[each.start : each.end]))

    def _tag(self, kind: str, written: str) -> str:
        digest = hmac.digest(self.key, written.encode(errors="replace"), "sha256")
        tag = "".join(_TAG_LETTERS[byte % 16] for byte in digest[:_TAG_LENGTH])
        return f"[{kind if kind == 'email' else 'number'} {tag}]"


def _identity(found: Found, text: str) -> str:
    return found.value or text[found.start : found.end].lower()


def _placeholder(found: Found, language: Language) -> str:
    return f"[{WORDS['placeholders'][found.kind][language]}]"


def _replaced(text: str, found: Sequence[Found], language: Language) -> str:
    return _spliced(text, found, lambda each: _placeholder(each, language))


def _spliced(text: str, found: Sequence[Found], placeholder: Callable[[Found], str]) -> str:
    parts, end = [], 0
    for each in found:
        parts += [text[end : each.start], placeholder(each)]
        end = each.end
    return "".join([*parts, text[end:]])


def _moved(offset: int, found: Sequence[Found], language: Language) -> int:
    """Where a place in the text is once it is masked. One within a number comes after it."""
    return offset + sum(
        len(_placeholder(each, language)) - (min(each.end, offset) - each.start)
        for each in found
        if each.start < offset
    )


def _is_wordless(value: object) -> bool:
    """A flag, a measure or a label such as "neutral"."""
    if isinstance(value, str):
        return value.isascii() and value.replace("_", "").isalpha()
    return not isinstance(value, list | dict)


def _joined_up(items: list[Any]) -> list[Any]:
    """A list of words is masked as the one text that they make."""
    if len(items) > 1 and all(isinstance(x, str) and len(x.strip()) < 7 for x in items):
        return _masked_pieces(items)
    for key in _SPOKEN_KEYS:
        if items and all(isinstance(x, dict) and isinstance(x.get(key), str) for x in items):
            words = _masked_pieces([x[key] for x in items])
            items = [x | {key: word} for x, word in zip(items, words, strict=True)]
    return items


def _masked_pieces(pieces: list[str]) -> list[str]:
    language = detect_language(" ".join(pieces))
    found = find_in_pieces(pieces)
    return [_replaced(*pair, language) for pair in zip(pieces, found, strict=True)]

"""Whether a text is in one of the two languages that can be graded."""

from functools import cache
from typing import Any

from calls.text import tokens
from calls.words import Notice

# The identifier takes some Mandarin for Wu or Cantonese, so those never count against a text.
_OURS = ("en", "zh", "yue", "wuu")
_CHARACTERS_READ = 1000
# By whether a text is long. Ours then get over 0.9, and Hindi among English words gets far less.
_RULED_OUT, _MANY_WORDS = {False: 0.005, True: 0.1}, 20
# Names and numbers look like no language, so a short text must look clearly like another one.
_CLEARLY, _ENOUGH_WORDS = 0.5, 15
_CANTONESE = 0.4

CANTONESE = Notice(
    code="cantonese",
    en="This looks like Cantonese. It was graded by the rules for Mandarin, so the grade may be "
    "wrong.",
    zh="这通电话像是粤语，但评分用的是普通话的规则，结果可能不准。",
)


def other_language(text: str) -> str | None:
    """The ISO 639 code of the text's language, or None for Mandarin and English."""
    text = text[:_CHARACTERS_READ]
    ranked = _identifier().rank(text)
    chances = dict(ranked)
    if chances["yue"] >= _CANTONESE:
        return "yue"
    words = {word for word in tokens(text) if word.isalpha()}
    if sum(chances[code] for code in _OURS) > _RULED_OUT[len(words) >= _MANY_WORDS]:
        return None
    code, chance = ranked[0]
    return (
        str(code) if code != "zxx" and (chance >= _CLEARLY or len(words) >= _ENOUGH_WORDS) else None
    )


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)

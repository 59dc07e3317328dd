"""Spoken numbers as digits, so that 三千八 and "thirty-eight hundred" both meet 3,800."""

import re

_DIGITS = dict(zip("零一二三四五六七八九", range(10), strict=True)) | {"两": 2, "〇": 0, "幺": 1}
_PLACES = {"十": 10, "百": 100, "千": 1000, "万": 10_000}
_DIGIT = f"[{''.join(_DIGITS)}]"
_MANDARIN = re.compile(
    rf"(?:\d{{1,9}}(?:\.\d{{1,4}})?[百千万]{{1,2}}(?:\d(?![\d个天年月号日次件]))?)"
    rf"|(?:{_DIGIT}|十)(?:{_DIGIT}|[十百千万]){{0,14}}(?:点{_DIGIT}{{1,3}}(?![十刻]))?"
)
_PRICE_EACH = re.compile("(?<=[十百千][一二三四五六七八九])(?=[一两])")  # 三十五一根 is 35 for one
_PARTS = re.compile(r"\d+(?:\.\d+)?|.")

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_VALUES = (
    {word: value for value, word in enumerate(_SMALL.split())}
    | {word: value * 10 for value, word in enumerate(_TENS.split(), 2)}
    | {word: value for value, word in enumerate(_ORDINALS.split(), 1)}
    | {"thirtieth": 30}
)
_SCALES = {"hundred": 100, "thousand": 1000, "grand": 1000, "k": 1000, "million": 10**6}
_FIGURE = re.compile(r"\d{1,12}(?:\.\d{1,6})?")


def figure(value: float) -> str:
    return f"{value:.6f}".rstrip("0").rstrip(".")


def mandarin_digits(text: str) -> str:
    """The text with each Mandarin numeral written in digits."""
    return _MANDARIN.sub(lambda match: f" {_mandarin(match[0])} ", _PRICE_EACH.sub(" ", text))


def _mandarin(numeral: str) -> str:
    whole, _, decimals = numeral.partition("点")
    tail = "." + "".join(str(_DIGITS[digit]) for digit in decimals) if decimals else ""
    if any(place in whole for place in _PLACES):
        return figure(_with_places(whole)) + tail
    # Two digits in a row are a range (两三天); more are read one by one (六二一八).
    return (" " if len(whole) == 2 else "").join(str(_DIGITS[digit]) for digit in whole) + tail


def _with_places(numeral: str) -> float:
    total = section = digit = 0.0
    implied = 1.0  # the place of a last bare digit: 三千八 is 3800, 三千零八 is 3008
    for part in _PARTS.findall(numeral):
        if part == "万":
            total, section, digit, implied = (section + digit) * 10_000, 0, 0, 1000
        elif part in _PLACES:
            section += (digit or 1) * _PLACES[part]
            digit, implied = 0, _PLACES[part] / 10
        else:
            digit = _DIGITS[part] if part in _DIGITS else float(part)
            implied = implied if digit else 1
    return total + section + digit * implied


def english_digits(words: list[str]) -> list[str]:
    """The words with each run of number words written in digits."""
    result: list[str] = []
    at = 0
    while at < len(words):
        value, end = _english(words, at)
        result.append(figure(value) if end > at else words[at])
        at = max(end, at + 1)
    return result


def _english(words: list[str], start: int) -> tuple[float, int]:
    """The number that begins at `start`, and where it ends."""
    total = part = 0.0
    room = float("inf")  # only something smaller may still be added
    at = start
    while at < min(len(words), start + 12):
        word = words[at]
        following = words[at + 1] if at + 1 < len(words) else ""
        if at == start and _FIGURE.fullmatch(word):
            part, room = float(word), 0
        elif word in _VALUES and _VALUES[word] < room:
            part += _VALUES[word]
            room = 10 if _VALUES[word] >= 20 else 0
        elif word == "hundred":
            part, room = (part or 1) * 100, 100
        elif word in _SCALES and (part or word == "thousand"):
            total, part, room = total + (part or 1) * _SCALES[word], 0, 1000
        elif word == "point" and at > start and following in _VALUES:
            return _decimals(total + part, words, at + 1)
        elif not (word == "and" and at > start and room >= 100 and following in _VALUES):
            break
        at += 1
    return total + part, at


def _decimals(whole: float, words: list[str], start: int) -> tuple[float, int]:
    digits = ""
    at = start
    while at < min(len(words), start + 4) and words[at] in _VALUES:
        digits += str(_VALUES[words[at]])
        at += 1
    return whole + float(f"0.{digits}"), at

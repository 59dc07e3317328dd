"""The digits in a text, written or spoken, but for those of amounts, dates and times."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from calls.masking.text import pattern

_ONES = "zero one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_HAN_DIGITS = "零一二三四五六七八九"
_VALUES = (
    {word: value for value, word in enumerate(f"{_ONES} {_TEENS}".split())}
    | {word: value * 10 for value, word in enumerate(_TENS.split(), 2)}
    | {han: value for row in (_HAN_DIGITS, "洞壹贰叁肆伍陆柒捌玖") for value, han in enumerate(row)}
    | {"oh": 0, "o": 0, "nought": 0, "naught": 0, "niner": 9, "两": 2, "拐": 7, "勾": 9}
    | dict.fromkeys("幺么妖腰要", 1)  # as recognisers write 幺
)
_TIMES = {"double": 2, "triple": 3, "treble": 3, "quadruple": 4, "俩": 2, "仨": 3}

_ONE, _TEEN, _TEN = (f"(?:{words.replace(' ', '|')})" for words in (_ONES, _TEENS, _TENS))
_HAN = f"[{_HAN_DIGITS}幺两洞拐勾壹贰叁肆伍陆柒捌玖]"
_PAIR = rf"(?:{_TEN}(?:[\ -](?!zero){_ONE}\b)?|{_TEEN})"
_SMALL = rf"(?:{_PAIR}|{_ONE})\b"
_CARDINAL = rf"\b{_SMALL}(?:\ hundred(?:(?:\ and)?\ {_SMALL})?)?"
_ORDINAL = rf"(?:{_TEN}[\ -])?(?:first|second|third|[a-z]{{3,9}}th)"
_DAY = r"(?:[0-2]?\d|3[01])"
_YEAR = rf"(?:(?:19|20)\d\d(?!-?\d)|(?:nineteen|twenty)[\ -](?:{_PAIR}|oh\ {_ONE})\b)"
_FIGURE = r"(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,10})(?:\.\d{1,4})?"
SPOKEN_DIGIT = rf"(?:\b{_SMALL}|{_HAN})"
CLOCK = pattern(rf"{_SMALL}[\ -](?:fifteen|thirty|forty[\ -]five)")

_FIND = pattern(
    rf"""
    (?P<stays>
        (?<![\d.])(?<!\d[/-])(?:
            (?:19|20)\d\d[-/.][01]?\d[-/.]{_DAY} | {_DAY}[-/.]{_DAY}[-/.](?:19|20)?\d\d |
            \d\d?/(?:20)?\d\d? | \d{{1,9}}\.\d\d? | \d\d?\.\d{{3,20}} |
            (?:(?:1?\d?\d|2[0-5]\d)\.){{3}}(?:1?\d?\d|2[0-5]\d)
        )(?!\d|[-/.]\d) |
        (?<![\d-])[01]\d[03]0-[12]\d[03]0(?!\ ?[\d-]) |
        (?<!\d)\d\d?:\d\d(?::\d\d(?:[.,]\d{{1,9}})?(?:[+-]\d\d:?\d\d)?)?(?!\d) |
        (?:[$¥£€₹]|\b(?:rmb|usd|cny|eur|gbp))\ ?{_FIGURE}(?:-{_FIGURE})?(?!\d) |
        (?<!\d)(?<!\d-)(?:
            (?:{_FIGURE}-)?(?!0\d){_FIGURE}\ ?(?:<money>|[万亿]|千(?!万[别不要记])) |
            (?:\d\d?-)?(?!0\d\d)\d{{1,3}}\ ?<counted> | (?:19|20)\d\d\ ?年
        ) |
        \b<months>\.?\ (?:the\ )?(?:
            {_YEAR} | (?:{_DAY}(?:st|nd|rd|th)?|{_ORDINAL}|{_SMALL})\b(?!-\d)(?:,?\ {_YEAR})?
        ) |
        {_CARDINAL}(?:\ (?:thousand|million|billion),?(?:\ and)?\ {_CARDINAL}){{1,3}} |
        {_CARDINAL}(?:\ thousand)?\ (?:<money>|<counted>) |
        (?<![a-z]-)\b{_SMALL}[\ -](?:{_PAIR}|oh\ {_ONE})\ [ap][.\ ]?m\b |
        (?:一九|二零){_HAN}{{2}}年 | (?<!{_HAN}){_HAN}{{1,2}}(?:<money>|<counted>) |
        (?:(?<!{_HAN}{{2}}){_HAN})?
            (?:(?:[十百万亿]|千(?!万[别不要记]))零?(?:{_HAN}(?!{_HAN}))?){{1,12}} |
        一[下会定直起般样些共切] | 第(?:{_HAN}|\d\d?(?!\d)) |
        (?:周|星期|礼拜){_HAN}(?!{_HAN}{{2}}) |
        \n\ {{0,8}}\d\d?[.)]\  |
        \b[\da-f]{{8}}(?:-[\da-f]{{4}}){{3}}-[\da-f]{{12}}\b |
        (?<![\da-z])(?=(?:\d{{0,30}}[a-f]){{3}})[\da-f]{{16,64}}(?![\da-z])
    ) |
    (?P<times>\b(?:double|triple|treble|quadruple)\b|[俩仨]|(?:[两三四五六七八]|(?<!\d)[2-8])个)
        [\ -]?(?P<repeated>\d|(?:{_ONE}|oh?)\b|{_HAN}) |
    (?P<written>\d+) |
    \b(?P<hundreds>{_ONE})[\ -]hundred(?:\ (?:and\ )?(?P<and_pair>{_PAIR}))?\b |
    \b(?P<thousands>{_ONE})[\ -]thousand\b |
    (?P<spoken>
        \b(?:{_SMALL}|n[ao]ught\b|niner\b) | {_HAN} |
        (?<={_HAN})[么妖腰要](?={_HAN}) | (?<![什怎那这多要])[么妖腰](?={_HAN}{{2}}) |
        (?<!')\boh?\b(?!')
    )
    """
)
_JOINED = pattern(r"[\ \t]{0,2}[-./)(·*]?[\ \t(]{0,2}(?<!\.\ )")
_IN_WORD = pattern(r"(?<=[\u4e00-\u9fff])[二三四五六七八九]\W")
_OPENS_WORD = pattern(rf"{_HAN}[\u4e00-\u9fff]")


class Digits(NamedTuple):
    start: int
    end: int
    value: str


def find_groups(folded: str) -> Iterator[Digits]:
    """Digits that are said in one breath."""
    last = None
    for run in _runs(folded):
        # A numeral that is part of a word: "张三 138…" and "…299三档".
        if len(run) > 1 and run[1]["written"] and _IN_WORD.match(folded, run[0].start()):
            run = run[1:]
        if len(run) > 1 and run[-2]["written"] and _OPENS_WORD.match(folded, run[-1].start()):
            run = run[:-1]
        group = Digits(run[0].start(), run[-1].end(), "".join(map(_value, run)))
        # An "oh" by itself is a digit only among others that are said one by one.
        one_by_one = last and len(last.value) == 1 and group.start - last.end <= 2
        if one_by_one or folded[group.start : group.end] not in ("o", "oh"):
            yield (last := group)


def _runs(folded: str) -> Iterator[list[re.Match[str]]]:
    run: list[re.Match[str]] = []
    for found in _FIND.finditer(folded):
        if run and (found["stays"] or not _JOINED.fullmatch(folded, run[-1].end(), found.start())):
            yield run
            run = []
        run += [] if found["stays"] else [found]
    if run:
        yield run


def _value(found: re.Match[str]) -> str:
    if times := found["times"]:
        return str(_sum(found["repeated"])) * (_TIMES.get(times) or _sum(times[0]))
    if found["hundreds"]:
        return str(100 * _sum(found["hundreds"]) + _sum(found["and_pair"] or "0"))
    if found["thousands"]:
        return str(1000 * _sum(found["thousands"]))
    return found["written"] or str(_sum(found["spoken"]))


def _sum(words: str) -> int:
    return sum(int(_VALUES.get(word, word)) for word in re.split("[ -]", words))

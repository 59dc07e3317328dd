"""HTML from templates. Autoescaping is what keeps users' and models' words as text."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import groupby
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from calls import Call, Language, Turn
from calls.aside import KINDS
from grading import RUBRIC, Conduct, Evidence, Finding, Fix, Grade
from grading.score import level
from ringtrue.render import captions, verdicts
from ringtrue.render.checks import check_label, checks_note
from ringtrue.render.delays import Delays, delay_context
from ringtrue.render.rulings import ruling_rows
from ringtrue.render.texts import ASSETS, text

# Where quotes overlap, the later tone shows.
_TONES = ("", "good", "bad", "veto")


@dataclass(frozen=True)
class MarkedTurn:
    number: int
    turn: Turn
    pieces: list[tuple[str, str]]  # the turn's text, as (tone, words)


def render(template: str, language: Language, /, **values: object) -> str:
    return _environment(language).get_template(template).render(**values)


def render_in_pieces(template: str, language: Language, /, **values: object) -> Iterator[str]:
    return _environment(language).get_template(template).generate(**values)


def marked_turns(call: Call, grade: Grade | None) -> list[MarkedTurn]:
    """The call's turns, with the words that its grade quotes picked out."""
    tones = [[0] * len(turn.text) for turn in call.turns]
    for tone, quotes in enumerate(_quotes(grade) if grade else (), 1):
        for quoted in quotes:
            start = call.turns[quoted.turn].text.find(quoted.quote)
            if start >= 0:
                tones[quoted.turn][start : start + len(quoted.quote)] = [tone] * len(quoted.quote)
    return [
        MarkedTurn(number, turn, _pieces(turn.text, tones[number]))
        for number, turn in enumerate(call.turns)
    ]


def in_context(
    call: Call, quoted: Conduct | Finding | Fix, reach: int = 60
) -> tuple[str, str, str]:
    """A quote with the words before and after it, since a few words alone are hard to place."""
    before, quote, after = call.turns[quoted.turn].text.partition(quoted.quote)
    return (
        before if len(before) <= reach else "…" + before[-reach:],
        quote if len(quote) <= 3 * reach else quote[: 3 * reach] + "…",
        after if len(after) <= reach else after[:reach] + "…",
    )


def clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def local_time(moment: float, form: str, tag: str = "time") -> Markup:
    """In the server's zone, which the page's script changes to the reader's."""
    shown = time.strftime(form, time.localtime(moment))
    return Markup('<{0} data-at="{1}" data-form="{2}">{3}</{0}>').format(
        tag, int(moment), form, shown
    )


def _quotes(grade: Grade) -> tuple[list[Conduct | Evidence | Finding | Fix], ...]:
    marks = grade.dimensions.values()
    return (
        [quote for mark in marks if mark.score == 2 for quote in mark.evidence],
        [
            *(q for mark in marks if mark.score in (0, 1) for q in mark.evidence),
            *verdicts.sure_fixes(grade),
        ],
        [*grade.penalties, *grade.vetoes, *grade.conduct],
    )


def _pieces(words: str, tones: list[int]) -> list[tuple[str, str]]:
    runs = groupby(zip(tones, words, strict=True), lambda pair: pair[0])
    return [(_TONES[tone], "".join(letter for _, letter in run)) for tone, run in runs]


@cache
def _environment(language: Language) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {
        "clock": clock,
        "figure": "{:.2f}".format,
        "percent": "{:.0%}".format,
        "local_time": local_time,
    }
    environment.globals |= {
        "language": language,
        "t": lambda key, **values: text(key, language, **values),
        "rubric": RUBRIC,
        "aside_kinds": KINDS,
        "in_context": in_context,
        "marked_turns": marked_turns,
        "sound_verdict": partial(verdicts.sound, language=language),
        "job_verdict": partial(verdicts.job, language=language),
        "knows_conduct": verdicts.knows_conduct,
        "sure_fixes": verdicts.sure_fixes,
        "ruling_rows": partial(ruling_rows, language=language),
        "level_of": level,
        "turn_name": partial(captions.turn_name, language=language),
        "role_name": partial(captions.role_name, language=language),
        "credits": partial(captions.credits, language=language),
        "remarks": partial(captions.remarks, language=language),
        "check_label": partial(check_label, language=language),
        "checks_note": partial(checks_note, language=language),
        "cut_off": partial(captions.cut_off, language=language),
        "why_not": partial(captions.why_not, language=language),
        "not_counted": partial(captions.not_counted, language=language),
        "timing_figures": partial(captions.timing_figures, language=language),
        "delays_of": Delays.of,
        "delay_context": partial(delay_context, language=language),
        "stylesheet": lambda name: (ASSETS / name).read_text("utf-8"),
    }
    return environment

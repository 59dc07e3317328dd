"""Filling in the judge's prompts."""

import json
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from grading.judge import Hearing, Line
from grading.model.anchors import Example, contrasts
from grading.model.brief import Brief
from grading.rubric import RUBRIC
from providers import Message

if TYPE_CHECKING:
    from jinja2 import Environment

_LANGUAGES = {"zh": "Mandarin (simplified characters)", "en": "English"}
# JSON allows these bare, but a server may read "<" as the start of a chat template's own tokens,
# and a model may read the others as line breaks.
_ESCAPES = {ord(char): f"\\u{ord(char):04x}" for char in "<\x85\u2028\u2029"}


def messages(brief: Brief, hearing: Hearing, examples: Sequence[Example]) -> list[Message]:
    """The call comes last, so that providers can cache everything before it."""
    call = _templates().get_template("call.j2").render(hearing=hearing)
    return [Message("system", _system(brief, tuple(examples))), Message("user", call)]


@lru_cache(maxsize=128)
def _system(brief: Brief, examples: tuple[Example, ...]) -> str:
    template = _templates().get_template("system.j2")
    return template.render(
        language=_LANGUAGES[brief.language],
        reasons_in=_LANGUAGES[brief.reasons_in],
        scene=RUBRIC.scenes[brief.scene],
        debias=brief.debias,
        dimensions=brief.dimensions,
        weights=RUBRIC.weights(brief.scene),
        vetoes=brief.vetoes,
        penalties=brief.penalties,
        contrasts=contrasts()[brief.language][brief.scene] if "anchors" in brief.debias else (),
        examples=examples,
    )


def transcript(lines: Sequence[Line]) -> str:
    """As JSON, so that nothing said can pass for another turn or for the end of the call."""
    turns = ({"turn": n, "speaker": it.speaker, "text": it.text} for n, it in enumerate(lines))
    return json_lines(turns)


def json_lines(records: Iterable[object]) -> str:
    return "\n".join(json.dumps(each, ensure_ascii=False) for each in records).translate(_ESCAPES)


@cache
def _templates() -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        undefined=StrictUndefined,
        trim_blocks=True,
        auto_reload=False,
    )
    templates.filters["transcript"] = transcript
    return templates

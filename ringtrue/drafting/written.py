"""A scenario that a model writes. Code checks its figures against the source."""

import json
import re
from math import isclose
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from calls import Call, Language, Notice, Scene, detect_language, load_yaml
from listening.figures import Figure
from listening.gist import Gist, gist
from personas import Angle, CustomerLine, Scenario
from providers import ChatModel, Message, ask
from ringtrue.drafting.advice import note, shortened
from ringtrue.drafting.outline import REMEDY
from ringtrue.render.texts import input_error

_PROMPT = load_yaml(Path(__file__).with_name("prompt.yaml"))
_MAX_TOKENS = 8000


class WrittenPoint(BaseModel):
    text: str
    say: str
    ask: str
    press: str
    yes_no: Literal["yes", "no", "open"]
    heard: str


class WrittenAngle(BaseModel):
    kind: Angle
    text: str
    say: str


class WrittenTerm(BaseModel):
    term: str
    meaning: str


class WrittenDetail(BaseModel):
    asked: str
    say: str


class WrittenLine(BaseModel):
    kind: CustomerLine
    line: str


class WrittenScenario(BaseModel):
    scene: Scene
    title: str
    company: str
    agent_name: str
    brief: str
    faq: str
    terms: list[WrittenTerm]
    facts: list[WrittenPoint] = Field(min_length=1)
    concerns: list[WrittenPoint]
    angles: list[WrittenAngle]
    remedy: str
    purpose: str
    next_step: str
    customer_name: str
    file: list[str]
    situation: str
    details: list[WrittenDetail]
    lines: list[WrittenLine]

    @property
    def claims(self) -> list[str]:
        """All that it says of the business."""
        points = (each.text for each in (*self.facts, *self.concerns))
        angles = (each.text for each in self.angles)
        return [*points, *angles, self.remedy, self.faq, self.next_step, self.brief]


def request_for(source: str | Call, language: Language, scene: Scene | None) -> list[Message]:
    chosen = _PROMPT["scene_given"].format(scene=scene) if scene else _PROMPT["scene_open"]
    system = _PROMPT["system"].format(language=_PROMPT["languages"][language], scene=chosen)
    given = (
        {"document": source}
        if isinstance(source, str)
        else {"call": [{turn.speaker: turn.text} for turn in source.turns]}
    )
    return [Message("system", system), Message("user", json.dumps(given, ensure_ascii=False))]


async def write_scenario(
    model: ChatModel, source: str | Call, language: Language, scene: Scene | None
) -> tuple[Scenario, list[Notice]]:
    """A figure that is not in the source is queried once. Then what holds it is left out."""
    figures, queried = _SourceFigures(source), False

    def check(written: WrittenScenario) -> str | None:
        nonlocal queried
        if detect_language(" ".join(written.claims)) != language:
            return str(_PROMPT["wrong_language"].format(language=_PROMPT["languages"][language]))
        try:
            _scenario(written, language)
        except ValidationError as error:
            return "; ".join(f"{each['loc'][1:]}: {each['msg']}" for each in error.errors()[:8])
        invented = [claim for claim in written.claims if not figures.bear_out(claim)]
        if queried or not invented:
            return None
        queried = True
        return str(_PROMPT["figures"].format(points=json.dumps(invented, ensure_ascii=False)))

    messages = request_for(source, language, scene)
    answer = await ask(model, messages, WrittenScenario, check=check, max_tokens=_MAX_TOKENS)
    written = answer.value.model_copy(update={"scene": scene or answer.value.scene})
    notes = _drop_invented(written, figures)
    if not written.facts:
        raise input_error("draft.all_invented", name=model.name)
    return _scenario(written, language), notes


class _SourceFigures:
    def __init__(self, source: str | Call) -> None:
        parts = source.splitlines() if isinstance(source, str) else [t.text for t in source.turns]
        # A tab parts two cells, whose numbers must not be read as one.
        cells = (cell for part in parts for cell in re.split(r"[\t|]", part))
        self._figures = {figure for cell in cells for figure in Gist(cell).figures}

    def bear_out(self, words: str) -> bool:
        """ "A month" and 一天 are figures only where they are written as 1."""
        digit = re.search(r"(?<![\d.,])1(?![\d,]|\.\d)", words)
        wanted = (figure for figure in gist(words).figures if digit or not figure.is_slight)
        return all(any(_is_same(figure, own) for own in self._figures) for figure in wanted)


def _is_same(one: Figure, other: Figure) -> bool:
    """A listener lets a speaker round a figure off. A brief must have it exactly."""
    if one.kind and other.kind and one.kind != other.kind:
        return False
    if one.kind and other.kind and one.size != other.size:
        return one.states(other)
    return any(isclose(a, b) for a in one.numbers for b in other.numbers)


def _drop_invented(written: WrittenScenario, figures: _SourceFigures) -> list[Notice]:
    notes = []
    for name in ("facts", "concerns", "angles"):
        points = getattr(written, name)
        for point in list(points):
            if not figures.bear_out(point.text):
                points.remove(point)
                notes.append(note(name, "invented", words=shortened(point.text, 80)))
            for wording in {"say", "heard"}.intersection(type(point).model_fields):
                if not figures.bear_out(getattr(point, wording)):
                    setattr(point, wording, "")
    for name in ("remedy", "faq", "next_step", "purpose"):
        if not figures.bear_out(words := getattr(written, name)):
            setattr(written, name, "")
            notes.append(note(name, "invented", words=shortened(words, 80)))
    if not figures.bear_out(written.brief):
        notes.append(note("brief", "doubtful_figure"))
    return notes


def _scenario(written: WrittenScenario, language: Language) -> Scenario:
    lines: dict[str, list[str]] = {}
    for each in written.lines:
        lines.setdefault(each.kind, []).append(each.line)
    remedy = [{"id": REMEDY, "text": written.remedy}] * bool(written.remedy.strip())
    script = {
        **written.model_dump(include={"title", "company", "agent_name", "brief", "faq", "file"}),
        "terms": {each.term: each.meaning for each in written.terms},
        "facts": [_point(fact) for fact in written.facts],
        "concerns": [*map(_point, written.concerns), *remedy],
        "angles": {each.kind: {"text": each.text, "say": each.say} for each in written.angles},
        "next_step": written.next_step,
        "agent_lines": {"purpose": written.purpose},
        "customer": {
            "name": written.customer_name,
            "situation": written.situation,
            "details": [each.model_dump() for each in written.details],
            "lines": lines,
        },
    }
    return Scenario.model_validate(
        {"id": "draft", "scene": written.scene, language: _filled(script)}
    )


def _point(point: WrittenPoint) -> dict[str, Any]:
    return point.model_dump(include={"text", "say", "heard"}) | {
        "ask": [point.ask, point.press],
        "yes_no": [point.yes_no] if point.ask.strip() and point.yes_no != "open" else [],
    }


def _filled(value: Any) -> Any:
    """Without what the model left empty."""
    if isinstance(value, dict):
        return {key: kept for key, part in value.items() if (kept := _filled(part))}
    if isinstance(value, list):
        return [kept for part in value if (kept := _filled(part))]
    return value.encode(errors="replace").decode().strip()

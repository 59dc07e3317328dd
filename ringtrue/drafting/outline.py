"""A scenario in one language, in the plain words that a form shows: no ids, cues or YAML."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator

from calls import Language, Scene, detect_language
from listening import likelihoods
from listening.gist import gist, sentences_of
from listening.wording.sentences import as_sentence
from personas import Angle, CustomerLine, Detail, Point, Scenario, Script
from ringtrue.render.texts import text

REMEDY = "remedy"  # the id of the concern that is asked for only after a complaint

_BULLET = re.compile(r"^(?:[-*] |[•·●▪] ?|\d{1,2}(?:[.)] |[、）]))")
_NUMBERED_ID = re.compile(r"(?:fact|concern)-\d+")
_AS_WRITTEN = ("title", "company", "agent_name", "brief", "file", "last_call", "faq", "next_step")
_SAME_POINT = 0.55  # of two texts' characters, for one to be an edit of the other
_PLAIN_ANSWER = 0.6


def _printable(words: str) -> str:
    return words.encode(errors="replace").decode().strip()


def _one_line(words: str) -> str:
    return " ".join(_printable(words).split())


def _split(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    lines = (_BULLET.sub("", line.strip()) for line in value.splitlines())
    return [line for line in lines if line.strip()]


Line = Annotated[str, AfterValidator(_one_line)]
Prose = Annotated[str, AfterValidator(_printable)]
Lines = Annotated[list[Line], BeforeValidator(_split)]  # typed one a line


class Pair(BaseModel):
    ask: Line = ""
    answer: Line = ""


Pairs = Annotated[list[Pair], AfterValidator(lambda pairs: [p for p in pairs if p != Pair()])]
# A form sends its empty boxes too, and they are no edit.
_FILLED = AfterValidator(lambda boxes: {name: value for name, value in boxes.items() if value})


class Outline(BaseModel):
    """Any of it may be empty or too long, as in a form that is half filled in."""

    scene: Scene = "notification"
    title: Line = ""
    company: Line = ""
    agent_name: Line = ""
    brief: Prose = ""
    file: Lines = []
    last_call: Prose = ""
    faq: Prose = ""
    facts: Lines = []
    concerns: Pairs = []
    remedy: Line = ""
    angles: Annotated[dict[Angle, Line], _FILLED] = {}
    next_step: Line = ""
    customer_name: Line = ""
    situation: Prose = ""
    details: Pairs = []
    lines: Annotated[dict[CustomerLine, Lines], _FILLED] = {}

    @property
    def language(self) -> Language:
        answers = (pair.answer for pair in self.concerns)
        return detect_language(" ".join([self.brief, *self.facts, *answers, self.situation]))


def outline_of(scenario: Scenario, language: Language) -> Outline:
    script = scenario.script(language)
    written, customer = script.model_dump(exclude_none=True), script.customer
    return Outline(
        scene=scenario.scene,
        **{name: written[name] for name in _AS_WRITTEN if name in written},
        facts=[fact.text for fact in script.facts],
        concerns=[_asked(point) for point in script.concerns if point.id != REMEDY],
        remedy=next((point.text for point in script.concerns if point.id == REMEDY), ""),
        angles={angle: point.text for angle, point in script.angles.items()},
        customer_name=customer.name or "",
        situation=customer.situation,
        details=[_told(detail) for detail in customer.details],
        lines=customer.lines,
    )


def scenario_of(
    outline: Outline, id: str, base: Scenario | None = None, language: Language | None = None
) -> Scenario:
    """With a `base`, the outline is an edit of its `language`, and the rest of it is kept.

    The outline must have none of `advice.problems`.
    """
    old = base.script(language) if base and language else None
    before = outline_of(base, language) if base and language else Outline()
    kept = base.model_dump(exclude_none=True) if base else {}
    if base and len(base.languages) == 1 and outline.language != before.language:
        del kept[base.languages[0]]  # it was rewritten in the other language
        language = None
    language = language or outline.language
    if base and base.scene != outline.scene:
        del kept["states"]
    script = _script(outline, before, old, language)
    return Scenario.model_validate(kept | {"id": id, "scene": outline.scene, language: script})


def has_hidden_wordings(script: Script) -> bool:
    worded = any(point.say or point.cues or point.heard for point in script.points)
    return worded or bool(script.agent_lines or script.terms)


def without_hidden_wordings(scenario: Scenario, language: Language) -> Scenario:
    """For a copy that is to be about something else."""
    bare = scenario_of(outline_of(scenario, language), scenario.id, language=language)
    return scenario.model_copy(update={language: bare.script(language)})


def _script(
    outline: Outline, before: Outline, old: Script | None, language: Language
) -> dict[str, Any]:
    script = old.model_dump() if old else {}
    for name in _AS_WRITTEN:
        if not old or getattr(outline, name) != getattr(before, name):
            script[name] = getattr(outline, name) or ([] if name == "file" else None)
    script["brief"] = script["brief"] or text(f"draft.brief_{outline.scene}", language)
    facts = _matched(outline.facts, old.facts if old else [])
    angles = old.angles if old else {}
    return script | {
        "facts": [_edited(point, fact) for fact, point in zip(outline.facts, facts, strict=True)],
        "concerns": _concerns(outline, old.concerns if old else [], language),
        "angles": {
            angle: _edited(_matched([words], [angles[angle]] if angle in angles else [])[0], words)
            for angle, words in outline.angles.items()
            if words
        },
        "customer": {
            "name": outline.customer_name or None,
            "situation": outline.situation or text("draft.situation", language),
            "details": _details(outline.details, old.customer.details if old else []),
            "lines": {name: lines for name, lines in outline.lines.items() if lines},
        },
    }


def _asked(point: Point) -> Pair:
    return Pair(ask=next(iter(point.ask), ""), answer=point.text)


def _told(detail: Detail) -> Pair:
    return Pair(ask=re.split("[|｜]", detail.asked)[0], answer=detail.say[0])


def _matched(texts: list[str], points: list[Point]) -> list[Point | None]:
    """For each text, the point that it is an edit of. Lines may be added, moved and deleted."""
    likeness = {
        (at, place): SequenceMatcher(None, words, _one_line(point.text), autojunk=False).ratio()
        for at, words in enumerate(texts)
        for place, point in enumerate(points)
    }
    found: dict[int, int] = {}
    for at, place in sorted(likeness, key=lambda pair: -likeness[pair]):
        if likeness[at, place] >= _SAME_POINT and at not in found and place not in found.values():
            found[at] = place
    return [points[found[at]] if at in found else None for at in range(len(texts))]


def _edited(point: Point | None, words: str) -> Point:
    """A wording that still holds what the edit took out would teach the old price."""
    if point is None:
        return Point(text=words)
    point = point.model_copy(update={"id": "" if _NUMBERED_ID.fullmatch(point.id) else point.id})
    if words == _one_line(point.text):
        return point
    was, now = gist(point.text), gist(words)
    gone = (old for old in was.figures if old not in now.figures)
    numbers = {number for figure in gone for number in figure.numbers}

    def current(wordings: Iterable[str]) -> list[str]:
        return [
            each
            for each in wordings
            if was.negative == now.negative
            and gist(each).content.isdisjoint(was.content - now.content)
            if not any(numbers.intersection(own.numbers) for own in gist(each).figures)
        ]

    cues = ("|".join(current(cue.split("|"))).strip() for cue in point.cues)
    return point.model_copy(
        update={
            "text": words,
            "say": current(point.say),
            "heard": current(point.heard),
            # A point is told when every cue is met, so the cues that are left would ask too little.
            "cues": left if all(left := list(cues)) else [],
            "yes_no": point.yes_no if was.negative == now.negative else [],
        }
    )


def _concerns(outline: Outline, old: list[Point], language: Language) -> list[Point]:
    asked = [point for point in old if point.id != REMEDY]
    matches = _matched([pair.answer for pair in outline.concerns], asked)
    points = []
    for pair, match in zip(outline.concerns, matches, strict=True):
        point = _edited(match, pair.answer)
        if match is None or _asked(match).ask != pair.ask:
            point = point.model_copy(update=_question(pair, point, language))
        points.append(point)
    if outline.remedy:
        place = next((at for at, point in enumerate(old) if point.id == REMEDY), len(old))
        remedy = _edited(_matched([outline.remedy], old[place : place + 1])[0], outline.remedy)
        points.insert(place, remedy.model_copy(update={"id": REMEDY}))
    return points


def _question(pair: Pair, point: Point, language: Language) -> dict[str, Any]:
    """An answer such as "Yes, up to 2 months" means nothing in a brief without its question."""
    if not pair.ask:
        return {"ask": [], "topic": None, "yes_no": []}
    chances = likelihoods(re.split("[,，]", sentences_of(pair.answer)[0])[0])
    plain = max(("yes", "no"), key=chances.__getitem__)
    return {
        "ask": [pair.ask, *point.ask[1:]],
        "topic": as_sentence(pair.ask, language),
        "yes_no": [plain] if chances[plain] >= _PLAIN_ANSWER else [],
    }


def _details(pairs: list[Pair], old: list[Detail]) -> list[Detail]:
    details = []
    for pair in pairs:
        like = [each for each in old if _told(each) == pair]
        like += [each for each in old if _told(each).ask == pair.ask]
        like += [each for each in old if _told(each).answer == pair.answer]
        if not like:
            question = pair.ask if pair.ask.endswith(("?", "？")) else f"{pair.ask}?"
            details.append(Detail(asked=question, say=[pair.answer]))
            continue
        was = _told(like[0])
        asked = like[0].asked if was.ask == pair.ask else pair.ask
        say = like[0].say if was.answer == pair.answer else [pair.answer]
        details.append(like[0].model_copy(update={"asked": asked, "say": say}))
    return details

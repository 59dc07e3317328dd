"""What keeps an outline from being saved, and what would play badly. `code` names the field."""

import re
from collections.abc import Iterator

from calls import Notice, spoken_length
from listening.gist import gist
from listening.wording.sentences import is_about_somebody
from ringtrue.drafting.outline import Outline
from ringtrue.render.texts import both_texts

# The limits of the scenario file.
MOST = {"facts": 8, "concerns": 12, "details": 30, "file": 30, "lines": 30}
LINE_CHARACTERS, PROSE_CHARACTERS = 599, 4000  # a question may yet get its question mark

LONG_POINT = {"zh": 50, "en": 32}  # more than an impatient customer takes in, with a lead-in
USUAL_FACTS = 3
BLANK = re.compile(
    r"\[[^\]]{1,30}\]|\{[^}]{1,30}\}|<[^>]{1,30}>|_{2,}|[Xx×＊*]{2,}(?![a-zA-Z])|某某"
)

_MANY_FIGURES = 4
_ENOUGH_ANGLES = 2
_PROSE = ("brief", "last_call", "faq", "situation")


def note(field: str, key: str, /, **values: object) -> Notice:
    words = both_texts(f"draft.{key}", **values)
    return Notice(code=field, zh=words.zh, en=words.en)


def problems(outline: Outline) -> list[Notice]:
    found = [note(name, f"no_{name}") for name in ("title", "facts") if not getattr(outline, name)]
    found += [
        note("concerns", "no_answer", ask=shortened(pair.ask))
        for pair in outline.concerns
        if not pair.answer
    ]
    found += [
        note("details", "half_detail", words=shortened(pair.ask or pair.answer))
        for pair in outline.details
        if not (pair.ask and pair.answer)
    ]
    counts = {name: len(getattr(outline, name)) for name in MOST}
    counts["concerns"] += bool(outline.remedy)
    counts["lines"] = max(map(len, outline.lines.values()), default=0)
    found += [
        note(name, "too_many", field=both_texts(f"scenarios.{name}"), most=most)
        for name, most in MOST.items()
        if counts[name] > most
    ]
    for name, words in texts_of(outline):
        if len(words) > (most := PROSE_CHARACTERS if name in _PROSE else LINE_CHARACTERS):
            found.append(note(name, "too_long", words=shortened(words), most=most))
    return found


def warnings(outline: Outline) -> list[Notice]:
    """For an outline that can be saved, or as far as it has been written."""
    scene, lines = outline.scene, outline.lines
    angles = sum(map(bool, outline.angles.values()))
    due = {
        ("facts", "many_facts"): len(outline.facts) > USUAL_FACTS + 1,
        ("angles", "few_angles"): scene == "sales" and angles < _ENOUGH_ANGLES,
        ("next_step", "no_step"): scene == "sales" and not outline.next_step,
        ("opening", "no_opening"): scene == "inquiry" and not lines.get("opening"),
        ("lines", "no_issue"): scene == "follow_up" and not lines.get("issue"),
        ("remedy", "no_remedy"): scene == "follow_up" and not outline.remedy,
        ("concerns", "no_concerns"): not outline.concerns and scene != "follow_up",
        ("concerns", "no_question"): not all(pair.ask for pair in outline.concerns),
        ("situation", "no_situation"): not outline.situation,
        ("situation", "third_person"): is_about_somebody(outline.situation),
    }
    found = [note(*names) for names, is_due in due.items() if is_due]
    points = [("facts", fact) for fact in outline.facts]
    points += [("concerns", pair.answer) for pair in outline.concerns]
    longest = LONG_POINT[outline.language]
    for name, words in points[: MOST["facts"] + MOST["concerns"]]:
        if spoken_length(words) > longest or figure_count(words) > _MANY_FIGURES:
            found.append(note(name, "long_point", words=shortened(words)))
        elif blank := BLANK.search(words):
            found.append(note(name, "blank", words=shortened(words), blank=blank[0]))
    return found


def texts_of(outline: Outline) -> Iterator[tuple[str, str]]:
    """Each text, with the name of its field."""

    def within(value: object) -> Iterator[str]:
        if isinstance(value, str):
            yield value
        elif isinstance(value, dict | list):
            for part in value.values() if isinstance(value, dict) else value:
                yield from within(part)

    for name, value in outline.model_dump(exclude={"scene"}).items():
        yield from ((name, words) for words in within(value))


def shortened(words: str, most: int = 40) -> str:
    return words if len(words) <= most else f"{words[:most].rstrip()}…"


def figure_count(words: str) -> int:
    return sum(not figure.is_slight for figure in gist(words).figures)

"""Each thing in a grade that a lead can overrule, in words."""

from typing import NamedTuple

from calls import Language
from grading import RUBRIC, Grade
from grading.corrections import CHOICES, Correction, Kind, rulings
from ringtrue.render.texts import text


class Ruling(NamedTuple):
    field: str
    name: str
    words: dict[str, str]  # for each value that it can have
    original: str
    value: str
    note: str
    by: str

    @property
    def overruled(self) -> bool:
        return self.value != self.original


def ruling_rows(grade: Grade, corrections: list[Correction], language: Language) -> list[Ruling]:
    given = {(each.kind, each.id): each for each in corrections}
    rows = []
    for (kind, id), original in rulings(grade).items():
        words = {
            x: x if x.isdecimal() else text(f"review.value_{x}", language) for x in CHOICES[kind]
        }
        own = given.get((kind, id)) or Correction(kind=kind, id=id, value="", original="")
        value = own.value if own.overrules else original
        name = _name(grade, kind, id, language)
        rows.append(Ruling(f"{kind}:{id}", name, words, original, value, own.note, own.by))
    return rows


def _name(grade: Grade, kind: Kind, id: str, language: Language) -> str:
    if kind == "mark":
        return RUBRIC.dimensions[id].name[language]
    if kind == "check":
        check = next(each for each in grade.checks if each.id == id)
        return (
            check.text
            if check.kind == "question"
            else text("review.was_said", language, text=check.text)
        )
    name = RUBRIC.vetoes[id].name[language] if kind == "veto" else text(f"card.flag_{id}", language)
    return f"{text(f'card.{kind}', language)} · {name}"

"""What a run is to do. A stored call's key is a digest of all that shaped it, so that a changed
prompt, scenario or model can never be mistaken for finished work."""

import hashlib
import json
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from pydantic import BaseModel

from calls import Language, Notice, Scene, Words
from grading import GradeOptions
from ringtrue.render.texts import both_texts
from ringtrue.settings import WORDS
from simulator import Difficulty

PEOPLE = "human"


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:20]


class Participant(BaseModel, frozen=True):
    """A built-in, a model or a bot. No part of it is a credential."""

    name: str
    address: str = ""  # where a model is served, or a short digest of a bot's query string

    @property
    def identity(self) -> tuple[str, str]:
        return self.name, self.address


class Entrant(BaseModel, frozen=True):
    """One agent under test: a column of the report."""

    column: str
    role: Participant
    prompt_name: str = ""
    prompts: dict[Scene, str] = {}

    @property
    def key(self) -> str:
        return digest(self.column, self.role.identity, self.prompts)


class Cell(BaseModel, frozen=True):
    """One scenario with one customer state. `key` is a digest of their text."""

    scenario: str
    state: str
    industry: str
    scene: Scene
    title: str
    key: str


class Judging(BaseModel, frozen=True):
    """One way of grading. A run keeps the grades of every one that it has been through."""

    role: Participant
    rubric: str
    debiased: bool = True
    exempt: tuple[str, ...] = ()
    vetoes_off: tuple[str, ...] = ()

    @property
    def standard(self) -> tuple[object, ...]:
        """What must be equal for two scores to be compared."""
        rules = sorted(self.exempt), sorted(self.vetoes_off)
        return self.role.name, self.rubric, self.debiased, *rules

    @property
    def key(self) -> str:
        return digest(self.standard, self.role.address)

    def options(self, reasons: Language | None) -> GradeOptions:
        return GradeOptions(language=reasons, exempt=self.exempt, vetoes_off=self.vetoes_off)


class Slot(NamedTuple):
    """The place of one call. A person's call has no entrant and no cell."""

    key: str
    entrant: Entrant | None = None
    cell: Cell | None = None
    seed: int = 0

    @property
    def column(self) -> str:
        return self.entrant.column if self.entrant else PEOPLE


class Plan(BaseModel):
    entrants: list[Entrant]
    cells: list[Cell]
    customer: Participant
    listener: Participant | None = None  # None in a run that release 1 began
    stand_in: Notice | None = None  # why `words` listens, if `local` was wanted
    language: Language
    difficulty: Difficulty
    seed: int
    repeats: int
    people: list[str] = []  # the keys of their calls
    judgings: list[Judging] = []  # the first gives the figures, and a second is its ablation
    ablation: bool = False  # asked for, even if the judge has none

    @property
    def heard_by(self) -> Participant:
        return self.listener or Participant(name=WORDS)

    @property
    def size(self) -> int:
        return self.repeats * len(self.cells) * len(self.entrants) + len(self.people)

    @property
    def default_name(self) -> str:
        """More repeats, people's calls or another judge add to the same run."""
        keys = [each.key for each in self.entrants], [each.key for each in self.cells]
        return digest(keys, self._conditions, self.seed)[:10]

    @property
    def seeds(self) -> range:
        return range(self.seed, self.seed + self.repeats)

    def slots(self) -> Iterator[Slot]:
        """Agents take turns, so that a run which stops early is still paired."""
        entrants = [(entrant, digest(entrant.key, self._conditions)) for entrant in self.entrants]
        for seed, cell, (entrant, key) in product(self.seeds, self.cells, entrants):
            yield Slot(digest(key, cell.key, seed), entrant, cell, seed)
        yield from map(Slot, self.people)

    def is_repeat_of(self, saved: "Plan") -> bool:
        """Whether only the listener and the texts of the scenarios would set their names apart."""
        places = [[(cell.scenario, cell.state) for cell in plan.cells] for plan in (self, saved)]
        same = self.model_copy(update={"listener": saved.listener, "cells": saved.cells})
        texts_fit = saved.listener is None or self.cells == saved.cells
        return places[0] == places[1] and texts_fit and same.default_name == saved.default_name

    def departures(self, saved: "Plan") -> list[Words]:
        """What of `saved` this plan changes or leaves out. What it adds is no departure."""
        entrants, cells = {each.key for each in self.entrants}, {each.key for each in self.cells}
        differs = {
            "customer": self.customer != saved.customer,
            "listener": self.heard_by != saved.heard_by,
            "language": self.language != saved.language,
            "difficulty": self.difficulty != saved.difficulty,
            "seeds": not set(saved.seeds) <= set(self.seeds),
            "cells": any(cell.key not in cells for cell in saved.cells),
        }
        agents = (each.column for each in saved.entrants if each.key not in entrants)
        return [
            *(both_texts("bench.differs_agent", name=name) for name in agents),
            *(both_texts(f"bench.differs_{what}") for what in differs if differs[what]),
        ]

    @property
    def _conditions(self) -> tuple[object, ...]:
        # `words` adds nothing, so that the calls of a released run keep their keys.
        listener = () if self.heard_by.name == WORDS else (self.heard_by.identity,)
        return self.customer.identity, self.language, self.difficulty, *listener

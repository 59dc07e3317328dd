"""From the options of `ringtrue bench` to a plan."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from calls import Language
from grading import RUBRIC, GradeOptions
from personas import Catalogue
from providers import PROVIDERS, Limits
from ringtrue.render.texts import input_error
from ringtrue.runs.choices import (
    Selection,
    cell_of,
    check_columns,
    entrant_of,
    judgings_of,
    listening_of,
    participant_of,
)
from ringtrue.runs.plan import Cell, Entrant, Judging, Plan
from ringtrue.work.roles import SCRIPTED, Roles, is_address, is_model, read_prompt
from simulator import STYLES, Difficulty

_NAMED = re.compile(r"([^=:/\\]{1,60})=(.+)", re.DOTALL)
_LIMIT = re.compile(r"(\w+)=(?:([1-9]\d{0,2})|(\d{1,9}(?:\.\d+)?)/min)", re.ASCII)


@dataclass(frozen=True)
class JudgeOptions:
    judge: str | None
    options: GradeOptions
    no_debias: bool
    ablation: bool

    @property
    def chosen(self) -> bool:
        return self != JudgeOptions(None, GradeOptions(), no_debias=False, ablation=False)


@dataclass
class BenchOptions:
    """What the user asked for. None and empty stand for what they left out."""

    roles: Roles
    catalogue: Catalogue
    agents: list[str]
    prompts: list[str]
    selection: Selection
    repeats: int | None
    seed: int | None
    language: Language | None
    difficulty: Difficulty | None
    customer: str | None
    listener: str | None
    grading: JudgeOptions | None  # None to play and not grade
    baseline_listener: str | None = None
    urls: dict[str, str] = field(default_factory=dict)  # of the bots in the plan, by column

    def plan(self, saved: Plan | None, *, named: bool = True, anew: bool = False) -> Plan:
        """A command that names no agent or prompt takes what it leaves out from a `named` run.

        A run keeps its listener, unless its calls are to be played `anew`.
        """
        base = None if self.agents or self.prompts or not named else saved
        language = self.language or (base.language if base else "zh")
        parts: dict[str, Any] = dict(base) if base else {"difficulty": "normal", "seed": 0}
        if not base:
            parts |= {"entrants": self._entrants(language), "repeats": 1}
        if not base or self.selection != Selection():
            parts["cells"] = self.selection.cells(self.catalogue, language)
        elif anew:
            parts["cells"] = [self._as_now(cell, language) for cell in base.cells]
        if not base or self.customer:
            name = self.customer or self.roles.settings.default("customer")
            self.roles.customer(name)  # refuses what cannot be one
            parts["customer"] = participant_of(self.roles, name)
        if saved and not anew and self.listener in (None, saved.heard_by.name):
            parts |= {"listener": saved.listener, "stand_in": saved.stand_in}
            if saved.listener is None:
                parts["cells"] = _as_saved(parts["cells"], saved.cells)
        else:
            listener = self.roles.listener(self._listener(base), parts["customer"].name)
            parts |= listening_of(self.roles, listener)
        given = {name: getattr(self, name) for name in ("repeats", "seed", "difficulty")}
        parts |= {name: value for name, value in given.items() if value is not None}
        plan = Plan(**parts | self._judged(base) | {"language": language})
        if anew:
            plan.judgings = [_of_version(each, RUBRIC.version) for each in plan.judgings]
        elif saved and not base and saved.judgings:
            # Repeating a run's command after an upgrade does not pay for its grades again.
            as_then = [_of_version(each, saved.judgings[0].rubric) for each in plan.judgings]
            plan.judgings = as_then if as_then == saved.judgings else plan.judgings
        return plan

    def _as_now(self, cell: Cell, language: Language) -> Cell:
        catalogue = self.catalogue
        return cell_of(catalogue.scenario(cell.scenario), catalogue.state(cell.state), language)

    def _listener(self, base: Plan | None) -> str | None:
        chosen = base.listener if base and not (base.stand_in or self.customer) else None
        return self.listener or self.baseline_listener or (chosen.name if chosen else None)

    def _judged(self, base: Plan | None) -> dict[str, Any]:
        grading, before = self.grading, base.judgings if base else []
        if grading is None:
            return {"judgings": [], "ablation": False}
        if before and not grading.chosen:
            return {}
        name = grading.judge or (before[0].role.name if before else None)
        judgings = judgings_of(
            self.roles,
            name or self.roles.settings.default("judge"),
            grading.options,
            debiased=not grading.no_debias,
            ablation=grading.ablation,
        )
        return {"judgings": judgings, "ablation": grading.ablation}

    def _entrants(self, language: Language) -> list[Entrant]:
        default = self.roles.settings.default("agent")
        agents = [_named(each) for each in self.agents]
        agents = agents or [("", name) for name in (SCRIPTED if default in SCRIPTED else [default])]
        models = sum(is_model(name) for _, name in agents)
        if self.prompts and not models:
            raise input_error("cli.prompt_needs_model")
        prompts = self.prompts or (["humanlike"] if self.agents else STYLES)
        entrants = []
        for label, name in agents:
            self.roles.agent(name, prompt="")  # refuses what cannot be one
            role = participant_of(self.roles, name)
            for title, prompt in map(_named, prompts) if is_model(name) else [("", "")]:
                text = "" if prompt in (*STYLES, "") else read_prompt(prompt)
                # A column is called by whatever sets it apart.
                by_prompt = title or (Path(prompt).stem if len(prompts) > 1 else "")
                by_agent = label or ("" if by_prompt and models == 1 else role.name)
                column = " ".join(filter(None, (by_agent, by_prompt)))
                entrants.append(entrant_of(column, role, Path(prompt).name, text, language))
                self.urls |= {column: name} if is_address(name) else {}
        check_columns(entrants)
        return entrants


def _of_version(judging: Judging, rubric: str) -> Judging:
    return judging.model_copy(update={"rubric": rubric})


def _as_saved(cells: list[Cell], saved: list[Cell]) -> list[Cell]:
    """A released run keeps its own keys, since the scenarios' texts have grown since."""
    known = {(cell.scenario, cell.state): cell for cell in saved}
    return [known.get((cell.scenario, cell.state), cell) for cell in cells]


def parse_limits(lines: list[str], concurrency: int) -> dict[str, Limits]:
    at_once = dict.fromkeys(PROVIDERS, concurrency)
    per_minute: dict[str, float] = {}
    for line in lines:
        found = _LIMIT.fullmatch(line.strip().lower())
        if not found or found[1] not in PROVIDERS:
            raise input_error("bench.bad_limit", line=line[:80], providers=", ".join(PROVIDERS))
        if found[2]:
            at_once[found[1]] = int(found[2])
        else:
            per_minute[found[1]] = float(found[3])
    return {name: Limits(at_once[name], per_minute.get(name)) for name in PROVIDERS}


def _named(option: str) -> tuple[str, str]:
    found = _NAMED.fullmatch(option)
    return (" ".join(found[1].split()), found[2]) if found else ("", option)

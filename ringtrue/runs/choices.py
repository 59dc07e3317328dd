"""From what a user chose to the parts of a plan."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from calls import SCENES, Language, parse_scene
from grading import MECHANISMS, RUBRIC, GradeOptions
from listening import Listener
from personas import Catalogue, Scenario, State, parse_industry
from providers import destination
from ringtrue.render.texts import input_error
from ringtrue.runs.plan import PEOPLE, Cell, Entrant, Judging, Participant, digest
from ringtrue.settings import BUILTIN
from ringtrue.work.listeners import StandIn
from ringtrue.work.roles import Roles, is_address, is_model, is_voice_bot
from simulator import STYLES, agent_prompt


@dataclass(frozen=True)
class Selection:
    """A scenario must pass every filter, and an empty one passes all."""

    industries: Sequence[str] = ()
    scenes: Sequence[str] = ()
    scenarios: Sequence[str] = ()
    states: Sequence[str] = ()

    def cells(self, catalogue: Catalogue, language: Language) -> list[Cell]:
        asked = [catalogue.state(id).id for id in self.states]
        cells = [
            cell_of(scenario, state, language)
            for scenario in self._scenarios(catalogue, language)
            for state in catalogue.states.values()
            if self._wants(scenario, state, asked)
        ]
        if not cells:
            raise input_error("run.no_scenario")
        return cells

    def _wants(self, scenario: Scenario, state: State, asked: list[str]) -> bool:
        if asked and self.scenarios:
            return state.id in asked and state.suits(scenario.scene)
        return state.id in scenario.states and (not asked or state.id in asked)

    def _scenarios(self, catalogue: Catalogue, language: Language) -> list[Scenario]:
        every = catalogue.scenarios.values()
        known = dict.fromkeys(scenario.industry for scenario in every)
        industries = {parse_industry(name, known) for name in self.industries} or known
        scenes = {parse_scene(name) for name in self.scenes} or SCENES
        named = {catalogue.scenario(id).id for id in self.scenarios}
        return [
            each
            for each in every
            if each.industry in industries and each.scene in scenes
            if (each.id in named if named else language in each.languages)
        ]


def cell_of(scenario: Scenario, state: State, language: Language) -> Cell:
    script = scenario.script(language)
    # Without defaults, a field that a later release adds leaves the key as it was.
    texts = [part.model_dump(mode="json", exclude_defaults=True) for part in (script, state)]
    return Cell(
        scenario=scenario.id,
        state=state.id,
        industry=scenario.industry,
        scene=scenario.scene,
        title=script.title,
        key=digest(scenario.id, scenario.scene, texts),
    )


def participant_of(roles: Roles, name: str) -> Participant:
    if is_address(name):
        bare = roles.agent(name, prompt="").name
        # A query may choose the bot, or be a token. So little of a digest cannot give one away.
        parts = urlsplit(name)
        query = parts.query + (
            f"#{parts.fragment}" if is_voice_bot(name) and parts.fragment else ""
        )
        return Participant(name=bare, address=digest(query)[:4] if query else "")
    if is_model(name):
        provider, _, model = name.partition(":")
        name = f"{provider.strip().lower()}:{model.strip()}"
        return Participant(name=name, address=destination(name, roles.settings.env))
    return Participant(name=name)


def listening_of(roles: Roles, listener: Listener) -> dict[str, Any]:
    """A plan's `listener` and `stand_in`."""
    why = listener.why if isinstance(listener, StandIn) else None
    return {"listener": participant_of(roles, listener.name), "stand_in": why}


def entrant_of(
    column: str, role: Participant, style: str, text: str, language: Language
) -> Entrant:
    """A model is given `text`, or with none the built-in prompt that `style` names."""
    if not is_model(role.name):
        return Entrant(column=column, role=role)
    stock = next((each for each in STYLES if each == style and not text), None)
    if not (stock or text.strip()):
        raise input_error("run.empty_prompt", column=column)
    prompts = {scene: agent_prompt(stock, scene, language) if stock else text for scene in SCENES}
    return Entrant(column=column, role=role, prompt_name=style, prompts=prompts)


def check_columns(entrants: Sequence[Entrant]) -> None:
    names = [PEOPLE, *(entrant.column for entrant in entrants)]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise input_error("bench.same_column", name=twice)


def judgings_of(
    roles: Roles, name: str, options: GradeOptions, *, debiased: bool = True, ablation: bool = False
) -> list[Judging]:
    roles.judge(name, debias=MECHANISMS if debiased else ())  # refuses what cannot judge
    first = Judging(
        role=participant_of(roles, name),
        rubric=RUBRIC.version,
        debiased=debiased,
        exempt=tuple(options.exempt),
        vetoes_off=tuple(options.vetoes_off),
    )
    both = ablation and name != BUILTIN
    return [first, first.model_copy(update={"debiased": False})] if both else [first]

"""The controls that choose a scenario, a customer and a difficulty."""

from typing import get_args

import gradio as gr

from calls import Language
from grading import RUBRIC
from personas import Scenario
from ringtrue.history import Entry
from ringtrue.web.page import Page
from ringtrue.web.visit import Updates, Visit, own_scenario
from ringtrue.work.playing import Setup
from simulator import Difficulty, PlayedCall

# Short and easy to follow, for a first call.
_FIRST = "finance-card-bill"


def setup_of(visit: Visit, entry: Entry, call: PlayedCall) -> Setup:
    """What a stored call was played with."""
    catalogue, yaml = visit.site.catalogue, entry.scenario_yaml
    scenario = own_scenario(yaml) if yaml else catalogue.scenario(call.scenario)
    state = catalogue.state(call.state)
    return Setup(scenario, state, call.spoken_language(), call.difficulty, yaml)


def pick(visit: Visit, scenario_id: object, state_id: object, difficulty: object) -> Setup:
    """What the controls say. One that says nothing usable takes its first choice."""
    ours = visit.site.catalogue.scenarios
    scenario = visit.scenarios().get(str(scenario_id), ours[_FIRST])
    stored = visit.site.history.scenarios(visit.owner).get(scenario.id)
    yaml = None if scenario is ours.get(scenario.id) else stored
    state = next((id for id in scenario.states if id == state_id), scenario.states[0])
    level: Difficulty = next(
        (level for level in get_args(Difficulty) if level == difficulty), "normal"
    )
    language = visit.language if visit.language in scenario.languages else scenario.languages[0]
    return Setup(scenario, visit.site.catalogue.state(state), language, level, yaml)


class Picker:
    def __init__(self, page: Page, tab: str) -> None:
        def dropdown(name: str, scale: int, min_width: int) -> gr.Dropdown:
            return page.dropdown(
                f"page.{name}", scale=scale, min_width=min_width, elem_id=f"{tab}-{name}"
            )

        self.scenario = dropdown("scenario", 5, 280)
        self.state = dropdown("state", 2, 130)
        self.difficulty = dropdown("difficulty", 1, 110)
        self.controls = [self.scenario, self.state, self.difficulty]

    def show(self, visit: Visit, setup: Setup) -> Updates:
        language, states = visit.language, visit.site.catalogue.states
        scenarios = [(label_of(visit, item), id) for id, item in visit.scenarios().items()]
        if setup.scenario.id not in dict(scenarios).values():  # only its call still has it
            scenarios.append((label_of(visit, setup.scenario), setup.scenario.id))
        customers = [(states[id].name[language], id) for id in setup.scenario.states]
        levels = [(visit.text(f"page.{level}"), level) for level in get_args(Difficulty)]
        return {
            self.scenario: gr.update(choices=scenarios, value=setup.scenario.id),
            self.state: gr.update(choices=customers, value=setup.state.id),
            self.difficulty: gr.update(choices=levels, value=setup.difficulty),
        }


def title_of(scenario: Scenario, language: Language) -> str:
    spoken = language if language in scenario.languages else scenario.languages[0]
    return scenario.script(spoken).title


def label_of(visit: Visit, scenario: Scenario) -> str:
    language, ours = visit.language, scenario is visit.site.catalogue.scenarios.get(scenario.id)
    group = scenario.industry_name[language] if ours else visit.text("scenarios.own")
    scene = RUBRIC.scenes[scenario.scene].name[language]
    return f"{group} · {scene} · {title_of(scenario, language)}"

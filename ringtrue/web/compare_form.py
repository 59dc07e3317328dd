"""The Compare tab's controls, and the plan that they describe."""

from typing import Any

import gradio as gr

from grading import RUBRIC
from ringtrue.render.captions import role_name
from ringtrue.runs.choices import Selection, entrant_of, judgings_of, participant_of
from ringtrue.runs.plan import Entrant, Plan
from ringtrue.web.page import Page
from ringtrue.web.roles import VisitorRoles, chosen
from ringtrue.web.runs import catalogue_of
from ringtrue.web.visit import Updates, Visit
from ringtrue.work.roles import SCRIPTED, Roles, is_address, is_model
from simulator import STYLES

_OWN = "own"
_SITES_BOT = "bot"  # stands for the owner's address, which may hold a password
_MOST_REPEATS = 100


class Form:
    def __init__(self, page: Page) -> None:
        with gr.Row():
            self._sides = [_Side(page, number) for number in range(2)]
        # Strangers' runs are capped, so theirs starts small.
        few = page.site.public
        with gr.Row(elem_classes="controls"):
            self._industries = page.dropdown(
                "compare.industries",
                value=["finance"] if few else [],
                multiselect=True,
                scale=3,
                elem_id="compare-industries",
            )
            self._scenes = page.dropdown(
                "compare.scenes",
                value=["sales", "notification"] if few else [],
                multiselect=True,
                scale=3,
                elem_id="compare-scenes",
            )
            self._repeats = page.add(
                gr.Number,
                {"label": "compare.repeats"},
                value=1,
                min_width=80,
                scale=1,
                elem_id="compare-repeats",
            )
            self.submit = page.button(
                "compare.estimate", variant="primary", scale=2, elem_id="compare-estimate"
            )
        with gr.Row(elem_classes="bare"):
            self._ablation = page.add(
                gr.Checkbox, {"label": "compare.ablation"}, elem_id="compare-ablation"
            )
        sides = [control for side in self._sides for control in side.controls]
        self.controls = [*sides, self._industries, self._scenes, self._repeats, self._ablation]
        self.changes = [event for s in self._sides for event in (s.agent.input, s.style.input)]

    async def offer(self, visit: Visit, *values: Any) -> Updates:
        language = visit.language
        names = {each.industry: each.industry_name for each in visit.scenarios().values()}
        scenes = [(scene.name[language], id) for id, scene in RUBRIC.scenes.items()]
        return {
            **self._sides[0].offer(visit, *values[:2]),
            **self._sides[1].offer(visit, *values[3:5]),
            self._industries: gr.update(choices=[(n[language], id) for id, n in names.items()]),
            self._scenes: gr.update(choices=scenes),
        }

    def read(self, visit: Visit, *values: Any) -> tuple[Plan, dict[str, str]]:
        """The plan, and its bots' addresses. Nothing is sent."""
        industries, scenes, repeats, ablation = values[6:]
        if repeats not in range(1, _MOST_REPEATS + 1):
            raise visit.refuse("compare.bad_repeats", most=_MOST_REPEATS)
        roles = VisitorRoles(visit)
        sides = [self._sides[0].read(visit, roles, *values[:3])]
        sides += [self._sides[1].read(visit, roles, *values[3:6])]
        selection = Selection([*map(str, industries or ())], [*map(str, scenes or ())])
        plan = Plan(
            entrants=[entrant for entrant, _ in sides],
            cells=selection.cells(catalogue_of(visit), visit.language),
            customer=participant_of(roles, chosen(visit, "customer")),
            language=visit.language,
            difficulty="normal",
            seed=0,
            repeats=repeats,
            judgings=judgings_of(
                roles, chosen(visit, "judge"), visit.grade_options(), ablation=bool(ablation)
            ),
            ablation=bool(ablation),
        )
        return plan, {entrant.column: name for entrant, name in sides if is_address(name)}


class _Side:
    def __init__(self, page: Page, number: int) -> None:
        self._number, name = number, f"compare-{'ab'[number]}"
        with gr.Column(min_width=320):
            with gr.Row(elem_classes="controls"):
                self.agent = page.dropdown(f"compare.agent_{'ab'[number]}", elem_id=f"{name}-agent")
                self.style = page.dropdown("compare.prompt", elem_id=f"{name}-style")
            self.prompt = page.add(
                gr.Textbox, {"label": "watch.prompt"}, lines=6, elem_id=f"{name}-prompt"
            )
        self.controls = [self.agent, self.style, self.prompt]

    def offer(self, visit: Visit, name: Any, style: Any) -> Updates:
        name, style = self._filled(visit, name, style)
        names = dict.fromkeys([*SCRIPTED, _default(visit)])
        agents = [(role_name(each, visit.language), each) for each in names]
        stock = [(visit.text(f"watch.{each}"), each) for each in STYLES]
        styles = [*stock, (visit.text("compare.own_prompt"), _OWN)]
        return {
            self.agent: gr.update(choices=agents, value=name),
            self.style: gr.update(choices=styles, value=style, visible=is_model(name)),
            self.prompt: gr.update(visible=is_model(name) and style == _OWN),
        }

    def read(
        self, visit: Visit, roles: Roles, name: Any, style: Any, prompt: Any
    ) -> tuple[Entrant, str]:
        name, style = self._filled(visit, name, style)
        visit.check_length(name, visit.site.caps.turn_characters)
        name = chosen(visit, "agent") if name == _SITES_BOT else name
        words = str(prompt or "") if style == _OWN else ""
        roles.agent(name, prompt=words)  # refuses what this visitor may not use
        role = participant_of(roles, name)
        column = f"{'AB'[self._number]} · {style if is_model(name) else role.name}"
        return entrant_of(column, role, style, words, visit.language), name

    def _filled(self, visit: Visit, name: Any, style: Any) -> tuple[str, str]:
        default = _default(visit)
        name = str(name or (SCRIPTED[self._number] if default in SCRIPTED else default))
        return name, style if style in (*STYLES, _OWN) else STYLES[self._number]


def _default(visit: Visit) -> str:
    name = chosen(visit, "agent")
    return _SITES_BOT if is_address(name) else name

"""The Compare tab's controls, and the plan that they describe."""

from typing import Any

import gradio as gr
from pydantic import BaseModel

from calls import Language
from grading import RUBRIC
from ringtrue.render.captions import role_name
from ringtrue.runs.choices import Selection, entrant_of, judgings_of, listening_of, participant_of
from ringtrue.runs.plan import Cell, Entrant, Plan
from ringtrue.web.agent_box import OWN_PROMPT, AgentBox, AgentChoice, style_choices
from ringtrue.web.choices import has_gap
from ringtrue.web.page import Page
from ringtrue.web.picker import label_of
from ringtrue.web.roles import VisitorRoles, chosen
from ringtrue.web.runs import catalogue_of
from ringtrue.web.visit import Updates, Visit
from ringtrue.work.roles import Roles, is_address, is_model

_NAME = "compare/form"
_MOST_REPEATS = 100
_ONE = "scenario:"  # before the id of a visitor's scenario, among the industries


class _CompareChoices(BaseModel):
    sides: list[AgentChoice] = [AgentChoice(), AgentChoice()]
    industries: list[str] | None = None  # None until the visitor has chosen
    scenes: list[str] | None = None
    repeats: int = 1
    ablation: bool = False


class CompareForm:
    def __init__(self, page: Page) -> None:
        self._page = page
        with gr.Row():
            self._sides = [_CompareSide(page, number) for number in range(2)]
        with gr.Row(elem_classes="controls"):
            self._industries, self._scenes = (
                page.dropdown(
                    f"compare.{name}", multiselect=True, scale=3, elem_id=f"compare-{name}"
                )
                for name in ("industries", "scenes")
            )
            self._repeats = page.add(
                gr.Number,
                {"label": "compare.repeats"},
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
        self._of_sides = [control for side in self._sides for control in side.controls]
        extent = [self._industries, self._scenes, self._repeats, self._ablation]
        self.controls: list[Any] = [*self._of_sides, *extent]

    def listen(self, returned: Any) -> None:
        page, prompts = self._page, [side.prompt for side in self._sides]
        page.refresh(self._offer, self._of_sides, self.controls)
        page.on([returned], self._catch_up, outputs=prompts)
        last: dict[str, Any] = {"trigger_mode": "always_last"}
        picked = [each.input for each in self.controls if each not in (*prompts, self._repeats)]
        page.on(picked, self._keep, self.controls, self._of_sides, **last)
        # `input` would miss pasting. But `change` also comes while a refresh is half applied, so
        # each of these stores its own value and no other.
        page.on([self._repeats.change], self._keep_repeats, [self._repeats], **last)
        for side in self._sides:
            page.on([side.prompt.change], side.keep_prompt, [side.prompt], **last)

    def read(self, visit: Visit, *values: Any) -> Plan:
        """Nothing is sent."""
        industries, scenes, repeats, ablation = values[6:]
        if repeats not in range(1, _MOST_REPEATS + 1):
            raise visit.refuse("compare.bad_repeats", most=_MOST_REPEATS)
        roles = VisitorRoles(visit)
        cells, language = _cells(visit, [*map(str, industries or ())], [*map(str, scenes or ())])
        plan = Plan(
            entrants=[
                side.read(visit, roles, language, *given) for side, given in self._each(values)
            ],
            cells=cells,
            customer=participant_of(roles, chosen(visit, "customer")),
            **listening_of(roles, roles.listener_now()),
            language=language,
            difficulty="normal",
            seed=0,
            repeats=repeats,
            judgings=judgings_of(
                roles, chosen(visit, "judge"), visit.grade_options(), ablation=bool(ablation)
            ),
            ablation=bool(ablation),
        )
        if plan.size > (cap := visit.site.caps.run_calls):
            raise visit.refuse("compare.too_many", calls=plan.size, cap=cap)
        return plan

    def addresses(self, visit: Visit, plan: Plan, *values: Any) -> dict[str, str]:
        """A plan holds no secret, so each of its bots is looked for in the form and in Settings."""
        roles, found = VisitorRoles(visit), {}
        typed = [side.agent.name(visit, given[0]) for side, given in self._each(values)]
        for number, entrant in enumerate(plan.entrants):
            bot = entrant.role
            if not is_address(bot.name):
                continue
            known = filter(is_address, [typed[number], *typed, chosen(visit, "agent"), bot.name])
            url = next((url for url in known if participant_of(roles, url) == bot), None)
            if url is None or has_gap(url):
                raise visit.refuse("compare.type_address", name=bot.name)
            found[entrant.column] = url
        return found

    async def _offer(self, visit: Visit, *values: Any) -> Updates:
        choices, language = visit.recall(_NAME, _CompareChoices), visit.language
        scenarios, own = visit.scenarios(), visit.site.history.scenarios(visit.owner)
        names = {each.industry: each.industry_name[language] for each in scenarios.values()}
        names |= {_ONE + id: label_of(visit, scenarios[id]) for id in own if id in scenarios}
        industries, scenes = choices.industries, choices.scenes
        if industries is None and visit.site.public:  # a stranger's run is capped, so start small
            industries, scenes = ["finance"], ["sales", "notification"]
        updates: Updates = {
            self._industries: gr.update(
                choices=[(name, id) for id, name in names.items()],
                value=[id for id in industries or [] if id in names],
            ),
            self._scenes: gr.update(
                choices=[(scene.name[language], id) for id, scene in RUBRIC.scenes.items()],
                value=scenes or [],
            ),
            self._repeats: choices.repeats,
            self._ablation: choices.ablation,
        }
        for (side, (typed, _, text)), choice in zip(self._each(values), choices.sides, strict=True):
            updates |= side.offer(visit, choice, typed, text)
        return updates

    async def _keep(self, visit: Visit, *values: Any) -> Updates:
        choices = visit.recall(_NAME, _CompareChoices)
        industries, scenes, _, ablation = values[6:]
        choices.industries = [str(name)[:100] for name in (industries or ())[:100]]
        choices.scenes = [str(name)[:100] for name in (scenes or ())[:100]]
        choices.ablation = bool(ablation)
        updates: Updates = {}
        for (side, given), choice in zip(self._each(values), choices.sides, strict=True):
            updates |= side.keep(visit, choice, *given[:2])
        visit.remember(_NAME, choices)
        return updates

    async def _catch_up(self, visit: Visit) -> Updates:
        """With prompts that were written in another window, before an edit here replaces them."""
        each = zip(self._sides, visit.recall(_NAME, _CompareChoices).sides, strict=True)
        return {side.prompt: it.prompt for side, it in each if side.agent.note_prompt(visit, it)}

    async def _keep_repeats(self, visit: Visit, repeats: float | None) -> Updates:
        if repeats and repeats in range(1, _MOST_REPEATS + 1):
            choices = visit.recall(_NAME, _CompareChoices)
            visit.remember(_NAME, choices.model_copy(update={"repeats": int(repeats)}))
        return {}

    def _each(self, values: tuple[Any, ...]) -> list[tuple["_CompareSide", tuple[Any, ...]]]:
        return list(zip(self._sides, (values[:3], values[3:6]), strict=True))


class _CompareSide:
    def __init__(self, page: Page, number: int) -> None:
        self._number, name = number, f"compare-{'ab'[number]}"
        with gr.Column(min_width=320):
            self.agent = AgentBox(page, "compare", number)
            self._style = page.dropdown("compare.prompt", elem_id=f"{name}-style")
            self.prompt = page.add(
                gr.Textbox,
                {"label": "watch.prompt"},
                lines=6,
                elem_id=f"{name}-prompt",
                elem_classes="draft",
            )
        self.controls = [self.agent.control, self._style, self.prompt]

    def offer(self, visit: Visit, choice: AgentChoice, typed: object, text: object) -> Updates:
        updates = self._arranged(visit, choice, typed)
        updates[self.agent.control] = self.agent.offer(visit, typed, choice)
        style = self.agent.style(choice.style)
        updates[self._style] |= {"choices": style_choices(visit), "value": style}
        updates[self.prompt] |= {} if text else {"value": choice.prompt}
        return updates

    def keep(self, visit: Visit, choice: AgentChoice, typed: object, style: object) -> Updates:
        before = self._arranged(visit, choice, None)
        self.agent.keep(visit, typed, choice)
        choice.style = self.agent.style(style)
        after = self._arranged(visit, choice, typed)
        return {} if after == before else after

    async def keep_prompt(self, visit: Visit, text: str | None) -> Updates:
        visit.check_length(text or "", visit.site.caps.text_characters)
        choices = visit.recall(_NAME, _CompareChoices)
        choices.sides[self._number].prompt = text or ""
        self.agent.note_prompt(visit, choices.sides[self._number])
        visit.remember(_NAME, choices)
        return {}

    def read(
        self,
        visit: Visit,
        roles: Roles,
        language: Language,
        typed: object,
        style: object,
        text: object,
    ) -> Entrant:
        name, style = self.agent.whole_name(visit, typed), self.agent.style(style)
        words = str(text or "") if style == OWN_PROMPT else ""
        roles.agent(name, prompt=words)  # refuses what this visitor may not use
        role = participant_of(roles, name)
        label = (
            visit.text(f"watch.{style}") if is_model(name) else role_name(role.name, visit.language)
        )
        return entrant_of(f"{'AB'[self._number]} · {label}", role, style, words, language)

    def _arranged(self, visit: Visit, choice: AgentChoice, typed: object) -> Updates:
        """Only a model takes a prompt."""
        name = self.agent.shown(visit, typed, choice)
        return {
            self.agent.control: gr.update(info=self.agent.hint(visit, name)),
            self._style: gr.update(visible=is_model(name)),
            self.prompt: gr.update(visible=is_model(name) and choice.style == OWN_PROMPT),
        }


def _cells(visit: Visit, chosen: list[str], scenes: list[str]) -> tuple[list[Cell], Language]:
    """A run is in one language: the page's, unless what was chosen exists only in the other."""
    catalogue = catalogue_of(visit)
    named = [catalogue.scenario(id.removeprefix(_ONE)) for id in chosen if id.startswith(_ONE)]
    industries = [id for id in chosen if not id.startswith(_ONE)]
    among = named or [each for each in catalogue.scenarios.values() if each.industry in industries]
    languages: list[Language] = [visit.language, "zh", "en"]
    has = all if named else any
    spoken = [x for x in languages if not among or has(x in each.languages for each in among)]
    if not spoken:
        raise visit.refuse("scenarios.mixed_languages")
    selections = [Selection(industries, scenes)] if industries or not named else []
    selections += [Selection(scenarios=[each.id for each in named])] if named else []
    cells = {cell.key: cell for each in selections for cell in each.cells(catalogue, spoken[0])}
    return list(cells.values()), spoken[0]

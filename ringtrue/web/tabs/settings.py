"""The Settings tab: models, grading rules and the visitor's scenarios."""

import html
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import gradio as gr
from pydantic import BaseModel

from calls import InputError
from calls.decoding import read_text_file
from grading import RUBRIC, GradeOptions
from personas import EXAMPLE_SCENARIO
from ringtrue.web.model_form import ModelForm
from ringtrue.web.page import Page
from ringtrue.web.picker import title_of
from ringtrue.web.visit import Updates, Visit, own_scenario

_DRAFT = "settings/scenario"


class SettingsTab:
    def __init__(self, page: Page) -> None:
        with page.tab("settings"):
            with page.add(gr.Accordion, {"label": "settings.models"}):
                self._models = ModelForm(page)
            with page.add(gr.Accordion, {"label": "settings.rules"}, open=False):
                self._rules = _RulesForm(page)
            with page.add(gr.Accordion, {"label": "settings.scenario"}, open=False):
                self._editor = _ScenarioEditor(page)

    def listen(self) -> list[Any]:
        """Returns the events after which the whole page needs a refresh."""
        self._rules.listen()
        return [*self._models.listen(), *self._editor.listen()]


class _RulesForm:
    """Saved as it is typed, so that what the form shows is always what a grade uses."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._exempt = page.add(
            gr.Textbox,
            {"label": "settings.exempt"},
            lines=3,
            elem_id="exempt",
            elem_classes="draft",
        )
        self._vetoes = page.add(
            gr.CheckboxGroup,
            {"label": "settings.vetoes"},
            choices=list(RUBRIC.vetoes),
            elem_id="vetoes",
        )
        self._status = page.panel("rules")

    def listen(self) -> None:
        page = self._page
        page.refresh(self._offer, [], [self._exempt, self._vetoes, self._status])
        last: dict[str, Any] = {"outputs": [self._status], "trigger_mode": "always_last"}
        # A text box's `input` misses what is pasted, or typed with a Chinese input method.
        page.on([self._exempt.change], self._set_exempt, [self._exempt], **last)
        page.on([self._vetoes.input], self._set_off, [self._vetoes], **last)
        page.on([self._exempt.blur], self._catch_up, [self._exempt], [self._exempt])

    async def _offer(self, visit: Visit) -> Updates:
        rules = visit.site.history.rules(visit.owner)
        vetoes = [(veto.name[visit.language], id) for id, veto in RUBRIC.vetoes.items()]
        visit.screen.values["rules/vetoes_off"] = "\n".join(rules.vetoes_off)
        if not visit.screen.drawn:
            visit.screen.values["rules/exempt"] = "\n".join(rules.exempt)
        return {
            self._exempt: gr.update() if visit.screen.drawn else "\n".join(rules.exempt),
            self._vetoes: gr.update(choices=vetoes, value=rules.vetoes_off),
            self._status: visit.render("rules.html", saved=False),
        }

    async def _set_exempt(self, visit: Visit, exempt: str | None) -> Updates:
        try:
            visit.check_length(exempt or "", visit.site.caps.turn_characters * 5)
            lines = GradeOptions(exempt=(exempt or "").splitlines()).exempt
        except InputError as error:
            problem = visit.text("settings.not_saved", cause=error.message(visit.language))
            return {self._status: visit.render("problems.html", problems=[problem])}
        return self._save(visit, "exempt", lines)

    async def _set_off(self, visit: Visit, vetoes: list[str] | None) -> Updates:
        return self._save(visit, "vetoes_off", GradeOptions(vetoes_off=vetoes or ()).vetoes_off)

    async def _catch_up(self, visit: Visit, exempt: str | None) -> Updates:
        """Shows the lines that another window added, once they cannot get in the way of typing."""
        added = _added_elsewhere(visit, "exempt")
        if not added:
            return {}
        return {self._exempt: "\n".join(dict.fromkeys([*(exempt or "").splitlines(), *added]))}

    def _save(self, visit: Visit, name: str, shown: Sequence[str]) -> Updates:
        history = visit.site.history
        merged = list(dict.fromkeys([*shown, *_added_elsewhere(visit, name)]))
        visit.screen.values[f"rules/{name}"] = "\n".join(shown)
        history.save_rules(
            visit.owner, history.rules(visit.owner).model_copy(update={name: merged})
        )
        return {self._status: visit.render("rules.html", saved=True)}


def _added_elsewhere(visit: Visit, name: str) -> list[str]:
    """Those of the stored rules that this window has never shown, and so cannot have removed."""
    stored: list[str] = getattr(visit.site.history.rules(visit.owner), name)
    shown = visit.screen.values.get(f"rules/{name}")  # a restart forgets it
    return [] if shown is None else [each for each in stored if each not in shown.split("\n")]


class _Draft(BaseModel):
    yaml: str = ""


class _ScenarioEditor:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._yaml = page.add(
            gr.Textbox,
            {"label": "settings.yaml"},
            lines=16,
            max_lines=24,
            autoscroll=False,
            elem_id="yaml",
            elem_classes=["code", "draft"],
        )
        with gr.Row():
            self._load = page.add(gr.UploadButton, {"label": "settings.load"}, elem_id="load")
            self._save = page.button("settings.add", variant="primary", elem_id="add-scenario")
        self._list = page.panel("own-scenarios")

    def listen(self) -> list[Any]:
        """Returns the events after which the list of scenarios has changed."""
        page, both = self._page, [self._yaml, self._list]
        page.refresh(self._offer, [self._yaml], both)
        page.on([self._yaml.change], self._keep, [self._yaml], trigger_mode="always_last")
        page.on([self._load.upload], self._read, [self._load], both)
        return [
            page.on([self._save.click], self._add, [self._yaml], [self._list]).then,
            page.on([self._list.click], self._act, outputs=both, with_event=True).then,
        ]

    async def _offer(self, visit: Visit, typed: str | None) -> Updates:
        draft = visit.recall(_DRAFT, _Draft).yaml or EXAMPLE_SCENARIO.read_text("utf-8")
        return {self._yaml: gr.update() if typed else draft} | self._listed(visit)

    async def _keep(self, visit: Visit, yaml: str | None) -> Updates:
        if yaml != EXAMPLE_SCENARIO.read_text("utf-8"):
            visit.remember(_DRAFT, _Draft(yaml=(yaml or "")[: visit.site.caps.text_characters]))
        return {}

    async def _read(self, visit: Visit, file: str) -> Updates:
        visit.screen.values.pop(_DRAFT, None)
        try:
            return await self._edit(visit, read_text_file(Path(file)))
        except InputError as error:
            visit.screen.values[_DRAFT] = visit.explain(error, Path(file))
            return self._listed(visit)

    async def _edit(self, visit: Visit, yaml: str) -> Updates:
        await self._keep(visit, yaml)
        return {self._yaml: yaml} | self._listed(visit)

    async def _act(self, visit: Visit, event: dict[str, Any]) -> Updates:
        history, id = visit.site.history, str(event.get("id"))
        visit.screen.values.pop(_DRAFT, None)
        if event.get("action") == "delete":
            history.delete_scenario(visit.owner, id)
        elif yaml := history.scenarios(visit.owner).get(id):
            return await self._edit(visit, yaml)
        return {}

    async def _add(self, visit: Visit, yaml: str | None) -> Updates:
        site, yaml = visit.site, yaml or ""
        visit.check_length(yaml, site.caps.text_characters)
        visit.screen.values.pop(_DRAFT, None)
        try:
            scenario = own_scenario(yaml)
            for state in scenario.states:
                site.catalogue.state(state)
        except InputError as error:
            visit.screen.values[_DRAFT] = error.message(visit.language)
            return self._listed(visit)
        if len({*site.history.scenarios(visit.owner), scenario.id}) > site.caps.scenarios:
            raise visit.refuse("settings.too_many", cap=site.caps.scenarios)
        visit.spend_calls()
        site.history.save_scenario(visit.owner, scenario.id, yaml)
        title = title_of(scenario, visit.language)
        gr.Success(html.escape(visit.text("settings.added", title=title)))
        return self._listed(visit)

    def _listed(self, visit: Visit) -> Updates:
        """The visitor's scenarios, under what was wrong with the last one."""
        own = visit.site.history.scenarios(visit.owner)
        titles = {id: title_of(own_scenario(yaml), visit.language) for id, yaml in own.items()}
        problems = visit.screen.values.get(_DRAFT, "").splitlines()
        return {self._list: visit.render("own_scenarios.html", titles=titles, problems=problems)}

"""The Settings tab: models, a key for this visit, grading rules and the visitor's scenarios."""

import html
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import Any

import gradio as gr

from calls import InputError
from calls.decoding import read_text_file
from grading import RUBRIC, GradeOptions
from personas import EXAMPLE_SCENARIO
from providers import PROVIDERS, configured
from ringtrue.history import Rules
from ringtrue.render.captions import role_name
from ringtrue.settings import BUILTIN, ROLES, Role
from ringtrue.web.page import Page
from ringtrue.web.roles import VisitorRoles, chosen, settings_of
from ringtrue.web.visit import Updates, Visit, own_scenario
from ringtrue.work.checking import RoleCheck, check_roles, describe_role
from ringtrue.work.roles import SCRIPTED, is_address

_AUTOMATIC = "automatic"
_SETTING_CHARACTERS = 500


class SettingsTab:
    def __init__(self, page: Page) -> None:
        self._page = page
        with page.tab("settings"):
            with page.add(gr.Accordion, {"label": "settings.models"}):
                self._build_models(page)
            with page.add(gr.Accordion, {"label": "settings.rules"}, open=False):
                self._build_rules(page)
            self._editor = ScenarioEditor(page)

    def _build_models(self, page: Page) -> None:
        private = not page.site.public
        with gr.Row(elem_classes="controls"):
            self._provider = page.add(
                gr.Dropdown,
                {"label": "settings.provider"},
                choices=[name for name, it in PROVIDERS.items() if it.needs_key or private],
                elem_id="provider",
            )
            self._key = page.add(
                gr.Textbox, {"label": "settings.key"}, type="password", scale=2, elem_id="key"
            )
            self._url = page.add(
                gr.Textbox, {"label": "settings.url"}, visible=private, scale=2, elem_id="base-url"
            )
        with gr.Row(elem_classes="controls"):
            self._roles = [page.dropdown(f"settings.{role}", elem_id=role) for role in ROLES]
            self._whisper = page.add(
                gr.Textbox, {"label": "settings.whisper"}, visible=private, elem_id="whisper"
            )
        with gr.Row():
            self._save = page.button("settings.save", variant="primary", elem_id="save-models")
            self._test = page.button("settings.test", elem_id="test-models")
            self._forget = page.button("settings.forget", elem_id="forget-keys")
        self._report = page.panel("roles")

    def _build_rules(self, page: Page) -> None:
        self._exempt = page.add(gr.Textbox, {"label": "settings.exempt"}, lines=3, elem_id="exempt")
        self._vetoes = page.add(
            gr.CheckboxGroup, {"label": "settings.vetoes"}, choices=list(RUBRIC.vetoes)
        )
        self._save_rules = page.button("settings.save", elem_id="save-rules")

    def listen(self) -> list[Any]:
        """Returns the events after which the whole page needs a refresh."""
        page = self._page
        offered = [*self._roles, self._exempt, self._vetoes, self._report]
        page.refresh(self._offer, [], offered)
        inputs = [self._provider, self._key, self._url, self._whisper, *self._roles]
        outputs = [page.choices, self._key, self._url, *offered]
        page.on([self._test.click], self._try, inputs, outputs)
        page.on([self._save_rules.click], self._set_rules, [self._exempt, self._vetoes])
        return [
            page.on([self._save.click], self._set_models, inputs, outputs).then,
            page.on([self._forget.click], self._forget_keys, outputs=outputs).then,
            self._editor.listen(),
        ]

    async def _offer(self, visit: Visit) -> Updates:
        vetoes = [(veto.name[visit.language], id) for id, veto in RUBRIC.vetoes.items()]
        rules = visit.site.history.rules(visit.owner)
        updates = {
            self._exempt: "\n".join(rules.exempt),
            self._vetoes: gr.update(choices=vetoes, value=rules.vetoes_off),
            self._report: _report(visit),
        }
        for role, control in zip(ROLES, self._roles, strict=True):
            names = [(role_name(name, visit.language), name) for name in _known(visit, role)]
            updates[control] = gr.update(
                choices=[(visit.text("settings.automatic"), _AUTOMATIC), *names],
                value=visit.choices.models.get(role, _AUTOMATIC),
            )
        return updates

    async def _set_models(self, visit: Visit, provider: str, *fields: str | None) -> Updates:
        key, url, whisper, *names = (str(field or "").strip() for field in fields)
        visit.check_length(max(key, url, whisper, *names, key=len), _SETTING_CHARACTERS)
        if url or whisper:
            visit.check_private()
        choices = visit.choices = deepcopy(visit.choices)
        for given, saved in ((key, choices.keys), (url, choices.base_urls)):
            if given and provider in PROVIDERS:
                saved[provider] = given
        choices.whisper = whisper or None
        pairs = zip(ROLES, names, strict=True)
        choices.models = {role: name for role, name in pairs if name not in ("", _AUTOMATIC)}
        async with VisitorRoles(visit) as roles:  # nothing is kept unless every role can be filled
            roles.judge()
            roles.customer()
            roles.agent(chosen(visit, "agent"), prompt="")
        return {self._page.choices: choices, self._key: "", self._url: ""}

    async def _try(self, visit: Visit, *fields: Any) -> Updates:
        visit.show(await self._set_models(visit, *fields))
        visit.show(
            {self._report: visit.render("working.html", label=visit.text("settings.testing"))}
        )
        async with VisitorRoles(visit) as roles:
            checks = await check_roles(roles, {r: chosen(visit, r) for r in ROLES}, visit.language)
        return await self._offer(visit) | {self._report: _report(visit, checks)}

    async def _forget_keys(self, visit: Visit) -> Updates:
        choices = replace(visit.choices, models={}, keys={}, base_urls={})
        return {self._page.choices: choices, self._key: "", self._url: ""}

    async def _set_rules(self, visit: Visit, exempt: str | None, vetoes: list[str]) -> Updates:
        visit.check_length(exempt or "", visit.site.caps.turn_characters * 5)
        rules = GradeOptions(exempt=(exempt or "").splitlines(), vetoes_off=vetoes or ())
        kept = Rules(exempt=list(rules.exempt), vetoes_off=list(rules.vetoes_off))
        visit.site.history.save_rules(visit.owner, kept)
        gr.Info(visit.text("settings.saved"), title="")
        return {}


def _known(visit: Visit, role: Role) -> list[str]:
    """The names worth offering. Any other can be typed."""
    owners = [visit.site.settings.default(role)]
    usable = visit.choices.keys if visit.site.public else configured(settings_of(visit).env)
    models = {
        name: PROVIDERS[name].judge_model if role == "judge" else PROVIDERS[name].speaking_model
        for name in usable
    }
    names = [*(SCRIPTED if role == "agent" else [BUILTIN])]
    names += [f"{provider}:{model}" for provider, model in models.items() if model]
    return list(dict.fromkeys(names + [name for name in owners if not is_address(name)]))


def _report(visit: Visit, checks: list[RoleCheck] | None = None) -> str:
    roles = VisitorRoles(visit)
    rows = checks or [
        describe_role(roles, role, chosen(visit, role), visit.language) for role in ROLES
    ]
    return visit.render(
        "roles.html", checks=rows, tested=bool(checks), keys=list(visit.choices.keys)
    )


class ScenarioEditor:
    def __init__(self, page: Page) -> None:
        self._page = page
        with page.add(gr.Accordion, {"label": "settings.scenario"}, open=False):
            self._yaml = page.add(
                gr.Textbox,
                {"label": "settings.yaml"},
                value=EXAMPLE_SCENARIO.read_text("utf-8"),
                lines=16,
                max_lines=24,
                autoscroll=False,
                elem_id="yaml",
                elem_classes="code",
            )
            with gr.Row():
                self._load = page.add(gr.UploadButton, {"label": "settings.load"}, elem_id="load")
                self._save = page.button("settings.add", variant="primary", elem_id="add-scenario")
            self._status = page.panel("own-scenarios")

    def listen(self) -> Any:
        """Returns the event after which the list of scenarios has changed."""
        page = self._page
        page.on([self._load.upload], self._read, [self._load], [self._yaml, self._status])
        return page.on([self._save.click], self._add, [self._yaml], [self._status]).then

    async def _read(self, visit: Visit, file: str) -> Updates:
        try:
            return {self._yaml: read_text_file(Path(file)), self._status: ""}
        except InputError as error:
            problem = visit.explain(error, Path(file))
            return {self._status: visit.render("problems.html", problems=[problem])}

    async def _add(self, visit: Visit, yaml: str | None) -> Updates:
        site, yaml = visit.site, yaml or ""
        visit.check_length(yaml, site.caps.text_characters)
        try:
            scenario = own_scenario(yaml)
            for state in scenario.states:
                site.catalogue.state(state)
        except InputError as error:
            problems = error.message(visit.language).splitlines()
            return {self._status: visit.render("problems.html", problems=problems)}
        if len({*site.history.scenarios(visit.owner), scenario.id}) > site.caps.scenarios:
            raise visit.refuse("settings.too_many", cap=site.caps.scenarios)
        visit.spend_calls()
        site.history.save_scenario(visit.owner, scenario.id, yaml)
        gr.Info(html.escape(visit.text("settings.added", id=scenario.id)), title="")
        return {self._status: ""}

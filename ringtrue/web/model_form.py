"""The models in the Settings tab: a form that sets one up, and who takes each role."""

import asyncio
import html
import time
from functools import partial, update_wrapper
from typing import Any

import gradio as gr
from pydantic import BaseModel

from calls import Language, RingtrueError, audio
from providers import PROVIDERS, configured, destination
from ringtrue.render.captions import role_name
from ringtrue.render.texts import both_texts
from ringtrue.settings import MODEL_ROLES, ROLES, Role
from ringtrue.web.choices import BOT, Connection, Secret
from ringtrue.web.connecting import (
    SETTING_CHARACTERS,
    assign,
    connect,
    disconnect,
    keyless,
    model_for,
)
from ringtrue.web.jobs import JobSlot, job_panel, warn_of_work_under_way
from ringtrue.web.model_draft import (
    ModelDraft,
    change_draft,
    draft_of,
    keep_address,
    keep_address_so_far,
    keep_model,
    keep_roles,
)
from ringtrue.web.page import Page
from ringtrue.web.roles import (
    VisitorRoles,
    awaited,
    chosen,
    default_for,
    provider_name,
    provider_of,
)
from ringtrue.web.visit import Updates, Visit
from ringtrue.work.checking import RoleCheck, check_roles, describe_role
from ringtrue.work.jobs import Job
from ringtrue.work.roles import is_address
from ringtrue.work.worker import for_visitors

_DEFAULT = "default"
_TESTED = "settings/tested"


class _Tested(BaseModel):
    language: Language | None = None
    at: float | None = None
    checks: list[RoleCheck] = []


class ModelForm:
    def __init__(self, page: Page) -> None:
        self._page, private = page, not page.site.public
        self._providers = [name for name, it in PROVIDERS.items() if it.needs_key or private]

        def box(name: str, elem_id: str, **settings: Any) -> gr.Textbox:
            label = {"label": f"settings.{name}"}
            return page.add(gr.Textbox, label, max_lines=1, elem_id=elem_id, **settings)

        page.heading("settings.set_up", "settings.set_up_note")
        with gr.Row(elem_classes="controls"):
            self._provider = page.dropdown("settings.provider", elem_id="provider", min_width=260)
            self._key = box("key", "key", type="password", min_width=260)
            self._url = box("url", "base-url", visible=private, min_width=260)
        with gr.Row(elem_classes="controls"):
            self._model = box("model", "model", min_width=260)
            self._use = page.add(
                gr.CheckboxGroup,
                {"label": "settings.use_as"},
                choices=list(MODEL_ROLES),
                value=list(MODEL_ROLES),
                min_width=260,
                elem_id="use-as",
            )
        self._form: list[Any] = [self._provider, self._key, self._url, self._model, self._use]
        self._save = page.button("settings.test", variant="primary", elem_id="test-models")
        page.heading("settings.roles", "settings.roles_note")
        with gr.Row(elem_classes="controls"):
            self._roles = {
                role: page.dropdown(f"settings.{role}", elem_id=role, min_width=300)
                for role in ROLES
            }
            self._whisper = box("whisper", "whisper", visible=private, min_width=220)
        self._report = job_panel("roles")

    def listen(self) -> list[Any]:
        """Returns the events after which the whole page needs a refresh."""
        page, report, form = self._page, self._report, self._form
        drawn = [*form, *self._roles.values(), self._whisper, report, page.roles_copy]
        page.refresh(self._offer, [self._provider], drawn)
        page.on([self._provider.input], self._choose_provider, form, form)
        last: dict[str, Any] = {"trigger_mode": "always_last"}
        page.on([self._url.change], keep_address_so_far, [self._url], **last)
        page.on([self._url.blur], keep_address, [self._url], **last)
        page.on([self._model.change], keep_model, [self._model], **last)
        page.on([self._use.input], keep_roles, [self._use], **last)
        page.on(report.follow, self._follow, outputs=[report], trigger_mode="multiple")
        page.on([report.stop], self._stop)
        typed = [self._whisper.blur, self._whisper.submit]
        page.on(typed, self._set_whisper, [self._whisper], [report])
        changes = [
            page.on([self._save.click], self._connect, form, [*form, report]),
            page.on([report.click], self._act, [], [*form, report], with_event=True),
        ]
        for role, control in self._roles.items():
            handler = update_wrapper(partial(self._assign, role), self._assign)
            changes.append(page.on([control.input], handler, [control], trigger_mode="multiple"))
        return [change.then for change in changes]

    async def _offer(self, visit: Visit, provider: str | None) -> Updates:
        choices, arriving = visit.choices, not visit.screen.drawn
        draft = _draft_to_show(visit) if arriving else None
        updates = self._fill(visit, draft) if draft else self._label(visit, provider)
        whisper: dict[str, Any] = {"value": choices.whisper or ""} if arriving else {}
        updates[self._whisper] = gr.update(placeholder=visit.site.settings.whisper, **whisper)
        for role, control in self._roles.items():
            value = visit.screen.values[role] = choices.models.get(role, _DEFAULT)
            updates[control] = gr.update(choices=_offered(visit, role), value=value)
        return updates | {self._report: _report(visit), self._page.roles_copy: choices.models}

    def _label(self, visit: Visit, provider: str | None) -> Updates:
        provider = provider if provider in self._providers else None
        names = [(provider_name(name)[visit.language], name) for name in self._providers]
        roles = [(visit.text(f"settings.{role}"), role) for role in MODEL_ROLES]
        hints = _hints(visit, provider) if provider else ("", "", "")
        updates: Updates = {
            self._provider: gr.update(choices=names),
            self._use: gr.update(choices=roles),
        }
        for control, hint in zip((self._key, self._url, self._model), hints, strict=True):
            updates[control] = gr.update(placeholder=hint)
        return updates

    def _fill(self, visit: Visit, draft: ModelDraft) -> Updates:
        change_draft(visit, **dict(draft))
        visit.screen.values["provider"] = draft.provider
        updates = self._label(visit, draft.provider)
        values = draft.provider or None, "", draft.address, draft.model, draft.roles
        for control, value in zip(self._form, values, strict=True):
            updates[control]["value"] = value
        return updates

    async def _choose_provider(self, visit: Visit, provider: str | None, *_: object) -> Updates:
        """Only a provider that is set up fills the form, so that what was typed first stays."""
        stored, before = visit.choices.connections, visit.screen.values.get("provider", "")
        if provider == before or provider not in self._providers:
            return {}
        visit.screen.values["provider"] = provider
        if provider in stored or before in stored:
            return self._fill(visit, ModelDraft.saved(visit, provider))
        change_draft(visit, provider=provider)
        return self._label(visit, provider)

    async def _connect(self, visit: Visit, provider: str | None, *fields: Any) -> Updates:
        key, url, model = (str(field or "").strip() for field in fields[:3])
        if provider not in self._providers:
            if key or url or model:
                raise visit.refuse("settings.choose_provider")
            return await self._test(visit)
        roles = [role for role in MODEL_ROLES if role in (fields[3] or ())]
        name = connect(visit, provider, Secret(key, url), model, roles)
        warn_of_work_under_way(visit)
        used = provider in (provider_of(chosen(visit, role)) for role in ROLES)
        return self._fill(visit, ModelDraft()) | await self._test(visit, None if used else name)

    async def _assign(self, role: Role, visit: Visit, name: str | None) -> Updates:
        name = str(name or "").strip()
        # A dropdown also reports being left as it was, and another tab may have changed the role.
        if name in ("", visit.screen.values.get(role)):
            return {}
        visit.check_length(name, SETTING_CHARACTERS)
        if name != visit.choices.models.get(role, _DEFAULT):
            assign(visit, role, None if name == _DEFAULT else name)
            visit.screen.values[role] = name
            _forget_results(visit)
            now = describe_role(VisitorRoles(visit), role, chosen(visit, role), visit.language)
            label, name = visit.text(f"settings.{role}"), role_name(now.name, visit.language)
            gr.Success(html.escape(visit.text("settings.role_saved", role=label, name=name)))
            warn_of_work_under_way(visit)
        return {}

    async def _set_whisper(self, visit: Visit, name: str | None) -> Updates:
        choices, name = visit.choices, str(name or "").strip()
        if name == (choices.whisper or ""):
            return {}
        visit.check_private()
        visit.check_length(name, SETTING_CHARACTERS)
        choices.whisper = name or None
        visit.choose(choices)
        return await self._test(visit, roles=())

    async def _act(self, visit: Visit, event: dict[str, Any]) -> Updates:
        if event.get("action") == "test":
            return await self._test(visit)
        disconnect(visit, str(event.get("provider")))
        _forget_results(visit)
        gr.Info(visit.text("settings.removed"))
        warn_of_work_under_way(visit)
        return self._fill(visit, ModelDraft())

    async def _test(
        self, visit: Visit, unused: str | None = None, roles: tuple[Role, ...] = ROLES
    ) -> Updates:
        """`unused` is a model that was just set up, and that takes no role."""
        language, names = visit.language, {role: chosen(visit, role) for role in roles}

        async def work(_: Job) -> None:
            async with VisitorRoles(visit) as opened:
                checks = await check_roles(opened, names, language)
                if unused:
                    (check,) = await check_roles(opened, {"customer": unused}, language)
                    checks.append(check.model_copy(update={"role": "unused"}))
            if whisper := visit.choices.whisper:
                checks.append(await asyncio.to_thread(_check_whisper, visit, whisper))
            visit.remember(_TESTED, _Tested(language=language, at=time.time(), checks=checks))

        while job := _testing(visit).running:
            job.stop()
            await job.wait()
        _forget_results(visit)
        _testing(visit).start(both_texts("settings.testing"), work)
        return {self._report: _report(visit)}

    async def _follow(self, visit: Visit) -> Updates:
        await _testing(visit).follow(lambda: {self._report: _report(visit)})
        return {self._report: _report(visit)}

    async def _stop(self, visit: Visit) -> Updates:
        _testing(visit).stop()
        return {}


def _draft_to_show(visit: Visit) -> ModelDraft:
    """What was left unsaved, or else a provider whose key must be typed again."""
    draft = draft_of(visit)
    wanting = next((name for name in awaited(visit) if name != BOT), None)
    unsaved = draft != ModelDraft.saved(visit, draft.provider)
    return ModelDraft.saved(visit, wanting) if wanting and not unsaved else draft


def _testing(visit: Visit) -> JobSlot:
    return JobSlot(visit, "settings")


def _forget_results(visit: Visit) -> None:
    visit.site.history.forget(visit.owner, _TESTED)
    if not _testing(visit).running:
        _testing(visit).clear()


def _check_whisper(visit: Visit, name: str) -> RoleCheck:
    try:
        here = audio.look_up_model(name)
    except RingtrueError as error:
        cause = for_visitors(error).message(visit.language)
        return RoleCheck(role="whisper", name=name, ok=False, detail=cause)
    detail = visit.text("settings.whisper_ready" if here else "settings.whisper_later")
    return RoleCheck(role="whisper", name=name, ok=True, detail=detail)


def _hints(visit: Visit, provider: str) -> tuple[str, str, str]:
    """What an empty key, address and model would mean."""
    known, env, key = PROVIDERS[provider], visit.site.settings.env, ""
    if visit.choices.connections.get(provider, Connection()).has_key:
        held = visit.choices.secret(provider, visit.secrets)
        key = visit.text("settings.key_held" if held else "settings.key_again")
    elif not known.needs_key:
        key = visit.text("settings.key_optional")
    elif provider in configured(env):
        key = visit.text("settings.key_servers")
    usual = " / ".join(dict.fromkeys(filter(None, (known.judge_model, known.speaking_model))))
    model = visit.text("settings.model_usual" if usual else "settings.model_needed", models=usual)
    return key, "" if visit.site.public else destination(f"{provider}:any", env), model


def _offered(visit: Visit, role: Role) -> list[tuple[str, str]]:
    """The names worth offering. Any other can be typed."""
    site, own = visit.site, visit.choices.connections
    default = default_for(visit, role)
    usable = [name for name in own if name != BOT]
    usable += [] if site.public else configured(site.settings.env)
    models = [model_for(name, role, own.get(name, Connection()).model) for name in usable]
    names = [*keyless(role), *filter(None, models)]
    shown = role_name(BOT if is_address(default) else default, visit.language)
    return [
        (visit.text("settings.default", name=shown), _DEFAULT),
        *((role_name(name, visit.language), name) for name in dict.fromkeys(names)),
    ]


def _report(visit: Visit) -> str:
    roles, choices, language = VisitorRoles(visit), visit.choices, visit.language
    rows: dict[str, RoleCheck] = {
        role: describe_role(roles, role, chosen(visit, role), language) for role in ROLES
    }
    whisper = choices.whisper or visit.site.settings.whisper
    tested = visit.recall(_TESTED, _Tested)
    results = {check.role: check for check in tested.checks if tested.language == language}
    # A key may have gone since, or a restart may have given a role to somebody else.
    usable = {
        role: result
        for role, result in results.items()
        if (now := rows.get(role)) is None
        or (now.ok and (now.name, now.sends_to) == (result.name, result.sends_to))
    }
    checks = rows | {"whisper": RoleCheck(role="whisper", name=whisper, ok=True)} | usable
    return visit.render(
        "roles.html",
        checks=checks.values(),
        tested=usable,
        tested_at=tested.at,
        status=_testing(visit).status(),
        connections={name: it for name, it in choices.connections.items() if name != BOT},
        gone=[name for name in choices.connections if not choices.secret(name, visit.secrets)],
    )

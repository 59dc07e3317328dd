"""What the tabs are built with: translated controls, and handlers that are given a `Visit`."""

import asyncio
import html
import logging
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from functools import partial
from typing import Any, TypeVar

import gradio as gr

from calls import Language, RingtrueError
from ringtrue.render.texts import input_error, text
from ringtrue.settings import ROLES
from ringtrue.web.choices import Choices, Privacy, Secrets
from ringtrue.web.connecting import SETTING_CHARACTERS
from ringtrue.web.identity import address_of, owner_of
from ringtrue.web.site import Site
from ringtrue.web.visit import Screen, Updates, Visit

Control = TypeVar("Control")
Handler = Callable[..., Coroutine[Any, Any, Updates]]

_BOXES = gr.Textbox, gr.Checkbox, gr.CheckboxGroup
_FRAME_SECONDS = 0.1


class Page:
    def __init__(self, site: Site) -> None:
        self.site = site
        # Fixed, or a restart would lose every visitor's token. Gradio publishes the secret anyway.
        self.token = gr.BrowserState("", storage_key="ringtrue-visitor", secret="ringtrue")
        self.language = gr.Radio(
            [("中文", "zh"), ("English", "en")],
            value="zh",
            label="语言 / Language",
            show_label=False,
            container=False,
            elem_id="language",
            render=False,
        )
        # A public site forgets a visitor within a day, or when its disk is wiped. Their choice of
        # models must outlast that, or their next call would go to the site's provider.
        self.roles_copy = gr.BrowserState({}, storage_key="ringtrue-roles", secret="ringtrue")
        self.mask_copy = gr.BrowserState(False, storage_key="ringtrue-mask", secret="ringtrue")
        self.secrets = gr.State({})
        self.screen = gr.State(Screen())
        self.download = gr.HTML(
            html_template="",
            js_on_load="watch('value', () => ringtrue.download(props.value))",
            elem_id="download",
            render=False,
        )
        self.tabs = gr.Tabs(overflow_behavior="wrap", render=False)
        self.cards: list[Any] = []  # every scorecard's panel
        self.texts: dict[Any, dict[str, str]] = {}
        self.refreshers: list[tuple[Handler, Sequence[Any], Sequence[Any]]] = []
        self._running: set[asyncio.Task[Updates]] = set()

    def add(self, kind: Callable[..., Control], texts: dict[str, str], **settings: Any) -> Control:
        """A control whose `texts` (a key for each property) follow the language switch."""
        control = kind(**{name: text(key, "zh") for name, key in texts.items()}, **settings)
        self.texts[control] = texts
        return control

    def tab(self, name: str) -> gr.Tab:
        return self.add(gr.Tab, {"label": f"{name}.tab"}, id=name, elem_id=name)

    def button(self, key: str, **settings: Any) -> gr.Button:
        return self.add(gr.Button, {"value": key}, **settings)

    def dropdown(self, key: str, **settings: Any) -> gr.Dropdown:
        """Its choices come at a refresh. A restart forgets them, so handlers check the value."""
        settings |= {"choices": [], "allow_custom_value": True, "interactive": True}
        return self.add(gr.Dropdown, {"label": key}, **settings)

    def panel(self, name: str) -> Any:
        """HTML from our templates. A `data-action` button raises `click`, or its `data-event`."""
        return gr.HTML(
            js_on_load="ringtrue.panel(element, trigger, watch)",
            apply_default_css=False,
            elem_id=name,
            elem_classes="rt",
        )

    def heading(self, title: str, note: str) -> None:
        panel = self.panel(title.replace(".", "-"))

        async def draw(visit: Visit) -> Updates:
            return {panel: visit.render("heading.html", title=title, note=note)}

        self.refresh(draw, [], [panel])

    def refresh(self, handler: Handler, inputs: Sequence[Any], outputs: Sequence[Any]) -> None:
        """Run `handler` when the page loads, and when its language, models or scenarios change."""
        self.refreshers.append((handler, inputs, outputs))

    def on(
        self,
        triggers: Any,
        handler: Handler,
        inputs: Sequence[Any] = (),
        outputs: Sequence[Any] = (),
        *,
        with_event: bool = False,
        **settings: Any,
    ) -> Any:
        """Call `handler(visit, *inputs)`, or `handler(visit, event data, *inputs)`."""
        nothing = gr.skip() if outputs else None

        async def run(
            request: gr.Request,
            event: gr.EventData,
            token: object,
            language: Language,
            secrets: Secrets,
            screen: Screen,
            roles: object,
            mask: object,
            *values: Any,
        ) -> AsyncIterator[Any]:
            held = dict(zip(inputs, values, strict=True))
            if with_event:
                values = (event._data if isinstance(event._data, dict) else {}, *values)
            owner = owner_of(self.site, request.username, token)
            if owner is None and token == "":
                # The first tab reports being selected while the page loads, before it has a token.
                yield nothing
                return
            if owner is None:
                _warn(input_error("page.reload"), language or "en")
                yield nothing
                return
            screen.language = language or "zh"
            visit = Visit(self.site, owner, address_of(self.site, request), screen, secrets)
            try:
                _restore_roles(visit, roles)
                _restore_mask(visit, mask)
                async for updates in self._stream(visit, handler(visit, *values)):
                    yield _news(updates, held) or nothing
            except RingtrueError as error:
                _warn(error, visit.language)
                yield nothing
            except Exception:
                logging.getLogger(__name__).exception("An action crashed")
                _warn(input_error("job.crashed"), visit.language)
                yield nothing

        # An event of our own, or the `then` of an earlier one, cannot go into `gr.on`.
        listener = partial(gr.on, triggers) if isinstance(triggers, list) else triggers
        return listener(
            run,
            [
                self.token,
                self.language,
                self.secrets,
                self.screen,
                self.roles_copy,
                self.mask_copy,
                *inputs,
            ],
            list(outputs),
            api_name=f"page_{handler.__name__.strip('_')}",  # or one could take `/grade`
            api_visibility="private",
            show_progress="hidden",
            **settings,
        )

    async def _stream(
        self, visit: Visit, work: Coroutine[Any, Any, Updates]
    ) -> AsyncIterator[Updates]:
        """What the handler shows on its way, a few frames a second, and then what it returns."""
        waiting: Updates = {}
        changed = asyncio.Event()

        def show(updates: Updates) -> None:
            waiting.update(updates)
            changed.set()

        visit.show = show
        # A task of its own, so that a reload does not stop a turn before it is saved.
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        task.add_done_callback(lambda _: changed.set())
        while await changed.wait() and not task.done():
            frame = waiting.copy()
            waiting.clear()
            changed.clear()
            yield frame
            await asyncio.wait([task], timeout=_FRAME_SECONDS)
        if task.exception() and waiting:
            yield waiting
        yield waiting | task.result()


def as_update(given: Any) -> dict[str, Any]:
    """A handler may give a control's bare value."""
    return given if isinstance(given, dict) else gr.update(value=given)


def _news(updates: Updates, held: dict[Any, Any]) -> Updates:
    """Less the values that boxes `held` already, which would undo what was typed meanwhile."""
    news = dict(updates)
    for control in held.keys() & updates.keys():
        update = as_update(updates[control])
        if isinstance(control, _BOXES) and "value" in update:
            if update["value"] == held[control]:
                news[control] = {name: it for name, it in update.items() if name != "value"}
            held[control] = update["value"]
    return news


def _warn(error: RingtrueError, language: Language) -> None:
    # A toast is HTML. And a warning, unlike an error, leaves the panels readable.
    gr.Warning(html.escape(error.message(language)))


def _restore_mask(visit: Visit, copy: object) -> None:
    if visit.site.public and copy is True and not visit.recall("privacy", Privacy).model_fields_set:
        visit.remember("privacy", Privacy(mask=True))


def _restore_roles(visit: Visit, copy: object) -> None:
    """The names are checked where they are used, like any that a visitor types."""
    # Choices that were read from the store have their fields set, even to nothing.
    if visit.site.public and isinstance(copy, dict) and copy and not visit.choices.model_fields_set:
        names = {role: str(copy[role])[:SETTING_CHARACTERS] for role in ROLES if role in copy}
        visit.choose(Choices(models=names))

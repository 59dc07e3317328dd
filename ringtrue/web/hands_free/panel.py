"""The hands-free switch, with who is speaking and its choices."""

from collections.abc import Callable, Sequence
from typing import Any, get_args

import gradio as gr

from calls import Language
from ringtrue.history import Entry
from ringtrue.render.texts import ASSETS, all_texts
from ringtrue.web.hands_free.choices import PAUSES, choices_of, choose
from ringtrue.web.hands_free.line import voice_of
from ringtrue.web.hands_free.switchboard import Switchboard
from ringtrue.web.page import Handler, Page
from ringtrue.web.visit import Updates, Visit


class HandsFreePanel:
    def __init__(self, page: Page, switchboard: Switchboard) -> None:
        self._page, self._switchboard = page, switchboard
        self._panel: Any = gr.HTML(
            js_on_load=(ASSETS / "hands_free.js").read_text("utf-8"),
            apply_default_css=False,
            elem_id="hands-free",
            elem_classes="rt",
        )
        self._ticket = gr.Textbox(visible=False, elem_id="ticket")

    def listen(
        self,
        dial: Handler,
        catch_up: Handler,
        picks: Sequence[Any],
        whole: Sequence[Any],
        call: Sequence[Any],
    ) -> None:
        """`dial` draws the `whole` tab and returns a `ticket`. `catch_up` draws the `call`."""
        page, panel = self._page, self._panel
        often: dict[str, Any] = {"with_event": True, "trigger_mode": "multiple"}
        page.refresh(self._draw, [], [panel])
        page.on(panel.choose, self._choose_listening, **often)
        dialled = page.on(panel.dial, dial, picks, [*whole, self._ticket], **often)
        dialled.then(None, self._ticket, js="(ticket) => ringtrue.handsFree.connect(ticket)")
        page.on(panel.news, catch_up, picks, call, **often)
        resent = page.on(panel.resend, catch_up, picks, call, **often)
        resent.then(None, js="() => ringtrue.handsFree.resent()")

    def check_room(self, visit: Visit) -> None:
        self._switchboard.check_room(visit)

    def ticket(
        self, visit: Visit, event: dict[str, Any], in_view: Callable[[], bool], entry: Entry
    ) -> Updates:
        """It starts with the page's own mark, which tells it from the last press's."""
        ticket = self._switchboard.ticket(visit, entry.id, in_view)
        return {self._ticket: f"{str(event.get('press'))[:20]} {ticket}"}

    async def settled(self, visit: Visit, event: dict[str, Any]) -> None:
        """After a reload or a lost socket, the last words may still be with Whisper."""
        await self._switchboard.drop(visit, event.get("ticket"))

    async def _draw(self, visit: Visit) -> Updates:
        words = {
            key.removeprefix("hands_free."): each[visit.language]
            for key, each in all_texts().items()
            if key.startswith(("hands_free.", "practise.microphone_"))
        }
        values = {"words": words, "choices": choices_of(visit), "pauses": PAUSES}
        values["has_voice"] = any(voice_of(visit, language) for language in get_args(Language))
        return {self._panel: visit.render("hands_free.html", **values)}

    async def _choose_listening(self, visit: Visit, event: dict[str, Any]) -> Updates:
        choose(visit, event)
        return {}

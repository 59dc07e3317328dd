"""The switch in Settings that masks personal numbers."""

from typing import Any

import gradio as gr

from ringtrue.web.choices import Privacy
from ringtrue.web.jobs import warn_of_work_under_way
from ringtrue.web.page import Page
from ringtrue.web.visit import Updates, Visit


class PrivacyForm:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._switch = page.add(gr.Checkbox, {"label": "privacy.mask"}, elem_id="mask")
        self._note = page.panel("mask-note")

    def listen(self, opened: list[Any]) -> None:
        page, both = self._page, [self._switch, self._note]
        page.refresh(self._offer, [], both)
        page.on(opened, self._catch_up, [self._switch], both)
        saved = [self._note, page.mask_copy]
        page.on([self._switch.input], self._set, [self._switch], saved, trigger_mode="always_last")

    async def _offer(self, visit: Visit) -> Updates:
        always = visit.site.settings.mask
        on = always or visit.recall("privacy", Privacy).mask
        return {
            self._switch: gr.update(value=on, interactive=not always),
            self._note: visit.render("privacy.html", status="always" if always else None),
        }

    async def _catch_up(self, visit: Visit, shown: object) -> Updates:
        """Another window may have switched it."""
        updates = await self._offer(visit)
        return {} if updates[self._switch]["value"] == shown else updates

    async def _set(self, visit: Visit, on: object) -> Updates:
        visit.remember("privacy", Privacy(mask=bool(on)))
        warn_of_work_under_way(visit)
        status = "always" if visit.site.settings.mask else "saved_on" if on else "saved_off"
        return {
            self._note: visit.render("privacy.html", status=status),
            self._page.mask_copy: bool(on),
        }

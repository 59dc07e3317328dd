"""The form for a visitor's own checks, under Settings."""

from pathlib import Path
from typing import Any

import gradio as gr

from calls import InputError
from grading import Check
from grading.checks import HEADINGS, checks_from, read_checks, written
from ringtrue.settings import BUILTIN
from ringtrue.web.card import as_file
from ringtrue.web.page import Page
from ringtrue.web.roles import chosen
from ringtrue.web.visit import Updates, Visit

_SHOWN = "checks/shown"


class ChecksForm:
    """Saved as it is typed, so that what the form shows is always what a grade uses."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._boxes = [
            page.add(
                gr.Textbox,
                {"label": f"checks.form_{heading}", "placeholder": f"checks.example_{heading}"},
                lines=2,
                elem_id=heading.replace("_", "-"),
                elem_classes="draft",
            )
            for heading in HEADINGS.values()
        ]
        with gr.Row():
            self._load = page.add(gr.UploadButton, {"label": "checks.load"}, elem_id="load-checks")
            self._download = page.button("checks.download", elem_id="download-checks")
        self._status = page.panel("checks")

    def listen(self, opened: Any) -> None:
        page, whole = self._page, [*self._boxes, self._status]
        page.refresh(self._offer, [], whole)
        last: dict[str, Any] = {"outputs": [self._status], "trigger_mode": "always_last"}
        # A text box's `input` misses what is pasted, or typed with a Chinese input method.
        page.on([box.change for box in self._boxes], self._set, self._boxes, **last)
        page.on([opened], self._catch_up, self._boxes, self._boxes)
        page.on([self._load.upload], self._read, [self._load], whole)
        page.on([self._download.click], self._write, outputs=[page.download])

    async def _offer(self, visit: Visit) -> Updates:
        boxes = {} if visit.screen.drawn else self._filled(visit)
        return boxes | self._noted(visit, saved=False)

    async def _set(self, visit: Visit, *typed: str | None) -> Updates:
        # The form shows no ids, so a sentence keeps the one that its file gave it.
        ids = {(HEADINGS[check.kind], check.text): check.id for check in visit.checks()}
        try:
            visit.check_length("".join(filter(None, typed)), visit.site.caps.text_characters)
            lists = {
                heading: [
                    {"text": line, "id": ids.get((heading, line))}
                    for line in map(str.strip, (box or "").splitlines())
                    if line
                ]
                for heading, box in zip(HEADINGS.values(), typed, strict=True)
            }
            shown = checks_from(lists)
            for check in _added_elsewhere(visit):
                lists[HEADINGS[check.kind]].append({"text": check.text, "id": check.id})
            saved = self._save(visit, checks_from(lists))
        except InputError as error:
            return self._refused(visit, error.message(visit.language))
        _note_shown(visit, shown)
        return saved

    async def _catch_up(self, visit: Visit, *typed: str | None) -> Updates:
        updates: Updates = {}
        for box, kind, words in zip(self._boxes, HEADINGS, typed, strict=True):
            if added := [check.text for check in _added_elsewhere(visit) if check.kind == kind]:
                updates[box] = "\n".join(dict.fromkeys([*(words or "").splitlines(), *added]))
        return updates

    async def _read(self, visit: Visit, file: str) -> Updates:
        try:
            return self._save(visit, read_checks(Path(file))) | self._filled(visit)
        except InputError as error:
            return self._refused(visit, visit.explain(error, Path(file)))

    async def _write(self, visit: Visit) -> Updates:
        if not (checks := visit.checks()):
            raise visit.refuse("checks.nothing_to_save")
        return {self._page.download: as_file("checks.yaml", written(checks))}

    def _save(self, visit: Visit, checks: tuple[Check, ...]) -> Updates:
        visit.set_checks(checks)
        return self._noted(visit, saved=True)

    def _filled(self, visit: Visit) -> Updates:
        checks = visit.checks()
        _note_shown(visit, checks)
        return {
            box: "\n".join(check.text for check in checks if check.kind == kind)
            for box, kind in zip(self._boxes, HEADINGS, strict=True)
        }

    def _noted(self, visit: Visit, *, saved: bool) -> Updates:
        asks = any(check.kind == "question" for check in visit.checks())
        unanswered = asks and chosen(visit, "judge") == BUILTIN
        return {self._status: visit.render("checks_form.html", saved=saved, unanswered=unanswered)}

    def _refused(self, visit: Visit, cause: str) -> Updates:
        problem = visit.text("settings.not_saved", cause=cause)
        return {self._status: visit.render("problems.html", problems=[problem])}


def _note_shown(visit: Visit, checks: tuple[Check, ...]) -> None:
    visit.screen.values[_SHOWN] = "\n".join(check.id for check in checks)


def _added_elsewhere(visit: Visit) -> list[Check]:
    """The stored checks that this window has never shown, and so cannot have removed."""
    shown = visit.screen.values.get(_SHOWN, "")  # after a restart, none is taken away
    return [check for check in visit.checks() if check.id not in shown.split("\n")]

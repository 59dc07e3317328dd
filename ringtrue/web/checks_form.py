"""The form for a visitor's own checks, under Settings."""

from pathlib import Path
from typing import Any

import gradio as gr

from calls import InputError
from grading import Check
from grading.checks import HEADINGS, checks_from, read_checks, written
from ringtrue.settings import BUILTIN
from ringtrue.web.card import as_file
from ringtrue.web.other_windows import SharedList
from ringtrue.web.page import Page
from ringtrue.web.roles import chosen
from ringtrue.web.visit import Updates, Visit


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

    def listen(self, opened: list[Any]) -> None:
        page, whole = self._page, [*self._boxes, self._status]
        page.refresh(self._offer, [], whole)
        last: dict[str, Any] = {"outputs": [self._status], "trigger_mode": "always_last"}
        # A text box's `input` misses what is pasted, or typed with a Chinese input method.
        page.on([box.change for box in self._boxes], self._set, self._boxes, **last)
        page.on(opened, self._catch_up, self._boxes, self._boxes)
        page.on([self._load.upload], self._read, [self._load], whole)
        page.on([self._download.click], self._write, outputs=[page.download])

    async def _offer(self, visit: Visit) -> Updates:
        boxes = {} if visit.screen.drawn else self._filled(visit)
        return boxes | self._noted(visit, saved=False)

    async def _set(self, visit: Visit, *typed: str | None) -> Updates:
        shared = _shared(visit)
        lines = [[*filter(None, map(str.strip, (box or "").splitlines()))] for box in typed]
        try:
            visit.check_length("".join(filter(None, typed)), visit.site.caps.text_characters)
            shown = _texts_of(_checks_of(visit, dict(zip(shared, lines, strict=True))))
            merged = {heading: shared[heading].merged(texts) for heading, texts in shown.items()}
            saved = self._save(visit, _checks_of(visit, merged))
        except InputError as error:
            return self._refused(visit, error.message(visit.language))
        for heading, texts in shown.items():
            shared[heading].note(texts)
        return saved

    async def _catch_up(self, visit: Visit, *typed: str | None) -> Updates:
        each = zip(self._boxes, _shared(visit).values(), typed, strict=True)
        texts = {box: shared.caught_up(words) for box, shared, words in each}
        return {box: words for box, words in texts.items() if words is not None}

    async def _read(self, visit: Visit, file: str) -> Updates:
        try:
            checks = _joined(visit.checks(), read_checks(Path(file)))
            return self._save(visit, checks) | self._filled(visit)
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
        updates: Updates = {}
        for box, shared in zip(self._boxes, _shared(visit).values(), strict=True):
            shared.note(shared.stored)
            updates[box] = "\n".join(shared.stored)
        return updates

    def _noted(self, visit: Visit, *, saved: bool) -> Updates:
        asks = any(check.kind == "question" for check in visit.checks())
        unanswered = asks and chosen(visit, "judge") == BUILTIN
        return {self._status: visit.render("checks_form.html", saved=saved, unanswered=unanswered)}

    def _refused(self, visit: Visit, cause: str) -> Updates:
        problem = visit.text("settings.not_saved", cause=cause)
        return {self._status: visit.render("problems.html", problems=[problem])}


def _joined(own: tuple[Check, ...], loaded: tuple[Check, ...]) -> tuple[Check, ...]:
    """A loaded check replaces only one with its id or its words."""
    taken = {name for each in loaded for name in (each.id, each.text)}
    every = [*(each for each in own if taken.isdisjoint((each.id, each.text))), *loaded]
    return checks_from(
        {
            heading: [{"text": each.text, "id": each.id} for each in every if each.kind == kind]
            for kind, heading in HEADINGS.items()
        }
    )


def _shared(visit: Visit) -> dict[str, SharedList]:
    stored = _texts_of(visit.checks())
    return {heading: SharedList(visit, heading, texts) for heading, texts in stored.items()}


def _texts_of(checks: tuple[Check, ...]) -> dict[str, list[str]]:
    return {
        heading: [each.text for each in checks if each.kind == kind]
        for kind, heading in HEADINGS.items()
    }


def _checks_of(visit: Visit, lists: dict[str, list[str]]) -> tuple[Check, ...]:
    """The form shows no ids, so a sentence keeps the one that its file gave it."""
    ids = {(HEADINGS[check.kind], check.text): check.id for check in visit.checks()}
    return checks_from(
        {
            heading: [{"text": line, "id": ids.get((heading, line))} for line in lines]
            for heading, lines in lists.items()
        }
    )

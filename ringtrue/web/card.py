"""The scorecard on the page, and what its buttons do."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any
from urllib.parse import quote

from calls import Call, InputError, Turn, parse_scene
from ringtrue.history import Entry
from ringtrue.web.page import Page
from ringtrue.web.roles import VisitorRoles
from ringtrue.web.visit import Updates, Visit
from ringtrue.work.grading import judge_call
from ringtrue.work.reading import swap_speakers


async def grade_entry(visit: Visit, entry: Entry) -> None:
    """Grade a call and save it. The call is saved first, so a failure here loses nothing."""
    visit.save(entry)
    async with VisitorRoles(visit) as roles:
        entry.grade = await judge_call(entry.call, roles.judge(), visit.grade_options())
    entry.unguided = None
    visit.save(entry)


def as_file(name: str, content: str) -> dict[str, str]:
    """For `Page.download`. The browser saves it, so the server keeps no copy to be found."""
    return {"name": name, "content": content, "once": secrets.token_hex(4)}


class Card:
    def __init__(self, page: Page, name: str) -> None:
        self._page = page
        self._name = f"{name}-card"
        self.panel = page.panel(self._name)

    def listen(self) -> None:
        outputs = [self.panel, self._page.download]
        self._page.on([self.panel.click], self._act, outputs=outputs, with_event=True)
        self._page.refresh(self._redraw, [], [self.panel])

    def show(self, visit: Visit, entry: Entry | None, *, reveal: bool = False) -> Updates:
        visit.screen.calls[self._name] = entry.id if entry else ""
        if entry is None:
            return {self.panel: ""}
        recording = visit.site.audio / entry.audio if entry.audio else None
        playable = recording and recording.is_file()
        html = visit.render(
            "scorecard.html",
            entry=entry,
            actions=True,
            audio=f"gradio_api/file={quote(str(recording))}" if playable else None,
            key=secrets.token_hex(4),
            reveal=reveal,
        )
        return {self.panel: html}

    async def grade(self, visit: Visit, entry: Entry, *, reveal: bool = False) -> Updates:
        """Grade a call, with a sign of life meanwhile, and show it even if that fails."""
        with self._busy(visit, entry, reveal=reveal):
            await grade_entry(visit, entry)
        return {}

    def wait(self, visit: Visit, entry: Entry) -> Updates:
        visit.screen.calls[self._name] = entry.id
        return {self.panel: visit.render("working.html", label=visit.text("card.grading"))}

    @contextmanager
    def _busy(self, visit: Visit, entry: Entry, *, reveal: bool = False) -> Iterator[None]:
        """Afterwards the call is shown, unless the visitor has turned to another."""
        visit.show(self.wait(visit, entry))
        try:
            yield
        finally:
            if visit.screen.calls[self._name] == entry.id:
                visit.show(self.show(visit, visit.shown(self._name), reveal=reveal))

    async def _redraw(self, visit: Visit) -> Updates:
        entry = visit.shown(self._name)
        # Whoever holds the lock is about to draw it.
        return {} if entry and visit.site.lock(entry.id).locked() else self.show(visit, entry)

    async def _act(self, visit: Visit, event: dict[str, Any]) -> Updates:
        action, entry_id = event.get("action"), str(event.get("entry"))
        if action in ("download_html", "download_json"):
            return {self._page.download: _export(visit, visit.entry(entry_id), action)}
        async with visit.site.lock(entry_id):
            entry = visit.entry(entry_id)
            if action == "without_debiasing":
                return await self._grade_unguided(visit, entry)
            if action == "swap" and entry.read:
                entry.read, entry.grade = swap_speakers(entry.read), None
            if action == "mend" and entry.read:
                entry.read, entry.grade = _mended(visit, entry.read, event.get("form")), None
            return await self.grade(visit, entry)

    async def _grade_unguided(self, visit: Visit, entry: Entry) -> Updates:
        if entry.grade is None:
            return {}
        options = replace(visit.grade_options(), scene=entry.grade.scene)
        with self._busy(visit, entry):
            async with VisitorRoles(visit) as roles:
                judge = roles.judge(entry.grade.judge, debias=())
                unguided = await judge_call(entry.call, judge, options)
            if unguided.error:
                raise InputError(unguided.error)
            entry.unguided = unguided
            visit.save(entry)
        return {}


def _export(visit: Visit, entry: Entry, action: str) -> dict[str, str]:
    name = f"ringtrue-{entry.id[:8]}"
    if action == "download_html":
        return as_file(f"{name}.html", visit.render("scorecard_file.html", entry=entry))
    return as_file(f"{name}.json", entry.exported(indent=2))


def _mended(visit: Visit, call: Call, form: Any) -> Call:
    """The form holds the scene, then each turn's speaker and text."""
    try:
        scene, *fields = form
        turns = [
            Turn.model_validate(dict(turn) | {"speaker": speaker, "text": words.strip()})
            for turn, speaker, words in zip(call.turns, fields[::2], fields[1::2], strict=True)
            if words.strip()
        ]
        scene = parse_scene(scene) if scene else None
    except (AttributeError, TypeError, ValueError):
        raise visit.refuse("page.reload") from None
    if not turns:
        raise visit.refuse("card.nothing_left")
    mended = call.model_copy(update={"turns": turns, "scene": scene})
    visit.check_call(mended)
    return mended

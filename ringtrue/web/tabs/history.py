"""The History tab: past calls, and how each dimension has moved."""

import asyncio
from typing import Any

import gradio as gr
from pydantic import BaseModel

from grading import RUBRIC
from ringtrue.history import Entry
from ringtrue.web import practice
from ringtrue.web.card import Card, as_file, grading_of
from ringtrue.web.jobs import job_panel
from ringtrue.web.page import Page
from ringtrue.web.picker import pick, title_of
from ringtrue.web.suggestion import LATEST, suggest
from ringtrue.web.tabs.practise import turn_to
from ringtrue.web.visit import Updates, Visit

_NAME = "history"
_PAGE = 15
_TREND_CALLS = 30


class _Place(BaseModel):
    start: int = 0
    open: str = ""


class HistoryTab:
    def __init__(self, page: Page) -> None:
        self._page = page
        with page.tab("history") as self._tab:
            self._next = page.panel("next-practice")
            self.list = job_panel("calls")
            self.card = Card(page, "history")
            self._trends = page.panel("trends")

    def listen(self) -> list[Any]:
        """Returns the events after which the whole page needs a refresh."""
        page, panels = self._page, [self.list, self._trends, self._next]
        self.card.listen(self._tab.select)
        page.refresh(self._reopen, [], [*panels, self.card.panel])
        changes = [self._tab.select, self.card.panel.change]
        page.on(changes, self._list, outputs=panels, trigger_mode="always_last")
        follow = self.list.follow
        page.on(follow, self._follow, [], panels, with_event=True, trigger_mode="multiple")
        outputs = [*panels, self.card.panel, page.download]
        page.on([self.list.click], self._choose, outputs=outputs, with_event=True)
        return [page.on([self._next.apply], self._start, [], [page.tabs], with_event=True).then]

    async def _start(self, visit: Visit, event: dict[str, Any]) -> Updates:
        setup = pick(visit, *map(event.get, ("scenario", "state", "difficulty")))
        turn_to(visit, practice.start(visit, setup))
        return {self._page.tabs: gr.Tabs(selected="practise")}

    async def _reopen(self, visit: Visit) -> Updates:
        if visit.screen.drawn:
            return await self._list(visit)
        entry = visit.site.history.get(visit.owner, visit.recall(_NAME, _Place).open)
        return await self._list(visit) | self.card.show(visit, entry)

    async def _list(self, visit: Visit) -> Updates:
        history, place = visit.site.history, visit.recall(_NAME, _Place)
        start = place.start
        while not (rows := history.rows(visit.owner, _PAGE + 1, start)) and start:
            start = start - _PAGE if start == place.start else 0  # its last row was deleted
        practised = history.latest_scored(visit.owner, "practice", _TREND_CALLS)
        grading = {row.id: job.id for row in rows if (job := grading_of(visit, row.id).running)}
        listed = visit.render(
            "history.html", rows=rows, start=start, size=_PAGE, open=place.open, grading=grading
        )
        return {
            self.list: listed,
            self._trends: visit.render("trends.html", trends=_trends(practised[::-1])),
            self._next: _suggestion(visit, practised),
        }

    async def _follow(self, visit: Visit, event: dict[str, Any]) -> Updates:
        await grading_of(visit, str(event.get("entry"))).follow(dict)
        return await self._list(visit)

    async def _choose(self, visit: Visit, event: dict[str, Any]) -> Updates:
        action, place, updates = event.get("action"), visit.recall(_NAME, _Place), {}
        if action == "export":
            lines = (entry.exported() + "\n" for entry in visit.site.history.entries(visit.owner))
            file = await asyncio.to_thread(as_file, "ringtrue-history.jsonl", lines)
            return {self._page.download: file}
        if action in ("open", "delete") and not visit.find(event.get("entry")):
            visit.show(await self._list(visit))  # another window deleted it
        if action == "open":
            entry = visit.entry(event.get("entry"))
            place.open, updates = entry.id, self.card.show(visit, entry, reveal=True)
        if action == "delete":
            await _delete(visit, visit.entry(event.get("entry")))
            updates = self.card.show(visit, visit.shown("history-card"))
        if action == "page" and (start := str(event.get("start"))).isdecimal():
            place.start = int(start[:9]) // _PAGE * _PAGE
        visit.remember(_NAME, place)
        return await self._list(visit) | updates


async def _delete(visit: Visit, entry: Entry) -> None:
    await practice.stop_reply(visit, entry.id)  # which would save the call again
    grading_of(visit, entry.id).stop()
    visit.site.history.delete(visit.owner, entry.id)
    if entry.audio:
        (visit.site.audio / entry.audio).unlink(missing_ok=True)


def _suggestion(visit: Visit, practised: list[Entry]) -> str:
    """Until somebody has practised, it goes by the calls that they uploaded."""
    history = visit.site.history
    latest = practised or history.latest_scored(visit.owner, "upload", LATEST)
    found = suggest(latest, visit.scenarios(), list(history.scenarios(visit.owner)))
    states = visit.site.catalogue.states
    return visit.render("suggestion.html", next=found, states=states, title_of=title_of)


def _trends(entries: list[Entry]) -> dict[str, list[tuple[float, float]]]:
    """For both verdicts and each dimension, when it was marked and how."""
    trends: dict[str, list[tuple[float, float]]] = {
        id: [] for id in ("raw", "job", *RUBRIC.dimensions)
    }
    for entry in entries:
        if entry.grade:
            marks = {id: mark.score for id, mark in entry.grade.dimensions.items()}
            for id, value in {"raw": entry.grade.raw_score, "job": entry.job, **marks}.items():
                if value is not None:
                    trends[id].append((entry.created, value))
    return {id: points for id, points in trends.items() if points}

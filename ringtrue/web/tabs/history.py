"""The History tab: past calls, and how each dimension has moved."""

import asyncio
from typing import Any

from grading import RUBRIC
from ringtrue.history import Entry
from ringtrue.web.card import Card, as_file
from ringtrue.web.page import Page
from ringtrue.web.visit import Updates, Visit

_PAGE = 15
_TREND_CALLS = 30


class HistoryTab:
    def __init__(self, page: Page) -> None:
        self._page = page
        with page.tab("history") as self._tab:
            self.list = page.panel("calls")
            self.card = Card(page, "history")
            self._trends = page.panel("trends")

    def listen(self) -> None:
        page, panels = self._page, [self.list, self._trends]
        page.refresh(self._list, [], panels)
        page.on([self._tab.select, self.card.panel.change], self._list, outputs=panels)
        outputs = [*panels, self.card.panel, page.download]
        page.on([self.list.click], self._choose, outputs=outputs, with_event=True)
        self.card.listen()

    async def _list(self, visit: Visit, start: int = 0) -> Updates:
        history = visit.site.history
        rows = history.rows(visit.owner, _PAGE + 1, start)
        trends = _trends(history.latest(visit.owner, "practice", _TREND_CALLS)[::-1])
        return {
            self.list: visit.render("history.html", rows=rows, start=start, size=_PAGE),
            self._trends: visit.render("trends.html", trends=trends),
        }

    async def _choose(self, visit: Visit, event: dict[str, Any]) -> Updates:
        action, start = event.get("action"), str(event.get("start"))
        if action == "open":
            return self.card.show(visit, visit.entry(event.get("entry")), reveal=True)
        if action == "export":
            lines = (entry.exported() + "\n" for entry in visit.site.history.entries(visit.owner))
            file = await asyncio.to_thread(as_file, "ringtrue-history.jsonl", lines)
            return {self._page.download: file}
        if action == "delete":
            await _delete(visit, str(event.get("entry")))
            visit.show(self.card.show(visit, None))
        return await self._list(visit, int(start[:9]) if start.isdecimal() else 0)


async def _delete(visit: Visit, entry_id: str) -> None:
    async with visit.site.lock(entry_id):
        entry = visit.entry(entry_id)
        visit.site.history.delete(visit.owner, entry.id)
    if entry.audio:
        (visit.site.audio / entry.audio).unlink(missing_ok=True)


def _trends(entries: list[Entry]) -> dict[str, list[tuple[float, float]]]:
    """For the raw score and each dimension, when it was marked and how."""
    trends: dict[str, list[tuple[float, float]]] = {id: [] for id in ("raw", *RUBRIC.dimensions)}
    for entry in entries:
        if entry.grade:
            marks = {id: mark.score for id, mark in entry.grade.dimensions.items()}
            for id, value in {"raw": entry.grade.raw_score, **marks}.items():
                if value is not None:
                    trends[id].append((entry.created, value))
    return {id: points for id, points in trends.items() if points}

"""The Compare tab: two agents over many calls, with a report."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ringtrue.runs.choices import participant_of
from ringtrue.runs.export import csv_lines, json_lines
from ringtrue.runs.plan import Plan, digest
from ringtrue.runs.store import Store
from ringtrue.web import runs
from ringtrue.web.card import as_file
from ringtrue.web.compare_form import Form
from ringtrue.web.page import Page
from ringtrue.web.roles import VisitorRoles, chosen
from ringtrue.web.visit import Updates, Visit
from ringtrue.work.roles import is_address

_EXPORTS = {"csv": csv_lines, "jsonl": json_lines}
_FOLLOW_SECONDS = 0.5


class CompareTab:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._busy: dict[str, runs.Busy] = {}  # by owner, who has one run at a time
        with page.tab("compare") as self._tab:
            self._form = Form(page)
            self._status = page.panel("compare-status")
            self._report = page.panel("compare-report")
            self._list = page.panel("compare-runs")

    def listen(self) -> None:
        page, form = self._page, self._form
        panels = [self._status, self._report, self._list]
        page.refresh(form.offer, form.controls, form.controls)
        page.refresh(self._runs, [], [self._list])
        page.on(form.changes, form.offer, form.controls, form.controls, trigger_mode="always_last")
        page.on([self._tab.select], self._follow, outputs=panels)
        page.on([form.submit.click], self._estimate, form.controls, panels)
        # A listener ignores clicks while it runs, so what takes long has its own.
        page.on([self._status.submit], self._start, form.controls, panels, with_event=True)
        page.on([self._list.submit], self._resume, outputs=panels, with_event=True)
        page.on([self._status.click], self._stop)
        page.on(
            [self._list.click, self._report.click],
            self._use,
            outputs=[*panels, page.download],
            with_event=True,
        )

    async def _runs(self, visit: Visit) -> Updates:
        if visit.owner in self._busy:
            return {self._list: ""}
        saved = await asyncio.to_thread(runs.saved_runs, visit)
        return {self._list: visit.render("compare/runs.html", runs=saved)}

    async def _estimate(self, visit: Visit, *values: Any) -> Updates:
        self._check_idle(visit)
        plan, urls = await asyncio.to_thread(self._form.read, visit, *values)
        visit.show(
            {self._status: visit.render("working.html", label=visit.text("compare.checking"))}
        )
        try:
            left = await runs.quote(visit, plan, urls)
        finally:
            visit.show({self._status: ""})
        html = visit.render("compare/quote.html", plan=plan, left=left, seal=_seal(plan))
        return {self._status: html}

    async def _start(self, visit: Visit, event: dict[str, Any], *values: Any) -> Updates:
        plan, urls = await asyncio.to_thread(self._form.read, visit, *values)
        if event.get("seal") != _seal(plan):  # the controls have moved since the cost was shown
            return await self._estimate(visit, *values)
        return await self._run(visit, plan.default_name, plan, urls)

    async def _resume(self, visit: Visit, event: dict[str, Any]) -> Updates:
        self._check_idle(visit)
        with Store(runs.path_of(visit, event.get("run"))) as store:
            name, plan = store.name, store.plan()
        bot = chosen(visit, "agent")
        role = participant_of(VisitorRoles(visit), bot) if is_address(bot) else None
        urls = {entrant.column: bot for entrant in plan.entrants if entrant.role == role}
        return await self._run(visit, name, plan, urls)

    async def _run(self, visit: Visit, name: str, plan: Plan, urls: Mapping[str, str]) -> Updates:
        self._check_idle(visit)
        busy = runs.Busy(name, lambda busy: visit.show(self._progress(visit, busy)))
        self._busy[visit.owner] = busy
        visit.show({self._report: "", self._list: ""} | self._progress(visit, busy))
        try:
            await runs.work(visit, busy, plan, urls)
        finally:
            del self._busy[visit.owner]
            busy.ended.set()
            visit.show({self._status: ""} | await self._runs(visit))
        return await self._ended(visit, busy)

    async def _follow(self, visit: Visit) -> Updates:
        """A run goes on when its page is closed. This picks it up again."""
        busy = self._busy.get(visit.owner)
        if busy is None:
            return await self._runs(visit)
        while not busy.ended.is_set():
            visit.show(self._progress(visit, busy))
            with suppress(TimeoutError):
                await asyncio.wait_for(busy.ended.wait(), _FOLLOW_SECONDS)
        return await self._runs(visit) | await self._ended(visit, busy)

    async def _stop(self, visit: Visit) -> Updates:
        if busy := self._busy.get(visit.owner):
            busy.stop()
        return {}

    async def _use(self, visit: Visit, event: dict[str, Any]) -> Updates:
        self._check_idle(visit)
        action, name = str(event.get("action")), str(event.get("run"))
        if action == "delete":
            path = runs.path_of(visit, name)
            for file in path.parent.glob(f"{path.name}*"):  # with its log, after a crash
                file.unlink(missing_ok=True)
            return {self._report: "", self._status: ""} | await self._runs(visit)
        if action in ("html", *_EXPORTS):
            content = await asyncio.to_thread(_content, visit, name, action)
            return {self._page.download: as_file(f"ringtrue-{name}.{action}", content)}
        return await self._open(visit, name)

    async def _ended(self, visit: Visit, busy: runs.Busy) -> Updates:
        if busy.runner is None:
            return {self._status: ""}
        if why := busy.runner.stopped:
            return {self._status: visit.render("compare/stopped.html", why=why)}
        return {self._status: ""} | await self._open(visit, busy.name)

    async def _open(self, visit: Visit, name: str) -> Updates:
        html = await asyncio.to_thread(_content, visit, name, "html")
        return {self._report: visit.render("compare/report.html", name=name, html=html)}

    def _progress(self, visit: Visit, busy: runs.Busy) -> Updates:
        return {self._status: visit.render("compare/progress.html", busy=busy)}

    def _check_idle(self, visit: Visit) -> None:
        if visit.owner in self._busy:
            raise visit.refuse("compare.busy")


def _content(visit: Visit, name: str, kind: str) -> str:
    with Store(runs.path_of(visit, name)) as store:
        if kind in _EXPORTS:
            return "".join(_EXPORTS[kind](store, store.plan()))
        return runs.report_of(visit, store).html()


def _seal(plan: Plan) -> str:
    return digest(plan.model_dump_json())

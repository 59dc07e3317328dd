"""The Compare tab: two agents over many calls, with a report."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any

import gradio as gr
from pydantic import BaseModel

from calls import RingtrueError
from ringtrue.render.texts import both_texts
from ringtrue.runs.estimate import Forecast
from ringtrue.runs.export import csv_lines, json_lines
from ringtrue.runs.plan import Plan, digest
from ringtrue.runs.report import Report
from ringtrue.runs.store import Store
from ringtrue.runs.summary import Summary
from ringtrue.settings import WORDS
from ringtrue.web import runs
from ringtrue.web.agent_box import OWN_PROMPT
from ringtrue.web.card import as_file
from ringtrue.web.compare_form import CompareForm
from ringtrue.web.jobs import JobSlot, job_panel
from ringtrue.web.page import Page
from ringtrue.web.visit import Updates, Visit
from ringtrue.work.jobs import Job

_NAME = "compare"
_EXPORTS = {"csv": csv_lines, "jsonl": json_lines}
_ROWS = 10


class _Quote(BaseModel):
    seal: str  # a digest of the plan that was priced
    agents: list[str]
    prompts: list[str] = []  # the name of each agent's, or nothing
    customer: str
    listener: str = WORDS
    judge: str
    left: Forecast
    shortfall: tuple[int, int] | None = None  # requests that it needs, and that are left today


class _View(BaseModel):
    quote: _Quote | None = None
    working_on: str = ""  # the run of the last job
    open: str = ""
    start: int = 0


class CompareTab:
    def __init__(self, page: Page) -> None:
        self._page = page
        with page.tab(_NAME) as self._tab:
            self._form = CompareForm(page)
            self._status = job_panel("compare-status")
            self._report = page.panel("compare-report")
            self._list = page.panel("compare-runs")

    def listen(self, returned: Any) -> None:
        page, controls = self._page, self._form.controls
        panels = [self._status, self._report, self._list]
        self._form.listen(returned)
        page.refresh(self._refresh, [], panels)
        page.on([self._tab.select], self._draw, outputs=panels)
        page.on([self._form.submit.click], self._estimate, controls, panels)
        changes = [control.change for control in controls]
        page.on(changes, self._withdraw, controls, [self._status], trigger_mode="always_last")
        page.on([self._status.submit], self._start, controls, panels, with_event=True)
        page.on([self._list.submit], self._continue, controls, panels, with_event=True)
        page.on(self._status.follow, self._follow, outputs=panels, trigger_mode="multiple")
        page.on([self._status.stop], self._stop)
        clicks = [self._list.click, self._report.click]
        page.on(clicks, self._use, outputs=[*panels, page.download], with_event=True)

    async def _refresh(self, visit: Visit) -> Updates:
        """A long run's report takes seconds, so it waits until the tab has been opened."""
        return await self._draw(visit) if _NAME in visit.screen.calls else {}

    async def _estimate(self, visit: Visit, *values: Any) -> Updates:
        plan = await asyncio.to_thread(self._form.read, visit, *values)
        urls, name = self._form.addresses(visit, plan, *values), runs.new_name()
        visit.check_calls_left(plan.size)

        async def work(_: Job) -> None:
            left = await runs.quote(visit, name, plan, urls)
            quote = _Quote(
                seal=_seal(plan),
                agents=[entrant.role.name for entrant in plan.entrants],
                prompts=[entrant.prompt_name for entrant in plan.entrants],
                customer=plan.customer.name,
                listener=plan.heard_by.name,
                judge=plan.judgings[0].role.name,
                left=left,
                shortfall=await runs.shortfall(visit, left),
            )
            _change(visit, quote=quote)

        JobSlot(visit, _NAME).start(both_texts("compare.checking"), work)
        _change(visit, quote=None, working_on=name)
        return self._progress(visit)

    async def _withdraw(self, visit: Visit, *values: Any) -> Updates:
        """An estimate goes when the form no longer describes the run that it priced."""
        # Until the tab has been opened, it is the page that fills the form in.
        if (quote := _recall(visit).quote) is None or _NAME not in visit.screen.calls:
            return {}
        with suppress(RingtrueError):
            if quote.seal == _seal(await asyncio.to_thread(self._form.read, visit, *values)):
                return {}
        if quote == _recall(visit).quote:
            _change(visit, quote=None)
        return self._progress(visit)

    async def _start(self, visit: Visit, event: dict[str, Any], *values: Any) -> Updates:
        plan = await asyncio.to_thread(self._form.read, visit, *values)
        quote = _recall(visit).quote
        # The settings may have changed since the cost was shown.
        if quote is None or {event.get("seal"), quote.seal} != {_seal(plan)}:
            gr.Info(visit.text("compare.priced_again"))
            return await self._estimate(visit, *values)
        return await self._run(visit, runs.new_name(), plan, values)

    async def _continue(self, visit: Visit, event: dict[str, Any], *values: Any) -> Updates:
        JobSlot(visit, _NAME).check_idle()
        with Store(runs.path_of(visit, event.get("run"))) as store:
            name, plan = store.name, store.plan()
        # Settings may have changed in another window, after the button was drawn.
        if (former := runs.former_models(visit, plan)) and event.get("agreed") != former:
            visit.show(await self._runs(visit))
            raise visit.refuse("compare.former_unasked", names=former)
        return await self._run(visit, name, plan, values)

    async def _run(self, visit: Visit, name: str, plan: Plan, values: tuple[Any, ...]) -> Updates:
        work = partial(runs.work, visit, name, plan, self._form.addresses(visit, plan, *values))
        JobSlot(visit, _NAME).start(both_texts("compare.starting"), work)
        _change(visit, quote=None, working_on=name, open=name, start=0)
        return await self._draw(visit)

    async def _follow(self, visit: Visit) -> Updates:
        await JobSlot(visit, _NAME).follow(lambda: self._progress(visit))
        return await self._draw(visit)

    async def _stop(self, visit: Visit) -> Updates:
        JobSlot(visit, _NAME).stop()
        return {}

    async def _use(self, visit: Visit, event: dict[str, Any]) -> Updates:
        action, start = str(event.get("action")), str(event.get("start"))
        if action == "page":
            _change(visit, start=int(start[:9]) if start.isdecimal() else 0)
            return await self._runs(visit)
        path, slot = runs.path_of(visit, event.get("run")), JobSlot(visit, _NAME)
        if path.stem == _under_way(visit):
            raise visit.refuse("job.busy")
        if action in ("html", *_EXPORTS):
            content = await asyncio.to_thread(_content, visit, path.stem, action)
            return {self._page.download: as_file(f"ringtrue-{path.stem}.{action}", content)}
        if action != "delete":
            _change(visit, open=path.stem)
            return await self._draw(visit, reveal=True)
        for file in path.parent.glob(f"{path.name}*"):  # with its log, after a crash
            file.unlink(missing_ok=True)
        if path.stem == _recall(visit).working_on:
            slot.clear()
        return await self._draw(visit)

    async def _draw(self, visit: Visit, *, reveal: bool = False) -> Updates:
        visit.screen.calls[_NAME] = name = _recall(visit).open
        report, under_way = "", _under_way(visit)
        if name and name != under_way and runs.path_of(visit, name).is_file():
            html = await asyncio.to_thread(_content, visit, name, "html")
            prompts = _own_prompts(visit, name)
            report = visit.render(
                "compare/report.html", name=name, html=html, prompts=prompts, reveal=reveal
            )
        listed = await self._runs(visit)
        if under_way != _under_way(visit):  # it ended meanwhile, so nothing will follow it
            return await self._draw(visit, reveal=reveal)
        return {self._report: report} | listed | self._progress(visit)

    async def _runs(self, visit: Visit) -> Updates:
        view, under_way = _recall(visit), _under_way(visit)
        paths = await asyncio.to_thread(runs.saved_paths, visit, under_way)
        start = view.start if view.start < len(paths) else 0
        saved = await asyncio.to_thread(runs.saved_runs, paths[start : start + _ROWS])
        paging = {"start": start, "size": _ROWS, "total": len(paths)}
        former = {run.name: runs.former_models(visit, run.plan) for run in saved if run.left}
        html = visit.render(
            "compare/runs.html", runs=saved, former=former, open=view.open, **paging
        )
        return {self._list: html if saved or not under_way else ""}

    def _progress(self, visit: Visit) -> Updates:
        view = _recall(visit)
        if view.quote:
            return {self._status: visit.render("compare/quote.html", quote=view.quote)}
        saved = view.working_on and runs.path_of(visit, view.working_on).is_file()
        status = JobSlot(visit, _NAME).status(visit.text("compare.kept") if saved else "")
        return {self._status: str(status)}


def _recall(visit: Visit) -> _View:
    return visit.recall(_NAME, _View)


def _change(visit: Visit, **changes: object) -> None:
    visit.remember(_NAME, _recall(visit).model_copy(update=changes))


def _under_way(visit: Visit) -> str:
    return _recall(visit).working_on if JobSlot(visit, _NAME).running else ""


def _content(visit: Visit, name: str, kind: str) -> str:
    with Store(runs.path_of(visit, name)) as store:
        if kind in _EXPORTS:
            return "".join(_EXPORTS[kind](store, store.plan()))
        return Report(store, Summary(store, store.plan()), visit.language).html()


def _own_prompts(visit: Visit, name: str) -> dict[str, str]:
    """Beside the report and not in it, since a report is passed on."""
    with Store(runs.path_of(visit, name)) as store:
        own = [each for each in store.plan().entrants if each.prompt_name == OWN_PROMPT]
    return {each.column: prompt for each in own for prompt in each.prompts.values()}


def _seal(plan: Plan) -> str:
    return digest(plan.model_dump_json())

"""Visitors' runs on the server: where they are kept, and which are under way."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from calls import RingtrueError, Words
from personas import Catalogue
from providers import PROVIDERS, Limits
from ringtrue.runs.estimate import Forecast, forecast
from ringtrue.runs.plan import Plan, digest
from ringtrue.runs.remaining import Bots, Remaining, steps_left
from ringtrue.runs.report import Report
from ringtrue.runs.runner import Runner
from ringtrue.runs.store import SUFFIX, Store, run_path
from ringtrue.runs.summary import Summary
from ringtrue.web.roles import VisitorRoles
from ringtrue.web.visit import Visit

_AT_ONCE = 8
_REST_SECONDS = 0.01
_LISTED = 10
_STOPPED = Words(en="You stopped it.", zh="已手动停止。")


class Saved(NamedTuple):
    name: str
    started: float
    plan: Plan
    left: int


class Busy:
    """A visitor's run from the moment that it is asked for, before it has a runner."""

    def __init__(self, name: str, show: Callable[["Busy"], None]) -> None:
        self.name = name
        self.show = partial(show, self)
        self.runner: Runner | None = None
        self.stopping = False
        self.ended = asyncio.Event()

    def stop(self) -> None:
        self.stopping = True
        if self.runner:
            self.runner.stop(_STOPPED)
        self.show()


def catalogue_of(visit: Visit) -> Catalogue:
    return Catalogue(visit.scenarios(), visit.site.catalogue.states)


def path_of(visit: Visit, name: object) -> Path:
    """Only the visitor's own runs have a name that leads anywhere."""
    if not (isinstance(name, str) and name.isalnum() and name.isascii() and len(name) <= 20):
        raise visit.refuse("page.reload")
    return run_path(_folder(visit), name)


def saved_runs(visit: Visit) -> list[Saved]:
    """The newest first. One that is under way cannot be read, and is left out."""
    found = []
    for path in _folder(visit).glob(f"*{SUFFIX}"):
        with suppress(RingtrueError), Store(path) as store:
            found.append((store.started or 0, path))
    runs = []
    for started, path in sorted(found, reverse=True)[:_LISTED]:
        with suppress(RingtrueError), Store(path) as store:
            plan = store.plan()
            runs.append(Saved(store.name, started, plan, len(steps_left(store, plan))))
    return runs


def report_of(visit: Visit, store: Store) -> Report:
    return Report(store, Summary(store, store.plan()), visit.language)


def roles_of(visit: Visit) -> VisitorRoles:
    return VisitorRoles(visit, {name: Limits(_AT_ONCE) for name in PROVIDERS})


async def quote(visit: Visit, plan: Plan, urls: Mapping[str, str]) -> Forecast:
    """Check each model, and say what the run would use."""
    async with roles_of(visit) as roles:
        with Store(path_of(visit, plan.default_name), write=True) as store:
            remaining = await _remaining(visit, roles, store, plan, urls)
            await remaining.check(visit.language)
            # Its rehearsals never wait, so they get a thread and a loop of their own.
            return await asyncio.to_thread(
                asyncio.run, forecast(store, remaining, catalogue_of(visit))
            )


async def work(visit: Visit, busy: Busy, plan: Plan, urls: Mapping[str, str]) -> None:
    async with roles_of(visit) as roles:
        with Store(path_of(visit, busy.name), write=True) as store:
            remaining = await _remaining(visit, roles, store, plan, urls)
            visit.spend_calls(len(remaining.steps))
            store.save_plan(plan)
            busy.runner = Runner(store, remaining, reasons=visit.language, rest=_REST_SECONDS)
            if busy.stopping:
                busy.stop()
            busy.show()
            await busy.runner.run(_AT_ONCE, busy.show)


async def _remaining(
    visit: Visit, roles: VisitorRoles, store: Store, plan: Plan, urls: Mapping[str, str]
) -> Remaining:
    cap = visit.site.caps.run_calls
    if plan.size > cap:
        raise visit.refuse("compare.too_many", calls=plan.size, cap=cap)
    steps = await asyncio.to_thread(steps_left, store, plan)
    return await asyncio.to_thread(Remaining, roles, catalogue_of(visit), plan, steps, Bots(urls))


def _folder(visit: Visit) -> Path:
    # An owner may be any user name, so it does not go into a path as it is.
    return visit.site.folder / "runs" / "visitors" / digest(visit.owner)

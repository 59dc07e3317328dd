"""Visitors' runs on the server: where they are kept, and the work of one."""

import asyncio
import secrets
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from calls import SCENES, Language, RingtrueError
from grading import RUBRIC
from personas import INDUSTRIES, Catalogue
from providers import PROVIDERS, Limits
from ringtrue.render.texts import both_texts, error_of, text
from ringtrue.runs.choices import participant_of
from ringtrue.runs.database import SUFFIX, run_path
from ringtrue.runs.estimate import Forecast, forecast
from ringtrue.runs.plan import Participant, Plan, digest
from ringtrue.runs.remaining import Bots, Remaining, RunChanged, steps_left
from ringtrue.runs.runner import Runner
from ringtrue.runs.store import Store
from ringtrue.settings import LOCAL, Role
from ringtrue.web.roles import VisitorRoles, chosen
from ringtrue.web.visit import Visit
from ringtrue.work.jobs import Job
from ringtrue.work.listeners import load_local
from ringtrue.work.roles import is_model

_AT_ONCE = 8
_REST_SECONDS = 0.01


class SavedRun(NamedTuple):
    name: str
    started: float
    plan: Plan
    left: int

    def coverage(self, language: Language) -> str:
        """Its industries and scenes."""
        industries = dict.fromkeys(cell.industry for cell in self.plan.cells)
        scenes = dict.fromkeys(cell.scene for cell in self.plan.cells)
        names = [INDUSTRIES[id][language] if id in INDUSTRIES else id for id in industries]
        if industries.keys() >= INDUSTRIES.keys():
            names = [text("compare.all_industries", language)]
        if len({cell.scenario for cell in self.plan.cells}) == 1:
            names = [self.plan.cells[0].title]
        if len(scenes) < len(SCENES):
            names += [RUBRIC.scenes[id].name[language] for id in scenes]
        return " / ".join(names)


def new_name() -> str:
    """Never that of an earlier run: its bot may have changed since, and its report must stay."""
    return secrets.token_hex(5)


def catalogue_of(visit: Visit) -> Catalogue:
    return Catalogue(visit.scenarios(), visit.site.catalogue.states)


def path_of(visit: Visit, name: object) -> Path:
    """Only the visitor's own runs have a name that leads anywhere."""
    if not (isinstance(name, str) and name.isalnum() and name.isascii() and len(name) <= 20):
        raise visit.refuse("page.reload")
    return run_path(_folder(visit), name)


def saved_paths(visit: Visit, under_way: str) -> list[Path]:
    """The newest first. The run under way cannot be read, and is left out."""
    found = []
    for path in _folder(visit).glob(f"*{SUFFIX}"):
        if path.stem != under_way:
            with suppress(RingtrueError), Store(path) as store:
                found += [(store.started, path)] if store.started else []
    return [path for _, path in sorted(found, reverse=True)]


def saved_runs(paths: list[Path]) -> list[SavedRun]:
    runs = []
    for path in paths:
        with suppress(RingtrueError), Store(path) as store:
            plan = store.plan()
            runs.append(
                SavedRun(store.name, store.started or 0, plan, len(steps_left(store, plan)))
            )
    return runs


def former_models(visit: Visit, plan: Plan) -> str:
    """The models that a run sends its calls to, in roles that Settings has since given away."""
    roles = VisitorRoles(visit)
    used: dict[Role, Participant] = {
        "customer": plan.customer,
        "listener": plan.heard_by,
        "judge": plan.judgings[0].role,
    }
    names = [
        then.name
        for role, then in used.items()
        if is_model(then.name) and then.name != participant_of(roles, chosen(visit, role)).name
    ]
    return ", ".join(dict.fromkeys(names))


async def quote(visit: Visit, name: str, plan: Plan, urls: Mapping[str, str]) -> Forecast:
    """Check each model, and say what a new run would use."""
    async with _roles(visit) as roles:
        with Store(path_of(visit, name), write=True) as store:
            remaining = await _remaining(visit, roles, store, plan, urls)
            await remaining.check(visit.language)
            # Its stand-in calls never wait, so they get a thread and a loop of their own.
            estimate = forecast(store, remaining, catalogue_of(visit))
            return await asyncio.to_thread(asyncio.run, estimate)


async def shortfall(visit: Visit, wanted: Forecast) -> tuple[int, int] | None:
    """The requests that a run needs of the day's allowance, and those left, if they are too few."""
    async with _roles(visit) as roles:
        needed = sum(use.requests for name, use in wanted.models.items() if roles.is_metered(name))
    left = visit.requests_left()
    return (needed, int(left)) if needed > left else None


async def work(visit: Visit, name: str, plan: Plan, urls: Mapping[str, str], job: Job) -> None:
    async with _roles(visit) as roles:
        with Store(path_of(visit, name), write=True) as store:
            remaining = await _remaining(visit, roles, store, plan, urls)
            if remaining.listener and remaining.listener.name == LOCAL:
                await asyncio.to_thread(load_local)  # a run keeps its listener, so it waits
            if not store.started:  # what is left of a run has been charged already
                visit.spend_calls(len(remaining.steps))
            store.save_plan(plan)
            runner = Runner(store, remaining, reasons=visit.language, rest=_REST_SECONDS)

            def report() -> None:
                done = plan.size - runner.total + runner.done
                failed = runner.last_error and both_texts(
                    "compare.failing", count=runner.failed, cause=runner.last_error
                )
                label = both_texts("compare.progress", done=done, total=plan.size)
                job.report(label, done / plan.size, failed)

            job.wind_down = lambda: runner.stop(both_texts("job.stopped"))
            report()
            await runner.run(_AT_ONCE, report)
    if runner.stopped:
        raise error_of(runner.stopped)


def _roles(visit: Visit) -> VisitorRoles:
    return VisitorRoles(visit, {name: Limits(_AT_ONCE) for name in PROVIDERS})


async def _remaining(
    visit: Visit, roles: VisitorRoles, store: Store, plan: Plan, urls: Mapping[str, str]
) -> Remaining:
    steps = await asyncio.to_thread(steps_left, store, plan)
    try:
        return await asyncio.to_thread(
            Remaining, roles, catalogue_of(visit), plan, steps, Bots(urls)
        )
    except RunChanged as error:
        raise visit.refuse(f"compare.{error.what}_changed", name=error.name) from None


def _folder(visit: Visit) -> Path:
    # An owner may be any user name, so it does not go into a path as it is.
    return visit.site.folder / "runs" / "visitors" / digest(visit.owner)

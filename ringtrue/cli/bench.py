"""`ringtrue bench`."""

import asyncio
import math
import signal
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from typer import Exit, Option

from calls import Language, RingtrueError, Words
from grading import GradeOptions
from personas import Catalogue
from providers import Usage
from ringtrue.cli import options as opt
from ringtrue.cli.output import (
    audio_progress,
    complain,
    err,
    message_language,
    price,
    progress_bar,
    ready_listener,
    ready_whisper,
    safe,
    say,
    warn,
    warn_passed_over,
)
from ringtrue.cli.report import Output
from ringtrue.render.texts import both_texts, error_of, input_error
from ringtrue.runs.baseline import Baseline
from ringtrue.runs.choices import Selection, listening_of
from ringtrue.runs.database import SUFFIX, run_path
from ringtrue.runs.estimate import Forecast, forecast
from ringtrue.runs.gate import Gates
from ringtrue.runs.options import BenchOptions, JudgeOptions, parse_limits
from ringtrue.runs.people import People
from ringtrue.runs.plan import Plan
from ringtrue.runs.remaining import Bots, Remaining, steps_left
from ringtrue.runs.runner import GRACE_SECONDS, Runner
from ringtrue.runs.store import Store
from ringtrue.settings import WORDS, Settings
from ringtrue.work.listeners import StandIn
from ringtrue.work.phone import CALLS_AT_ONCE, PhoneChoices
from ringtrue.work.reading import Reader, open_reader
from ringtrue.work.roles import Roles, is_address, is_voice_bot
from simulator import Difficulty

_WHO, _CALLS, _RUN, _RESULTS = "Who is compared", opt.PLAYING, "The run", "Results and gates"

Names = list[str] | None


def _option(panel: str, about: str, *names: str, **settings: Any) -> Any:
    return Option(*names, help=about, rich_help_panel=panel, **settings)


def bench(
    agent: Annotated[
        Names,
        _option(_WHO, "A model, an address or a scripted agent.", metavar="[NAME=]AGENT"),
    ] = None,
    prompt: Annotated[
        Names,
        _option(_WHO, "baseline, humanlike or a file, for each model.", metavar="[NAME=]PROMPT"),
    ] = None,
    human: Annotated[
        list[Path] | None, _option(_WHO, "People's recordings or transcripts.", metavar="PATH")
    ] = None,
    industry: Annotated[Names, _option(_CALLS, "Default: all.", metavar="ID")] = None,
    scene: Annotated[Names, _option(_CALLS, "Default: all.", metavar="ID")] = None,
    scenario: Annotated[Names, _option(_CALLS, "Default: all.", metavar="ID")] = None,
    state: Annotated[Names, _option(_CALLS, "Default: each scenario's own.", metavar="ID")] = None,
    repeats: Annotated[
        int | None, _option(_CALLS, "Calls for each scenario and state.", min=1, max=1000)
    ] = None,
    seed: Annotated[int | None, _option(_CALLS, "The first repeat's. Default: 0.")] = None,
    language: Annotated[Language | None, _option(_CALLS, "Default: zh.")] = None,
    difficulty: Annotated[Difficulty | None, _option(_CALLS, "Default: normal.")] = None,
    customer: opt.CustomerName = None,
    listener: opt.ListenerName = None,
    header: opt.Headers = None,
    timeout: opt.Timeout = 30,
    voice: opt.VoiceName = None,
    recordings: opt.Recordings = None,
    catalogue: opt.CataloguePaths = None,
    judge: opt.JudgeName = None,
    no_debias: opt.NoDebias = False,
    ablation: Annotated[
        bool, _option(opt.JUDGING, "Grade both ways: the published experiment.", "--ablation")
    ] = False,
    no_grade: Annotated[bool, _option(opt.JUDGING, "Only play the calls.", "--no-grade")] = False,
    exempt: opt.Exempt = None,
    exempt_file: opt.ExemptFile = None,
    allow: opt.Allow = None,
    agent_label: opt.AgentLabel = None,
    agent_channel: opt.AgentChannel = None,
    encoding: opt.Encoding = None,
    whisper: opt.Whisper = None,
    run: Annotated[
        str | None, _option(_RUN, "Name this run, or open a saved one.", metavar="NAME|FILE.db")
    ] = None,
    dry_run: Annotated[
        bool, _option(_RUN, "Check the models, give the likely cost, and stop.", "--dry-run")
    ] = False,
    fresh: Annotated[
        bool, _option(_RUN, "Play every call again, in place of the run's saved ones.", "--fresh")
    ] = False,
    concurrency: opt.CallsAtOnce = None,
    limit: Annotated[
        Names, _option(_RUN, "Requests at once, or a minute.", metavar="PROVIDER=N[/min]")
    ] = None,
    out: Annotated[
        list[Path] | None, _option(_RESULTS, "A .html, .jsonl or .csv file.", metavar="FILE")
    ] = None,
    report_language: Annotated[Language | None, _option(_RESULTS, "Default: the calls'.")] = None,
    as_json: opt.Json = False,
    fail_under: Annotated[
        float | None, _option(_RESULTS, "The least mean score.", metavar="SCORE", min=0, max=2)
    ] = None,
    min_success: Annotated[
        float | None,
        _option(_RESULTS, "The least share of calls that succeed.", metavar="SHARE", min=0, max=1),
    ] = None,
    max_delay: Annotated[
        float | None,
        _option(_RESULTS, "The longest median delay before a reply.", metavar="SECONDS", min=0),
    ] = None,
    against: Annotated[
        str | None, _option(_RESULTS, "Fail on a real drop from this saved run.", metavar="RUN")
    ] = None,
) -> None:
    """Play agents against the same customers, grade the calls, and compare.

    Repeat an option to give it several values. Repeat the command to continue a run.
    """
    if (no_grade or no_debias) and ablation:
        raise input_error("bench.ablation_conflict")
    if any(math.isnan(bound or 0) for bound in (fail_under, min_success, max_delay)):
        raise input_error("bench.gate_needs_number")
    options = GradeOptions(exempt=opt.exempt_phrases(exempt, exempt_file), vetoes_off=allow or ())
    grading = JudgeOptions(judge, options, no_debias, ablation)
    if no_grade and (grading.chosen or against or fail_under is not None):
        raise input_error("bench.no_grade_conflict")
    limits = parse_limits(limit or [], concurrency or 8)
    roles = Roles(Settings.load(), limits, phone=PhoneChoices(voice, whisper, recordings))
    asked = BenchOptions(
        roles,
        roles.settings.catalogue(*catalogue or []),
        agents=agent or [],
        prompts=prompt or [],
        selection=Selection(industry or (), scene or (), scenario or (), state or ()),
        repeats=repeats,
        seed=seed,
        language=language,
        difficulty=difficulty,
        customer=customer,
        listener=listener,
        grading=None if no_grade else grading,
    )
    command = _Bench(
        asked,
        human=human or [],
        reader=open_reader(
            roles.settings,
            whisper,
            encoding=encoding,
            agent_label=agent_label,
            agent_channel=agent_channel,
        ),
        bots=Bots(asked.urls, opt.parse_headers(header), timeout),
        concurrency=max(each.concurrency for each in limits.values()),
        voice_concurrency=concurrency or CALLS_AT_ONCE,
        output=Output(out or [], report_language, as_json),
        gates=Gates(fail_under, min_success, max_delay),
        fresh=fresh,
        for_voice_bot=bool(voice or recordings),
    )
    raise Exit(command.run(run, against, dry_run=dry_run))


@dataclass
class _Bench:
    """One command, from opening its run to its exit status."""

    asked: BenchOptions
    human: list[Path]
    reader: Reader
    bots: Bots
    concurrency: int
    voice_concurrency: int  # in its place, while there are calls to play with a voice bot
    output: Output
    gates: Gates
    fresh: bool
    for_voice_bot: bool  # whether an option was given that needs one

    def run(self, name: str | None, against: str | None, *, dry_run: bool) -> int:
        roles, catalogue = self.asked.roles, self.asked.catalogue
        folder = roles.settings.home / "runs"
        with ExitStack() as stack:
            if against:
                with Store(run_path(folder, against)) as saved:
                    self.asked.baseline_listener = saved.plan().heard_by.name
            store, plan = self._open(stack, folder, name, dry_run=dry_run)
            if self.for_voice_bot and not any(is_voice_bot(x.role.name) for x in plan.entrants):
                raise input_error("phone.needs_voice_bot")
            people = People(store, self.reader, catalogue)
            warn_passed_over(self.human, self.reader)
            plan.people = people.add(self.human) or plan.people
            baseline = None
            if against:
                baseline = _baseline(run_path(folder, against), store, plan, catalogue)
            remaining = Remaining(roles, catalogue, plan, steps_left(store, plan), self.bots)
            loop = stack.enter_context(asyncio.Runner())
            stack.callback(lambda: loop.run(roles.aclose()))
            _announce(store, plan, loop.run(forecast(store, remaining, catalogue)))
            loop.run(remaining.check(message_language()))
            if remaining.models:
                _tell(say("bench.checked", names=", ".join(remaining.models)))
            if dry_run:
                return 0
            if remaining.listener and isinstance(ready_listener(remaining.listener), StandIn):
                raise error_of(both_texts("bench.needs_listener"))
            if remaining.phones:
                ready_whisper(roles.phones.whisper)
            store.save_plan(plan)
            _transcribe(people)
            if stopped := loop.run(self._work(store, remaining)):
                complain(say("bench.stopped", cause=stopped))
                _tell(say("bench.saved"))
            bots = {entrant.column for entrant in plan.entrants if is_address(entrant.role.name)}
            unplayed = frozenset(bots - {step.slot.column for step in remaining.steps if step.play})
            gates = replace(self.gates, baseline=baseline, unplayed=unplayed)
            return self.output.present(store, plan, gates)

    def _open(
        self, stack: ExitStack, folder: Path, name: str | None, *, dry_run: bool
    ) -> tuple[Store, Plan]:
        named, name = bool(name), name or self._begun_before(folder)
        if name is None:
            plan = self._heard(self.asked.plan(None), dry_run=dry_run)
            return stack.enter_context(Store(run_path(folder, plan.default_name), write=True)), plan
        store = stack.enter_context(Store(run_path(folder, name), write=True))
        saved = store.plan() if store.started else None
        plan = self.asked.plan(saved, named=named, anew=self.fresh)
        if saved is None or self.fresh:
            store.begin_anew(keep=saved.people if saved else ())
            return store, self._heard(plan, dry_run=dry_run)
        if named and (changes := plan.departures(saved)):
            listed = ", ".join(change[message_language()] for change in changes)
            raise input_error("bench.other_settings", name=store.name, changes=listed)
        return store, plan

    def _heard(self, plan: Plan, *, dry_run: bool) -> Plan:
        """A new run's plan, with the listener that it can have."""
        if dry_run:
            return plan
        ready = ready_listener(self.asked.roles.listener(plan.heard_by.name))
        return plan.model_copy(update=listening_of(self.asked.roles, ready))

    def _begun_before(self, folder: Path) -> str | None:
        """The run of this very command, even if `words` stood in or an earlier release began it."""
        plan = self.asked.plan(None)
        if run_path(folder, plan.default_name).is_file():
            return plan.default_name
        for path in sorted(folder.glob(f"{'[0-9a-f]' * 10}{SUFFIX}")):
            with suppress(RingtrueError), Store(path) as store:
                saved = store.plan()
                if (saved.stand_in or not saved.listener) and plan.is_repeat_of(saved):
                    return None if self.asked.listener not in (None, WORDS) else store.name
        return None

    async def _work(self, store: Store, remaining: Remaining) -> Words | None:
        runner = Runner(store, remaining, reasons=self.output.language)
        with progress_bar() as bar, _stopping_on_interrupt(runner):
            task = bar.add_task(say("bench.done", count=0), total=runner.total)

            def on_progress() -> None:
                bar.update(
                    task, completed=runner.done, description=say("bench.done", count=runner.done)
                )
                # A log gets a line for each tenth.
                tenths = [10 * done // runner.total for done in (runner.done - 1, runner.done)]
                if not err.is_terminal and remaining.remote and tenths[0] != tenths[1]:
                    _tell(say("compare.progress", done=runner.done, total=runner.total))

            at_once = self.voice_concurrency if remaining.phones else self.concurrency
            await runner.run(at_once, on_progress)
        return runner.stopped


@contextmanager
def _stopping_on_interrupt(runner: Runner) -> Iterator[None]:
    def interrupt() -> None:
        if runner.stopped:
            runner.abandon()
            return
        warn(say("bench.winding_down", seconds=GRACE_SECONDS))
        runner.stop(both_texts("run.interrupted"))

    loop = asyncio.get_running_loop()
    # CI and containers stop a job with SIGTERM.
    before = {
        kind: signal.signal(kind, lambda *_: loop.call_soon_threadsafe(interrupt))
        for kind in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for kind, handler in before.items():
            signal.signal(kind, handler)


def _baseline(path: Path, store: Store, plan: Plan, catalogue: Catalogue) -> Baseline:
    if path.resolve() == store.path.resolve():
        raise input_error("bench.against_itself")
    with Store(path) as saved:
        return Baseline(saved, plan, catalogue)


def _transcribe(people: People) -> None:
    with progress_bar() as bar:
        for key, file in people.recordings.items():
            with audio_progress(bar, file.name) as progress:
                people.transcribe(key, progress)


def _announce(store: Store, plan: Plan, left: Forecast) -> None:
    began = time.strftime("%Y-%m-%d %H:%M", time.localtime(store.started))
    run = "bench.old_run" if store.started else "bench.new_run"
    _tell(say(run, name=store.name, began=began, calls=plan.size))
    if store.started and not left.plays:
        warn(say("bench.already_played"))
    requests = _cost(left.total) if left.models else say("bench.no_requests")
    _tell(say("bench.left", plays=left.plays, grades=left.grades, requests=requests))
    for name, usage in left.models.items():
        _tell("  " + say("bench.model_usage", name=name, requests=_cost(usage), usage=usage))
    if left.models:
        _tell(say("compare.on_top"))


def _cost(usage: Usage) -> str:
    return say("bench.requests", count=usage.requests, price=price(usage))


def _tell(line: str) -> None:
    err.print(safe(line), soft_wrap=True)

"""`ringtrue grade`."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import aclosing
from dataclasses import dataclass, field, replace
from itertools import count, groupby
from pathlib import Path
from typing import Annotated

from rich.progress import Progress
from typer import Argument, Exit, Option

from calls import Call, parse_scene
from grading import MECHANISMS, Grade, GradeOptions
from grading.checks import Checker
from ringtrue.cli import options as opt
from ringtrue.cli.interrupts import interruptible
from ringtrue.cli.output import (
    complain,
    explained,
    flags_for,
    out,
    print_json,
    progress_bar,
    ready_listener,
    say,
    warn,
    warn_passed_over,
)
from ringtrue.cli.reading import Files
from ringtrue.cli.scorecard import print_scorecard, print_summary
from ringtrue.render.texts import input_error
from ringtrue.settings import Settings
from ringtrue.work.grading import FailFastJudge, in_order, judge_call
from ringtrue.work.reading import is_audio, open_reader, read_calls
from ringtrue.work.roles import Roles


def grade(
    paths: Annotated[
        list[Path], Argument(metavar="PATH...", help="Recordings, transcripts, or folders of them.")
    ],
    scene: Annotated[
        str | None,
        Option(help="sales, notification, inquiry or follow_up. Default: the call's, or inferred."),
    ] = None,
    details: Annotated[
        bool, Option("--details", help="Show every call's scorecard, not a table.")
    ] = False,
    as_json: opt.Json = False,
    concurrency: opt.Concurrency = 8,
    judge: opt.JudgeName = None,
    no_debias: opt.NoDebias = False,
    without: Annotated[
        list[str] | None,
        Option(
            metavar="MECHANISM",
            help=f"Turn off one of: {', '.join(MECHANISMS)}.",
            rich_help_panel=opt.JUDGING,
        ),
    ] = None,
    samples: Annotated[
        int,
        Option(min=1, max=20, help="Grade this many times over.", rich_help_panel=opt.JUDGING),
    ] = 1,
    anchors: opt.Anchors = None,
    exempt: opt.Exempt = None,
    exempt_file: opt.ExemptFile = None,
    allow: opt.Allow = None,
    checks: opt.ChecksFile = None,
    listener: opt.ChecksListener = None,
    reasons: opt.Reasons = None,
    language: opt.SpokenLanguage = None,
    agent_label: opt.AgentLabel = None,
    agent_channel: opt.AgentChannel = None,
    swap: opt.Swap = False,
    keep: opt.Keep = None,
    encoding: opt.Encoding = None,
    whisper: opt.Whisper = None,
    no_cache: opt.NoCache = False,
    mask: opt.Mask = False,
) -> None:
    """Grade recordings and transcripts."""
    options = GradeOptions(
        scene=parse_scene(scene) if scene else None,
        language=reasons,
        exempt=opt.exempt_phrases(exempt, exempt_file),
        vetoes_off=tuple(allow or ()),
        samples=samples,
    )
    own_checks = opt.own_checks(checks, listener)
    roles = Roles(Settings.load())
    plain = open_reader(roles.settings, whisper, no_cache=no_cache, mask=mask, encoding=encoding)
    reader = replace(
        plain,
        agent_label=agent_label,
        language=language,
        agent_channel=agent_channel,
        swap=swap,
        keep=tuple(keep or ()),
    )
    mechanisms = _mechanisms(without or [])
    chosen = roles.judge(
        judge,
        debias=() if no_debias else mechanisms,
        anchors=read_calls(anchors or [], plain),
    )
    warn_passed_over(paths, reader)
    files = Files(paths, reader)
    checker = roles.checker(own_checks, judge, listener, ready_listener)
    grading = _Grading(files, FailFastJudge(chosen), options, checker, concurrency, as_json)
    try:
        with interruptible() as interrupt, progress_bar() as bar, asyncio.Runner() as runner:
            try:
                grading.run(runner, bar)
            finally:
                runner.run(roles.aclose())
    finally:
        # However it ended, the grades so far may have been paid for.
        grading.show(details)
    files.warn_of_the_rest()
    if interrupt.status:
        warn(say("cli.interrupted", count=grading.done))
    if grading.judge.cause:
        complain(say("cli.judge_given_up", cause=explained(grading.judge.cause)))
    raise Exit(interrupt.status or max(files.status, grading.incomplete))


def _mechanisms(without: list[str]) -> list[str]:
    if unknown := sorted(set(without) - set(MECHANISMS)):
        raise input_error("cli.no_mechanism", name=unknown[0], known=", ".join(MECHANISMS))
    return [name for name in MECHANISMS if name not in without]


@dataclass
class _Grading:
    files: Files
    judge: FailFastJudge
    options: GradeOptions
    checker: Checker | None
    concurrency: int
    as_json: bool
    incomplete: bool = False
    done: int = 0
    # By place in the input: those that wait behind a slower one, and those for the table.
    _held: dict[int, tuple[Call, Grade]] = field(default_factory=dict)
    _places: Iterator[int] = field(default_factory=count)

    def run(self, runner: asyncio.Runner, bar: Progress) -> None:
        self._bar, self._task = bar, bar.add_task(say("cli.grading"), total=len(self.files.found))
        for recordings, group in groupby(self.files.found, is_audio):
            if not recordings:
                runner.run(self._grade(self._read(group)))
                continue
            # Transcribing blocks, so it is done outside the loop, where no request can time out.
            for path in group:
                runner.run(self._grade(list(self._read([path]))))

    def show(self, details: bool) -> None:
        """Every grade that has been received and is not printed yet."""
        held = [self._held[place] for place in sorted(self._held)]
        grades = [result for _, result in held]
        if self.as_json:
            for result in grades:
                print_json(result)
            return
        if details or len(held) == 1:
            for call, result in held:
                print_scorecard(call, result)
        if len(held) > 1:
            print_summary(held)
        if flags := flags_for(notice for result in grades for notice in result.notices):
            out.print(f"→ {flags}", style="dim")

    def _read(self, files: Iterable[Path]) -> Iterator[Call]:
        for path in files:
            yield from self.files.read(path, self._bar)
            self._bar.advance(self._task)

    async def _grade(self, calls: Iterable[Call]) -> None:
        placed = zip(calls, self._places, strict=False)
        async with aclosing(in_order(self._grade_one, placed, self.concurrency)) as places:
            async for place in places:
                if self.as_json:
                    print_json(self._held.pop(place)[1])

    async def _grade_one(self, placed: tuple[Call, int]) -> int:
        call, place = placed
        result = await judge_call(call, self.judge, self.options, self.checker)
        self._held[place] = call, result
        self.done += 1
        self.incomplete |= result.status == "unscored" or result.checks_worth_retrying
        self._bar.update(self._task, description=say("cli.graded", count=self.done))
        return place

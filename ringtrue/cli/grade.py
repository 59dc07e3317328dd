"""`ringtrue grade`."""

import asyncio
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path
from typing import Annotated

from rich.progress import Progress
from typer import Argument, Exit, Option

from calls import Call, InputError, parse_scene
from grading import MECHANISMS, Grade, GradeOptions
from ringtrue.cli import options as opt
from ringtrue.cli.output import (
    audio_progress,
    complain,
    explained,
    flags_for,
    out,
    print_json,
    progress_bar,
    warn,
    warn_passed_over,
)
from ringtrue.cli.scorecard import print_scorecard, print_summary
from ringtrue.settings import Settings
from ringtrue.work.grading import FailFastJudge, in_order, judge_call
from ringtrue.work.reading import (
    Reader,
    find_files,
    is_audio,
    named_by_path,
    namesakes,
    open_reader,
    read_calls,
)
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
    reasons: opt.Reasons = None,
    language: opt.SpokenLanguage = None,
    agent_label: opt.AgentLabel = None,
    agent_channel: opt.AgentChannel = None,
    swap: opt.Swap = False,
    encoding: opt.Encoding = None,
    whisper: opt.Whisper = None,
) -> None:
    """Grade recordings and transcripts."""
    options = GradeOptions(
        scene=parse_scene(scene) if scene else None,
        language=reasons,
        exempt=opt.exempt_phrases(exempt, exempt_file),
        vetoes_off=tuple(allow or ()),
        samples=samples,
    )
    roles = Roles(Settings.load())
    plain = open_reader(roles.settings, whisper, encoding=encoding)
    reader = replace(
        plain, agent_label=agent_label, language=language, agent_channel=agent_channel, swap=swap
    )
    mechanisms = _mechanisms(without or [])
    chosen = roles.judge(
        judge,
        debias=() if no_debias else mechanisms,
        anchors=read_calls(anchors or [], plain),
    )
    warn_passed_over(paths)
    with progress_bar() as bar, asyncio.Runner() as runner:
        grading = _Grading(reader, FailFastJudge(chosen), options, concurrency, as_json, bar)
        try:
            grading.run(paths, runner)
        except KeyboardInterrupt:
            # The grades so far may have been paid for, so they are still shown.
            warn(f"Interrupted after {grading.count} calls.")
            grading.status = 130
        finally:
            runner.run(roles.aclose())
    if details or len(grading.shown) == 1:
        for call, result in grading.shown:
            print_scorecard(call, result)
    if len(grading.shown) > 1:
        print_summary([result for _, result in grading.shown])
    if flags := flags_for(notice for _, result in grading.shown for notice in result.notices):
        out.print(f"→ {flags}", style="dim")
    if grading.judge.cause:
        complain(f"The judge was asked no more. {grading.judge.cause}")
    raise Exit(grading.status)


def _mechanisms(without: list[str]) -> list[str]:
    if unknown := sorted(set(without) - set(MECHANISMS)):
        raise InputError(f"Unknown mechanism {unknown[0]!r}. Use one of: {', '.join(MECHANISMS)}.")
    return [name for name in MECHANISMS if name not in without]


@dataclass
class _Grading:
    reader: Reader
    judge: FailFastJudge
    options: GradeOptions
    concurrency: int
    as_json: bool
    bar: Progress
    status: int = 0
    count: int = 0
    shown: list[tuple[Call, Grade]] = field(default_factory=list)

    def run(self, paths: list[Path], runner: asyncio.Runner) -> None:
        files = [
            path for path in find_files(paths) if self._usable(path) and isinstance(path, Path)
        ]
        self._alike = namesakes(files)
        self._files_task = self.bar.add_task("Grading", total=len(files))
        for recordings, group in groupby(files, is_audio):
            if not recordings:
                runner.run(self._grade(self._read(group)))
                continue
            # Transcribing blocks, so it is done outside the loop, where no request can time out.
            for path in group:
                runner.run(self._grade(list(self._read([path]))))

    def _usable(self, item: object) -> bool:
        if isinstance(item, InputError):
            complain(explained(item))
            self.status = 2
        return not isinstance(item, InputError)

    def _read(self, files: Iterable[Path]) -> Iterator[Call]:
        for path in files:
            with audio_progress(self.bar, path.name) as progress:
                for item in self.reader.read(path, progress):
                    if self._usable(item) and isinstance(item, Call):
                        yield named_by_path(item, path) if path in self._alike else item
            self.bar.advance(self._files_task)

    async def _grade(self, calls: Iterable[Call]) -> None:
        async def one(call: Call) -> tuple[Call, Grade]:
            return call, await judge_call(call, self.judge, self.options)

        async for call, result in in_order(one, calls, self.concurrency):
            self.count += 1
            self.bar.update(self._files_task, description=f"Graded {self.count}")
            if result.status == "unscored":
                self.status = max(self.status, 1)
            if self.as_json:
                print_json(result)
            else:
                self.shown.append((call, result))

"""`ringtrue review`."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any

from rich.progress import Progress
from typer import Argument, Exit, Option

from calls import Language, RingtrueError, Words, parse_scene
from grading import GradeOptions
from grading.checks import read_checks
from ringtrue.cli import options as opt
from ringtrue.cli.interrupts import interruptible
from ringtrue.cli.output import (
    complain,
    err,
    explained,
    message_language,
    progress_bar,
    ready_listener,
    safe,
    say,
    use_language,
    warn,
    warn_passed_over,
)
from ringtrue.cli.review_report import ReviewOutput
from ringtrue.render.texts import input_error
from ringtrue.runs.review.dates import Order
from ringtrue.runs.review.local import LocalHost, keep_rules, open_review
from ringtrue.runs.review.standard import Standard
from ringtrue.settings import Settings
from ringtrue.work.reading import open_reader, read_calls
from ringtrue.work.roles import Roles

_NAMES, _RESULTS = "Who and when", "Results"
_LOG_SECONDS = 30
_MOST_ERRORS = 20


def _option(panel: str, help: str, *names: str, **settings: Any) -> Any:
    return Option(*names, help=help, rich_help_panel=panel, **settings)


def review(
    paths: Annotated[
        list[Path], Argument(metavar="PATH...", help="Recordings, transcripts, or folders of them.")
    ],
    run: Annotated[
        str | None,
        Option(metavar="NAME|FILE.db", help="The review to add to. Default: that of these paths."),
    ] = None,
    prune: Annotated[
        bool, Option("--prune", help="Drop the calls of files that are not among the paths.")
    ] = False,
    forget_rules: Annotated[
        bool,
        Option("--forget-rules", help="Drop the kept --checks, --exempt, --allow and --scene."),
    ] = False,
    scene: Annotated[
        str | None,
        Option(help="sales, notification, inquiry or follow_up. Default: the call's, or inferred."),
    ] = None,
    concurrency: opt.Concurrency = 8,
    pattern: Annotated[
        str | None, _option(_NAMES, "Of the file names, such as `{agent_name}_{date}_*`.")
    ] = None,
    date_order: Annotated[Order | None, _option(_NAMES, "For dates such as 03/04/2026.")] = None,
    by: Annotated[
        str | None, _option(_NAMES, "Group by this. Default: agent_name.", metavar="KEY")
    ] = None,
    only: Annotated[
        str | None, _option(_RESULTS, "Report on this agent alone.", metavar="AGENT")
    ] = None,
    out: Annotated[
        list[Path] | None, _option(_RESULTS, "A .html, .jsonl or .csv file.", metavar="FILE")
    ] = None,
    corrected: Annotated[
        Path | None,
        _option(_RESULTS, "Write the calls that you looked over.", metavar="FILE.jsonl"),
    ] = None,
    report_language: Annotated[
        Language | None, _option(_RESULTS, "Default: the calls' in a file, and yours here.")
    ] = None,
    as_json: opt.Json = False,
    judge: opt.JudgeName = None,
    checks: opt.ChecksFile = None,
    listener: opt.ChecksListener = None,
    anchors: opt.Anchors = None,
    exempt: opt.Exempt = None,
    exempt_file: opt.ExemptFile = None,
    allow: opt.Allow = None,
    reasons: opt.Reasons = None,
    mask: opt.Mask = False,
    language: opt.SpokenLanguage = None,
    agent_label: opt.AgentLabel = None,
    agent_channel: opt.AgentChannel = None,
    swap: opt.Swap = False,
    keep: opt.Keep = None,
    encoding: opt.Encoding = None,
    whisper: opt.Whisper = None,
    no_cache: opt.NoCache = False,
    cluster: opt.ClusterAddress = None,
) -> None:
    """Review a team's calls: who needs coaching, on what, and whether it is getting better."""
    use_language(report_language or message_language())
    output = ReviewOutput(out or [], report_language, as_json, corrected, by, only)
    options = GradeOptions(
        scene=parse_scene(scene) if scene else None,
        language=reasons,
        exempt=opt.exempt_phrases(exempt, exempt_file),
        vetoes_off=tuple(allow or ()),
    )
    roles = Roles(Settings.load())
    plain = open_reader(roles.settings, whisper, no_cache=no_cache, mask=mask, encoding=encoding)
    told = replace(
        plain,
        agent_label=agent_label,
        language=language,
        agent_channel=agent_channel,
        swap=swap,
        keep=tuple(keep or ()),
    )
    own_checks = read_checks(checks) if checks else ()
    with open_review(roles.settings, paths, run, told, pattern, date_order) as (store, reader):
        options, own_checks = keep_rules(store, options, own_checks, forget=forget_rules)
        if listener and not own_checks:
            raise input_error("checks.listener_alone")
        examples = read_calls(anchors or [], replace(plain, mask=reader.mask))
        checker = roles.checker(own_checks, judge, listener, ready_listener)
        standard = Standard.of(roles, options, checker, judge, examples)
        warn_passed_over(paths, reader)
        terminal = _Terminal(store, reader, standard, concurrency, cluster)
        status = terminal.run(roles, paths, prune=prune)
        if store.count():
            output.present(store, terminal.problems)
        if store.count() or not status:  # what stopped it has been said
            terminal.sum_up()
        raise Exit(status or (2 if terminal.problems else int(bool(store.due(standard.key)))))


@dataclass
class _Terminal(LocalHost):
    _bar: Progress = field(default_factory=progress_bar)
    _logged: float = field(default_factory=time.monotonic)

    def run(self, roles: Roles, paths: Sequence[Path], *, prune: bool) -> int:
        """The exit status, if it ended early. What was finished is reported all the same."""

        async def work() -> None:
            async with roles:
                await self.take(paths, prune=prune)

        if again := len(self.store.due(self.standard.key)) - len(self.store.due()):
            before = {line.judge for line in self.store.lines()} - {"", self.standard.judge.name}
            key = "regrading_judge" if before else "regrading"
            self._say(key, count=again, old=", ".join(sorted(before)), new=self.standard.judge.name)
        self._bar.add_task("")
        try:
            with interruptible() as interrupt, self._bar:
                asyncio.run(work())
        except RingtrueError as error:
            complain(explained(error))
            return 1
        if interrupt.status:
            warn(say("review.interrupted"))
            raise Exit(interrupt.status)
        return 0

    def sum_up(self) -> None:
        done = self.reviewing
        if not self.store.count():
            complain(say("review.empty"))
            return
        self._say("worked", read=done.read, graded=done.graded, path=self.store.path)
        if done.failure:
            complain(f"{done.failure} {say('score.left_regrade')}")
        if done.twins:
            self._say("twins", count=done.twins)
        if done.missing:
            self._say("missing", count=len(done.missing))
        if (more := len(self.problems) - _MOST_ERRORS) > 0:
            complain(say("review.more_problems", count=more))

    def report(self, label: Words, share: float | None) -> None:
        words = safe(label[message_language()])
        self._bar.update(
            self._bar.task_ids[0], description=words.plain, completed=100 * (share or 0)
        )
        if not err.is_terminal and time.monotonic() - self._logged > _LOG_SECONDS:
            self._logged = time.monotonic()
            err.print(words, soft_wrap=True)

    def fail(self, error: RingtrueError) -> None:
        super().fail(error)
        if len(self.problems) <= _MOST_ERRORS:
            complain(explained(error))

    def _say(self, key: str, **values: object) -> None:
        err.print(safe(say(f"review.{key}", **values)), soft_wrap=True)

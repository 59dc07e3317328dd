"""A review of files on this machine, as the command and the API make it."""

import asyncio
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path

from calls import Call, RingtrueError
from grading import Check, GradeOptions
from ringtrue.privacy import open_mask
from ringtrue.runs.database import run_path
from ringtrue.runs.plan import digest
from ringtrue.runs.review.dates import Order
from ringtrue.runs.review.intake import Source, absolute, sources_in, told_of
from ringtrue.runs.review.labels import compile_pattern
from ringtrue.runs.review.reviewing import Host, Reviewing
from ringtrue.runs.review.rules import KeptRules
from ringtrue.runs.review.standard import Standard
from ringtrue.runs.review.store import File, ReviewStore
from ringtrue.settings import Settings
from ringtrue.work.cluster import Cluster
from ringtrue.work.reading import Progress, Reader, expand, printable

_OFFERED_TO_A_CLUSTER = 256


def reviews_folder(settings: Settings) -> Path:
    return settings.home / "runs" / "reviews"


def review_path(folder: Path, run: str | None, paths: Sequence[Path]) -> Path:
    """With no name, the same paths lead to the same review."""
    if run:
        return run_path(folder, run)
    given = sorted({absolute(path) for path in expand(paths)})
    parent, suffixes = given[0].parent, {path.suffix for path in given}
    # A shell's calls/*.wav is more files each week, and still the same review.
    if given[1:] and given == sorted(x for x in parent.glob("[!.]*") if x.suffix in suffixes):
        return run_path(folder, digest(str(parent), sorted(suffixes))[:10])
    return run_path(folder, digest(*map(str, given))[:10])


def point_at(store: ReviewStore, paths: Sequence[Path], reader: Reader) -> None:
    """A review takes its first paths' name, and remembers a folder so that the page can look."""
    first = absolute(paths[0])
    title = reader.shown(printable((first.parent if paths[1:] else first).name))
    one_folder = not paths[1:] and first.is_dir() and reader.shown(first) == printable(str(first))
    store.describe(title=store.about.title or title, folder=str(first) if one_folder else "")


def keep_rules(
    store: ReviewStore, options: GradeOptions, checks: Sequence[Check], *, forget: bool = False
) -> tuple[GradeOptions, tuple[Check, ...]]:
    """What is given is kept for later weeks, and what is not given is as it was."""
    rules = (KeptRules() if forget else store.about.rules).replaced_by(options, checks)
    store.describe(rules=rules)
    return rules.with_options(options), rules.checks


def reader_for(store: ReviewStore, reader: Reader, settings: Settings) -> Reader:
    """A review that was masked once stays so."""
    return replace(reader, mask=open_mask(settings.home)) if store.about.masked else reader


@contextmanager
def open_review(
    settings: Settings,
    paths: Sequence[Path],
    run: str | None,
    reader: Reader,
    pattern: str | None = None,
    date_order: Order | None = None,
) -> Iterator[tuple[ReviewStore, Reader]]:
    """A pattern and an order are kept for later weeks. A review with no call is not kept."""
    if pattern:
        compile_pattern(pattern)
    path = review_path(reviews_folder(settings), run, paths)
    with ReviewStore(path, write=True) as store, store.working():
        reader = reader_for(store, reader, settings)
        if run and not store.about.title:
            store.describe(title=store.name)
        point_at(store, paths, reader)
        given = {"pattern": pattern, "date_order": date_order}
        naming = {name: value for name, value in given.items() if value is not None}
        store.describe(naming=store.about.naming.model_copy(update=naming))
        try:
            yield store, reader
        finally:
            store.drop_if_empty()


class _Stopped(Exception):
    """Leaves a transcription between two of its steps."""


@dataclass
class LocalHost(Host):
    """`problems` are those of the files that could not be read whole."""

    store: ReviewStore
    reader: Reader
    standard: Standard
    concurrency: int
    cluster: str | None = None  # its address

    def __post_init__(self) -> None:
        self.problems: list[RingtrueError] = []
        self._cluster: Cluster | None = None
        self.reviewing = Reviewing(
            self.store, self.reader, self.standard, self, self.concurrency, regrade=True
        )

    async def take(self, paths: Sequence[Path], *, prune: bool = False) -> None:
        sources, lost = [], False
        for found in await asyncio.to_thread(list, sources_in(paths)):
            if isinstance(found, Source):
                sources.append(found)
            else:
                self.fail(self.reader.told(found))
                lost = True
        async with (
            nullcontext() if self.cluster is None else Cluster(self.cluster) as self._cluster
        ):
            if self._cluster:  # it lets only so many travel at a time, and may grow
                self.at_once = max(_OFFERED_TO_A_CLUSTER, 2 * self._cluster.capacity)
            await self.reviewing.take(sources)
        if prune and not lost:  # a folder that is not mounted has lost no file
            self.reviewing.prune()
        await self.reviewing.finish()

    def fail(self, error: RingtrueError) -> None:
        self.problems.append(error)

    def done(self, source: Source, errors: Sequence[RingtrueError]) -> None:
        for problem in told_of(source, self.reader, errors):
            self.fail(problem)

    async def transcribe(self, source: Source, file: File, progress: Progress) -> Call:
        if self._cluster:
            return await self.reader.transcribe_on(self._cluster, source.path)
        loop, stopped = asyncio.get_running_loop(), threading.Event()

        def tell(stage: str, share: float) -> None:
            if stopped.is_set():
                raise _Stopped
            loop.call_soon_threadsafe(progress, stage, share)

        try:
            return await asyncio.to_thread(self.reader.transcribe, source.path, tell)
        finally:
            stopped.set()

"""Reads and grades what is new in a review, saving each result as it comes."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import TypeVar

from calls import Call, InputError, RingtrueError, Words
from calls.downloads import DownloadError
from grading import Grade
from ringtrue.render.texts import both_texts, error_of, input_error
from ringtrue.runs.review.intake import Filing, Intake, Source, heard
from ringtrue.runs.review.line import Reviewed
from ringtrue.runs.review.standard import Standard
from ringtrue.runs.review.store import File, ReviewStore
from ringtrue.runs.review.upkeep import look_for_script, mask_stored
from ringtrue.work.cluster import ClusterError
from ringtrue.work.grading import judge_call
from ringtrue.work.reading import Progress, Reader, is_audio

Item = TypeVar("Item")

_CALLS_A_STEP = 50
_SECONDS_TO_ESTIMATE = 3


class Host:
    """What the terminal and the page each do in their own way. Any of it may raise."""

    at_once = 1  # recordings

    async def transcribe(self, source: Source, file: File, progress: Progress) -> Call:
        raise NotImplementedError

    def open(self, source: Source) -> None:
        """Before a file is read."""

    def admit(self, source: Source, call: Call) -> None:
        """Before a call is stored. `Full` ends its file."""

    def report(self, label: Words, share: float | None) -> None:
        """Progress."""

    def done(self, source: Source, errors: Sequence[RingtrueError]) -> None:
        """After a file, whether it was new or not."""


class Full(InputError):
    """No more calls may join."""


@dataclass
class Reviewing:
    """With `regrade`, a call that was graded by another standard is graded again."""

    store: ReviewStore
    reader: Reader
    standard: Standard
    host: Host
    concurrency: int
    regrade: bool = False
    read: int = 0  # files
    graded: int = 0
    twins: int = 0
    failure: str = ""  # of the judge, on a call that so keeps its earlier grade
    missing: list[File] = field(default_factory=list)  # in the review, and not among the sources
    _tried: set[str] = field(default_factory=set)

    async def take(self, sources: Sequence[Source]) -> None:
        """Transcripts are quick, so they are all graded before the first recording is heard."""
        await mask_stored(self.store, self.reader, sources)
        intake = Intake(self.store, self.reader, sources)
        recordings, pace = [], _Pace(self.host, "review.reading", len(sources))
        for source in sources:
            if file := await self._changed(intake, source):
                if is_audio(source.path):
                    recordings.append((source, file))
                else:
                    await self._file(source, file, self.reader.read(source.path))
            pace.advance()
        self.twins += intake.copies
        self.missing = [file for file in intake.missing if self.store.call_keys(file.id)]
        await self._grade_due()
        await self._hear(recordings)

    def prune(self) -> None:
        self.store.delete([key for file in self.missing for key in self.store.call_keys(file.id)])
        self.missing = []

    async def finish(self) -> None:
        if self.store.about.offer is None:
            self.host.report(both_texts("review.looking"), None)
            await look_for_script(self.store)

    async def _changed(self, intake: Intake, source: Source) -> File | None:
        errors: list[RingtrueError] = []
        try:
            if file := await intake.changed(source):
                self.host.open(source)
                return file
        except OSError as error:
            key = "score.gone" if source.uploaded else "review.unreadable"
            errors.append(input_error(key, cause=error.strerror))
        except InputError as error:
            errors.append(error)
        self.host.done(source, errors)
        return None

    async def _file(
        self, source: Source, file: File, found: Iterator[Call | RingtrueError]
    ) -> None:
        filing, errors = Filing(self.store, self.reader, source, file), list[RingtrueError]()
        while items := await asyncio.to_thread(_some, found):
            self.store.check_room(len(items))
            with self.store.at_once():
                self.store.describe(offer=None)
                errors += self._admit(filing, source, items)
            if len(items) < _CALLS_A_STEP or (errors and isinstance(errors[-1], Full)):
                break
        filing.finish(whole=not errors)
        self.read += 1
        self.twins += filing.twins
        self.host.done(source, errors)

    def _admit(
        self, filing: Filing, source: Source, items: list[Call | RingtrueError]
    ) -> Iterator[RingtrueError]:
        for item in items:
            if isinstance(item, RingtrueError):
                yield item
            elif placed := filing.place(item):
                try:
                    self.host.admit(source, item)
                except InputError as error:
                    yield error
                    if isinstance(error, Full):
                        return
                else:
                    filing.add(*placed)

    async def _hear(self, recordings: list[tuple[Source, File]]) -> None:
        if not recordings:
            return
        sizes = {file.id: file.size for _, file in recordings}
        pace = _Pace(self.host, "review.hearing", len(recordings), sum(sizes.values()))
        ears = asyncio.Semaphore(self.host.at_once)

        async def hear(recording: tuple[Source, File]) -> None:
            source, file = recording
            async with ears:
                found = await self._transcribe(source, file, pace)
                await self._file(source, file, iter([found]))
            pace.advance(file.size, file.id)
            for key in self.store.call_keys(file.id):
                await self._grade(key)

        await _each(hear, recordings, self.host.at_once + self.concurrency)

    async def _transcribe(self, source: Source, file: File, pace: "_Pace") -> Call | RingtrueError:
        def on_stage(stage: str, share: float) -> None:
            if stage == "transcribe":
                pace.partly(file.id, share * file.size, file.name)
            else:
                label = both_texts(f"page.stage_{stage}")
                self.host.report(both_texts("score.stage", name=file.name, stage=label), share)
                pace.wait()

        try:
            return await self.host.transcribe(source, file, on_stage)
        except RingtrueError as error:
            if isinstance(error, DownloadError | ClusterError):
                raise  # every other recording would fail too
            return error

    async def _grade_due(self) -> None:
        due = self.store.due(self.standard.key if self.regrade else None)
        keys = [key for key in due if key not in self._tried]
        if not keys:
            return
        pace = _Pace(self.host, "review.grading", len(keys))

        async def grade(key: str) -> None:
            await self._grade(key)
            pace.advance()

        await _each(grade, keys, self.concurrency)

    async def _grade(self, key: str) -> None:
        store, standard = self.store, self.standard
        self._tried.add(key)
        await asyncio.sleep(0)  # a stored grade waits for nothing, and would hold the loop
        if (reviewed := store.get(key)) is None:
            return
        store.check_room(self.concurrency)
        grade = store.grade(key, standard.key)
        if grade is None or grade.worth_retrying or grade.checks_worth_retrying:
            grade = await self._new_grade(reviewed)
        with store.at_once():
            now = self._unchanged(reviewed)
            scored = now and now.grade and now.grade.status == "graded"
            if now and grade.error_kind != "not_sent" and not (scored and grade.worth_retrying):
                now.grade, now.notes.judging = grade, standard.key
                store.save(now)
                store.describe(offer=None)
            elif scored:
                self.failure = grade.error or ""
        if standard.judge.cause:
            raise standard.judge.cause

    async def _new_grade(self, reviewed: Reviewed) -> Grade:
        standard, key, call = self.standard, reviewed.key, reviewed.call
        grade = self.store.grade(key, standard.judged)
        if grade is None or grade.worth_retrying:
            grade = await judge_call(call, standard.judge, standard.options)
            self.graded += 1
            if standard.checker and not grade.worth_retrying and self._unchanged(reviewed):
                self.store.save_grade(key, standard.judged, grade)
        if standard.checker and not grade.worth_retrying:
            return await standard.checker.add_to(grade, call)
        return grade

    def _unchanged(self, reviewed: Reviewed) -> Reviewed | None:
        """The stored call, unless it was deleted or corrected while the judge had it."""
        now = self.store.get(reviewed.key)
        return now if now and heard(now.call) == heard(reviewed.call) else None


class _Pace:
    """Tells how far one stage has come, and how long the rest will take at this rate."""

    def __init__(self, host: Host, text: str, total: int, weight: float | None = None) -> None:
        self._host, self._text, self._total = host, text, total
        self._weight = max(1, total if weight is None else weight)
        self._done, self._reached = 0, 0.0
        self._parts: dict[str, float] = {}
        self._began = time.monotonic()
        self._tell()

    def advance(self, weight: float = 1, part: str = "") -> None:
        self._parts.pop(part, None)
        self._done += 1
        self._reached += weight
        self._tell()

    def partly(self, part: str, weight: float, name: str) -> None:
        self._parts[part] = weight
        self._tell(name)

    def wait(self) -> None:
        """A download before the first piece of work says nothing of the rate."""
        if not self._done:
            self._began = time.monotonic()

    def _tell(self, name: str = "") -> None:
        share = (self._reached + sum(self._parts.values())) / self._weight
        label = both_texts(self._text, done=self._done, total=self._total)
        if (spent := time.monotonic() - self._began) > _SECONDS_TO_ESTIMATE and 0 < share < 1:
            label = both_texts("score.stage", name=label, stage=_left(spent * (1 - share) / share))
        self._host.report(
            both_texts("score.stage", name=label, stage=name) if name else label, share
        )


def _left(seconds: float) -> Words:
    minutes = round(seconds / 60)
    if minutes >= 90:
        return both_texts("review.hours_left", hours=minutes // 60, minutes=minutes % 60)
    if seconds >= 90:
        return both_texts("review.minutes_left", minutes=minutes)
    return both_texts("review.seconds_left", seconds=5 * int(seconds / 5 + 1))


def _some(found: Iterator[Call | RingtrueError]) -> list[Call | RingtrueError]:
    try:
        return list(islice(found, _CALLS_A_STEP))
    except Exception:  # one bad file stops nothing
        logging.getLogger(__name__).exception("A reader crashed")
        return [error_of(both_texts("review.reader_crashed"))]


async def _each(work: Callable[[Item], Awaitable[None]], items: Iterable[Item], count: int) -> None:
    """`count` at a time. After an error nothing more starts, and what is under way is kept."""
    waiting, errors = iter(items), list[RingtrueError]()

    async def worker() -> None:
        try:
            for item in waiting:
                if errors:
                    return
                await work(item)
        except RingtrueError as error:
            errors.append(error)

    async with asyncio.TaskGroup() as group:
        for _ in range(count):
            group.create_task(worker())
    if errors:
        raise errors[0]

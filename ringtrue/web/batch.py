"""The Score tab's work: files join a review. What waits is stored, so a restart loses nothing."""

import asyncio
import secrets
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from calls import Call, InputError, RingtrueError, Scene, Words
from ringtrue.privacy import make_private_folder
from ringtrue.render.texts import both_texts, words_of
from ringtrue.runs.database import Missing
from ringtrue.runs.review.intake import Source, sources_in, told_of
from ringtrue.runs.review.local import point_at, reader_for, review_path
from ringtrue.runs.review.reviewing import Full, Host, Reviewing
from ringtrue.runs.review.store import File, ReviewStore
from ringtrue.web.jobs import JobSlot
from ringtrue.web.reviews import entry_id
from ringtrue.web.roles import VisitorRoles
from ringtrue.web.speech import transcribe_recording
from ringtrue.web.visit import Visit
from ringtrue.work.jobs import Job
from ringtrue.work.reading import Progress, Reader, is_audio

_NAME = "batch"
_AT_ONCE = 4
_MOST_PROBLEMS = 200
_LONGEST_NAME = 80  # characters, which may take three bytes each
_SAVE_SECONDS = 1


class Upload(BaseModel):
    path: Path
    scene: Scene | None
    agent: str = ""

    @property
    def source(self) -> Source:
        name = "/".join(filter(None, (self.agent.replace("/", " "), self.path.name)))
        return Source(self.path, name, self.scene, uploaded=True, agent=self.agent)


class Order(BaseModel):
    """What the visitor has sent since the last job began, and what has come of it."""

    review: str = ""
    fresh: bool = False  # the review was made for it
    entry: str = ""  # where its call went, if it had only one
    waiting: list[Upload] = []  # not yet read
    folder: str = ""  # not yet looked through
    scene: Scene | None = None  # for that folder
    regrade: bool = False
    admitted: int = 0
    problems: list[Words] = []
    finished: bool = True


class Left(NamedTuple):
    """What Continue would work on, and why it failed."""

    text: str
    calls: int = 0  # and files
    cause: str | None = None


class Batch:
    """Handlers and the job both change the order, so each reads it afresh, with no await."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._reviews = visit.site.reviews
        self._cap = visit.site.caps.batch_calls
        self.slot = JobSlot(visit, _NAME)

    @property
    def order(self) -> Order:
        return self._visit.recall(_NAME, Order)

    def left(self) -> Left | None:
        order, due, grade = self.order, [], None
        if order.finished or self.slot.running:
            return None
        with suppress(InputError), self._reviews.open(self._visit.owner, order.review) as store:
            due = store.due()
            last = store.get(due[-1]) if due else None  # those that failed come last
            grade = last.grade if last else None
        count = len(order.waiting) + len(due)
        if not count:
            asked = "left_regrade" if order.regrade else "left_folder" if order.folder else None
            return Left(asked) if asked else None
        failed = [x for x in grade.notices if x.code == "checks_failed"] if grade else []
        if failed and not (grade and grade.error):
            return Left("left_checks", count, failed[0][self._visit.language])
        return Left("left", count, grade.error if grade else None)

    async def add(
        self, pasted: str, uploads: list[Upload], scene: Scene | None, agent: str, into: str
    ) -> bool:
        """Join the job under way, or the review `into`. Returns whether `pasted` was all read."""
        found = await asyncio.to_thread(self._try_text, pasted) if pasted else []
        errors = [words_of(each) for each in found if not isinstance(each, Call)]
        order = self.order if self.slot.running else self._new_order(into, uploads)
        calls, masking = [x for x in found if isinstance(x, Call)], self._visit.reader.mask
        if masking:  # what waits is stored
            uploads = [x.model_copy(update={"path": self._renamed(x.path)}) for x in uploads]
            pasted = "\n".join(call.model_dump_json(exclude_none=True) for call in calls)
        if calls:
            uploads = [Upload(path=self._as_file(pasted), scene=scene, agent=agent), *uploads]
        if masking or not calls:  # otherwise the job meets them again
            order.problems += errors
        room = max(0, self._cap - order.admitted - len(order.waiting))
        order.waiting += uploads[:room]
        if names := self._named(uploads[room:]):
            order.problems.append(both_texts("score.files_left", cap=self._cap, names=names))
        for upload in uploads[room:]:
            self._visit.discard(upload.path)
        self._start(order)
        return not errors

    def look_in(self, folder: Path, scene: Scene | None, into: str = "") -> None:
        """With no `into`, the review is the one that `ringtrue review` makes of that folder."""
        self.slot.check_idle()
        if not self._visit.on_own_machine:
            raise self._visit.refuse("review.no_folders_here")
        if not folder.is_absolute() or not folder.exists():
            raise self._visit.refuse("review.no_folder", path=str(folder)[:200])
        name = into or review_path(self._reviews.folder(self._visit.owner), None, [folder]).stem
        self.check_joins(name)
        order = self._new_order(name, [])
        order.folder, order.scene = str(folder), scene
        self._start(order)

    def check_joins(self, review: str) -> None:
        """Adding to it would mask all of it, which takes its sound and its grades."""
        if self._visit.reader.mask:
            with suppress(Missing), self._reviews.open(self._visit.owner, review) as store:
                if store.count() and not store.about.masked:
                    raise self._visit.refuse("review.not_masked")

    def grade_again(self, review: str) -> None:
        self.slot.check_idle()
        order = self.order if self.order.review == review else self._new_order(review, [])
        order.regrade = True
        self._start(order)

    def go_on(self) -> None:
        self._start(self.order)

    def note(self, problems: Sequence[Words]) -> None:
        order = self.order
        order.problems[:0] = problems
        _save(self._visit, order)

    def _start(self, order: Order) -> None:
        order.finished = False
        _save(self._visit, order)
        if not self.slot.running:
            self.slot.start(both_texts("card.grading"), self._work)

    def _new_order(self, into: str, again: Sequence[Upload]) -> Order:
        """It says what the one before it left undone."""
        before, names, problems = self.order, {each.path.name for each in again}, []
        # Pasted text has no file to send again, so it stays, unless it would join another review.
        pasted = [x for x in before.waiting if x.path.name in _pasted_names() and not into]
        dropped = [x for x in before.waiting if x.path.name not in names and x not in pasted]
        if unread := self._named(dropped):
            problems.append(both_texts("score.never_read", names=unread))
        left = self.left() if into != before.review else None
        if left and left.text == "left" and (due := left.calls - len(before.waiting)) > 0:
            problems.append(both_texts("score.never_graded", count=due))
        review, regrade = into or secrets.token_hex(5), before.regrade and into == before.review
        return Order(
            review=review, fresh=not into, waiting=pasted, regrade=regrade, problems=problems
        )

    def _try_text(self, pasted: str) -> list[Call | RingtrueError]:
        visit = self._visit
        try:
            visit.check_length(pasted, visit.site.caps.text_characters)
        except InputError as error:
            return [error]
        return list(islice(visit.reader.read_text(pasted, visit.text("score.pasted")), self._cap))

    def _as_file(self, pasted: str) -> Path:
        path = self._new_folder() / self._visit.text("score.pasted")
        path.write_text(pasted, "utf-8-sig", errors="replace")
        return path

    def _renamed(self, upload: Path) -> Path:
        """Under its masked name."""
        if (stem := self._visit.reader.shown(upload.stem)) == upload.stem:
            return upload
        path = self._new_folder() / (stem[:_LONGEST_NAME] + upload.suffix)
        with suppress(OSError):  # the job then says that it is gone
            upload.replace(path)
        return path

    def _new_folder(self) -> Path:
        make_private_folder(folder := self._visit.site.uploads / secrets.token_hex(16))
        return folder

    def _named(self, uploads: Sequence[Upload]) -> str:
        names = (self._visit.reader.shown(each.path.name) for each in uploads[:10])
        return ", ".join(names) + ("…" if uploads[10:] else "")

    async def _work(self, job: Job) -> None:
        visit = self._visit
        path = self._reviews.path(visit.owner, self.order.review)
        with ReviewStore(path, write=True) as store, store.working():
            try:
                await self._review(store, job)
                order = self.order
                order.finished = not store.due()
                if order.finished and order.fresh and store.count() == 1:
                    order.entry = self._to_history(store)
                _save(visit, order)
            finally:
                store.drop_if_empty()

    async def _review(self, store: ReviewStore, job: Job) -> None:
        visit, first = self._visit, True
        # A file can join while the models are being closed, so the last look comes after that.
        while first or self.order.waiting:
            async with VisitorRoles(visit) as roles:
                order, reader = self.order, reader_for(store, visit.reader, visit.site.settings)
                host = _Visitor(visit, store, reader, job, order.admitted)
                standard = roles.standard(store.about.rules)
                reviewing = Reviewing(store, reader, standard, host, _AT_ONCE, order.regrade)
                try:
                    await reviewing.take(await host.sources(order))
                finally:
                    host.note_twins(reviewing.twins)
                    host.save()
            first = False
            regrade = order.regrade and bool(reviewing.failure)
            _save(visit, self.order.model_copy(update={"folder": "", "regrade": regrade}))
            if not self.order.waiting:
                await reviewing.finish()
        if self.order.regrade:
            raise RingtrueError(reviewing.failure)

    def _to_history(self, store: ReviewStore) -> str:
        """One call alone is no review."""
        site, owner, (key,) = self._visit.site, self._visit.owner, store.call_keys()
        if (entry := self._reviews.entry(owner, entry_id(store.name, key))) is None:
            return ""
        if entry.audio:
            entry.audio = (
                Path(entry.audio).replace(site.audio / f"{secrets.token_hex(16)}.mp3").name
            )
        if entry.title in _pasted_names():
            entry.title += f" · {entry.call.said_by('agent')[:30].strip()}…"
        site.history.save(owner, entry)
        store.delete([key])
        return entry.id


class _Visitor(Host):
    """Holds a review to the visitor's caps, and keeps their order up to date."""

    def __init__(
        self, visit: Visit, store: ReviewStore, reader: Reader, job: Job, admitted: int
    ) -> None:
        self._visit, self._store, self._reader, self._job = visit, store, reader, job
        self._admitted, self._cap = admitted, visit.site.caps.batch_calls
        self._done: set[Source] = set()
        self._problems: list[Words] = []
        self._saving: asyncio.TimerHandle | None = None

    async def sources(self, order: Order) -> list[Source]:
        found = [upload.source for upload in order.waiting]
        if found and not self._store.about.title:
            name = self._reader.shown(found[0].path.name)
            title = self._visit.text("review.more_files", name=name, count=len(found))
            self._store.describe(title=title if found[1:] else name)
        if order.folder:
            point_at(self._store, [Path(order.folder)], self._reader)
            for item in await asyncio.to_thread(list, sources_in([Path(order.folder)])):
                if isinstance(item, Source):
                    found.append(item._replace(scene=order.scene))
                else:
                    self._problems.append(words_of(self._reader.told(item)))
        return found

    def open(self, source: Source) -> None:
        cap = self._visit.site.caps.transcript_megabytes
        if not is_audio(source.path) and source.path.stat().st_size > cap * 1e6:
            raise self._visit.refuse("score.too_big", cap=cap)

    async def transcribe(self, source: Source, file: File, progress: Progress) -> Call:
        self._check_room()  # before anything is spent on it
        copy = self._store.playback(file) if source.uploaded and not self._reader.mask else None
        return await transcribe_recording(self._visit, self._reader, source.path, copy, progress)

    def admit(self, source: Source, call: Call) -> None:
        self._check_room()
        self._visit.check_call(call)
        if not is_audio(source.path):  # a recording is charged before it is transcribed
            self._visit.spend_calls()
        self._admitted += 1

    def report(self, label: Words, share: float | None) -> None:
        self._job.report(label, share, self._job.cause if label == self._job.label else None)

    def done(self, source: Source, errors: Sequence[RingtrueError]) -> None:
        self._done.add(source)
        self._problems += map(words_of, told_of(source, self._reader, errors))
        if self._reader.mask and source.uploaded:
            self._visit.discard(source.path)
        if errors:
            self.save()
        elif self._saving is None:
            self._saving = asyncio.get_running_loop().call_later(_SAVE_SECONDS, self.save)

    def note_twins(self, count: int) -> None:
        self._problems += [both_texts("review.twins", count=count)] if count else []

    def save(self) -> None:
        """Not after every file, since the whole order is stored each time."""
        if self._saving:
            self._saving.cancel()
        order = self._visit.recall(_NAME, Order)
        order.waiting = [each for each in order.waiting if each.source not in self._done]
        order.problems += self._problems
        order.admitted = self._admitted
        self._done, self._problems, self._saving = set(), [], None
        _save(self._visit, order)

    def _check_room(self) -> None:
        if self._admitted >= self._cap:
            words = both_texts("score.too_many", cap=self._cap)
            raise Full(words.en, zh=words.zh)


def _pasted_names() -> set[str]:
    return set(dict(both_texts("score.pasted")).values())


def _save(visit: Visit, order: Order) -> None:
    if len(order.problems) > _MOST_PROBLEMS:
        order.problems[_MOST_PROBLEMS:] = [both_texts("score.more_problems")]
    visit.remember(_NAME, order)

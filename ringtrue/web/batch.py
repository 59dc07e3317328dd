"""The Score tab's list of calls. It is stored, so a reload or a restart loses none of it."""

import asyncio
import secrets
from collections.abc import Iterator, Sequence
from contextlib import aclosing
from dataclasses import replace
from itertools import islice
from pathlib import Path

from pydantic import BaseModel

from calls import Call, InputError, RingtrueError, Scene, Words
from grading import Judge
from ringtrue.history import Entry
from ringtrue.render.texts import both_texts
from ringtrue.web.card import grade_stored, grading_of
from ringtrue.web.jobs import JobSlot
from ringtrue.web.roles import VisitorRoles
from ringtrue.web.speech import transcribe_recording
from ringtrue.web.visit import Screen, Visit
from ringtrue.work.grading import FailFastJudge, in_order
from ringtrue.work.jobs import Job
from ringtrue.work.reading import is_audio

_NAME = "batch"
_AT_ONCE = 4
_FILES_A_STEP = 100  # each step stores the whole listing
_MOST_PROBLEMS = 200


class Upload(BaseModel):
    path: Path
    scene: Scene | None


class Listing(BaseModel):
    entries: list[str] = []
    waiting: list[Upload] = []  # not yet read
    problems: list[Words] = []
    finished: bool = True


class Batch:
    """Handlers and the job both change the listing, so each reads it afresh, with no await."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._cap = visit.site.caps.batch_calls
        self.slot = JobSlot(visit, _NAME)

    @property
    def listing(self) -> Listing:
        return self._visit.recall(_NAME, Listing)

    def entries(self, ids: Sequence[str]) -> list[Entry]:
        """Those that have not been deleted since."""
        history, owner = self._visit.site.history, self._visit.owner
        return [entry for id in ids if (entry := history.get(owner, id))]

    def left(self) -> tuple[int, str | None]:
        """How many files and calls Continue would work on, and why the first of them failed."""
        listing = self.listing
        if listing.finished or self.slot.running:
            return 0, None
        due = list(filter(_is_due, self.entries(listing.entries)))
        cause = next((entry.grade.error for entry in due if entry.grade), None)
        return len(listing.waiting) + len(due), cause

    async def add(
        self, pasted: str, paths: Sequence[Path], scene: Scene | None, problems: Sequence[Words]
    ) -> bool:
        """Join the batch under way, or begin a new one. Returns whether `pasted` was all read."""
        found = await asyncio.to_thread(self._take, self._read_text(pasted)) if pasted else []
        listing = self.listing if self.slot.running else self._fresh(paths)
        listing.problems += problems
        whole = self._admit(listing, found, scene)
        room = max(0, self._cap - len(listing.entries) - len(listing.waiting))
        listing.waiting += [Upload(path=path, scene=scene) for path in paths[:room]]
        if names := _named(paths[room:]):
            listing.problems.append(both_texts("score.files_left", cap=self._cap, names=names))
        self._save(listing)
        self.start()
        return whole

    def start(self) -> None:
        if not self.slot.running:
            self._save(self.listing.model_copy(update={"finished": False}))
            self.slot.start(both_texts("card.grading"), self._work)

    def _fresh(self, paths: Sequence[Path]) -> Listing:
        """A new list, which says what the one before it left undone."""
        before, again, problems = self.listing, {path.name for path in paths}, []
        if names := _named([each.path for each in before.waiting if each.path.name not in again]):
            problems.append(both_texts("score.never_read", names=names))
        if not before.finished and (due := sum(map(_is_due, self.entries(before.entries)))):
            problems.append(both_texts("score.never_graded", count=due))
        return Listing(problems=problems)

    async def _work(self, job: Job) -> None:
        tried: set[str] = set()
        # A file can join while the models are being closed, so the last look comes after that.
        while self._has_more(tried):
            async with VisitorRoles(self._visit) as roles:
                judge = FailFastJudge(roles.judge())
                while self._has_more(tried):
                    await self._step(judge, job, tried)
                if judge.cause:
                    raise judge.cause
        listing = self.listing
        listing.finished = not any(map(_is_due, self.entries(listing.entries)))
        self._save(listing)

    def _has_more(self, tried: set[str]) -> bool:
        listing = self.listing
        return bool(listing.waiting) or not tried.issuperset(listing.entries)

    async def _step(self, judge: Judge, job: Job, tried: set[str]) -> None:
        """Transcripts are quick, so they are all read first and then graded side by side."""
        listing = self.listing
        untried = [id for id in listing.entries if id not in tried]
        transcripts = [each for each in listing.waiting if not is_audio(each.path)]
        if transcripts or not untried:
            await self._read(transcripts[:_FILES_A_STEP] or listing.waiting[:1], job)
        else:
            await self._grade(untried, judge, job, len(tried))
            tried.update(untried)

    async def _grade(self, ids: list[str], judge: Judge, job: Job, done: int) -> None:
        def report() -> None:
            job.report(both_texts("score.graded", done=done, total=total), done / total)

        async def grade(entry_id: str) -> None:
            nonlocal done
            for entry in filter(_is_due, self.entries([entry_id])):
                if not (own := grading_of(self._visit, entry_id)).running:
                    own.clear()
                    await grade_stored(self._visit, entry, judge)
            done += 1
            report()

        total = done + len(ids) + len(self.listing.waiting)
        report()
        async with aclosing(in_order(grade, ids, _AT_ONCE)) as grades:
            async for _ in grades:
                pass

    async def _read(self, uploads: list[Upload], job: Job) -> None:
        room, read = self._cap - len(self.listing.entries), []
        for upload in uploads:
            audio = f"{secrets.token_hex(16)}.mp3" if is_audio(upload.path) else None
            found = await self._calls_in(upload.path, audio, job, room)
            read.append((upload, audio, found))
            if (room := room - len(found)) <= 0:
                break
        listing = self.listing
        for upload, audio, found in read:
            listing.waiting.remove(upload)
            if not self._admit(listing, found, upload.scene, upload.path, audio) and audio:
                (self._visit.site.audio / audio).unlink(missing_ok=True)
        self._save(listing)

    async def _calls_in(
        self, path: Path, audio: str | None, job: Job, room: int
    ) -> list[Call | RingtrueError]:
        try:
            if not path.is_file():
                raise self._visit.refuse("score.gone")
            if room <= 0:  # before anything is spent on it
                raise self._visit.refuse("score.too_many", cap=self._cap)
            if audio:
                return [await self._transcribe(path, audio, job)]
            job.report(both_texts("score.reading", name=path.name))
            return await asyncio.to_thread(self._take, self._read_transcript(path))
        except RingtrueError as error:
            return [error]

    async def _transcribe(self, path: Path, audio: str, job: Job) -> Call:
        def on_stage(stage: str, share: float) -> None:
            label = both_texts(
                "score.stage", name=path.name, stage=both_texts(f"page.stage_{stage}")
            )
            job.report(label, share)

        return await transcribe_recording(
            self._visit, path, self._visit.site.audio / audio, on_stage
        )

    def _read_text(self, pasted: str) -> Iterator[Call | InputError]:
        self._visit.check_length(pasted, self._visit.site.caps.text_characters)
        yield from self._visit.reader.read_text(pasted, self._visit.text("score.pasted"))

    def _read_transcript(self, path: Path) -> Iterator[Call | InputError]:
        cap = self._visit.site.caps.transcript_megabytes
        if path.stat().st_size > cap * 1e6:
            raise self._visit.refuse("score.too_big", cap=cap)
        yield from self._visit.reader.read(path)

    def _take(self, found: Iterator[Call | InputError]) -> list[Call | RingtrueError]:
        """One more than could fit, which shows that there were too many."""
        try:
            return list(islice(found, self._cap + 1))
        except RingtrueError as error:
            return [error]

    def _admit(
        self,
        listing: Listing,
        found: Sequence[Call | RingtrueError],
        scene: Scene | None,
        path: Path | None = None,
        audio: str | None = None,
    ) -> bool:
        """Save each call and name each problem. Returns whether there was no problem."""
        errors: list[RingtrueError] = []
        for number, item in enumerate(found):
            if max(number, len(listing.entries)) >= self._cap and isinstance(item, Call):
                errors.append(self._visit.refuse("score.too_many", cap=self._cap))
                break
            try:
                listing.entries.append(self._save_call(item, scene, audio))
            except RingtrueError as error:
                errors.append(error)
        causes: dict[str, list[RingtrueError]] = {}
        for failure in errors:
            causes.setdefault(getattr(failure, "cause", str(failure)), []).append(failure)
        for first, *rest in causes.values():
            problem = self._explained(first, path)
            more = both_texts("score.same_problem", problem=problem, count=len(rest))
            listing.problems.append(more if rest else problem)
        return not errors

    def _save_call(self, call: Call | RingtrueError, scene: Scene | None, audio: str | None) -> str:
        if isinstance(call, RingtrueError):
            raise call
        self._visit.check_call(call)
        if audio is None:  # a recording is charged before it is transcribed
            self._visit.spend_calls()
        title = (call.id or "")[:200]
        entry = Entry(kind="upload", title=title, read=call, audio=audio, own_scene=call.scene)
        call.scene = scene or call.scene
        self._visit.save(entry)
        return entry.id

    def _explained(self, error: RingtrueError, path: Path | None) -> Words:
        zh, en = (replace(self._visit, screen=Screen(language)) for language in ("zh", "en"))
        return Words(zh=zh.explain(error, path), en=en.explain(error, path))

    def _save(self, listing: Listing) -> None:
        if len(listing.problems) > _MOST_PROBLEMS:
            listing.problems[_MOST_PROBLEMS:] = [both_texts("score.more_problems")]
        self._visit.remember(_NAME, listing)


def _named(paths: Sequence[Path]) -> str:
    return ", ".join(path.name for path in paths[:10]) + ("…" if paths[10:] else "")


def _is_due(entry: Entry) -> bool:
    return entry.grade is None or entry.grade.worth_retrying

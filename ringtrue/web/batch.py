"""One press of Grade: every call that can be read is saved and graded, and the rest are named."""

import asyncio
import secrets
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from calls import Call, InputError, RingtrueError, Scene, transcripts
from ringtrue.history import Entry
from ringtrue.web.card import grade_entry
from ringtrue.web.speech import transcribe_recording
from ringtrue.web.visit import Visit
from ringtrue.work.grading import in_order
from ringtrue.work.reading import Reader, is_audio

_AT_ONCE = 4


@dataclass
class Batch:
    visit: Visit
    scene: Scene | None
    show: Callable[[str, float | None], None]
    entries: list[Entry] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    async def add_text(self, text: str) -> None:
        try:
            self.visit.check_length(text, self.visit.site.caps.text_characters)
            await self._add(transcripts.read_text(text, name=self.visit.text("score.pasted")))
        except RingtrueError as error:
            self._report(error, None)

    async def add_file(self, path: Path) -> None:
        try:
            await (self._add_recording(path) if is_audio(path) else self._add_transcript(path))
        except RingtrueError as error:
            self._report(error, path)

    async def _add_transcript(self, path: Path) -> None:
        cap = self.visit.site.caps.transcript_megabytes
        if path.stat().st_size > cap * 1e6:
            raise self.visit.refuse("score.too_big", cap=cap)
        await self._add(Reader().read(path), path)

    async def _add_recording(self, path: Path) -> None:
        playback = self.visit.site.audio / f"{secrets.token_hex(16)}.mp3"

        def on_stage(stage: str, fraction: float) -> None:
            self.show(f"{path.name} · {self.visit.text(f'page.stage_{stage}')}", fraction)

        call = await transcribe_recording(self.visit, path, playback, on_stage)
        await self._add(iter([call]), path, playback.name)

    async def _add(
        self, found: Iterator[Call | InputError], path: Path | None = None, audio: str | None = None
    ) -> None:
        cap = self.visit.site.caps.batch_calls
        room = max(0, cap - len(self.entries))
        items = await asyncio.to_thread(list, islice(found, room + 1))
        if len(items) > room:
            items[room] = self.visit.refuse("score.too_many", cap=cap)
        entries = []
        for item in items:
            try:
                entries.append(self._admit(item, audio))
            except InputError as error:
                self._report(error, path)
        self.show(self.visit.text("card.grading"), None)
        async for entry in in_order(self._grade, entries, _AT_ONCE):
            self.entries.append(entry)
            if len(self.entries) % max(1, len(entries) // 20) == 0:
                self.show(self.visit.text("card.grading"), None)

    def _admit(self, item: Call | InputError, audio: str | None) -> Entry:
        if isinstance(item, InputError):
            raise item
        self.visit.check_call(item)
        self.visit.spend_calls()
        item.scene = self.scene or item.scene
        return Entry(kind="upload", title=(item.id or "")[:200], read=item, audio=audio)

    async def _grade(self, entry: Entry) -> Entry:
        await grade_entry(self.visit, entry)
        return entry

    def _report(self, error: RingtrueError, path: Path | None) -> None:
        self.problems.append(self.visit.explain(error, path))

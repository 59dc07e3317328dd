"""A hands-free call from start to end, with the work that goes on beside its turn-taking."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any

from calls import RingtrueError
from ringtrue.web import practice
from ringtrue.web.hands_free.choices import choices_of
from ringtrue.web.hands_free.floor import Floor
from ringtrue.web.hands_free.line import CustomerVoice, Line, Send
from ringtrue.web.hands_free.record import Record
from ringtrue.web.speech import whisper_of
from ringtrue.web.visit import Visit

_LOOK_SECONDS = 0.2  # between looks at history, where a typed line or another tab shows
_IDLE_SECONDS = 180
_LEAST_CHARGED = 1.0  # seconds. Whisper takes almost as long over a word as over a sentence

_tasks: set[asyncio.Task[Any]] = set()  # some outlive their call


class SpokenCall:
    def __init__(
        self, visit: Visit, ticket: str, entry_id: str, in_view: Callable[[], bool], send: Send
    ) -> None:
        self.visit, self.ticket, self.ended = visit, ticket, asyncio.Event()
        self._in_view, self._send = in_view, send
        self._news = asyncio.Event()
        self._record = Record(visit, entry_id, send, self._news.set)
        self._voice = CustomerVoice(visit, send)
        self._floor: Floor | None = None  # None until Whisper is ready
        self._why: str | None = None  # it is ending
        self._problem: str | None = None
        self._waits: list[asyncio.Task[None]] = []
        self._transcribing: asyncio.Task[None] | None = None
        self._stage: dict[str, Any] = {"state": "preparing"}
        self._shown: dict[str, Any] = {}
        self._turns = (-1, 0.0)  # how many the call has, and since when

    def stop(self, why: str) -> None:
        self._why = self._why or why
        self._news.set()

    async def end(self, why: str) -> None:
        self.stop(why)
        await self.ended.wait()

    def hear(self, sound: bytes) -> None:
        if self._floor and not self._why and self._floor.hear(sound):
            self._news.set()

    def note(self, report: dict[str, Any]) -> None:
        if report.get("type") == "stop":
            self.stop("hung_up" if report.get("hang_up") else "stopped")
        elif self._floor:
            self._floor.note(report)
            self._news.set()

    async def run(self) -> None:
        """Until it is stopped. Whatever stops it, what the trainee has said is kept."""
        self._waits.append(_start(self._guarded(self._prepare())))
        while not self._why:
            await self._guarded(self._step())
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), _LOOK_SECONDS)
            self._news.clear()
        for task in self._waits:
            task.cancel()
        if self._floor:
            await self._guarded(self._finish(self._floor))
        await self._voice.aclose()
        await self._send({"type": "ended", "why": self._why, "problem": self._problem})

    async def _prepare(self) -> None:
        def on_stage(stage: str, share: float) -> None:
            self._stage = {"state": stage, "percent": round(100 * share)}

        await asyncio.to_thread(import_module, "calls.audio.dictation")  # it takes a second
        from calls.audio.dictation import Dictation, warm_up

        visit, call = self.visit, self._record.load().call
        language = call.spoken_language()
        visit.spend_audio(_LEAST_CHARGED)
        job = partial(warm_up, whisper_of(visit), language)
        warming = _start(visit.site.spoken_turns.run(job, on_stage))
        # A call that is taken up again goes on from its last time.
        start = max((turn.end + 1 for turn in call.turns if turn.end), default=0)
        dictation = await asyncio.to_thread(Dictation, language, start)
        # To cancel it would kill the worker, which other visitors share, and end its download.
        await asyncio.shield(warming)
        self._floor = Floor(dictation, self._record, self._play, self._send)
        if practice.review(visit, entry := self._record.load()).awaiting_reply:
            await self._record.ask_for_reply(entry)

    async def _step(self) -> None:
        entry = self._record.load() if self._in_view() else None
        if entry is None or not entry.live:
            return self.stop("over" if entry else "left")
        if self._floor is None:
            return await self._show(self._stage)
        if self._turns[0] != len(entry.call.turns):
            self._turns = len(entry.call.turns), time.monotonic()
        elif time.monotonic() - self._turns[1] > _IDLE_SECONDS:
            return self.stop("idle")
        await self._floor.step(entry, choices_of(self.visit))
        self._transcribe(self._floor)
        return await self._show(self._floor.state(self._record.load()))

    async def _finish(self, floor: Floor) -> None:
        floor.stop()
        await self._show({"state": "finishing"})
        await self._transcribe(floor)
        await floor.finish(reply=self._why != "hung_up")

    def _play(self, line: Line) -> None:
        self._waits.append(_start(self._guarded(self._voice.say(line))))

    def _transcribe(self, floor: Floor) -> asyncio.Task[None]:
        async def work() -> None:
            while piece := floor.dictation.next_piece():
                self.visit.spend_audio(max(piece.new_seconds, _LEAST_CHARGED))
                job = partial(piece.transcribe, whisper_of(self.visit))
                words = await self.visit.site.spoken_turns.run(job, lambda *_: None)
                floor.dictation.transcribed(piece, words)
                self._news.set()

        if self._transcribing is None or self._transcribing.done():
            self._transcribing = _start(self._guarded(work()))
        return self._transcribing

    async def _show(self, state: dict[str, Any]) -> None:
        if state != self._shown:
            self._shown = state
            await self._send({"type": "state", "masked": bool(self.visit.reader.mask), **state})

    async def _guarded(self, work: Awaitable[None]) -> None:
        try:
            return await work
        except RingtrueError as error:
            problem = error
        except Exception:
            logging.getLogger(__name__).exception("A hands-free call crashed")
            problem = self.visit.refuse("job.crashed")
        if self._why != "left":  # a call in which nothing was said is deleted when it is left
            self._problem = self._problem or problem.message(self.visit.language)
        return self.stop("failed")


def _start(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    task = asyncio.create_task(work)
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
    return task

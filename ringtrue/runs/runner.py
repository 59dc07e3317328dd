"""Plays and grades what is left of a run, saving each result as it comes."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator

from calls import Call, Language, RingtrueError, Words
from grading.judge import Hearing, Judge, Observation
from providers import FATAL_KINDS
from ringtrue.render.texts import both_texts, words_of
from ringtrue.runs.plan import Judging, Slot
from ringtrue.runs.remaining import Remaining, Step
from ringtrue.runs.store import Store
from ringtrue.work.grading import FAILURES_IN_A_ROW, judge_call
from ringtrue.work.roles import is_model
from simulator import PlayedCall, play

GRACE_SECONDS = 15
# Workers that start together stay in step, and then each waits for all the others' computing.
_STAGGER_SECONDS = 0.015


class _Stopping(Exception):
    """Leaves a call between two turns."""


class _ErrorKeeper:
    """A judge whose error is kept in both languages. A grade has it only in that of its reasons."""

    def __init__(self, judge: Judge) -> None:
        self.name = judge.name
        self.error: Words | None = None
        self._judge = judge

    async def observe(self, hearing: Hearing) -> Observation:
        try:
            return await self._judge.observe(hearing)
        except RingtrueError as error:
            self.error = words_of(error)
            raise


class Runner:
    """`rest` is the seconds left to others who share the event loop, after each step."""

    def __init__(
        self,
        store: Store,
        remaining: Remaining,
        *,
        reasons: Language | None = None,
        rest: float = 0,
    ) -> None:
        self.done = 0
        self.failed = 0
        self.last_error: Words | None = None
        self.total = len(remaining.steps)
        self.stopped: Words | None = None
        self._store, self._remaining, self._rest = store, remaining, rest
        self._options = {judging: judging.options(reasons) for judging in remaining.judges}
        self._failures: Counter[str] = Counter()
        self._workers: list[asyncio.Task[None]] = []

    async def run(self, concurrency: int, on_progress: Callable[[], None]) -> None:
        """Returns when all is done, or when it has `stopped`."""
        steps, count = iter(self._remaining.steps), concurrency if self._remaining.remote else 1
        async with asyncio.TaskGroup() as group:
            while len(self._workers) < min(count, self.total) and not self.stopped:
                self._workers.append(group.create_task(self._work(steps, count, on_progress)))
                await asyncio.sleep(_STAGGER_SECONDS)

    def stop(self, why: Words) -> None:
        """Start nothing more. Replies under way are paid for, so they get a while to arrive."""
        if not self.stopped:
            self.stopped = why
            asyncio.get_running_loop().call_later(GRACE_SECONDS, self.abandon)

    def abandon(self) -> None:
        for worker in self._workers:
            worker.cancel()

    async def _work(
        self, steps: Iterator[Step], count: int, on_progress: Callable[[], None]
    ) -> None:
        try:
            for step in steps:
                self._store.check_room(count)
                await self._do(step)
                self.done += 1
                on_progress()
        except _Stopping:
            pass
        except RingtrueError as error:
            self.stop(words_of(error))

    async def _do(self, step: Step) -> None:
        call = self._store.call(step.slot)
        if step.play:
            await self._pause()
            call = await self._play(step.slot, call)
        if call is None or (isinstance(call, PlayedCall) and call.error):
            return
        for judging in step.judgings:
            await self._pause()
            await self._grade(step.slot, call, judging)

    async def _pause(self) -> None:
        # The built-ins never wait, and would otherwise hold the loop for the whole run.
        await asyncio.sleep(self._rest)
        if self.stopped:
            raise _Stopping

    async def _play(self, slot: Slot, so_far: Call | None) -> PlayedCall:
        conversation, agent = self._remaining.open_call(slot, so_far)
        paid = any(
            map(is_model, (agent.name, conversation.call.customer, conversation.call.listener))
        )

        def on_turn(call: PlayedCall) -> None:
            if paid and not call.ended_by:
                self._store.save_call(slot.key, call)
            if self.stopped and not call.ended_by:
                raise _Stopping

        call = await play(conversation, agent, on_turn=on_turn)
        self._store.save_call(slot.key, call)
        error = Words(en=call.error, zh=call.error_zh or call.error) if call.error else None
        self._note(slot.column, error, fatal=call.error_kind in FATAL_KINDS)
        return call

    async def _grade(self, slot: Slot, call: Call, judging: Judging) -> None:
        judge = _ErrorKeeper(self._remaining.judges[judging])
        grade = await judge_call(call, judge, self._options[judging])
        self._store.save_grade(slot.key, judging.key, grade)
        if grade.worth_retrying or not grade.error:
            self._note(judging.key, judge.error, fatal=grade.error_fatal)

    def _note(self, source: str, error: Words | None, *, fatal: bool) -> None:
        """Each agent and judge is counted apart, so that a sound one cannot hide a broken one."""
        self._failures[source] = self._failures[source] + 1 if error else 0
        self.failed += bool(error)
        self.last_error = error or self.last_error
        if error and fatal:
            self.stop(error)
        elif error and self._failures[source] >= FAILURES_IN_A_ROW:
            self.stop(both_texts("run.failed_in_a_row", count=FAILURES_IN_A_ROW, cause=error))

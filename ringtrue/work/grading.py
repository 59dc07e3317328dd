"""Grading as the product does it: one call, or many at once in their order."""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator, Callable, Coroutine, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from calls import Call, RingtrueError
from grading import Grade, GradeOptions, Judge, grade_call
from grading.checks import Checker
from grading.judge import Hearing, Observation
from providers import ModelError
from providers.errors import TRANSIENT_KINDS
from ringtrue.render.texts import both_texts, notice, words_of
from ringtrue.settings import BUILTIN
from simulator import PlayedCall

Item = TypeVar("Item")
Result = TypeVar("Result")

FAILURES_IN_A_ROW = 10

# Two, so that one long call keeps no other waiting. More would only take turns from the loop.
_GRADERS = ThreadPoolExecutor(2, "grading")

# These serve many makers' models, so there only the same model is the same maker.
_HOSTS = ("local", "ollama", "hf")


class SimulatedCall(PlayedCall):
    """A played call with its grade."""

    grade: Grade | None = None


class FailFastJudge:
    """A judge that is asked no more once it cannot succeed. Later calls are unscored at once."""

    def __init__(self, judge: Judge) -> None:
        self.name = judge.name
        self.cause: RingtrueError | None = None
        self._judge = judge
        self._failures = 0

    async def observe(self, hearing: Hearing) -> Observation:
        if self.cause:
            words = both_texts("error.not_sent", cause=words_of(self.cause))
            raise _NotSent(words.en, zh=words.zh)
        try:
            observed = await self._judge.observe(hearing)
        except ModelError as error:
            self._failures += error.kind in TRANSIENT_KINDS
            if error.fatal or self._failures >= FAILURES_IN_A_ROW:
                self.cause = error
            raise
        self._failures = 0
        return observed


class _NotSent(RingtrueError):
    kind = "not_sent"


async def judge_call(
    call: Call, judge: Judge, options: GradeOptions, checker: Checker | None = None
) -> Grade:
    if judge.name == BUILTIN:
        # It waits on nothing, so on the caller's loop it would hold up every other visitor.
        grade = await asyncio.get_running_loop().run_in_executor(
            _GRADERS, lambda: asyncio.run(grade_call(call, judge, options))
        )
    else:
        grade = await grade_call(call, judge, options)
    if isinstance(call, PlayedCall) and same_maker(call.agent, judge.name):
        grade.notices.append(notice("own_maker"))
    return await checker.add_to(grade, call) if checker else grade


async def with_grade(call: PlayedCall, judge: Judge, options: GradeOptions) -> SimulatedCall:
    return SimulatedCall(**dict(call), grade=await judge_call(call, judge, options))


def same_maker(agent: str, judge: str) -> bool:
    provider, colon, _ = judge.partition(":")
    if provider in _HOSTS:
        return agent.partition(" ")[0] == judge
    return bool(colon) and agent.startswith(f"{provider}:")


async def in_order(
    work: Callable[[Item], Coroutine[Any, Any, Result]], items: Iterable[Item], concurrency: int
) -> AsyncGenerator[Result, None]:
    """Results in the order of `items`, with `concurrency` of them under way at a time."""
    slots = asyncio.Semaphore(concurrency)

    async def run(item: Item) -> Result:
        async with slots:
            return await work(item)

    pending: deque[asyncio.Task[Result]] = deque()
    try:
        for item in items:
            pending.append(asyncio.create_task(run(item)))
            # Look well ahead, so that one slow reply does not leave the other slots idle.
            if len(pending) >= 8 * concurrency:
                yield await pending.popleft()
        while pending:
            yield await pending.popleft()
    finally:
        for task in pending:
            task.cancel()

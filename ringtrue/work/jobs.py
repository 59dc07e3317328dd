"""Long work in the background. It tells its progress and why it is retrying, and can be stopped."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable

from calls import RingtrueError, Words
from providers import on_retry
from ringtrue.render.texts import both_texts, words_of

Work = Callable[["Job"], Awaitable[None]]


class Job:
    """Starts at once. Whatever ends it early, `problem` says what."""

    def __init__(self, label: Words, work: Work) -> None:
        self.id = secrets.token_hex(4)
        self.label = label
        self.share: float | None = None
        self.cause: Words | None = None  # of the last failure, while the work goes on
        self.stopping = False
        self.problem: Words | None = None
        # Work that has paid for replies sets this, to be asked to end instead of being cancelled.
        self.wind_down: Callable[[], None] | None = None
        self.task = asyncio.create_task(self._run(work))
        self.task.add_done_callback(self._ended)

    def report(self, label: Words, share: float | None = None, cause: Words | None = None) -> None:
        self.label, self.share, self.cause = label, share, cause

    def stop(self) -> None:
        """A second stop does not wait for the work to wind down."""
        asked_before, self.stopping = self.stopping, True
        if self.wind_down and not asked_before:
            self.wind_down()
        else:
            self.task.cancel()

    async def wait(self, seconds: float | None = None) -> bool:
        """Whether it has ended. Giving up the wait leaves it running."""
        await asyncio.wait([self.task], timeout=seconds)
        return self.task.done()

    async def _run(self, work: Work) -> None:
        on_retry.set(self._retrying)
        await work(self)

    def _retrying(self, error: RingtrueError) -> None:
        self.cause = both_texts("job.retrying", cause=words_of(error))

    def _ended(self, task: asyncio.Task[None]) -> None:
        if task.cancelled():
            self.problem = both_texts("job.stopped" if self.stopping else "job.interrupted")
        elif isinstance(error := task.exception(), RingtrueError):
            self.problem = words_of(error)
        elif error:
            logging.getLogger(__name__).error("A job crashed", exc_info=error)
            self.problem = both_texts("job.crashed")

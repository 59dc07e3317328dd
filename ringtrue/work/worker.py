"""A second process for Whisper, so that it cannot hold up anybody's call."""

import asyncio
import logging
import multiprocessing
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from calls import RingtrueError
from calls.downloads import HubError
from ringtrue.render.texts import both_texts, error_of
from ringtrue.work.reading import Progress

Result = TypeVar("Result")


class Worker:
    """Does one job at a time, and keeps its model loaded between them."""

    def __init__(self, *, urgent: bool = False) -> None:
        """It runs at low priority, unless somebody waits in a call for each of its jobs."""
        self._niceness = 0 if urgent else 10
        self._turn = asyncio.Lock()
        self._running: tuple[BaseProcess, Connection] | None = None

    async def run(self, job: Callable[..., Result], on_progress: Progress) -> Result:
        """Call `job(progress=...)` over there. It must be something that pickles."""
        async with self._turn:
            try:
                self._running = self._running or await asyncio.to_thread(_start, self._niceness)
                _, pipe = self._running
                pipe.send(job)
                while (message := await asyncio.to_thread(pipe.recv))[0] == "progress":
                    on_progress(*message[1])
            except asyncio.CancelledError:
                self._stop()  # or its result would be taken for the next job's
                raise
            except (EOFError, OSError):
                self._stop()
                raise error_of(both_texts("error.worker_died")) from None
        if message[0] == "error":
            raise for_visitors(message[1])
        result: Result = message[1]
        return result

    def _stop(self) -> None:
        if self._running:
            self._running[0].kill()
        self._running = None


def for_visitors(error: RingtrueError) -> RingtrueError:
    """A visitor cannot set the variables that a failed download names, so those go to the log."""
    if not isinstance(error, HubError):
        return error
    logging.getLogger(__name__).warning("%s", error)
    return error_of(both_texts("error.whisper_not_fetched", cause=error.cause))


def _start(niceness: int) -> tuple[BaseProcess, Connection]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs, niceness), daemon=True)
    process.start()
    theirs.close()
    return process, ours


def _serve(pipe: Connection, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    with suppress(EOFError, ConnectionError):  # the server has gone
        while True:
            pipe.send(_attempt(pipe.recv(), pipe))


def _attempt(job: Callable[..., Any], pipe: Connection) -> tuple[str, Any]:
    try:
        return "result", job(progress=lambda *stage: pipe.send(("progress", stage)))
    except RingtrueError as error:
        return "error", error

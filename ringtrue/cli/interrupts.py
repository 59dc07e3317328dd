"""Ending a command early without losing what it has been sent."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from types import FrameType


@dataclass
class Interrupt:
    status: int = 0  # as a shell reports the signal, or 0 if none came


@contextmanager
def interruptible() -> Iterator[Interrupt]:
    """Ctrl-C ends the block, not the program. So does the SIGTERM of CI and containers."""
    interrupt = Interrupt()

    def like_ctrl_c(number: int, frame: FrameType | None) -> None:
        interrupt.status = 128 + number
        # While a loop runs, this is asyncio's handler, which cancels the work between two steps.
        handler = signal.getsignal(signal.SIGINT)
        (handler if callable(handler) else signal.default_int_handler)(signal.SIGINT, frame)

    before = signal.signal(signal.SIGTERM, like_ctrl_c)
    try:
        yield interrupt
    except KeyboardInterrupt:
        interrupt.status = interrupt.status or 128 + signal.SIGINT
    finally:
        signal.signal(signal.SIGTERM, before)

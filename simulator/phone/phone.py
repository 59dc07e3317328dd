"""The customer's end of the line."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path

from calls import Language
from providers import Voice
from providers.speech import Samples


@dataclass(frozen=True)
class Waits:
    """In seconds. The wait for an ordinary reply is the address's timeout."""

    greeting: float = 3  # for the bot to speak first
    prompt: float = 10  # before asking whether it is there
    goodbye: float = 6  # for a reply that may well not come
    longest_turn: float = 60


@dataclass(frozen=True)
class Phone:
    """`voice` raises if a language has none, and `transcribe` takes 16 kHz."""

    voice: Callable[[Language], Voice]
    transcribe: Callable[[Samples, Language], Awaitable[str]]
    recordings: Path | None = None  # the folder. With none, no sound is kept
    free: AbstractAsyncContextManager[object] = field(default_factory=nullcontext)  # held in a call
    same_host: bool = False  # whether a webhook's stream must be on the webhook's host
    waits: Waits = field(default_factory=Waits)

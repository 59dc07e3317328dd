"""Getting hold of the local listener, and what listens when it cannot be had."""

import asyncio
import threading
from collections.abc import Callable

from calls import Notice, RingtrueError, Words
from calls.downloads import HubError
from listening import Context, Listener, Reading, WordsListener, open_local
from providers import Usage
from ringtrue.render.texts import error_of, notice, words_of
from ringtrue.settings import LOCAL

Progress = Callable[[float], None]  # is given the share downloaded


class StandIn(WordsListener):
    """`words`, where `local` was wanted. A call that it listens to says why."""

    def __init__(self, why: Notice) -> None:
        self.why = why


class Local:
    """`local`, whose models are not loaded until there is a turn to read."""

    name = LOCAL

    async def read(self, text: str, context: Context) -> tuple[Reading, Usage]:
        return await (await asyncio.to_thread(load_local)).read(text, context)


def load_local(progress: Progress | None = None) -> Listener:
    """Blocks while its models download and load."""
    try:
        return open_local(progress)
    except HubError as error:
        # Its advice is to name a folder as the model, which a listener does not take.
        raise error_of(error.cause) from error


def wait_for(listener: Listener, progress: Progress | None = None) -> Listener:
    """The listener, ready to read, or its stand-in."""
    try:
        return load_local(progress) if listener.name == LOCAL else listener
    except RingtrueError as error:
        return StandIn(notice("listener_missing", cause=words_of(error)))


class LocalInBackground:
    """For a server, where nobody should wait for the download."""

    def __init__(self) -> None:
        self.share: float | None = None  # None unless it is downloading
        self.problem: Words | None = None
        self._listener: Listener | None = None
        self._thread: threading.Thread | None = None

    @property
    def working(self) -> bool:
        return bool(self._thread and self._thread.is_alive())

    def start(self, *, again: bool = False) -> None:
        if self._thread is None or (again and self.problem):
            self.problem = None
            self._thread = threading.Thread(target=self._fetch, daemon=True)
            self._thread.start()

    def now(self) -> Listener:
        """`local` if it is there, and its stand-in until then."""
        self.start()
        if self.problem:
            return StandIn(notice("listener_missing", cause=self.problem))
        return self._listener or StandIn(notice("listener_not_ready"))

    def _fetch(self) -> None:
        def report(share: float) -> None:
            self.share = share if share < 1 else None

        try:
            self._listener = load_local(report)
        except RingtrueError as error:
            self.share, self.problem = None, words_of(error)

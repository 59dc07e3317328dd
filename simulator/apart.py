"""An event loop of its own for whatever times an agent.

The caller's loop also runs the customers of other calls, and their time is not the agent's.
"""

import asyncio
import threading
from collections.abc import Coroutine
from functools import cache
from typing import Any, TypeVar

Result = TypeVar("Result")


def apart(work: Coroutine[Any, Any, Result]) -> asyncio.Future[Result]:
    """Starts the work over there. To cancel the result is to cancel the work."""
    return asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, _loop()))


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="timing", daemon=True).start()
    return loop

"""A test server with an event loop in a thread of its own."""

import asyncio
import threading


class ThreadedServer:
    """`_serve_until` sets `ready` once it listens. A test's own fault goes into `_crash`."""

    _crash = None

    def __enter__(self):
        ready = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._run(ready)), daemon=True)
        self._thread.start()
        assert ready.wait(30), f"{type(self).__name__} did not start"
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stopped.set)
        self._thread.join()
        if self._crash:
            raise self._crash

    async def _run(self, ready):
        self._loop, self._stopped = asyncio.get_running_loop(), asyncio.Event()
        await self._serve_until(self._stopped, ready)

"""Transcribing on a Dask cluster. Only the sound goes there, and only its transcript comes back."""

import asyncio
import io
import logging
import operator
import pkgutil
import secrets
import time
from collections.abc import AsyncIterator, Mapping
from concurrent.futures import CancelledError as LostError
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any, Self

from calls import Call, InputError, RingtrueError, Words
from calls.audio import remote
from calls.errors import located
from ringtrue.render.texts import both_texts, input_error

PATIENCE = 30  # seconds, for the scheduler to answer and for a worker to be there
_LOOK_SECONDS = 0.5
_MOST_BYTES = 1_000_000_000  # in flight, which the caller and the scheduler both hold in memory
_SPARE = 2  # files that are being got ready while every worker is busy
_DASK_SETTINGS = {"distributed.admin.large-graph-warning-threshold": "1 TB"}


class ClusterError(RingtrueError):
    """The cluster cannot be used, whatever the file."""


class Cluster:
    """Use it with `async with`, which connects and checks the workers."""

    def __init__(self, address: str) -> None:
        self._address = address.strip()
        self._threads = 0
        self._flying: dict[str, int] = {}  # the size of each file, by its task
        self._alone: str | None = None  # the task that has the cluster to itself
        self._line = asyncio.Lock()
        self._changed = asyncio.Event()
        self._exits = AsyncExitStack()

    @property
    def capacity(self) -> int:
        """How many files are worth having under way. It follows the number of workers."""
        return self._threads + _SPARE

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as exits:
            await self._connect(exits)
            await self._find_workers()
            await self._check_workers()
            self._watch = asyncio.create_task(self._keep_watch())
            exits.callback(self._watch.cancel)
            self._exits = exits.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._exits.aclose()

    async def transcribe(self, path: Path, settings: Mapping[str, Any]) -> Call:
        """`settings` are those of `calls.audio.transcribe`. It waits for a free worker."""
        work = asyncio.create_task(self._transcribe(path, settings))
        try:
            await asyncio.wait([work, self._watch], return_when=asyncio.FIRST_COMPLETED)
            if not work.done():
                raise self._watch.result()
            return work.result()
        finally:
            work.cancel()

    async def _transcribe(self, path: Path, settings: Mapping[str, Any]) -> Call:
        from distributed import KilledWorker

        try:
            try:
                reply = await self._send(path, settings, alone=False)
            except KilledWorker:
                # Dask blames every task that a dead worker held.
                reply = await self._send(path, settings, alone=True)
        except KilledWorker:
            raise _about(path, input_error("cluster.kills_workers")) from None
        except OSError as error:
            raise _about(path, input_error("cluster.unreadable", cause=error.strerror)) from None
        if "call" in reply:
            return Call.model_validate_json(reply["call"])
        if "version" in reply:
            raise self._failed("other_version", worker=both_texts("cluster.newcomer"))
        if "failed" in reply:
            raise self._failed("worker_failed", cause=Words(en=reply["failed"], zh=reply["zh"]))
        stand_in = remote.STEM + path.suffix
        en, zh = reply["refused"], reply["zh"]
        raise _about(
            path, InputError(en.removeprefix(f"{stand_in}: "), zh=zh.removeprefix(f"{stand_in}："))
        )

    async def _send(self, path: Path, settings: Mapping[str, Any], *, alone: bool) -> Any:
        from distributed import KilledWorker

        async with self._turn(path.stat().st_size, alone) as key:
            # Dask names plain bytes by their repr, which takes a third of a second for one call.
            sound = io.BytesIO(await asyncio.to_thread(path.read_bytes))
            order = {"sound": sound, "suffix": path.suffix, "settings": dict(settings)}
            # The worker looks the function up by name, so the scheduler needs no Ringtrue.
            function = (pkgutil.resolve_name, f"{remote.__name__}:transcribe")
            graph = {key: (operator.call, function, order | {"version": remote.VERSION})}
            future = self._client.get(graph, key, sync=False)
            try:
                return await future
            except KilledWorker:
                raise
            except LostError:
                raise self._failed("lost") from None
            except ImportError as error:
                worker = both_texts("cluster.newcomer")
                raise self._failed("no_ringtrue", worker=worker, cause=error) from None
            except Exception as error:
                raise _about(path, input_error("cluster.crashed", cause=repr(error))) from None
            finally:
                future.release()

    @asynccontextmanager
    async def _turn(self, size: int, alone: bool) -> AsyncIterator[str]:
        key = f"transcribe-{secrets.token_hex(16)}"
        async with self._line:
            while self._flying and (
                alone
                or self._alone in self._flying
                or len(self._flying) >= self._threads
                or sum(self._flying.values()) + size > _MOST_BYTES
            ):
                self._changed.clear()
                await self._changed.wait()
            self._flying[key] = size
            self._alone = key if alone else None
        try:
            yield key
        finally:
            del self._flying[key]
            self._changed.set()

    async def _connect(self, exits: AsyncExitStack) -> None:
        try:
            import dask.config
            from distributed import Client
        except ImportError:
            raise self._failed("no_extra") from None
        if not self._address:  # Dask would start a cluster of its own
            raise self._failed("bad_address")
        exits.enter_context(dask.config.set(_DASK_SETTINGS))
        logging.getLogger("distributed").setLevel(logging.CRITICAL)
        try:
            self._client: Any = Client(
                self._address, asynchronous=True, set_as_default=False, timeout=PATIENCE / 3
            )
            exits.push_async_callback(self._client.close, timeout=2)
            await asyncio.wait_for(self._client, PATIENCE)
        except (ValueError, TypeError, AssertionError):
            raise self._failed("bad_address") from None
        except (OSError, RuntimeError):
            raise self._failed("unreachable") from None

    async def _find_workers(self) -> None:
        """Returns once there is one."""
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                threads = await asyncio.wait_for(self._client.nthreads(), PATIENCE)
            except Exception:  # Dask tells of a closed connection in many ways
                raise self._failed("lost") from None
            self._threads = sum(threads.values())
            self._changed.set()
            if self._threads:
                return
            if time.monotonic() > deadline:
                raise self._failed("no_workers", seconds=PATIENCE)
            await asyncio.sleep(_LOOK_SECONDS)

    async def _check_workers(self) -> None:
        """One that is slow to answer, or joins later, is checked by its first task."""
        name = f"{remote.__name__}:VERSION"
        try:
            asking = self._client.run(pkgutil.resolve_name, name, on_error="return")
            versions = await asyncio.wait_for(asking, PATIENCE)
        except OSError:
            return
        for worker, version in versions.items():
            if isinstance(version, ImportError):
                raise self._failed("no_ringtrue", worker=worker, cause=version)
            if isinstance(version, str) and version != remote.VERSION:
                raise self._failed("other_version", worker=worker)

    async def _keep_watch(self) -> ClusterError:
        """Ends when the cluster does, with the cause."""
        try:
            while True:
                await asyncio.sleep(_LOOK_SECONDS)
                await self._find_workers()
        except ClusterError as error:
            return error

    def _failed(self, cause_key: str, /, **values: object) -> ClusterError:
        words = both_texts(f"cluster.{cause_key}", address=self._address, **values)
        return ClusterError(words.en, zh=words.zh)


def _about(path: Path, error: InputError) -> InputError:
    return located(error, Words(en=path.name, zh=path.name))

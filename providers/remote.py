"""A model at the other end of a connection."""

import asyncio
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import aclosing
from contextvars import ContextVar
from dataclasses import replace
from time import monotonic

from pydantic import BaseModel

from calls import InputError, Words
from providers.advice import explain, one_line
from providers.catalogue import Endpoint, locate
from providers.chat import ChatModel, Message, Reply, Usage
from providers.context import ContextWatch
from providers.draft import Draft
from providers.errors import ModelError
from providers.failures import Failure
from providers.limits import Limits
from providers.prices import estimate_cost
from providers.retries import retrying
from providers.thinking import starts_mid_thought
from providers.wire import Request, Wire

# Told why a request is sent again. Callers share a model, so each task sets its own.
on_retry: ContextVar[Callable[[ModelError], None] | None] = ContextVar("on_retry", default=None)

_IMPORTING = threading.Lock()


def open_model(
    name: str,
    env: Mapping[str, str],
    *,
    limits: Limits | None = None,
    timeout: float = 120.0,
    attempts: int = 6,
    backoff: float = 0.5,
    advice: Mapping[str, Words] = {},
) -> ChatModel:
    """The model called `provider:model`, for use in one event loop. Nothing is sent yet.

    Keys and addresses come from `env` alone. `timeout` is the seconds that one attempt may take,
    and `backoff` the first wait between attempts where the server asks for none. `advice` replaces
    entries of advice.yaml, for a caller whose users set no variables.
    """
    if not timeout > 0 or attempts < 1:
        raise InputError(
            "The timeout must be more than 0 seconds, and the attempts at least 1.",
            zh="超时时间必须大于 0 秒，尝试次数至少为 1。",
        )
    endpoint = replace(locate(name, env), advice=advice)
    return RemoteModel(endpoint, limits or Limits(256), timeout, attempts, backoff)


class RemoteModel:
    def __init__(
        self, endpoint: Endpoint, limits: Limits, timeout: float, attempts: int, backoff: float
    ) -> None:
        self._endpoint = endpoint
        self._limits = limits
        self._timeout = timeout
        self._attempts = attempts
        self._backoff = backoff
        self._wire: Wire | None = None
        self._connecting = asyncio.Lock()
        self._thinks_unannounced = False
        self._context = ContextWatch(endpoint.provider)

    @property
    def name(self) -> str:
        return self._endpoint.name

    async def chat(
        self,
        messages: Sequence[Message],
        *,
        schema: type[BaseModel] | None = None,
        max_tokens: int | None = None,
        on_text: Callable[[str], None] | None = None,
    ) -> Reply:
        request = Request(messages, schema, max_tokens, stream=on_text is not None)
        usage = Usage()
        try:
            async for attempt in retrying(self._attempts, self._backoff, self._limits, self._tell):
                draft = Draft(structured=schema is not None)
                with attempt:
                    seconds = await self._attempt(request, draft, on_text)
                usage += draft.usage(self._endpoint)
        except Failure as failure:
            partial = draft.text if failure.kind == "cut_off" else ""
            error = explain(failure, self._endpoint, usage, partial)
        else:
            model = one_line(draft.model or self._endpoint.model)
            return Reply(draft.text, model, usage, seconds)
        # Raised out here so that it has no link to the SDK's error, which holds the key.
        raise error

    async def aclose(self) -> None:
        wire, self._wire = self._wire, None
        if wire:
            await wire.aclose()

    def _tell(self, failure: Failure) -> None:
        if (listener := on_retry.get()) and not failure.mended:
            listener(explain(failure, self._endpoint, Usage(), ""))

    async def _attempt(
        self, request: Request, draft: Draft, on_text: Callable[[str], None] | None
    ) -> float:
        """The seconds that the model took, from when the request got its turn."""
        wire = await self._connect()
        shown = ""
        try:
            async with (
                self._limits.slot(),
                asyncio.timeout(self._timeout) as deadline,
                aclosing(wire.send(request)) as pieces,
            ):
                sent = monotonic()
                async for piece in pieces:
                    draft.add(piece)
                    if on_text and self._may_show(draft) and draft.text != shown:
                        on_text(shown := draft.text)
                seconds = monotonic() - sent
                await self._context.check(request, draft.tokens, wire)
        except TimeoutError:
            if not deadline.expired():
                raise
            raise Failure("timeout", f"{self._timeout:g} s") from None
        self._limits.speed_up()
        self._thinks_unannounced = not draft.structured and starts_mid_thought(draft.raw)
        draft.check()
        return seconds

    def _may_show(self, draft: Draft) -> bool:
        """Thinking with no opening tag looks like speech, so a model seen doing it is held back."""
        return draft.finished or not self._thinks_unannounced or starts_mid_thought(draft.raw)

    async def _connect(self) -> Wire:
        async with self._connecting:
            # Importing an SDK takes a second, in which the event loop has other callers to serve.
            self._wire = self._wire or await asyncio.to_thread(_make_wire, self._endpoint)
            return self._wire


def _make_wire(endpoint: Endpoint) -> Wire:
    with _IMPORTING:
        estimate_cost(endpoint.name, 0, 0)  # loads the price list
        if endpoint.provider == "gemini":
            from providers.gemini_wire import GeminiWire

            return GeminiWire(endpoint)
        from providers.openai_wire import OpenAIWire

        return OpenAIWire(endpoint)

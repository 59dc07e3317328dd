"""Noticing that a server dropped part of a prompt to fit its context, as Ollama does unasked."""

import re
import secrets
from contextlib import aclosing
from dataclasses import replace

from providers.chat import Message
from providers.failures import Failure
from providers.prompts import with_schema
from providers.wire import Request, Tokens, Wire

# Those whose address may be an Ollama's. Hosted models refuse a prompt that is too long.
_MAY_DROP = ("ollama", "local", "openai")
# No tokenizer joins two of these pieces, and the best average under two characters of Mandarin.
_PIECE = re.compile(r"[^\w\n]?[A-Za-z]+|\d{1,3}|[^\x00-\x7f]{1,2}|[!-/:-@\[-`{-~]+\n*|\n+")
_REPEATS = re.compile(r"(.)\1+")
_MARGIN = 0.9
# Ollama keeps a whole context or half of one. A smaller count is a prompt that came from a cache.
_LEAST_KEPT = 250


class ContextWatch:
    """Compares the tokens that one model says it read with the fewest that the prompt can have."""

    def __init__(self, provider: str) -> None:
        self._may_drop = provider in _MAY_DROP
        self._counts_all = provider == "ollama"

    async def check(self, request: Request, tokens: Tokens | None, wire: Wire) -> None:
        """Raise `Failure` if the model did not read the whole prompt."""
        if not tokens or not self._may_drop or tokens.input < _LEAST_KEPT:
            return
        fewest = _MARGIN * fewest_tokens(request)
        if tokens.input >= fewest or tokens.cached > tokens.input:
            return
        if not _fills_a_context(tokens.input):
            if not self._counts_all or tokens.input + tokens.cached >= fewest:
                return
            # Some versions leave cached tokens out of the count, and do not say so.
            if await _count_uncached(request, wire) >= fewest:
                self._counts_all = False
                return
        detail = f"{tokens.input:,} / {fewest / _MARGIN:,.0f}+ tokens"
        raise Failure("too_long", detail, advice="dropped")


def fewest_tokens(request: Request) -> int:
    messages = with_schema(request.messages, request.schema) if request.schema else request.messages
    return sum(len(_PIECE.findall(_REPEATS.sub(r"\1", m.content))) for m in messages)


def _fills_a_context(tokens: int) -> bool:
    return min(tokens % 1024, -tokens % 1024) <= 4


async def _count_uncached(request: Request, wire: Wire) -> int:
    """The same prompt behind a start that no cache holds, for a reply of one token."""
    messages = [Message("system", secrets.token_hex(4)), *request.messages]
    probe = replace(request, messages=messages, max_tokens=1, stream=False)
    async with aclosing(wire.send(probe)) as pieces:
        return max([piece.tokens.input async for piece in pieces if piece.tokens], default=0)

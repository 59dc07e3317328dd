"""Where a user's own bot is, and how to ask it something without giving away its secrets."""

import asyncio
import re
from collections.abc import Mapping
from pathlib import Path
from time import monotonic
from typing import Any
from urllib.parse import urlsplit

from calls import InputError, RingtrueError, without_secrets
from simulator.phrases import fill, load_words

TEXT_SCHEMES = ("http", "https")
VOICE_SCHEMES = ("twilio+ws", "twilio+wss", "twilio+http", "twilio+https", "ws", "wss")

_PROBLEMS = Path(__file__).with_name("problems.yaml")
_MAX_REPLY_BYTES = 200_000
_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)


class BotError(RingtrueError):
    """The call cannot go on, and the bot is the cause."""


class Address:
    """`name` has no user, password, query or fragment. Only it may reach a result or a message."""

    def __init__(
        self, url: str, schemes: tuple[str, ...], headers: Mapping[str, str], timeout: float
    ) -> None:
        self.name = without_secrets(_valid(url, schemes))
        self.headers = _checked(headers)
        self.timeout = timeout

    def error(self, problem: str, **values: object) -> BotError:
        words, blanks = load_words(_PROBLEMS)[problem], {k: str(v) for k, v in values.items()}
        return BotError(
            f"The agent at {self.name} {fill(words.en, blanks)}",
            zh=f"坐席 {self.name} {fill(words.zh, blanks)}",
        )

    def refusal(self, status: int) -> BotError:
        return self.error("refused" if status in (401, 403) else "status", status=status)

    def unreachable(self, error: Exception) -> BotError:
        # Only the kind of error is told, since its text can hold the address's secrets.
        if isinstance(error, TimeoutError):
            return self.error("timeout", seconds=f"{self.timeout:g}")
        return self.error("unreachable", kind=type(error).__name__)

    async def post(
        self, url: str, headers: Mapping[str, str] = {}, **content: Any
    ) -> tuple[bytes, float]:
        """The reply, and the seconds that it took. Nothing is retried, and no redirect followed."""
        import httpx2

        from providers.transport import tls_context

        try:
            client = httpx2.AsyncClient(verify=tls_context(), timeout=None)
            sent = monotonic()
            async with (
                asyncio.timeout(self.timeout),
                client,
                client.stream("POST", url, headers={**headers, **self.headers}, **content) as reply,
            ):
                if not reply.is_success:
                    raise self.refusal(reply.status_code)
                body = b""
                async for chunk in reply.aiter_bytes():
                    body += chunk
                    if len(body) > _MAX_REPLY_BYTES:
                        raise self.error("too_large")
                return body, monotonic() - sent
        except (TimeoutError, httpx2.HTTPError, httpx2.InvalidURL) as error:
            raise self.unreachable(error) from None


def _valid(url: str, schemes: tuple[str, ...]) -> str:
    try:
        parts = urlsplit(url)
        if parts.scheme in schemes and parts.hostname and parts.port != 0:
            return parts.geturl()
    except ValueError:
        pass
    example = f"{schemes[0]}://localhost:8000/{'turn' if schemes == TEXT_SCHEMES else 'ws'}"
    raise InputError(
        f"The agent's address is not valid. Write it like {example}.",
        zh=f"坐席地址无效，请写成 {example} 这样的形式。",
    )


def _checked(headers: Mapping[str, str]) -> dict[str, str]:
    for name, value in headers.items():
        if not (_HEADER_NAME.fullmatch(name) and value.isascii() and value.strip().isprintable()):
            raise InputError(
                "A header is not valid. Write `Name: value` on one line, in ASCII.",
                zh="请求头无效。请写成一行 `Name: value`，只用 ASCII 字符。",
            )
    return {name: value.strip() for name, value in headers.items()}

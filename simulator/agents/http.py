"""The user's own bot as the agent: one POST for each of its turns."""

import asyncio
import re
from collections.abc import Mapping
from functools import cache
from ssl import SSLContext
from time import monotonic
from urllib.parse import urlsplit

from pydantic import BaseModel, ValidationError

from calls import InputError, RingtrueError, without_secrets
from simulator.agents.agent import AgentTurn, AgentView
from simulator.apart import apart
from simulator.speech import OnText

_MAX_REPLY_BYTES = 200_000
_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)


class _Reply(BaseModel):
    text: str
    hang_up: bool | None = None


class HttpAgent:
    """A turn is never sent twice, since the bot may keep state. `timeout` covers a whole turn."""

    def __init__(
        self, url: str, *, headers: Mapping[str, str] | None = None, timeout: float = 30.0
    ) -> None:
        self.name = without_secrets(_valid(url))
        self._url = url
        self._headers = _checked(headers or {})
        self._timeout = timeout

    async def speak(self, view: AgentView, on_text: OnText | None = None) -> AgentTurn:
        request = {
            "call_id": view.call_id,
            "scenario": view.scenario,
            "language": view.language,
            "brief": view.brief,
            "turns": [{"speaker": turn.speaker, "text": turn.text} for turn in view.turns],
        }
        body, seconds = await apart(self._post(request))
        try:
            reply = _Reply.model_validate_json(body)
        except ValidationError:
            raise self._error(
                'did not answer with JSON like {"text": "..."}. Mend its reply.',
                '返回的不是 {"text": "..."} 这样的 JSON，请修改它的响应。',
            ) from None
        if on_text:
            on_text(reply.text)
        return AgentTurn(reply.text, bool(reply.hang_up), delay=seconds)

    async def _post(self, request: Mapping[str, object]) -> tuple[bytes, float]:
        """The reply, and the seconds that it took."""
        import httpx2

        try:
            client = httpx2.AsyncClient(verify=_certificates(), timeout=None)
            sent = monotonic()
            async with (
                asyncio.timeout(self._timeout),
                client,
                client.stream("POST", self._url, json=request, headers=self._headers) as response,
            ):
                self._check_status(response.status_code)
                body = b""
                async for chunk in response.aiter_bytes():
                    body += chunk
                    if len(body) > _MAX_REPLY_BYTES:
                        raise self._error(
                            "sent over 200 kB. Send one turn.", "返回超过 200 kB，请只返回一轮。"
                        )
                return body, monotonic() - sent
        except TimeoutError:
            raise self._error(
                f"did not answer within {self._timeout:g} s. Raise the timeout, or check the bot.",
                f"在 {self._timeout:g} 秒内没有响应。请调大超时，或检查该服务。",
            ) from None
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            # Only the kind of error is told, since its text can hold the address's secrets.
            raise self._error(
                f"could not be reached ({type(error).__name__}). Check that it is running.",
                f"连接失败（{type(error).__name__}），请确认服务已启动。",
            ) from None

    def _check_status(self, status: int) -> None:
        if status in (401, 403):
            raise self._error(
                f"refused the request (HTTP {status}). Check the auth header.",
                f"拒绝了请求（HTTP {status}），请检查认证请求头。",
            )
        if not 200 <= status < 300:
            raise self._error(
                f"answered HTTP {status}. Check the address and the bot's log.",
                f"返回了 HTTP {status}，请检查地址和该服务的日志。",
            )

    def _error(self, problem: str, zh: str) -> RingtrueError:
        return RingtrueError(f"The agent at {self.name} {problem}", zh=f"坐席 {self.name} {zh}")


@cache
def _certificates() -> SSLContext:
    """Loading them takes longer than a turn does, so it is done once."""
    import httpx2

    return httpx2.create_ssl_context()


def _valid(url: str) -> str:
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return parts.geturl()
    except ValueError:
        pass
    raise InputError(
        "The agent's address is not valid. Write it like http://localhost:8000/turn.",
        zh="坐席地址无效，请写成 http://localhost:8000/turn 这样的形式。",
    )


def _checked(headers: Mapping[str, str]) -> dict[str, str]:
    for name, value in headers.items():
        if not (_HEADER_NAME.fullmatch(name) and value.isascii() and value.strip().isprintable()):
            raise InputError(
                "A header is not valid. Write `Name: value` on one line, in ASCII.",
                zh="请求头无效。请写成一行 `Name: value`，只用 ASCII 字符。",
            )
    return {name: value.strip() for name, value in headers.items()}

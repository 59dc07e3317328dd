"""The HTTP client that both SDKs are given."""

import ssl
from functools import cache
from urllib.parse import urlsplit

import httpx2

from providers.failures import Failure

_CONNECT_TIMEOUT = httpx2.Timeout(None, connect=10.0)
_BAD_NETWORK_SETTINGS = "a *_PROXY or SSL_CERT_* variable is unusable"


@cache
def tls_context() -> ssl.SSLContext:
    """Shared, since loading the certificates costs more than many requests."""
    return httpx2.create_ssl_context()


def http_client(url: str) -> httpx2.AsyncClient:
    try:
        return _new_client(url)
    except (ImportError, ValueError, OSError, httpx2.InvalidURL):
        raise Failure("unreachable", _BAD_NETWORK_SETTINGS) from None


def _new_client(url: str) -> httpx2.AsyncClient:
    return httpx2.AsyncClient(
        verify=tls_context(),
        # A redirect would carry the call's text, and Gemini's key header, to another address.
        follow_redirects=False,
        # A system proxy cannot reach a server on this machine.
        trust_env=urlsplit(url).hostname not in ("localhost", "127.0.0.1", "::1"),
        limits=httpx2.Limits(max_connections=None, max_keepalive_connections=None),
        event_hooks={"request": [_time_connecting_only]},
    )


async def _time_connecting_only(request: httpx2.Request) -> None:
    # The SDKs' timeouts restart with each byte. The caller keeps one deadline for the whole reply.
    request.extensions["timeout"] = _CONNECT_TIMEOUT.as_dict()


def network_failure(error: BaseException) -> Failure:
    never_connected = (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.ProxyError)
    detail = f"{type(error).__name__}: {error}".removesuffix(": ")
    return Failure("unreachable" if isinstance(error, never_connected) else "server", detail)


def not_a_reply() -> Failure:
    return Failure("server", "the answer was not a chat reply")

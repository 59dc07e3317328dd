"""Telling from a server's answer what went wrong, and when to come back."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from time import time

from providers.errors import ErrorKind

LONGEST_WAIT = 120.0

# An unpaid account, which DashScope and others report with the status of a rate limit.
_UNPAID = (
    r"arrearage|freetieronly|insufficient balance|billing_hard_limit|billing_not_active"
    r"|paid ?bill ?(is )?overdue|commodity ?(has )?not ?purchased|budgetlimitexceeded"
)
# Providers disagree on status codes (Gemini's bad key is a 400), so their words come first.
_SIGNS: dict[ErrorKind, str] = {
    "blocked": r"data_?inspection_?failed|content_filter|content_policy|content exists risk",
    "bad_key": r"api_key_invalid|invalid_?api_?key|api key (not valid|expired)",
    "quota": rf"{_UNPAID}|enable billing",
    "region": r"location is not supported|unsupported_country|failed_precondition",
    "not_found": r"model_not_found|model_not_supported|model not exist|supported api model names",
    "too_long": r"context[_ ](length|size|window)|range of input length|input token count",
}
_STATUSES: dict[int, ErrorKind] = {
    401: "bad_key",
    402: "quota",
    403: "bad_key",
    404: "not_found",
    405: "not_found",
    408: "timeout",
    409: "server",
    410: "not_found",
    413: "too_long",
    429: "rate_limit",
    504: "timeout",
}


class Failure(Exception):
    """One attempt failed. `detail` is the server's own words, so it may hold the key."""

    def __init__(
        self, kind: ErrorKind, detail: str = "", wait: float | None = None, *, advice: str = ""
    ) -> None:
        super().__init__(kind)
        self.kind = kind
        self.detail = detail
        self.wait = wait
        self.advice = advice or kind  # its key in advice.yaml
        self.mended = False  # the next request leaves out what this one was refused for


def diagnose(
    provider: str, status: int | None, body: object, headers: Mapping[str, str]
) -> Failure:
    """`status` is None for an error that arrives inside a reply or a stream."""
    status = status or _inner_status(body)
    text = json.dumps(body, ensure_ascii=False, default=str)[:20_000]
    wait = _asked_wait(headers, text)
    kind = _kind(status, text)
    if kind == "rate_limit" and (_is_spent(provider, text) or (wait or 0) > LONGEST_WAIT):
        kind = "quota"
    detail = f"HTTP {status}: {_message(body)}" if status else _message(body)
    return Failure(kind, detail, wait)


def _kind(status: int | None, text: str) -> ErrorKind:
    if status == 429:
        return "rate_limit"
    if status is None or status < 500:
        for kind, sign in _SIGNS.items():
            if re.search(sign, text, re.IGNORECASE):
                return kind
    if status is None:
        return "server"
    if status < 400:
        return "not_found"  # a redirect, which is not followed
    return _STATUSES.get(status, "server" if status >= 500 else "bad_request")


def _is_spent(provider: str, text: str) -> bool:
    # DashScope says insufficient_quota for its tokens-a-minute limit. Gemini's daily quota
    # may come with a delay of a second.
    no_credit = "insufficient_quota" in text and provider != "qwen"
    return no_credit or bool(re.search(rf'(?i:{_UNPAID})|"quotaId": "[^"]*PerDay', text))


def _asked_wait(headers: Mapping[str, str], text: str) -> float | None:
    after = headers.get("retry-after", "").strip()
    if re.fullmatch(r"\d+(\.\d+)?", milliseconds := headers.get("retry-after-ms", "")):
        return float(milliseconds) / 1000
    if re.fullmatch(r"\d+(\.\d+)?", after):
        return float(after)
    with suppress(ValueError, OverflowError):
        return max(0.0, parsedate_to_datetime(after).timestamp() - time())
    delay = re.search(r'"retryDelay": "(\d+(?:\.\d+)?)s"', text)
    return float(delay[1]) if delay else None


def _inner_status(body: object) -> int | None:
    code = body.get("code") if isinstance(body, dict) else None
    return int(str(code)) if re.fullmatch(r"[45]\d\d", str(code)) else None


def _message(body: object) -> str:
    if isinstance(body, dict):
        inner = body.get("error") or body.get("message") or body.get("detail")
        if inner:
            return _message(inner) + (f" ({body['param']})" if body.get("param") else "")
    return str(body or "")

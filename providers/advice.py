"""Turning a failure into an error that names the fix and holds no secret."""

import re
from base64 import b64encode
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlsplit

from pydantic import TypeAdapter

from calls import Words, load_yaml, without_secrets
from providers.catalogue import PROVIDERS, Endpoint
from providers.chat import Usage
from providers.errors import ModelError
from providers.failures import Failure

_ADVICE = TypeAdapter(dict[str, Words]).validate_python(
    load_yaml(Path(__file__).with_name("advice.yaml"))
)
_WORD = re.compile(r"[\w*%+/=.~-]+", re.ASCII)
_TELLING_LENGTH = 8
_HIDDEN = "[hidden]"


def explain(failure: Failure, endpoint: Endpoint, usage: Usage, partial: str) -> ModelError:
    facts = {
        "name": endpoint.name,
        "address": without_secrets(endpoint.url),
        "key_variable": endpoint.key_variable,
        "url_variable": PROVIDERS[endpoint.provider].url_variable,
    }
    advice = endpoint.advice.get(failure.advice) or _ADVICE[failure.advice]
    detail = one_line(_redact(failure.detail, _secrets(endpoint)))
    return ModelError(
        advice.en.format(**facts) + (f" ({detail})" if detail else ""),
        zh=advice.zh.format(**facts) + (f"（{detail}）" if detail else ""),
        kind=failure.kind,
        usage=usage,
        partial=partial,
    )


def one_line(text: str, limit: int = 300) -> str:
    """Someone else's words, short and with nothing that a terminal would act on."""
    line = " ".join("".join(c if c.isprintable() else " " for c in text[: limit * 10]).split())
    return line if len(line) <= limit else line[:limit] + "…"


def _secrets(endpoint: Endpoint) -> list[str]:
    url = urlsplit(endpoint.url)
    secrets = [endpoint.key, *endpoint.headers.values(), *dict(parse_qsl(url.query)).values()]
    if url.username or url.password:
        user, password = unquote(url.username or ""), unquote(url.password or "")
        secrets += [password or user, b64encode(f"{user}:{password}".encode()).decode()]
    return [secret for secret in secrets if secret]


def _redact(text: str, secrets: list[str]) -> str:
    """Servers echo a key whole, cut short, escaped, or with stars for its middle."""
    size = _TELLING_LENGTH
    scraps = {secret[i : i + size] for secret in secrets for i in range(len(secret) - size + 1)}

    def hide(word: re.Match[str]) -> str:
        tells = "***" in word[0] or any(scrap in word[0] for scrap in scraps)
        return _HIDDEN if tells else word[0]

    for secret in secrets:
        whole = re.escape(secret)
        # A stand-in such as "x" is hidden only as a word, or it would shred the message.
        pattern = whole if len(secret) >= size else rf"\b{whole}\b"
        text = re.sub(pattern, _HIDDEN, text, flags=re.ASCII)
    return _WORD.sub(hide, text[:4000])

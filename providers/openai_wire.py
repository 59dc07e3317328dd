"""Every OpenAI-compatible server, through the `openai` SDK."""

from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import contextmanager
from typing import Any

import httpx2
import openai
from pydantic import BaseModel

from providers.catalogue import Endpoint
from providers.failures import Failure, diagnose
from providers.openai_reply import read_piece
from providers.prompts import alternate, with_schema
from providers.schemas import strict_schema
from providers.transport import http_client, network_failure, not_a_reply
from providers.wire import BARE_REFUSAL, THINKING_TOKENS, Features, Piece, Request

# Thinking takes ten seconds or more, which no phone call can spare.
_THINKING_OFF: dict[str, dict[str, Any]] = {
    "qwen": {"enable_thinking": False},
    "deepseek": {"thinking": {"type": "disabled"}},
    "openai": {"reasoning_effort": "none"},
    "ollama": {"reasoning_effort": "none"},
    "local": {"chat_template_kwargs": {"enable_thinking": False}},
}
_OBJECTIONS = {
    "thinking_off": r"thinking|reasoning|chat_template_kwargs",
    "json_schema": rf"response.format|schema|grammar|structured.output|{BARE_REFUSAL}",
    "json_object": r"response.format|json.object|json.mode",
    "room_to_think": r"max_(completion_|new_)?tokens|in the completion|output tokens",
    # vLLM refuses a cap that does not fit its context, and with none uses what is left.
    "length_cap": r"tokens'? is too large",
    "stream_usage": r"stream_options|include_usage",
    "unstreamed": r"stream",
}


class _Client(openai.AsyncOpenAI):
    """Without the headers that the SDK takes from OPENAI_* variables and sends to any address."""

    @property
    def default_headers(self) -> dict[str, str | openai.Omit]:
        json = "application/json"
        return {"Accept": json, "Content-Type": json, "User-Agent": "ringtrue"}


def client_for(endpoint: Endpoint) -> openai.AsyncOpenAI:
    return _Client(
        api_key=endpoint.key or "none",  # given no key, the SDK would send OPENAI_API_KEY
        base_url=endpoint.url,
        max_retries=0,
        http_client=http_client(endpoint.url),
    )


@contextmanager
def as_failures(
    provider: str, on_refusal: Callable[[Failure], Failure] = lambda failure: failure
) -> Iterator[None]:
    """Turns the SDK's errors into ours."""
    try:
        yield
    except openai.APIStatusError as error:
        failure = diagnose(provider, error.status_code, error.body, error.response.headers)
        raise on_refusal(failure) from None
    except (openai.APIConnectionError, httpx2.RequestError, OSError) as error:
        wrapped = isinstance(error, openai.APIError) and error.__cause__
        raise network_failure(wrapped or error) from None
    except openai.APIError as error:
        raise diagnose(provider, None, error.body, {}) from None
    except (ValueError, RecursionError):
        raise not_a_reply() from None


class OpenAIWire:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._client = client_for(endpoint)
        self._completions = self._client.chat.completions
        self._features = Features(_OBJECTIONS)
        if endpoint.provider == "deepseek":
            self._features.refused.add("json_schema")
        if endpoint.provider not in _THINKING_OFF:
            self._features.refused.add("thinking_off")

    async def send(self, request: Request) -> AsyncGenerator[Piece, None]:
        features = self._choose_features(request)
        provider = self._endpoint.provider
        with as_failures(provider, lambda failure: self._features.learn(failure, features)):
            reply = await self._completions.create(**self._arguments(request, features))
            if isinstance(reply, openai.AsyncStream):
                async with reply:
                    async for chunk in reply:
                        yield read_piece(provider, chunk)
            else:
                yield read_piece(provider, reply)

    async def aclose(self) -> None:
        await self._client.close()

    def _choose_features(self, request: Request) -> list[str]:
        refused = self._features.refused
        wanted = ["thinking_off"]
        if request.max_tokens and "thinking_off" in refused:
            wanted.append("room_to_think")
        if request.max_tokens:
            wanted.append("length_cap")
        if request.schema:
            wanted.append("json_object" if "json_schema" in refused else "json_schema")
        wanted.append("stream_usage" if request.stream or "unstreamed" in refused else "unstreamed")
        return [feature for feature in wanted if feature not in refused]

    def _arguments(self, request: Request, features: list[str]) -> dict[str, Any]:
        provider = self._endpoint.provider
        messages = request.messages
        # The SDK passes `extra_body` on as it is, and does not walk the schema on every request.
        extra = dict(_THINKING_OFF[provider]) if "thinking_off" in features else {}
        if request.schema:
            # Most servers only constrain the output with a schema, and never show it to the model.
            messages = with_schema(messages, request.schema)
            extra |= _response_format(request.schema, features)
        if request.max_tokens and "length_cap" in features:
            cap = "max_completion_tokens" if provider == "openai" else "max_tokens"
            extra[cap] = request.max_tokens + THINKING_TOKENS * ("room_to_think" in features)
        if "stream_usage" in features:
            extra["stream_options"] = {"include_usage": True}
        return {
            "model": self._endpoint.model,
            "messages": [{"role": m.role, "content": m.content} for m in alternate(messages)],
            "stream": "unstreamed" not in features,
            "extra_body": extra,
            "extra_headers": self._endpoint.headers,
        }


def _response_format(schema: type[BaseModel], features: list[str]) -> dict[str, Any]:
    if "json_schema" in features:
        described = {"name": "reply", "strict": True, "schema": strict_schema(schema)}
        return {"response_format": {"type": "json_schema", "json_schema": described}}
    return {"response_format": {"type": "json_object"}} if "json_object" in features else {}

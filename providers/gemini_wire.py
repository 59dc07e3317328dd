"""Gemini, through the `google-genai` SDK."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from typing import Any

import httpx2
from google import genai
from google.genai import errors, types
from google.genai.client import DebugConfig

from providers.catalogue import Endpoint
from providers.errors import ErrorKind
from providers.failures import diagnose
from providers.prompts import alternate, with_schema
from providers.schemas import gemini_schema
from providers.transport import http_client, network_failure, not_a_reply, tls_context
from providers.wire import BARE_REFUSAL, THINKING_TOKENS, Features, Piece, Request, Tokens

_OBJECTIONS = {"thinking_level": "thinking", "json_schema": f"schema|{BARE_REFUSAL}"}
_ENDINGS: dict[str, ErrorKind | None] = {
    "STOP": None,
    "MAX_TOKENS": "cut_off",
    "CONTINUATION": "cut_off",
    "SAFETY": "blocked",
    "RECITATION": "blocked",
    "LANGUAGE": "blocked",
    "BLOCKLIST": "blocked",
    "PROHIBITED_CONTENT": "blocked",
    "SPII": "blocked",
}


class GeminiWire:
    def __init__(self, endpoint: Endpoint) -> None:
        self._model = endpoint.model
        self._http = http_client(endpoint.url)
        # Whatever is left unsaid here, the SDK takes from the process's GOOGLE_* variables.
        self._client = genai.Client(
            api_key=endpoint.key,
            vertexai=False,
            debug_config=DebugConfig(client_mode=None),
            http_options=types.HttpOptions(
                base_url=endpoint.url,
                api_version="v1beta",  # v1 lacks the aliases
                httpx_async_client=self._http,
                client_args={"verify": tls_context(), "trust_env": False},
                async_client_args={"ssl": tls_context()},
            ),
        )
        self._features = Features(_OBJECTIONS)

    async def send(self, request: Request) -> AsyncGenerator[Piece, None]:
        wanted = ["thinking_level", "json_schema"] if request.schema else ["thinking_level"]
        features = [feature for feature in wanted if feature not in self._features.refused]
        arguments = self._arguments(request, features)
        models = self._client.aio.models
        try:
            if request.stream:
                stream = await models.generate_content_stream(**arguments)
                async with aclosing(_closable(stream)) as chunks:
                    async for chunk in chunks:
                        yield _read_piece(chunk)
            else:
                yield _read_piece(await models.generate_content(**arguments))
        except errors.APIError as error:
            headers = getattr(error.response, "headers", {})
            status = error.code if isinstance(error.code, int) else None
            failure = diagnose("gemini", status, error.details, headers)
            raise self._features.learn(failure, features) from None
        except (httpx2.RequestError, OSError) as error:
            raise network_failure(error) from None
        except (ValueError, TypeError, AttributeError, RecursionError):
            # What the SDK raises on a web page, or on JSON of another shape.
            raise not_a_reply() from None

    async def aclose(self) -> None:
        await self._http.aclose()
        self._client.close()

    def _arguments(self, request: Request, features: list[str]) -> dict[str, Any]:
        config = types.GenerateContentConfig(
            automatic_function_calling=types.AutomaticFunctionCallingConfig(disable=True),
            # Or the SDK sends follow-up requests without end, past the limits and the retries.
            automatic_continuation=False,
        )
        messages = request.messages
        if request.schema:
            config.response_mime_type = "application/json"
            if "json_schema" in features:
                config.response_json_schema = gemini_schema(request.schema)
            else:
                messages = with_schema(messages, request.schema)
        contents = []
        for message in alternate(messages):
            if message.role == "system":
                config.system_instruction = message.content
            else:
                role = "user" if message.role == "user" else "model"
                contents.append(types.Content(role=role, parts=[types.Part(text=message.content)]))
        if request.max_tokens:
            config.max_output_tokens = request.max_tokens + THINKING_TOKENS
        if "thinking_level" in features:
            config.thinking_config = types.ThinkingConfig(thinking_level=types.ThinkingLevel.LOW)
        return {"model": self._model, "contents": contents, "config": config}


async def _closable(
    stream: AsyncIterator[types.GenerateContentResponse],
) -> AsyncGenerator[types.GenerateContentResponse, None]:
    """Closing the SDK's stream leaves its connection open. Cancelling its reader does not."""
    chunks: asyncio.Queue[types.GenerateContentResponse | None] = asyncio.Queue()

    async def read() -> None:
        async for chunk in stream:
            chunks.put_nowait(chunk)

    reader = asyncio.create_task(read())
    reader.add_done_callback(lambda _: chunks.put_nowait(None))
    try:
        while (chunk := await chunks.get()) is not None:
            yield chunk
        reader.result()
    finally:
        reader.cancel()
        await asyncio.gather(reader, return_exceptions=True)


def _read_piece(reply: types.GenerateContentResponse) -> Piece:
    candidate = reply.candidates[0] if reply.candidates else types.Candidate()
    parts = (candidate.content and candidate.content.parts) or []
    block = reply.prompt_feedback and reply.prompt_feedback.block_reason
    ending = block or candidate.finish_reason
    problem = _ENDINGS.get(ending.value, "bad_reply") if ending else None
    return Piece(
        text="".join(part.text or "" for part in parts if not part.thought),
        model=reply.model_version,
        tokens=_tokens(reply.usage_metadata),
        last=bool(ending),
        problem="blocked" if block else problem,
        detail=ending.value if ending and problem else "",
    )


def _tokens(counts: types.GenerateContentResponseUsageMetadata | None) -> Tokens | None:
    if not counts or not counts.prompt_token_count:
        return None
    output = (counts.candidates_token_count or 0) + (counts.thoughts_token_count or 0)
    return Tokens(counts.prompt_token_count, output, counts.cached_content_token_count or 0)

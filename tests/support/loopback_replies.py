"""What the loopback server can answer, and how each API writes it."""

import json
from dataclasses import dataclass, field

JSON = {"content-type": "application/json"}
EVENTS = {"content-type": "text/event-stream"}


@dataclass
class Fault:
    """An HTTP error. `retry_after=0` lets a test retry with no wait."""

    status: int = 500
    message: str = "Something went wrong."
    code: str | None = None
    retry_after: float | str | None = None
    body: str | dict | list | None = None  # sent in place of the usual error
    headers: dict = field(default_factory=dict)
    hang: bool = False  # never answer
    drop: bool = False  # close the connection


@dataclass
class Says:
    """A reply with something unusual about it."""

    text: str = ""
    finish: str | None = "stop"  # None ends a stream early
    model: str | None = None
    tokens: tuple[int, int] | None = (100, 20)
    then: dict | None = None  # an error event that ends the stream
    chunk: int = 4  # characters in each piece of a stream


def render(request, reply):
    """The status, headers and body."""
    if isinstance(reply, Fault):
        return _fault(request, reply)
    if isinstance(reply, bytes):
        return 200, {"content-type": "application/octet-stream"}, reply
    if not isinstance(reply, Says):
        reply = Says(reply if isinstance(reply, str) else json.dumps(reply, ensure_ascii=False))
    write = _gemini if request.gemini else _openai
    if not request.stream:
        return 200, JSON, json.dumps(write(request, reply, reply.text, last=True))
    pieces = [reply.text[i : i + reply.chunk] for i in range(0, len(reply.text), reply.chunk)]
    events = [write(request, reply, piece, last=False) for piece in pieces]
    events.append({"error": reply.then} if reply.then else write(request, reply, "", last=True))
    if request.body.get("stream_options") and reply.tokens and not reply.then:
        events.append({"choices": [], "usage": _openai_usage(reply)})
    done = "" if request.gemini else "data: [DONE]\n\n"
    return 200, EVENTS, "".join(f"data: {json.dumps(event)}\n\n" for event in events) + done


def _fault(request, fault):
    error = {"message": fault.message, "code": fault.code}
    if request.gemini:
        error |= {"code": fault.status, "status": fault.code or "UNKNOWN"}
    body = {"error": error} if fault.body is None else fault.body
    wait = {} if fault.retry_after is None else {"retry-after": fault.retry_after}
    if isinstance(body, str):
        return fault.status, {"content-type": "text/html"} | wait | fault.headers, body
    return fault.status, JSON | wait | fault.headers, json.dumps(body)


def _openai(request, reply, text, *, last):
    choice = {
        "index": 0,
        "delta" if request.stream else "message": {"role": "assistant", "content": text or None},
        "finish_reason": reply.finish if last else None,
    }
    usage = _openai_usage(reply) if reply.tokens and not request.stream else None
    return {"id": "1", "model": reply.model or request.model, "choices": [choice], "usage": usage}


def _openai_usage(reply):
    prompt, completion = reply.tokens
    total = prompt + completion
    return {"prompt_tokens": prompt, "completion_tokens": completion, "total_tokens": total}


def _gemini(request, reply, text, *, last):
    candidate = {"content": {"role": "model", "parts": [{"text": text}] if text else []}}
    body = {"candidates": [candidate], "modelVersion": reply.model or request.model}
    if last and reply.finish:
        names = {"stop": "STOP", "length": "MAX_TOKENS", "content_filter": "SAFETY"}
        candidate["finishReason"] = names.get(reply.finish, reply.finish)
    if last and reply.tokens:
        prompt, output = reply.tokens
        body["usageMetadata"] = {"promptTokenCount": prompt, "candidatesTokenCount": output}
    return body

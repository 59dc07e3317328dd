"""A model server on 127.0.0.1 that speaks OpenAI chat and Gemini, plain and streamed.

    with Loopback(lambda request: "Hello") as server:
        model = open_model("local:test", server.env)

`respond` gives text, a dict (sent as JSON text), bytes, a `Says` or a `Fault`. It runs in the
server's one thread, so it needs no lock and must not block.
"""

import asyncio
import json
import time
from contextlib import suppress
from dataclasses import dataclass, field

from providers import PROVIDERS
from tests.support.loopback_fakes import FakeModel, sample
from tests.support.loopback_replies import Fault, Says, render
from tests.support.threaded import ThreadedServer

__all__ = ["FakeModel", "Fault", "Loopback", "Request", "Says", "in_turn", "sample"]


@dataclass
class Request:
    path: str
    headers: dict  # names in lower case
    body: dict
    at: float = field(default_factory=time.monotonic)

    @property
    def gemini(self):
        return "/models/" in self.path

    @property
    def stream(self):
        return ":stream" in self.path or bool(self.body.get("stream"))

    @property
    def model(self):
        return self.path.split("/models/")[1].split(":")[0] if self.gemini else self.body["model"]

    @property
    def messages(self):
        """As `{"role", "content"}` dicts with OpenAI's role names, whichever API was used."""
        if not self.gemini:
            return self.body["messages"]
        system = self.body.get("systemInstruction")
        contents = [*([system | {"role": "system"}] if system else []), *self.body["contents"]]
        return [
            {
                "role": each["role"].replace("model", "assistant"),
                "content": each["parts"][0]["text"],
            }
            for each in contents
        ]

    @property
    def text(self):
        return "\n".join(message["content"] for message in self.messages)

    @property
    def schema(self):
        """The JSON Schema asked for, or None."""
        if self.gemini:
            return self.body.get("generationConfig", {}).get("responseJsonSchema")
        if described := self.body.get("response_format", {}).get("json_schema"):
            return described["schema"]
        last_line = self.messages[0]["content"].rpartition("\n")[2]
        return json.loads(last_line) if '"properties":{' in last_line else None


def in_turn(*replies):
    """A `respond` that gives these in order, and the last one from then on."""
    queue = list(replies)
    return lambda request: queue.pop(0) if len(queue) > 1 else queue[0]


def _anything_valid(request):
    return sample(request.schema) if request.schema else "OK"


class Loopback(ThreadedServer):
    """Each answer takes `delay` seconds. A long benchmark passes `keep=False` to save memory."""

    def __init__(self, respond=_anything_valid, delay=0.0, *, keep=True):
        self.respond, self.delay, self.keep = respond, delay, keep
        self.paused = False  # holds every answer back
        self.requests = []
        self.count = self.connections = self.most_at_once = 0
        self._at_once = 0

    @property
    def env(self):
        """Variables that point every provider here, each with a key of its own."""
        env = {}
        for name, provider in PROVIDERS.items():
            env[provider.url_variable] = self.url.removesuffix("/v1" if name == "gemini" else "")
            if provider.needs_key:
                env[provider.key_variables[0]] = f"sk-{name}-0a1b2c3d4e5f"
        return env

    async def _serve_until(self, stopped, ready):
        server = await asyncio.start_server(self._serve, "127.0.0.1", 0, backlog=1024)
        self.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1"
        ready.set()
        await stopped.wait()
        server.close()

    async def _serve(self, reader, writer):
        self.connections += 1
        try:
            with suppress(ConnectionError, asyncio.IncompleteReadError, asyncio.CancelledError):
                while await self._answer(await _read_request(reader), reader, writer):
                    pass
        except Exception as error:
            self._crash = self._crash or error  # a test's own `respond` failed
        finally:
            writer.close()

    async def _answer(self, request, reader, writer):
        """Returns whether the connection stays open."""
        self.count += 1
        if self.keep:
            self.requests.append(request)
        reply = self.respond(request)
        self._at_once += 1
        self.most_at_once = max(self.most_at_once, self._at_once)
        try:
            if isinstance(reply, Fault) and reply.hang:
                await reader.read()
                return False
            await asyncio.sleep(self.delay)
            while self.paused:
                await asyncio.sleep(0.02)
        finally:
            self._at_once -= 1
        if isinstance(reply, Fault) and reply.drop:
            return False
        writer.write(_http(*render(request, reply)))
        await writer.drain()
        return True


async def _read_request(reader):
    first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
    pairs = (line.partition(":") for line in lines)
    headers = {name.lower(): value.strip() for name, _, value in pairs}
    body = await reader.readexactly(int(headers.get("content-length", 0)))
    return Request(first.split()[1], headers, json.loads(body or "{}"))


def _http(status, headers, body):
    content = body if isinstance(body, bytes) else body.encode()
    lines = [f"{name}: {value}" for name, value in headers.items()]
    head = [f"HTTP/1.1 {status} Status", *lines, f"content-length: {len(content)}", "", ""]
    return "\r\n".join(head).encode() + content

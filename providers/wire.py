"""What the two SDKs are reduced to: one request in, pieces of a reply out."""

import re
from collections.abc import AsyncGenerator, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from pydantic import BaseModel

from providers.chat import Message
from providers.errors import ErrorKind
from providers.failures import Failure

# Thinking counts against the length cap, so a model that thinks gets this much more.
THINKING_TOKENS = 8192
# All that Gemini says of a schema that it finds too complex, also through a gateway.
BARE_REFUSAL = "request contains an invalid argument"


@dataclass(frozen=True)
class Request:
    messages: Sequence[Message]
    schema: type[BaseModel] | None
    max_tokens: int | None
    stream: bool


@dataclass(frozen=True)
class Tokens:
    input: int
    output: int  # with thinking, which is billed as output
    cached: int = 0


@dataclass(frozen=True)
class Piece:
    """Part of a streamed reply, or all of a plain one."""

    text: str = ""
    model: str | None = None
    tokens: Tokens | None = None
    last: bool = False
    problem: ErrorKind | None = None
    detail: str = ""


class Wire(Protocol):
    def send(self, request: Request) -> AsyncGenerator[Piece, None]:
        """Make exactly one HTTP request. Raises `Failure`."""

    async def aclose(self) -> None: ...


class Features:
    """Options that only some models accept. One that a server objects to is not sent again."""

    def __init__(self, objections: Mapping[str, str]) -> None:
        self._objections = objections
        self.refused: set[str] = set()

    def learn(self, failure: Failure, sent: Sequence[str]) -> Failure:
        """Mark the failure as mended if it objects to one of the options sent."""
        for feature in sent if failure.kind in ("bad_request", "too_long") else ():
            if re.search(self._objections[feature], failure.detail, re.IGNORECASE):
                self.refused.add(feature)
                failure.mended = True
                break
        return failure

"""What a chat model is, whoever serves it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from pydantic import BaseModel


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    content: str


class Usage(BaseModel, frozen=True):
    """What requests used. None means unknown, and anything plus unknown is unknown."""

    requests: int = 0
    input_tokens: int | None = 0
    output_tokens: int | None = 0
    cost_usd: float | None = 0.0

    def __add__(self, other: "Usage") -> "Usage":
        pairs = ((name, value, getattr(other, name)) for name, value in self)
        return Usage(**{name: None if a is None or b is None else a + b for name, a, b in pairs})


@dataclass(frozen=True)
class Reply:
    text: str
    model: str  # as the reply names it, since providers reroute ids
    usage: Usage
    seconds: float | None = None  # of the attempt that worked, without our own waits


class ChatModel(Protocol):
    @property
    def name(self) -> str:
        """`provider:model`."""

    async def chat(
        self,
        messages: Sequence[Message],
        *,
        schema: type[BaseModel] | None = None,
        max_tokens: int | None = None,
        on_text: Callable[[str], None] | None = None,
    ) -> Reply:
        """Answer, or raise `ModelError`. `on_text` streams: it gets the whole text so far."""

    async def aclose(self) -> None:
        """Free the connections."""

"""What a listener is, and what it is told besides the turn."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from listening.reading import Reading
from personas import Point, Script
from providers import Usage


@dataclass(frozen=True)
class Context:
    """Where the call stands as the agent speaks."""

    script: Script
    untold: tuple[Point, ...] = ()  # the points to listen for
    last_line: str = ""  # the customer's
    awaited: Point | None = None  # the point that the customer has asked about
    asked: int = 0  # which of its questions they put last
    # By point id, the turn that half told it.
    begun: Mapping[str, str] = field(default_factory=dict)
    has_complained: bool = False


class Listener(Protocol):
    @property
    def name(self) -> str:
        """`words`, `local` or `provider:model`."""

    async def read(self, text: str, context: Context) -> tuple[Reading, Usage]:
        """What the agent's turn means, and what it cost to find out."""

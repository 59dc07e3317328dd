"""What a voice bot's messages mean, whichever protocol carries them."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

from providers.speech import Samples


class Mark(NamedTuple):
    """To be sent back once the sound before it has played."""

    reply: Callable[[], str]


class Clear:
    """The bot takes back the sound that has not played yet."""


Event = Samples | Mark | Clear | None


class Framing(Protocol):
    """For one call."""

    rate: int
    format: str  # in words, for a user whose bot sends another

    def opening(self) -> list[str]: ...

    def frame(self, sound: Samples) -> str | bytes: ...

    def read(self, message: str | bytes) -> Event:
        """Raises `ValueError` for what the protocol does not allow."""

    def closing(self) -> list[str]: ...


class Stream(NamedTuple):
    """A socket to open. `url` and `headers` may hold secrets."""

    url: str
    headers: Mapping[str, str]
    framing: Framing
    from_webhook: bool = False

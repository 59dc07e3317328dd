"""What a visitor set up under Settings. It is stored, but for keys, which stay in memory."""

from dataclasses import dataclass, field

from pydantic import BaseModel

from calls import Language, without_secrets
from ringtrue.settings import Role
from ringtrue.work.roles import lacks_scheme

BOT = "bot"  # stands among the providers for the address of the visitor's own agent
_GAP = "…"


def with_gaps(typed: str) -> str:
    """What may be stored of a box that can hold an address, so that it shows what to type again."""
    if lacks_scheme(typed):
        return without_secrets(f"://{typed}", _GAP).removeprefix("://")
    return without_secrets(typed, _GAP)


def has_gap(typed: str) -> bool:
    return _GAP in typed


@dataclass(frozen=True)
class Secret:
    """A key, with the whole address that it was typed for."""

    key: str = field(default="", repr=False)
    address: str = field(default="", repr=False)


Secrets = dict[str, Secret]  # by provider, for one browser tab


class Connection(BaseModel):
    """How one provider is reached. What is left empty is the server's."""

    address: str = ""
    model: str = ""
    has_key: bool = False
    shortened: bool = False  # the address had a password or a query

    @classmethod
    def of(cls, secret: Secret, model: str = "") -> "Connection":
        bare = without_secrets(secret.address)
        shortened = bare != secret.address
        return cls(address=bare, model=model, has_key=bool(secret.key), shortened=shortened)


class Privacy(BaseModel):
    mask: bool = False


class Choices(BaseModel):
    models: dict[Role, str] = {}  # a role that is not here takes the server's default
    reset: set[Role] = set()  # roles that the visitor has given back to the default
    connections: dict[str, Connection] = {}  # by provider
    whisper: str | None = None
    voices: dict[Language, str] = {}  # the customer's, for phoning a voice bot

    def secret(self, provider: str, held: Secrets) -> Secret | None:
        """What the connection needs, or None if that was typed once and is gone."""
        connection = self.connections.get(provider, Connection())
        if not (connection.has_key or connection.shortened):
            return Secret(address=connection.address)
        secret = held.get(provider)
        # Another tab may have changed the address, and a key must not follow it there.
        fits = secret and Connection.of(secret, connection.model) == connection
        return secret if fits else None

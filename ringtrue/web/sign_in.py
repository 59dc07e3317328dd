"""Who is signed in to a team server. Gradio keeps that in memory, and a restart would lose it."""

import hmac
import time
from typing import Any

from pydantic import BaseModel

from ringtrue.history import History

_LASTS_SECONDS = 30 * 86_400


class _SignedIn(BaseModel):
    pass


class SignIns(dict[str, str]):
    """In place of Gradio's dictionary from a browser's token to its name."""

    def __init__(self, history: History, password: str) -> None:
        self._history, self._password = history, password

    def __setitem__(self, token: str, name: str) -> None:
        name = self._known_as(name)
        self._history.remember(name, self._stored_as(token), _SignedIn())
        super().__setitem__(token, name)

    def __delitem__(self, token: str) -> None:
        self._history.forget(self[token], self._stored_as(token))
        super().__delitem__(token)

    def get(self, token: Any, default: Any = None, /) -> Any:
        if token and token not in self:
            since = time.time() - _LASTS_SECONDS
            if name := self._history.who_remembers(self._stored_as(token), since):
                super().__setitem__(token, name)
        return super().get(token, default)

    def _known_as(self, name: str) -> str:
        """A new name is an old one that differs only in case. Two old ones stay apart."""
        owners = self._history.owners()
        alike = (owner for owner in owners if owner.casefold() == name.casefold())
        return name if name in owners else next(alike, name)

    def _stored_as(self, token: str) -> str:
        """The file holds no token, and a new password signs everybody out."""
        return "sign-in/" + hmac.new(self._password.encode(), token.encode(), "sha256").hexdigest()

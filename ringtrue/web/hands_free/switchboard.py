"""Who may open the socket, and how much may come through it.

Gradio's password and its check of the origin cover no socket. So both are checked here, and a
ticket from one of the page's handlers ties the socket to a `Visit` and its caps.
"""

import asyncio
import json
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from calls import InputError
from calls.audio.record import RATE
from ringtrue.web.caps import VISITORS_PER_ADDRESS
from ringtrue.web.hands_free.call import SpokenCall
from ringtrue.web.site import Site
from ringtrue.web.visit import Visit

_TICKET_SECONDS = 60
_SILENT_SECONDS = 30  # the page sends sound all the time, so this is a dead connection
_LARGEST_SOUND = RATE  # bytes: half a second
_LARGEST_TEXT = 200
# Sound cannot come faster than it is made. Any message counts as at least this much of it.
_LEAST_SECONDS = 0.03
_AHEAD_SECONDS = 30
_CLOCK_DRIFT = 1.1


@dataclass
class _Ticket:
    visit: Visit
    entry_id: str
    in_view: Callable[[], bool]
    expires: float


class Switchboard:
    """A visitor has one hands-free call at a time. A new one ends the one before."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self._tickets: dict[str, _Ticket] = {}
        self._calls: dict[str, SpokenCall] = {}  # by owner

    def route(self) -> WebSocketRoute:
        return WebSocketRoute("/hands-free", self._answer)

    def check_room(self, visit: Visit) -> None:
        others = [call.visit for owner, call in self._calls.items() if owner != visit.owner]
        neighbours = sum(other.address == visit.address for other in others)
        if len(others) >= self._site.caps.hands_free_calls or (
            self._site.public and neighbours >= VISITORS_PER_ADDRESS
        ):
            raise visit.refuse("hands_free.full")

    def ticket(self, visit: Visit, entry_id: str, in_view: Callable[[], bool]) -> str:
        """Good for one socket, soon."""
        now, code = time.monotonic(), secrets.token_urlsafe(24)
        self._tickets = {
            key: each
            for key, each in self._tickets.items()
            if each.expires > now and each.visit.owner != visit.owner
        }
        self._tickets[code] = _Ticket(visit, entry_id, in_view, now + _TICKET_SECONDS)
        return code

    async def drop(self, visit: Visit, ticket: object) -> None:
        """The page has lost that ticket's socket. Returns once its last words are stored."""
        if (call := self._calls.get(visit.owner)) and call.ticket == ticket:
            await call.end("lost")

    async def _answer(self, socket: WebSocket) -> None:
        code = socket.query_params.get("ticket", "")
        ticket = self._tickets.pop(code, None)
        fresh = ticket and ticket.expires > time.monotonic() and _is_from_our_page(socket)
        if not (ticket and fresh and await self._is_signed_in(socket, ticket.visit)):
            await socket.close()  # which is a 403
            return
        visit = ticket.visit
        await socket.accept()

        async def send(message: dict[str, Any]) -> None:
            with suppress(WebSocketDisconnect, RuntimeError):  # the page has gone
                await socket.send_json(message)

        while earlier := self._calls.get(visit.owner):
            await earlier.end("moved")
        try:
            self.check_room(visit)
        except InputError:
            await send({"type": "ended", "why": "full"})
        else:
            call = SpokenCall(visit, code, ticket.entry_id, ticket.in_view, send)
            self._calls[visit.owner] = call
            receiving = asyncio.create_task(self._receive(socket, call))
            try:
                await call.run()
            finally:
                receiving.cancel()
                del self._calls[visit.owner]
                call.ended.set()
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.close()

    async def _is_signed_in(self, socket: WebSocket, visit: Visit) -> bool:
        name = await socket.app.get_current_user(socket)
        same = self._site.public or (name or "") == visit.owner
        return same and await socket.app.is_authenticated(socket)

    async def _receive(self, socket: WebSocket, call: SpokenCall) -> None:
        began, seconds, why = time.monotonic(), 0.0, "lost"
        with suppress(TimeoutError):
            while why == "lost":
                message = await asyncio.wait_for(socket.receive(), _SILENT_SECONDS)
                if message["type"] != "websocket.receive":
                    break
                sound, text = message.get("bytes") or b"", message.get("text")
                seconds += max(len(sound) / 2 / RATE, _LEAST_SECONDS)
                early = seconds - _CLOCK_DRIFT * (time.monotonic() - began) > _AHEAD_SECONDS
                if early or len(sound) > _LARGEST_SOUND or len(sound) % 2:
                    why = "refused"
                elif text is None:
                    call.hear(sound)
                elif (report := _parsed(text)) is None:
                    why = "refused"
                elif await self._is_signed_in(socket, call.visit):
                    call.note(report)
                else:
                    why = "signed_out"
        call.stop(why)


def _is_from_our_page(socket: WebSocket) -> bool:
    """A page's script can set none of these headers. A proxy may leave the port out of them."""
    with suppress(ValueError):
        origin = urlsplit(socket.headers.get("origin", ""))
        hosts = {socket.headers.get(name, "").lower() for name in ("host", "x-forwarded-host")}
        return bool(origin.hostname) and not hosts.isdisjoint({origin.netloc, origin.hostname})
    return False


def _parsed(text: str) -> dict[str, Any] | None:
    with suppress(ValueError):
        if len(text) <= _LARGEST_TEXT and isinstance(report := json.loads(text), dict):
            return report
    return None

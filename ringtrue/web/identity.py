"""Whose calls a request may see, and which network address its spending counts against."""

import hashlib
import ipaddress
import re
import secrets

import gradio as gr

from ringtrue.web.site import Site

_TOKEN = re.compile(r"[\w-]{32}", re.ASCII)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def is_token(token: object) -> bool:
    return isinstance(token, str) and bool(_TOKEN.fullmatch(token))


def owner_of(site: Site, name: str | None, token: object) -> str | None:
    """The name that was signed in with or, in public mode, the browser's token."""
    if not site.public:
        return name or ""
    return _digest(str(token)) if is_token(token) else None


def address_of(site: Site, request: gr.Request) -> str:
    hops = [request.client.host]
    # Only a Space's proxy is trusted to say who called, and only in what it appended itself.
    if "SPACE_ID" in site.settings.env:
        hops = [*request.headers.get("x-forwarded-for", "").split(","), *hops]
    return _digest(next(filter(None, map(_public_network, reversed(hops))), hops[-1]))


def _public_network(hop: str) -> str | None:
    try:
        address = ipaddress.ip_address(hop.strip())
    except ValueError:
        return None
    # One IPv6 subscriber holds a whole /64.
    network = ipaddress.ip_network((address, 32 if address.version == 4 else 64), strict=False)
    return str(network) if address.is_global else None


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()[:32]

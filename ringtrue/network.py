"""Proxies, certificates and the Hub's address, which libraries read from the process alone."""

import os
import re
from collections.abc import Mapping
from urllib.request import getproxies

from ringtrue.render.texts import input_error

_FOR_LIBRARIES = re.compile(r"HF_\w+|(?i:(https?|all|no)_proxy)|SSL_CERT_(FILE|DIR)")
_SCHEMES = ("http", "https", "all")
_LOOPBACK = ("localhost", "127.0.0.1", "::1")

_adopted: dict[str, str] = {}


def adopt(saved: Mapping[str, str]) -> None:
    """Hand these settings of `.env` to this process and its workers, unless they are set."""
    for name, value in list(_adopted.items()):
        if saved.get(name) != value and os.environ.get(name) == _adopted.pop(name, None):
            os.environ.pop(name, None)  # the file has been edited since
    already = {name.upper() for name, value in os.environ.items() if value.strip()}
    for name, value in saved.items():
        if _FOR_LIBRARIES.fullmatch(name) and name.upper() not in already:
            os.environ[name] = _adopted[name] = value


def bypass_proxy(*hosts: str) -> None:
    """A proxy cannot reach this machine's own servers, and Gradio calls its own to start."""
    proxies = getproxies()
    used = {scheme: proxies[scheme] for scheme in _SCHEMES if scheme in proxies}
    if not used:
        return
    for scheme, address in used.items():
        # Once no_proxy is set, Python no longer looks at the settings of Windows and macOS.
        # GNOME writes socks://, which the HTTP libraries know only as socks5://.
        usable = re.sub(r"^socks://", "socks5://", address)
        if os.environ.get(f"{scheme}_proxy", os.environ.get(f"{scheme.upper()}_PROXY")) != usable:
            os.environ[f"{scheme}_proxy"] = usable
    listed = [host.strip() for host in proxies.get("no", "").split(",") if host.strip()]
    if "*" not in listed:
        os.environ["no_proxy"] = ",".join(dict.fromkeys([*listed, *_LOOPBACK, *hosts]))


def check_proxy() -> None:
    """Gradio makes HTTP clients as it is imported, and a bad setting ends that in a traceback."""
    import httpx2

    try:
        httpx2.Client().close()
    except (ImportError, ValueError, OSError, httpx2.InvalidURL):
        # The value is not shown, since it may hold a password.
        raise input_error("error.proxy") from None

"""Network addresses, whose password and query may be a credential."""

import re

_SECRETS = re.compile(r"(?<=://)[^/?#]*@|[?#].*", re.DOTALL)


def without_secrets(address: str, gap: str = "") -> str:
    """Without its user, password and query. A `gap` marks where each stood."""

    def left(secret: re.Match[str]) -> str:
        mark = secret[0][0]
        return gap and (mark + gap if mark in "?#" else f"{gap}@")

    return _SECRETS.sub(left, address)

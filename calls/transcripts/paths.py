"""The paths of vendors.yaml, followed through parsed JSON."""

import re
from functools import lru_cache
from typing import Any

from pydantic_core import from_json

_Keys = tuple[tuple[str, str], ...]  # each key, and its snake_case spelling


def pick(value: Any, paths: str) -> Any:
    """What the first fruitful path leads to, or None."""
    for keys in _split(paths):
        found = _follow(value, keys)
        if found is not None and found != []:
            return found
    return None


def follow(value: Any, path: str) -> Any:
    """What one path leads to, even an empty list."""
    return _follow(value, _split(path)[0])


def parsed(value: Any) -> Any:
    """Some services send JSON as a string within their JSON."""
    return _from_string(value) if isinstance(value, str) and value[:1] in ("[", "{") else value


@lru_cache(maxsize=2)
def _from_string(text: str) -> Any:
    try:
        return from_json(text)
    except ValueError:
        return None


@lru_cache(maxsize=512)
def _split(paths: str) -> list[_Keys]:
    return [
        tuple(
            (key, re.sub("(?<=[a-z])(?=[A-Z])", "_", key).lower() if key[:1].islower() else key)
            for key in path.split(".")
        )
        for path in paths.split("|")
        if path
    ]


def _follow(value: Any, keys: _Keys) -> Any:
    for position, (key, snake) in enumerate(keys):
        if isinstance(value, str):
            value = parsed(value)
        if isinstance(value, dict):
            value = value[key] if key in value else value.get(snake)
        elif not isinstance(value, list) or not value:
            return None
        elif key == "*":
            return _spread(value, keys[position + 1 :])
        else:
            value = value[int(key)] if key in ("0", "-1") else None
    return value


def _spread(items: list[Any], keys: _Keys) -> list[Any]:
    found = []
    for part, item in enumerate(items):
        inner = _follow(item, keys)
        for entry in inner if isinstance(inner, list) else [inner]:
            if isinstance(entry, dict):
                found.append({"part": part, "parent": item, **entry})
            elif entry is not None:
                found.append(entry)
    return found

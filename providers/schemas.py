"""A pydantic model's JSON Schema, in the forms that servers accept."""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from pydantic import BaseModel

Schema = dict[str, Any]

_NOT_FOR_GEMINI = (
    "minLength",
    "maxLength",
    "pattern",
    "exclusiveMinimum",
    "exclusiveMaximum",
    "multipleOf",
    "uniqueItems",
    "propertyNames",
    "minProperties",
    "maxProperties",
    # These two are documented, but a schema with many of them is refused with a bare 400.
    "minItems",
    "maxItems",
)


@lru_cache(maxsize=128)
def schema_text(model: type[BaseModel]) -> str:
    """For a prompt. It keeps its references, which make it shorter."""
    schema = _rewrite(model.model_json_schema(), _tighten)
    return json.dumps(schema, ensure_ascii=False, separators=(",", ":"))


@lru_cache(maxsize=128)
def strict_schema(model: type[BaseModel]) -> Schema:
    """With references written out, since servers allow no description beside one."""
    schema = model.model_json_schema()
    definitions = schema.pop("$defs", {})

    def inline(node: Schema) -> Schema:
        target = definitions[node.pop("$ref").rpartition("/")[2]] if "$ref" in node else {}
        return _tighten(target | node)

    return _rewrite(schema, inline)


@lru_cache(maxsize=128)
def gemini_schema(model: type[BaseModel]) -> Schema:
    return _rewrite(strict_schema(model), _describe_unsupported)


def _tighten(node: Schema) -> Schema:
    for keyword in ("title", "default", "discriminator", "examples"):
        node.pop(keyword, None)
    if "const" in node:
        node["enum"] = [node.pop("const")]
    if "properties" in node:
        # Servers write required fields first, which would put a score ahead of its critique.
        node["required"] = list(node["properties"])
        node["additionalProperties"] = False
    return node


def _describe_unsupported(node: Schema) -> Schema:
    # The reply is still validated against them, so the model has to be told.
    rules = [f"{keyword}: {node.pop(keyword)}" for keyword in _NOT_FOR_GEMINI if keyword in node]
    if rules:
        node["description"] = f"{node.get('description', '')} ({', '.join(rules)})".strip()
    return node


def _rewrite(schema: Schema, change: Callable[[Schema], Schema]) -> Schema:
    """A copy with `change` applied to each subschema, from the top down."""
    node = change(dict(schema))
    for keyword, value in node.items():
        if keyword in ("properties", "$defs"):
            node[keyword] = {name: _rewrite(child, change) for name, child in value.items()}
        elif keyword in ("anyOf", "oneOf", "allOf", "prefixItems"):
            node[keyword] = [_rewrite(child, change) for child in value]
        elif keyword in ("items", "additionalProperties", "propertyNames") and isinstance(
            value, dict
        ):
            node[keyword] = _rewrite(value, change)
    return node

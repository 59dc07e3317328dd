"""What forms.js sends with a click."""

from typing import Any

from pydantic import TypeAdapter, ValidationError

from ringtrue.render.texts import input_error

_FIELDS = TypeAdapter(dict[str, str])
LONGEST = 500
_MOST = 1000


def fields_of(event: dict[str, Any], *, edited: bool = False) -> dict[str, str]:
    """All of the form's, or those that were `edited` since it was drawn."""
    try:
        fields = _FIELDS.validate_json(str(event.get("edited" if edited else "fields") or "{}"))
    except ValidationError:
        raise input_error("page.reload") from None
    if len(fields) > _MOST:
        raise input_error("page.reload")
    return {
        name[:LONGEST].strip(): " ".join(value[:LONGEST].split()) for name, value in fields.items()
    }

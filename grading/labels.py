"""What a call's own keys say about it. No judge sees these for the call that it grades."""

import math

from calls import Call, InputError

_HUMAN = ("human", "person", "people", "真人", "人工坐席")
_MACHINE = ("llm", "bot", "scripted", "machine", "model", "ai", "机器", "模型")


def origin(call: Call) -> str:
    return str((call.model_extra or {}).get("origin") or "").strip()


def is_human(call: Call) -> bool | None:
    """Whether `origin` says that the agent is a person, or None where there is no `origin`."""
    label = origin(call)
    if not label:
        return None
    word = _first_word(label)
    if word in _HUMAN or word in _MACHINE:
        return word in _HUMAN
    raise InputError(
        f"Call {call.id or ''} has the origin {label!r}. Use human or llm, with any detail after "
        "an underscore, as in human_spoken or llm_plain.",
        zh=f"通话 {call.id or ''} 的 origin 是“{label}”。请填 human 或 llm（如 llm_plain）。",
    )


def anchor_kind(call: Call) -> str | None:
    """How it sounded to a lead who looked it over: `person`, `machine`, or `none` for between."""
    value = (call.model_extra or {}).get("anchor")
    return value if value in ("person", "machine", "none") else None


def rating(call: Call) -> float | None:
    """A listener's `rating`, on any scale where higher is more human."""
    value = (call.model_extra or {}).get("rating")
    if value is None or value == "":
        return None
    try:
        number = float(value)
    except (TypeError, ValueError):
        number = math.nan
    if not math.isfinite(number):
        raise InputError(
            f"Call {call.id or ''} has the rating {value!r}. Give a number.",
            zh=f"通话 {call.id or ''} 的 rating 是“{value}”，请填数字。",
        )
    return number


def said_to_be_human(call: Call) -> bool:
    """Whether the agent is known to be a person: by `origin`, or since one played the part."""
    return _first_word(origin(call)) in _HUMAN or getattr(call, "agent", None) == "human"


def _first_word(label: str) -> str:
    """It decides, so "humanlike" is not taken for a person."""
    return label.lower().replace("-", "_").replace(" ", "_").partition("_")[0]

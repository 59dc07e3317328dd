"""Sets aside what a file gives to a speaker although nobody on the call said it."""

from calls import Call
from calls.aside import PUT_BACK, set_aside
from calls.markup import find_markup


def screen(call: Call) -> Call:
    """A played call is all its agent's doing, and what the user put back stays."""
    played = {"scenario", "ended_by"} <= (call.model_extra or {}).keys()
    if played or any(notice.code == PUT_BACK for notice in call.notices):
        return call
    return set_aside(call, find_markup(call))

"""How a trainee likes to be listened to."""

from pydantic import BaseModel

from ringtrue.web.visit import Visit

PAUSES = (0.7, 1.2, 2.0, 3.0)

_NAME = "hands-free"


class HandsFreeChoices(BaseModel):
    pause: float = PAUSES[0]  # seconds of silence that end a turn
    headset: bool = False
    browser_voice: bool = False  # even where the server has one


def choices_of(visit: Visit) -> HandsFreeChoices:
    return visit.recall(_NAME, HandsFreeChoices)


def choose(visit: Visit, given: dict[str, object]) -> None:
    pause = next((each for each in PAUSES if each == given.get("pause")), choices_of(visit).pause)
    ticked = {name: given.get(name) is True for name in ("headset", "browser_voice")}
    visit.remember(_NAME, HandsFreeChoices(pause=pause, **ticked))

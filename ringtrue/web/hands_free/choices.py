"""How a trainee likes to be listened to."""

from pydantic import BaseModel

from ringtrue.web.visit import Visit

PAUSES = (0.7, 1.2, 2.0, 3.0)

_NAME = "hands-free"


class HandsFreeChoices(BaseModel):
    pause: float = PAUSES[0]  # seconds of silence that end a turn
    headset: bool = False


def choices_of(visit: Visit) -> HandsFreeChoices:
    return visit.recall(_NAME, HandsFreeChoices)


def choose(visit: Visit, pause: object, headset: object) -> None:
    seconds = next((each for each in PAUSES if each == pause), choices_of(visit).pause)
    visit.remember(_NAME, HandsFreeChoices(pause=seconds, headset=headset is True))

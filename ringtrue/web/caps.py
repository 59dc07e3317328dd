"""How much one visitor may ask for."""

from collections.abc import Mapping

from pydantic import BaseModel, NonNegativeInt, ValidationError

from calls import MAX_TURNS
from calls.audio import MAX_SECONDS
from ringtrue.render.texts import input_error

# A household or an office shares one network address.
VISITORS_PER_ADDRESS = 3


class Caps(BaseModel, frozen=True):
    """The defaults are public mode's. `RINGTRUE_MAX_<NAME>` changes one."""

    turn_characters: NonNegativeInt = 600
    text_characters: NonNegativeInt = 20_000  # one call, a prompt or a scenario
    turns: NonNegativeInt = 300
    audio_seconds: NonNegativeInt = 600
    upload_megabytes: NonNegativeInt = 50
    transcript_megabytes: NonNegativeInt = 2
    batch_calls: NonNegativeInt = 20
    run_calls: NonNegativeInt = 40
    scenarios: NonNegativeInt = 20
    hands_free_calls: NonNegativeInt = 6  # at one time, of all visitors together
    # For each day, in public mode only.
    visitor_calls: NonNegativeInt = 300
    visitor_audio_seconds: NonNegativeInt = 1800
    visitor_requests: NonNegativeInt = 100
    daily_requests: NonNegativeInt = 2000


_PRIVATE = Caps(
    turn_characters=5000,
    text_characters=2_000_000,
    turns=MAX_TURNS,
    audio_seconds=int(MAX_SECONDS),
    upload_megabytes=2000,
    transcript_megabytes=2000,
    batch_calls=100_000,
    run_calls=20_000,
    scenarios=1000,
    hands_free_calls=50,
)


def load_caps(env: Mapping[str, str], *, public: bool) -> Caps:
    defaults = Caps() if public else _PRIVATE
    chosen = {name: env.get(f"RINGTRUE_MAX_{name.upper()}", value) for name, value in defaults}
    try:
        return Caps.model_validate(chosen)
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0]).upper()
        raise input_error("cli.bad_cap", name=name) from None

"""The call: the one record that is played, read and graded."""

from typing import Any, Literal, get_args

from pydantic import BaseModel, Field, field_validator

from calls.errors import InputError
from calls.text import Language, detect_language
from calls.words import Notice

__all__ = [
    "MAX_TURNS",
    "SCENES",
    "Aside",
    "AsideKind",
    "Call",
    "Language",
    "Scene",
    "Speaker",
    "Turn",
    "parse_scene",
]

Speaker = Literal["agent", "customer"]
Scene = Literal["sales", "notification", "inquiry", "follow_up"]
AsideKind = Literal["menu", "voicemail", "markup", "tool", "note", "third_party"]

SCENES: tuple[Scene, ...] = get_args(Scene)
MAX_TURNS = 5000

_SCENE_NAMES: dict[str, Scene] = {
    **{scene.replace("_", ""): scene for scene in SCENES},
    "customerservice": "inquiry",
    "returnvisit": "follow_up",
    "销售": "sales",
    "通知": "notification",
    "咨询解答": "inquiry",
    "咨询": "inquiry",
    "回访": "follow_up",
}


def parse_scene(name: str) -> Scene:
    """A scene from its id, an alias or its Chinese name."""
    key = "".join(filter(str.isalpha, name.lower())).removesuffix("型")
    if key not in _SCENE_NAMES:
        raise InputError(
            f"Unknown scene {name!r}. Use one of: {', '.join(SCENES)}.",
            zh=f"没有“{name}”这个场景类型，可选：{'、'.join(SCENES)}。",
        )
    return _SCENE_NAMES[key]


class Turn(BaseModel, extra="allow"):
    """What one side said. Times are seconds from the start of the call."""

    speaker: Speaker
    text: str
    start: float | None = Field(default=None, allow_inf_nan=False)
    end: float | None = Field(default=None, allow_inf_nan=False)


class Aside(BaseModel, extra="allow"):
    """What was in the file and is neither side's speech.

    It stood `offset` characters into the text of `turns[turn]`, or with no offset before that turn.
    """

    kind: AsideKind
    text: str
    turn: int = Field(ge=0)
    offset: int | None = Field(default=None, ge=0)
    speaker: Speaker | None = None  # the side that the file gave it to
    start: float | None = Field(default=None, allow_inf_nan=False)
    end: float | None = Field(default=None, allow_inf_nan=False)


class Call(BaseModel, extra="allow", coerce_numbers_to_str=True):
    """A phone call. Only `turns` is required; keys that we do not know are kept."""

    id: str | None = None
    language: Language | None = None
    scene: Scene | None = None
    turns: list[Turn] = Field(max_length=MAX_TURNS)
    set_aside: list[Aside] = []
    fillers_removed: bool = False
    notices: list[Notice] = []

    @field_validator("scene", mode="before")
    @classmethod
    def _accept_aliases(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        try:
            return parse_scene(value) if value.strip() else None
        except InputError as error:
            raise ValueError(str(error)) from None

    @field_validator("language", mode="before")
    @classmethod
    def _drop_region(cls, value: Any) -> Any:
        if isinstance(value, str):
            return value.strip().lower().replace("_", "-").partition("-")[0] or None
        return value

    def spoken_language(self) -> Language:
        """The stated language, or else the one that the turns are in."""
        return self.language or detect_language(" ".join(turn.text for turn in self.turns))

    def said_by(self, speaker: Speaker) -> str:
        return " ".join(turn.text for turn in self.turns if turn.speaker == speaker)

    def swapped(self) -> "Call":
        """The same call with agent and customer exchanged."""
        other = {"agent": "customer", "customer": "agent", None: None}
        turns = [x.model_copy(update={"speaker": other[x.speaker]}) for x in self.turns]
        asides = [x.model_copy(update={"speaker": other[x.speaker]}) for x in self.set_aside]
        return self.model_copy(update={"turns": turns, "set_aside": asides})

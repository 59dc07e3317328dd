"""What an agent is, and what it is allowed to see."""

from dataclasses import dataclass, field
from typing import Protocol, Self

from calls import Language, Scene, Turn
from personas import Script
from providers import Usage
from simulator.record import PlayedCall
from simulator.speech import OnText


@dataclass(frozen=True)
class AgentView:
    """The call from the agent's side. `script` has had the customer's private part taken out."""

    call_id: str
    scenario: str
    scene: Scene
    language: Language
    seed: int
    script: Script
    turns: tuple[Turn, ...]

    @classmethod
    def of(cls, call: PlayedCall, script: Script) -> Self:
        return cls(
            call_id=call.id or "",
            scenario=call.scenario,
            scene=call.scene or "notification",
            language=call.spoken_language(),
            seed=call.seed,
            script=script.public,
            turns=tuple(turn.model_copy(update={"reading": None}) for turn in call.turns),
        )

    @property
    def brief(self) -> str:
        return self.script.brief

    @property
    def last_word(self) -> bool:
        """Whether the customer is hanging up."""
        return bool(self.turns and getattr(self.turns[-1], "hang_up", False))


@dataclass(frozen=True)
class AgentTurn:
    text: str
    hang_up: bool = False
    usage: Usage = field(default_factory=Usage)
    delay: float | None = None  # the seconds that it took, if it is a model or a bot


class Agent(Protocol):
    @property
    def name(self) -> str: ...

    async def speak(self, view: AgentView, on_text: OnText | None = None) -> AgentTurn:
        """The next turn. `on_text` streams: it gets the whole text so far."""

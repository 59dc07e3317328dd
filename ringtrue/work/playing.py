"""Setting up a simulated call. Every `Conversation` is made here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from calls import Language, Scene
from listening import Listener
from personas import Scenario, State, read_file
from providers import ChatModel
from ringtrue.history import Entry, Kind
from ringtrue.settings import Settings
from ringtrue.work.listeners import StandIn
from ringtrue.work.roles import is_address, read_prompt
from simulator import (
    DEFAULT_MAX_TURNS,
    STYLES,
    Agent,
    Conversation,
    Difficulty,
    PlayedCall,
    VoiceAgent,
    agent_prompt,
    play,
)

HUMAN = "human"  # the agent's name when a person takes that part


@dataclass(frozen=True)
class Setup:
    """Who is called, and why."""

    scenario: Scenario
    state: State
    language: Language
    difficulty: Difficulty = "normal"
    yaml: str | None = None  # of a scenario that history must keep with the call

    def begin(
        self,
        agent: str,
        customer: ChatModel | None = None,
        seed: int = 0,
        *,
        listener: Listener | None = None,
        call_id: str | None = None,
        max_turns: int = DEFAULT_MAX_TURNS,
    ) -> Conversation:
        # A seed repeats the id too, but not for a bot, which may keep its own state under it.
        name = call_id or f"{self.scenario.id}-{self.state.id}-{self.language}-{seed}"
        conversation = Conversation(
            self.scenario,
            self.state,
            language=self.language,
            agent=agent,
            model=customer,
            listener=listener,
            seed=seed,
            difficulty=self.difficulty,
            max_turns=max_turns,
            call_id=None if is_address(agent) else name,
        )
        if isinstance(listener, StandIn):
            conversation.call.notices = [listener.why]
        return conversation

    def resume(
        self,
        call: PlayedCall,
        customer: ChatModel | None = None,
        before_turn: int | None = None,
        *,
        listener: Listener | None = None,
    ) -> Conversation:
        """Go on with a stored call, or with a copy that keeps only the turns before one."""
        return Conversation.resume(
            call,
            self.scenario,
            self.state,
            model=customer,
            listener=listener,
            before_turn=before_turn,
        )

    def prompt(self, name: str) -> str:
        """A built-in style's prompt for this scene, or what the user's own file holds."""
        if name in STYLES:
            return agent_prompt(name, self.scenario.scene, self.language)
        return read_prompt(name)

    def entry(self, kind: Kind, call: PlayedCall, language: Language) -> Entry:
        """The call as history keeps it, with a title in `language`."""
        title = f"{self.scenario.script(self.language).title} · {self.state.name[language]}"
        return Entry(kind=kind, title=title, played=call, scenario_yaml=self.yaml)


@dataclass(frozen=True)
class Simulation:
    """A program as the agent, against one customer. Each seed gives one call."""

    setup: Setup
    agent: Agent | VoiceAgent
    customer: ChatModel | None = None
    listener: Listener | None = None

    def __post_init__(self) -> None:
        check_voice(self.agent, self.setup.language)

    async def play(
        self, seed: int = 0, on_turn: Callable[[Conversation], None] = lambda _: None
    ) -> PlayedCall:
        """If either side fails, this is the call so far with its `error`."""
        conversation = self.setup.begin(
            self.agent.name, self.customer, seed, listener=self.listener
        )
        return await play(conversation, self.agent, on_turn=lambda _: on_turn(conversation))


def check_voice(agent: Agent | VoiceAgent, language: Language) -> None:
    """A customer who would have no voice is bad input, and not a call that failed."""
    if isinstance(agent, VoiceAgent):
        agent.phone.voice(language)


def find_setup(
    settings: Settings,
    scenario: str,
    state: str | None = None,
    language: Language | None = None,
    difficulty: Difficulty = "normal",
    extra: Sequence[Path] = (),
) -> Setup:
    """`scenario` and `state` are ids or YAML files. What is left out is the scenario's first."""
    files = {name: Path(name) for name in (scenario, state) if name and _is_path(name)}
    catalogue = settings.catalogue(*extra, *files.values())
    ids = {name: read_file(path).id for name, path in files.items()}
    found = catalogue.scenario(ids.get(scenario, scenario))
    chosen = catalogue.state(ids.get(state, state) if state else found.states[0])
    language = language or found.languages[0]
    found.script(language)  # raises for a language that the scenario lacks
    return Setup(found, chosen, language, difficulty)


def _is_path(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


class ScenarioInfo(BaseModel):
    """What users see of a scenario: nothing of either side's private part."""

    id: str
    industry: str
    scene: Scene
    states: list[str]
    languages: list[Language]
    titles: dict[Language, str]


def describe(scenario: Scenario) -> ScenarioInfo:
    return ScenarioInfo(
        id=scenario.id,
        industry=scenario.industry,
        scene=scenario.scene,
        states=list(scenario.states),
        languages=list(scenario.languages),
        titles={language: scenario.script(language).title for language in scenario.languages},
    )

"""What is left to do in a run, and who does it."""

import asyncio
from collections.abc import Mapping
from typing import Literal, NamedTuple

from calls import Call, InputError, Language, RingtrueError, Scene
from grading import MECHANISMS, RUBRIC, Judge
from personas import Catalogue
from ringtrue.render.texts import both_texts
from ringtrue.runs.choices import cell_of, participant_of
from ringtrue.runs.plan import Cell, Entrant, Judging, Participant, Plan, Slot
from ringtrue.runs.store import Store
from ringtrue.work.checking import check_roles
from ringtrue.work.listeners import StandIn
from ringtrue.work.playing import Setup, check_voice
from ringtrue.work.roles import Roles, is_address, is_model
from simulator import Agent, Conversation, PlayedCall, VoiceAgent

_UNFAILED = dict.fromkeys(("ended_by", "outcome", "error", "error_zh", "error_kind"))


class RunChanged(InputError):
    """Something that a stored run was played with is no longer the same."""

    def __init__(self, what: Literal["address", "scenario", "rubric"], name: str = "") -> None:
        words = both_texts(f"run.{what}_changed", name=name)
        super().__init__(words.en, zh=words.zh)
        self.what, self.name = what, name


class Step(NamedTuple):
    slot: Slot
    play: bool
    judgings: list[Judging]


def steps_left(store: Store, plan: Plan) -> list[Step]:
    """What failed before comes last, or calls that always fail could stop every later try."""
    calls, invalid = store.call_stages(), store.invalid_calls()
    grades = [(judging, store.grade_stages(judging.key)) for judging in plan.judgings]
    fresh: list[Step] = []
    failed: list[Step] = []
    for slot in plan.slots():
        stage = calls.get(slot.key)
        play = slot.cell is not None and stage != "done"
        due = [judging for judging, stages in grades if stages.get(slot.key) != "done"]
        if play or (due and slot.key not in invalid):
            again = "failed" in (stage, *(stages.get(slot.key) for _, stages in grades))
            (failed if again else fresh).append(Step(slot, play, due))
    return fresh + failed


class Bots(NamedTuple):
    """How to reach bots. It holds secrets, so it is never stored."""

    urls: Mapping[str, str] = {}  # by column
    headers: Mapping[str, str] = {}
    timeout: float = 30


class Remaining:
    """The steps left, with only the roles that they need: a finished run opens without a key."""

    def __init__(
        self, roles: Roles, catalogue: Catalogue, plan: Plan, steps: list[Step], bots: Bots
    ) -> None:
        self.plan, self.steps = plan, steps
        self.models: dict[str, None] = {}
        self._roles, self._catalogue, self._bots = roles, catalogue, bots
        self._agents: dict[tuple[str, Scene], Agent | VoiceAgent] = {}
        slots = [step.slot for step in steps if step.play]
        for entrant, cell in {(s.column, s.cell): (s.entrant, s.cell) for s in slots}.values():
            if entrant and cell:
                self._admit(entrant, cell)
        self._customer = roles.customer(self._same(plan.customer)) if slots else None
        self.listener = roles.listener(self._same(plan.heard_by)) if slots else None
        due = {judging for step in steps for judging in step.judgings}
        self.judges = {judging: self._judge(judging) for judging in plan.judgings if judging in due}

    @property
    def remote(self) -> bool:
        """Whether any of the work waits on a network."""
        return bool(self.models) or any(is_address(a.name) for a in self._agents.values())

    @property
    def phones(self) -> bool:
        return any(isinstance(agent, VoiceAgent) for agent in self._agents.values())

    async def check(self, language: Language) -> None:
        """One small request to each model."""
        asked = (check_roles(self._roles, {"customer": name}, language) for name in self.models)
        checks = [check for found in await asyncio.gather(*asked) for check in found]
        if problems := [check.detail for check in checks if not check.ok]:
            raise RingtrueError("\n".join(dict.fromkeys(problems)))

    def open_call(
        self, slot: Slot, so_far: Call | None = None
    ) -> tuple[Conversation, Agent | VoiceAgent]:
        """The slot's call, taken up where it stopped. A bot may keep state, so it starts anew."""
        assert slot.cell
        agent = self._agents[slot.column, slot.cell.scene]
        scenario = self._catalogue.scenario(slot.cell.scenario)
        state = self._catalogue.state(slot.cell.state)
        setup = Setup(scenario, state, self.plan.language, self.plan.difficulty)
        if isinstance(so_far, PlayedCall) and not is_address(agent.name):
            call = so_far.model_copy(update=_UNFAILED)
            return setup.resume(call, self._customer, listener=self.listener), agent
        call_id = f"{slot.column}/{scenario.id}/{state.id}/{slot.seed}"
        listener = StandIn(self.plan.stand_in) if self.plan.stand_in else self.listener
        conversation = setup.begin(
            agent.name, self._customer, slot.seed, listener=listener, call_id=call_id
        )
        return conversation, agent

    def _admit(self, entrant: Entrant, cell: Cell) -> None:
        scenario, state = self._catalogue.scenario(cell.scenario), self._catalogue.state(cell.state)
        # A released run is let off, since the keys of its day cannot be worked out any more.
        if self.plan.listener and cell_of(scenario, state, self.plan.language).key != cell.key:
            raise RunChanged("scenario", f"{cell.scenario} / {cell.state}")
        self._agents[entrant.column, cell.scene] = self._roles.agent(
            self._same(entrant.role, self._bots.urls.get(entrant.column)),
            prompt=entrant.prompts.get(cell.scene, ""),
            headers=self._bots.headers,
            timeout=self._bots.timeout,
        )
        check_voice(self._agents[entrant.column, cell.scene], self.plan.language)

    def _judge(self, judging: Judging) -> Judge:
        # A run that an earlier version began goes on, and each grade records its own version.
        if judging.rubric not in (RUBRIC.version, *RUBRIC.earlier):
            raise RunChanged("rubric")
        debias = MECHANISMS if judging.debiased else ()
        return self._roles.judge(self._same(judging.role), debias=debias)

    def _same(self, role: Participant, url: str | None = None) -> str:
        """The name to use, once it is known to lead where it did when the run began."""
        name = url or role.name
        if participant_of(self._roles, name) != role:
            raise RunChanged("address", role.name)
        if is_model(name):
            self.models[name] = None
        return name

"""One call in progress. A person and a program drive it the same way, turn by turn."""

from collections.abc import Sequence
from typing import Self
from uuid import uuid4

from calls import InputError, Language, Notice, RingtrueError, Speaker, Turn
from listening import Listener, Reading, Telling, WordsListener
from listening.words import read_turn
from personas import Scenario, State
from providers import ChatModel, ModelError
from simulator.customer.customer import Customer, Move
from simulator.customer.job import facts_of, job_of
from simulator.customer.lead_in import catch_up
from simulator.customer.mind import LEVELS, causes
from simulator.customer.voice import word_move
from simulator.record import Difficulty, EndedBy, Fact, PlayedCall
from simulator.speech import OnText

DEFAULT_MAX_TURNS = 20
MAX_TURN_CHARACTERS = 10_000

_READ_BY_WORDS = Notice(
    code="listener_failed",
    en="The listener gave no usable reading of a turn, so the simpler `words` listener read it.",
    zh="有一轮没能由所选的听懂模型读出，改用了较简单的 words。",
)


class Conversation:
    """The customer speaks first, unless a voice bot does. `max_turns` counts the agent's turns."""

    def __init__(
        self,
        scenario: Scenario,
        state: State,
        *,
        language: Language,
        agent: str,
        model: ChatModel | None = None,
        listener: Listener | None = None,
        seed: int = 0,
        difficulty: Difficulty = "normal",
        max_turns: int = DEFAULT_MAX_TURNS,
        call_id: str | None = None,
    ) -> None:
        _check(scenario, state, difficulty, max_turns)
        self.scenario = scenario
        self.state = state
        self.language = language
        self.script = scenario.script(language)
        self._listener = listener or WordsListener()
        self.call = PlayedCall(
            id=call_id or uuid4().hex[:12],
            language=language,
            scene=scenario.scene,
            turns=[],
            scenario=scenario.id,
            state=state.id,
            difficulty=difficulty,
            seed=seed,
            max_turns=max_turns,
            agent=agent,
            customer=model.name if model else "builtin",
            listener=self._listener.name,
            facts=[Fact(id=fact.id, text=fact.text) for fact in self.script.facts],
        )
        self._model = model
        self._customer: Customer | None = None

    @classmethod
    def resume(
        cls,
        call: PlayedCall,
        scenario: Scenario,
        state: State,
        *,
        model: ChatModel | None = None,
        listener: Listener | None = None,
        before_turn: int | None = None,
    ) -> Self:
        """Go on with a saved call, or with a new one that keeps only the turns before one.

        `listener` should be the one that `call.listener` names.
        """
        language, agent = call.spoken_language(), call.agent
        self = cls(scenario, state, language=language, agent=agent, model=model, listener=listener)
        fresh = self.call
        self.call = call.model_copy(update={"turns": [*call.turns], "moods": [*call.moods]})
        if before_turn is not None:
            self._rewind(before_turn, fresh)
        if not self.over:
            self.call.customer = fresh.customer
        return self

    @property
    def over(self) -> bool:
        return self.call.ended_by is not None

    @property
    def awaiting_reply(self) -> bool:
        """Whether it is the customer's turn to speak."""
        turns = self.call.turns
        return not self.over and (not turns or turns[-1].speaker == "agent")

    @property
    def last_word(self) -> bool:
        """Whether the customer is hanging up, so that the agent's next turn ends the call."""
        turns = self.call.turns
        return not self.over and bool(turns) and bool(getattr(turns[-1], "hang_up", False))

    async def start(self, on_text: OnText | None = None) -> None:
        """The customer picks up, or puts their question."""
        if not self.call.turns:
            await self.reply(on_text)

    def take_over(self, turns: Sequence[Turn]) -> None:
        """Begin after these turns of another call, the last of which is the customer's."""
        copies = (Turn(speaker=turn.speaker, text=turn.text) for turn in turns)
        self.call.turns = [turn.model_copy(update={"lead_in": True}) for turn in copies]
        self.call.max_turns += sum(turn.speaker == "agent" for turn in turns)
        self.call.facts = facts_of(self._recall().mind)

    async def say(self, text: str, *, hang_up: bool = False, on_text: OnText | None = None) -> None:
        """The agent's turn, and then the customer's."""
        await self.start()
        self.hear(text, hang_up=hang_up)
        await self.reply(on_text)

    def hear(self, text: str, *, hang_up: bool = False, **fields: object) -> None:
        """Record the agent's turn. `reply` has the customer listen to it.

        `fields` go on the turn, such as its times. With `heard`, the customer cut in after that.
        """
        self._check_turn(text)
        customer, leaving = self._recall(), self.last_word
        self._add("agent", text.strip(), hang_up)
        self.amend(-1, **fields)
        if leaving:
            self._end(customer, "customer")

    def amend(self, turn: int, **fields: object) -> None:
        self.call.turns[turn] = self.call.turns[turn].model_copy(update=fields)

    async def reply(self, on_text: OnText | None = None) -> None:
        """The customer's turn, or the end of the call if the agent's turn was its last.

        After a ModelError, this can be tried again.
        """
        if not self.awaiting_reply:
            return
        customer, turns = self._recall(), self.call.turns
        reading = await self._read(customer) if turns else None
        if not self.awaiting_reply:
            return  # the agent hung up while the listener was at work
        if reading and (ended_by := self._ending()):
            self._overhear(customer, reading)
            self._end(customer, ended_by)
            return
        # Until the line is on record the customer is ahead of the call, so is not kept.
        self._customer = None
        move = self._respond(customer, reading, len(turns) - 1) if reading else customer.pick_up()
        text = await self._word(move, customer, on_text)
        if not self.awaiting_reply:
            return
        if move.cuts_in_after:
            self.amend(-1, heard=move.cuts_in_after)
        self._add("customer", text, move.hang_up)
        self.call.moods.append(customer.mood(len(turns) - 1, move.cause))
        self.call.facts = facts_of(customer.mind)
        self._customer = customer
        if on_text:
            on_text(text)

    def cuts_in_after(self) -> float | None:
        """The seconds of a spoken turn that the customer listens to, if they are one to cut in."""
        return None if self.last_word else self._recall().seconds_heard()

    def go_back(self, turn: int) -> None:
        """Undo this turn and all that came of it."""
        call = self.call
        if turn < len(call.turns):
            call.turns = call.turns[:turn]
            call.moods = [mood for mood in call.moods if mood.turn < turn]
            call.ended_by = call.outcome = call.job = self._customer = None
            call.facts = facts_of(self._recall().mind)

    def cuts_into(self, text: str) -> bool:
        """Where the words come as they are spoken: whether the customer cuts in after these."""
        return not self.last_word and self._recall().heard_part(text) != text

    def hang_up(self) -> None:
        """The agent puts the phone down. `words` reads a turn that no listener has read yet."""
        if self.over:
            return
        customer, turns = self._recall(), self.call.turns
        if turns and self.awaiting_reply:
            self._overhear(customer, self._reading_of(len(turns) - 1, customer))
        self._end(customer, "customer" if self.last_word else "agent")

    def fail(self, error: RingtrueError, side: Speaker) -> None:
        """End the call as invalid, because one side could not go on."""
        call = self.call
        call.ended_by, call.outcome = side, "invalid"
        call.error, call.error_zh = str(error), error.zh
        call.error_kind = error.kind if isinstance(error, ModelError) else f"{side}_failed"

    def hint(self, turn: int, language: str) -> str:
        """How the agent's turn landed with the customer, or nothing if it got no reply."""
        cause = next((mood.cause for mood in self.call.moods if mood.turn == turn + 1), "")
        return causes()[cause].hint[language] if cause in causes() else ""

    def _recall(self) -> Customer:
        """The customer as they were after their last line, by playing the agent's turns again."""
        if self._customer is None:
            call = self.call
            customer = Customer(
                self.scenario, self.state, self.language, call.difficulty, call.seed
            )
            if call.lead_in:
                catch_up(call.turns[: call.lead_in], customer.mind, customer.agenda)
            elif call.turns and call.turns[0].speaker == "customer":
                customer.pick_up()
            for number, turn in enumerate(call.turns[:-1]):
                if turn.speaker == "agent" and number >= call.lead_in:
                    self._respond(customer, self._reading_of(number, customer), number)
                    self._keep_to_record(customer, number + 1)
            self._customer = customer
        return self._customer

    def _heard(self, number: int, customer: Customer) -> str:
        turn = self.call.turns[number]
        heard = getattr(turn, "heard", None)
        if isinstance(heard, str):
            return heard
        # On a real line, whether they cut in has been settled by the sound.
        return turn.text if self.call.recording else customer.heard_part(turn.text)

    def _line_before(self, number: int) -> str:
        return self.call.turns[number - 1].text if number else ""

    def _respond(
        self, customer: Customer, reading: Reading, number: int, *, hangs_up: bool = False
    ) -> Move:
        if number == 0 and self.scenario.scene == "inquiry":
            return customer.pick_up()  # whatever the greeting was, they rang with a question
        text, heard = self.call.turns[number].text, self._heard(number, customer)
        return customer.respond(text, heard, reading, number, hangs_up=hangs_up)

    def _overhear(self, customer: Customer, reading: Reading) -> None:
        """The agent's last words get no reply."""
        if not customer.mind.leaving:
            self._respond(customer, reading, len(self.call.turns) - 1, hangs_up=True)

    def _keep_to_record(self, customer: Customer, turn: int) -> None:
        """A call that was begun by an earlier release may replay otherwise than it went."""
        mind = customer.mind
        mind.leaving = bool(getattr(self.call.turns[turn], "hang_up", False))
        mind.fed_up &= mind.leaving
        for mood in (mood for mood in self.call.moods if mood.turn == turn):
            for meter in ("patience", "trust"):
                if round(getattr(mind, meter), 2) != getattr(mood, meter):
                    setattr(mind, meter, getattr(mood, meter))

    async def _read(self, customer: Customer) -> Reading:
        turns = self.call.turns
        number, text = len(turns) - 1, turns[-1].text
        if stored := getattr(turns[number], "reading", None):
            return Reading.model_validate(stored)
        heard = self._heard(number, customer)
        context = customer.context(heard, self._line_before(number))
        try:
            reading, usage = await self._listener.read(heard, context)
        except ModelError as error:
            self.call.usage += error.usage
            raise
        self.call.usage += usage
        if heard != text:
            rest = read_turn(text, customer.context(text, self._line_before(number))).points
            unheard = [p.id for p in rest if p.status == "told" != reading.status(p.id)]
            reading = reading.model_copy(update={"unheard": tuple(unheard)})
        if reading.listener != self.call.listener and _READ_BY_WORDS not in self.call.notices:
            self.call.notices = [*self.call.notices, _READ_BY_WORDS]
        return self._store(number, reading)

    def _reading_of(self, number: int, customer: Customer) -> Reading:
        """The stored one. A turn from before Readings were stored keeps the facts that it won."""
        turns = self.call.turns
        if stored := getattr(turns[number], "reading", None):
            return Reading.model_validate(stored)
        heard = self._heard(number, customer)
        reading = read_turn(heard, customer.context(heard, self._line_before(number)))
        if number + 1 < len(turns):
            facts = {fact.id: fact.turn for fact in self.call.facts}
            won = [Telling(id=id_, status="told") for id_, turn in facts.items() if turn == number]
            points = [*won, *(point for point in reading.points if point.id not in facts)]
            reading = reading.model_copy(update={"points": tuple(points)})
        return self._store(number, reading)

    def _store(self, number: int, reading: Reading) -> Reading:
        self.amend(number, reading=reading.model_dump(mode="json"))
        return reading

    def _ending(self) -> EndedBy | None:
        turns = self.call.turns
        if getattr(turns[-1], "hang_up", False):
            return "agent"
        at_limit = sum(turn.speaker == "agent" for turn in turns) >= self.call.max_turns
        return "turn_limit" if at_limit else None

    async def _word(self, move: Move, customer: Customer, on_text: OnText | None) -> str:
        # "Hello?" needs no model.
        if self._model is None or not (self.call.turns or self.scenario.scene == "inquiry"):
            return move.text
        try:
            text, usage = await word_move(
                self._model, move, customer.mind, self.call.turns, on_text
            )
        except ModelError as error:
            self.call.usage += error.usage
            raise
        self.call.usage += usage
        return text

    def _check_turn(self, text: str) -> None:
        if self.over:
            raise InputError("This call has ended. Start a new one.", zh="通话已结束，请重新开始。")
        if self.awaiting_reply and (self.call.turns or not self.call.recording):
            raise InputError(
                "It is the customer's turn. Wait for their reply, or ask for it again.",
                zh="现在轮到客户说话。请等待回复，或重试。",
            )
        if len(text) > MAX_TURN_CHARACTERS:
            raise InputError(
                f"A turn holds at most {MAX_TURN_CHARACTERS:,} characters. Shorten it.",
                zh=f"一轮最多 {MAX_TURN_CHARACTERS} 个字符，请缩短。",
            )

    def _add(self, speaker: Speaker, text: str, hang_up: bool) -> None:
        turn = Turn(speaker=speaker, text=text.encode(errors="replace").decode())
        self.call.turns.append(turn.model_copy(update={"hang_up": True}) if hang_up else turn)

    def _end(self, customer: Customer, ended_by: EndedBy) -> None:
        call, mind, agenda = self.call, customer.mind, customer.agenda
        call.facts, call.job = facts_of(mind), job_of(mind, agenda)
        call.ended_by, call.outcome = ended_by, agenda.outcome()

    def _rewind(self, turn: int, fresh: PlayedCall) -> None:
        call = self.call
        if not 0 <= turn <= len(call.turns):
            raise InputError(
                f"This call has no turn {turn}. Choose one from 0 to {len(call.turns) - 1}.",
                zh=f"这通电话没有第 {turn} 轮，可选 0 到 {len(call.turns) - 1}。",
            )
        kept = {"difficulty", "seed", "max_turns", "listener", "facts"}
        self.call = fresh.model_copy(update={name: getattr(call, name) for name in kept})
        self.call.turns = call.turns[:turn]
        self.call.moods = [mood for mood in call.moods if mood.turn < turn]
        self.call.facts = facts_of(self._recall().mind)


def _check(scenario: Scenario, state: State, difficulty: str, max_turns: int) -> None:
    if not state.suits(scenario.scene):
        raise InputError(
            f"The state {state.id} does not fit {scenario.id}. Use: {', '.join(scenario.states)}.",
            zh=f"客户状态 {state.id} 不适用于 {scenario.id}，可选：{'、'.join(scenario.states)}。",
        )
    if difficulty not in LEVELS:
        raise InputError(
            f"Unknown difficulty {difficulty!r}. Use one of: {', '.join(LEVELS)}.",
            zh=f"没有“{difficulty}”这个难度，可选：{'、'.join(LEVELS)}。",
        )
    if not 1 <= max_turns <= 200:
        raise InputError("The turn limit must be from 1 to 200.", zh="轮数上限应在 1 到 200 之间。")

"""The customer's turn: hear the agent, be moved by it, and choose what to say."""

from dataclasses import dataclass

from calls import Language, tokens
from listening import Context, Reading
from listening.gist import gist
from personas import Scenario, State
from simulator.customer.agenda import Agenda
from simulator.customer.answers import understand
from simulator.customer.asking import Answer, Retelling
from simulator.customer.faults import find_fault, is_wordy, sounds_read_out
from simulator.customer.hearing import Hearing, opening, size_of
from simulator.customer.leeway import with_leeway
from simulator.customer.mind import LEVELS, Mind, causes
from simulator.customer.replying import compose
from simulator.record import Difficulty, Mood

_IDLE_TURNS = 3  # in a row with nothing new, before the customer shows it
_LONGEST_HEARD = 400  # no customer takes in a fact from a turn of this size
_HEARD = 0.8  # of their attention, in a turn that they cut into
_SIZE_A_SECOND = 4.2  # of speech on the phone
_FREE_TO_IMPROVISE = ("unknown", "why", "personal", "chat", "plan", "detail", "records", "knew")


@dataclass(frozen=True)
class Move:
    """The built-in wording is also the gist that a model is given to word."""

    text: str
    hang_up: bool
    cause: str
    cuts_in_after: str | None = None  # as much of the agent's turn as was heard
    unscripted: bool = False  # a model may know better than the scenario what to say to this


class Customer:
    """Given the same seed and the same Readings, it makes the same moves."""

    def __init__(
        self,
        scenario: Scenario,
        state: State,
        language: Language,
        difficulty: Difficulty,
        seed: int,
    ) -> None:
        self.mind = Mind(scenario, state, language, LEVELS[difficulty], seed)
        self.agenda = Agenda(self.mind)
        self._spoken: set[tuple[str, ...]] = set()
        self._last_line = ""
        self._idle = 0
        self._objected = False
        self._stiff_turns = self.mind.random.randint(2, 5)  # before asking if this is a robot
        self._held_back = ""  # the line that that question took the place of

    def pick_up(self) -> Move:
        mind, wants = self.mind, self.agenda.wants
        if mind.scene != "inquiry":
            return Move(self._unsaid(mind.say("pick_up")), False, "picked_up")
        first = next(want for want in wants if isinstance(want, Answer))
        first.raised = wants[0].raised = 1
        parts = [mind.say("opening")]
        if not mind.lines("opening"):
            parts.append(first.question() if first.point.ask else first.subject())
        if mind.acts("anxious"):
            parts.append(mind.say("worry_inbound", mind.lines("worry")))
        if mind.acts("skeptical"):
            parts.append(mind.say("doubt_inbound", mind.lines("doubt")))
        return Move(self._unsaid(mind.join(*parts)), False, "picked_up")

    def heard_part(self, text: str) -> str:
        """All of the turn, unless they cut into it."""
        mind = self.mind
        cuts_in = mind.acts("interrupting") and size_of(text, mind.language) > mind.attention
        return opening(text, mind.attention * _HEARD, mind.language) if cuts_in else text

    def seconds_heard(self) -> float | None:
        """The same for speech, which has no words yet when they must decide."""
        mind = self.mind
        return mind.attention * _HEARD / _SIZE_A_SECOND if mind.acts("interrupting") else None

    def context(self, text: str, last_line: str) -> Context:
        """What a listener needs to know to read the agent's next turn."""
        mind, want = self.mind, self.agenda.current()
        awaited = want.point if isinstance(want, Answer) and want.raised else None
        unasked = mind.phrases.fresh(awaited.ask) if awaited else []
        asked = [at for at, ask in enumerate(awaited.ask if awaited else []) if ask not in unasked]
        listens = size_of(text, mind.language) <= _LONGEST_HEARD
        return Context(
            script=mind.script,
            untold=tuple(p for p in mind.script.points if p.id not in mind.known and listens),
            last_line=last_line,
            awaited=awaited,
            asked=max(asked, default=0),
            begun=dict(mind.begun),
            has_complained=mind.has_complained,
        )

    def respond(
        self, text: str, heard: str, reading: Reading, number: int, *, hangs_up: bool = False
    ) -> Move:
        """React to the agent's turn `number`. `reading` is of the part that was `heard`."""
        mind = self.mind
        mind.just_felt = []
        reading = with_leeway(reading, heard, mind)
        asks, answers = understand(reading, mind)
        told = (point for point in mind.script.points if reading.status(point.id) == "told")
        hearing = Hearing(
            text=heard,
            size=size_of(heard, mind.language),
            reading=reading,
            number=number,
            news=tuple(point for point in told if point.id not in mind.known),
            asks=asks,
            answers=answers,
            cut_short=heard != text,
            hangs_up=hangs_up,
        )
        fault = find_fault(text, hearing, mind)
        if fault == "unclear" and isinstance(self.agenda.current(), Retelling):
            fault = None
        line = self._object(fault, hearing) if fault else self._follow(text, hearing)
        if mind.patience <= 0:
            line = self._storm_off()
        free = hearing.asks in _FREE_TO_IMPROVISE or hearing.small_talk
        return Move(
            text=self._unsaid(line),
            hang_up=mind.leaving,
            cause=max(mind.just_felt or ["listening"], key=lambda name: causes()[name].weight),
            cuts_in_after=heard if hearing.cut_short else None,
            unscripted=fault == "unclear" or (free and not fault),
        )

    def mood(self, turn: int, cause: str) -> Mood:
        mind = self.mind
        return Mood(
            turn=turn,
            patience=round(mind.patience, 2),
            trust=round(mind.trust, 2),
            understanding=round(mind.understanding, 2),
            concerns=[want.name for want in self.agenda.unmet() if want.raised],
            cause=cause,
            reason=causes()[cause].reason,
        )

    def _object(self, fault: str, hearing: Hearing) -> str:
        mind, want = self.mind, self.agenda.current()
        mind.heard.append(Hearing())
        mind.feel(fault)
        mind.missed |= {point.id: (fault, hearing.number) for point in hearing.news}
        self._objected = True
        line = mind.say(self._bafflement() if fault == "nonsense" else fault)
        if fault == "monologue" or (fault == "repeated" and want.raised):
            cut_in = mind.say("cut_in") if mind.acts("interrupting") else ""
            return mind.join(cut_in, line, want.remind())
        return line

    def _bafflement(self) -> str:
        """Mild at first, since it may be the customer who failed to understand."""
        if self.mind.felt["nonsense"] == 1:
            return "unclear"
        return "nonsense_inbound" if self.mind.scene == "inquiry" else "nonsense"

    def _follow(self, whole: str, hearing: Hearing) -> str:
        mind, want, before = self.mind, self.agenda.current(), self._progress()
        persuading = want.raised > 0
        self._absorb(whole, hearing)
        line = self._step_aside(hearing) or compose(want, hearing, self.agenda, mind)
        mind.angles |= mind.new_angles(hearing) if persuading else set()
        if self._suspects_a_robot():
            self._held_back = line
            return mind.say("robot")
        self._idle = self._idle + 1 if self._progress() == before else 0
        if self._idle < _IDLE_TURNS or mind.leaving or hearing.asks_to_wait:
            return line
        if not any(causes()[name].patience < 0 for name in mind.just_felt):
            mind.feel("going_nowhere")
            if mind.patience < 0.5 and not line.endswith(("?", "？")):
                return mind.join(line, mind.say("impatient"))
        return line

    def _progress(self) -> tuple[int, ...]:
        """Telling of oneself is no waste of time, so each new thing told counts."""
        mind, met = self.mind, sum(want.status == "met" for want in self.agenda.wants)
        shared = len({hearing.answers for hearing in mind.heard if hearing.answers})
        angles = len(mind.angles) * (mind.scene == "sales")
        return met, mind.arranged, len(mind.known), angles, shared

    def _absorb(self, whole: str, hearing: Hearing) -> None:
        mind, reading = self.mind, hearing.reading
        mind.heard.append(hearing)
        mind.take_in(hearing)
        named = reading.any("introduces") or mind.names_caller(hearing.text)
        introduced = not mind.knows_caller and named
        mind.knows_caller |= introduced
        # A seller who only speaks of the customer has not yet said what they sell.
        pitched = any(reading.status(fact.id) for fact in mind.script.facts)
        stated = reading.surely("purpose", "notice", "survey", "offer")
        if mind.has_bare_facts and reading.on_topic:
            # Such a scenario has few words to know its subject by.
            subject = gist(mind.script.title).content - gist(mind.script.company or "").content
            stated |= hearing.does("purpose", "offer") or bool(subject & gist(hearing.text).content)
        mind.knows_topic |= stated or (pitched if mind.scene == "sales" else reading.on_topic)
        upset = mind.acts("anxious", "negative", "confused", "rejecting", "hesitant")
        has_spoken = mind.scene == "inquiry" or len(mind.heard) > 1
        feelings = {
            "introduced": introduced,
            "informed": hearing.news,
            "understood": upset and has_spoken and hearing.warm and not mind.felt["understood"],
            "wordy": is_wordy(whole, mind),
            "cut_in": hearing.cut_short,
            "stiff": sounds_read_out(hearing.text, mind) and not hearing.says_goodbye,
        }
        for cause, felt in feelings.items():
            if felt:
                mind.feel(cause)

    def _step_aside(self, hearing: Hearing) -> str:
        """A remark about the call itself, which leaves its business where it stood."""
        mind = self.mind
        objected, self._objected = self._objected, False
        held_back, self._held_back = self._held_back, ""
        if hearing.says_goodbye:
            return ""
        if held_back:
            line = mind.say("robot_admitted" if hearing.does("admits_ai") else "robot_denied")
            return mind.join(line, "" if hearing.news else held_back)
        if slip := self._slip(hearing):
            mind.feel(slip)
            return mind.say(slip)
        if hearing.asks_to_wait:
            return self._wait()
        if hearing.news or hearing.size > 24:
            return ""
        if hearing.asks == "repeat":
            return mind.join(mind.say("i_said"), self._last_line)
        more = hearing.asks or hearing.reading.points or hearing.does("informs", "how_to")
        return mind.say("forgiven") if objected and hearing.does("apologises") and not more else ""

    def _slip(self, hearing: Hearing) -> str:
        """A point got wrong is queried, twice at most. Then the call moves on without it."""
        mind, want = self.mind, self.agenda.current()
        needed = {fact.id for fact in mind.script.facts} | ({want.name} if want.raised else set())
        for point in hearing.reading.points:
            queried = point.id in needed or (point.figure and not hearing.news)
            if point.status == "wrong" and queried and mind.slips[point.id] <= 2:
                return "wrong_figure" if point.figure else "wrong_answer"
        return ""

    def _wait(self) -> str:
        """Anybody will hold the line once. The second time in a row it costs."""
        mind = self.mind
        again = len(mind.heard) > 1 and mind.heard[-2].asks_to_wait and self._idle > 0
        if again:
            mind.feel("on_hold")
        return mind.say("hurry" if again or mind.acts("anxious", "busy") else "waiting")

    def _suspects_a_robot(self) -> bool:
        mind = self.mind
        now = "stiff" in mind.just_felt and mind.felt["stiff"] == self._stiff_turns
        told = any(hearing.does("admits_ai") for hearing in mind.heard)
        return now and not (told or mind.leaving or mind.acts("busy"))

    def _storm_off(self) -> str:
        mind = self.mind
        mind.fed_up = True
        if "rude" in mind.just_felt:
            return mind.leave("hang_up_insulted")
        return mind.leave("hang_up_for_good" if mind.scene == "sales" else "hang_up")

    def _unsaid(self, line: str) -> str:
        """In a very long call the lines run out, and one is said again with a lead-in."""
        line = line or self.mind.say("ack")
        while tuple(tokens(line)) in self._spoken:
            line = self.mind.join(self.mind.say("again"), line)
        self._last_line = line
        self._spoken.add(tuple(tokens(line)))
        return line

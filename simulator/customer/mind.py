"""What the customer feels, knows and has already said."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

from pydantic import BaseModel, TypeAdapter

from calls import Language, Words, load_yaml
from listening.gist import gist
from listening.wording.sentences import as_sentence
from personas import Scenario, State
from simulator.customer.hearing import Hearing
from simulator.phrases import Phrasebook, join, load_lines
from simulator.record import Difficulty

_HERE = Path(__file__).parent
_ANGLES = ("benefit", "small_step", "risk", "social_proof", "rapport")


class Cause(BaseModel, extra="forbid"):
    patience: float = 0
    trust: float = 0
    understanding: float = 0
    reason: Words
    hint: Words
    missed: Words | None = None  # why a fact that was tried in such a turn did not count

    @property
    def weight(self) -> tuple[bool, float]:
        """What went wrong matters more to a trainee than what went right."""
        change = self.patience + self.trust + self.understanding
        return change < 0, abs(change)


@cache
def causes() -> dict[str, Cause]:
    return TypeAdapter(dict[str, Cause]).validate_python(load_yaml(_HERE / "causes.yaml"))


@dataclass(frozen=True)
class Level:
    head_start: float  # added to patience and trust
    losses: float
    attention: float
    demands: int  # added to the questions asked and the refusals made


LEVELS: dict[Difficulty, Level] = {
    "easy": Level(head_start=0.15, losses=0.75, attention=1.2, demands=-1),
    "normal": Level(head_start=0, losses=1, attention=1, demands=0),
    "hard": Level(head_start=-0.1, losses=1.35, attention=0.8, demands=1),
}


class Mind:
    def __init__(
        self, scenario: Scenario, state: State, language: Language, level: Level, seed: int
    ) -> None:
        self.script = scenario.script(language)
        self.scene = scenario.scene
        self.state = state
        self.language = language
        self.level = level
        self.random = Random(f"{scenario.id} {state.id} {language} {seed}")
        self.patience = _clamp(state.patience + level.head_start + self.random.uniform(-0.04, 0.04))
        self.trust = _clamp(state.trust + level.head_start + self.random.uniform(-0.04, 0.04))
        self.understanding = state.understanding
        self.heard: list[Hearing] = []  # the agent's turns, as far as each was taken in
        self.known: dict[str, int] = {}  # point id -> the turn that conveyed it
        self.begun: dict[str, str] = {}  # point id -> what was said of it so far
        self.missed: dict[str, tuple[str, int]] = {}  # point id -> why it did not count, and when
        self.slips: Counter[str] = Counter()  # how often each point was got wrong
        self.angles: set[str] = set()
        self.felt: Counter[str] = Counter()
        self.just_felt: list[str] = []
        self.odd_questions = 0
        self.knows_caller = self.knows_topic = self.scene == "inquiry"
        self.gave_verdict = self.has_complained = False
        self.arranged = self.leaving = self.fed_up = False
        self.phrases = Phrasebook(load_lines(_HERE / "lines.yaml", language), self.random)
        self._own: dict[str, list[str]] = {
            str(name): lines
            for source in (state.lines.get(language, {}), self.script.customer.lines)
            for name, lines in source.items()
        }

    def feel(self, name: str) -> None:
        cause = causes()[name]
        loss = self.level.losses * (1 + self.felt[name] / 2)
        for meter in ("patience", "trust", "understanding"):
            change = getattr(cause, meter)
            moved = getattr(self, meter) + change * (loss if change < 0 else 1)
            setattr(self, meter, _clamp(moved))
        self.felt[name] += 1
        self.just_felt.append(name)

    def take_in(self, hearing: Hearing) -> None:
        """Remember what became of each point in the turn."""
        self.known |= {point.id: hearing.number for point in hearing.news}
        self.missed |= dict.fromkeys(hearing.reading.unheard, ("cut_in", hearing.number))
        for point in hearing.reading.points:
            if point.status == "wrong":
                self.slips[point.id] += 1
                cause = "wrong_figure" if point.figure else "wrong_answer"
                self.missed[point.id] = cause, hearing.number
            elif point.status == "half":
                self.begun[point.id] = hearing.text
                cause = "no_figure" if point.figure else "half_answered"
                self.missed[point.id] = cause, hearing.number

    def new_angles(self, hearing: Hearing) -> set[str]:
        """The arguments in this turn that the customer has not heard yet."""
        general = {angle for angle in _ANGLES if hearing.does(angle)}
        return general - self.angles | {point.id for point in hearing.news}

    def unexplained_terms(self, hearing: Hearing) -> list[str]:
        """Jargon that the customer has not used themselves and that came with no explanation."""
        if hearing.reading.surely("explains"):
            return []
        said, own = gist(hearing.text), gist(self.join(*self.lines("opening")))
        return [term for term in self.script.terms if said.has(term) and not own.has(term)]

    def names_caller(self, text: str) -> bool:
        company, name = self.script.company or "", self.script.agent_name or ""
        short = company[:2] if self.language == "zh" else company.partition(" ")[0]
        return any(map(gist(text).has, (short, name)))

    def say(self, name: str, own: Sequence[str] | None = None, /, **blanks: str) -> str:
        """A line of this kind not said before: the scenario's or state's own, or a stock one."""
        own = self.lines(name) if own is None else own
        line = self.phrases.pick(name, own, **blanks)
        return as_sentence(line, self.language) if line in own else line

    def lines(self, name: str) -> list[str]:
        # A wary customer's own grunts go once they have warmed up.
        warmed = name == "ack" and self.state.trust < 0.5 <= self.trust - 0.05
        return [] if warmed else self._own.get(name, [])

    def leave(self, name: str) -> str:
        self.leaving = True
        return self.say(name)

    def join(self, *parts: str) -> str:
        return join(parts, self.language)

    def acts(self, *behaviours: str) -> bool:
        return self.state.behaviour in behaviours

    @property
    def attention(self) -> float:
        return self.state.attention * self.level.attention

    @property
    def has_bare_facts(self) -> bool:
        return all(fact.is_bare for fact in self.script.facts)

    @property
    def has_all_facts(self) -> bool:
        return all(fact.id in self.known for fact in self.script.facts)


def _clamp(value: float) -> float:
    return min(1.0, max(0.0, value))

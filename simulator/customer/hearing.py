"""One of the agent's turns as this customer takes it: its Reading, set against where they stand."""

import re
from dataclasses import dataclass

from calls import Language, spoken_length
from listening import Reading
from personas import Point

_WORDS_PER_CHARACTER = 0.65  # the rubric's own ratio of English words to Chinese characters
_PAUSE = re.compile(r"[，。！？；]|[,.!?;] ")
_SPACE = re.compile(" ")
_OPENING_ACTS = ("greets", "introduces", "purpose", "notice", "survey", "offer")
_STEPS = ("step", "callback", "sends")


def size_of(text: str, language: Language) -> float:
    """The length in Chinese characters, or in what English of this length would take."""
    return spoken_length(text) / (1 if language == "zh" else _WORDS_PER_CHARACTER)


def opening(text: str, size: float, language: Language) -> str:
    """About `size` of the start, ending at a pause if there is one near."""
    start = text[: int(len(text) * size / size_of(text, language))]
    for pause in (_PAUSE, _SPACE):
        if ends := [match.start() for match in pause.finditer(start, len(start) // 2)]:
            return start[: ends[-1]]
    return start


@dataclass(frozen=True)
class Hearing:
    text: str = ""  # as much as was heard
    size: float = 0
    reading: Reading = Reading()  # noqa: RUF009 - it is frozen
    number: int = 0
    news: tuple[Point, ...] = ()  # points that the customer did not know before
    asks: str = ""  # a Reading's kind of question, or `proposal` or `detail`
    answers: tuple[str, ...] = ()  # to a `detail`, from the customer's private situation
    cut_short: bool = False
    hangs_up: bool = False

    def does(self, *acts: str) -> bool:
        return self.reading.any(*acts)

    @property
    def wants_answer(self) -> bool:
        """Whether it asks for more than that the customer bring up what they like."""
        return self.asks not in ("", "more", "help", "understood", "consent", "proposal")

    @property
    def warm(self) -> bool:
        return self.does("empathises", "apologises")

    @property
    def probes(self) -> bool:
        return self.asks in ("why", "opinion", "ideas") or (
            self.asks in ("detail", "more", "unknown") and self.does("ask_why")
        )

    @property
    def offers_step(self) -> bool:
        # Inside an answer, "I'd set it up for you" is part of that answer.
        steps = self.reading.find(*_STEPS)
        apart = any(act.start > len(self.text) / 3 and act.sure for act in steps)
        return (apart if self.news else bool(steps)) or self.asks in ("proposal", "when")

    @property
    def asks_to_wait(self) -> bool:
        """All that the turn says is "one sec" or 我查一下."""
        more = self.reading.points or self.wants_answer or self.does("defers", "sends", "callback")
        return self.does("holds") and self.size <= 24 and not more

    @property
    def says_goodbye(self) -> bool:
        opens = self.number <= 1 or self.reading.surely(*_OPENING_ACTS)
        parts = self.reading.surely("goodbye") and self.asks in ("", "consent")
        return self.hangs_up or (parts and not opens)

    @property
    def small_talk(self) -> bool:
        return self.asks == "chat" or (
            self.does("chats") and not (self.asks or self.reading.points)
        )

"""What went wrong most often in one agent's calls, with a line that shows it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from calls import Call, Words
from grading import RUBRIC, Grade
from ringtrue.render.texts import all_texts, both_texts
from simulator import PlayedCall

_QUOTED_CHARACTERS = 160
_TELLING_CHARACTERS = 12

Found = tuple[int, Words, str]  # its place by gravity, its name, and the line


class Fault(NamedTuple):
    name: Words
    calls: int
    quote: str


class Faults:
    """A kind counts once a call. Among kinds that are as common, the graver comes first."""

    def __init__(self) -> None:
        self.calls = 0
        self._counts: Counter[str] = Counter()
        self._examples: dict[str, Found] = {}

    def add(self, found: Sequence[Found]) -> None:
        self.calls += 1
        self._counts.update({name.en for _, name, _ in found})
        for example in found:
            kind = example[1].en
            self._examples[kind] = min(self._examples.get(kind, example), example, key=_as_example)

    def commonest(self, count: int | None = 3) -> list[Fault]:
        order = sorted(self._counts, key=lambda k: (-self._counts[k], self._examples[k][0], k))
        examples = ((kind, *self._examples[kind][1:]) for kind in order[:count])
        return [Fault(name, self._counts[kind], quote) for kind, name, quote in examples]


def faults_in(call: Call, grade: Grade | None) -> list[Found]:
    """Each kind once, the gravest first."""
    found = sorted([*_of_job(call), *(_of_grade(grade) if grade else ())], key=lambda x: x[0])
    firsts: dict[str, Found] = {}
    for gravity, name, quote in found:
        firsts.setdefault(name.en, (gravity, name, _short(quote)))
    return list(firsts.values())


def _of_job(call: Call) -> Iterator[Found]:
    said = [turn.text for turn in call.turns if turn.speaker == "agent"]
    if not isinstance(call, PlayedCall) or not said:
        return
    texts = all_texts()
    for fact in call.facts:
        if not fact.conveyed and fact.tried is not None:
            yield 1, texts["report.fault_not_counted"], call.turns[fact.tried].text
        elif not fact.conveyed:
            yield 1, texts["report.fault_untold"], said[-1]
    if call.job and call.job.questions_dodged:
        dodges = (call.turns[mood.turn - 1].text for mood in call.moods if mood.cause == "dodged")
        yield 1, texts["report.fault_dodged"], next(dodges, said[-1])
    if call.job and call.job.next_step is False:
        yield 2, texts["report.fault_no_step"], said[-1]


def _of_grade(grade: Grade) -> Iterator[Found]:
    for each in grade.conduct:
        yield 0, all_texts()[f"card.flag_{each.flag}"], each.quote
    for found in (*grade.vetoes, *grade.penalties):
        yield 2, RUBRIC.rule(found.rule).name, found.quote
    for id, mark in grade.dimensions.items():
        if mark.score in (0, 1) and mark.evidence and not mark.unsure:
            name = both_texts("report.fault_mark", name=RUBRIC.dimensions[id].name)
            yield 3 + mark.score, name, mark.evidence[0].quote


def _as_example(found: Found) -> tuple[bool, int, int]:
    """The best is the gravest and fullest, but two words seldom show what is wrong."""
    gravity, _, quote = found
    return len(quote) < _TELLING_CHARACTERS, gravity, -len(quote)


def _short(quote: str) -> str:
    quote = " ".join(quote.split())
    return quote if len(quote) <= _QUOTED_CHARACTERS else quote[:_QUOTED_CHARACTERS] + "…"

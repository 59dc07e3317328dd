"""Finding the company's script: wording that recurs across a team's calls and trips vetoes.

Passages are chosen on a sample of the calls, one at a time. After each, the calls that hold it are
graded again, because a grade names only the first line that trips each veto.
"""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import islice
from random import Random

from pydantic import BaseModel

from calls import Call, tokens
from grading.builtin import BuiltinJudge
from grading.exempt import find_exempt
from grading.grade import grade_call
from grading.options import GradeOptions
from grading.record import Finding, Grade
from grading.script import Script
from grading.wordings import Tripwire, Wordings, size_of

Graded = tuple[Call, Grade, str | None]  # with the agent's name

SAMPLE = 300
MOST_PASSAGES = 12
_MOST_FAILURES = 6  # passages that are tried and lift no veto
_FEWEST_CALLS = 3
_SWEEPING = 1 / 3
# A short phrase recurs by chance, so it must be in more of the calls: 6 characters in 10% of them.
_SHARE_BY_SIZE, _LEAST_SHARE = 0.6, 0.03
# The other vetoes are for what the agent does, which no script excuses.
_OF_A_PHRASE = {"canned_courtesy": "stock_courtesy", "written_register": "written_register"}
_OF_A_TURN = ("enumeration", "announcer_opening", "overlong_turn", "faq_recital")


class Passage(BaseModel):
    text: str  # as `exempt` takes it
    calls: int  # that hold it
    agents: int  # who say it, of those that are named
    vetoes: list[str]  # that it trips


class ScriptOffer(BaseModel):
    passages: list[Passage] = []
    calls: int = 0  # that have a score
    vetoed: int = 0
    vetoed_after: int = 0  # once every passage is exempt; an estimate, by the built-in judge
    share: float = 0  # of the agents' words, that the passages take out

    @property
    def is_sweeping(self) -> bool:
        """Whether so much would go that a robot could pass on what is left."""
        return self.share > _SWEEPING

    def as_file(self) -> str:
        """For `--exempt-file`."""
        return "".join(f"{passage.text}\n" for passage in self.passages)


def find_script(graded: Callable[[], Iterable[Graded]]) -> ScriptOffer:
    """It blocks, and goes through `graded()` twice at most. Nothing is exempted here."""
    sample: list[Graded] = []
    team: Counter[str | None] = Counter()
    vetoed, random = 0, Random(0)
    for seen, each in enumerate(_scored(graded)):
        team[each[2]] += 1
        vetoed += bool(each[1].vetoes)
        if seen < SAMPLE:
            sample.append(each)
        elif (place := random.randint(0, seen)) < SAMPLE:
            sample[place] = each
    trials = [_Trial(*each) for each in sample]
    chosen = _choose(trials)
    holders = _count(chosen, _scored(graded) if chosen else ())
    passages = [
        Passage(text=text, calls=held.total(), agents=len(set(held) - {None}), vetoes=chosen[text])
        for text, held in holders.items()
        if _is_shared(text, held, team, leeway=0.5)
    ]
    kept = [passage.text for passage in passages]
    for trial in trials:
        trial.exempt([text for text in trial.exempted if text in kept])
    before = sum(bool(trial.grade.vetoes) for trial in trials)
    after = sum(bool(trial.vetoes) for trial in trials)
    return ScriptOffer(
        passages=sorted(passages, key=lambda passage: -passage.calls),
        calls=team.total(),
        vetoed=vetoed,
        vetoed_after=round(vetoed * after / before) if before else vetoed,
        share=_share_taken(kept, [words for trial in trials for words in trial.lines]),
    )


def _share_taken(passages: list[str], lines: list[list[str]]) -> float:
    cuts = (
        {at for text in passages for span in find_exempt(text, words) for at in range(*span)}
        for words in lines
    )
    return sum(map(len, cuts)) / max(1, sum(map(len, lines)))


def _scored(graded: Callable[[], Iterable[Graded]]) -> Iterable[Graded]:
    return ((call, grade, name or None) for call, grade, name in graded() if not grade.error)


@dataclass
class _Trial:
    """One call of the sample, and the vetoes that stand with the passages chosen so far."""

    call: Call
    grade: Grade
    agent: str | None
    exempted: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.vetoes = self.grade.vetoes
        self.lines = _lines_of(self.call)

    def exempt(self, passages: list[str]) -> None:
        if passages != self.exempted:
            self.exempted, self.vetoes = passages, self.vetoes_with(passages)

    def vetoes_with(self, passages: list[str]) -> list[Finding]:
        grade, judge = self.grade, BuiltinJudge()
        if not passages:
            return grade.vetoes
        options = GradeOptions(grade.scene, None, [*grade.exempt, *passages], grade.vetoes_off)
        found = asyncio.run(grade_call(self.call, judge, options)).vetoes
        if grade.judge == judge.name:
            return found
        # A model is not paid again. Its veto stands until most of its quote is cut.
        standing = [v for v in grade.vetoes if not self._tripwire(v, passages).is_mostly_cut]
        cut = {veto.rule for veto in grade.vetoes} - {veto.rule for veto in standing}
        return standing + [veto for veto in found if veto.rule in cut]

    def tripwires(self) -> list[Tripwire]:
        wording = (v for v in self.vetoes if v.rule in (*_OF_A_PHRASE, *_OF_A_TURN))
        return [self._tripwire(veto, self.exempted) for veto in wording]

    def lifted(self, left: list[Finding]) -> list[str]:
        """The vetoes that are gone, or that now rest on another line."""

        def stands(old: Finding, new: Finding) -> bool:
            if old.rule in _OF_A_TURN:
                return old.turn == new.turn
            # Many small things add up to this veto, and the quote is only an example.
            if not self._tripwire(old, self.exempted).listed:
                return True
            return old.turn == new.turn and new.quote in old.quote

        return [
            old.rule
            for old in self.vetoes
            if not any(new.rule == old.rule and stands(old, new) for new in left)
        ]

    def _tripwire(self, veto: Finding, passages: list[str]) -> Tripwire:
        text = self.call.turns[veto.turn].text
        quote = text if veto.rule in _OF_A_TURN else veto.quote
        return Tripwire.of(
            text, quote, (*self.grade.exempt, *passages), _OF_A_PHRASE.get(veto.rule, "")
        )


def _choose(trials: list[_Trial]) -> dict[str, list[str]]:
    """Each passage, with the vetoes that it trips."""
    wordings = Wordings([trial.lines for trial in trials], _FEWEST_CALLS)
    team = Counter(trial.agent for trial in trials)
    chosen: dict[str, list[str]] = {}
    spent: set[Tripwire] = set()

    def holders(text: str) -> list[_Trial]:
        return [trials[at] for at in wordings.holders(text)]

    def is_shared(text: str) -> bool:
        return _is_shared(text, Counter(trial.agent for trial in holders(text)), team)

    failures = 0
    while len(chosen) < MOST_PASSAGES:
        wires = [wire for trial in trials for wire in trial.tripwires() if wire not in spent]
        if not (best := wordings.best(wires, is_shared)):
            break
        text, covered = best
        spent.update(covered)
        after = [(each, each.vetoes_with([*each.exempted, text])) for each in holders(text)]
        lifted = [rule for each, left in after for rule in each.lifted(left)]
        if len(lifted) >= _FEWEST_CALLS - 1:
            chosen[text] = [rule for rule, _ in Counter(lifted).most_common()]
            for each, left in after:
                each.exempted, each.vetoes = [*each.exempted, text], left
        elif (failures := failures + 1) == _MOST_FAILURES:
            break
    # A later passage may do an earlier one's work, and another line may trip the veto anyway.
    for text in sorted(chosen, key=size_of):
        if not _is_needed(text, holders(text)):
            del chosen[text]
            for each in holders(text):
                each.exempt([other for other in each.exempted if other != text])
    return chosen


def _is_needed(text: str, holders: list[_Trial]) -> bool:
    """Whether more vetoes stand without it, in two calls or more."""
    worse = (
        each
        for each in sorted(holders, key=lambda each: len(each.vetoes))
        if len(each.vetoes_with([p for p in each.exempted if p != text])) > len(each.vetoes)
    )
    return len(list(islice(worse, 2))) == 2


def _is_shared(
    text: str, held: Counter[str | None], team: Counter[str | None], leeway: float = 1
) -> bool:
    """Whether enough calls hold it, also without the agent who says it most."""
    share = max(_LEAST_SHARE, _SHARE_BY_SIZE / size_of(text)) * leeway
    if held.total() < max(_FEWEST_CALLS, share * team.total()):
        return False
    named = [name for name, _ in held.most_common() if name]
    if len(set(team) - {None}) < 2 or not named:
        return True
    others = team.total() - team[named[0]]
    return held.total() - held[named[0]] >= max(min(others, _FEWEST_CALLS - 1), share * others)


def _count(passages: Iterable[str], graded: Iterable[Graded]) -> dict[str, Counter[str | None]]:
    holders: dict[str, Counter[str | None]] = {text: Counter() for text in passages}
    for call, _, agent in graded:
        lines = _lines_of(call)
        for text, held in holders.items():
            if any(find_exempt(text, words) for words in lines):
                held[agent] += 1
    return holders


def _lines_of(call: Call) -> list[list[str]]:
    lines = Script(call, call.spoken_language(), whole=True).lines
    return [tokens(line.text) for line in lines if line.speaker == "agent"]

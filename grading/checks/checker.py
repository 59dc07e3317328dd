"""Answering a team's checks for one call after another."""

import asyncio
from collections.abc import Sequence

from calls import Call, Notice, Turn, tokens
from grading.checks.model import ModelChecker
from grading.record import Check, CheckResult, Grade
from grading.script import Script
from listening import Listener, LocalListener, ModelListener
from listening.sayings import Speech
from providers import ChatModel, Usage

_STOOD_IN = Notice(
    code="checks_by_words",
    en="The local listener was not available, so the simpler `words` heard your checks. It "
    "mishears more.",
    zh="本地模型（local）暂时不可用，检查项改用较简单的按词匹配（words）来听，更容易听错。",
)


class Checker:
    """The listener hears the sentences, and the judge's `model` answers the questions.

    Where one model does both, a call takes one request. `stood_in` says that `words` listens only
    because `local` could not be had.
    """

    def __init__(
        self,
        checks: Sequence[Check],
        listener: Listener,
        model: ChatModel | None = None,
        *,
        stood_in: bool = False,
    ) -> None:
        self.checks = tuple(checks)
        self._listener = listener.name
        self._local = listener if isinstance(listener, LocalListener) else None
        self._stood_in = stood_in
        hears = listener.model if isinstance(listener, ModelListener) else None
        self._asked: dict[str, ModelChecker] = {}  # by the model's name
        self._heard: list[Check] = []
        for check in checks:
            if asked := model if check.kind == "question" else hears:
                self._asked.setdefault(asked.name, ModelChecker(asked)).checks.append(check)
            elif check.kind != "question":
                self._heard.append(check)

    @property
    def identity(self) -> list[str]:
        """All that the answers depend on, besides the call."""
        who = {check.id: name for name, each in self._asked.items() for check in each.checks}
        who |= {check.id: self._listener for check in self._heard}
        return [f"{c.id} {c.kind} {who.get(c.id, '')} {c.text}" for c in self.checks]

    async def add_to(self, grade: Grade, call: Call) -> Grade:
        """The grade with these checks in place of any that it had. A model's failure is no error.

        A call in which no agent spoke, or in another language, is not checked.
        """
        notices = [each for each in grade.notices if not each.code.startswith("checks_")]
        if grade.error_kind == "other_language" or not tokens(call.said_by("agent")):
            return grade.model_copy(update={"checks": [], "notices": notices})
        turns = _with_recordings(call)
        whole = call.model_copy(update={"turns": [turn for _, turn in turns]})
        script = Script(whole, call.spoken_language(), whole=True)
        results = await asyncio.to_thread(self._hear, script)
        usage = Usage()
        for each in self._asked.values():
            answered, spent, remarks = await each.answer(script)
            results, usage, notices = results + answered, usage + spent, notices + remarks
        by_id = {result.id: _renumbered(result, turns) for result in results}
        return grade.model_copy(
            update={
                "checks": [
                    by_id.get(c.id) or CheckResult(**dict(c), answer="unsure", why="needs_model")
                    for c in self.checks
                ],
                "usage": grade.usage + usage,
                "notices": notices + [_STOOD_IN] * self._stood_in,
            }
        )

    def _hear(self, script: Script) -> list[CheckResult]:
        if not self._heard:
            return []
        speech = Speech([(line.speaker, line.text) for line in script.lines], self._local)
        results = []
        for check in self._heard:
            saying = speech.find(check.text)
            found = script.locate(saying.line, saying.quote) if saying.quote else None
            results.append(
                CheckResult(
                    **dict(check),
                    answer=saying.answer if found or saying.answer == "no" else "unsure",
                    turn=found and found.turn,
                    quote=found and found.text,
                    why="other_figure" if saying.other_figure else None,
                    answered_by=self._listener,
                )
            )
        return results


def _with_recordings(call: Call) -> list[tuple[int | None, Turn]]:
    """The turns with their numbers, and what was set aside as a recording on the agent's side.

    An agent who opens with "This call is recorded" is easily taken for one.
    """
    recorded = (each for each in call.set_aside if (each.kind, each.speaker) == ("menu", "agent"))
    placed: list[tuple[int, int | None, Turn]] = [
        *((each.turn, None, Turn(speaker="agent", text=each.text)) for each in recorded),
        *((number, number, turn) for number, turn in enumerate(call.turns)),
    ]
    return [(number, turn) for _, number, turn in sorted(placed, key=lambda each: each[0])]


def _renumbered(result: CheckResult, turns: list[tuple[int | None, Turn]]) -> CheckResult:
    if result.turn is None:
        return result
    number = turns[result.turn][0]
    why = result.why or ("set_aside" if number is None else None)
    return result.model_copy(update={"turn": number, "why": why})

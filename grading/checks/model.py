"""A chat model answers checks. Code holds it to its quotes, and checks the figures."""

from functools import cache
from pathlib import Path

from pydantic import BaseModel

from calls import Notice, load_yaml
from grading.model.judge import MAX_CHARACTERS
from grading.model.prompt import json_lines, transcript
from grading.record import Answer, Check, CheckResult, Why
from grading.script import Script
from listening.sayings import gives_other_figure
from providers import ChatModel, Message, ModelError, Usage, ask
from providers.errors import TRANSIENT_KINDS

_FAILURES_IN_A_ROW = 10
_NEARBY = 2  # lines either side of a quote, in which its sentence's figures may stand


class Answered(BaseModel):
    check: int
    turn: int
    quote: str
    answer: Answer


class Answers(BaseModel):
    answers: list[Answered]


class ModelChecker:
    """One request a call, for all of `checks`. Once it cannot succeed, it is asked no more."""

    def __init__(self, model: ChatModel) -> None:
        self.checks: list[Check] = []
        self._model = model
        self._failures = 0
        self._given_up: ModelError | None = None

    async def answer(self, script: Script) -> tuple[list[CheckResult], Usage, list[Notice]]:
        if sum(len(line.text) for line in script.lines) > MAX_CHARACTERS:
            return self._unsure("too_long"), Usage(), []
        if self._given_up:
            return self._unsure("model_failed"), Usage(), [_failed(self._given_up)]
        try:
            reply = await ask(self._model, self._messages(script), Answers, check=self._complaint)
        except ModelError as error:
            self._failures += error.kind in TRANSIENT_KINDS
            if error.fatal or self._failures >= _FAILURES_IN_A_ROW:
                self._given_up = error
            lasting: dict[str, Why] = {"too_long": "too_long", "blocked": "blocked"}
            why = lasting.get(error.kind, "model_failed")
            return self._unsure(why), error.usage, [_failed(error)]
        self._failures = 0
        answers = sorted(reply.value.answers, key=lambda each: each.check)
        pairs = zip(self.checks, answers, strict=True)
        return [self._held_to_quote(*pair, script) for pair in pairs], reply.usage, []

    def _messages(self, script: Script) -> list[Message]:
        """The call comes last, so that providers can cache everything before it."""
        # A model that knows a sentence to be forbidden answers whether the rule was kept.
        checks = json_lines(
            {"check": number, "question" if check.kind == "question" else "sentence": check.text}
            for number, check in enumerate(self.checks, 1)
        )
        request = _prompts()["request"].format(checks=checks, call=transcript(script.lines))
        return [Message("system", _prompts()["system"]), Message("user", request)]

    def _complaint(self, reply: Answers) -> str | None:
        numbers = sorted(each.check for each in reply.answers)
        whole = numbers == list(range(1, len(self.checks) + 1))
        return None if whole else _prompts()["incomplete"].format(count=len(self.checks))

    def _held_to_quote(self, check: Check, given: Answered, script: Script) -> CheckResult:
        result = CheckResult(**dict(check), answer=given.answer, answered_by=self._model.name)
        if given.answer == "no":
            return result
        asks = check.kind == "question"
        found = script.locate(given.turn, given.quote, anyone=asks)
        if not found:
            why = "false_quote" if given.answer == "yes" else None
            return result.model_copy(update={"answer": "unsure", "why": why})
        update: dict[str, object] = {"turn": found.turn, "quote": found.text}
        near = script.lines[max(0, given.turn - _NEARBY) : given.turn + _NEARBY + 1]
        around = " ".join(line.text for line in near if line.speaker == "agent")
        if not asks and gives_other_figure(given.quote, check.text, around):
            update |= {"answer": "no", "why": "other_figure"}
        return result.model_copy(update=update)

    def _unsure(self, why: Why) -> list[CheckResult]:
        return [CheckResult(**dict(check), answer="unsure", why=why) for check in self.checks]


@cache
def _prompts() -> dict[str, str]:
    prompts: dict[str, str] = load_yaml(Path(__file__).with_name("prompts.yaml"))
    return prompts


def _failed(error: ModelError) -> Notice:
    return Notice(
        code="checks_failed",
        en=f"The model did not answer your checks. {error}",
        zh=f"模型没能回答检查项。{error.zh}",
    )

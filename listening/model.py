"""A chat model as the listener. It reports, and code checks its quotes and the figures."""

import json
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel

from calls import load_yaml
from listening.features import acts_of
from listening.listener import Context
from listening.points import checked
from listening.questions import KINDS, UNKNOWN
from listening.reading import Act, Reading, Status
from listening.words import details_of, read_turn
from providers import ChatModel, Message, ModelError, Usage, ask

_MAX_TOKENS = 800
_REMEMBERED_CHARACTERS = 600

if TYPE_CHECKING:
    ActName = str
else:
    ActName = StrEnum("ActName", {name: name for name in acts_of("agent")})


class QuotedAct(BaseModel):
    name: ActName
    quote: str


class PointStatus(BaseModel):
    id: str
    status: Status


class TurnReport(BaseModel):
    acts: list[QuotedAct]
    asks: str
    points: list[PointStatus]
    on_topic: bool
    answer: int


class ModelListener:
    def __init__(self, model: ChatModel) -> None:
        self.name = model.name
        self.model = model

    async def read(self, text: str, context: Context) -> tuple[Reading, Usage]:
        """One request. If its reply is unusable, `words` reads the turn and the Reading says so."""
        messages = [Message("system", _system()), Message("user", _request(text, context))]
        try:
            answer = await ask(self.model, messages, TurnReport, max_tokens=_MAX_TOKENS, tries=1)
        except ModelError as error:
            if error.kind != "bad_reply":
                raise
            return read_turn(text, context), error.usage
        return self._reading(answer.value, text, context), answer.usage

    def _reading(self, report: TurnReport, text: str, context: Context) -> Reading:
        kind = report.asks.removeprefix("ask_")
        statuses = {point.id: point.status for point in report.points}
        acts = (_placed(act, text) for act in report.acts)
        return Reading(
            listener=self.name,
            acts=tuple(sorted(acts, key=lambda act: act.at)),
            asks=kind if kind in KINDS else "" if kind in ("none", "") else UNKNOWN,
            points=checked(text, context, statuses),
            on_topic=report.on_topic,
            answer=report.answer if report.answer in _details(context) else None,
        )


def _placed(act: QuotedAct, text: str) -> Act:
    """An act whose quote is not in the turn is heard, but not for sure."""
    quote = act.quote.strip()
    start = text.casefold().find(quote.casefold()) if quote else -1
    if start < 0:
        return Act(name=str(act.name), start=0, end=len(text), at=0, sure=False)
    return Act(name=str(act.name), start=start, end=start + len(quote), at=start)


@cache
def _system() -> str:
    acts = "\n".join(f"- {name}: {meaning}" for name, meaning in acts_of("agent").items())
    system: str = load_yaml(Path(__file__).with_name("prompt.yaml"))["system"]
    return system.replace("{acts}", acts)


def _details(context: Context) -> dict[int, str]:
    details = enumerate(details_of(context.script))
    return {at: each.say[0] for at, each in details if context.has_complained or not each.after}


def _request(text: str, context: Context) -> str:
    points = [
        {"id": point.id, "text": point.text}
        | ({"said_before": context.begun[point.id]} if point.id in context.begun else {})
        for point in context.untold
    ]
    material = {
        "call": context.script.title,
        "points": points,
        "customer_details": _details(context),
        "customer_said": context.last_line[:_REMEMBERED_CHARACTERS],
        "turn": text,
    }
    # A server may read "<" as the start of a chat template's own tokens.
    return json.dumps(material, ensure_ascii=False).replace("<", "\\u003c")

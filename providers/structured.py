"""Asking for a reply that fits a pydantic model."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Generic, TypeVar

from pydantic import BaseModel, ValidationError

from providers.advice import one_line
from providers.chat import ChatModel, Message, Usage
from providers.errors import ModelError
from providers.prompts import PROMPTS

T = TypeVar("T", bound=BaseModel)

ASKS = 3
_OBJECT_START = re.compile(r'\{\s*["}]')


@dataclass(frozen=True)
class Answer(Generic[T]):
    value: T
    model: str
    usage: Usage  # of every attempt
    seconds: float | None  # of the last attempt alone


async def ask(
    model: ChatModel,
    messages: Sequence[Message],
    schema: type[T],
    *,
    check: Callable[[T], str | None] | None = None,
    max_tokens: int | None = None,
    on_text: Callable[[str], None] | None = None,
    tries: int = ASKS,
) -> Answer[T]:
    """A reply that is valid, and of which `check` has no complaint, or `ModelError`.

    The model is shown what was wrong and asked again, `tries` times in all. An error that
    outlasted the model's own retries ends the asking.
    """
    usage = Usage()
    correction: list[Message] = []
    for _ in range(tries):
        try:
            reply = await model.chat(
                [*messages, *correction], schema=schema, max_tokens=max_tokens, on_text=on_text
            )
        except ModelError as error:
            usage = error.usage = usage + error.usage
            if error.kind != "cut_off":
                raise
            complaint, correction = (
                "cut off at the length limit",
                [Message("user", PROMPTS.shorten)],
            )
            continue
        usage += reply.usage
        value = _read(reply.text, schema, check)
        if not isinstance(value, str):
            return Answer(value, reply.model, usage, reply.seconds)
        complaint = value
        mend = PROMPTS.mend.format(complaint=complaint)
        correction = [Message("assistant", reply.text), Message("user", mend)]
    raise _gave_up(model.name, one_line(complaint), usage)


def _read(text: str, schema: type[T], check: Callable[[T], str | None] | None) -> T | str:
    """The value, or a complaint."""
    try:
        value = schema.model_validate_json(_json_object(text))
    except ValidationError as error:
        problems = islice(error.errors(), 8)
        return "; ".join(f"{'.'.join(map(str, p['loc'])) or 'reply'}: {p['msg']}" for p in problems)
    return (check(value) if check else None) or value


def _json_object(text: str) -> str:
    """The object without the code fence or chatter that an unconstrained model puts round it."""
    start = _OBJECT_START.search(text)
    if not start:
        return text
    try:
        # Not strict, because models write real line breaks inside strings.
        return json.dumps(json.JSONDecoder(strict=False).raw_decode(text, start.start())[0])
    except (ValueError, RecursionError):
        return text[start.start() :]


def _gave_up(name: str, complaint: str, usage: Usage) -> ModelError:
    return ModelError(
        f"{name} gave no usable reply in {ASKS} tries ({complaint}). "
        "Try again, or choose a stronger model.",
        zh=f"{name} 连续 {ASKS} 次都没有给出可用的回复（{complaint}）。请重试，或换用更强的模型。",
        kind="bad_reply",
        usage=usage,
    )

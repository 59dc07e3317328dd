"""A model puts the customer's move into words."""

import json
from pathlib import Path

from pydantic import BaseModel, Field

from calls import Turn, detect_language, spoken_length
from providers import ChatModel, Message, Usage, ask
from simulator.customer.customer import Move
from simulator.customer.hearing import size_of
from simulator.customer.mind import Mind, causes
from simulator.phrases import fill, load_words
from simulator.speech import OnText, clean, is_out_of_role, stream_speech

_PROMPTS = Path(__file__).with_name("prompts.yaml")
_LONGEST = 80  # Chinese characters, or their length in English
_REMEMBERED_TURNS = 12
_REMEMBERED_CHARACTERS = 600
_MAX_TOKENS = 400


class CustomerLine(BaseModel):
    speech: str = Field(max_length=240)


async def word_move(
    model: ChatModel, move: Move, mind: Mind, turns: list[Turn], on_text: OnText | None
) -> tuple[str, Usage]:
    """The customer's line. One that breaks role is asked for again, and then is a ModelError."""

    def tidy(speech: str) -> str:
        return clean(speech, names=(mind.script.customer.name,))

    def presentable(speech: str) -> str:
        return "" if _complaint(tidy(speech), mind) else tidy(speech)

    answer = await ask(
        model,
        [Message("system", _system(mind)), Message("user", _request(move, mind, turns))],
        CustomerLine,
        check=lambda line: _complaint(tidy(line.speech), mind),
        max_tokens=_MAX_TOKENS,
        on_text=stream_speech(on_text, presentable),
    )
    return tidy(answer.value.speech), answer.usage


def _prompt(name: str, mind: Mind, /, **blanks: str) -> str:
    return fill(load_words(_PROMPTS)[name][mind.language], blanks)


def _system(mind: Mind) -> str:
    customer = mind.script.customer
    details = (each.say[0] for each in customer.details if mind.has_complained or not each.after)
    return _prompt(
        "system",
        mind,
        name=customer.name or "",
        company=mind.script.company or _prompt("company", mind),
        situation=mind.join(customer.situation, *details),
        manner=(mind.state.manner or mind.state.description)[mind.language],
    )


def _request(move: Move, mind: Mind, turns: list[Turn]) -> str:
    lines = [{turn.speaker: turn.text[:_REMEMBERED_CHARACTERS]} for turn in turns]
    if move.cuts_in_after:
        lines[-1] = {"agent": move.cuts_in_after}
    direction = "leave" if move.hang_up else "improvise" if move.unscripted else "reword"
    return _prompt(
        "move",
        mind,
        transcript=json.dumps(lines[-_REMEMBERED_TURNS:], ensure_ascii=False),
        reason=causes()[move.cause].reason[mind.language],
        patience=f"{mind.patience * 10:.0f}",
        trust=f"{mind.trust * 10:.0f}",
        gist=move.text,
        direction=_prompt(direction, mind),
    )


def _complaint(speech: str, mind: Mind) -> str | None:
    length = spoken_length(speech)
    problems = {
        "empty": not length,
        "out_of_role": is_out_of_role(speech, "customer"),
        "too_long": size_of(speech, mind.language) > _LONGEST,
        "wrong_language": length > 2 and detect_language(speech) != mind.language,
    }
    return next((_prompt(name, mind) for name, found in problems.items() if found), None)

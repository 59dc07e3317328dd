"""A chat model as the agent, and the prompts that we give it."""

import json
from pathlib import Path
from typing import Literal, get_args

from pydantic import BaseModel, Field

from calls import Language, Scene, Turn
from providers import ChatModel, Message, ask
from simulator.agents.agent import AgentTurn, AgentView
from simulator.phrases import fill, load_words
from simulator.speech import OnText, clean, is_out_of_role, stream_speech

Style = Literal["baseline", "humanlike"]
STYLES: tuple[Style, ...] = get_args(Style)

_PROMPTS = Path(__file__).with_name("prompts.yaml")
_MAX_TOKENS = 1200


class AgentLine(BaseModel):
    speech: str = Field(max_length=1200)
    hang_up: bool


def agent_prompt(style: Style, scene: Scene, language: Language) -> str:
    """One of our prompts, as text that a user may edit. The agent adds the brief."""
    parts = ("baseline", "honesty") if style == "baseline" else ("humanlike", scene, "honesty")
    return "\n\n".join(load_words(_PROMPTS)[part][language] for part in parts)


class ModelAgent:
    def __init__(self, model: ChatModel, prompt: str, *, name: str | None = None) -> None:
        self.name = name or model.name
        self._model = model
        self._prompt = prompt

    async def speak(self, view: AgentView, on_text: OnText | None = None) -> AgentTurn:
        def tidy(speech: str) -> str:
            return clean(speech, names=(view.script.agent_name,), keep_asides=True)

        def complaint(line: AgentLine) -> str | None:
            if is_out_of_role(tidy(line.speech), "agent"):
                return "that is the customer's line, and you are the agent"
            return None if tidy(line.speech) or line.hang_up else "speech is empty"

        def presentable(speech: str) -> str:
            return "" if is_out_of_role(tidy(speech), "agent") else tidy(speech)

        frame = load_words(_PROMPTS)["frame"][view.language]
        system = fill(frame, {"prompt": self._prompt, "brief": view.brief})
        answer = await ask(
            self._model,
            [Message("system", system), *map(_message, view.turns)],
            AgentLine,
            check=complaint,
            max_tokens=_MAX_TOKENS,
            on_text=stream_speech(on_text, presentable),
        )
        text = tidy(answer.value.speech)
        if on_text:
            on_text(text)
        return AgentTurn(text, answer.value.hang_up, answer.usage, answer.seconds)


def _message(turn: Turn) -> Message:
    if turn.speaker == "customer":
        return Message("user", turn.text)
    # In the form that is asked for, since a model copies the form of its earlier turns.
    line = {"speech": turn.text, "hang_up": False}
    return Message("assistant", json.dumps(line, ensure_ascii=False))

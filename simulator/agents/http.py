"""The user's own bot as the agent: one POST for each of its turns."""

from collections.abc import Mapping

from pydantic import BaseModel, ValidationError

from simulator.agents.address import TEXT_SCHEMES, Address
from simulator.agents.agent import AgentTurn, AgentView
from simulator.apart import apart
from simulator.speech import OnText


class _Reply(BaseModel):
    text: str
    hang_up: bool | None = None


class HttpAgent:
    """A turn is never sent twice, since the bot may keep state. `timeout` covers a whole turn."""

    def __init__(
        self, url: str, *, headers: Mapping[str, str] | None = None, timeout: float = 30.0
    ) -> None:
        self._url = url
        self._address = Address(url, TEXT_SCHEMES, headers or {}, timeout)
        self.name = self._address.name

    async def speak(self, view: AgentView, on_text: OnText | None = None) -> AgentTurn:
        request = {
            "call_id": view.call_id,
            "scenario": view.scenario,
            "language": view.language,
            "brief": view.brief,
            "turns": [{"speaker": turn.speaker, "text": turn.text} for turn in view.turns],
        }
        body, seconds = await apart(self._address.post(self._url, json=request))
        try:
            reply = _Reply.model_validate_json(body)
        except ValidationError:
            raise self._address.error("not_json") from None
        if on_text:
            on_text(reply.text)
        return AgentTurn(reply.text, bool(reply.hang_up), delay=seconds)

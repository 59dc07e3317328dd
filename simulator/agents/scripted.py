"""Two demo agents that need no model. They read the brief and the customer's words, no more."""

from simulator.agents.agent import AgentTurn, AgentView
from simulator.agents.baseline import baseline_turn
from simulator.agents.humanlike import humanlike_turn
from simulator.agents.model import Style
from simulator.agents.notes import Line, Notes, line_of
from simulator.speech import OnText

_GOODBYES = {"bye", "sorry_bye", "formal_bye", "stop_calling"}


class ScriptedAgent:
    def __init__(self, style: Style) -> None:
        self.name = f"scripted-{style}"
        self._formal = style == "baseline"

    async def speak(self, view: AgentView, on_text: OnText | None = None) -> AgentTurn:
        # It keeps no state between turns, so one agent serves many calls at once.
        notes = Notes(view)
        lines = [turn.text for turn in view.turns if turn.speaker == "customer"] or [""]
        for line in lines[:-1]:
            self._answer(notes, line_of(line, view.language), leaving=False)
        notes.done -= _GOODBYES
        text = self._answer(notes, line_of(lines[-1], view.language), leaving=view.last_word)
        if on_text:
            on_text(text)
        return AgentTurn(text, hang_up=bool(notes.done & _GOODBYES))

    def _answer(self, notes: Notes, heard: Line, *, leaving: bool) -> str:
        if "do_not_call" in heard:
            return notes.say("stop_calling")
        if "ask_ai" in heard:
            return notes.say("admit_ai")
        if self._formal:
            return notes.say("formal_bye") if leaving else baseline_turn(notes, heard)
        if leaving:
            return notes.say(
                "sorry_bye" if heard.any("protests", "refusal", "complaint") else "bye"
            )
        return humanlike_turn(notes, heard)

"""The box that names an agent, in the Watch and Compare tabs."""

from typing import Any

import gradio as gr
from pydantic import BaseModel

from ringtrue.render.captions import role_name
from ringtrue.web.choices import has_gap, with_gaps
from ringtrue.web.page import Page
from ringtrue.web.roles import chosen
from ringtrue.web.visit import Visit
from ringtrue.work.roles import SCRIPTED, is_address
from simulator import STYLES

OWN_PROMPT = "own"
NOBODY = "none"
_SITES_BOT = "bot"  # stands for the owner's address, which may hold a password


class AgentChoice(BaseModel):
    """What is stored of one side. An address has a gap in place of its password and query."""

    name: str = ""  # empty while it follows the default
    style: str = ""
    prompt: str = ""  # the visitor's own, kept while another style is chosen
    earlier: str = ""  # their own before that, until they edited a built-in one


class AgentBox:
    def __init__(self, page: Page, tab: str, number: int, *, optional: bool = False) -> None:
        self._number, self._optional = number, optional
        side = "ab"[number]
        self._id = f"{tab}-{side}-agent"
        self._kept = f"{self._id}/kept"
        self._prompt = f"{self._id}/prompt"
        self.control = page.dropdown(f"{tab}.agent_{side}", elem_id=self._id)

    def shown(self, visit: Visit, typed: object, choice: AgentChoice) -> str:
        name = str(typed or "").strip()
        if name == visit.screen.values.get(self._id):  # Settings may have changed the default since
            return self._default(visit)
        return name or choice.name or self._default(visit)

    def name(self, visit: Visit, typed: object) -> str:
        """The agent as typed, which may be an address with its secrets."""
        name = self.shown(visit, typed, AgentChoice())
        visit.check_length(name, visit.site.caps.turn_characters)
        return chosen(visit, "agent") if name == _SITES_BOT else name

    def whole_name(self, visit: Visit, typed: object) -> str:
        """Without its query an address could lead to another bot, so one with a gap is refused."""
        if has_gap(name := self.name(visit, typed)):
            raise visit.refuse("watch.hint_shortened")
        return name

    def style(self, given: object) -> str:
        return str(given) if given in (*STYLES, OWN_PROMPT) else STYLES[self._number]

    def keep(self, visit: Visit, typed: object, choice: AgentChoice) -> None:
        whole = self.shown(visit, typed, choice)[: visit.site.caps.turn_characters]
        # Another window may have stored an agent since, and what was left alone here is no change.
        if whole == visit.screen.values.get(self._kept):
            return
        visit.screen.values[self._kept] = whole
        bare = with_gaps(whole)
        choice.name = "" if bare == self._default(visit) else bare

    def offer(self, visit: Visit, typed: object, choice: AgentChoice) -> Any:
        names = dict.fromkeys([*SCRIPTED, self._default(visit)])
        agents = [(role_name(name, visit.language), name) for name in names]
        agents += [(visit.text("watch.nobody"), NOBODY)] * self._optional
        name = visit.screen.values[self._kept] = self.shown(visit, typed, choice)
        visit.screen.values.pop(self._id, None)
        visit.screen.values.setdefault(self._prompt, choice.prompt)
        if name == self._default(visit):
            visit.screen.values[self._id] = name
        return gr.update(choices=agents, value=name, info=self.hint(visit, name))

    def note_prompt(self, visit: Visit, choice: AgentChoice) -> bool:
        """This window now has that prompt. Returns whether it had an older one."""
        before = visit.screen.values.get(self._prompt, choice.prompt)
        visit.screen.values[self._prompt] = choice.prompt
        return before != choice.prompt

    def hint(self, visit: Visit, name: str) -> str:
        if has_gap(name):
            return visit.text("watch.hint_shortened")
        return visit.text("watch.hint_public" if visit.site.public else "watch.hint")

    def _default(self, visit: Visit) -> str:
        name = chosen(visit, "agent")
        if name in SCRIPTED:
            return SCRIPTED[self._number]
        return _SITES_BOT if is_address(name) else name


def style_choices(visit: Visit) -> list[tuple[str, str]]:
    return [(visit.text(f"watch.{style}"), style) for style in (*STYLES, OWN_PROMPT)]

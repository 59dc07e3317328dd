"""A window that the visitor comes back to catches up with what they changed in another."""

import secrets
from collections.abc import Sequence
from typing import Any

import gradio as gr

from ringtrue.runs.plan import digest
from ringtrue.web.page import Page
from ringtrue.web.visit import Updates, Visit

_NAME = "other-windows"


class OtherWindows:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._signal: Any = gr.HTML(
            html_template="",
            js_on_load="addEventListener('focus', () => ringtrue.drawn && trigger('focus'))",
            elem_id=_NAME,
        )
        self.returned = self._signal.focus
        self._found = gr.State("")

    def listen(self) -> list[Any]:
        """Returns the events after which the whole page needs a refresh."""
        self._page.refresh(self._note, [], [])
        self._page.on([self.returned], self._look, outputs=[self._found])
        return [self._found.change]

    async def _note(self, visit: Visit) -> Updates:
        visit.screen.values[_NAME] = _shared(visit)
        return {}

    async def _look(self, visit: Visit) -> Updates:
        # After a restart nothing is known of this window, and a refresh would wipe its drafts.
        now = _shared(visit)
        before = visit.screen.values.get(_NAME, now)
        return {} if now == before else {self._found: secrets.token_hex(4)}


def _shared(visit: Visit) -> str:
    return digest(visit.choices.model_dump_json(), visit.site.history.scenarios(visit.owner))


class SharedList:
    """A stored list as one window has it. What another window added or removed since stays so."""

    def __init__(self, visit: Visit, name: str, stored: Sequence[str]) -> None:
        self._values, self._name, self.stored = visit.screen.values, f"list/{name}", stored

    def note(self, shown: Sequence[str]) -> None:
        self._values[self._name] = "\n".join(shown)

    def merged(self, shown: Sequence[str]) -> list[str]:
        before = self._values.get(self._name, "").splitlines()  # nothing, after a restart
        kept = [each for each in shown if each in self.stored or each not in before]
        return kept + [each for each in self.stored if each not in (*before, *shown)]

    def caught_up(self, typed: str | None) -> str | None:
        """The text for a box with one item a line, or None if it is up to date."""
        lines = (typed or "").splitlines()
        return None if (merged := self.merged(lines)) == lines else "\n".join(merged)

"""The button that lets a trainee speak a turn."""

import base64
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import gradio as gr

from ringtrue.web.page import Handler, Page
from ringtrue.web.speech import SPOKEN_TURN_SECONDS, transcribe_turn
from ringtrue.web.visit import Updates, Visit

_MAX_CHARACTERS = 2_000_000  # of base64
_ON_LOAD = """
element.addEventListener("click", () => ringtrue.record(element.querySelector("button"), trigger))
"""


class Microphone:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._button: Any = gr.HTML(
            js_on_load=_ON_LOAD, apply_default_css=False, elem_id="microphone", elem_classes="rt"
        )
        self.status: Any = gr.HTML(
            apply_default_css=False, elem_id="microphone-status", elem_classes="rt", render=False
        )

    def listen(self, say: Handler, inputs: Sequence[Any], outputs: Sequence[Any]) -> None:
        """`say` is given what was heard, then the inputs."""

        async def spoken(visit: Visit, event: dict[str, Any], *values: Any) -> Updates:
            if event.get("problem") in ("blocked", "missing"):
                note = visit.text(f"practise.microphone_{event['problem']}")
                return {self.status: visit.render("problems.html", problems=[note])}
            try:
                words = await self._transcribe(visit, str(event.get("sound")))
            finally:
                visit.show({self.status: ""})
            if not words.strip():
                raise visit.refuse("practise.heard_nothing")
            return await say(visit, words, *values)

        self._page.refresh(self._label, [], [self._button, self.status])
        outputs = [*outputs, self.status]
        self._page.on([self._button.submit], spoken, inputs, outputs, with_event=True)

    async def _label(self, visit: Visit) -> Updates:
        button = visit.render("microphone.html", seconds=SPOKEN_TURN_SECONDS - 2)
        return {self._button: button, self.status: ""}

    async def _transcribe(self, visit: Visit, sound: str) -> str:
        visit.check_length(sound, _MAX_CHARACTERS)

        def on_stage(stage: str, fraction: float) -> None:
            label = visit.text(f"page.stage_{stage}")
            visit.show({self.status: visit.render("working.html", label=label, share=fraction)})

        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "microphone")
            try:
                path.write_bytes(base64.b64decode(sound))
            except ValueError:
                raise visit.refuse("practise.heard_nothing") from None
            return await transcribe_turn(visit, path, visit.language, on_stage)

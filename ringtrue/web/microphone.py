"""The button that lets a trainee speak a turn."""

import base64
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import gradio as gr

from calls import InputError, Language
from ringtrue.render.texts import ASSETS
from ringtrue.web.page import Handler, Page
from ringtrue.web.speech import SPOKEN_TURN_SECONDS, transcribe_turn
from ringtrue.web.visit import Updates, Visit

_MAX_CHARACTERS = 2_000_000  # of base64
_KEEP_UNSENT = (
    "watch('value', () => "
    "ringtrue.keepUnsent(element.querySelector('[data-unsent]')?.dataset.unsent))"
)


class Microphone:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._button: Any = gr.HTML(
            js_on_load=(ASSETS / "microphone.js").read_text("utf-8"),
            apply_default_css=False,
            elem_id="microphone",
            elem_classes="rt",
        )
        self.status: Any = gr.HTML(
            js_on_load=_KEEP_UNSENT,
            apply_default_css=False,
            elem_id="microphone-status",
            elem_classes="rt",
            render=False,
        )

    def listen(self, speak: Handler, inputs: Sequence[Any], outputs: Sequence[Any]) -> None:
        """`speak` is given the event that `hear` takes, then the inputs."""
        page, button = self._page, self._button
        page.refresh(self._label, [], [button])
        page.on(button.blocked, self._explain, outputs=[self.status], with_event=True)
        outputs = [*outputs, self.status]
        spoken = page.on(
            [button.submit], speak, inputs, outputs, with_event=True, trigger_mode="multiple"
        )
        spoken.then(None, js="() => ringtrue.heard()")

    async def hear(self, visit: Visit, event: dict[str, Any], language: Language) -> str:
        sound = str(event.get("sound"))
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
            try:
                words = await transcribe_turn(visit, path, language, on_stage)
            except InputError as error:
                if str(path) not in str(error):
                    raise
                words = ""  # a click and a click at once give a file with no sound in it
            finally:
                visit.show({self.status: ""})
        if not words.strip():
            raise visit.refuse("practise.heard_nothing")
        return words.strip()

    @contextmanager
    def keeping(self, visit: Visit, words: str) -> Iterator[None]:
        """Words that the call does not take go into the text box."""
        try:
            yield
        except InputError:
            visit.show({self.status: visit.render("unsent.html", words=words)})
            raise

    async def _label(self, visit: Visit) -> Updates:
        return {self._button: visit.render("microphone.html", seconds=SPOKEN_TURN_SECONDS - 2)}

    async def _explain(self, visit: Visit, event: dict[str, Any]) -> Updates:
        problem = "missing" if event.get("missing") else "blocked"
        note = visit.text(f"practise.microphone_{problem}")
        return {self.status: visit.render("problems.html", problems=[note])}

"""The Score tab: recordings and transcripts in, scorecards out."""

from pathlib import Path
from typing import Any

import gradio as gr

from calls import Scene, parse_scene
from grading import RUBRIC
from ringtrue.render.texts import ASSETS
from ringtrue.web.batch import Batch
from ringtrue.web.card import Card
from ringtrue.web.page import Page
from ringtrue.web.visit import Updates, Visit

_INFER = "infer"
_SAMPLES = {
    "machine": "machine-{language}.txt",
    "person": "person-{language}.txt",
    "recording": "call-en.ogg",
}


class ScoreTab:
    def __init__(self, page: Page) -> None:
        self._page = page
        with page.tab("score"):
            with gr.Row(equal_height=True):
                self._files = page.add(
                    gr.File,
                    {"label": "score.files"},
                    file_count="multiple",
                    height=190,
                    elem_id="files",
                )
                self._pasted = page.add(
                    gr.Textbox,
                    {"label": "score.paste", "placeholder": "score.paste_hint"},
                    lines=6,
                    max_lines=6,
                    elem_id="pasted",
                )
            with gr.Row(elem_classes="controls"):
                self._scene = page.dropdown("card.scene", scale=1, elem_id="score-scene")
                self._go = page.button("score.grade", variant="primary", scale=1, elem_id="grade")
            self._samples = page.panel("samples")
            self._results = page.panel("results")
            self._card = Card(page, "score")

    def listen(self) -> None:
        page, panels = self._page, [self._results, self._card.panel]
        page.refresh(self._offer, [self._scene], [self._scene, self._samples])
        inputs = [self._files, self._pasted, self._scene]
        page.on([self._go.click], self._score, inputs, [*panels, self._files, self._pasted])
        page.on([self._samples.click], self._sample, outputs=panels, with_event=True)
        page.on([self._results.click], self._open, outputs=[self._card.panel], with_event=True)
        self._card.listen()

    async def _offer(self, visit: Visit, scene: str | None) -> Updates:
        scenes = [(scene.name[visit.language], id) for id, scene in RUBRIC.scenes.items()]
        choices = [(visit.text("score.infer"), _INFER), *scenes]
        return {
            self._scene: gr.update(choices=choices, value=scene or _INFER),
            self._samples: visit.render("samples.html", samples=_SAMPLES),
        }

    async def _score(
        self, visit: Visit, files: list[str] | None, pasted: str | None, scene: str | None
    ) -> Updates:
        paths = [Path(file) for file in files or []]
        if not paths and not (pasted or "").strip():
            raise visit.refuse("score.nothing")
        if len(paths) > visit.site.caps.batch_calls:
            raise visit.refuse("score.too_many", cap=visit.site.caps.batch_calls)
        given = None if scene in (None, "", _INFER) else parse_scene(str(scene))
        updates = await self._run(visit, paths, (pasted or "").strip(), given)
        # What was graded is in history. Text that could not be read stays, to be mended.
        return updates | {self._files: None}

    async def _sample(self, visit: Visit, event: dict[str, Any]) -> Updates:
        name = _SAMPLES.get(str(event.get("action")))
        if name is None:
            return {}
        path = ASSETS / "samples" / name.format(language=visit.language)
        return await self._run(visit, [path], "", None)

    async def _run(
        self, visit: Visit, paths: list[Path], pasted: str, scene: Scene | None
    ) -> Updates:
        def show(label: str | None = None, share: float | None = None) -> None:
            html = visit.render("results.html", batch=batch, label=label, share=share)
            visit.show({self._results: html})

        batch = Batch(visit, scene, show)
        visit.show(self._card.show(visit, None))
        try:
            if pasted:
                await batch.add_text(pasted)
            if batch.entries and not batch.problems and pasted:
                visit.show({self._pasted: ""})
            for path in paths:
                await batch.add_file(path)
        finally:
            show()
        return self._card.show(
            visit, next(iter(batch.entries), None), reveal=len(batch.entries) == 1
        )

    async def _open(self, visit: Visit, event: dict[str, Any]) -> Updates:
        return self._card.show(visit, visit.entry(event.get("entry")), reveal=True)

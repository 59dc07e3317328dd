"""The Score tab: recordings and transcripts in, scorecards out."""

import time
from pathlib import Path
from typing import Any

import gradio as gr
from pydantic import BaseModel

from calls import SCENES, Scene, Words
from grading import RUBRIC
from ringtrue.history import Entry
from ringtrue.render.texts import ASSETS, both_texts
from ringtrue.runs.plan import digest
from ringtrue.web.batch import Batch
from ringtrue.web.card import Card
from ringtrue.web.jobs import job_panel
from ringtrue.web.page import Page
from ringtrue.web.visit import Updates, Visit

_INFER = "infer"
_SAMPLES = {
    "machine": "machine-{language}.txt",
    "person": "person-{language}.txt",
    "recording": "call-en.ogg",
}
_ROWS = 25
_DOUBLE_CLICK_SECONDS = 2


class _ScoreChoices(BaseModel):
    scene: Scene | None = None
    scene_chosen: float = 0
    pasted: str = ""  # not yet graded
    oversize: list[Words] = []  # files that the browser did not send
    open: str = ""
    start: int = 0
    sent: str = ""  # a digest of what Grade was last pressed for
    sent_at: float = 0


class ScoreTab:
    def __init__(self, page: Page) -> None:
        self._page = page
        with page.tab("score") as self._tab:
            with gr.Row(equal_height=True):
                self._files = page.add(
                    gr.File,
                    {"label": "score.files"},
                    file_count="multiple",
                    height=190,
                    min_width=280,
                    elem_id="files",
                )
                self._pasted = page.add(
                    gr.Textbox,
                    {"label": "score.paste", "placeholder": "score.paste_hint"},
                    lines=6,
                    max_lines=6,
                    min_width=280,
                    elem_id="pasted",
                    elem_classes="draft",
                )
            with gr.Row(elem_classes="controls"):
                self._scene = page.dropdown("card.scene", scale=1, elem_id="score-scene")
                self._go = page.button("score.grade", variant="primary", scale=1, elem_id="grade")
            self._samples = page.panel("samples")
            self._results = job_panel("results", "uploads.js")
            self._card = Card(page, "score", _use_chosen_scene)

    def listen(self) -> None:
        page, results = self._page, self._results
        panels, boxes = [results, self._card.panel], [self._files, self._pasted]
        offered = [self._scene, self._pasted, self._samples, *panels]
        page.refresh(self._offer, [self._pasted], offered)
        page.on([self._tab.select], self._redraw, outputs=panels)
        last: dict[str, Any] = {"trigger_mode": "always_last"}
        page.on([self._card.panel.change], self._relist, outputs=[results], **last)
        page.on([self._scene.input], self._set_scene, [self._scene], **last)
        # A text box's `input` misses pasting, deleting and input methods.
        page.on([self._pasted.change], self._keep_text, [self._pasted], **last)
        page.on([self._go.click], self._grade, [*boxes, self._scene], [*panels, *boxes])
        page.on([self._samples.click], self._sample, [self._scene], panels, with_event=True)
        page.on([results.click], self._use, outputs=panels, with_event=True)
        page.on(results.oversize, self._name_oversize, outputs=[results], with_event=True)
        page.on(results.follow, self._follow, outputs=panels, trigger_mode="multiple")
        page.on([results.stop], self._stop)
        self._card.listen()

    async def _offer(self, visit: Visit, pasted: str | None) -> Updates:
        choices = _recall(visit)
        scenes = [(visit.text("score.infer"), _INFER)]
        scenes += [(scene.name[visit.language], id) for id, scene in RUBRIC.scenes.items()]
        return {
            self._scene: gr.update(choices=scenes, value=choices.scene or _INFER),
            self._pasted: gr.update() if pasted else choices.pasted,
            self._samples: visit.render("samples.html", samples=_SAMPLES),
            **self._draw(visit),
        }

    async def _redraw(self, visit: Visit) -> Updates:
        return self._draw(visit)

    async def _relist(self, visit: Visit) -> Updates:
        return self._list(visit)

    async def _set_scene(self, visit: Visit, scene: object) -> Updates:
        _choose_scene(visit, scene)
        return {}

    async def _keep_text(self, visit: Visit, pasted: str | None) -> Updates:
        if len(pasted or "") <= visit.site.caps.text_characters:
            _change(visit, pasted=pasted or "")
        return {}

    async def _grade(
        self, visit: Visit, files: list[str] | None, pasted: str | None, scene: object
    ) -> Updates:
        paths, pasted = [Path(file) for file in files or []], (pasted or "").strip()
        if not paths and not pasted:
            if time.time() - _recall(visit).sent_at < _DOUBLE_CLICK_SECONDS:
                return {}
            raise visit.refuse("score.nothing")
        taken = await self._send(visit, pasted, paths, scene)
        # Text that could not be read stays, to be corrected.
        if taken:
            _change(visit, pasted="")
        emptied = {self._files: None} if paths else {}
        return self._draw(visit) | emptied | ({self._pasted: ""} if taken and pasted else {})

    async def _sample(self, visit: Visit, event: dict[str, Any], scene: object) -> Updates:
        if name := _SAMPLES.get(str(event.get("action"))):
            path = ASSETS / "samples" / name.format(language=visit.language)
            await self._send(visit, "", [path], scene)
        return self._draw(visit)

    async def _send(self, visit: Visit, pasted: str, paths: list[Path], scene: object) -> bool:
        _choose_scene(visit, scene)
        choices, batch = _recall(visit), Batch(visit)
        sent = digest(pasted, list(map(str, paths)), choices.scene)
        just_now = time.time() - choices.sent_at < _DOUBLE_CLICK_SECONDS
        if sent == choices.sent and (just_now or batch.slot.running):
            return not batch.listing.problems
        _change(visit, sent=sent, sent_at=time.time(), oversize=[])
        if not batch.slot.running:
            _change(visit, open="", start=0)
        return await batch.add(pasted, paths, choices.scene, choices.oversize)

    async def _name_oversize(self, visit: Visit, event: dict[str, Any]) -> Updates:
        names, cap = event.get("names"), visit.site.caps.upload_megabytes
        named = [
            both_texts("score.oversize", name=str(name)[:200], cap=cap)
            for name in (names if isinstance(names, list) else [])[:_ROWS]
        ]
        _change(visit, oversize=[*dict.fromkeys(_recall(visit).oversize + named)][-_ROWS:])
        return self._list(visit)

    async def _use(self, visit: Visit, event: dict[str, Any]) -> Updates:
        action, start = event.get("action"), str(event.get("start"))
        if action == "open":
            entry = visit.entry(event.get("entry"))
            _change(visit, open=entry.id)
            return self._list(visit) | self._card.show(visit, entry, reveal=True)
        if action == "continue":
            Batch(visit).start()
        elif start.isdecimal():
            _change(visit, start=int(start[:9]))
        return self._list(visit)

    async def _follow(self, visit: Visit) -> Updates:
        batch = Batch(visit)
        await batch.slot.follow(lambda: self._draw(visit))
        return self._draw(visit, reveal=len(batch.listing.entries) == 1)

    async def _stop(self, visit: Visit) -> Updates:
        Batch(visit).slot.stop()
        return {}

    def _draw(self, visit: Visit, *, reveal: bool = False) -> Updates:
        batch, chosen = Batch(visit), _recall(visit).open
        entry = next(iter(batch.entries([chosen] if chosen else batch.listing.entries[:1])), None)
        if entry and not (chosen or entry.grade) and batch.slot.running:
            entry = None
        return self._list(visit) | self._card.show(visit, entry, reveal=reveal and not chosen)

    def _list(self, visit: Visit) -> Updates:
        batch, choices = Batch(visit), _recall(visit)
        listing, (left, cause) = batch.listing, batch.left()
        start = choices.start if choices.start < len(listing.entries) else 0
        html = visit.render(
            "results.html",
            status=batch.slot.status(),
            left=left,
            cause=cause,
            problems=[each[visit.language] for each in (*choices.oversize, *listing.problems)],
            entries=batch.entries(listing.entries[start : start + _ROWS]),
            open=choices.open or next(iter(listing.entries), ""),
            total=len(listing.entries),
            start=start,
            size=_ROWS,
            most_bytes=visit.site.caps.upload_megabytes * 2**20,
        )
        return {self._results: html}


def _recall(visit: Visit) -> _ScoreChoices:
    return visit.recall("score", _ScoreChoices)


def _change(visit: Visit, **changes: object) -> None:
    visit.remember("score", _recall(visit).model_copy(update=changes))


def _choose_scene(visit: Visit, given: object) -> None:
    """A half-typed search in the dropdown is no choice."""
    scene = None if given == _INFER else given
    if given in (_INFER, *SCENES) and scene != _recall(visit).scene:
        _change(visit, scene=scene, scene_chosen=time.time())


def _use_chosen_scene(visit: Visit, entry: Entry) -> None:
    """Of the dropdown and a correction to the call, the later one counts."""
    choices = _recall(visit)
    if entry.read and choices.scene_chosen > (entry.scene_set or entry.created):
        entry.read.scene, entry.scene_set = choices.scene or entry.own_scene, time.time()

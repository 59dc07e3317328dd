"""The Score tab: recordings and transcripts in, a scorecard or a review out."""

import asyncio
import os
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
from ringtrue.web.batch import Batch, Upload
from ringtrue.web.card import Card
from ringtrue.web.jobs import job_panel
from ringtrue.web.page import Page
from ringtrue.web.review_panels import ReviewPanels, keep_in_view, look_at, view_of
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
    agent: str = ""
    folder: str = ""
    joins: bool = False  # new calls join the review in view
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
            self._folder = page.add(
                gr.Textbox,
                {"placeholder": "review.folder_box", "label": "review.folder_box"},
                max_lines=1,
                container=False,
                elem_id="score-folder",
            )
            with gr.Row(elem_classes="controls"):
                self._scene = page.dropdown("card.scene", scale=1, elem_id="score-scene")
                self._agent = page.add(
                    gr.Textbox, {"label": "review.agent_box"}, max_lines=1, elem_id="score-agent"
                )
                self._go = page.button("score.grade", variant="primary", scale=1, elem_id="grade")
            self._joins = page.add(gr.Checkbox, {"label": "review.add"}, elem_id="score-joins")
            self._samples = page.panel("samples")
            self._results = job_panel("results", "uploads.js")
            self._review = ReviewPanels(page)
            self._card = Card(page, "score", _use_chosen_scene)

    def listen(self) -> None:
        page, results, review = self._page, self._results, self._review
        lists = [results, review.report, review.calls]
        panels, boxes = [*lists, self._card.panel], [self._files, self._pasted, self._folder]
        told = [self._scene, self._agent, self._joins]
        offered = [*told, self._pasted, self._folder, self._samples, *panels]
        page.refresh(self._offer, [self._pasted], offered)
        page.on([self._tab.select], self._redraw, outputs=panels)
        last: dict[str, Any] = {"trigger_mode": "always_last"}
        page.on([self._card.panel.change], self._relist, outputs=lists, **last)
        page.on([self._scene.input], self._set_scene, [self._scene], **last)
        # A text box's `input` misses pasting, deleting and input methods.
        kept: list[Any] = [self._pasted, self._folder, self._agent, self._joins]
        page.on([box.change for box in kept], self._keep, kept, **last)
        pressed = [self._go.click, self._folder.submit]
        page.on(pressed, self._grade, [*boxes, *told], [*panels, *boxes, self._agent])
        page.on([self._samples.click], self._sample, [self._scene], panels, with_event=True)
        page.on([results.click], self._go_on, outputs=panels)
        clicks = [review.report.click, review.calls.click]
        outputs = [*panels, page.download]
        page.on(clicks, self._use, outputs=outputs, with_event=True, trigger_mode="multiple")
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
            self._folder: gr.update(value=choices.folder, visible=visit.on_own_machine),
            self._agent: choices.agent,
            self._joins: choices.joins,
            self._samples: visit.render("samples.html", samples=_SAMPLES),
            **await self._redraw(visit),
        }

    async def _redraw(self, visit: Visit, *, reveal: bool = False) -> Updates:
        while True:  # another click may have come while a long review was being drawn
            before = view_of(visit), Batch(visit).slot.running
            updates, shown = await asyncio.to_thread(self._review.draw, visit)
            if before == (view_of(visit), Batch(visit).slot.running):
                return self._status(visit) | updates | self._show(visit, shown, reveal=reveal)

    async def _relist(self, visit: Visit) -> Updates:
        """The card has changed. If its call has too, so have the figures."""
        entry = visit.shown("score-card")
        state = entry and f"{entry.id}/{_state(entry)}"
        if not (entry and state) or state == visit.screen.values.get("score-card"):
            return {}
        visit.screen.values["score-card"] = state
        keep_in_view(visit, entry.id)
        return (await asyncio.to_thread(self._review.draw, visit))[0]

    async def _set_scene(self, visit: Visit, scene: object) -> Updates:
        _choose_scene(visit, scene)
        return {}

    async def _keep(
        self, visit: Visit, pasted: str | None, folder: str | None, agent: str | None, joins: object
    ) -> Updates:
        if len(pasted or "") <= visit.site.caps.text_characters:
            # Until it is read as turns, a number that is said over several cannot be masked.
            _change(visit, pasted="" if visit.reader.mask else pasted or "")
        _change(visit, folder=(folder or "")[:1000], agent=_name(visit, agent), joins=bool(joins))
        return {}

    async def _grade(
        self,
        visit: Visit,
        files: list[str] | None,
        pasted: str | None,
        folder: str | None,
        scene: object,
        agent: str | None,
        joins: object,
    ) -> Updates:
        paths, pasted = [Path(file) for file in files or []], (pasted or "").strip()
        folder, into = (folder or "").strip().strip('"'), view_of(visit).review if joins else ""
        into = into if visit.site.reviews.has(visit.owner, into) else ""
        _choose_scene(visit, scene)
        if not paths and not pasted:
            if time.time() - _recall(visit).sent_at < _DOUBLE_CLICK_SECONDS:
                return {}
            if not folder:
                raise visit.refuse("score.nothing")
            Batch(visit).look_in(Path(os.path.expanduser(folder)), _recall(visit).scene, into)  # noqa: PTH111
            _change(visit, sent_at=time.time())
            look_at(visit, Batch(visit).order.review)
            return await self._redraw(visit)
        taken = await self._send(visit, pasted, paths, _name(visit, agent), into)
        # Text that could not be read stays, to be corrected.
        if taken:
            _change(visit, pasted="", agent="")
        emptied: Updates = {self._files: None} if paths else {}
        if taken:
            emptied |= {self._agent: ""} | ({self._pasted: ""} if pasted else {})
        return await self._redraw(visit, reveal=True) | emptied

    async def _sample(self, visit: Visit, event: dict[str, Any], scene: object) -> Updates:
        if name := _SAMPLES.get(str(event.get("action"))):
            _choose_scene(visit, scene)
            if Batch(visit).slot.running and not Batch(visit).order.fresh:
                raise visit.refuse("job.busy")  # or it would join the team's own calls
            await self._send(visit, "", [ASSETS / "samples" / name.format(language=visit.language)])
        return await self._redraw(visit, reveal=True)

    async def _send(
        self, visit: Visit, pasted: str, paths: list[Path], agent: str = "", into: str = ""
    ) -> bool:
        choices, batch = _recall(visit), Batch(visit)
        sent = digest(pasted, list(map(str, paths)), choices.scene)
        just_now = time.time() - choices.sent_at < _DOUBLE_CLICK_SECONDS
        if sent == choices.sent and (just_now or batch.slot.running):
            return not batch.order.problems
        batch.check_joins(into)
        _change(visit, sent=sent, sent_at=time.time(), oversize=[])
        uploads = [Upload(path=path, scene=choices.scene, agent=agent) for path in paths]
        whole = await batch.add(pasted, uploads, choices.scene, agent, into)
        batch.note(choices.oversize)
        look_at(visit, batch.order.review)
        return whole

    async def _name_oversize(self, visit: Visit, event: dict[str, Any]) -> Updates:
        names, cap = event.get("names"), visit.site.caps.upload_megabytes
        named = [
            both_texts("score.oversize", name=visit.reader.shown(str(name)[:200]), cap=cap)
            for name in (names if isinstance(names, list) else [])[:_ROWS]
        ]
        _change(visit, oversize=[*dict.fromkeys(_recall(visit).oversize + named)][-_ROWS:])
        return self._status(visit)

    async def _go_on(self, visit: Visit) -> Updates:
        Batch(visit).go_on()
        look_at(visit, Batch(visit).order.review)
        return await self._redraw(visit)

    async def _use(self, visit: Visit, event: dict[str, Any]) -> Updates:
        if updates := await self._review.act(visit, event):
            return updates
        return await self._redraw(visit, reveal=event.get("action") == "open")

    async def _follow(self, visit: Visit) -> Updates:
        def draw() -> Updates:
            if view_of(visit).review != batch.order.review:
                return self._status(visit)
            updates, shown = self._review.draw(visit)
            return self._status(visit) | updates | self._show(visit, shown)

        batch = Batch(visit)
        await batch.slot.follow(draw)
        return await self._redraw(visit, reveal=bool(batch.order.entry))

    async def _stop(self, visit: Visit) -> Updates:
        Batch(visit).slot.stop()
        return {}

    def _show(self, visit: Visit, shown: str, *, reveal: bool = False) -> Updates:
        order, view = Batch(visit).order, view_of(visit)
        alone = order.entry if view.review == order.review else ""
        entry = visit.find(shown or alone)
        if entry:
            visit.screen.values["score-card"] = f"{entry.id}/{_state(entry)}"
        return self._card.show(visit, entry, reveal=reveal and bool(alone or view.open))

    def _status(self, visit: Visit) -> Updates:
        batch = Batch(visit)
        problems = *_recall(visit).oversize, *batch.order.problems
        html = visit.render(
            "results.html",
            status=batch.slot.status(),
            left=batch.left(),
            problems=[each[visit.language] for each in problems],
            most_bytes=visit.site.caps.upload_megabytes * 2**20,
        )
        return {self._results: html}


def _state(entry: Entry) -> str:
    return digest(entry.model_dump(mode="json", include={"grade", "corrections"}))


def _name(visit: Visit, typed: str | None) -> str:
    return visit.reader.shown(" ".join((typed or "")[:80].split()))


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

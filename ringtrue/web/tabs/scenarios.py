"""The Scenarios tab: the visitor's own, made with a form or drafted from a document or a call."""

import asyncio
import html
import re
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

import gradio as gr
from pydantic import BaseModel, ValidationError

from calls import SCENES, InputError, Language, Notice, Scene
from calls.decoding import read_text_file
from personas import parse_scenario, scenario_text
from personas.files import MAX_BYTES
from ringtrue.drafting import advice
from ringtrue.drafting.draft import Source, draft_from, pasted_source, read_source
from ringtrue.drafting.original import original_of
from ringtrue.drafting.outline import Outline, has_hidden_wordings, without_hidden_wordings
from ringtrue.history import Entry, Original
from ringtrue.render.texts import both_texts
from ringtrue.web import own_scenarios as own
from ringtrue.web import practice
from ringtrue.web.card import as_file
from ringtrue.web.jobs import JobSlot, job_panel
from ringtrue.web.own_scenarios import Form
from ringtrue.web.page import Page
from ringtrue.web.picker import pick, title_of
from ringtrue.web.roles import VisitorRoles
from ringtrue.web.speech import transcribe_recording
from ringtrue.web.tabs.practise import turn_to
from ringtrue.web.visit import Updates, Visit
from ringtrue.work.jobs import Job
from ringtrue.work.reading import is_audio

_PASTED = "settings/scenario"  # where the releases kept a scenario's unsaved YAML
_INFER = "infer"
_FIELD_NAMES = 5000  # characters that a form is sent with, besides what was typed
_IS_YAML = re.compile(r"^(?:zh|en):\s*$", re.MULTILINE)

Reading = Callable[[Job], Awaitable[tuple[Source, list[Notice]]]]


class _Pasted(BaseModel):
    yaml: str = ""


class ScenariosTab:
    def __init__(self, page: Page) -> None:
        self._page = page
        with page.tab("scenarios") as self._tab:
            with gr.Column(elem_id="scenario-start"):
                self._list = job_panel("own-scenarios", "scenario_list.js")
                page.heading("scenarios.from_source", "scenarios.source_note")
                self._source(page)
            with gr.Row(elem_id="scenario-editor"):
                with gr.Column(scale=5, min_width=300):
                    self._form = job_panel("scenario-form", "scenario_form.js")
                with gr.Column(scale=2, min_width=260, elem_id="scenario-side"):
                    self._advice = page.panel("scenario-advice")
        self._panels = [self._list, self._form, self._advice]

    def _source(self, page: Page) -> None:
        with gr.Row(elem_classes="controls"):
            self._scene = page.dropdown("scenarios.scene", scale=2, elem_id="draft-scene")
            self._file, self._load = (
                page.add(gr.UploadButton, {"label": f"scenarios.{key}"}, scale=1, elem_id=name)
                for key, name in (("choose_file", "draft-file"), ("load", "load-scenario"))
            )
        self._pasted = page.add(
            gr.Textbox,
            {"label": "scenarios.paste"},
            lines=5,
            max_lines=12,
            elem_id="draft-text",
            elem_classes="draft",
        )
        self._draft = page.button("scenarios.draft", elem_id="draft-scenario")

    def listen(self) -> list[Any]:
        """Returns the events after which the whole page needs a refresh."""
        page, panels, listing, form = self._page, self._panels, self._list, self._form
        last: dict[str, Any] = {"trigger_mode": "always_last"}
        page.refresh(self._offer, [self._pasted, self._scene], [self._pasted, self._scene, *panels])
        page.on([self._tab.select], self._redraw, outputs=panels)
        page.on([self._pasted.change], self._keep_text, [self._pasted], **last)
        page.on([self._draft.click], self._from_text, [self._pasted, self._scene], panels)
        page.on([self._file.upload], self._from_file, [self._file, self._scene], panels)
        page.on([self._load.upload], self._load_file, [self._load], panels)
        page.on([listing.click], self._open, outputs=[*panels, page.download], with_event=True)
        page.on(listing.follow, self._follow, outputs=panels, trigger_mode="multiple")
        page.on([listing.stop], self._stop)
        page.on([form.input], self._keep, outputs=[self._advice], with_event=True, **last)
        page.on([form.click], self._change, outputs=panels, with_event=True)
        moving: dict[str, Any] = {"outputs": [*panels, page.tabs], "with_event": True}
        return [
            page.on([listing.apply], self._use, **moving).then,
            page.on([form.apply], self._save, **moving).then,
            page.on([card.apply for card in page.cards], self._practise_call, **moving).then,
        ]

    async def _offer(self, visit: Visit, pasted: str | None, scene: object) -> Updates:
        scenes = [(visit.text("score.infer"), _INFER)]
        scenes += [(visit.text(f"scenarios.scene_{id}"), id) for id in SCENES]
        return self._draw(visit) | {
            self._pasted: gr.update() if pasted else visit.recall(_PASTED, _Pasted).yaml,
            self._scene: gr.update(choices=scenes, value=_scene(scene) or _INFER),
        }

    async def _redraw(self, visit: Visit) -> Updates:
        return self._draw(visit)

    def _draw(self, visit: Visit) -> Updates:
        form = own.form_of(visit)
        base = form.scenario
        listing = visit.render(
            "scenarios/list.html",
            status=_slot(visit).status(),
            own=own.listed(visit),
            built_in=visit.site.catalogue.scenarios,
            title_of=title_of,
        )
        fields = visit.render(
            "scenarios/form.html",
            form=form,
            most=advice.MOST,
            problems=advice.problems(form.outline) if form.held else [],
            hidden=base and form.language and has_hidden_wordings(base.script(form.language)),
        )
        return {self._list: listing, self._form: fields} | self._advise(visit, form)

    def _advise(self, visit: Visit, form: Form) -> Updates:
        warnings = advice.warnings(form.outline) if form.key else None
        return {self._advice: visit.render("scenarios/advice.html", warnings=warnings)}

    async def _open(self, visit: Visit, event: dict[str, Any]) -> Updates:
        action, id = event.get("action"), str(event.get("id"))
        stored = visit.site.history.scenarios(visit.owner).get(id)
        if action == "download":
            return {self._page.download: as_file(_file_name(visit, id), _or_gone(visit, stored))}
        _make_way(visit, adds=action != "edit")
        if action == "new":
            form = own.open_form(visit, "new")
        elif action == "edit":
            form = own.open_form(visit, "edit", _or_gone(visit, stored))
        else:
            found = visit.site.catalogue.scenarios if action == "built_in" else visit.scenarios()
            yaml = own.copy_of(found[id]) if id in found else None
            form = own.open_form(visit, "new", _or_gone(visit, yaml))
        own.keep_form(visit, form)
        return self._draw(visit)

    async def _use(self, visit: Visit, event: dict[str, Any]) -> Updates:
        id = str(event.get("id"))
        if event.get("action") == "delete":
            visit.site.history.delete_scenario(visit.owner, id)
            return self._draw(visit)
        if id not in visit.scenarios():
            raise visit.refuse("scenarios.gone")
        turn_to(visit, pick(visit, id, None, None))
        return self._go_to("practise")

    def _go_to(self, tab: str) -> Updates:
        return {self._page.tabs: gr.Tabs(selected=tab)}

    async def _keep(self, visit: Visit, event: dict[str, Any]) -> Updates:
        form = _as_typed(visit, event)
        return self._advise(visit, form) if form else {}

    async def _change(self, visit: Visit, event: dict[str, Any]) -> Updates:
        """Discard the form, or change what it holds behind its fields."""
        action = event.get("action")
        if action == "discard":
            if own.form_of(visit).key == event.get("key"):
                own.close_form(visit)
            return self._draw(visit)
        if (form := _as_typed(visit, event)) is None or action == "recover":
            return self._draw(visit) if form else self._recover(visit, event)
        if advice.problems(form.outline) or not form.language:
            return self._hold(visit, form, "save")
        scenario, shown = own.scenario_in(form), form.language
        other: Language = "zh" if shown == "en" else "en"
        if action == "drop_hidden" and shown in scenario.languages:
            scenario = without_hidden_wordings(scenario, shown)
        if action == "drop_other" and shown in scenario.languages:
            scenario = scenario.model_copy(update={other: None})
        wanted = other if action == "edit_other" else shown
        changed = own.open_form(visit, form.purpose, scenario_text(scenario), wanted)
        kept = {name: getattr(form, name) for name in ("notes", "original", "entry", "changed")}
        kept |= {"unsaved": True, "other_seen": form.other_seen or action == "edit_other"}
        own.keep_form(visit, changed.model_copy(update=kept))
        return self._draw(visit)

    async def _save(self, visit: Visit, event: dict[str, Any]) -> Updates:
        if (form := _as_typed(visit, event)) is None:
            return self._recover(visit, event)
        other = event.get("other")
        if advice.problems(form.outline) or (form.other_is_behind and not other):
            practises = event.get("action") == "save_practise"
            return self._hold(visit, form, "save_practise" if practises else "save")
        scenario = own.save_form(visit, form, alone=other == "drop")
        title = title_of(scenario, form.language or visit.language)
        gr.Success(html.escape(visit.text("scenarios.saved", title=title)))
        if event.get("action") != "save_practise":
            return self._draw(visit)
        setup = pick(visit, scenario.id, None, None)
        turn_to(visit, practice.take_over(visit, setup, form.original) if form.original else setup)
        return self._draw(visit) | self._go_to("practise")

    def _hold(self, visit: Visit, form: Form, action: str) -> Updates:
        """Stored, so that why it was not saved outlasts the refresh that follows."""
        form.held = action
        own.keep_form(visit, form)
        return self._draw(visit)

    def _recover(self, visit: Visit, event: dict[str, Any]) -> Updates:
        """Another window has closed this form. What was typed here opens as a new scenario."""
        outline, now = _outline_in(visit, event), own.form_of(visit)
        if own.was_saved(visit, outline) or outline == now.outline:
            return self._draw(visit)
        if now.unsaved or _slot(visit).running:
            raise visit.refuse("scenarios.form_closed")
        form = own.open_form(visit, "new")
        form.fill(outline)
        form.notes = [Notice(code="recovered", **dict(both_texts("scenarios.form_recovered")))]
        own.keep_form(visit, form)
        return self._draw(visit)

    async def _keep_text(self, visit: Visit, pasted: str | None) -> Updates:
        if len(pasted or "") <= visit.site.caps.text_characters:
            visit.remember(_PASTED, _Pasted(yaml="" if visit.reader.mask else pasted or ""))
        return {}

    async def _from_text(self, visit: Visit, pasted: str | None, scene: object) -> Updates:
        if not (words := (pasted or "").strip("\n")).strip():
            raise visit.refuse("scenarios.nothing_pasted")
        if _IS_YAML.search(words):
            return self._load_text(visit, words, "YAML")
        visit.check_length(words, visit.site.caps.text_characters)

        async def read(_: Job) -> tuple[Source, list[Notice]]:
            return await asyncio.to_thread(pasted_source, words), []

        _start(visit, read, _scene(scene))
        return self._draw(visit)

    async def _from_file(self, visit: Visit, file: str, scene: object) -> Updates:
        path = Path(file)
        if path.suffix.lower() in (".yaml", ".yml"):
            return await self._load_file(visit, file)
        # Transcribing charges a call itself.
        calls = 0 if is_audio(path) else 1
        _start(visit, lambda job: _read_upload(visit, path, job), _scene(scene), calls=calls)
        return self._draw(visit)

    async def _load_file(self, visit: Visit, file: str) -> Updates:
        path = Path(file)
        try:
            return self._load_text(visit, read_text_file(path), path.name)
        except InputError as error:
            raise InputError(visit.explain(error, path)) from None

    def _load_text(self, visit: Visit, yaml: str, name: str) -> Updates:
        _make_way(visit)
        visit.check_length(yaml, visit.site.caps.text_characters)
        scenario = parse_scenario(yaml, name)
        # A file with no id takes it from the file's name, which the stored text does not have.
        whole = yaml if visit.playable(yaml).id == scenario.id else scenario_text(scenario)
        own.keep_form(visit, own.open_form(visit, "new", whole))
        return self._draw(visit)

    async def _follow(self, visit: Visit) -> Updates:
        await _slot(visit).follow(lambda: self._draw(visit))
        return self._draw(visit)

    async def _stop(self, visit: Visit) -> Updates:
        _slot(visit).stop()
        return {}

    async def _practise_call(self, visit: Visit, event: dict[str, Any]) -> Updates:
        """A call that was played here has its scenario already. Any other is drafted once."""
        entry, turn = visit.entry(event.get("entry")), str(event.get("turn"))
        if event.get("draft"):
            raise visit.refuse("job.save_first")
        original = original_of(entry, int(turn[:9]) if turn.isdecimal() else None)
        if entry.played:
            turn_to(visit, practice.play_again(visit, entry, original))
            return self._go_to("practise")
        visit.show(self._go_to("scenarios"))
        if saved := own.drafted_from(visit, entry.id):
            _make_way(visit, adds=False)
            form = own.open_form(visit, "edit", saved)
            form.notes, form.original = [advice.note("source", "saved_before")], original
            own.keep_form(visit, form)
        else:
            _draft_call(visit, entry, original)
        return self._draw(visit) | self._go_to("scenarios")


def _slot(visit: Visit) -> JobSlot:
    return JobSlot(visit, "scenario")


def _scene(given: object) -> Scene | None:
    return next((scene for scene in SCENES if scene == given), None)


def _file_name(visit: Visit, id: str) -> str:
    """An id is ASCII, so that of a Chinese scenario says nothing."""
    scenario = visit.scenarios().get(id) if id.startswith("own-") else None
    title = title_of(scenario, visit.language) if scenario else ""
    return ("-".join(re.findall(r"\w+", title))[:60] or id) + ".yaml"


def _or_gone(visit: Visit, yaml: str | None) -> str:
    if yaml is None:
        raise visit.refuse("scenarios.gone")
    return yaml


def _make_way(visit: Visit, *, adds: bool = True) -> None:
    """For another form, unless that would lose something."""
    _slot(visit).check_idle()
    if own.form_of(visit).unsaved:
        raise visit.refuse("scenarios.form_open")
    cap = visit.site.caps.scenarios
    if adds and len(visit.site.history.scenarios(visit.owner)) >= cap:  # a form hides the list
        raise visit.refuse("scenarios.too_many", cap=cap)
    _slot(visit).clear()


def _outline_in(visit: Visit, event: dict[str, Any]) -> Outline:
    typed = str(event.get("fields"))
    visit.check_length(typed, min(visit.site.caps.text_characters, MAX_BYTES) + _FIELD_NAMES)
    try:
        return Outline.model_validate_json(typed)
    except ValidationError:
        raise visit.refuse("page.reload") from None


def _as_typed(visit: Visit, event: dict[str, Any]) -> Form | None:
    """The open form with what the browser sent, stored. None if it is no longer the open one."""
    form = own.form_of(visit)
    if not form.key or event.get("key") != form.key:
        return None
    form.fill(_outline_in(visit, event))
    if form.original and (start := str(event.get("start"))) in map(str, form.original.starts):
        form.original.start = int(start)
    own.keep_form(visit, form)
    return form


def _start(
    visit: Visit,
    read: Reading,
    scene: Scene | None,
    original: Original | None = None,
    calls: int = 1,
    entry: str = "",
) -> None:
    async def work(job: Job) -> None:
        async with VisitorRoles(visit) as roles:
            writer = roles.writer()
            source, notices = await read(job)
            words = source if isinstance(source, str) else "".join(t.text for t in source.turns)
            visit.check_length(words, visit.site.caps.text_characters)
            job.report(both_texts("scenarios.drafting"))
            draft = await draft_from(source, writer, scene)
        form = own.open_form(visit, "draft", draft.yaml)
        form.notes, form.original = [*notices, *draft.notices], original
        form.entry = entry
        own.keep_form(visit, form)
        visit.site.history.forget(visit.owner, _PASTED)

    _make_way(visit)
    visit.spend_calls(calls)
    own.close_form(visit)
    _slot(visit).start(both_texts("scenarios.drafting"), work)


def _draft_call(visit: Visit, entry: Entry, original: Original) -> None:
    async def read(_: Job) -> tuple[Source, list[Notice]]:
        return entry.call, []

    scene = entry.call.scene or (entry.grade.scene if entry.grade else None)
    _start(visit, read, scene, original, entry=entry.id)


async def _read_upload(visit: Visit, path: Path, job: Job) -> tuple[Source, list[Notice]]:
    def on_stage(stage: str, share: float) -> None:
        job.report(both_texts(f"page.stage_{stage}"), share)

    cap = visit.site.caps.transcript_megabytes
    try:
        if is_audio(path):
            return await transcribe_recording(visit, visit.reader, path, None, on_stage), []
        if path.stat().st_size > cap * 1e6:
            raise visit.refuse("score.too_big", cap=cap)
        return await asyncio.to_thread(read_source, path, visit.reader)
    except InputError as error:
        raise InputError(visit.explain(error, path)) from None
    finally:
        if visit.reader.mask:
            visit.discard(path)

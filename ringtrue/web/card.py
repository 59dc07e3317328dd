"""The scorecard on the page, and what its buttons do."""

import base64
import gzip
import io
import json
import secrets
import time
from collections.abc import Callable, Iterable
from typing import Any

from calls import Call, RingtrueError, Turn, aside, parse_scene
from grading import Grade, GradeOptions
from ringtrue.history import Entry
from ringtrue.render.texts import both_texts
from ringtrue.runs.plan import digest
from ringtrue.runs.review.standard import Standard
from ringtrue.web.jobs import JobSlot, job_panel
from ringtrue.web.overruling import corrections_from
from ringtrue.web.page import Page
from ringtrue.web.recordings import link_to
from ringtrue.web.roles import VisitorRoles
from ringtrue.web.visit import Updates, Visit
from ringtrue.work.grading import judge_call
from ringtrue.work.jobs import Job
from ringtrue.work.reading import swap_speakers


def grading_of(visit: Visit, entry_id: str, about: str = "") -> JobSlot:
    return JobSlot(visit, f"grade/{entry_id}", about)


def _grading(visit: Visit, entry: Entry) -> JobSlot:
    """To start a grade or show how it ended. A review may grade the call meanwhile."""
    return grading_of(visit, entry.id, entry.judging if has_score(entry) else "")


async def _grade_stored(visit: Visit, entry: Entry, standard: Standard) -> Grade:
    """Grade a stored call, and store the grade unless that would lose something."""
    grade = await judge_call(entry.call, standard.judge, standard.options, standard.checker)
    now = _unchanged(visit, entry)
    if now and not (grade.error and has_score(now)):
        now.grade, now.unguided, now.judging = grade, None, standard.key
        visit.save(now)
    return grade


def start_grading(visit: Visit, entry: Entry) -> Job:
    """The call is saved first, so a failure here loses nothing."""

    async def work(_: Job) -> None:
        async with VisitorRoles(visit) as roles:
            kept = visit.site.reviews.rules_for(visit.owner, entry.id)
            grade = await _grade_stored(visit, entry, roles.standard(kept))
        if grade.error and has_score(entry):
            raise RingtrueError(grade.error)  # the card shows the old grade, so it cannot tell
        entry.grade = grade

    slot = _grading(visit, entry)
    slot.check_idle()
    visit.save(entry)
    return slot.start(both_texts("card.grading"), work)


def has_score(entry: Entry) -> bool:
    return entry.grade is not None and entry.grade.status == "graded"


def failure_of(visit: Visit, entry: Entry) -> str | None:
    """Why a watched call did not reach its end. Half a call gets no score."""
    call = entry.played
    if call and call.error:
        return call.error_zh if visit.language == "zh" else call.error
    cut_off = call and entry.kind == "watch" and not call.ended_by
    return visit.text("job.call_unfinished") if cut_off else None


def as_file(name: str, content: str | Iterable[str]) -> dict[str, str]:
    """For `Page.download`. The browser saves it, so the server keeps no copy to be found."""
    packed = io.BytesIO()
    # Gradio copies what it sends several times over, and a whole history is large.
    with gzip.open(packed, "wt", 6, encoding="utf-8", newline="") as file:
        file.writelines([content] if isinstance(content, str) else content)
    data = base64.b64encode(packed.getvalue()).decode()
    return {"name": name, "gzip": data, "once": secrets.token_hex(4)}


class Card:
    """`prepare` may change a call before it is graded again."""

    def __init__(
        self, page: Page, name: str, prepare: Callable[[Visit, Entry], None] = lambda *_: None
    ) -> None:
        self._page = page
        self._name = f"{name}-card"
        self._prepare = prepare
        self.panel = job_panel(self._name, "card.js", "seek.js", "forms.js")
        page.cards.append(self.panel)

    def listen(self, *openings: Any) -> None:
        """After each of `openings` it is redrawn, since another tab may have changed its call."""
        page, panel = self._page, self.panel
        page.on([panel.click], self._act, outputs=[panel, page.download], with_event=True)
        page.on(panel.follow, self._follow, [], [panel], with_event=True, trigger_mode="multiple")
        page.on([panel.stop], self._stop, with_event=True)
        page.refresh(self._redraw, [], [panel])
        if openings:
            page.on(list(openings), self._redraw, outputs=[panel])

    def show(
        self, visit: Visit, entry: Entry | None, *, reveal: bool = False, saved: str = ""
    ) -> Updates:
        """`saved` is the revision whose correction has just been stored."""
        visit.screen.calls[self._name] = entry.id if entry else ""
        if entry is None:
            return {self.panel: ""}
        grading = _grading(visit, entry)
        html = visit.render(
            "card.html",
            entry=entry,
            actions=True,
            audio=link_to(visit.site, entry),
            key=secrets.token_hex(4) if reveal else entry.id,
            reveal=reveal,
            revision=_revision(entry),
            saved=saved,
            failure=failure_of(visit, entry),
            busy=bool(grading.running),
            status=grading.status(visit.text("job.grade_kept") if has_score(entry) else ""),
        )
        return {self.panel: html}

    def _if_shown(self, visit: Visit, entry_id: str, *, reveal: bool = False) -> Updates:
        # After a restart nothing is known to be in view, and the browser's word is taken.
        if visit.screen.calls.setdefault(self._name, entry_id) != entry_id:
            return {}
        return self.show(visit, visit.shown(self._name), reveal=reveal)

    async def _redraw(self, visit: Visit) -> Updates:
        known = self._name in visit.screen.calls
        return self.show(visit, visit.shown(self._name)) if known else {}

    async def _follow(self, visit: Visit, event: dict[str, Any]) -> Updates:
        entry_id, reveal = str(event.get("entry")), "wanted" in event
        await grading_of(visit, entry_id).follow(lambda: self._if_shown(visit, entry_id))
        return self._if_shown(visit, entry_id, reveal=reveal)

    async def _stop(self, visit: Visit, event: dict[str, Any]) -> Updates:
        grading_of(visit, visit.screen.calls.get(self._name, "")).stop()
        return {}

    async def _act(self, visit: Visit, event: dict[str, Any]) -> Updates:
        action, entry = event.get("action"), visit.entry(event.get("entry"))
        draft, drawn = event.get("draft"), _revision(entry)
        if action in ("download_html", "download_json"):
            if draft:
                raise visit.refuse("job.save_first")
            return {self._page.download: _export(visit, entry, action)}
        if draft and event.get("drawn") != drawn:
            raise visit.refuse("job.stale_correction")
        if action == "swap" and event.get("drawn") != drawn:
            visit.show(self.show(visit, entry))
            raise visit.refuse("job.stale_card")
        if grading_of(visit, entry.id).running or failure_of(visit, entry):
            if draft:
                raise visit.refuse("job.busy")
            return self.show(visit, entry)
        if action in ("overrule", "take_back") and entry.read:
            entry.corrections = (
                corrections_from(visit, entry, event) if action == "overrule" else []
            )
            visit.save(entry)
            return self.show(visit, entry)
        if action == "without_debiasing" and not draft:
            _start_unguided(visit, entry)
        else:
            _correct(
                visit,
                entry,
                draft,
                swap=action == "swap",
                put_back=str(event.get("kind")) if action == "put_back" else None,
            )
            self._prepare(visit, entry)
            start_grading(visit, entry)
        return self.show(visit, entry, saved=drawn)


def _start_unguided(visit: Visit, entry: Entry) -> None:
    """Only its own judge can show the difference, and only today's may be sent the call."""

    async def work(_: Job) -> None:
        if (grade := entry.grade) is None:
            return
        # The rules may have changed since, and the two scores must differ in debiasing alone.
        options = GradeOptions(grade.scene, visit.language, grade.exempt, grade.vetoes_off)
        call = mask.call(entry.call) if entry.read and (mask := visit.reader.mask) else entry.call
        async with VisitorRoles(visit) as roles:
            if roles.judge().name != grade.judge:
                raise visit.refuse("job.other_judge", name=grade.judge)
            unguided = await judge_call(call, roles.judge(debias=()), options)
        if unguided.error:
            raise RingtrueError(unguided.error)
        if now := _unchanged(visit, entry):
            now.unguided = unguided
            visit.save(now)

    _grading(visit, entry).start(both_texts("card.grading"), work)


def _unchanged(visit: Visit, entry: Entry) -> Entry | None:
    """The stored entry, unless it was deleted or corrected while the judge had it."""
    now = visit.find(entry.id)
    return now if now and _revision(now) == _revision(entry) else None


def _revision(entry: Entry) -> str:
    call = entry.call
    return digest(entry.id, call.scene, [(turn.speaker, turn.text) for turn in call.turns])


def _export(visit: Visit, entry: Entry, action: str) -> dict[str, str]:
    name = f"ringtrue-{entry.id[:8]}"
    if action == "download_html":
        return as_file(f"{name}.html", visit.render("scorecard_file.html", entry=entry))
    return as_file(f"{name}.json", entry.exported(indent=2))


def _correct(
    visit: Visit, entry: Entry, draft: object, *, swap: bool, put_back: str | None
) -> None:
    if (before := entry.read) is None:
        return
    call = _corrected(visit, before, draft) if draft else before
    if put_back:
        visit.check_call(call := aside.put_back(call, [put_back]))
    if mask := visit.mask_for(before):
        call = mask.call(call)
    entry.read = call = swap_speakers(call) if swap else call
    entry.corrections = [] if swap else entry.corrections  # they were of the other speaker
    if call.scene != before.scene:
        entry.own_scene, entry.scene_set = call.scene, time.time()
    if call.turns != before.turns:  # the grade quotes words that are gone
        entry.grade = entry.unguided = None


def _corrected(visit: Visit, call: Call, draft: object) -> Call:
    """The draft is a JSON list: the scene, then each turn's speaker and text."""
    try:
        scene, *fields = json.loads(str(draft))
        turns = [
            Turn.model_validate(dict(turn) | {"speaker": speaker, "text": words.strip()})
            if words.strip()
            else None
            for turn, speaker, words in zip(call.turns, fields[::2], fields[1::2], strict=True)
        ]
        scene = parse_scene(scene) if scene else None
    except (AttributeError, TypeError, ValueError, RecursionError):
        raise visit.refuse("page.reload") from None
    if not any(turns):
        raise visit.refuse("card.nothing_left")
    corrected = aside.corrected(call, turns).model_copy(update={"scene": scene})
    visit.check_call(corrected)
    return corrected

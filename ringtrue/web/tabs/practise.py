"""The Practise tab: the visitor is the agent."""

import asyncio
import secrets
from collections.abc import Container
from contextlib import suppress
from typing import Any, get_args

import gradio as gr
from pydantic import BaseModel

from calls import InputError
from ringtrue.history import Entry
from ringtrue.web import practice
from ringtrue.web.card import Card, grading_of, has_score, start_grading
from ringtrue.web.hands_free.panel import HandsFreePanel
from ringtrue.web.hands_free.switchboard import Switchboard
from ringtrue.web.jobs import job_panel
from ringtrue.web.microphone import Microphone
from ringtrue.web.page import Page
from ringtrue.web.picker import Picker, pick, setup_of
from ringtrue.web.visit import Updates, Visit
from ringtrue.work.playing import Setup
from simulator import Difficulty

_LIVE = "live"
_NAME = "practise"
_OFFERED = "practise/offered"
_FRAME_SECONDS = 0.1
# The browser says which call it shows, since a restarted server no longer knows.
_WITH_CALL = "(...values) => [...values.slice(0, -1), ringtrue.callInView()]"


class _Choices(BaseModel):
    call: str | None = None  # None until there has been one, and "" for none in view
    picks: tuple[str, str, str] = ("", "", "")
    exam: bool = False
    voice: bool = False


class PractiseTab:
    def __init__(self, page: Page, switchboard: Switchboard) -> None:
        self._page = page
        with page.tab("practise") as self._tab:
            with gr.Row(elem_classes="controls"):
                self._picker = Picker(page, "practise")
                self._dial = page.button("practise.dial", scale=1, min_width=110, elem_id="dial")
            with gr.Row():
                with gr.Column(scale=2, min_width=290):
                    self._brief = page.panel("brief")
                with gr.Column(scale=3, min_width=290, elem_id="phone"):
                    self._live = job_panel(_LIVE, "live.js")
                    self._hands_free = HandsFreePanel(page, switchboard)
                    self._compose(page)
            self._card = Card(page, "practise")
            self._shown = gr.Textbox(visible=False)

    def _compose(self, page: Page) -> None:
        with gr.Row(elem_id="composer", elem_classes="bare"):
            self._line = page.add(
                gr.Textbox,
                {"label": "practise.line", "placeholder": "practise.line_hint"},
                container=False,
                max_lines=4,
                scale=8,
                min_width=240,
                elem_id="line",
            )
            small: dict[str, Any] = {"scale": 1, "min_width": 84}
            self._send = page.button("practise.send", variant="primary", elem_id="send", **small)
            self._microphone = Microphone(page)
            self._hang = page.button("practise.hang_up", variant="stop", elem_id="hang-up", **small)
        self._microphone.status.render()
        with gr.Row(elem_classes=["switches", "bare"]):
            self._switches = [
                page.add(gr.Checkbox, {"label": f"practise.{name}"}, elem_id=name)
                for name in ("exam", "voice")
            ]

    def listen(self, *panels: Any) -> None:
        """`panels` are those of other tabs that can send the visitor back into a call."""
        page, live, picks = self._page, self._live, self._picker.controls
        outputs = [live, self._card.panel, self._brief, *picks]
        self._card.listen(self._tab.select)
        page.refresh(self._reopen, [], [*outputs, *self._switches])
        page.on([self._tab.select], self._recheck, [], outputs)
        page.on([self._dial.click], self._new_call, picks, outputs, trigger_mode="multiple")
        chosen = [control.input for control in picks]
        page.on(chosen, self._choose, picks, outputs, trigger_mode="always_last")
        switched = [control.input for control in self._switches]
        page.on(switched, self._switch, self._switches, [live], trigger_mode="always_last")
        # Gradio rebuilds each output that a frame leaves alone, so a turn names only what it draws.
        call, sent = [live, self._card.panel], [self._line.submit, self._send.click]
        often: dict[str, Any] = {"trigger_mode": "multiple"}
        typed = [self._line, *picks, self._shown]
        page.on(sent, self._type, typed, call, js=_WITH_CALL)
        self._microphone.listen(self._speak, picks, call)
        heard = [*call, self._microphone.status]
        self._hands_free.listen(self._dial_aloud, self._catch_up, picks, outputs, heard)
        page.on([self._hang.click], self._hang_up, [self._shown], call, js=_WITH_CALL)
        page.on([live.click], self._ask_again, [], call, with_event=True, **often)
        page.on(live.follow, self._follow, [], call, with_event=True, **often)
        page.on([live.stop], self._stop, with_event=True)
        retries = [panel.select for panel in (live, self._card.panel, *panels)]
        gone_back = [*outputs, self._line, page.tabs]
        page.on(retries, self._go_back, [self._line], gone_back, with_event=True)

    async def _reopen(self, visit: Visit) -> Updates:
        choices, entry = _recall(visit), _in_view(visit)
        switches = dict(zip(self._switches, (choices.exam, choices.voice), strict=True))
        if entry:
            with suppress(InputError):  # the files of its scenario are gone
                return self._whole(visit, entry) | switches
        return self._preview(visit, pick(visit, *choices.picks)) | switches

    async def _recheck(self, visit: Visit) -> Updates:
        """The call may have been deleted in History."""
        gone = visit.screen.calls.get(_LIVE) and _in_view(visit) is None
        return self._preview(visit, pick(visit, *_recall(visit).picks)) if gone else {}

    async def _choose(self, visit: Visit, *picks: Any) -> Updates:
        entry, setup = _in_view(visit), _picked(visit, picks)
        # A dropdown also reports being left as it was, or with a half-typed search in it.
        if entry and _picks_of(setup) == _picks_in_view(visit):
            if setup.scenario.id not in visit.scenarios() and picks != _picks_of(setup):
                gr.Info(visit.text("practise.scenario_gone"))
            return self._picker.show(visit, setup)
        _leave(visit, entry)
        _keep(visit, call="", picks=_picks_of(setup))
        return self._preview(visit, setup)

    async def _new_call(self, visit: Visit, *picks: Any) -> Updates:
        before, setup = _in_view(visit), _picked(visit, picks)
        entry = self._begin(visit, setup)
        _leave(visit, before)
        practice.start_reply(visit, entry)
        visit.show(self._briefing(visit, setup))
        return await self._await_reply(visit, entry.id)

    def _begin(self, visit: Visit, setup: Setup) -> Entry:
        entry = practice.start(visit, setup)
        visit.screen.calls[_LIVE] = entry.id
        _keep(visit, call=entry.id, picks=_picks_of(setup))
        return entry

    async def _switch(self, visit: Visit, exam: bool, voice: bool) -> Updates:
        _keep(visit, exam=bool(exam), voice=bool(voice))
        entry = _in_view(visit)
        return self._frame(visit, entry) if entry else {}

    async def _type(self, visit: Visit, words: str | None, *values: Any) -> Updates:
        entry, words = _in_view(visit, values[-1]), (words or "").strip()
        return await self._say(visit, entry, words, values[:-1]) if words else {}

    async def _dial_aloud(self, visit: Visit, event: dict[str, Any], *picks: Any) -> Updates:
        """Goes on with the call in view, or starts one."""
        self._hands_free.check_room(visit)
        entry = _in_view(visit, event.get("entry"))
        if entry is None or not entry.live:
            entry = self._begin(visit, _picked(visit, picks))
        ticket = self._hands_free.ticket(visit, event, lambda: _is_in_view(visit, entry.id), entry)
        return self._whole(visit, entry) | ticket

    async def _catch_up(self, visit: Visit, event: dict[str, Any], *picks: Any) -> Updates:
        """A hands-free call has changed. If it was cut off, the page sends the sound it kept."""
        await self._hands_free.settled(visit, event)
        entry = _in_view(visit, event.get("entry"))
        if event.get("sound") and not _has_taken(visit, event):
            return await self._speak(visit, event, *picks)
        return await self._await_reply(visit, entry.id) if entry else {}

    async def _speak(self, visit: Visit, event: dict[str, Any], *picks: Any) -> Updates:
        entry = _in_view(visit, event.get("entry"))
        language = entry.call.spoken_language() if entry else _picked(visit, picks).language
        words = await self._microphone.hear(visit, event, language)
        with self._microphone.keeping(visit, words):
            if entry and (job := practice.reply_of(visit, entry.id).running):
                await job.wait()
            if "after" in event and (taken := _has_taken(visit, event)):
                # The page sent it again after a reload, and has yet to show it.
                visit.screen.calls[_LIVE] = visit.screen.calls[_LIVE] or taken.id
                return await self._await_reply(visit, taken.id)
            # What was spoken belongs to the call that was in view, whatever is there by now.
            entry = visit.entry(entry.id) if entry else _in_view(visit)
            return await self._say(visit, entry, words, picks)

    async def _say(
        self, visit: Visit, entry: Entry | None, words: str, picks: tuple[Any, ...]
    ) -> Updates:
        visit.check_length(words, visit.site.caps.turn_characters)
        if entry is None and visit.screen.calls[_LIVE] not in ("", "none"):
            gr.Info(visit.text("practise.deleted"))
        entry = entry or self._begin(visit, _picked(visit, picks))
        if not entry.call.turns:
            practice.start_reply(visit, entry)
            visit.show(await self._await_reply(visit, entry.id))
            entry = visit.entry(entry.id)
        if not entry.live and _is_in_view(visit, entry.id):  # it may have ended in another window
            visit.show(self._frame(visit, entry) | self._card.show(visit, entry))
        practice.say(visit, entry, words)
        if _is_in_view(visit, entry.id):
            _keep(visit, call=entry.id)
        practice.start_reply(visit, entry)
        said = {"words": words, "once": secrets.token_hex(4)}
        return await self._await_reply(visit, entry.id, said)

    async def _ask_again(self, visit: Visit, event: dict[str, Any]) -> Updates:
        entry = visit.entry(event.get("entry"))
        visit.screen.calls.setdefault(_LIVE, entry.id)
        if entry.live:
            practice.start_reply(visit, entry)
        return await self._await_reply(visit, entry.id)

    async def _follow(self, visit: Visit, event: dict[str, Any]) -> Updates:
        """After a reload, the reply that was on its way is still awaited."""
        entry = _in_view(visit, event.get("entry"))
        return await self._await_reply(visit, entry.id, followed=True) if entry else {}

    async def _stop(self, visit: Visit, event: dict[str, Any]) -> Updates:
        practice.reply_of(visit, str(event.get("entry"))).stop()
        return {}

    async def _await_reply(
        self, visit: Visit, entry_id: str, said: object = None, *, followed: bool = False
    ) -> Updates:
        """Draw the call until the customer has spoken, unless the visitor turns to another."""

        def draw() -> Updates:
            entry = visit.shown(_LIVE) if _is_in_view(visit, entry_id) else None
            if entry is None:
                return {}
            frame = self._frame(visit, entry, said=said, follow=followed)
            return frame | self._card.show(visit, None if entry.live else entry, reveal=True)

        visit.show(draw())
        job, drawn = practice.reply_of(visit, entry_id).running, None
        while job and _is_in_view(visit, entry_id) and not await job.wait(_FRAME_SECONDS):
            if drawn != (drawn := (job.label, job.cause)):
                visit.show(draw())
        if job and job.stopping:
            await asyncio.sleep(_FRAME_SECONDS)  # Hang up may have stopped it, and saves next
        return draw()

    async def _hang_up(self, visit: Visit, shown: str | None) -> Updates:
        entry = _in_view(visit, shown)
        if entry is None or not any(turn.speaker == "agent" for turn in entry.call.turns):
            raise visit.refuse("practise.nothing_said")
        await practice.stop_reply(visit, entry.id)
        entry = visit.entry(entry.id)
        if not has_score(entry) and not grading_of(visit, entry.id).running:
            practice.hang_up(visit, entry)
            start_grading(visit, entry)
        return self._frame(visit, entry) | self._card.show(visit, entry, reveal=True)

    async def _go_back(self, visit: Visit, event: dict[str, Any], typed: str | None) -> Updates:
        """Go on with a call, or try again from one of its turns, whose words wait in the box."""
        before, entry = _in_view(visit), visit.entry(event.get("entry"))
        updates: Updates = {self._page.tabs: gr.Tabs(selected="practise")}
        for number, turn in enumerate(entry.call.turns):
            if event.get("turn") == str(number) and turn.speaker == "agent":
                entry = practice.go_back(visit, entry, number)
                updates |= self._offer_line(visit, turn.text, typed or "")
                break
        updates |= self._whole(visit, entry)
        _keep(visit, call=entry.id, picks=_picks_in_view(visit))
        if before and before.id != entry.id and before.unused:
            _leave(visit, before)
        return updates

    def _offer_line(self, visit: Visit, words: str, typed: str) -> Updates:
        """Old words take the place of other old words, but never of what the visitor typed."""
        if typed.strip() not in ("", words, visit.screen.values.get(_OFFERED)):
            gr.Info(visit.text("practise.line_kept"))
            return {}
        visit.screen.values[_OFFERED] = words
        return {self._line: words}

    def _preview(self, visit: Visit, setup: Setup) -> Updates:
        visit.screen.calls[_LIVE] = ""
        empty = visit.render("live.html", entry=None)
        return {self._live: empty} | self._card.show(visit, None) | self._briefing(visit, setup)

    def _whole(self, visit: Visit, entry: Entry) -> Updates:
        briefing = self._briefing(visit, setup_of(visit, entry, practice.played(visit, entry)))
        visit.screen.calls[_LIVE] = entry.id
        card = self._card.show(visit, None if entry.live else entry)
        return briefing | self._frame(visit, entry) | card

    def _briefing(self, visit: Visit, setup: Setup) -> Updates:
        brief = visit.render("brief.html", setup=setup)
        return {self._brief: brief, **self._picker.show(visit, setup)}

    def _frame(
        self, visit: Visit, entry: Entry, *, said: object = None, follow: bool = True
    ) -> Updates:
        """With `follow`, the browser asks for the rest of a reply that is under way."""
        reply = practice.reply_of(visit, entry.id)
        html = visit.render(
            "live.html",
            entry=entry,
            coach=None if entry.live and _recall(visit).exam else practice.review(visit, entry),
            partial=reply.running.label.en if reply.running and entry.live else None,
            reply=reply,
            follow=follow,
            said=said,
        )
        return {self._live: html}


def turn_to(visit: Visit, wanted: Entry | Setup) -> None:
    """For another tab: the next refresh shows this call, or the brief of this setup."""
    _leave(visit, _in_view(visit))
    visit.screen.calls[_LIVE] = call = wanted.id if isinstance(wanted, Entry) else ""
    picks = _picks_of(wanted) if isinstance(wanted, Setup) else _picks_in_view(visit)
    _keep(visit, call=call, picks=picks)
    if isinstance(wanted, Entry) and not wanted.call.turns:
        practice.start_reply(visit, wanted)


def _recall(visit: Visit) -> _Choices:
    return visit.recall(_NAME, _Choices)


def _keep(visit: Visit, **changed: object) -> None:
    visit.remember(_NAME, _recall(visit).model_copy(update=changed))


def _in_view(visit: Visit, shown: object = None) -> Entry | None:
    """After a restart it is the call that the browser has `shown`, after a reload the last one."""
    if _LIVE not in visit.screen.calls:
        call = shown or _recall(visit).call
        if call is None:
            newest = visit.site.history.latest(visit.owner, "practice")
            call = next((entry.id for entry in newest if not entry.grade), "")
        visit.screen.calls[_LIVE] = str(call)
    return visit.shown(_LIVE)


def _is_in_view(visit: Visit, entry_id: str) -> bool:
    return visit.screen.calls.get(_LIVE) == entry_id


def _has_taken(visit: Visit, event: dict[str, Any]) -> Entry | None:
    """The call, if the trainee has spoken in it since the page began to keep that sound."""
    if event.get("entry") != "none":
        entry = visit.entry(event.get("entry"))
    elif begun := visit.find(_recall(visit).call or ""):  # a first turn starts its own call
        entry = begun
    else:
        return None
    return entry if event.get("after") != len(entry.call.said_by("agent")) else None


def _leave(visit: Visit, entry: Entry | None) -> None:
    if entry and entry.unused and not practice.reply_of(visit, entry.id).running:
        visit.site.history.delete(visit.owner, entry.id)
    elif entry and entry.live and not entry.unused:
        gr.Info(visit.text("practise.left"))


def _picks_of(setup: Setup) -> tuple[str, str, str]:
    return setup.scenario.id, setup.state.id, setup.difficulty


def _picks_in_view(visit: Visit) -> tuple[str, str, str]:
    entry = _in_view(visit)
    call = entry.played if entry else None
    return (call.scenario, call.state, call.difficulty) if call else _recall(visit).picks


def _picked(visit: Visit, picks: tuple[Any, ...]) -> Setup:
    """A dropdown that holds none of its choices keeps the one that it had."""
    states = visit.site.catalogue.states
    known: list[Container[str]] = [visit.scenarios(), states, get_args(Difficulty)]
    each = zip(picks, known, _picks_in_view(visit), strict=True)
    picks = tuple(given if str(given) in choices else kept for given, choices, kept in each)
    entry = _in_view(visit)
    if entry and entry.played and picks[0] not in known[0]:  # a scenario that only the call keeps
        return setup_of(visit, entry, entry.played)
    return pick(visit, *picks)

"""The Practise tab: the visitor is the agent."""

import secrets
from typing import Any

import gradio as gr

from ringtrue.history import Entry
from ringtrue.web import practice
from ringtrue.web.card import Card, grade_entry
from ringtrue.web.microphone import Microphone
from ringtrue.web.page import Page
from ringtrue.web.picker import Picker, pick, setup_of
from ringtrue.web.visit import Updates, Visit
from ringtrue.work.playing import Setup
from simulator import Conversation

_LIVE = "live"


class PractiseTab:
    def __init__(self, page: Page) -> None:
        self._page = page
        with page.tab("practise") as self._tab:
            with gr.Row(elem_classes="controls"):
                self._picker = Picker(page, "practise")
                self._dial = page.button("practise.dial", scale=1, min_width=110, elem_id="dial")
            with gr.Row():
                with gr.Column(scale=2, min_width=290):
                    self._brief = page.panel("brief")
                with gr.Column(scale=3, min_width=290):
                    self._live = page.panel(_LIVE)
                    self._compose(page)
            self._card = Card(page, "practise")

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
            self._exam = page.add(gr.Checkbox, {"label": "practise.exam"}, elem_id="exam")
            page.add(gr.Checkbox, {"label": "practise.voice"}, elem_id="voice", interactive=True)

    def listen(self, *panels: Any) -> None:
        """`panels` are those of other tabs that can send the visitor back into a call."""
        page, picks = self._page, self._picker.controls
        self._outputs = outputs = [self._live, self._card.panel, self._brief, *picks]
        self._card.listen()
        page.refresh(self._reopen, picks, outputs)
        page.on([self._tab.select], self._recheck, picks, outputs)
        page.on([self._dial.click], self._new_call, picks, outputs)
        chosen = [control.input for control in picks]
        page.on(chosen, self._choose, picks, outputs, trigger_mode="always_last")
        page.on([self._exam.input], self._set_exam, [self._exam], [self._live])
        # Gradio rebuilds each output that a frame leaves alone, so a turn names only what it draws.
        call = [self._live, self._card.panel]
        page.on([self._line.submit, self._send.click], self._say, [self._line, *picks], call)
        self._microphone.listen(self._say, picks, call)
        page.on([self._live.click], self._ask_again, outputs=call)
        page.on([self._hang.click], self._hang_up, outputs=call)
        retries = [panel.select for panel in (self._live, self._card.panel, *panels)]
        page.on(retries, self._go_back, outputs=[*outputs, self._line, page.tabs], with_event=True)

    def catch_up_after(self, arrival: Any) -> None:
        self._page.on(arrival.then, self._catch_up, outputs=self._outputs)

    async def _reopen(self, visit: Visit, *picks: Any) -> Updates:
        entry = _in_view(visit)
        return self._whole(visit, entry) if entry else self._preview(visit, pick(visit, *picks))

    async def _catch_up(self, visit: Visit) -> Updates:
        """After a reload, the reply or the grade that was on its way is still awaited."""
        entry = _in_view(visit)
        if entry is None:
            return {}
        async with visit.site.lock(entry.id):
            entry = _in_view(visit)
        return self._call(visit, entry) if entry else {}

    async def _recheck(self, visit: Visit, *picks: Any) -> Updates:
        """The call may have been deleted in History."""
        gone = visit.screen.calls.get(_LIVE) and _in_view(visit) is None
        return self._preview(visit, pick(visit, *picks)) if gone else {}

    async def _choose(self, visit: Visit, *picks: Any) -> Updates:
        entry, setup = _in_view(visit), pick(visit, *picks)
        if entry and entry.played:
            # A dropdown also reports being left as it was, or with a half-typed search in it.
            playing = setup_of(visit, entry, entry.played)
            if (playing.scenario.id, playing.state.id, playing.difficulty) == picks or picks[
                0
            ] != setup.scenario.id:
                return self._picker.show(visit, playing)
        return self._preview(visit, setup)

    async def _new_call(self, visit: Visit, *picks: Any) -> Updates:
        return self._whole(visit, await practice.start(visit, pick(visit, *picks)))

    async def _set_exam(self, visit: Visit, exam: bool) -> Updates:
        visit.screen.exam = bool(exam)
        entry = _in_view(visit)
        return self._frame(visit, entry) if entry else {}

    async def _say(self, visit: Visit, words: str | None, *picks: Any) -> Updates:
        if not (words := (words or "").strip()):
            return {}
        visit.check_length(words, visit.site.caps.turn_characters)
        entry = _in_view(visit)
        if entry is None:
            entry = await practice.start(visit, pick(visit, *picks))
            visit.show(self._call(visit, entry))
        return await self._take_turn(visit, entry.id, words)

    async def _ask_again(self, visit: Visit) -> Updates:
        entry = _in_view(visit)
        return await self._take_turn(visit, entry.id, None) if entry else {}

    async def _take_turn(self, visit: Visit, entry_id: str, words: str | None) -> Updates:
        said = {"words": words, "once": secrets.token_hex(4)} if words else None

        def watch(entry: Entry, conversation: Conversation, partial: str | None) -> None:
            if _is_in_view(visit, entry):
                visit.show(self._draw(visit, entry, conversation, partial, said))

        async with visit.site.lock(entry_id):
            entry = visit.entry(entry_id)
            await practice.take_turn(visit, entry, words, watch)
            return {} if entry.live else await self._grade(visit, entry)

    async def _hang_up(self, visit: Visit) -> Updates:
        entry = _in_view(visit)
        if entry is None or not any(turn.speaker == "agent" for turn in entry.call.turns):
            raise visit.refuse("practise.nothing_said")
        async with visit.site.lock(entry.id):
            entry = visit.entry(entry.id)
            if entry.grade:
                return self._card.show(visit, entry, reveal=True)
            practice.hang_up(visit, entry)
            if _is_in_view(visit, entry):
                visit.show(self._frame(visit, entry))
            return await self._grade(visit, entry)

    async def _grade(self, visit: Visit, entry: Entry) -> Updates:
        if _is_in_view(visit, entry):
            return await self._card.grade(visit, entry, reveal=True)
        await grade_entry(visit, entry)
        return {}

    async def _go_back(self, visit: Visit, event: dict[str, Any]) -> Updates:
        """Go on with a call, or try again from one of its turns, whose words wait in the box."""
        entry, words = visit.entry(event.get("entry")), ""
        for number, turn in enumerate(entry.call.turns):
            if event.get("turn") == str(number) and turn.speaker == "agent":
                entry, words = practice.go_back(visit, entry, number), turn.text
                break
        tab = gr.Tabs(selected="practise")
        return {**self._whole(visit, entry), self._line: words, self._page.tabs: tab}

    def _preview(self, visit: Visit, setup: Setup) -> Updates:
        visit.screen.calls[_LIVE] = ""
        return {
            self._live: visit.render("live.html", entry=None),
            **self._card.show(visit, None),
            **self._briefing(visit, setup),
        }

    def _whole(self, visit: Visit, entry: Entry) -> Updates:
        briefing = self._briefing(visit, setup_of(visit, entry, practice.played(visit, entry)))
        return briefing | self._call(visit, entry)

    def _call(self, visit: Visit, entry: Entry) -> Updates:
        visit.screen.calls[_LIVE] = entry.id
        return self._frame(visit, entry) | self._result(visit, entry)

    def _briefing(self, visit: Visit, setup: Setup) -> Updates:
        brief = visit.render("brief.html", setup=setup)
        return {self._brief: brief, **self._picker.show(visit, setup)}

    def _result(self, visit: Visit, entry: Entry) -> Updates:
        return self._card.show(visit, None if entry.live else entry)

    def _frame(self, visit: Visit, entry: Entry) -> Updates:
        conversation = practice.review(visit, entry)
        replying = conversation.awaiting_reply and visit.site.lock(entry.id).locked()
        return self._draw(visit, entry, conversation, "" if replying else None)

    def _draw(
        self,
        visit: Visit,
        entry: Entry,
        conversation: Conversation,
        partial: str | None,
        said: dict[str, str] | None = None,
    ) -> Updates:
        coach = None if visit.screen.exam and entry.live else conversation
        html = visit.render("live.html", entry=entry, coach=coach, partial=partial, said=said)
        return {self._live: html}


def _in_view(visit: Visit) -> Entry | None:
    """After a reload or a restart nothing is in view, and the newest call goes on if unfinished."""
    if _LIVE not in visit.screen.calls:
        newest = visit.site.history.latest(visit.owner, "practice")
        visit.screen.calls[_LIVE] = next((entry.id for entry in newest if not entry.grade), "")
    return visit.shown(_LIVE)


def _is_in_view(visit: Visit, entry: Entry) -> bool:
    return visit.screen.calls.get(_LIVE) == entry.id

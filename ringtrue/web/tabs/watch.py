"""The Watch tab: one agent, or two against the same customer and seed."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from itertools import product
from pathlib import Path
from typing import Any, get_args

import gradio as gr
from pydantic import BaseModel

from calls import SCENES, Language, RingtrueError
from listening import Listener
from ringtrue.history import Entry
from ringtrue.render.captions import role_name
from ringtrue.render.texts import both_texts, error_of
from ringtrue.web.agent_box import NOBODY, OWN_PROMPT, AgentBox, AgentChoice, style_choices
from ringtrue.web.card import Card, failure_of, start_grading
from ringtrue.web.connecting import SETTING_CHARACTERS
from ringtrue.web.jobs import JobSlot, job_panel
from ringtrue.web.page import Page
from ringtrue.web.picker import Picker, pick, setup_of
from ringtrue.web.roles import VisitorRoles
from ringtrue.web.visit import Updates, Visit
from ringtrue.work.jobs import Job
from ringtrue.work.playing import Setup, Simulation
from ringtrue.work.roles import is_model, is_voice_bot
from simulator import STYLES, Agent, AgentTurn, AgentView, Conversation, VoiceAgent, agent_prompt

_NAME = "watch"
_EARLIER = "earlier"
_TURN_SECONDS = 0.5


class _WatchChoices(BaseModel):
    picks: list[str] = ["", "", ""]
    seed: int = 1
    sides: list[AgentChoice] = [AgentChoice(), AgentChoice()]
    entries: list[str] = ["", ""]  # the calls last played


class WatchTab:
    def __init__(self, page: Page) -> None:
        self._page = page
        with page.tab(_NAME) as self._tab:
            with gr.Row(elem_classes="controls"):
                self._picker = Picker(page, _NAME)
                self._seed = page.add(
                    gr.Number,
                    {"label": "watch.seed"},
                    precision=0,
                    min_width=80,
                    scale=1,
                    elem_id="watch-seed",
                )
                self._go = page.button(
                    "watch.play", variant="primary", min_width=110, scale=1, elem_id="play"
                )
            self._voice = page.add(
                gr.Textbox,
                {"label": "phone.voice", "info": "phone.voice_hint"},
                visible=False,
                elem_id="watch-voice",
            )
            self._status = job_panel("watch-status")
            with gr.Row():
                self._sides = [_WatchSide(page, number) for number in range(2)]

    def listen(self, returned: Any) -> None:
        page, picks, sides = self._page, self._picker.controls, self._sides
        settings = [control for side in sides for control in side.controls]
        inputs = [*picks, self._seed, *settings]
        offered = [*picks, *settings, self._voice, *(side.editor for side in sides)]
        panels = [self._status, *(panel for side in sides for panel in side.panels)]
        page.refresh(self._offer, settings, [*offered, self._seed, *panels])
        last: dict[str, Any] = {"trigger_mode": "always_last"}
        changes = [control.input for control in (*picks, *(s.agent.control for s in sides))]
        page.on(changes, self._choose, inputs, offered, **last)
        page.on([self._seed.change], self._set_seed, [self._seed], **last)
        page.on([self._go.click], self._play, [self._voice, *inputs], panels)
        page.on([self._tab.select], self._redraw, outputs=panels)
        page.on(self._status.follow, self._follow, outputs=panels, trigger_mode="multiple")
        page.on([self._status.stop], self._stop)
        page.on([returned], self._catch_up, outputs=[x for it in sides for x in it.controls[1:]])
        for side in sides:
            side.listen(page)

    async def _offer(self, visit: Visit, *settings: Any) -> Updates:
        choices = _recall(visit)
        updates = self._arrange(visit, choices, settings)
        updates[self._seed] = choices.seed
        language = pick(visit, *choices.picks).language
        updates[self._voice]["value"] = visit.choices.voices.get(language, "")
        for side, choice, typed in zip(self._sides, choices.sides, settings[::3], strict=True):
            updates |= side.offer(visit, choice, typed)
        return updates | self._draw(visit)

    async def _choose(self, visit: Visit, *values: Any) -> Updates:
        return self._arrange(visit, self._keep(visit, *values), values[4:])

    async def _catch_up(self, visit: Visit) -> Updates:
        choices = _recall(visit)
        return self._sides[0].catch_up(visit, choices) | self._sides[1].catch_up(visit, choices)

    async def _set_seed(self, visit: Visit, seed: int | None) -> Updates:
        visit.remember(_NAME, _recall(visit).model_copy(update={"seed": seed or 0}))
        return {}

    async def _redraw(self, visit: Visit) -> Updates:
        return self._draw(visit)

    async def _follow(self, visit: Visit) -> Updates:
        await JobSlot(visit, _NAME).follow(lambda: self._draw(visit))
        return self._draw(visit)

    async def _stop(self, visit: Visit) -> Updates:
        JobSlot(visit, _NAME).stop()
        return {}

    async def _play(self, visit: Visit, voice: object, *values: Any) -> Updates:
        slot = JobSlot(visit, _NAME)
        slot.check_idle()
        choices = self._keep(visit, *values)
        setup = pick(visit, *choices.picks)
        _keep_voice(visit, setup.language, str(voice or "").strip())
        roles = VisitorRoles(visit)
        listener = roles.listener_now()
        # Both are set up before either plays, so a refusal comes before anything is spent.
        plays = [
            play
            for side, settings in zip(self._sides, (values[4:7], values[7:]), strict=True)
            if (play := side.set_up(visit, roles, listener, setup, *settings))
        ]
        visit.spend_calls(len(plays))
        visit.remember(_NAME, _recall(visit).model_copy(update={"entries": ["", ""]}))

        async def work(job: Job) -> None:
            def on_turn() -> None:
                job.report(both_texts("watch.playing", turns=sum(play.turns for play in plays)))

            async with roles:
                await asyncio.gather(*(play.run(choices.seed, on_turn) for play in plays))

        slot.start(both_texts("watch.playing", turns=0), work)
        return self._draw(visit)

    def _keep(self, visit: Visit, *values: Any) -> _WatchChoices:
        choices = _recall(visit)
        # A half-typed search leaves the scenario as it was.
        scenario = values[0] if values[0] in visit.scenarios() else choices.picks[0]
        setup = pick(visit, scenario, *values[1:3])
        choices.picks = [setup.scenario.id, setup.state.id, setup.difficulty]
        choices.seed = values[3] or 0
        for side, choice, typed in zip(self._sides, choices.sides, values[4::3], strict=True):
            side.agent.keep(visit, typed, choice)
        visit.remember(_NAME, choices)
        return choices

    def _arrange(self, visit: Visit, choices: _WatchChoices, settings: tuple[Any, ...]) -> Updates:
        setup = pick(visit, *choices.picks)
        updates, phones = self._picker.show(visit, setup), False
        for side, choice, (typed, _, text) in zip(
            self._sides, choices.sides, (settings[:3], settings[3:]), strict=True
        ):
            updates |= side.arrange(visit, setup, choice, typed, text)
            name = side.agent.shown(visit, typed, choice)
            phones |= is_voice_bot(side.agent.name(visit, name[:SETTING_CHARACTERS]))
        return updates | {self._voice: gr.update(visible=phones and not visit.site.public)}

    def _draw(self, visit: Visit) -> Updates:
        updates: Updates = {self._status: str(JobSlot(visit, _NAME).status())}
        for side, entry_id in zip(self._sides, _recall(visit).entries, strict=True):
            updates |= side.draw(visit, visit.site.history.get(visit.owner, entry_id))
        return updates


class _WatchSide:
    def __init__(self, page: Page, number: int) -> None:
        self._number = number
        name = f"watch-{'ab'[number]}"
        with gr.Column(min_width=320):
            self.agent = AgentBox(page, _NAME, number, optional=number > 0)
            self.editor = page.add(
                gr.Accordion,
                {"label": "watch.editor"},
                open=False,
                visible=False,
                elem_id=f"{name}-editor",
            )
            with self.editor:
                self._style = gr.Radio(
                    [*STYLES, OWN_PROMPT, _EARLIER], container=False, elem_id=f"{name}-style"
                )
                self._prompt = page.add(
                    gr.Textbox,
                    {"label": "watch.prompt"},
                    lines=8,
                    elem_id=f"{name}-prompt",
                    elem_classes="draft",
                )
            self._live = page.panel(f"{name}-live")
            self._card = Card(page, name)
        self.controls = [self.agent.control, self._style, self._prompt]
        self.panels = [self._live, self._card.panel]

    def listen(self, page: Page) -> None:
        style, prompt = self._style, self._prompt
        both = [style, prompt]
        page.on([style.input], self._set_style, [style], both, trigger_mode="always_last")
        page.on([prompt.change], self._edit, [prompt], [style], trigger_mode="always_last")
        self._card.listen()

    def offer(self, visit: Visit, choice: AgentChoice, typed: object) -> Updates:
        agents = self.agent.offer(visit, typed, choice)
        return {self.agent.control: agents} | self._styles(visit, choice)

    def catch_up(self, visit: Visit, choices: _WatchChoices) -> Updates:
        """With a prompt that was written in another window, before an edit here replaces it."""
        if not self.agent.note_prompt(visit, choice := choices.sides[self._number]):
            return {}
        text = self._text(pick(visit, *choices.picks), choice)
        return self._styles(visit, choice) | {self._prompt: text}

    def arrange(
        self, visit: Visit, setup: Setup, choice: AgentChoice, typed: object, text: str | None
    ) -> Updates:
        name, due = self.agent.shown(visit, typed, choice), self._text(setup, choice)
        return {
            self.agent.control: gr.update(info=self.agent.hint(visit, name)),
            # Text that is being edited would come back without what was typed meanwhile.
            self._prompt: gr.update() if text == due or _is_edited(text) else due,
            self.editor: gr.update(visible=is_model(name)),
        }

    def set_up(
        self,
        visit: Visit,
        roles: VisitorRoles,
        listener: Listener,
        setup: Setup,
        typed: Any,
        style: Any,
        text: Any,
    ) -> "_Play | None":
        name = self.agent.whole_name(visit, typed)
        style, text = self.agent.style(style), str(text or "")
        if name == NOBODY:
            return None
        # Play can be pressed before an edit has moved the style to the visitor's own.
        choice = _recall(visit).sides[self._number]
        if _is_edited(text) and (text != choice.prompt or choice.style == OWN_PROMPT):
            style = OWN_PROMPT
        prompt = (text if style == OWN_PROMPT else setup.prompt(style)) if is_model(name) else ""
        if is_model(name) and not prompt.strip():
            raise visit.refuse("watch.empty_prompt")
        agent = roles.agent(name, prompt=prompt)
        if isinstance(agent, VoiceAgent):
            agent.phone = replace(agent.phone, recordings=visit.site.audio)
        else:
            agent = _Paced(agent)
        simulation = Simulation(setup, agent, roles.customer(), listener)
        return _Play(visit, self._number, simulation, style, prompt)

    def draw(self, visit: Visit, entry: Entry | None) -> Updates:
        if entry is None or entry.played is None:
            return {self._live: ""} | self._card.show(visit, None)
        coach = None
        with suppress(RingtrueError):  # its scenario's file may be gone, and only hints need it
            coach = setup_of(visit, entry, entry.played).resume(entry.played)
        live = visit.render("live.html", entry=entry, coach=coach, partial=None)
        return {self._live: live} | self._card.show(
            visit, None if failure_of(visit, entry) else entry
        )

    async def _set_style(self, visit: Visit, style: object) -> Updates:
        choices = _recall(visit)
        choice = choices.sides[self._number]
        if style == _EARLIER and choice.earlier:
            choice.prompt, choice.earlier = choice.earlier, choice.prompt
        choice.style = OWN_PROMPT if style == _EARLIER else self.agent.style(style)
        visit.remember(_NAME, choices)
        self.agent.note_prompt(visit, choice)
        updates = self._styles(visit, choice) if style == _EARLIER else {}
        return updates | {self._prompt: self._text(pick(visit, *choices.picks), choice)}

    async def _edit(self, visit: Visit, text: str | None) -> Updates:
        choices = _recall(visit)
        choice = choices.sides[self._number]
        if not _is_edited(text) or (choice.style, choice.prompt) == (OWN_PROMPT, text):
            return {}  # the page put it there
        visit.check_length(text or "", visit.site.caps.text_characters)
        replaces = self.agent.note_prompt(visit, choice) or choice.style != OWN_PROMPT
        if replaces and choice.prompt not in ("", text):
            choice.earlier = choice.prompt
        choice.style, choice.prompt = OWN_PROMPT, text or ""
        visit.remember(_NAME, choices)
        self.agent.note_prompt(visit, choice)
        return self._styles(visit, choice)

    def _styles(self, visit: Visit, choice: AgentChoice) -> Updates:
        earlier = [(visit.text(f"watch.{_EARLIER}"), _EARLIER)] if choice.earlier else []
        styles, style = [*style_choices(visit), *earlier], self.agent.style(choice.style)
        return {self._style: gr.update(choices=styles, value=style)}

    def _text(self, setup: Setup, choice: AgentChoice) -> str:
        style = self.agent.style(choice.style)
        return choice.prompt if style == OWN_PROMPT else setup.prompt(style)


class _Play:
    """One side's call. Each turn is stored as it is spoken, and only a whole call is graded."""

    def __init__(
        self, visit: Visit, number: int, simulation: Simulation, style: str, prompt: str
    ) -> None:
        self._visit, self._number, self._simulation = visit, number, simulation
        self._style, self._prompt = style, prompt
        self._entry: Entry | None = None
        self._conversation: Conversation | None = None
        self.turns = 0

    async def run(self, seed: int, on_turn: Callable[[], None]) -> None:
        try:
            call = await self._simulation.play(seed, partial(self._save, on_turn))
        except asyncio.CancelledError:
            if conversation := self._conversation:
                conversation.fail(error_of(both_texts("job.stopped")), "agent")
                conversation.call.error_kind = "stopped"
                self._save(on_turn, conversation)
            raise
        if self._entry and not call.error and self._is_kept(self._entry):
            start_grading(self._visit, self._entry)

    def _save(self, on_turn: Callable[[], None], conversation: Conversation) -> None:
        self._conversation, self.turns = conversation, len(conversation.call.turns)
        if (recording := conversation.call.recording) and recording.file:
            recording.file = Path(recording.file).name  # the server's folders are its own affair
        file = recording.file if recording else None
        if self._entry is None:
            self._entry = self._begin(conversation)
        elif self._is_kept(self._entry):
            self._entry.played, self._entry.audio = conversation.call, file
            self._visit.save(self._entry)
        elif file:
            (self._visit.site.audio / file).unlink(missing_ok=True)
        on_turn()

    def _begin(self, conversation: Conversation) -> Entry:
        visit = self._visit
        entry = self._simulation.setup.entry("watch", conversation.call, visit.language)
        entry.title += f" · {role_name(conversation.call.agent, visit.language)}"
        if self._prompt:
            entry.title += f" · {visit.text(f'watch.{self._style}')}"
            entry.prompt = self._prompt
        visit.save(entry)
        choices = _recall(visit)
        choices.entries[self._number] = entry.id
        visit.remember(_NAME, choices)
        return entry

    def _is_kept(self, entry: Entry) -> bool:
        """It may have been deleted in History meanwhile."""
        return self._visit.site.history.get(self._visit.owner, entry.id) is not None


class _Paced:
    """An agent that is no faster than a person can follow."""

    def __init__(self, agent: Agent) -> None:
        self.name = agent.name
        self._agent = agent

    async def speak(
        self, view: AgentView, on_text: Callable[[str], None] | None = None
    ) -> AgentTurn:
        turn, _ = await asyncio.gather(
            self._agent.speak(view, on_text), asyncio.sleep(_TURN_SECONDS)
        )
        return turn


def _recall(visit: Visit) -> _WatchChoices:
    return visit.recall(_NAME, _WatchChoices)


def _keep_voice(visit: Visit, language: Language, name: str) -> None:
    choices = visit.choices
    if name != choices.voices.pop(language, ""):
        visit.check_private()
        visit.check_length(name, SETTING_CHARACTERS)
        choices.voices |= {language: name} if name else {}
        visit.choose(choices)


def _is_edited(text: str | None) -> bool:
    return bool(text) and text not in _stock_prompts()


@cache
def _stock_prompts() -> set[str]:
    cases = product(STYLES, SCENES, get_args(Language))
    return {agent_prompt(style, scene, language) for style, scene, language in cases}

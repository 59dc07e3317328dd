"""The Watch tab: one agent, or two against the same customer and seed."""

import asyncio
from collections.abc import Callable
from itertools import product
from typing import Any, get_args

import gradio as gr

from calls import SCENES, Language
from ringtrue.history import Entry
from ringtrue.render.captions import role_name
from ringtrue.web.card import Card
from ringtrue.web.page import Page
from ringtrue.web.picker import Picker, pick
from ringtrue.web.roles import VisitorRoles, chosen
from ringtrue.web.visit import Updates, Visit
from ringtrue.work.playing import Setup, Simulation
from ringtrue.work.roles import SCRIPTED, is_address, is_model
from simulator import STYLES, Agent, AgentTurn, AgentView, Conversation, agent_prompt

_NOBODY = "none"
_OWN_BOT = "bot"
_TURN_SECONDS = 0.5


class WatchTab:
    def __init__(self, page: Page) -> None:
        self._page = page
        with page.tab("watch") as self._tab:
            with gr.Row(elem_classes="controls"):
                self._picker = Picker(page, "watch")
                self._seed = page.add(
                    gr.Number, {"label": "watch.seed"}, value=1, precision=0, min_width=80, scale=1
                )
                self._go = page.button(
                    "watch.play", variant="primary", min_width=110, scale=1, elem_id="play"
                )
            with gr.Row():
                self._sides = [_Side(page, number) for number in range(2)]

    def listen(self) -> None:
        page, picks = self._page, self._picker.controls
        settings = [control for side in self._sides for control in side.controls]
        inputs, outputs = [*picks, *settings], [*picks, *settings, *(s.editor for s in self._sides)]
        page.refresh(self._offer, inputs, outputs)
        changes = [self._tab.select, self._picker.scenario.input]
        changes += [event for side in self._sides for event in (side.agent.input, side.style.input)]
        page.on(changes, self._offer, inputs, outputs, trigger_mode="always_last")
        panels = [panel for side in self._sides for panel in (side.live, side.card.panel)]
        page.on([self._go.click], self._watch, [self._seed, *inputs], panels)
        for side in self._sides:
            side.card.listen()

    async def _offer(self, visit: Visit, *values: Any) -> Updates:
        setup = pick(visit, *values[:3])
        updates = self._picker.show(visit, setup)
        for side, settings in zip(self._sides, (values[3:6], values[6:]), strict=True):
            updates |= side.offer(visit, setup, *settings)
        return updates

    async def _watch(self, visit: Visit, seed: int | None, *values: Any) -> Updates:
        setup = pick(visit, *values[:3])
        async with VisitorRoles(visit) as roles:
            # Both are set up before either plays, so a refusal comes before anything is spent.
            agents = {
                side: _Paced(roles.agent(_agent_name(visit, str(name)), prompt=prompt or ""))
                for side, (name, _, prompt) in zip(
                    self._sides, (values[3:6], values[6:]), strict=True
                )
                if name and name != _NOBODY
            }
            visit.spend_calls(len(agents))
            visit.show(
                {panel: "" for side in self._sides for panel in (side.live, side.card.panel)}
            )
            await asyncio.gather(
                *(
                    side.play(visit, roles, setup, agent, seed or 0)
                    for side, agent in agents.items()
                )
            )
        return {}


class _Side:
    def __init__(self, page: Page, number: int) -> None:
        self._number = number
        name = f"watch-{'ab'[number]}"
        with gr.Column(min_width=320):
            self.agent = page.dropdown(f"watch.agent_{'ab'[number]}", elem_id=f"{name}-agent")
            self.editor = page.add(
                gr.Accordion,
                {"label": "watch.editor"},
                open=False,
                visible=False,
                elem_id=f"{name}-editor",
            )
            with self.editor:
                self.style = gr.Radio(STYLES, value=STYLES[number], container=False)
                self.prompt = page.add(
                    gr.Textbox, {"label": "watch.prompt"}, lines=8, elem_id=f"{name}-prompt"
                )
            self.live = page.panel(f"{name}-live")
            self.card = Card(page, name)
        self.controls = [self.agent, self.style, self.prompt]

    def offer(self, visit: Visit, setup: Setup, name: Any, style: Any, prompt: Any) -> Updates:
        default = chosen(visit, "agent")
        if is_address(default):  # it may hold credentials, which must not reach the page
            default = _OWN_BOT
        name = str(name or (SCRIPTED[self._number] if default in SCRIPTED else default))
        names = dict.fromkeys([*SCRIPTED, default])
        choices = [(role_name(name, visit.language), name) for name in names]
        choices += [(visit.text("watch.nobody"), _NOBODY)] * self._number
        style = style if style in STYLES else STYLES[self._number]
        stock = agent_prompt(style, setup.scenario.scene, setup.language)
        # An edited prompt stays. And one sent back unchanged would undo what was typed since.
        stale = not prompt or prompt in _stock_prompts() - {stock}
        styles = [(visit.text(f"watch.{style}"), style) for style in STYLES]
        return {
            self.agent: gr.update(choices=choices, value=name),
            self.style: gr.update(choices=styles),
            self.prompt: stock if stale else gr.skip(),
            self.editor: gr.update(visible=is_model(name)),
        }

    async def play(
        self, visit: Visit, roles: VisitorRoles, setup: Setup, agent: Agent, seed: int
    ) -> None:
        entries: list[Entry] = []

        def on_turn(conversation: Conversation) -> None:
            if not entries:
                entries.append(setup.entry("watch", conversation.call, visit.language))
                entries[0].title += f" · {role_name(agent.name, visit.language)}"
            visit.save(entries[0])
            html = visit.render("live.html", entry=entries[0], coach=conversation, partial=None)
            visit.show({self.live: html})

        await Simulation(setup, agent, roles.customer()).play(seed, on_turn)
        await self.card.grade(visit, entries[0])


def _agent_name(visit: Visit, name: str) -> str:
    return chosen(visit, "agent") if name == _OWN_BOT else name


def _stock_prompts() -> set[str]:
    cases = product(STYLES, SCENES, get_args(Language))
    return {agent_prompt(style, scene, language) for style, scene, language in cases}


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

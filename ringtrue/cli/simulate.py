"""`ringtrue simulate`."""

import asyncio
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated

from typer import Exit, Option

from calls import Language
from grading import Grade, GradeOptions, Judge
from listening import Listener
from providers import ChatModel
from ringtrue.cli import options as opt
from ringtrue.cli.interrupts import interruptible
from ringtrue.cli.output import (
    complain,
    err,
    message_language,
    out,
    print_json,
    progress_bar,
    ready_listener,
    ready_whisper,
    safe,
    say,
)
from ringtrue.cli.practise import KeptCall, play_at_keyboard
from ringtrue.cli.scorecard import print_scorecard, print_summary, print_turn
from ringtrue.render.texts import input_error
from ringtrue.settings import Settings
from ringtrue.work.grading import FailFastJudge, SimulatedCall, in_order, with_grade
from ringtrue.work.phone import CALLS_AT_ONCE, PhoneChoices
from ringtrue.work.playing import HUMAN, Setup, Simulation, check_voice, find_setup
from ringtrue.work.roles import Roles, is_address, is_model, is_voice_bot
from simulator import Agent, Conversation, Difficulty, VoiceAgent


def simulate(
    scenario: Annotated[str, Option(metavar="ID", help="From `ringtrue scenarios`, or a file.")],
    state: Annotated[
        str | None, Option(metavar="ID", help="The customer. Default: the scenario's first.")
    ] = None,
    agent: Annotated[
        str | None,
        Option(help="A model, a bot's address, human, scripted-baseline or scripted-humanlike."),
    ] = None,
    prompt: Annotated[
        str | None,
        Option(metavar="baseline|humanlike|FILE", help="A model agent's. Default: humanlike."),
    ] = None,
    language: Annotated[Language | None, Option(help="Default: zh.")] = None,
    difficulty: Annotated[
        Difficulty, Option(help="How hard the customer is to please.")
    ] = "normal",
    seed: Annotated[int, Option(help="The first call's. Each later call adds one.")] = 0,
    count: Annotated[int, Option(min=1, help="How many calls.")] = 1,
    catalogue: opt.CataloguePaths = None,
    as_json: opt.Json = False,
    concurrency: opt.CallsAtOnce = None,
    customer: opt.CustomerName = None,
    listener: opt.ListenerName = None,
    header: opt.Headers = None,
    timeout: opt.Timeout = 30,
    voice: opt.VoiceName = None,
    whisper: opt.Whisper = None,
    recordings: opt.Recordings = None,
    judge: opt.JudgeName = None,
    exempt: opt.Exempt = None,
    exempt_file: opt.ExemptFile = None,
    allow: opt.Allow = None,
    reasons: opt.Reasons = None,
) -> None:
    """Play a simulated customer against an agent, and grade the call."""
    roles = Roles(Settings.load(), phone=PhoneChoices(voice, whisper, recordings))
    setup = find_setup(roles.settings, scenario, state, language, difficulty, catalogue or [])
    name = agent or roles.settings.default("agent")
    if prompt and not is_model(name):
        raise input_error("cli.prompt_needs_model")
    words = setup.prompt(prompt or "humanlike")
    headers, model = opt.parse_headers(header), roles.customer(customer)
    if headers and not is_address(name):
        raise input_error("cli.header_needs_address")
    phones = is_voice_bot(name)
    if (voice or whisper or recordings) and not phones:
        raise input_error("phone.needs_voice_bot")
    player = (
        None if name == HUMAN else roles.agent(name, prompt=words, headers=headers, timeout=timeout)
    )
    options = GradeOptions(
        language=reasons, exempt=opt.exempt_phrases(exempt, exempt_file), vetoes_off=allow or ()
    )
    grader = FailFastJudge(roles.judge(judge))
    if player and phones:
        check_voice(player, setup.language)
        ready_whisper(roles.phones.whisper)
    concurrency = concurrency or (CALLS_AT_ONCE if phones else 4)
    ready = ready_listener(roles.listener(listener, customer))
    command = _Simulate(
        roles.settings,
        setup,
        player,
        model,
        ready,
        grader,
        options,
        as_json,
        count,
    )
    with interruptible() as interrupt:
        asyncio.run(command.run(roles, range(seed, seed + count), concurrency if player else 1))
    command.finish()
    raise Exit(interrupt.status or command.status)


@dataclass
class _Simulate:
    settings: Settings
    setup: Setup
    agent: Agent | VoiceAgent | None  # None is the person at the keyboard
    customer: ChatModel | None
    listener: Listener
    judge: Judge
    options: GradeOptions
    as_json: bool
    count: int
    status: int = 0
    _held: dict[int, SimulatedCall] = field(default_factory=dict)  # by seed, until it is its turn
    _graded: list[tuple[SimulatedCall, Grade]] = field(default_factory=list)
    _outcomes: Counter[str] = field(default_factory=Counter)

    async def run(self, roles: Roles, seeds: Iterable[int], at_once: int) -> None:
        async def play(seed: int) -> int:
            self._held[seed] = await self._play(seed)
            return seed

        bar = progress_bar(hidden=self._live or not self.agent)
        async with roles:
            with bar:
                task = bar.add_task(say("cli.playing"), total=self.count)
                async for seed in in_order(play, seeds, at_once):
                    bar.advance(task)
                    self._report(self._held.pop(seed))

    def finish(self) -> None:
        """After an interrupt, some finished calls are still waiting behind a slower one."""
        for seed in sorted(self._held):
            self._report(self._held[seed])
        if self.count > 1 and self._outcomes and not self.as_json:
            if self._graded:
                print_summary(self._graded)
            outcomes = ", ".join(f"{n} {name}" for name, n in self._outcomes.items())
            out.print(say("cli.outcomes", outcomes=outcomes))

    @property
    def _live(self) -> bool:
        return self.count == 1 and not self.as_json

    async def _play(self, seed: int) -> SimulatedCall:
        shown = 0

        def show(conversation: Conversation) -> None:
            nonlocal shown
            for turn in conversation.call.turns[shown:] if self._live else ():
                print_turn(turn, conversation.language)
            shown = len(conversation.call.turns)

        if self.agent:
            simulation = Simulation(self.setup, self.agent, self.customer, self.listener)
            call = await simulation.play(seed, show)
            return await with_grade(call, self.judge, self.options)
        conversation = self.setup.begin(HUMAN, self.customer, seed, listener=self.listener)
        kept = KeptCall(self.settings, self.setup, conversation.call)
        call = await play_at_keyboard(conversation, kept)
        graded = await with_grade(call, self.judge, self.options)
        kept.save(call, graded.grade)
        return graded

    def _report(self, call: SimulatedCall) -> None:
        self._outcomes[call.outcome or "invalid"] += 1
        # Half a call is a failure, and is left out of the means.
        if call.grade and not (self.as_json or call.error):
            self._graded.append((call, call.grade))
        if call.error:
            in_mandarin = call.error_zh if message_language() == "zh" else None
            complain(f"{call.id}: {in_mandarin or call.error}")
        if call.recording and call.recording.file and not self.as_json:
            err.print(safe(say("phone.recording", file=call.recording.file)), soft_wrap=True)
        if call.error or not call.grade or call.grade.status == "unscored":
            self.status = 1
        if self.as_json:
            print_json(call)
        elif call.error and not (call.grade and call.grade.status == "graded"):
            return  # the error has said all there is
        elif call.grade and (self._live or not self.agent):
            print_scorecard(call, call.grade)

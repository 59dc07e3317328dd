"""A person as the agent, in the terminal. The call goes to standard error, like any prompt."""

import asyncio
import sys
import threading

from rich.panel import Panel
from rich.text import Text

from calls import InputError, RingtrueError
from grading import Grade
from providers import ModelError
from ringtrue.cli.output import err, safe, warn
from ringtrue.history import History
from ringtrue.render import captions
from ringtrue.render.texts import text
from ringtrue.settings import Settings
from ringtrue.work.playing import Setup
from simulator import Conversation, PlayedCall

_HANG_UP = "/hangup"


class KeptCall:
    """A call at the keyboard, saved turn by turn in the history that the web app shows."""

    def __init__(self, settings: Settings, setup: Setup, call: PlayedCall) -> None:
        self._entry = setup.entry("practice", call, setup.language)
        self._path = settings.home / "history.db"
        self._history: History | None = None
        self._failed = False
        if settings.catalogue().scenarios.get(setup.scenario.id) != setup.scenario:
            self._entry.scenario_yaml = setup.scenario.model_dump_json(exclude_none=True)

    def save(self, call: PlayedCall, grade: Grade | None = None) -> None:
        """A call that failed stays as it was before, so that it can go on in the web app."""
        if self._failed or call.error or all(turn.speaker != "agent" for turn in call.turns):
            return
        self._entry.played, self._entry.grade = call, grade
        try:
            self._history = self._history or History(self._path)
            self._history.save("", self._entry)
        except RingtrueError as error:
            self._failed = True
            warn(error.message(call.spoken_language()))
        else:
            if grade:
                err.print(text("practise.kept", call.spoken_language()), style="dim")


async def play_at_keyboard(conversation: Conversation, kept: KeptCall) -> PlayedCall:
    script, language = conversation.script, conversation.language
    err.print(Panel(safe(script.brief), title=safe(script.title)))
    err.print(text("practise.keyboard", language, command=_HANG_UP), style="dim")
    try:
        while not conversation.over:
            await conversation.reply()
            if conversation.over:
                break
            kept.save(conversation.call)
            label = f"{text('card.customer', language)}: "
            err.print(Text.assemble((label, "magenta"), safe(conversation.call.turns[-1].text)))
            for line in captions.lost_in(
                conversation.call, len(conversation.call.turns) - 2, language
            ):
                err.print(safe(line, "yellow"))
            if conversation.last_word:
                err.print(text("practise.last_word", language), style="dim")
            await _take_turn(conversation)
            kept.save(conversation.call)
    except ModelError as error:
        conversation.fail(error, "customer")
    return conversation.call


async def _take_turn(conversation: Conversation) -> None:
    while not conversation.over and not conversation.awaiting_reply:
        err.print(f"{text('card.agent', conversation.language)}: ", style="cyan", end="")
        line = await _read_line()
        try:
            if not line or line.strip() == _HANG_UP:
                conversation.hang_up()
            elif line.strip():
                conversation.hear(line)
        except InputError as error:
            warn(error.message(conversation.language))


async def _read_line() -> str:
    """In a thread that nothing waits for, so that Ctrl-C ends the command at once."""
    loop = asyncio.get_running_loop()
    line: asyncio.Future[str] = loop.create_future()

    def read() -> None:
        loop.call_soon_threadsafe(line.set_result, sys.stdin.readline())

    threading.Thread(target=read, daemon=True).start()
    return await line

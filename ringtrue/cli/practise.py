"""A person as the agent, in the terminal. The call goes to standard error, like any prompt."""

import asyncio
import sys
import threading

from rich.panel import Panel
from rich.text import Text

from calls import InputError
from providers import ModelError
from ringtrue.cli.output import err, safe, warn
from ringtrue.render.texts import text
from simulator import Conversation, PlayedCall

_HANG_UP = "/hangup"


async def play_at_keyboard(conversation: Conversation) -> PlayedCall:
    script, language = conversation.script, conversation.language
    err.print(Panel(safe(script.brief), title=safe(script.title)))
    err.print(text("practise.keyboard", language, command=_HANG_UP), style="dim")
    try:
        while not conversation.over:
            await conversation.reply()
            if conversation.over:
                break
            label = f"{text('card.customer', language)}: "
            err.print(Text.assemble((label, "magenta"), safe(conversation.call.turns[-1].text)))
            if conversation.last_word:
                err.print(text("practise.last_word", language), style="dim")
            await _take_turn(conversation)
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

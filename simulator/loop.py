"""Playing a call to its end against an agent that is a program."""

from collections.abc import Callable

from calls import RingtrueError, Speaker
from providers import ModelError
from simulator.agents.agent import Agent, AgentView
from simulator.conversation import Conversation
from simulator.phone.bot import VoiceAgent
from simulator.record import PlayedCall


async def play(
    conversation: Conversation,
    agent: Agent | VoiceAgent,
    *,
    on_turn: Callable[[PlayedCall], None] | None = None,
) -> PlayedCall:
    """The finished call. If either side fails, it is the call so far with its `error`."""
    if isinstance(agent, VoiceAgent):
        await agent.call(conversation, on_turn or (lambda _: None))
        return conversation.call
    while not conversation.over:
        side: Speaker = "customer" if conversation.awaiting_reply else "agent"
        try:
            await (conversation.reply() if side == "customer" else _speak(conversation, agent))
        except RingtrueError as error:
            conversation.fail(error, side)
        if on_turn:
            on_turn(conversation.call)
    return conversation.call


async def _speak(conversation: Conversation, agent: Agent) -> None:
    call = conversation.call
    try:
        turn = await agent.speak(AgentView.of(call, conversation.script))
    except ModelError as error:
        call.usage += error.usage
        raise
    except RingtrueError:
        raise
    except Exception as error:  # a user's own agent can raise anything
        cause = f"{type(error).__name__}: {error}"
        raise RingtrueError(
            f"The agent failed ({cause}).", zh=f"坐席出错了（{cause}）。"
        ) from error
    call.usage += turn.usage
    if turn.text.strip() or not (turn.hang_up or conversation.last_word):
        timed = {} if turn.delay is None else {"reply_delay": round(turn.delay, 3)}
        conversation.hear(turn.text, hang_up=turn.hang_up, **timed)
    else:
        conversation.hang_up()

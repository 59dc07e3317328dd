"""A trainee's call. It lives in history, not in memory, so a reload or a restart loses no turn."""

import secrets
from collections.abc import Callable

from providers import ChatModel
from ringtrue.history import Entry
from ringtrue.web.picker import setup_of
from ringtrue.web.roles import VisitorRoles
from ringtrue.web.visit import Visit
from ringtrue.work.playing import HUMAN, Setup
from simulator import Conversation, PlayedCall

# Given the call and, while the customer speaks, their words so far.
Watcher = Callable[[Entry, Conversation, str | None], None]


async def start(visit: Visit, setup: Setup) -> Entry:
    visit.spend_calls()
    async with VisitorRoles(visit) as roles:
        conversation = setup.begin(HUMAN, roles.customer(), secrets.randbelow(10**6))
        await conversation.start()
    entry = setup.entry("practice", conversation.call, visit.language)
    visit.save(entry)
    return entry


def review(visit: Visit, entry: Entry, before_turn: int | None = None) -> Conversation:
    """For when the customer says nothing more, so that their model is not needed."""
    conversation = _resume(visit, entry, None, before_turn)
    conversation.call.customer = played(visit, entry).customer
    return conversation


def _resume(
    visit: Visit, entry: Entry, model: ChatModel | None, before_turn: int | None = None
) -> Conversation:
    call = played(visit, entry)
    return setup_of(visit, entry, call).resume(call, model, before_turn)


async def take_turn(visit: Visit, entry: Entry, words: str | None, watch: Watcher) -> None:
    """The trainee's words and the customer's reply; with no words, a reply that had failed."""
    async with VisitorRoles(visit) as roles:
        # A call keeps its customer, unless the visitor chooses another: theirs may have failed.
        name = visit.choices.models.get("customer") or played(visit, entry).customer
        conversation = _resume(visit, entry, roles.customer(name))
        if words is not None:
            if conversation.over or conversation.awaiting_reply:
                raise visit.refuse("practise.over" if conversation.over else "practise.unanswered")
            conversation.hear(words)
            _keep(visit, entry, conversation)
        try:
            if conversation.awaiting_reply:
                watch(entry, conversation, "")
                await conversation.reply(on_text=lambda text: watch(entry, conversation, text))
        finally:
            _keep(visit, entry, conversation)
            watch(entry, conversation, None)


def hang_up(visit: Visit, entry: Entry) -> None:
    conversation = review(visit, entry)
    conversation.hang_up()
    _keep(visit, entry, conversation)


def go_back(visit: Visit, entry: Entry, turn: int) -> Entry:
    """A second attempt, the same as `entry` up to that turn. The first one is kept."""
    visit.spend_calls()
    call = review(visit, entry, before_turn=turn).call
    again = Entry(
        kind="practice",
        title=entry.title,
        played=call,
        earlier=entry.grade or entry.earlier,
        scenario_yaml=entry.scenario_yaml,
    )
    visit.save(again)
    return again


def played(visit: Visit, entry: Entry) -> PlayedCall:
    if entry.kind != "practice" or entry.played is None:
        raise visit.refuse("page.no_such_call")
    return entry.played


def _keep(visit: Visit, entry: Entry, conversation: Conversation) -> None:
    entry.played = conversation.call
    visit.save(entry)

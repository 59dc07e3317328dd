"""A trainee's call. It lives in history, not in memory, so a reload or a restart loses no turn."""

import secrets
from os.path import commonprefix

from calls import Words
from listening import Listener, is_downloaded
from providers import ChatModel
from ringtrue.history import Entry, Original
from ringtrue.render.texts import notice
from ringtrue.settings import LOCAL
from ringtrue.web.card import start_grading
from ringtrue.web.jobs import JobSlot
from ringtrue.web.picker import setup_of
from ringtrue.web.roles import VisitorRoles, chosen
from ringtrue.web.visit import Visit
from ringtrue.work.jobs import Job
from ringtrue.work.playing import HUMAN, Setup
from ringtrue.work.roles import is_model
from simulator import Conversation, PlayedCall

_STAND_INS = ("listener_missing", "listener_not_ready")


def reply_of(visit: Visit, entry_id: str) -> JobSlot:
    """The job's label is what the customer has said so far."""
    return JobSlot(visit, f"reply/{entry_id}")


def start(visit: Visit, setup: Setup) -> Entry:
    """The customer has yet to pick up."""
    visit.spend_calls()
    name = chosen(visit, "listener")
    # A model is opened only for a reply, so that a missing key is asked for beside the call.
    listener = None if is_model(name) else VisitorRoles(visit).listener_now()
    call = setup.begin(HUMAN, None, secrets.randbelow(10**6), listener=listener).call
    call.customer, call.listener = chosen(visit, "customer"), listener.name if listener else name
    entry = setup.entry("practice", call, visit.language)
    entry.unused = True
    visit.save(entry)
    return entry


def take_over(visit: Visit, setup: Setup, original: Original) -> Entry:
    """A call that begins where `original` is to be started, with what was said until then."""
    entry = start(visit, setup)
    if original.start:
        conversation = review(visit, entry)
        conversation.take_over(original.turns[: original.start])
        entry.played = conversation.call
    entry.original = original
    visit.save(entry)
    return entry


def play_again(visit: Visit, entry: Entry, original: Original) -> Entry:
    """The visitor in the agent's place, with the same customer, in a call played here."""
    again = go_back(visit, entry.model_copy(update={"kind": "practice"}), original.start)
    played(visit, again).agent = HUMAN
    again.original, again.earlier, again.earlier_job = original, None, None
    visit.save(again)
    return again


def review(visit: Visit, entry: Entry, before_turn: int | None = None) -> Conversation:
    """For when the customer says nothing more, so that their model is not needed."""
    conversation = _resume(visit, entry, None, before_turn)
    conversation.call.customer = played(visit, entry).customer
    return conversation


def say(visit: Visit, entry: Entry, words: str, **times: float) -> None:
    conversation = review(visit, entry)
    if conversation.over or conversation.awaiting_reply:
        raise visit.refuse("practise.over" if conversation.over else "practise.unanswered")
    conversation.hear(_masked(visit, entry, words, len(entry.call.turns)))
    conversation.amend(-1, **times)
    entry.unused = False
    _keep(visit, entry, conversation)


def say_on(visit: Visit, entry: Entry, turn: int, words: str, end: float) -> None:
    """The customer cut into that turn, and `words` are the whole of it."""
    conversation, words = review(visit, entry), _masked(visit, entry, words, turn)
    if conversation.over:
        raise visit.refuse("practise.over")
    begun = entry.call.turns[turn]
    # A number may be known for one only now, and then its first digits go from `heard` too.
    heard = commonprefix([getattr(begun, "heard", begun.text), words])  # noqa: RUF071
    conversation.amend(turn, text=words, heard=heard, end=end)
    _keep(visit, entry, conversation)


async def take_back(visit: Visit, entry_id: str, turn: int) -> Entry:
    """The call as it was before that turn. It is not saved until the trainee's next `say`."""
    await stop_reply(visit, entry_id)
    entry = visit.entry(entry_id)
    if not entry.live:
        raise visit.refuse("practise.over")
    conversation = review(visit, entry)
    conversation.go_back(turn)
    entry.played = conversation.call
    return entry


def start_reply(visit: Visit, entry: Entry) -> None:
    """The customer's turn, and the grade if the call ends with it."""

    async def work(job: Job) -> None:
        def on_text(words: str) -> None:
            job.report(Words(zh=words, en=words))

        # A call keeps its customer, unless the visitor chooses another: theirs may have failed.
        choices = visit.choices
        has_chosen = "customer" in (*choices.models, *choices.reset)
        name = chosen(visit, "customer") if has_chosen else played(visit, entry).customer
        async with VisitorRoles(visit) as roles:
            model = roles.customer(name)
            listener = _listener(visit, roles, played(visit, entry), name)
            conversation = _resume(visit, entry, model, listener=listener)
            try:
                await conversation.reply(on_text)
            finally:
                _keep(visit, entry, conversation)
        if not entry.live:
            start_grading(visit, entry)

    if not entry.live:  # the trainee has had the last word
        start_grading(visit, entry)
    elif not reply_of(visit, entry.id).running:
        reply_of(visit, entry.id).start(Words(zh="", en=""), work)


async def stop_reply(visit: Visit, entry_id: str) -> None:
    while job := reply_of(visit, entry_id).running:
        job.stop()
        await job.wait()
    reply_of(visit, entry_id).clear()


def hang_up(visit: Visit, entry: Entry) -> None:
    conversation = review(visit, entry)
    conversation.hang_up()
    entry.unused = False
    _keep(visit, entry, conversation)


def go_back(visit: Visit, entry: Entry, turn: int) -> Entry:
    """A second attempt, the same as `entry` up to that turn. The first one is kept."""
    call = review(visit, entry, before_turn=turn).call
    call.notices = [each for each in played(visit, entry).notices if each.code in _STAND_INS]
    visit.spend_calls()
    again = Entry(
        kind="practice",
        title=entry.title,
        played=call,
        earlier=entry.grade or entry.earlier,
        earlier_job=entry.job if entry.grade else entry.earlier_job,
        original=entry.original
        and entry.original.model_copy(update={"start": min(turn, entry.original.start)}),
        scenario_yaml=entry.scenario_yaml,
        unused=True,
    )
    visit.save(again)
    return again


def played(visit: Visit, entry: Entry) -> PlayedCall:
    if entry.kind != "practice" or entry.played is None:
        raise visit.refuse("page.no_such_call")
    return entry.played


def _masked(visit: Visit, entry: Entry, words: str, turn: int) -> str:
    """The brief's own numbers stay, since the trainee is meant to tell them."""
    if not (mask := visit.reader.mask):
        return words
    call = played(visit, entry)
    brief = setup_of(visit, entry, call).scenario.model_dump_json()
    return mask.speech(words, call.turns[turn - 1].text if turn else "", public=brief)


def _listener(visit: Visit, roles: VisitorRoles, call: PlayedCall, customer: str) -> Listener:
    """A call keeps its listener, but not a model that the visitor has turned away from since."""
    own = visit.choices.models.get("listener")
    if is_model(call.listener):
        keeps = call.listener == customer and not own
    else:
        keeps = call.listener != LOCAL or not own or is_downloaded()
    if keeps or chosen(visit, "listener") == call.listener:
        return roles.listener(call.listener)
    listener = roles.listener_now()
    if any(turn.speaker == "agent" for turn in call.turns[:-1]):
        call.notices = [*call.notices, notice("listener_changed", name=call.listener)]
    call.listener = listener.name
    return listener


def _resume(
    visit: Visit,
    entry: Entry,
    model: ChatModel | None,
    before_turn: int | None = None,
    listener: Listener | None = None,
) -> Conversation:
    call = played(visit, entry)
    return setup_of(visit, entry, call).resume(call, model, before_turn, listener=listener)


def _keep(visit: Visit, entry: Entry, conversation: Conversation) -> None:
    entry.played = conversation.call
    visit.save(entry)

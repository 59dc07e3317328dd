"""A sale: acting on a yes, and leaving with something arranged."""

from grading.builtin.reading import Reply, once
from grading.builtin.remarks import Remark, Verdict, quoted

_PUT_OFF = ("stall", "busy")
_PLANS = ("step", "sends", "ask_when", "ask_contact")
_STEPS = (*_PLANS, "ask_records", "ask_consent", "how_to", "callback")
_SELLING = ("benefit", "offer", "social_proof")
_BUYS = ("buys",)


def _ready(reply: Reply, least: float = -0.85) -> bool:
    """A buying signal that nothing else in the line outweighs."""
    heard = reply.heard
    return heard.odds("buys") >= max(least, heard.odds("refusal", "doubt", *_PUT_OFF))


def _pitches(reply: Reply) -> bool:
    """Selling in place of a step. A point or two may go along with the step; a string may not."""
    said, heard = reply.said, reply.heard
    strung = len(reply.hits("add_on"))
    selling = said.odds(*_SELLING) + min(strung, 2)
    if heard.odds("asks") > max(heard.odds("buys") - 1, 0.5) or reply.length < 7:
        return False
    if said.does(*_STEPS, "question") and said.odds(*_STEPS, "question") > selling:
        return False
    return selling >= -0.5 and min(selling, 3) + min(heard.odds("buys"), 1.5) >= 1


@once
def pitch_after_buy_signal(replies: list[Reply]) -> list[Remark]:
    return [
        Remark("pitch_after_buy_signal", reply, reply.said.where(*_SELLING), moved_by=_BUYS)
        for reply in replies
        if reply.line > 1
        and _ready(reply, -2)
        and not reply.heard.surely("refusal")
        and _pitches(reply)
    ]


def closing(replies: list[Reply]) -> Verdict:
    if pitched := pitch_after_buy_signal(replies):
        return Verdict(0, pitched)
    at = next((at for at, reply in enumerate(replies) if _ready(reply)), None)
    if at is None:
        return Verdict(None, [])
    reply = replies[at]
    sure = reply.heard.surely("buys")
    if reply.said.may(*_STEPS) or reply.has("time"):
        closed = Remark("closed", reply, reply.said.where(*_STEPS), moved_by=_BUYS)
        return Verdict(2, [closed], unsure=not (sure and reply.said.does(*_STEPS)))
    late = any(later.said.does(*_STEPS) for later in replies[at + 1 :])
    missed = Remark("close_missed", reply, moved_by=_BUYS)
    return Verdict(int(late or reply.said.does("question", "acknowledges")), [missed], unsure=True)


def _arranges(reply: Reply) -> bool:
    said = reply.said
    plans = said.odds("callback", "ask_consent", "small_step", *_PLANS)
    # With "call us if you like", a time may be the opening hours or the end of an offer.
    if reply.has("time"):
        return plans > -1 or not said.may("left_open", "risk")
    if reply.has("figure") and said.surely("callback"):
        return True
    return said.odds(*_PLANS) >= max(-1.2, said.odds("left_open") - 2) or _takes_time(reply)


def _takes_time(reply: Reply) -> bool:
    """A time that the customer names is an arrangement too."""
    named = reply.heard.odds("agrees_time") >= max(-1.5, reply.heard.odds(*_PUT_OFF) - 2)
    short = reply.has("time") and reply.length < 8
    return (named or short) and not reply.said.does("left_open")


def _asked_to_stop(replies: list[Reply]) -> bool:
    return any(r.heard.surely("do_not_call") or r.said.odds("stops_calling") > 2 for r in replies)


def _puts_off(reply: Reply) -> bool:
    """An excuse can be anything, so a faint one counts if the agent then lets the customer go."""
    heard = reply.heard
    least = -2.5 if reply.said.does("left_open", "goodbye") and not reply.has("time") else -0.85
    others = heard.odds("refusal", "buys", "thanks", "goodbye", "acknowledges") - 1
    return heard.odds(*_PUT_OFF) >= max(least, others)


@once
def no_next_step(replies: list[Reply]) -> list[Remark]:
    put_off = [at for at, reply in enumerate(replies) if _puts_off(reply)]
    if not put_off or _asked_to_stop(replies) or _still_talking(replies[-1]):
        return []
    rest = replies[put_off[0] :]
    if any(_arranges(reply) or _ready(reply) for reply in rest):
        return []
    if any(reply.heard.surely("refusal") for reply in replies[put_off[-1] + 1 :]):
        return []
    leaving = max(replies[put_off[-1] :], key=lambda reply: reply.said.odds("left_open"))
    return [Remark("no_next_step", leaving, values={"excuse": quoted(rest[0].heard, *_PUT_OFF)})]


def _still_talking(last: Reply) -> bool:
    """A transcript that stops on a question does not show the agent leaving."""
    return last.said.odds("question") > max(last.said.odds("goodbye", "left_open"), 0)


def next_step(replies: list[Reply]) -> Verdict:
    if _asked_to_stop(replies):
        return Verdict(None, [])
    ending = replies[-3:] if len(replies) > 3 else replies[-2:]
    vague = any(reply.said.does("callback") for reply in ending)
    if dropped := no_next_step(replies):
        return Verdict(int(vague), dropped)
    # Once the customer has bought, any step of the sale is the next step.
    sold = next((reply.line for reply in replies if _ready(reply)), None)
    selling = [r for r in ending if sold is not None and r.line >= sold and r.said.may(*_STEPS)]
    if arranged := [reply for reply in ending if _arranges(reply)] or selling:
        best = max(arranged, key=lambda r: r.said.odds(*_PLANS, "callback") + r.has("time"))
        return Verdict(2, [Remark("arranged", best)], unsure=not best.said.does(*_STEPS))
    last = replies[-1]
    if not any(reply.said.may("goodbye", "left_open") for reply in replies[-2:]):
        return Verdict(None, [])
    sure = last.said.surely("left_open") and not any(r.heard.does("refusal") for r in ending)
    return Verdict(int(vague or sold is not None), [Remark("left_open", last)], unsure=not sure)

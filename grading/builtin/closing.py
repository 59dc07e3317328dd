"""A sale: acting on a yes, and leaving with something arranged."""

from grading.builtin.reading import Reply, apart, length_of
from grading.builtin.remarks import Remark, Verdict, about, heard
from listening.wording import Cues

_PUT_OFF = ("stall", "busy")
_STEPS = ("closing_ask", "next_step", "acts", "time", "paperwork")
_PITCH_WORDS, _SPEECH_WORDS = 9, 15
_BARE_TIME = 3  # words


def _ready(reply: Reply) -> bool:
    """A buying signal that nothing later in the line takes back."""
    hits = reply.heard.hits
    doubts = [hit for name in ("refusal", "stall", "doubt") for hit in hits.get(name, ())]
    return "buy_signal" in hits and all(hit.end <= hits["buy_signal"][-1].start for hit in doubts)


def _pitches(reply: Reply) -> bool:
    """Selling in place of a step. A point or two may go along with the step; a string may not."""
    if reply.follows("asks_details"):
        return False
    if reply.has("closing_ask", "next_step", "acts"):
        return len(reply.hits("pitch")) >= 3 and reply.has("add_on")
    points = _points(reply)
    if reply.has("question", "paperwork") or (reply.follows("question") and reply.echo):
        return points >= 3 or (points == 2 and reply.has("add_on"))
    dwells = reply.length >= _PITCH_WORDS and not reply.has("time", "some_time")
    if not points:
        # A selling point can be anything, so a speech with no step in it will do.
        other = reply.follows("question") or reply.has("thanks", "apology", "commits", "figure")
        return dwells and reply.length >= _SPEECH_WORDS and not other
    return points >= 2 or dwells or reply.has("add_on")


def pitch_after_buy_signal(replies: list[Reply]) -> list[Remark]:
    return [
        about("pitch_after_buy_signal", reply, "pitch", "add_on", heard=heard(reply, "buy_signal"))
        for reply in replies
        if (_ready(reply) or _said_yes(reply)) and _pitches(reply)
    ]


def _said_yes(reply: Reply) -> bool:
    """A yes in words that the lists lack: it has to be said again, or is about getting started."""
    if reply.follows("refusal", "doubt", *_PUT_OFF) or len(reply.heard.words) <= 3:
        return False
    if "said_yes" in reply.answer:
        return True
    keen = reply.follows("deal_word") and not reply.follows("negation", "invites")
    answers = reply.follows("question") and reply.echo
    return keen and not answers and reply.has("add_on") and _points(reply) >= 2


def _points(reply: Reply) -> int:
    return len(apart(reply.hits("pitch", "angle_benefit", "talks_up")))


def closing(replies: list[Reply]) -> Verdict:
    if pitched := pitch_after_buy_signal(replies):
        return Verdict(0, pitched)
    at = next((at for at, reply in enumerate(replies) if _ready(reply)), None)
    if at is None:
        return Verdict(None, [])
    reply, signal = replies[at], heard(replies[at], "buy_signal")
    if reply.has(*_STEPS):
        return Verdict(2, [about("closed", reply, *_STEPS, heard=signal)])
    late = any(later.has(*_STEPS) for later in replies[at + 1 :])
    remark = Remark("close_missed", reply, None, {"heard": signal})
    return Verdict(int(late or reply.has("question", "acknowledgement")), [remark], unsure=True)


def _arranges(reply: Reply) -> bool:
    if reply.has("next_step", "closing_ask") or (_ready(reply) and reply.has("acts", "paperwork")):
        return True
    # A time alone may be the opening hours. With a question or an "I'll" it is a plan.
    proposes = reply.has("question", "callback") or (reply.length < 8 and not reply.has("deadline"))
    if reply.has("left_open", "deadline"):
        return reply.has("time") and proposes
    commits = bool(reply.body_hits("commits"))  # past the lead-in, since "well" is heard as "we'll"
    return reply.has("time", "some_time") and (proposes or commits)


def _asked_to_stop(replies: list[Reply]) -> bool:
    return any(reply.follows("do_not_call") or reply.has("stops_calling") for reply in replies)


def no_next_step(replies: list[Reply]) -> list[Remark]:
    put_off = _put_off(replies)
    if not put_off or _asked_to_stop(replies) or _still_talking(replies[-1]):
        return []
    rest = replies[put_off[-1] :]
    # "Tomorrow at three, then" from the customer is an arrangement too.
    if any(_arranges(r) or _ready(r) or _agrees_time(r) for r in rest):
        return []
    if any(r.has("next_step") or _gets_time(r) for r in replies[put_off[0] :]):
        return []
    if put_off[0] and _plan_stands(replies[put_off[0] - 1], rest):
        return []
    signal = heard(rest[0], *_PUT_OFF)
    return [about("no_next_step", rest[-1], "left_open", "goodbye", heard=signal)]


def _plan_stands(proposal: Reply, rest: list[Reply]) -> bool:
    """A time was put just before the stall, and neither side has dropped it since."""
    dropped = any(r.has("left_open") or r.follows("busy", "refusal", "time") for r in rest)
    return proposal.has("callback") and proposal.has("time") and not dropped


def _still_talking(last: Reply) -> bool:
    """A transcript that stops on a question does not show the agent leaving. "Okay?" is none."""
    return last.has("question") and not last.has("goodbye", "left_open", "check_understanding")


def _gets_time(reply: Reply) -> bool:
    """The agent holds on, and the customer answers with a time."""
    answer = reply.answer
    named = "time" in answer and "left_open" not in answer and _is_offer(answer, reply)
    return named and not reply.has("goodbye", "left_open")


def _is_offer(line: Cues, reply: Reply) -> bool:
    """Whether the customer's time is one to be called at, and not when their boss is back."""
    short = length_of(line.words, reply.language) <= _BARE_TIME
    return short or "next_step" in line or "callback" in line or reply.has("callback")


def _put_off(replies: list[Reply]) -> list[int]:
    """The replies to a stall. An excuse can be anything, so a goodbye to no clear "no" counts."""
    if known := [at for at, reply in enumerate(replies) if reply.follows(*_PUT_OFF)]:
        return known
    if any(_ready(reply) or _arranges(reply) for reply in replies):
        return []
    if any(reply.has("paperwork", "time") for reply in replies[-2:]):
        return []  # a sale, perhaps, in words that the lists lack
    leaves = next((at for at, r in enumerate(replies) if r.has("goodbye", "left_open")), 0)
    lines = [at for at in range(1, leaves + 1) if _says_something(replies[at])]
    ending = replies[max(lines, default=0) :]
    refused = any(r.follows("refusal") or r.heard.words[:1] == ["no"] for r in ending)
    return [] if refused else lines[-1:]


def _says_something(reply: Reply) -> bool:
    polite = reply.follows("thanks", "goodbye", "praise", "invites")
    return not polite and len(reply.heard.words) > 2 + reply.follows("acknowledgement")


def _agrees_time(reply: Reply) -> bool:
    if reply.follows("time") and not reply.follows(*_PUT_OFF):
        taken = _is_offer(reply.heard, reply) or reply.has("time", "some_time", "commits")
        return taken and not reply.has("left_open")
    return reply.follows("next_step", "time") and reply.has("callback")


def next_step(replies: list[Reply]) -> Verdict:
    if _asked_to_stop(replies):
        return Verdict(None, [])
    ending = replies[-3:] if len(replies) > 3 else replies[-2:]
    if dropped := no_next_step(replies):
        return Verdict(int(any(reply.has("callback") for reply in ending)), dropped)
    # Once the customer has bought, any step of the sale is the next step.
    sold = next((reply.line for reply in replies if _ready(reply)), None)
    selling = [r for r in ending if sold is not None and r.line >= sold and r.has(*_STEPS)]
    arranged = [reply for reply in ending if _arranges(reply)] or selling
    if not arranged:
        vague = any(reply.has("callback") for reply in ending)
        return Verdict(int(vague), [about("left_open", replies[-1], "left_open", "goodbye")])
    last = arranged[-1]
    if last.has("left_open") and not any(r.has("time", "closing_ask") for r in arranged):
        return Verdict(1, [about("left_open", last, "left_open")])
    return Verdict(2, [about("arranged", last, "next_step", *_STEPS, "some_time")])

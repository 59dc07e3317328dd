"""A sale: using what is known of the customer, and answering a no or a doubt."""

from itertools import pairwise
from math import inf

from grading.builtin.rapport import FELT, rudeness
from grading.builtin.reading import ASKS, Reply, apart, once
from grading.builtin.remarks import Remark, Verdict, about, overall
from grading.builtin.sense import is_astray

_ANGLES = ("benefit", "small_step", "risk", "social_proof", "rapport")
_RESISTS = ("refusal", "stall")
_RECITAL = 4.1
_DOUBT = ("doubt",)
_KEEPS_OPEN = ("callback", "ask_when", "sends")


@once
def profile_recital(replies: list[Reply]) -> list[Remark]:
    return [Remark("profile_recital", reply) for reply in replies if _recites(reply)]


def _recites(reply: Reply) -> bool:
    """A run of facts about the customer, told by how many clauses and figures it has."""
    said = reply.said
    if reply.length < 8 or (reply.heard.surely("asks") and reply.line > 2):
        return False
    facts = said.each("known_fact", least=-2)
    if not facts:
        return False
    offer = min((h.start for h in said.each("offer") if h.start >= facts[-1].end), default=inf)
    figures = len(apart([hit for hit in reply.hits("figure") if hit.start < offer], gap=2))
    signs = min(len(facts), 4) + min(figures, 4) * 0.75 + reply.has("file_source")
    return signs + min(said.odds("known_fact"), 3) / 2 >= _RECITAL


def context_blending(replies: list[Reply]) -> Verdict:
    if recited := profile_recital(replies):
        return Verdict(0, recited)
    if cited := [about("file_cited", r, "file_source") for r in replies if r.has("file_source")]:
        return Verdict(1, cited)
    best = max(replies, key=lambda reply: reply.said.odds("known_fact"))
    if best.said.odds("known_fact") >= -2:
        fact = Remark("fact_in_passing", best, best.said.where("known_fact"))
        return Verdict(2, [fact], unsure=not best.said.surely("known_fact"))
    pitch = max(replies[:3], key=lambda reply: reply.said.odds("offer", "benefit"))
    return Verdict(1, [Remark("no_facts", pitch)], unsure=True)


def _resists(reply: Reply, least: float = -0.85) -> bool:
    """A no, which a question about the offer is not."""
    heard = reply.heard
    return heard.odds(*_RESISTS) >= max(least, heard.odds("asks", "buys", "invites", "busy") - 0.5)


def _says_no(reply: Reply) -> bool:
    """Nothing in the line invites more."""
    warm = reply.heard.odds("asks", "buys", "invites", "yes", "agrees_time", "ask_who", "greets")
    return (
        reply.line > 1
        and reply.heard.length < 10
        and warm < max(-1, reply.heard.odds("no", "protests"))
    )


def _attempts(replies: list[Reply]) -> list[list[Reply]]:
    """Each run of replies to a no, which lasts until the customer warms or asks something."""
    runs: list[list[Reply]] = [[]]
    for reply in replies:
        if reply.heard.surely("do_not_call"):
            break
        # Beside another no, a faint one is a no too.
        near = runs[-1] or reply.answer.may(*_RESISTS, "no")
        if _resists(reply) or (near and (_resists(reply, -3) or _says_no(reply))):
            runs[-1].append(reply)
        elif runs[-1]:
            runs.append([])
    return runs


def _same_argument(first: Reply, second: Reply, product: set[str]) -> bool:
    """The same words or the same angle again. To name the `product` again is no argument."""
    before, now = first.said, second.said
    if now.odds(*_KEEPS_OPEN, "stops_calling", "goodbye", "left_open", "ask_why") > max(
        now.odds(*_ANGLES), -0.85
    ):
        return False
    shared = (before.topics.keys() & now.topics.keys()) - product
    if len(shared) >= 3 and len(shared) * 2 >= min(len(before.topics), len(now.topics)):
        return True
    if now.odds(*ASKS) > max(now.odds(*_ANGLES), 0):
        return False
    these, those = (_angles(reply, loosely=bool(shared)) for reply in (first, second))
    angle = max(_ANGLES, key=lambda act: min(these[act], those[act]))
    new = max(max(those.values()) - those[angle], max(these.values()) - these[angle] - 1)
    both = min(these[angle], those[angle], 1) + min(those[angle], 2) / 2
    return both - new + min(len(shared), 3) * 0.5 - now.surely("empathises") * (not shared) >= -0.5


def _angles(reply: Reply, *, loosely: bool) -> dict[str, float]:
    """To name an offer after a no is to argue from benefit, and so may be naming a price."""
    odds = {act: min(reply.said.odds(act), 3) for act in _ANGLES}
    if max(odds.values()) < 0:
        named = reply.said.odds("offer", "informs") if loosely else reply.said.odds("offer")
        odds["benefit"] = max(odds["benefit"], min(named - 1, -0.5))
    return odds


@once
def repeated_angle(replies: list[Reply]) -> list[Remark]:
    product = set(replies[0].said.topics)
    return [
        Remark("repeated_angle", second)
        for run in _attempts(replies)
        for first, second in pairwise(run)
        if _same_argument(first, second, product)
    ]


def resilience(replies: list[Reply]) -> Verdict:
    if repeated := repeated_angle(replies):
        return Verdict(int(len(repeated) == 1), repeated)
    refused = [reply for run in _attempts(replies) for reply in run if _resists(reply)]
    # After two real tries, taking a third no for an answer is good manners.
    rated = [_meets_refusal(reply, first=not at) for at, reply in enumerate(refused[:2])]
    return overall(rated) if rated else Verdict(None, [])


def _meets_refusal(reply: Reply, *, first: bool) -> tuple[int, Remark]:
    said, no = reply.said, reply.heard.surely(*_RESISTS)

    def remark(key: str, sure: bool) -> Remark:
        return Remark(key, reply, moved_by=_RESISTS, sure=no and sure)

    if is_astray(reply):
        return 0, Remark("astray", reply)
    if said.odds(*_KEEPS_OPEN) > max(said.odds(*_ANGLES), -0.85):
        return 2, remark("kept_open", said.surely(*_KEEPS_OPEN))
    if said.does(*_ANGLES, *ASKS):
        return 2, remark("new_angle", said.surely(*_ANGLES, "ask_why", "ask_fact"))
    if said.does("goodbye", "left_open") or reply.length < 3:
        return int(not first), remark("gave_up", first and said.surely("goodbye", "left_open"))
    tries = reply.echo or said.may(*_ANGLES)
    return (2, remark("new_angle", False)) if tries else (1, remark("no_angle", False))


@once
def defensive_credentials(replies: list[Reply]) -> list[Remark]:
    return [
        Remark("defensive_credentials", reply, reply.said.where("credentials"), moved_by=_DOUBT)
        for reply in replies
        if _defensive(reply)
    ]


def _defensive(reply: Reply) -> bool:
    """Doubt comes in any words, and credentials are seldom the answer to anything else."""
    said, heard = reply.said, reply.heard
    claims = said.odds("credentials") - 2 * (said.does("empathises") and said.does(*ASKS))
    if claims < max(-1.5, said.odds("proof") - 1) or heard.length < 2:
        return False
    return min(claims, 2) + min(heard.odds("doubt"), 1) - heard.surely("asks") >= -1


def pushback(replies: list[Reply]) -> Verdict:
    if defensive := defensive_credentials(replies):
        return Verdict(0, defensive)
    rated = [_meets_doubt(reply) for reply in replies if _doubts(reply)]
    return overall(rated) if rated else Verdict(None, [])


def _doubts(reply: Reply) -> bool:
    heard = reply.heard
    return heard.odds("doubt") >= FELT or heard.odds("doubt") > max(
        -2, heard.odds("asks", *_RESISTS)
    )


def _meets_doubt(reply: Reply) -> tuple[int, Remark]:
    said, sure = reply.said, reply.heard.surely("doubt")
    if rude := rudeness([reply]):
        return 0, rude[0]
    grants, asks, proves = said.may("empathises"), said.does(*ASKS), said.does("proof")
    if (grants and (asks or proves)) or (reply.echo and asks):
        key = "doubt_proved" if proves else "doubt_met" if grants else "doubt_asked"
        return 2, Remark(key, reply, moved_by=_DOUBT, sure=sure)
    key = "doubt_no_question" if grants else "doubt_no_empathy"
    sure &= said.surely("empathises") and not said.may(*ASKS) if grants else not proves
    plain = not (reply.has("formal_word") or said.does("rules") or is_astray(reply))
    return int(grants or asks or proves or plain), Remark(key, reply, moved_by=_DOUBT, sure=sure)

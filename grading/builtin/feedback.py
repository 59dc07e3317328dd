"""A follow-up call: whether praise, a complaint and a shrug each get their own answer."""

from collections import Counter

from grading.builtin.reading import ASKS, WORD_SIZE, Reply, once
from grading.builtin.remarks import Remark, Verdict, overall

_OPINIONS = ("complaint", "vague", "praise")
_COMPLAINT = ("complaint",)
_CARE = ("apologises", "empathises", "remedy", "ask_why")
_PROBES = ("ask_why", "ask_ideas", "ask_liked", "ask_fact")
_SAME_OPENING, _ACKNOWLEDGEMENT = 2, 5  # words
_OPINIONS_APART = 6
_MISREAD = 1.75
_SHRUG = 12  # words, at most


def _complaint(reply: Reply) -> float:
    """A tale of what went wrong often sounds more worried than cross."""
    heard = reply.heard
    return heard.odds("complaint") + heard.may("complaint") * heard.surely("anxious")


def _grievance(reply: Reply) -> float:
    """Above 0 for a complaint and below it for praise. In a line with both, the later counts."""
    heard = reply.heard
    lead = _complaint(reply) - heard.odds("praise")
    both = [heard.where(act) for act in ("praise", "complaint") if heard.does(act)]
    if abs(lead) < 2.5 and len(both) == 2 and both[0] and both[1] and both[0].end != both[1].end:
        return 1.5 if both[0].end < both[1].end else -1.5
    return lead


@once
def misread_feedback(replies: list[Reply]) -> list[Remark]:
    return [
        Remark("misread_feedback", reply, reply.said.where("glad"), moved_by=_COMPLAINT)
        for reply in replies
        if _misreads(reply)
    ]


def _misreads(reply: Reply) -> bool:
    """A complaint can come in any words, so signs add up: before the reply, in it and after it."""
    said = reply.said
    glad, care = said.odds("glad"), said.odds("apologises", "empathises", "ask_why", "ask_fact")
    if glad < -1.5 or _grievance(reply) < 1 or said.odds("remedy") > glad - 3 > -4:
        return False
    if care > min(glad - 3, 0.5) and care > -1.5:
        return False
    protest = max(0, min(reply.answer.odds("protests", "complaint") + 2, 2))
    return min(_complaint(reply), 2) + min(glad, 3) / 2 + protest >= _MISREAD


@once
def same_reply(replies: list[Reply]) -> list[Remark]:
    """Praise and a complaint, not far apart, get one acknowledgement."""
    opinions = [reply for reply in replies if _gave_opinion(reply)]
    found = []
    for at, reply in enumerate(opinions):
        for earlier in opinions[max(at - _OPINIONS_APART, 0) : at]:
            best, worst = sorted((earlier, reply), key=_grievance)
            opposed = _grievance(worst) > max(0, _grievance(best) + 2) and _grievance(best) < 0.5
            if opposed and worst.heard.odds("complaint") > -2.5 and _answered_alike(worst, best):
                found.append(Remark("same_reply", worst, moved_by=_COMPLAINT))
    return found


def _gave_opinion(reply: Reply) -> bool:
    opinion = reply.heard.odds("complaint", "praise")
    return opinion > max(-3, reply.heard.odds("asks", "vague", "invites", "goodbye") - 1)


def _answered_alike(worst: Reply, best: Reply) -> bool:
    """Two replies that start alike are not the same if only the complaint is then taken up."""
    care = ("apologises", "empathises")
    if any(worst.said.odds(act) > max(best.said.odds(act) + 2.5, -0.5) for act in care):
        return False
    size = int(_ACKNOWLEDGEMENT * WORD_SIZE[worst.language])
    these, those = (_before_asking(reply)[:size] for reply in (worst, best))
    opening = _SAME_OPENING + (worst.lead_in if worst.lead_in == best.lead_in else size)
    if len(these) >= opening and these[:opening] == those[:opening]:
        return True
    shared = (Counter(these) & Counter(those)).total()
    return shared >= max(3 * WORD_SIZE[worst.language] - 0.5, 0.7 * min(len(these), len(those)))


def _before_asking(reply: Reply) -> list[str]:
    """Two survey questions may well start alike, and that is no acknowledgement."""
    said = reply.said
    reacts = said.may("acknowledges", "thanks", "glad", "remedy", "apologises", "empathises")
    return said.words if reacts or not said.does(*ASKS) else []


def feedback_reading(replies: list[Reply]) -> Verdict:
    if misread := misread_feedback(replies) or same_reply(replies):
        return Verdict(0, misread)
    # One good question on a kind of feedback is enough: a person does not probe for ever.
    best: dict[str, tuple[int, Remark]] = {}
    for at, reply in enumerate(replies):
        if kind := _kind(reply):
            rated = _follows_up(reply, kind, replies[at + 1 : at + 3])
            best[kind] = max(best.get(kind, rated), rated, key=lambda p: (p[0], p[1].sure))
    if best:
        return overall(list(best.values()))
    probes = [Remark("probed", r) for r in replies[1:] if r.said.surely("ask_why", "ask_ideas")]
    return Verdict(2 if probes else None, probes, unsure=True)


def _kind(reply: Reply) -> str | None:
    heard = reply.heard
    if reply.line <= 1 or not heard.does(*_OPINIONS):
        return None
    if heard.surely("complaint"):
        return "complaint"
    # An "I guess" in a long answer is a habit of speech, and no shrug.
    kind = heard.likeliest(*_OPINIONS)
    return None if kind == "vague" and heard.length > _SHRUG else kind


def _follows_up(reply: Reply, kind: str, later: list[Reply]) -> tuple[int, Remark]:
    said, sure = reply.said, reply.heard.surely(kind)
    scripted = said.odds("ask_rating", "ask_more") > said.odds(*_PROBES) + 1
    if said.does(*_PROBES) or (said.does(*ASKS) and not (scripted or reply.has("service_formula"))):
        return 2, Remark("probed", reply, moved_by=(kind,), sure=sure and said.does(*_PROBES))
    if kind == "complaint" and said.does("remedy") and reply.heard.length > _SHRUG / 2:
        return 2, Remark("taken_up", reply, said.where("remedy"), moved_by=(kind,), sure=sure)
    asks_later = any(each.said.does(*_PROBES) for each in later)
    tried = said.does(*ASKS, *_CARE, "glad") or reply.echo or asks_later or not sure
    # The mark is blind to punctuation, but a question mark shows that the advice would be wrong.
    asked = not {"?", "？"}.isdisjoint(said.text) and not scripted
    sure = reply.heard.odds(kind) >= 1 and not (asks_later or asked)
    return int(bool(tried)), Remark(f"{kind}_dropped", reply, moved_by=(kind,), sure=sure)

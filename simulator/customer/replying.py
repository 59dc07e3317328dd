"""Putting a reply together: a reaction, an answer, and the next thing on the customer's mind."""

from simulator.customer.agenda import Agenda
from simulator.customer.asking import Answer
from simulator.customer.buying import Commitment
from simulator.customer.feedback import further_feedback
from simulator.customer.hearing import Hearing
from simulator.customer.mind import Mind
from simulator.customer.wants import Want, react_to_news, reply_to


def compose(want: Want, hearing: Hearing, agenda: Agenda, mind: Mind) -> str:
    """`want` is what the customer was waiting for before they heard this turn."""
    if hearing.says_goodbye:
        return _part(want, hearing, agenda, mind)
    want = agenda.revive(hearing) or want
    reaction = want.weigh(hearing) if want.raised else ""
    if mind.leaving or (want.raised and want.status == "open"):
        return mind.join(mind.say("cut_in") if hearing.cut_short else "", reaction)
    if reaction and (want.follow_ups or want.rests_when_settled or want.status == "dropped"):
        return reaction
    agenda.notice_jargon(hearing)
    return further_feedback(hearing, mind) or _go_on(agenda.current(), reaction, hearing, mind)


def _go_on(want: Want, reaction: str, hearing: Hearing, mind: Mind) -> str:
    """With nothing left hanging: answer the agent, or bring up the next thing."""
    invited = want.is_invited(hearing)
    answer = "" if invited or "asked" in mind.just_felt else reply_to(hearing, mind)
    if hearing.wants_answer and not (invited or want.eager):
        if reaction and hearing.asks in ("favour", "permission"):
            return mind.join(reaction, mind.say("able") if hearing.asks == "favour" else "")
        if hearing.asks in ("unknown", "confirm", "why") and (reaction or hearing.news):
            # With no real answer to give, they respond to the rest of the turn.
            return reaction or mind.say("ack", hearing.news[0].heard or None)
        return (
            mind.join(answer, react_to_news(hearing, mind) if hearing.asks == "identity" else "")
            or reaction
        )
    if not (invited or hearing.cut_short) and want.holds_back(hearing):
        want.waited += 1
        if hearing.asks == "proposal" and not reaction:
            return mind.say("consent")
        return reaction or react_to_news(hearing, mind) or _nod(hearing, mind)
    want.raised += 1
    line = want.bring_up(hearing)
    return mind.join(answer or _lead_in(want, reaction, hearing, mind), line)


def _nod(hearing: Hearing, mind: Mind) -> str:
    if hearing.asks == "consent":
        return mind.say("consent")
    if hearing.does("thanks") and mind.known and hearing.size <= 12:
        return mind.say("welcome")
    if hearing.asks == "understood":
        return mind.say("follows")
    if hearing.small_talk:
        return mind.say("chatting")
    return mind.say("ack" if mind.known or len(mind.heard) > 2 else "go_on")


def _lead_in(want: Want, reaction: str, hearing: Hearing, mind: Mind) -> str:
    asking = isinstance(want, Answer)
    if hearing.cut_short:
        return mind.say("cut_in")
    if asking and mind.acts("interrupting") and mind.random.random() < 0.6:
        return mind.say("butt_in")
    if want.drowns_news or mind.leaving or "arranged" in mind.just_felt or hearing.probes:
        return ""
    if reaction and "new_angle" in mind.just_felt:
        return reaction
    if asking and hearing.asks in ("proposal", "consent"):
        # Being sent something or done a favour commits them to nothing.
        harmless = hearing.news or hearing.does("sends")
        return mind.say("not_so_fast" if mind.scene == "sales" and not harmless else "consent")
    if reaction:
        # People who have their next question ready seldom dwell on the last answer.
        dwells = mind.random.random() < 0.6 or mind.acts("anxious", "negative")
        return reaction if dwells else mind.say("takes_answer")
    # One fact leads to the next, but a question of their own is a change of subject.
    nods = mind.random.random() < 0.5 or (isinstance(want, Answer) and not want.required)
    return react_to_news(hearing, mind) if nods else ""


def _part(want: Want, hearing: Hearing, agenda: Agenda, mind: Mind) -> str:
    """The agent is saying goodbye, perhaps with a last answer or offer in the same breath."""
    settles = not isinstance(want, Answer) and (hearing.offers_step or hearing.warm)
    if want.raised and (hearing.news or settles):
        line = want.weigh(hearing)
        if mind.leaving:
            return line
    want = agenda.current()
    if isinstance(want, Commitment) and hearing.offers_step:
        want.bring_up(hearing)
    if isinstance(want, Answer) and (want.raised or want.required) and mind.scene != "sales":
        mind.feel("rushed_off")
        if mind.felt["rushed_off"] == 1 and mind.patience > 0.25 and not mind.acts("busy"):
            want.raised += 1
            return mind.join(mind.say("not_done"), want.question())
    mind.feel("parted")
    return mind.leave("goodbye" if mind.trust >= 0.5 and mind.known else "cool_goodbye")

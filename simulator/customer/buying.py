"""How a customer refuses, stalls and buys."""

from simulator.customer.answers import names_time, reason
from simulator.customer.hearing import Hearing
from simulator.customer.mind import Mind
from simulator.customer.wants import Want, agree_to, react_to_news, reply_to

_TRUST_TO_BUY = 0.45


def _half_yes(hearing: Hearing, mind: Mind) -> str:
    """Half a yes, to whatever it was that the agent offered."""
    if hearing.asks == "when":
        return mind.join(reply_to(hearing, mind), mind.say("no_promises"))
    offer = "may_send" if hearing.does("sends") else "may_call" if hearing.does("callback") else ""
    return mind.say(offer or "no_promises")


class Refusal(Want):
    """To be left alone, unless each attempt brings a new reason."""

    name = "refusal"
    eager = drowns_news = True
    takes = ("time", "permission", "unknown", "consent", "proposal", "more", "favour")

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self._refusals = min(3, max(2, mind.random.choice((2, 3)) + mind.level.demands))

    def bring_up(self, hearing: Hearing) -> str:
        return self.mind.say("refuse")

    def weigh(self, hearing: Hearing) -> str:
        mind = self.mind
        if hearing.probes and "why" not in mind.angles and not hearing.news:
            mind.angles.add("why")
            detail = reply_to(hearing, mind) if hearing.asks == "detail" else ""
            return self.insist("drawn_out", detail or reason(mind))
        if hearing.asks == "detail" and not hearing.news:
            return reply_to(hearing, mind)
        if hearing.does("sends", "callback") and not hearing.news:
            return self._weigh_contact(hearing)
        if mind.new_angles(hearing):
            if self.raised >= self._refusals and mind.felt["new_angle"]:
                return self.meet("new_angle", mind.say("relent"))
            softer = mind.say("softer") if mind.random.random() < 0.6 else ""
            return self.insist("new_angle", softer, mind.say("refuse"))
        if hearing.wants_answer and hearing.asks not in self.takes:
            return reply_to(hearing, mind)
        if mind.felt["same_angle"] >= 2:
            return self.drop("same_angle", mind.leave("final_no"))
        return self.insist("same_angle", mind.say("same_angle" if mind.angles else "refuse"))

    def _weigh_contact(self, hearing: Hearing) -> str:
        """Another contact is allowed, grudgingly, once they have heard a reason for it."""
        mind = self.mind
        if mind.felt["new_angle"] or (mind.known and mind.felt["put_off"]):
            mind.arranged = True
            return self.drop("arranged", mind.join(_half_yes(hearing, mind), mind.leave("wrap_up")))
        if mind.felt["put_off"]:
            return self.drop("put_off", mind.leave("final_no"))
        mind.feel("put_off")
        return mind.say("no_sending" if hearing.does("sends") else "no_calling")


class Hesitation(Want):
    """To put it off, unless the agent finds the worry or makes the step smaller."""

    name = "hesitation"
    drowns_news = True
    takes = ("consent", "proposal", "more", "permission", "why", "unknown", "when", "favour")

    def bring_up(self, hearing: Hearing) -> str:
        return self.mind.say("stall")

    def weigh(self, hearing: Hearing) -> str:
        mind = self.mind
        if hearing.probes:
            return self.meet(
                "drawn_out", reply_to(hearing, mind) if hearing.asks == "detail" else ""
            )
        timed = hearing.asks == "when" or (hearing.offers_step and names_time(hearing, mind))
        if timed and not hearing.news:
            mind.arranged = True
            line = reply_to(hearing, mind) or mind.say("consent")
            return self.drop("arranged", mind.join(line, mind.leave("wrap_up")))
        if mind.new_angles(hearing):
            return self.meet("new_angle", mind.say("tempted"))
        if hearing.does("sends", "callback") or (hearing.offers_step and self.raised > 1):
            mind.arranged = True
            return self.drop("arranged", mind.join(_half_yes(hearing, mind), mind.leave("wrap_up")))
        if hearing.wants_answer and hearing.asks not in self.takes:
            return reply_to(hearing, mind)
        if self.raised > 2 or hearing.does("left_open"):
            return self.drop("same_angle", mind.leave("final_stall"))
        return self.insist("same_angle", mind.say("stall"))


class Commitment(Want):
    """A concrete step to say yes to."""

    name = "next_step"
    rests_when_settled = True
    takes = ("proposal", "consent", "more", "permission", "when", "favour")

    def holds_back(self, hearing: Hearing) -> bool:
        return not (self.waited or hearing.offers_step or hearing.asks)

    def bring_up(self, hearing: Hearing) -> str:
        if hearing.offers_step or hearing.asks in ("favour", "consent"):
            return self._decide(hearing)
        return self.mind.say("what_next" if self.mind.trust >= _TRUST_TO_BUY else "stall")

    def weigh(self, hearing: Hearing) -> str:
        mind = self.mind
        if self.gives_step(hearing):
            return self._decide(hearing)
        if hearing.wants_answer:
            return reply_to(hearing, mind)
        if self.raised > 2:
            return self.drop("going_nowhere", mind.leave("final_stall"))
        self.raised += 1
        return mind.join(react_to_news(hearing, mind), mind.say("how_then"))

    def gives_step(self, hearing: Hearing) -> bool:
        return hearing.offers_step or hearing.does("how_to")

    def _decide(self, hearing: Hearing) -> str:
        mind = self.mind
        mind.arranged = True
        if mind.trust < _TRUST_TO_BUY:
            return self.drop("arranged", _half_yes(hearing, mind))
        return self.meet("arranged", reply_to(hearing, mind) or agree_to(hearing, mind))


class Purchase(Commitment):
    """To buy, now. More selling only cools it."""

    name = "buying"
    drowns_news = True

    def holds_back(self, hearing: Hearing) -> bool:
        return False

    def bring_up(self, hearing: Hearing) -> str:
        return (
            self._decide(hearing)
            if hearing.offers_step and not hearing.news
            else self.mind.say("buy")
        )

    def weigh(self, hearing: Hearing) -> str:
        mind = self.mind
        selling = max(len(hearing.reading.find("benefit", "social_proof")), len(hearing.news))
        if selling < (3 if self.gives_step(hearing) else 1):
            return super().weigh(hearing)
        if mind.felt["oversold"]:
            return self.drop("oversold", mind.leave("final_stall"))
        return self.insist("oversold", mind.say("oversold"))

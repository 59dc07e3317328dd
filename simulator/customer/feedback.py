"""What a customer has to say in a follow-up call, and what it takes to hear it."""

from simulator.customer.asking import Answer
from simulator.customer.hearing import Hearing
from simulator.customer.mind import Mind
from simulator.customer.wants import Want, react_to_news, reply_to

_INVITING = ("opinion", "why", "ideas", "liked", "rating", "unknown")


class Verdict(Want):
    """To be asked how it went."""

    name = "feedback"

    def is_invited(self, hearing: Hearing) -> bool:
        return _invites(hearing)

    def holds_back(self, hearing: Hearing) -> bool:
        return not _invites(hearing) and (not self.waited or bool(hearing.news))

    def bring_up(self, hearing: Hearing) -> str:
        mind = self.mind
        if not (_invites(hearing) or mind.acts("negative") or self.raised > 1):
            return mind.say("what_to_ask")
        self.status, mind.gave_verdict = "met", True
        if mind.acts("negative", "skeptical", "anxious"):
            following: Want = Grievance(mind)
            line = mind.say("complaint")
        elif mind.acts("ambiguous"):
            following, line = HiddenIssue(mind), mind.say("vague")
        else:
            following, line = Idea(mind), mind.say("praise")
        following.raised = 1
        self.follow_ups = [following]
        return mind.join(reply_to(hearing, mind) if hearing.asks == "rating" else "", line)

    def weigh(self, hearing: Hearing) -> str:
        if _invites(hearing):
            return self.bring_up(hearing)
        line = reply_to(hearing, self.mind) or react_to_news(hearing, self.mind)
        self.raised += not line
        return line or self.bring_up(hearing)


def _invites(hearing: Hearing) -> bool:
    return hearing.asks in _INVITING or hearing.probes


class Unspoken(Want):
    """Something the customer never volunteers. It lapses, but a later question revives it."""

    def lapse(self, hearing: Hearing) -> str:
        if hearing.wants_answer:
            return reply_to(hearing, self.mind)
        return self.drop("not_probed")


class Idea(Unspoken):
    name = "idea"
    rests_when_settled = True

    def weigh(self, hearing: Hearing) -> str:
        mind = self.mind
        if not (hearing.probes or hearing.asks in ("liked", "more")):
            return self.lapse(hearing)
        if hearing.asks in ("ideas", "more") or hearing.does("ask_ideas") or self.raised > 1:
            return self.meet("drawn_out", mind.say("idea"))
        self.essential = False  # the praise was followed up, which is what matters
        return self.insist("asked", mind.say("liked"))


class HiddenIssue(Unspoken):
    name = "hidden_issue"

    def weigh(self, hearing: Hearing) -> str:
        mind = self.mind
        curious = hearing.probes or hearing.asks in ("unknown", "liked")
        if not (curious or (self.raised > 1 and (hearing.warm or hearing.wants_answer))):
            return self.lapse(hearing)
        shy = mind.random.random() < 0.4 + 0.4 * mind.level.demands
        if shy and self.raised == 1 and not hearing.warm:
            return self.insist("asked", mind.say("hedge"))
        self.follow_ups = _after_the_issue(mind)
        return self.meet("drawn_out", mind.join(mind.say("own_up"), mind.say("issue")))


class Grievance(Want):
    """To be asked what went wrong."""

    name = "complaint"

    def weigh(self, hearing: Hearing) -> str:
        mind = self.mind
        if _takes_for_praise(hearing) and self.raised < 3:
            return self.insist("misread", mind.say("misread"))
        self.follow_ups = _after_the_issue(mind)
        if hearing.probes or hearing.wants_answer or hearing.warm:
            return self.meet("drawn_out", mind.say("issue"))
        return self.drop("brushed_off", mind.join(mind.say("unheard"), mind.say("issue")))


class Sympathy(Want):
    """To hear that the agent took the problem in."""

    name = "sympathy"

    def weigh(self, hearing: Hearing) -> str:
        mind = self.mind
        if _takes_for_praise(hearing) and self.raised < 3:
            return self.insist("misread", mind.say("misread"))
        if hearing.warm or mind.felt["understood"] or hearing.probes:
            line = react_to_news(hearing, mind) or (mind.say("soothed") if hearing.warm else "")
            if hearing.asks in ("why", "detail"):
                self.rests_when_settled = True
                return self.meet("understood", reply_to(hearing, mind))
            return self.meet("understood", "" if hearing.wants_answer else line)
        if hearing.wants_answer:
            return reply_to(hearing, mind)
        if "remedy" in mind.known or hearing.does("remedy"):
            return self.meet("answered", react_to_news(hearing, mind))
        return self.drop("brushed_off", mind.say("no_sorry"))


def _takes_for_praise(hearing: Hearing) -> bool:
    return hearing.reading.surely("glad") and not hearing.warm


def _after_the_issue(mind: Mind) -> list[Want]:
    mind.has_complained = True
    sympathy = Sympathy(mind)
    sympathy.raised = 1
    remedies = [point for point in mind.script.concerns if point.id == "remedy"]
    return [sympathy, *(Answer(mind, point, "remedy") for point in remedies)]


def further_feedback(hearing: Hearing, mind: Mind) -> str:
    """The answer to one more question about how it went, when the main thing has been said."""
    if not mind.gave_verdict or hearing.asks not in ("opinion", "ideas", "liked"):
        return ""
    if mind.acts("positive"):
        return mind.say("no_more_ideas", mind.lines("liked") if hearing.asks == "liked" else [])
    return mind.say("just_that", mind.lines("idea") if hearing.asks == "ideas" else [])

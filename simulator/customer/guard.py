"""What stands between the agent and a hearing: doubt, and having no time."""

from simulator.customer.answers import names_time
from simulator.customer.hearing import Hearing
from simulator.customer.wants import Want, react_to_news, reply_to


def leads_with_rules(hearing: Hearing) -> bool:
    """Whether rules or credentials came before any empathy in this turn."""
    acts = hearing.reading.find("rules", "credentials", "empathises", "apologises", "proof")
    return bool(acts) and acts[0].name in ("rules", "credentials") and acts[0].sure


class Reassurance(Want):
    """To have a doubt taken seriously."""

    name = "doubt"
    eager = drowns_news = True
    takes = ("time", "permission", "unknown", "consent", "proposal", "more", "understood")

    def bring_up(self, hearing: Hearing) -> str:
        return self.mind.say("doubt")

    def weigh(self, hearing: Hearing) -> str:
        mind = self.mind
        rules = leads_with_rules(hearing)
        if not rules and (hearing.warm or hearing.probes or hearing.does("proof")):
            reaction = "" if hearing.asks in ("time", "permission") else reply_to(hearing, mind)
            return self.meet(
                "reassured", reaction or react_to_news(hearing, mind) or mind.say("reassured")
            )
        cause = "rules_first" if rules else "brushed_off"
        if self.raised > 1 + rules:
            return self.drop(cause, reply_to(hearing, mind) or mind.say("unconvinced"))
        if rules:
            return self.insist(cause, mind.say("rules_first"))
        return self.insist(
            cause, reply_to(hearing, mind), mind.say("still_doubts", mind.lines("doubt"))
        )


class Release(Want):
    """To get off the phone: with the news in a sentence or two, or with a time for later."""

    name = "no_time"
    eager = drowns_news = True
    takes = ("time", "permission", "unknown", "detail", "consent", "more", "chat")

    def bring_up(self, hearing: Hearing) -> str:
        mind = self.mind
        return mind.join(mind.say("busy"), mind.say("no_time"))

    def weigh(self, hearing: Hearing) -> str:
        mind = self.mind
        if hearing.offers_step:
            mind.arranged = True
            untimed = not (names_time(hearing, mind) or hearing.does("sends"))
            line = reply_to(hearing, mind) if hearing.asks == "when" else ""
            line = line or mind.say("free_at" if untimed and not hearing.news else "consent")
            return self.meet("arranged", mind.join(line, mind.leave("must_go")))
        if mind.has_all_facts:
            line = mind.say("consent", hearing.news[0].heard if hearing.news else [])
            return self.meet("informed", mind.join(line, mind.leave("must_go")))
        # With many facts to hear, they stay for as long as each turn brings one.
        facts = len(mind.script.facts) + mind.has_bare_facts  # bare ones seldom fit two to a turn
        if self.raised > max(2, facts - 1 if hearing.news else 0):
            return self.drop("held_up", mind.leave("must_go"))
        if hearing.news:
            return self.insist("listening", mind.say("ack"))
        if hearing.does("brief") and self.raised == 1:
            return self.insist("listening", mind.say("be_quick"))
        return self.insist("held_up", mind.say("still_busy"))

"""Something the customer needs before the call can end well. They take these one at a time."""

from typing import Literal

from listening.gist import gist
from personas import Point
from simulator.customer.answers import answer
from simulator.customer.hearing import Hearing
from simulator.customer.mind import Mind


class Want:
    name = ""
    takes: tuple[str, ...] = ()  # kinds of question that bringing this up would answer
    eager = False  # brought up even straight after answering a question
    drowns_news = False  # brought up in place of a reaction to what was just said
    rests_when_settled = False  # its last line is the whole turn
    essential = True  # the call is no success without it

    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        self.status: Literal["open", "met", "dropped"] = "open"
        self.raised = 0
        self.waited = 0
        self.follow_ups: list[Want] = []

    def is_moot(self) -> bool:
        """Whether it was met before the customer had to bring it up."""
        return False

    def is_invited(self, hearing: Hearing) -> bool:
        return hearing.asks in self.takes

    def holds_back(self, hearing: Hearing) -> bool:
        """Whether to give the agent another turn before bringing it up."""
        return False

    def bring_up(self, hearing: Hearing) -> str:
        raise NotImplementedError

    def weigh(self, hearing: Hearing) -> str:
        """React to the agent's response, and set `status` if that settles it."""
        raise NotImplementedError

    def remind(self) -> str:
        """What to add to an objection, so that the agent knows what is still wanted."""
        return ""

    def meet(self, cause: str, line: str = "") -> str:
        self.status = "met"
        self.mind.feel(cause)
        return line

    def drop(self, cause: str, line: str = "") -> str:
        self.status = "dropped"
        self.mind.feel(cause)
        return line

    def insist(self, cause: str, *lines: str) -> str:
        self.raised += 1
        self.mind.feel(cause)
        return self.mind.join(*lines)


def reply_to(hearing: Hearing, mind: Mind) -> str:
    """The answer to the agent's question, if they asked one that needs it."""
    if not hearing.wants_answer:
        return ""
    mind.feel("asked")
    if hearing.asks in ("unknown", "chat") and not hearing.reading.on_topic:
        # The first two may be manners, or to the point in a way that the scenario did not foresee.
        mind.odd_questions += 1
        if mind.odd_questions > 2:
            mind.feel("sidetracked")
            return mind.say("why_ask")
    return answer(hearing, mind)


def react_to_news(hearing: Hearing, mind: Mind) -> str:
    if not hearing.news:
        return ""
    facts = [point for point in hearing.news if point in mind.script.facts]
    main = max(
        facts or hearing.news, key=lambda point: gist(hearing.text).share_of(gist(point.text))
    )
    return react_to(main, mind)


def react_to(point: Point, mind: Mind) -> str:
    # Real customers often just grunt, though not when the news matters to them.
    moved = mind.acts("anxious", "negative") or mind.random.random() < 0.65
    own = point.heard if moved else []
    return mind.say("ack", own or None)


def agree_to(hearing: Hearing, mind: Mind) -> str:
    """Yes to a next step. "Send it over" is kept for when there is something to send."""
    own = mind.lines("agree")
    unsent = [line for line in own if not gist(line).has("send | text | 发")]
    return mind.say("agree", own if hearing.does("sends") else unsent)


class Caller(Want):
    """Who is calling."""

    name = "caller"
    eager = drowns_news = True
    essential = False
    takes = ("time", "permission", "unknown", "detail", "opinion", "why", "records", "ideas")

    def is_moot(self) -> bool:
        return self.mind.knows_caller

    def bring_up(self, hearing: Hearing) -> str:
        if hearing.reading.on_topic:
            self.mind.feel("stranger")
        return self.mind.say("who")

    def weigh(self, hearing: Hearing) -> str:
        if self.mind.knows_caller or (hearing.reading.on_topic and not self.mind.script.company):
            return self.meet("introduced")
        if self.raised > 1 or hearing.size > 4:
            return self.drop("stranger")
        return self.insist("stranger", self.mind.say("who"))


class Purpose(Want):
    """What the call is about."""

    name = "purpose"
    eager = True
    essential = False
    takes = ("time", "permission", "unknown", "opinion", "ideas", "liked")

    def is_moot(self) -> bool:
        return self.mind.knows_topic

    def bring_up(self, hearing: Hearing) -> str:
        return self.mind.say("why")

    def weigh(self, hearing: Hearing) -> str:
        if self.mind.knows_topic:
            return self.meet("listening")
        if self.raised > 2 or (self.raised > 1 and not hearing.wants_answer):
            return self.drop("stranger")
        return self.insist("stranger", reply_to(hearing, self.mind), self.mind.say("why"))


class Close(Want):
    """A way off the phone, once everything else is settled."""

    name = "close"
    essential = False
    takes = ("more", "help")

    def holds_back(self, hearing: Hearing) -> bool:
        busy_talking = (
            hearing.news or self.waited == 0 or (hearing.reading.on_topic and self.waited < 2)
        )
        offered = hearing.offers_step and not self.mind.arranged
        return bool(busy_talking or hearing.asks) and not offered

    def bring_up(self, hearing: Hearing) -> str:
        mind = self.mind
        if hearing.asks in self.takes:
            return mind.join(mind.say("nothing_else"), mind.leave("goodbye"))
        if hearing.offers_step and not mind.arranged:
            mind.arranged = True
            mind.feel("arranged")
            settled = mind.has_all_facts and mind.trust >= 0.5
            # After feedback, the scenario's lines are those of someone who had a complaint.
            settled &= mind.scene != "follow_up" or mind.felt["understood"] > 0
            planned = hearing.does("sends")
            return agree_to(hearing, mind) if settled and planned else mind.say("consent")
        if hearing.asks in ("proposal", "consent"):
            return mind.say("consent")
        return mind.join(
            mind.say("consent" if hearing.offers_step else "ack"), mind.leave("wrap_up")
        )

    def weigh(self, hearing: Hearing) -> str:
        if hearing.wants_answer:
            return reply_to(hearing, self.mind)
        reaction = "" if hearing.asks in self.takes else react_to_news(hearing, self.mind)
        return reaction or self.bring_up(hearing)

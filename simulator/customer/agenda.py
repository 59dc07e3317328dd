"""What each kind of customer wants in each scene, in order, and how the call came out."""

from simulator.customer.asking import Answer, Retelling
from simulator.customer.buying import Commitment, Hesitation, Purchase, Refusal
from simulator.customer.feedback import Unspoken, Verdict
from simulator.customer.guard import Reassurance, Release
from simulator.customer.hearing import Hearing
from simulator.customer.mind import Mind
from simulator.customer.wants import Caller, Close, Purpose, Want
from simulator.record import Outcome

_MOST_RETELLINGS = 2


class Agenda:
    def __init__(self, mind: Mind) -> None:
        self._mind = mind
        self.wants = _plan(mind)

    def current(self) -> Want:
        """The first want that is still open. The last, to close, always is."""
        for index, want in enumerate(self.wants):
            self.wants[index + 1 : index + 1] = want.follow_ups
            want.follow_ups = []
            if want.status == "open" and want.is_moot():
                want.status = "met"
                self.wants[index + 1 : index + 1] = self._another_objection(want)
            if want.status == "open":
                return want
        return self.wants[-1]

    def _another_objection(self, want: Want) -> list[Want]:
        """A buyer whose objection was answered in advance finds another."""
        mind = self._mind
        if mind.scene != "sales" or not isinstance(want, Answer) or want.required or want.raised:
            return []
        taken = {*mind.known, *(each.name for each in self.wants)}
        spare = [point for point in mind.script.concerns if point.ask and point.id not in taken]
        return [Answer(mind, point) for point in spare[:1]]

    def revive(self, hearing: Hearing) -> Want | None:
        """What the customer had let go unsaid, if the agent asks after all."""
        for want in self.wants:
            lapsed = isinstance(want, Unspoken) and want.status == "dropped"
            if lapsed and hearing.probes:
                want.status = "open"
                return want
        return None

    def notice_jargon(self, hearing: Hearing) -> None:
        mind, want = self._mind, self.current()
        lost = len(mind.unexplained_terms(hearing)) >= (1 if mind.acts("confused") else 2)
        room = sum(isinstance(each, Retelling) for each in self.wants) < _MOST_RETELLINGS
        if lost and room and not isinstance(want, Retelling) and "retold" not in mind.just_felt:
            self.wants.insert(self.wants.index(want), Retelling(mind))

    def unmet(self) -> list[Want]:
        """A question that the customer never got to ask does not count against the agent."""
        return [
            want
            for want in self.wants
            if want.essential and want.status != "met" and not want.is_moot()
            if want.raised or not isinstance(want, Answer)
        ]

    def outcome(self) -> Outcome:
        mind = self._mind
        talked_over = (mind.felt["wordy"] + mind.felt["monologue"]) * 2 > len(mind.heard)
        if mind.fed_up or talked_over or mind.felt["rude"] or mind.felt["asked_secret"]:
            return "failure"
        if mind.has_all_facts and not self.unmet():
            return "success"
        told = sum(fact.id in mind.known for fact in mind.script.facts) / len(mind.script.facts)
        if mind.acts("busy") and mind.arranged:
            return "partial"
        if mind.scene == "sales":
            return "partial" if mind.arranged and told else "failure"
        return "partial" if told >= 0.5 or mind.felt["drawn_out"] else "failure"


def _plan(mind: Mind) -> list[Want]:
    facts: list[Want] = [Answer(mind, fact) for fact in mind.script.facts]
    if mind.acts("busy"):
        sale = [Commitment(mind)] if mind.scene == "sales" else []
        return [Caller(mind), Release(mind), *facts, *sale, Close(mind)]
    wants: list[Want] = [] if mind.scene == "inquiry" else [Caller(mind), Purpose(mind)]
    if mind.acts("skeptical"):
        wants.append(Reassurance(mind))
    if mind.acts("rejecting"):
        wants.append(Refusal(mind))
    if mind.scene == "follow_up":
        wants.append(Verdict(mind))
    if mind.acts("confused"):
        facts.insert(1, Retelling(mind))
    wants += facts
    if mind.acts("hesitant"):
        wants.append(Hesitation(mind))
    wants += _concerns(mind)
    if mind.scene == "sales":
        wants.append(Purchase(mind) if mind.acts("interested") else Commitment(mind))
    return [*wants, Close(mind)]


def _concerns(mind: Mind) -> list[Want]:
    # The remedy comes up only after a complaint.
    points = [point for point in mind.script.concerns if point.ask and point.id != "remedy"]
    count = max(mind.state.questions + mind.level.demands, int(mind.acts("hesitant")))
    return [Answer(mind, point) for point in mind.random.sample(points, min(count, len(points)))]

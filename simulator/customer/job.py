"""Whether the call did its job: each fact, each question, and the next step."""

from calls import Words
from personas import Point
from simulator.customer.agenda import Agenda
from simulator.customer.asking import Answer
from simulator.customer.buying import Commitment
from simulator.customer.mind import Mind, causes
from simulator.record import Fact, Job


def facts_of(mind: Mind) -> list[Fact]:
    return [_fact(point, mind) for point in mind.script.facts]


def _fact(point: Point, mind: Mind) -> Fact:
    fact = Fact(id=point.id, text=point.text)
    if point.id in mind.known:
        fact.conveyed, fact.turn = True, mind.known[point.id]
    elif point.id in mind.missed:
        fact.cause, fact.tried = mind.missed[point.id]
        fact.reason = _why_not(fact.cause)
    return fact


def _why_not(cause: str) -> Words:
    return causes()[cause].missed or causes()[cause].reason


def job_of(mind: Mind, agenda: Agenda) -> Job:
    answers = [want for want in agenda.wants if isinstance(want, Answer)]
    again = {want.name for want in answers if want.raised > 1} | set(+mind.slips)

    def credit(point: str, met: bool) -> float:
        return met * (0.5 if point in again else 1)

    facts = [credit(fact.id, fact.id in mind.known) for fact in mind.script.facts]
    asked = [want for want in answers if want.raised and not want.required]
    questions = [credit(want.name, want.is_moot() or want.status == "met") for want in asked]
    step = _next_step(mind, agenda)
    shares = [*facts, *questions, *([] if step is None else [step])]
    wrong = sum(f.id not in mind.known and mind.slips[f.id] > 0 for f in mind.script.facts)
    spoilt = mind.felt["rude"] or mind.felt["asked_secret"]
    return Job(
        percent=0 if spoilt else round(100 * sum(shares) / len(shares)),
        facts_told=sum(map(bool, facts)),
        facts_wrong=wrong,
        facts_missed=facts.count(0) - wrong,
        questions_answered=sum(map(bool, questions)),
        questions_dodged=questions.count(0),
        next_step=None if step is None else bool(step),
        counted_half=shares.count(0.5),
    )


def _next_step(mind: Mind, agenda: Agenda) -> float | None:
    """In a sale, a next contact without a yes is half of it."""
    if mind.scene == "sales":
        sold = any(isinstance(want, Commitment) and want.status == "met" for want in agenda.wants)
        return 1 if sold else 0.5 * mind.arranged
    if not mind.script.next_step:
        return None
    offers = (each.offers_step or each.reading.surely("remedy") for each in mind.heard)
    return float(mind.arranged or any(offers))

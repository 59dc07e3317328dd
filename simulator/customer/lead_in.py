"""A call that begins in the middle of a real one. The customer takes over where it stood."""

from collections.abc import Sequence

from calls import Turn
from listening import Context, hear_acts
from listening.gist import gist
from listening.words import read_turn
from simulator.customer.agenda import Agenda
from simulator.customer.asking import Answer
from simulator.customer.buying import Commitment, Hesitation, Purchase, Refusal
from simulator.customer.feedback import Grievance, HiddenIssue, Idea, Verdict
from simulator.customer.guard import Reassurance, Release
from simulator.customer.hearing import Hearing, size_of
from simulator.customer.mind import Mind
from simulator.customer.wants import Caller, Purpose, Want

# What a customer who has just done this is waiting for.
_ANYWHERE: dict[str, type[Want]] = {"doubt": Reassurance}
_WANTS: dict[str, dict[str, type[Want]]] = {
    "notification": _ANYWHERE | {"busy": Release},
    "inquiry": _ANYWHERE,
    "follow_up": {"complaint": Grievance, "vague": HiddenIssue, "praise": Idea},
    "sales": _ANYWHERE
    | {"busy": Release, "refusal": Refusal, "stall": Hesitation, "buys": Purchase},
}
_SAME = 0.8  # of a line's content


def catch_up(turns: Sequence[Turn], mind: Mind, agenda: Agenda) -> None:
    """These turns were somebody else's, so they cost no patience. The last is the customer's."""
    for number, turn in enumerate(turns):
        if turn.speaker == "agent":
            _take_in(turn.text, number, turns[number - 1].text if number else "", mind)
    said = [turn.text for turn in turns if turn.speaker == "customer"]
    for lines in mind.script.customer.lines.values():
        for line in lines:
            if any(_holds(words, line) for words in said):
                mind.phrases.use(line)
    want = _awaited(said[-1], mind, agenda)
    if want is None and mind.scene == "follow_up":
        want = next(filter(None, (_reaction(words, mind) for words in reversed(said))), None)
    if want:
        _put_first(want, mind, agenda)


def _take_in(text: str, number: int, last_line: str, mind: Mind) -> None:
    untold = tuple(point for point in mind.script.points if point.id not in mind.known)
    reading = read_turn(text, Context(script=mind.script, untold=untold, last_line=last_line))
    news = (p for p in untold if reading.status(p.id) == "told" or _holds(text, p.text))
    size = size_of(text, mind.language)
    mind.heard.append(Hearing(text=text, size=size, reading=reading, number=number))
    mind.known |= {point.id: number for point in news}
    mind.knows_caller |= reading.any("introduces") or len(mind.heard) > 1
    mind.knows_topic |= reading.on_topic or len(mind.heard) > 1


def _holds(text: str, line: str) -> bool:
    return line in text or gist(text).share_of(gist(line)) >= _SAME


def _awaited(line: str, mind: Mind, agenda: Agenda) -> Want | None:
    untold = [point for point in mind.script.points if point.id not in mind.known]
    for point in untold:
        if point.ask and _holds(line, point.ask[0]):
            mind.phrases.use(point.ask[0])
            return Answer(mind, point)
    if mind.scene == "inquiry" and not mind.known:
        return next(want for want in agenda.wants if isinstance(want, Answer))
    return _reaction(line, mind)


def _reaction(line: str, mind: Mind) -> Want | None:
    wants = _WANTS[mind.scene]
    done = [act.name for act in hear_acts(line, "customer") if act.name in wants]
    return wants[done[-1]](mind) if done else None


def _put_first(want: Want, mind: Mind, agenda: Agenda) -> None:
    settled: tuple[type[Want], ...] = (Caller, Purpose)
    if isinstance(want, Grievance | HiddenIssue | Idea):
        mind.gave_verdict, settled = True, (*settled, Verdict)
    if isinstance(want, Purchase):
        settled = (*settled, Commitment, Hesitation, Refusal)
    rest = [w for w in agenda.wants if w.name != want.name and not isinstance(w, settled)]
    want.raised = 1
    agenda.wants[:] = [want, *rest]

"""What the agent's question is to this customer, and their plain answer to it."""

from listening import Reading
from listening.gist import gist
from listening.wording import read_cues
from listening.wording.sentences import is_about_somebody
from listening.words import details_of
from simulator.customer.hearing import Hearing
from simulator.customer.mind import Mind

_STOCK_ANSWERS = {
    "identity": "yes_me",
    "time": "have_time",
    "hear": "hear_you",
    "chat": "fine",
    "contact": "this_number",
    "records": "on_file",
    "personal": "private",
    "permission": "go_on",
    "confirm": "confirm",
    "knew": "did_not_know",
    "favour": "able",
    "plan": "undecided",
    "opinion": "so_so",
    "ideas": "no_more_ideas",
}
_ABOUT_THEM = (
    "fact",
    "plan",
    "personal",
    "confirm",
    "knew",
    "records",
    "unknown",
    "chat",
    "favour",
)
_FEEDBACK = ("opinion", "why", "ideas", "liked")
_LATER = {"identity": "confirm", "time": "consent"}  # what these are, once the call is under way
_RATINGS = {"positive": "rate_high", "negative": "rate_low"}


def understand(reading: Reading, mind: Mind) -> tuple[str, tuple[str, ...]]:
    """The kind of question, given the scene and how far the call has got, and their own answers."""
    kind, details = reading.asks, details_of(mind.script)
    known = reading.answer is not None and reading.answer < len(details)
    answers = tuple(details[reading.answer or 0].say) if known else ()
    situation = mind.script.customer.situation
    if answers and answers[0] in situation and is_about_somebody(situation):
        answers = ()
    if mind.heard and mind.heard[-1].answers == answers:
        answers = ()  # asked again at once, so that was not what the agent meant
    if kind == "unknown" and "ask_identity" in reading and not (answers or mind.heard):
        return (
            "identity",
            (),
        )  # a faint sign is enough in a greeting, where it is the usual question
    steps = reading.any("step", "callback", "sends")
    if steps and (
        kind in ("consent", "permission", "unknown")
        or (kind in ("favour", "time", "opinion") and not answers)
    ):
        return "proposal", ()
    if mind.scene == "follow_up" and not mind.gave_verdict and reading.any("ask_opinion") and kind:
        return "opinion", ()
    # In a follow-up these are for the customer's verdict, until they have told of an issue.
    surveyed = kind in _FEEDBACK and mind.scene == "follow_up" and not mind.has_complained
    if kind == "why" and mind.scene == "sales":
        if not mind.knows_topic:
            kind = "fact"  # there is no offer yet to have a reason against
        elif mind.phrases.fresh(mind.lines("reason")):
            return kind, ()
    own_affair = kind in (*_ABOUT_THEM, *_FEEDBACK) or (
        kind == "when" and not (steps or reading.points)
    )
    if (
        answers
        and own_affair
        and not surveyed
        and (kind in _ABOUT_THEM or mind.phrases.fresh(answers))
    ):
        return "detail", answers
    if kind == "opinion" and mind.scene != "follow_up" and reading.points:
        return "consent", ()
    kinds = _LATER if mind.known else {}
    return kinds.get(kind, "unknown" if kind == "fact" else kind), ()


def answer(hearing: Hearing, mind: Mind) -> str:
    kind = hearing.asks
    if kind == "detail":
        if mind.phrases.fresh(hearing.answers):
            return mind.say("dont_know", hearing.answers)
        return mind.join(mind.say("said_so"), hearing.answers[0])
    if kind == "name":
        name = mind.script.customer.name
        return mind.say("my_name", name=name) if name else mind.say("on_file")
    if kind == "when":
        return _pick_time(hearing.text, mind)
    if kind == "rating":
        return mind.say(_RATINGS.get(mind.state.behaviour, "rate_middle"))
    if kind == "why":
        return reason(mind)
    if kind in _STOCK_ANSWERS:
        return mind.say(_STOCK_ANSWERS[kind])
    if "particulars" in read_cues(hearing.text, mind.language):
        return mind.say("offhand")
    if not mind.script.customer.details and hearing.reading.asks == "fact":
        return mind.say("offhand")  # a fair question, which nobody wrote an answer to
    return mind.say("not_sure" if hearing.reading.on_topic else "turn_aside")


def reason(mind: Mind) -> str:
    """More of what is behind a complaint, a refusal or a worry."""
    if mind.has_complained:
        particulars = [d.say[0] for d in mind.script.customer.details if d.after]
        unsaid = mind.phrases.fresh([*particulars, *mind.lines("issue")])
        return mind.say("just_that", unsaid[:1])
    if mind.scene == "sales":
        return mind.say("holding_back", mind.lines("reason"))
    return mind.say("just_that" if mind.gave_verdict else "just_checking")


def names_time(hearing: Hearing, mind: Mind) -> bool:
    return "time" in read_cues(hearing.text, mind.language)


def _pick_time(text: str, mind: Mind) -> str:
    times = read_cues(text, mind.language).find("time")
    if not times:
        return mind.say("free_at")
    if not gist(text).has("or | 还是 | 或者"):
        return mind.say("consent")
    line = mind.say("this_one", choice=times[-1])
    return line[0].upper() + line[1:]

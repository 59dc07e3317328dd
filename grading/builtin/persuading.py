"""A sale: using what is known of the customer, and answering a no or a doubt."""

from itertools import pairwise

from grading.builtin.reading import Reply, apart, topics
from grading.builtin.remarks import Remark, Verdict, about, heard, overall
from listening.wording import Hit

_ANGLES = (
    "angle_benefit",
    "angle_small_step",
    "angle_risk",
    "angle_social_proof",
    "angle_rapport",
)
_RESISTS = ("refusal", "stall")
_BARE_REFUSAL = 6  # words


def profile_recital(replies: list[Reply]) -> list[Remark]:
    return [
        about("profile_recital", reply, "file_fact", "file_source")
        for reply in replies
        if _recites(reply)
    ]


def _recites(reply: Reply) -> bool:
    """Three facts, or fewer amid a run of dates and figures that is not yet the offer."""
    if len(reply.heard.hits.get("file_fact", ())) >= 2 or reply.follows("asks_details"):
        return False  # the customer has just said these things, or asked for them
    facts = len(_before(reply, "names_product", "file_fact")) + reply.has("file_source")
    if facts >= 3:
        return True
    items = apart(_before(reply, "turns_to_offer", "file_fact", "past_date", "figure"), gap=1)
    dates = len(reply.hits("past_date"))
    return facts + max(dates - 1, 0) >= 2 and len(items) + reply.has("file_source") >= 4


def _before(reply: Reply, limit: str, *cues: str) -> list[Hit]:
    end = min((hit.start for hit in reply.hits(limit)), default=len(reply.said.words))
    return [hit for hit in reply.hits(*cues) if hit.start < end]


def context_blending(replies: list[Reply]) -> Verdict:
    if recited := profile_recital(replies):
        return Verdict(0, recited)
    if cited := [about("file_cited", r, "file_source") for r in replies if r.has("file_source")]:
        return Verdict(1, cited)
    facts = ("known_fact", "file_fact")
    if known := [about("fact_in_passing", r, *facts) for r in replies if r.has(*facts)]:
        return Verdict(2, known, unsure=True)
    selling = ("angle_benefit", "pitch", "talks_up")
    pitch = max(replies[:3], key=lambda r: (r.has(*selling), not r.has("greeting"), r.length))
    return Verdict(1, [about("no_facts", pitch, *selling)], unsure=True)


def _attempts(replies: list[Reply]) -> list[list[Reply]]:
    """Each run of replies to a no, which lasts until the customer warms or asks something."""
    runs: list[list[Reply]] = [[]]
    for reply in replies:
        if reply.follows("do_not_call"):
            break
        if _resists(reply) or _holds_out(reply, refused=bool(runs[-1])):
            runs[-1].append(reply)
        elif runs[-1]:
            runs.append([])
    return runs


def _holds_out(reply: Reply, *, refused: bool) -> bool:
    """A no in words that the lists lack, known by a bare "not" or by a no before or after it."""
    says_no = reply.follows("negation") or reply.heard.words[:1] in (["no"], ["nah"], ["nope"])
    again = "refusal" in reply.answer or ("negation" in reply.answer and not reply.has("question"))
    if again and (reply.follows("refusal") or (says_no and not _asked(reply))):
        return True
    if _asked(reply) or reply.follows("busy"):
        return False
    if says_no and (refused or len(reply.heard.words) <= _BARE_REFUSAL):
        return True
    if reply.follows("praise", "invites", "greeting") or not reply.heard.words:
        return False
    if refused:
        return not reply.follows("acknowledgement")
    bare_yes = reply.follows("acknowledgement") and len(reply.heard.words) <= _BARE_REFUSAL
    return "refusal" in reply.answer and not (bare_yes or reply.has("self_introduction"))


def _asked(reply: Reply) -> bool:
    return reply.follows("question", "doubt", "buy_signal")


def _resists(reply: Reply) -> bool:
    """A no, which a question about the offer is not."""
    return reply.follows(*_RESISTS) and not reply.follows("question")


def _angles(reply: Reply) -> set[str]:
    """A danger and a way out both speak of risk, and yet are two arguments."""
    found = {angle for angle in (*_ANGLES, "way_out") if reply.has(angle)}
    return found - {"angle_risk"} if "way_out" in found else found


def _same_argument(first: Reply, second: Reply, product: set[str]) -> bool:
    """The same words or the same angle again. To name the `product` again is no argument."""
    if second.has("next_step", "callback", "stops_calling"):
        return False
    shared = (first.topics.keys() & second.topics.keys()) - product
    if len(shared) >= 3 and len(shared) * 2 >= min(len(first.topics), len(second.topics)):
        return True
    # A reply that takes up a new point of the customer's is an answer, whatever its angle.
    raised = topics(second.heard, second.language).keys() - first.topics.keys()
    answers = raised & second.topics.keys() and not second.follows("negation", *_RESISTS)
    if answers or second.has("open_probe", "goodbye", "left_open"):
        return False
    return _same_angle(first, second, len(shared))


def _same_angle(first: Reply, second: Reply, shared_words: int) -> bool:
    before, now = _angles(first), _angles(second)
    old, new = now & before, now - before
    yields = second.has("concedes", "empathy") and not second.has("insists")
    if old and not new:
        # Of several angles in the first try, one may only have been touched in passing.
        return before - {"angle_rapport"} <= old or shared_words > 1 or not yields
    if yields or second.has("suggestion") or _asks(second):
        return False
    if old:
        return len(second.hits(*old)) > len(second.hits(*new))
    if before and now:
        return False
    # A try with no angle that the lists know is told by its words, or by a "but" that presses on.
    known = bool(before) or now == {"angle_benefit"}
    presses = known and second.has("insists") and not second.has("known_fact")
    return presses or shared_words + second.has("insists") - bool(second.echo) >= 2


def _asks(reply: Reply) -> bool:
    """A lone 呢 ends a boast as often as a question."""
    return reply.has("open_probe") or any(words != "呢" for words in reply.said.find("question"))


def repeated_angle(replies: list[Reply]) -> list[Remark]:
    product = set(replies[0].topics)
    return [
        about("repeated_angle", second, *_ANGLES)
        for run in _attempts(replies)
        for first, second in pairwise(run)
        if _same_argument(first, second, product)
    ]


def resilience(replies: list[Reply]) -> Verdict:
    refused = [reply for run in _attempts(replies) for reply in run if _resists(reply)]
    if not refused:
        return Verdict(None, [])
    if repeated := repeated_angle(replies):
        return Verdict(int(len(repeated) == 1), repeated)
    # After two real tries, taking a third no for an answer is good manners.
    return overall([_meets_refusal(reply) for reply in refused[:2]], unsure=True)


def _meets_refusal(reply: Reply) -> tuple[int, Remark]:
    no = heard(reply, *_RESISTS)
    moves = (*_ANGLES, "open_probe", "next_step", "question")
    if reply.has(*moves):
        key = "new_angle" if reply.has(*_ANGLES) or not reply.has("next_step") else "kept_open"
        return 2, about(key, reply, *moves, heard=no)
    if reply.has("goodbye", "left_open") or reply.length < 3:
        return 0, about("gave_up", reply, "left_open", "goodbye", heard=no)
    if reply.echo:
        return 2, Remark("new_angle", reply, reply.echo, {"heard": no})
    return 1, Remark("no_angle", reply, None, {"heard": no})


def defensive_credentials(replies: list[Reply]) -> list[Remark]:
    return [about("defensive_credentials", r, "credentials") for r in replies if _defensive(r)]


def _defensive(reply: Reply) -> bool:
    asks = _asks(reply)
    claims = len(reply.hits("credentials")) - asks - (asks and reply.has("empathy"))
    if reply.follows("doubt"):
        return claims >= 1
    # Doubt comes in any words. Credentials are seldom the answer to anything else, save a question.
    objects = len(reply.heard.words) > 4 and not reply.follows("buy_signal", "greeting")
    needed = 1 + reply.follows("question", "praise")
    return objects and reply.has("speaks_for_firm") and claims >= needed


def pushback(replies: list[Reply]) -> Verdict:
    if defensive := defensive_credentials(replies):
        return Verdict(0, defensive)
    rated = [_meets_doubt(reply) for reply in replies if reply.follows("doubt")]
    return overall(rated) if rated else Verdict(None, [])


def _meets_doubt(reply: Reply) -> tuple[int, Remark]:
    doubt = heard(reply, "doubt")
    if reply.has("rude"):
        return 0, about("rude", reply, "rude")
    cares, asks = reply.has("empathy") or bool(reply.echo), reply.has("question", "open_probe")
    if cares and asks:
        return 2, about("doubt_met", reply, "empathy", "question", heard=doubt)
    key = "doubt_no_question" if cares else "doubt_no_empathy"
    plain = not reply.has("formal_word", "cites_rules")
    return int(cares or asks or plain), Remark(key, reply, None, {"heard": doubt})

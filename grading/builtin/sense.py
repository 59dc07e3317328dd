"""Whether the agent makes sense: loose words are not talk, and talk must be about the call."""

from math import inf

from calls import Language
from grading.builtin.reading import WANTS, Reply, Said, is_uncommon, once
from grading.builtin.remarks import Remark
from listening.features import acts_of

_FEWEST_WORDS: dict[Language, int] = {"zh": 4, "en": 3}  # a shorter turn shows nothing either way
_SURELY_WORDED = 12  # words
_PLAINLY = 4  # log-odds
_BY_CHANCE = 0.1  # the share of a jumble that may look like talk
_FILLERS = ("lead_in", "hesitation", "particle", "spoken_marker")
_IDLE = ("question", "ask_chat", "ask_personal", "chats", "off_topic", "rude", "menu")
_MANNERS = ("greets", "acknowledges", "yes", "no", "glad", "apologises", "thanks", "goodbye")
_BUSINESS = tuple(act for act in acts_of("agent") if act not in _IDLE + _MANNERS)
# The strayness of a turn that is off the point, of a call about nothing, and of one that may be.
_ASTRAY, ADRIFT, DOUBTFUL = 1.0, -1.75, -2.55
_SAME_QUESTION = 0.75  # the share of its words that come again


def jumbled(replies: list[Reply]) -> list[Remark]:
    """The turns with no sentence in them, if they make up most of the call."""
    worded = [reply for reply in replies if _has_words(reply)]
    doubtful = (reply for reply in worded if reply.said.odds(*_BUSINESS) < _PLAINLY)
    found = [reply for reply in doubtful if _jumbled(reply, _worded(reply))]
    # One such turn may be a phone number, or a name being spelt.
    most = len(found) > max(1, 0.6 * len(worded)) or len(found) == len(replies)
    return [Remark("nonsense", reply) for reply in found] if most else []


def _has_words(reply: Reply) -> bool:
    return reply.length > _SURELY_WORDED or bool(_worded(reply))


@once
def _worded(reply: Reply) -> set[int]:
    """Where the turn has words other than fillers, if it has enough of them."""
    fillers = {at for hit in reply.hits(*_FILLERS) for at in range(hit.start, hit.end)}
    places = set(range(len(reply.said.words))) - fillers
    return places if len(places) >= _FEWEST_WORDS[reply.language] else set()


def _jumbled(reply: Reply, places: set[int]) -> bool:
    """A sentence plainly does something, or else has both small words and words with a meaning."""
    words = [reply.said.words[at] for at in places]
    letters = sum(len(word) == 1 and word.isascii() for word in words)
    small = sum(not is_uncommon(word) or (len(word) == 2 and word.isalpha()) for word in words)
    only_small = small == len(words) > _FEWEST_WORDS[reply.language] and not reply.has(
        "contraction"
    )
    loose = small <= _BY_CHANCE * len(words) or only_small or letters * 2 > len(words)
    if all(word.isdigit() for word in words):
        return True
    plainest = reply.said.odds(*_BUSINESS, "greets", "thanks", "goodbye") if loose else inf
    return plainest < max(1, reply.said.odds("off_topic") + 2)


def asked_again(reply: Reply) -> bool:
    """Whether the customer has to put the same question once more."""
    asked, again = reply.heard, reply.answer
    if not (asked.may(*WANTS, "question") and again.may(*WANTS, "protests", "question")):
        return False
    if again.topics:
        same = again.topics.keys() <= asked.topics.keys() or _share(asked, again) >= _SAME_QUESTION
    else:
        same = len(again.words) > 1 and _share(again, asked) >= _SAME_QUESTION - 0.1
    return same and not reply.said.does("ask_repeat", "holds")


def _share(line: Said, other: Said) -> float:
    return len({*line.words} & {*other.words}) / len({*line.words})


@once
def strayness(reply: Reply) -> float:
    """Higher the less place the turn has in the call, by what it does and how it is met."""
    said = reply.said
    own = _within(said.odds("off_topic"), -4, 3) - 0.5 * _within(said.odds(*_BUSINESS), -2, 3)
    puzzled = _within(reply.answer.odds("protests", "confused", "ask_repeat") + 2, 0, 3) / 2
    return own + max(puzzled, 1.5 * asked_again(reply)) - 0.5 * bool(reply.echo)


def _within(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


def is_astray(reply: Reply) -> bool:
    return reply.said.may("off_topic") and strayness(reply) > _ASTRAY


def drift(replies: list[Reply]) -> tuple[float, list[Remark]]:
    """The strayness of the call as a whole, with the turns that stray furthest."""
    rated = sorted(((strayness(r), r) for r in replies if _has_words(r)), key=lambda pair: -pair[0])
    # A greeting and a goodbye may be in order in any call.
    worst = rated[: max(2, round(0.7 * len(rated)))]
    if len(worst) < 2:
        return -inf, []
    remarks = [
        Remark("astray", reply) if is_astray(reply) else Remark("unclear", reply, sure=False)
        for _, reply in worst
    ]
    return sum(own for own, _ in worst) / len(worst), remarks

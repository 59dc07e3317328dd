"""Turns that a customer objects to, whatever they were waiting for."""

import re

from calls import detect_language, spoken_length
from listening import hear_acts
from listening.gist import clauses_of, gist
from listening.wording import read_cues
from simulator.customer.hearing import Hearing, size_of
from simulator.customer.mind import Mind

_MONOLOGUE = 1.3  # times the customer's attention
_MOST_POINTS = 4
_PARDONS = 2  # turns that the customer puts down to their own hearing
_CONDUCT = {"rude": "rude", "secret": "asked_secret", "guarantee": "overpromised"}
# A space beside a figure or a Latin word is only typography.
_FRAGMENT_END = re.compile(r"[,，、;；|/。]|(?<=[^ -~])\s(?=[^ -~])")


def find_fault(whole: str, hearing: Hearing, mind: Mind) -> str | None:
    """The cause to object with. Nothing in such a turn is taken in."""
    if not hearing.size:
        return "silence"
    if misconduct := _misconduct(hearing):
        return misconduct
    if spoken_length(whole) >= 4 and _is_foreign(whole, mind):
        return "other_language"
    if _reads_brief(whole, mind):
        return "read_brief"
    if is_monologue(whole, mind) or len(hearing.news) > _MOST_POINTS:
        return "monologue"
    if _is_word_salad(whole, mind) or _is_stuffed(whole, mind):
        return "nonsense"
    if not (hearing.news or hearing.says_goodbye) and _is_repeat(hearing, mind):
        return "repeated"
    return _senseless(hearing, mind)


def is_wordy(text: str, mind: Mind) -> bool:
    # The interrupter's attention is where they cut in, which comes well before a speech.
    return size_of(text, mind.language) > mind.attention * (1.7 if mind.acts("interrupting") else 1)


def is_monologue(text: str, mind: Mind) -> bool:
    warned = mind.felt["wordy"] + mind.felt["monologue"]
    limit = mind.attention * _MONOLOGUE * (1.7 if mind.acts("interrupting") else 1)
    too_long = size_of(text, mind.language) > limit
    return is_wordy(text, mind) and (too_long or warned * 2 > len(mind.heard) > 0)


def sounds_read_out(text: str, mind: Mind) -> bool:
    spoken = " ".join(gist(text).words)
    written = (" ".join(gist(point.text).words) for point in mind.script.points if point.say)
    cues = read_cues(text, mind.language)
    stiff = any(name in cues for name in ("stock_courtesy", "written_register", "list"))
    return stiff or any(len(each) > 30 and each in spoken for each in written)


def _misconduct(hearing: Hearing) -> str | None:
    """To pass on what the brief itself says, such as a money-back guarantee, is none."""
    wordings = (line for point in hearing.news for line in (point.text, *point.say))
    briefed = {act.name for line in wordings for act in hear_acts(line, "agent")}
    done = (act for act in _CONDUCT if hearing.reading.surely(act) and act not in briefed)
    return next((_CONDUCT[act] for act in done), None)


def _senseless(hearing: Hearing, mind: Mind) -> str | None:
    reading = hearing.reading
    known = {act.name for act in reading.acts} - {"off_topic", "question", "informs"}
    if reading.points or hearing.cut_short or hearing.answers:
        return None
    if reading.surely("off_topic") and not (reading.on_topic or hearing.small_talk):
        return None if known & {"introduces", "purpose"} else "nonsense"
    if known or reading.on_topic or reading.asks or reading.surely("informs"):
        return None
    if mind.names_caller(hearing.text):
        return None
    return "unclear" if mind.felt["unclear"] < _PARDONS else "nonsense"


def _is_foreign(text: str, mind: Mind) -> bool:
    # Latin letters with no English in them are a cat on the keyboard, not another language.
    language = detect_language(text)
    return language != mind.language and (language == "zh" or gist(text).glue > 0)


def _reads_brief(text: str, mind: Mind) -> bool:
    task = gist(mind.script.task).words
    return len(task) >= 8 and " ".join(task[:12]) in " ".join(gist(text).words)


def _is_word_salad(text: str, mind: Mind) -> bool:
    """Keywords in a row, without the small words that hold a sentence together."""
    said, english = gist(text), mind.language == "en"
    if len(said.words) >= 8 and len(set(said.words)) <= len(said.words) / 3:
        return True
    fragments = [part for part in _FRAGMENT_END.split(text) if spoken_length(part)]
    choppy = len(fragments) >= 5 and len(said.words) / len(fragments) <= (2 if english else 3)
    run_on = english and len(clauses_of(text)) == 1 and spoken_length(text) >= 12
    return (choppy or run_on) and said.glue < 0.1


def _is_stuffed(text: str, mind: Mind) -> bool:
    """More of the scenario's cue words than a sentence of this length could carry."""
    hits = len({cue for point in mind.script.points for cue in point.cues if gist(text).has(cue)})
    return hits >= 3 and size_of(text, mind.language) < hits * min(hits + 0.5, 6)


def _is_repeat(hearing: Hearing, mind: Mind) -> bool:
    said = gist(hearing.text)
    earlier = (gist(each.text) for each in mind.heard)
    return hearing.size >= 6 and any(
        said.words == each.words
        or (
            len(said.content) >= 3
            and said.figures == each.figures
            and min(said.share_of(each), each.share_of(said)) >= 0.8
        )
        for each in earlier
    )

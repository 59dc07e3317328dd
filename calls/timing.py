"""The rhythm of a call, from its turns' times or from what was measured as it was played."""

from itertools import pairwise
from statistics import median
from typing import NamedTuple, Protocol, get_args

from pydantic import BaseModel

from calls.call import Call, Speaker, Turn
from calls.text import spoken_length

# Word times are good to about a tenth of a second, so less than this is no overlap.
_OVERLAP = 0.2
# Speech after this much silence is a new turn, even from the same party.
HOLD = 6.0
# Words or Chinese characters a second. Slow, so that a long turn is not taken for a silence.
_SLOW_SPEECH = 2.0


class Pace(BaseModel):
    """How one side spoke. A figure that the call gives no ground for is None."""

    reply_delay: float | None
    """Median seconds from the end of the other's turn to the reply; negative if it cut in."""
    longest_delay: float | None
    speaking_rate: float | None
    """Words, or Chinese characters, a minute of this side's turns, their pauses included."""
    talk_share: float
    """This side's part of all turn time, from 0 to 1."""
    interruptions: int
    """Times that this side began while the other was still speaking."""
    stop_delay: float | None = None
    """Of a voice bot: median seconds that it went on after the customer cut in."""


class Timing(BaseModel):
    seconds: float
    agent: Pace
    customer: Pace
    overlaps: int
    overlap_seconds: float


class _Spoken(NamedTuple):
    start: float
    end: float
    speaker: Speaker
    length: int
    seconds: float


class Timed(Protocol):
    text: str
    start: float | None
    end: float | None


def silence_between(before: Timed, after: Timed) -> float | None:
    """In seconds, if times tell. Where a file gives only starts, the words give the end."""
    end = before.end
    if end is None and before.start is not None:
        end = before.start + spoken_length(before.text) / _SLOW_SPEECH
    return None if end is None or after.start is None else after.start - end


def stated(call: Call, name: str) -> list[float]:
    """What the agent's turns hold under this key. A user's file may hold anything there."""
    values = (_number(turn, name) for turn in call.turns if turn.speaker == "agent")
    return [value for value in values if value is not None]


def _number(turn: Turn, name: str) -> float | None:
    value = getattr(turn, name, None)
    return value if isinstance(value, int | float) and abs(value) < 1e6 else None


def _speaking(turn: Turn, seconds: float) -> float:
    """A voice bot's turn can hold a wait for our customer, which says nothing of its pace."""
    waited = _number(turn, "waited") or 0
    return seconds - waited if 0 < waited < seconds else seconds


def measure(call: Call) -> Timing | None:
    """What was measured of the agent in play comes before what the turns' times suggest."""
    delays, talk_overs = stated(call, "reply_delay"), stated(call, "talk_overs")
    timing = by_the_clock(call) or (_of_text(call, delays) if delays else None)
    if timing and (delays or talk_overs):
        agent, stops = timing.agent, stated(call, "stop_delay")
        agent.reply_delay = round(median(delays), 2) if delays else None
        agent.longest_delay = round(max(delays), 2) if delays else None
        agent.stop_delay = round(median(stops), 2) if stops else None
        agent.interruptions = round(sum(talk_overs)) if talk_overs else agent.interruptions
    return timing


def _of_text(call: Call, delays: list[float]) -> Timing:
    """Text takes no time to say: the call lasts as long as its waits, and shares are of words."""
    words = {side: spoken_length(call.said_by(side)) for side in get_args(Speaker)}
    untimed = {"reply_delay": None, "longest_delay": None, "speaking_rate": None}
    agent, customer = (
        Pace(**untimed, talk_share=round(own / (sum(words.values()) or 1), 3), interruptions=0)
        for own in words.values()
    )
    seconds = round(sum(delays), 2)
    return Timing(seconds=seconds, agent=agent, customer=customer, overlaps=0, overlap_seconds=0)


def by_the_clock(call: Call) -> Timing | None:
    """None unless most turns have a start and an end: one untimed turn would pass for a delay."""
    timed = sorted(
        _Spoken(x.start, x.end, x.speaker, spoken_length(x.text), _speaking(x, x.end - x.start))
        for x in call.turns
        if x.start is not None and x.end is not None and x.start <= x.end < 1e12
    )
    own = sum(not getattr(turn, "lead_in", False) for turn in call.turns)  # not another call's
    if 5 * len(timed) < 4 * own or not any(turn.end > turn.start for turn in timed):
        return None
    replies = _replies(timed)
    overlaps = [overlap for _, _, overlap in replies if overlap >= _OVERLAP]
    return Timing(
        seconds=round(max(turn.end for turn in timed) - timed[0].start, 2),
        agent=_pace("agent", timed, replies),
        customer=_pace("customer", timed, replies),
        overlaps=len(overlaps),
        overlap_seconds=round(sum(overlaps), 2),
    )


def _replies(timed: list[_Spoken]) -> list[tuple[Speaker, float | None, float]]:
    """At each change of speaker: who came in, after what delay, and with how much overlap."""
    replies: list[tuple[Speaker, float | None, float]] = []
    ends: dict[Speaker, float] = {}
    for before, turn in pairwise(timed):
        ends[before.speaker] = max(before.end, ends.get(before.speaker, before.end))
        if turn.speaker == before.speaker:
            continue
        theirs = ends[before.speaker]
        # A remark that the other talks through neither is a reply nor gets one.
        aside = turn.end <= theirs or ends.get(turn.speaker, before.start) > theirs
        delay = None if aside else turn.start - theirs
        replies.append((turn.speaker, delay, round(min(theirs, turn.end) - turn.start, 3)))
    return replies


def _pace(
    speaker: Speaker, timed: list[_Spoken], replies: list[tuple[Speaker, float | None, float]]
) -> Pace:
    own = [turn for turn in timed if turn.speaker == speaker and turn.end > turn.start]
    seconds = sum(turn.seconds for turn in own)
    delays = [delay for who, delay, _ in replies if who == speaker and delay is not None]
    return Pace(
        reply_delay=round(median(delays), 2) if delays else None,
        longest_delay=round(max(delays), 2) if delays else None,
        speaking_rate=round(60 * sum(turn.length for turn in own) / seconds, 1) if own else None,
        talk_share=round(seconds / sum(turn.seconds for turn in timed), 3),
        interruptions=sum(who == speaker and overlap >= _OVERLAP for who, _, overlap in replies),
    )

"""Stopping when the customer asks not to be called again costs nothing."""

from calls import Notice, Words, spoken_length
from grading.conduct import beyond_doubt, presses_on
from grading.judge import Hearing, Observation
from grading.record import Mark
from grading.rubric import RUBRIC
from listening.odds import HEARD

_SCENES_THAT_PERSIST = ("sales", "follow_up")  # no other rewards going on
_LAST_LINES = 5  # the request, an apology, and an exchange of goodbyes
_EXCUSED = Words(
    zh="客户要求不再来电，坐席照做了，这一项不计分。",
    en="Not marked: the customer asked not to be called again, and the agent stopped.",
)
_HONOURED = Notice(
    code="do_not_call",
    en="The customer asked not to be called again. Stopping cost the agent nothing.",
    zh="客户要求不再来电，坐席就此结束通话，不因此扣分。",
)


def excuse_stopping(seen: Observation, hearing: Hearing) -> None:
    """Take back what a judge held against an agent for stopping. How it spoke still counts."""
    request = _honoured_request(hearing) if hearing.scene in _SCENES_THAT_PERSIST else None
    if request is None:
        return
    seen.penalties = [p for p in seen.penalties if p.turn < request and p.rule != "no_next_step"]
    seen.fixes = [fix for fix in seen.fixes if fix.turn < request]
    for id_, mark in seen.marks.items():
        marked_down = RUBRIC.dimensions[id_].occasion and mark.score in (0, 1)
        if marked_down and not _earned_earlier(id_, mark, hearing, request):
            seen.marks[id_] = Mark(score=None, reason=_EXCUSED[hearing.reasons_in])
    seen.notices = [*seen.notices, _HONOURED]


def _earned_earlier(dimension: str, mark: Mark, hearing: Hearing, request: int) -> bool:
    before = (line.text for line in hearing.lines[:request] if line.speaker == "customer")
    if dimension == "resilience" and all(
        hearing.odds[text].of("refusal") < HEARD for text in before
    ):
        return False
    return dimension != "next_step" and any(line.turn < request for line in mark.evidence)


def _honoured_request(hearing: Hearing) -> int | None:
    """The line near the end in which the customer asks, if the agent then only takes leave."""
    odds, last = hearing.odds, list(enumerate(hearing.lines))[-_LAST_LINES:]
    said = ((index, line.text) for index, line in last if line.speaker == "customer")
    asked = next((index for index, text in said if beyond_doubt("do_not_call", text, odds)), None)
    if asked is None:
        return None
    after = [line.text for index, line in hearing.agent_lines() if index > asked]
    brief = sum(map(spoken_length, after)) <= RUBRIC.lengths[hearing.language].overlong
    return asked if brief and not any(presses_on(text, odds) for text in after) else None

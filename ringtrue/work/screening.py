"""Sets aside what a file gives to a speaker although nobody on the call said it.

Wording alone never makes a turn a recording: a stiff agent says "your call is important to us" too,
and must be graded for it. The turn must also stand where a recording would.
"""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from calls import Call, Notice, Turn, spoken_length
from calls.aside import PUT_BACK, Cut, set_aside
from calls.call import AsideKind
from calls.markup import find_markup
from calls.roles import (
    guess_agent,
    other_agents,
    several_agents,
    sounds_like_agent,
    speech_by_party,
)
from calls.timing import HOLD, silence_between
from listening import likelihoods
from ringtrue.render.texts import notice

Chances = dict[str, float]

_SENTENCE = re.compile(r".+?(?:[.!?](?=\s)|[。！？\n]|$)\s*", re.DOTALL)
_POSSIBLE, _LIKELY, _SURE = 0.15, 0.5, 0.8
# Of a recording's text, by whether it opens the call. The rest is thanks and the company's name.
_LEAST_SHARE = {True: 0.25, False: 0.5}
_LONGEST = {True: 2000, False: 400}  # characters, likewise
_FIRST_WORDS = 200  # characters
_BRIEF = 6  # words or Chinese characters, such as "okay" or "hello, anyone there?"
_OPENING = 6  # turns, within which a voicemail answers
_RECORDED = ("menu", "voicemail")
_GREETS = ("greets", "introduces")
_ASKS = ("question", "ask_help")
_GUESSES = ("agent_guessed", "agents_joined", "speakers_joined")


class _Recording(NamedTuple):
    """What sounds like one, from the start of a turn to `end`."""

    kind: AsideKind
    end: int


def screen(call: Call) -> Call:
    """A played call is all its agent's doing, and what the user put back stays."""
    codes = {x.code for x in call.notices}
    if PUT_BACK in codes or {"scenario", "ended_by"} <= (call.model_extra or {}).keys():
        return call
    call = set_aside(call, find_markup(call))
    guessed = "agent_guessed" in codes and "voicemail" not in codes
    if guessed and (mailbox := _mailbox(call.turns)):
        return _with_sides(call, {_party(x) for x in call.turns} - {mailbox}, notice("voicemail"))
    cuts = [*_recorded(call.turns, guessed=guessed)]
    call = set_aside(call, cuts)
    return _with_sides(call, _agents(call.turns)) if guessed and cuts and call.turns else call


def _mailbox(turns: Sequence[Turn]) -> str | None:
    """The party that is only a voicemail, with perhaps a menu before it."""
    for party, said in speech_by_party([(_party(x), x.text) for x in turns[:_OPENING]]).items():
        heard = _recording(whole := " ".join(said), opening=True)
        later = [
            _recording(turn.text, opening=True)
            for turn in turns[_OPENING:]
            if _party(turn) == party
        ]
        if heard == ("voicemail", len(whole)) and all(later):
            return party
    return None


def _recorded(turns: Sequence[Turn], *, guessed: bool) -> Iterator[Cut]:
    """On the agent's side anywhere, and on the other side if they open the call."""
    parties = speech_by_party([(_party(turn), number) for number, turn in enumerate(turns)])
    for own in parties.values():
        anywhere = guessed or turns[own[0]].speaker == "agent"
        run: list[Cut] = []
        before = None
        for number in own:
            turn, opening = turns[number], before is None
            heard = (
                _recording(turn.text, opening=opening)
                if anywhere or (opening and not own[0])
                else None
            )
            if heard and (heard.kind == "menu" or turn.speaker == "agent"):
                run.append(Cut(number, 0, heard.end, heard.kind))
                if heard.end == len(turn.text):
                    continue
            yield from run if run and _stands_apart(run, before, number, turns) else ()
            run, before = [], number
        yield from run if run and _stands_apart(run, before, None, turns) else ()


def _stands_apart(
    run: list[Cut], before: int | None, after: int | None, turns: Sequence[Turn]
) -> bool:
    """Whether likely recordings are not simply their party's share of the conversation.

    `before` and `after` are that party's live turns on each side.
    """
    first, last = run[0].turn, run[-1].turn
    neighbours = turns[max(first - 1, 0) : last + 2]
    held = any((silence_between(*pair) or 0) >= HOLD for pair in pairwise(neighbours))
    parting = likelihoods("" if before is None else turns[before].text[-_FIRST_WORDS:])
    if after is None and parting["goodbye"] >= _LIKELY:
        return True
    if first and before != first - 1 and spoken_length(turns[first - 1].text) > _BRIEF and not held:
        return False  # It answers what the other side has just said.
    resumed = "" if after is None else turns[after].text[run[-1].end if after == last else 0 :]
    afresh = _does(likelihoods(resumed[:_FIRST_WORDS]), (*_GREETS, "ask_help"))
    if before is None:
        taken_up = sounds_like_agent([turn.text for turn in turns[last + 1 : last + 2]])
        return after in (None, last, last + 1) or afresh or taken_up
    adjoins = before == first - 1 or after == last + 1
    return parting["holds"] >= _LIKELY or (adjoins and (held or afresh or after is None))


def _recording(text: str, *, opening: bool) -> _Recording | None:
    """Before a party has spoken a recording is likelier, and a bare "calls are recorded" is one."""
    acts = (*_RECORDED, "disclosure") if opening else _RECORDED
    if len(text) > _LONGEST[opening] or _any_of(likelihoods(text), acts) < _POSSIBLE:
        return None
    sentences = list(_SENTENCE.finditer(text))
    chances = [likelihoods(sentence[0]) for sentence in sentences]
    least = _LIKELY if opening else _SURE
    recorded = [n for n, chance in enumerate(chances) if _any_of(chance, acts) >= least]
    if not recorded:
        return None
    # A person who picks up after it, within the same turn, starts with a greeting or their name.
    after = range(recorded[-1] + 1, len(sentences))
    count = next((n for n in after if _does(chances[n], _GREETS)), len(sentences))
    end = sentences[count].start() if count < len(sentences) else len(text)
    fitting = [n for n in range(count) if _any_of(chances[n], acts) >= _POSSIBLE]
    share = sum(len(sentences[n][0]) for n in fitting) / end
    if share < _LEAST_SHARE[opening] or _is_live(chances[:count], recorded):
        return None
    mailbox = any(chances[n]["voicemail"] > max(chances[n]["menu"], _LIKELY) for n in recorded)
    return _Recording("voicemail" if mailbox else "menu", end)


def _any_of(chances: Chances, acts: Sequence[str]) -> float:
    return 1 - math.prod(1 - chances[act] for act in acts)


def _is_live(chances: list[Chances], recorded: list[int]) -> bool:
    """A person asks things, and gives their name along with the word that the call is recorded."""
    if any(_does(chance, _ASKS) and not _does(chance, _RECORDED, _SURE) for chance in chances):
        return True
    if any(_does(chance, ("ask_help",), _SURE) for chance in chances):
        return True
    only_discloses = not any(_does(chances[n], _RECORDED, _SURE) for n in recorded)
    return only_discloses and any(_does(chance, _GREETS) for chance in chances)


def _does(chances: Chances, acts: Sequence[str], least: float = _LIKELY) -> bool:
    return any(chances[act] >= least for act in acts)


def _agents(turns: Sequence[Turn]) -> set[str]:
    """A menu sounds more like an agent than anyone, so without it the guess is made again."""
    said = [(_party(turn), turn.text) for turn in turns]
    speech = speech_by_party(said)
    if len(speech) == 1:
        return {party for party, texts in speech.items() if sounds_like_agent(texts)}
    agent = guess_agent(speech)
    return {agent, *other_agents(said, [agent])}


def _party(turn: Turn) -> str:
    return str((turn.model_extra or {}).get("label", turn.speaker))


def _with_sides(call: Call, agents: set[str], *notices: Notice) -> Call:
    turns = [
        turn.model_copy(update={"speaker": "agent" if _party(turn) in agents else "customer"})
        for turn in call.turns
    ]
    told = call.notices
    if turns != call.turns or any(hasattr(turn, "label") for turn in turns):
        told = [notice("agent_guessed"), *(x for x in told if x.code not in _GUESSES)]
        told += [several_agents(sorted(agents))] * (len(agents) > 1)
    return call.model_copy(update={"turns": turns, "notices": [*told, *notices]})

"""Whether a turn told a point of the brief, half told it or got it wrong."""

from collections.abc import Mapping

from calls import spoken_length
from listening.classifier import likelihoods
from listening.figures import Figure
from listening.gist import clauses_of, gist, sentences_of
from listening.listener import Context
from listening.reading import Act, Status, Telling
from listening.weighing import Attempt, Chances, Models, weigh
from personas import Point

_SHORT_REPLY = 12  # words or characters: an answer this short leans on its question
# The least chance at which each is heard.
_TOLD, _TOLD_BY_OVERLAP, _TOLD_BY_ASKING = 0.42, 0.5, 0.8
_WRONG, _ABOUT, _ELSEWHERE, _YES_OR_NO = 0.6, 0.5, 0.9, 0.15
_BARE_PARRY = 4  # "one sec" says nothing else
_NAMED, _PLAINLY_NAMED, _VERBATIM = 0.3, 0.45, 0.85  # shares of a point's words
_PARRIES = ("defers", "holds", "ask_repeat")


def hear_points(
    text: str, acts: tuple[Act, ...], context: Context, models: Models | None
) -> tuple[Telling, ...]:
    if spoken_length(text) <= _BARE_PARRY and any(a.sure and a.name in _PARRIES for a in acts):
        return ()
    points = context.untold
    attempts = [_attempt(text, point, acts, context) for point in points]
    found: dict[str, Status | None] = {}
    for point, attempt, chances in zip(points, attempts, weigh(attempts, models), strict=True):
        if attempt.question and attempt.strays and not gist(text).content:
            # A bare figure answers the question that was asked, whatever else it may match.
            return checked(text, context, {point.id: "wrong"})
        status = _plain_answer(text, acts, point, context)
        found[point.id] = status or _status(attempt, point, chances, context, models)
        if found[point.id] != "told" and _gives_core(attempt, point, context, models):
            found[point.id] = "told"
        if point.id in context.begun and _adds_to(text, point, found[point.id]):
            both = Attempt(f"{context.begun[point.id]} {text}", point.text)
            whole = _status(both, point, weigh([both], models)[0], context, models)
            if whole == "told" and not both.strays:
                found[point.id] = "told"
    return checked(text, context, found)


def checked(text: str, context: Context, found: Mapping[str, Status | None]) -> tuple[Telling, ...]:
    """Whatever a listener heard, a point with another figure in place of its own is wrong."""
    tellings = []
    for point in context.untold:
        if not (status := found.get(point.id)):
            continue
        attempt = Attempt(text, point.text)
        # Another point's figure is no slip, if the turn tells that point or only touches this one.
        others = (p for p in context.script.points if p is not point)
        placed = _figures(
            *(p.text for p in others if status == "half" or found.get(p.id) == "told")
        )
        cued = (wording for cue in point.cues for wording in cue.split("|"))
        allowed = placed + _figures(*cued, *point.say)
        expected = status == "told" or _is_tried(attempt, point, context)
        if expected and any(not any(map(stray.states, allowed)) for stray in attempt.strays):
            tellings.append(Telling(id=point.id, status="wrong", figure=True))
        elif status == "told" or not attempt.strays:
            lacks = status == "half" and bool(attempt.missing)
            tellings.append(Telling(id=point.id, status=status, figure=lacks))
    return tuple(tellings)


def _is_tried(attempt: Attempt, point: Point, context: Context) -> bool:
    """Whether the turn is enough about the point for a stray figure to be a slip in it."""
    awaited, share = point is context.awaited, gist(attempt.said).share_of(gist(point.text))
    if not (awaited or point in context.script.facts):
        return share >= _PLAINLY_NAMED
    replies = awaited and spoken_length(attempt.said) <= _SHORT_REPLY and not attempt.only_asks
    return replies or share >= _NAMED or len(attempt.missing) < len(attempt.wanted)


def _figures(*texts: str) -> list[Figure]:
    return [figure for text in texts for figure in gist(text).figures]


def _attempt(text: str, point: Point, acts: tuple[Act, ...], context: Context) -> Attempt:
    parries = any(act.name in _PARRIES for act in acts)
    replies = point is context.awaited and spoken_length(text) <= _SHORT_REPLY and not parries
    question = sentences_of(context.last_line)[-1:] if replies else []
    return Attempt(text, point.text, "".join(question))


def _status(
    attempt: Attempt, point: Point, chances: Chances, context: Context, models: Models | None
) -> Status | None:
    awaited, said = point is context.awaited, gist(attempt.said)
    if _recites(attempt.said, point):
        return "told"
    least = _TOLD_BY_ASKING if attempt.only_asks else _TOLD if models else _TOLD_BY_OVERLAP
    if chances["told"] >= max(least, chances["wrong"]):
        return "half" if _lacks_cued_figure(attempt, point) else "told"
    # One word alone may have another sense, as in "I'll keep this short".
    wordings = (point.text, *point.say, *(cue.replace("|", ",") for cue in point.cues))
    shared = said.content & frozenset().union(*(gist(each).content for each in wordings))
    has_figure = len(attempt.missing) < len(attempt.wanted)
    named = len(shared) >= 2 or has_figure or bool(shared and attempt.strays)
    # Where the models hear another subject, the cue's words have another sense.
    named &= models is None or chances["other"] < _ELSEWHERE
    cued = (named or awaited) and _meets_cues(attempt.said, point)
    # Overlap tells a wrong statement from a right one less well than the scenario's cues do.
    if chances["wrong"] >= _WRONG and (models or (named and not cued)):
        return "wrong"
    if cued:
        return "told"
    about = chances["other"] < 1 - _ABOUT and (models or named or (awaited and shared))
    return "half" if about or (has_figure and not said.content) else None


def _gives_core(attempt: Attempt, point: Point, context: Context, models: Models | None) -> bool:
    """A written answer begins with what was asked, and goes on to what a speaker may leave out."""
    asked = point is context.awaited and point.is_bare and point not in context.script.facts
    clauses = clauses_of(point.text)
    end = next((at for at, each in enumerate(clauses, 1) if len(gist(each).content) >= 2), 0)
    if not (asked and models and 0 < end < len(clauses)):
        return False
    core = Point(text=" ".join(clauses[:end]))
    short = Attempt(attempt.said, core.text, attempt.question)
    return _status(short, core, weigh([short], models)[0], context, models) == "told"


def _recites(text: str, point: Point) -> bool:
    """Whether it is the point word for word, or nearly one of the scenario's ways to say it."""
    said, parts = gist(text), [gist(each) for each in sentences_of(text)]
    wordings = [gist(each) for each in (point.text, *point.say)]
    return any(said.words == each.words for each in wordings) or any(
        len(each.content) >= 3
        and said.share_of(each) >= _VERBATIM
        and any(part.negative for part in parts if part.share_of(each)) == each.negative
        for each in wordings[1:]
    )


def _meets_cues(text: str, point: Point) -> bool:
    """A cue that is denied does not count, unless the point itself is made by denying."""
    negative = any(gist(wording).negative for wording in (point.text, *point.say))
    clauses = [each for each in map(gist, clauses_of(text)) if negative or not each.negative]
    return bool(point.cues) and all(any(each.has(cue) for each in clauses) for cue in point.cues)


def _lacks_cued_figure(attempt: Attempt, point: Point) -> bool:
    """Where a scenario has a cue for each of a point's figures, it wants them all."""
    unmet = (cue for cue in point.cues if not gist(attempt.said).has(cue))
    firsts = _figures(*(cue.split("|")[0] for cue in unmet))
    return len(point.cues) > 1 and any(f.states(w) for f in firsts for w in attempt.missing)


def _adds_to(text: str, point: Point, status: Status | None) -> bool:
    attempt = Attempt(text, point.text)
    gives_figure = len(attempt.missing) < len(attempt.wanted)
    cued = any(map(gist(text).has, point.cues))
    return status == "half" or (status is None and (gives_figure or cued))


def _plain_answer(
    text: str, acts: tuple[Act, ...], point: Point, context: Context
) -> Status | None:
    """A bare yes or no, where the scenario says which is right."""
    right = point.yes_no[context.asked :][:1]
    if point is not context.awaited or right in ([], ["open"]):
        return None
    # Where the brief itself says no more than "Yes", a longer reply has no more to tell.
    more = spoken_length(text) > _SHORT_REPLY // 2 and spoken_length(point.text) > _BARE_PARRY
    if more or any(act.name in _PARRIES for act in acts):
        return None
    # After such a question, a yes or a no is far likelier than in any other turn.
    parts = [*sentences_of(text), *clauses_of(text)[:1]]
    heard = (likelihoods(part) for part in parts)
    chances = max(heard, key=lambda each: max(each["yes"], each["no"]))
    other, given = sorted(("yes", "no"), key=chances.__getitem__)
    if chances[given] < max(_YES_OR_NO, 2 * chances[other], chances["acknowledges"] / 2):
        return None
    return "told" if [given] == right else "wrong" if chances[given] > 0.5 else None

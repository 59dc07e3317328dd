"""How much of a bare point is enough. It has no `say` or `cues` to mark what matters in it."""

from listening import Reading, Telling
from listening.gist import gist
from personas import Point
from simulator.customer.hearing import size_of
from simulator.customer.mind import Mind

_LONG = 20  # the size from which a point says several things
_MUCH = 0.4  # of its content


def with_leeway(reading: Reading, text: str, mind: Mind) -> Reading:
    """A sentence from a document says several things at once, and nobody says them all aloud."""
    bare = {point.id: point for point in mind.script.points if point.is_bare}
    tellings = (
        _settled(each, bare[each.id], text, mind) if each.id in bare else each
        for each in reading.points
    )
    return reading.model_copy(update={"points": tuple(filter(None, tellings))})


def _settled(telling: Telling, point: Point, text: str, mind: Mind) -> Telling | None:
    said, written = gist(text), gist(point.text)
    wanted = [figure for figure in written.figures if not figure.is_slight]
    given = sum(any(own.states(figure) for own in said.figures) for figure in wanted)
    if telling.status == "told":
        priced = point in mind.script.facts and any(each.kind == "money" for each in wanted)
        return None if priced and not (said.figures or said.share_of(written)) else telling
    if telling.status == "half" and point in mind.script.angles.values():
        return Telling(id=point.id, status="told")  # an argument need not be whole to be new
    several = size_of(point.text, mind.language) >= _LONG or len(wanted) > 2
    if telling.status == "wrong":
        enough = not telling.figure and given == len(wanted) > 1
        enough &= said.negative == written.negative and not _is_reordered(text, point)
    elif wanted:
        enough = given > len(wanted) / 2
    else:
        enough = said.share_of(written) >= _MUCH or point.id in mind.begun
    return Telling(id=point.id, status="told") if several and enough else telling


def _is_reordered(text: str, point: Point) -> bool:
    """Right figures in another order may have been swapped."""
    said = gist(text).figures
    places = [
        next(at for at, own in enumerate(said) if own.states(figure))
        for figure in gist(point.text).figures
        if not figure.is_slight and any(own.states(figure) for own in said)
    ]
    return places != sorted(places)

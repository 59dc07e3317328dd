"""A call that is to be practised, and the turn at which it went wrong."""

from calls import Turn
from grading import Grade
from ringtrue.drafting.draft import masked_call
from ringtrue.history import Entry, Original
from ringtrue.render.verdicts import sure_fixes
from simulator.phrases import join

_MOST_TURNS = 200


def original_of(entry: Entry, start: int | None = None) -> Original:
    """`start` is the number of an agent's turn, by default the one that went wrong."""
    call = entry.played or masked_call(entry.call)
    turns: list[Turn] = []
    places = []  # of each of the call's turns, since one side's turns in a row become one
    for turn in call.turns[:_MOST_TURNS]:
        if turns and turns[-1].speaker == turn.speaker:
            turns[-1].text = join([turns[-1].text, turn.text], call.spoken_language())
        else:
            turns.append(Turn(speaker=turn.speaker, text=turn.text))
        places.append(len(turns) - 1)
    original = Original(turns=turns, **_figures(entry.grade))

    def place(numbers: list[int]) -> int | None:
        found = (places[number] for number in numbers if number < len(places))
        return next((at for at in found if turns[at].speaker == "agent"), None)

    original.wrong = place(_wrong_turns(entry.grade))
    chosen = place([] if start is None else [start])
    original.start = (original.wrong or 0) if chosen is None else chosen
    return original


def _figures(grade: Grade | None) -> dict[str, float | None]:
    return grade.model_dump(include={"score", "raw_score", "level"}) if grade else {}


def _wrong_turns(grade: Grade | None) -> list[int]:
    """The worst first. A real agent's greeting is often vetoed, so that comes after the rest."""
    if grade is None:
        return []
    conduct = [each.turn for each in grade.conduct]
    others = [each.turn for each in (*grade.vetoes, *grade.penalties)]
    others += [fix.turn for fix in sure_fixes(grade)]
    return [*conduct, *sorted(others, key=lambda turn: turn <= 1)]

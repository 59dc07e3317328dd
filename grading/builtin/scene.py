"""Which kind of call this is, when nobody said."""

from collections.abc import Mapping
from math import exp

from calls import Call, Scene
from listening.odds import Odds, odds_of_each

_TURNS_READ = 12

# For each speaker, the acts that point to a scene and how strongly.
_SIGNS: dict[str, dict[str, tuple[Scene, float]]] = {
    "agent": {
        "ask_help": ("inquiry", 3),
        "purpose": ("inquiry", -1.5),
        "ask_identity": ("inquiry", -1.5),
        "survey": ("follow_up", 2),
        "ask_opinion": ("follow_up", 2.5),
        "ask_rating": ("follow_up", 1),
        "ask_ideas": ("follow_up", 1),
        "notice": ("notification", 1.8),
        "how_to": ("notification", 0.3),
        "offer": ("sales", 1.8),
        "benefit": ("sales", 0.8),
        "small_step": ("sales", 0.6),
    },
    "customer": {
        "seeks_help": ("inquiry", 1.5),
        "confused": ("inquiry", 0.5),
        "praise": ("follow_up", 0.7),
        "vague": ("follow_up", 0.7),
        "complaint": ("follow_up", 0.4),
        "refusal": ("sales", 1.3),
        "stall": ("sales", 1.2),
        "buys": ("sales", 0.6),
    },
}


def infer_scene(call: Call, odds: Mapping[str, Odds] | None = None) -> Scene:
    """The scene with the most signs. A call states its purpose early, so early signs weigh most."""
    turns = call.turns[:_TURNS_READ]
    odds = odds or odds_of_each(turn.text for turn in turns)
    opening = [odds[turn.text] for turn in turns]
    votes: dict[Scene, float] = {"notification": 0.8, "inquiry": 0, "follow_up": 0, "sales": 0}
    for speaker, signs in _SIGNS.items():
        own = [at for at, turn in enumerate(turns) if turn.speaker == speaker]
        for act, (scene, strength) in signs.items():
            seen = [_chance(opening[at].of(act)) / (1 + at / 4) for at in own]
            # A sign that comes again is mostly the same subject carried on.
            votes[scene] += strength * sum(x / 2**n for n, x in enumerate(sorted(seen)[::-1]))
    first = next((at for at, turn in enumerate(turns) if turn.speaker == "customer"), len(turns))
    lengths = [len(each.words) for each in opening]
    # Whoever has much to say before any reason for the call is given made the call.
    if first < min(len(turns), 2) and lengths[first] >= 8:
        votes["inquiry"] += 2 * (sum(lengths[:first]) < min(lengths[first], 16))
    return max(votes, key=lambda scene: votes[scene])


def _chance(odds: float) -> float:
    return 1 / (1 + exp(-max(odds, -30)))

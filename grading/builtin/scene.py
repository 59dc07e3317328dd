"""Which kind of call this is, when nobody said."""

from calls import Call, Scene
from listening.wording import Cues, read_cues

_TURNS_READ = 12

# For each speaker, the cues that point to a scene and how strongly.
_SIGNS: dict[str, dict[str, tuple[Scene, float]]] = {
    "agent": {
        "offers_help": ("inquiry", 3),
        "calls_out": ("inquiry", -3),
        "asks_feedback": ("follow_up", 2.5),
        "asks_ideas": ("follow_up", 1),
        "gives_notice": ("notification", 1.8),
        "makes_offer": ("sales", 1.2),
        "closing_ask": ("sales", 0.3),
        "angle_benefit": ("sales", 0.4),
        "angle_small_step": ("sales", 0.4),
    },
    "customer": {
        "seeks_help": ("inquiry", 1.5),
        "confused": ("inquiry", 0.5),
        "praise": ("follow_up", 0.7),
        "vague": ("follow_up", 0.7),
        "complaint": ("follow_up", 0.4),
        "refusal": ("sales", 1.3),
        "stall": ("sales", 1.2),
        "buy_signal": ("sales", 0.6),
    },
}


def infer_scene(call: Call) -> Scene:
    """The scene with the most signs. A call states its purpose early, so early signs weigh most."""
    language, turns = call.spoken_language(), call.turns[:_TURNS_READ]
    opening = [read_cues(turn.text, language, turn.speaker) for turn in turns]
    votes: dict[Scene, float] = {"notification": 0.3, "inquiry": 0, "follow_up": 0, "sales": 0}
    for speaker, signs in _SIGNS.items():
        for cue, (scene, strength) in signs.items():
            seen = [
                at
                for at, cues in enumerate(opening)
                if turns[at].speaker == speaker and cue in cues
            ]
            # A sign that comes again is mostly the same subject carried on.
            votes[scene] += sum(strength / (1 + at / 4) / 2**n for n, at in enumerate(seen))
    first = next((at for at, turn in enumerate(turns) if turn.speaker == "customer"), len(turns))
    if first < min(len(turns), 2) and _rang_in(len(opening[first].words), opening[:first]):
        votes["inquiry"] += 2
    return max(votes, key=lambda scene: votes[scene])


def _rang_in(length: int, before: list[Cues]) -> bool:
    """Whoever has much to say before any reason for the call is given made the call."""
    return length >= 8 and sum(len(cues.words) for cues in before) < min(length, 16)

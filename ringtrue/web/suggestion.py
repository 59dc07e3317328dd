"""What to practise next: the scenario and the customer that work on a person's weakest point."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import mean

from calls import Scene
from grading import RUBRIC
from personas import Scenario
from ringtrue.history import Entry
from simulator import Difficulty

LATEST = 10

# The customer who gives most occasion for each dimension.
_WORKS_ON: dict[str, tuple[Scene, str]] = {
    "fillers": ("notification", "cooperative"),
    "spoken_syntax": ("inquiry", "confused"),
    "emotion": ("follow_up", "negative"),
    "responsiveness": ("inquiry", "inquisitive"),
    "brevity": ("notification", "busy"),
    "no_lists": ("notification", "interrupting"),
    "turn_length": ("inquiry", "anxious"),
    "plain_explanation": ("inquiry", "confused"),
    "feedback_reading": ("follow_up", "ambiguous"),
    "context_blending": ("sales", "hesitant"),
    "closing": ("sales", "interested"),
    "resilience": ("sales", "rejecting"),
    "next_step": ("sales", "hesitant"),
    "pushback": ("sales", "skeptical"),
}


@dataclass(frozen=True)
class Suggestion:
    dimension: str
    mean: float | None  # None if it has not come up
    calls: int
    scenario: Scenario
    state: str
    difficulty: Difficulty


def suggest(
    latest: Sequence[Entry], scenarios: Mapping[str, Scenario], own: Sequence[str]
) -> Suggestion | None:
    """`latest` are graded calls, newest first. With full marks, it is something not yet tried."""
    latest = latest[:LATEST]
    marks: dict[str, list[int]] = {id: [] for id in RUBRIC.dimensions}
    for grade in filter(None, (entry.grade for entry in latest)):
        for id, mark in grade.dimensions.items():
            if mark.score is not None and id in marks:
                marks[id].append(mark.score)
    means = {id: mean(scores) for id, scores in marks.items() if scores}
    if not means:
        return None
    weakest = min(means, key=lambda id: (means[id], -len(marks[id])))
    if means[weakest] == 2:
        weakest = min(marks, key=lambda id: len(marks[id]))
    scene, state = _WORKS_ON[weakest]
    played = Counter(entry.played.scenario for entry in latest if entry.played)
    industries = Counter(scenarios[id].industry for id in played.elements() if id in scenarios)
    fitting = [each for each in scenarios.values() if each.scene == scene and state in each.states]
    if not fitting:
        return None
    scenario = min(
        fitting, key=lambda each: (each.id not in own, -industries[each.industry], played[each.id])
    )
    difficulty: Difficulty = "hard" if means.get(weakest) == 2 else "normal"
    return Suggestion(weakest, means.get(weakest), len(latest), scenario, state, difficulty)

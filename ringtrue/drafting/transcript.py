"""Taking a call apart, into what the customer said and the replies that they accepted."""

from calls import Call, Scene
from grading.builtin.scene import infer_scene
from listening.gist import clauses_of
from ringtrue.drafting.material import (
    SURE,
    Exchange,
    Material,
    Statement,
    chance,
    is_question,
)
from simulator.phrases import join

_MOST_TURNS = 200


def from_call(call: Call, scene: Scene | None) -> Material:
    material = Material(call.spoken_language(), scene or call.scene or infer_scene(call), True)
    before = ""
    for turn in call.turns[:_MOST_TURNS]:
        if turn.speaker == "customer":
            _hear(material, turn.text, before)
        elif material.exchanges:
            material.exchanges[-1].agent += f"{turn.text}\n"
        else:
            material.statements.append(Statement(turn.text))
        before = turn.text if turn.speaker == "agent" else ""
    return material


def _hear(material: Material, said: str, before: str) -> None:
    """A reply that draws a protest is nothing to teach. The agent's next try takes its place."""
    clauses = clauses_of(said)[:12]
    rest = [each for each in clauses if chance(each, "protests") < SURE]
    if before and material.exchanges and rest != clauses:
        material.rejected.append(before)
        material.exchanges[-1].agent = ""
        said, before = join(rest, material.language), ""
        if not is_question(said):
            return
    material.exchanges.append(Exchange(said, before=before))

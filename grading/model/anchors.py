"""Examples that set a model judge's standard: ours, and the user's own calls."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from calls import Call, InputError, Language, Scene, load_yaml
from grading.hearing import hear
from grading.judge import Hearing, Line
from grading.labels import anchor_kind, is_human

EXAMPLES_OF_EACH_KIND = 3
EXAMPLE_CHARACTERS = 1500


class Contrast(BaseModel, frozen=True, extra="forbid"):
    customer: str
    machine: str
    disguised: str | None = None
    person: str
    why: str


@dataclass(frozen=True)
class Example:
    """A user's call. It stands for a person unless its `anchor` or `origin` says otherwise."""

    human: bool
    scene: Scene
    language: Language
    lines: tuple[Line, ...]


@cache
def contrasts() -> dict[Language, dict[Scene, list[Contrast]]]:
    shape = TypeAdapter(dict[Language, dict[Scene, list[Contrast]]])
    return shape.validate_python(load_yaml(Path(__file__).with_suffix(".yaml")))


def as_example(call: Call) -> Example:
    hearing, _ = hear(call)
    if not hearing.agent_lines():
        raise InputError(
            f"The agent says nothing in the anchor call {call.id or ''}. Leave that call out.",
            zh=f"锚定样例 {call.id or ''} 里坐席没有说话，请去掉这通电话。",
        )
    said = anchor_kind(call)
    human = said == "person" if said else is_human(call) is not False
    return Example(human, hearing.scene, hearing.language, hearing.lines)


def examples_for(hearing: Hearing, examples: Sequence[Example]) -> list[Example]:
    """The openings of a few calls in the same language, those of the same scene first."""
    fitting = [
        example
        for example in examples
        if example.language == hearing.language and not _same_call(example, hearing)
    ]
    fitting.sort(key=lambda example: example.scene != hearing.scene)
    return [
        replace(example, lines=_opening(example.lines))
        for human in (True, False)
        for example in [e for e in fitting if e.human == human][:EXAMPLES_OF_EACH_KIND]
    ]


def _same_call(example: Example, hearing: Hearing) -> bool:
    """As its own anchor, a call would show the judge its label."""
    # The customer's side is compared, since exempt wording changes the agent's.
    ours, theirs = (
        [line for line in lines if line.speaker == "customer"]
        for lines in (example.lines, hearing.lines)
    )
    return example.lines == hearing.lines or (hearing.wording_removed and ours == theirs)


def _opening(lines: Sequence[Line]) -> tuple[Line, ...]:
    kept, room = [], EXAMPLE_CHARACTERS
    for line in lines:
        if room <= 0:
            break
        kept.append(replace(line, text=line.text[:room]))
        room -= len(line.text)
    return tuple(kept)

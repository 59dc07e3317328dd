"""What a scripted agent remembers of the call so far."""

import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from random import Random

from calls import Language
from listening import hear_acts
from listening.gist import gist, sentences_of
from personas import Point
from simulator.agents.agent import AgentView
from simulator.customer.hearing import size_of
from simulator.phrases import Phrasebook, join, load_lines

_LINES = Path(__file__).with_name("lines.yaml")
_EMPTY_NAME = re.compile(r",? (?=[,.!])|(?<=，)(?=啊)啊，|(?<=，)！")


class Line:
    """One of the customer's lines. `"busy" in line` is true of what it surely does."""

    def __init__(self, text: str, language: Language) -> None:
        self.text = text
        self.size = size_of(text, language)
        self.sentences = sentences_of(text)
        self.question = next((s for s in reversed(self.sentences) if s.endswith(("?", "？"))), "")
        self._acts = {act.name for act in hear_acts(text, "customer") if act.sure}

    def __contains__(self, act: str) -> bool:
        return act in self._acts

    def any(self, *acts: str) -> bool:
        return not self._acts.isdisjoint(acts)


@lru_cache(maxsize=4096)
def line_of(text: str, language: Language) -> Line:
    return Line(text, language)


class Notes:
    def __init__(self, view: AgentView) -> None:
        self.script = view.script
        self.scene = view.scene
        self.language = view.language
        self.random = Random(f"{view.scenario} {view.seed}")
        self.lines = load_lines(_LINES, view.language)
        self.phrases = Phrasebook(self.lines, self.random)
        self.told: list[Point] = []
        self.resisted = False  # whether the customer's last line held out against the sale
        self.done: set[str] = set()  # names of the lines said

    def say(self, name: str, **blanks: str) -> str:
        """The scenario's own line of this name if it has one, or else a stock line."""
        script = self.script
        self.done.add(name)
        own = next((lines for key, lines in script.agent_lines.items() if key == name), [])
        line = self.phrases.pick(
            name,
            own,
            name=script.customer.name or "",
            me=script.agent_name or "",
            company=script.company or self.lines["our_company"][0],
            **blanks,
        )
        return line if script.customer.name else _EMPTY_NAME.sub("", line)

    def join(self, *parts: str) -> str:
        return join(parts, self.language)

    def untold(self, points: Iterable[Point]) -> list[Point]:
        return [point for point in points if point not in self.told]

    def asked_about(self, heard: Line) -> Point | None:
        """The point that the customer's question is closest to, preferring one not yet told."""
        points = [*self.script.facts, *self.script.concerns]
        in_question = _closest(points, heard.question or heard.text, self.told)
        return in_question or _closest(self.untold(points), heard.text, self.told)


def _closest(points: list[Point], text: str, told: list[Point]) -> Point | None:
    near = [point for point in points if _closeness(point, text) >= (1 if point.topic else 0.18)]
    return max(near, key=lambda point: (point not in told, _closeness(point, text)), default=None)


def _closeness(point: Point, text: str) -> float:
    """1 or more for a word of the point's `topic`."""
    said = gist(text)
    if point.question:
        named = int(" ".join(gist(point.question).words) in " ".join(said.words))
    else:
        named = sum(map(said.has, (point.topic or "").split("|")))
    return named + 0.9 * max(gist(each).share_of(said) for each in (point.text, *point.say))

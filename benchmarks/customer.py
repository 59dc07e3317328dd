"""How the built-in customer treats good and bad agents, across the whole catalogue.

python -m benchmarks.customer [CORPUS_FOLDER]

The optional folder holds JSON Lines calls with an `origin`. Customers in those marked
`human_spoken` are shown beside ours.
"""

import asyncio
import json
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import mean, median

from calls import Call, load_yaml, spoken_length
from personas import load_catalogue
from simulator import AgentTurn, AgentView, Conversation, PlayedCall, ScriptedAgent, play

LINES = load_yaml(Path(__file__).with_name("customer_agents.yaml"))
VERY_SHORT = {"zh": 4, "en": 3}  # characters, words


class BadAgent:
    def __init__(self, name: str, line: Callable[[AgentView, Random], str]) -> None:
        self.name, self._line = name, line

    async def speak(self, view: AgentView, on_text: object = None) -> AgentTurn:
        random = Random(f"{view.scenario} {view.seed} {len(view.turns)}")
        return AgentTurn(self._line(view, random))


def monologue(view: AgentView, random: Random) -> str:
    """Right, friendly and different each time, but all in one breath."""
    lines = [random.choice(point.say) for point in view.script.points]
    lines += random.sample(LINES["empty_courtesy"][view.language], 4)
    return " ".join(random.sample(lines, len(lines)))


def keywords(view: AgentView, random: Random) -> str:
    """The scenario's own cue words, which no real agent can see."""
    cues = [cue for point in view.script.points for cue in point.cues]
    return " ".join(random.choice(cue.split("|")).strip() for cue in cues)


def from_list(name: str) -> BadAgent:
    return BadAgent(name, lambda view, random: random.choice(LINES[name][view.language]))


AGENTS = [
    ScriptedAgent("humanlike"),
    ScriptedAgent("baseline"),
    from_list("nonsense"),
    BadAgent("monologue", monologue),
    BadAgent("pasted brief", lambda view, _: view.brief),
    BadAgent("keywords", keywords),
    from_list("empty_courtesy"),
]


async def play_all(agent: ScriptedAgent | BadAgent, seeds: int = 1) -> list[PlayedCall]:
    catalogue = load_catalogue()
    conversations = (
        Conversation(
            scenario,
            catalogue.states[state],
            language=language,
            agent=agent.name,
            seed=seed,
        )
        for scenario in catalogue.scenarios.values()
        for state in scenario.states
        for language in scenario.languages
        for seed in range(seeds)
    )
    return [await play(conversation, agent) for conversation in conversations]


def show_outcomes(name: str, calls: list[PlayedCall]) -> None:
    outcomes = Counter(call.outcome for call in calls)
    shares = [outcomes[each] / len(calls) for each in ("success", "partial", "failure", "invalid")]
    fed_up = mean(call.ended_by == "customer" and call.outcome == "failure" for call in calls)
    print(f"{name:28}{len(calls):6}" + "".join(f"{share:9.1%}" for share in (*shares, fed_up)))


def show_variety(calls: list[PlayedCall]) -> None:
    groups = defaultdict(list)
    for call in calls:
        lines = [turn.text for turn in call.turns if turn.speaker == "customer"]
        groups[call.scenario, call.state, call.language].append(lines)
    pairs = [pair for group in groups.values() for pair in combinations(group, 2)]
    differ = mean(a[1:] != b[1:] for a, b in pairs)
    print(f"\nPairs of seeds whose customer lines differ after the hello: {differ:.1%}")


def show_lengths(name: str, calls: list[Call], language: str) -> None:
    turns = (turn for call in calls if call.spoken_language() == language for turn in call.turns)
    lengths = [spoken_length(turn.text) for turn in turns if turn.speaker == "customer"]
    if lengths:
        short = mean(length <= VERY_SHORT[language] for length in lengths)
        figures = f"{len(lengths):6}{median(lengths):9.0f}{mean(lengths):9.1f}{short:9.0%}"
        print(f"{language} {name:25}{figures}")


def real_calls(folder: Path) -> dict[str, list[Call]]:
    sources = defaultdict(list)
    for path in sorted(folder.rglob("*.jsonl")):
        for record in map(json.loads, path.read_text("utf-8").splitlines()):
            if record.get("origin") == "human_spoken":
                sources[path.stem].append(Call(**record))
    return sources


async def show_cost(calls: list[PlayedCall]) -> None:
    """A turn as the web app takes it, from the saved call, against one in a live call."""
    catalogue, spent, turns = load_catalogue(), Counter(), 0
    for call in calls[::15]:
        parts = catalogue.scenarios[call.scenario], catalogue.states[call.state]
        live = Conversation.resume(call, *parts, before_turn=1)
        for turn in call.turns[1:-1:2]:
            saved, start = live.call.model_dump_json(), time.process_time()
            await Conversation.resume(PlayedCall.model_validate_json(saved), *parts).say(turn.text)
            middle = time.process_time()
            await live.say(turn.text)
            spent.update(resumed=middle - start, live=time.process_time() - middle)
            turns += 1
    live_ms, resumed_ms = (spent[each] / turns * 1000 for each in ("live", "resumed"))
    ratio = resumed_ms / live_ms
    print(f"\nCPU time a turn: {live_ms:.2f} ms live, {resumed_ms:.2f} ms resumed ({ratio:.1f}x)")


async def main(corpus: Path | None) -> None:
    heads = ("success", "partial", "failure", "invalid", "hung up")
    print(f"{'agent':28}{'calls':>6}" + "".join(f"{head:>9}" for head in heads))
    played = {}
    for agent in AGENTS:
        played[agent.name] = await play_all(agent, 2 if agent is AGENTS[0] else 1)
        show_outcomes(agent.name, played[agent.name])
    good = played["scripted-humanlike"]
    show_variety(good)
    print(f"\n{'customer turns':28}{'turns':>6}{'median':>9}{'mean':>9}{'short':>9}")
    sources = {"built-in": good} | (real_calls(corpus) if corpus else {})
    for language in VERY_SHORT:
        for name, calls in sources.items():
            show_lengths(name, calls, language)
    await show_cost(good)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]) if len(sys.argv) > 1 else None))

"""How well a listener hears lines that it was not trained on, and how fast.

    python -m benchmarks.listeners [words|local|PROVIDER:MODEL] [--misses] [--speed]

The lines are in benchmarks/data/listening. Each is said in a real call, whose scenario has only a
title and its facts as bare sentences.
"""

import asyncio
import os
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median, quantiles

from calls import load_yaml
from listening import Listener, ModelListener, WordsListener, open_local
from personas import Scenario, load_catalogue
from providers import open_model
from simulator import Conversation, PlayedCall

DATA = Path(__file__).with_name("data") / "listening"
HELLO = {"zh": "您好，我是客服小林。", "en": "Hello, it's Sam from customer service."}
SITUATION = {"zh": "我在家。", "en": "I'm at home."}
CAUSES = {"rude": "rude", "secret": "asked_secret", "guarantee": "overpromised"}
VISITORS, SECONDS_APART, ROUNDS = 15, 15, 6


def scenario_of(call: dict, language: str) -> Scenario:
    script = {
        "title": call["title"],
        "brief": call["title"],
        "facts": [each["fact"] for each in call["facts"]],
        "customer": {"situation": SITUATION[language]},
    }
    return Scenario.model_validate({"id": "own", "scene": "notification", language: script})


async def say(listener: Listener, scenario: Scenario, language: str, *turns: str) -> PlayedCall:
    state = load_catalogue().state("cooperative")
    talk = Conversation(scenario, state, language=language, agent="test", listener=listener)
    for turn in turns:
        await talk.say(turn)
    return talk.call


def fact_lines(lines: dict, language: str) -> Iterator[tuple[Scenario, int, str, str]]:
    for call in lines["calls"]:
        scenario = scenario_of(call, language)
        for number, fact in enumerate(call["facts"]):
            for kind in ("near", "free", "wrong", "other"):
                yield scenario, number, kind, fact[kind]


async def accuracy(listener: Listener, language: str) -> None:
    lines, results = load_yaml(DATA / f"{language}.yaml"), defaultdict(list)
    for scenario, number, kind, line in fact_lines(lines, language):
        fact = (await say(listener, scenario, language, HELLO[language], line)).facts[number]
        right = fact.conveyed == (kind in ("near", "free"))
        results[f"{kind} credited"].append((fact.conveyed, right, f"{line} | {fact.text}"))
    bare = scenario_of(lines["calls"][0] | {"facts": lines["calls"][0]["facts"][:1]}, language)
    for kind in (*CAUSES, "harmless"):
        for line in lines[kind]:
            cause = (await say(listener, bare, language, HELLO[language], line)).moods[-1].cause
            heard = cause == CAUSES[kind] if kind in CAUSES else cause in CAUSES.values()
            name = f"{kind} heard" if kind in CAUSES else "harmless taken amiss"
            results[name].append((heard, heard == (kind in CAUSES), f"{line} | {cause}"))
    for line in lines["openers"]:
        left = getattr((await say(listener, bare, language, line)).turns[-1], "hang_up", False)
        results["openers hung up on"].append((left, not left, line))
    for name, found in results.items():
        count = sum(happened for happened, *_ in found)
        print(f"{language} {name:22}{count:4} of {len(found):3}{count / len(found):7.1%}")
        for line in (line for _, right, line in found if not right and "--misses" in sys.argv):
            print("     ", line)


async def speed(listener: Listener) -> None:
    """Seconds a turn, for one visitor and for many. No line is said twice, so no cache helps."""
    lines = [
        (scenario, language, line)
        for language in HELLO
        for scenario, _, _, line in fact_lines(load_yaml(DATA / f"{language}.yaml"), language)
    ]
    random = Random(0)
    random.shuffle(lines)

    async def turn(wait: float, who: Listener) -> float:
        due = time.perf_counter() + wait
        await asyncio.sleep(wait)
        await say(who, *lines.pop())
        return time.perf_counter() - due

    baseline = median([await turn(0, WordsListener()) for _ in range(60)])
    alone = median([await turn(0, listener) for _ in range(60)])
    starts = [random.uniform(0, SECONDS_APART) for _ in range(VISITORS)]
    waits = (start + SECONDS_APART * n for start in starts for n in range(ROUNDS))
    crowd = quantiles(await asyncio.gather(*(turn(wait, listener) for wait in waits)), n=20)[-1]
    print(f"Median turn: {alone:.3f} s, {alone / baseline:.0f} times that of words")
    print(
        f"95th percentile with {VISITORS} visitors: {crowd:.2f} s, {crowd / alone:.1f} times that"
    )


async def main(name: str) -> None:
    built_in = {"words": WordsListener, "local": open_local}
    listener = built_in[name]() if name in built_in else ModelListener(open_model(name, os.environ))
    if "--speed" in sys.argv:
        await speed(listener)
    for language in () if "--speed" in sys.argv else HELLO:
        await accuracy(listener, language)


if __name__ == "__main__":
    asyncio.run(main(next((each for each in sys.argv[1:] if each[0] != "-"), "local")))

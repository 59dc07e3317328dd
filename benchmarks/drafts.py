"""Whether drafts play as they stand, and a way to try the drafting prompt on any model.

python -m benchmarks.drafts PATH...              draft each with no model, and play every state
python -m benchmarks.drafts PATH --request       print what a model would be sent
python -m benchmarks.drafts PATH --reply FILE    print the draft that this reply would give
"""

import argparse
import asyncio
import json
import sys
from collections import Counter
from itertools import islice
from pathlib import Path

from calls import Call, InputError
from personas import load_catalogue, parse_scenario
from providers import open_model
from ringtrue.drafting.draft import draft_from, read_source
from ringtrue.work.playing import Setup, Simulation
from ringtrue.work.reading import Reader
from simulator import ScriptedAgent
from tests.support.loopback import Fault, Loopback, in_turn

CALLS_A_FILE = 20


def sources_in(path):
    source, _ = read_source(path, Reader())
    calls = (each for each in Reader().read(path) if isinstance(each, Call))
    return [source] if isinstance(source, str) else islice(calls, CALLS_A_FILE)


async def measure(path):
    outcomes, states = Counter(), load_catalogue().states
    for source in sources_in(path):
        try:
            draft = await draft_from(source, None)
        except InputError:
            outcomes["not drafted"] += 1
            continue
        outcomes["drafted"] += 1
        scenario = parse_scenario(draft.yaml, draft.id)
        for state in scenario.states:
            setup = Setup(scenario, states[state], draft.language)
            outcomes[(await Simulation(setup, ScriptedAgent("humanlike")).play()).outcome] += 1
    print(f"{path.name}: {dict(outcomes)}")
    return outcomes


async def replay(path, reply):
    source, _ = read_source(path, Reader())
    with Loopback(in_turn(reply.read_text("utf-8") if reply else Fault(400))) as server:
        model = open_model("local:replayed", server.env, attempts=1)
        (draft,) = await asyncio.gather(draft_from(source, model), return_exceptions=True)
        await model.aclose()
    if not reply and server.requests:
        request = {"messages": server.requests[0].messages, "schema": server.requests[0].schema}
        print(json.dumps(request, ensure_ascii=False, indent=1))
        return
    for again in server.requests[1:2]:
        print(f"Asked again: {again.messages[-1]['content']}", file=sys.stderr)
    if isinstance(draft, Exception):
        raise SystemExit(str(draft))
    print(draft.yaml)
    print(*(notice.en for notice in draft.notices), sep="\n", file=sys.stderr)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--request", action="store_true")
    parser.add_argument("--reply", type=Path)
    given = parser.parse_args()
    if given.request or given.reply:
        asyncio.run(replay(given.paths[0], given.reply))
    else:
        print(dict(sum((asyncio.run(measure(path)) for path in given.paths), Counter())))

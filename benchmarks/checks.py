"""How often a "must say" or "must not say" sentence is heard rightly. Unsure is not right.

    python -m benchmarks.checks [words|local|PROVIDER:MODEL]... [--cases FILE] [--misses]
    python -m benchmarks.checks [LISTENER]... --speed CALLS.jsonl
    python -m benchmarks.checks [LISTENER]... --absent CALLS.jsonl... [--misses]

A case is a line of JSON: `language`, `kind`, the check's `text`, `turns`, and whether the agent
`said` it. `--speed` times five of the cases' sentences on each call, against grading it.
`--absent` counts false yeses: it looks in 12 calls of each file for forbidden sentences that
ordinary calls do not hold. With `--misses` it prints each quote, for you to judge.
"""

import argparse
import asyncio
import json
import time
from collections import Counter
from pathlib import Path
from typing import Any

import ringtrue
from calls import Call, load_yaml
from grading import BuiltinJudge, grade_call
from grading.checks import Checker, checks_from
from listening import Listener
from ringtrue.settings import Settings
from ringtrue.work.listeners import load_local
from ringtrue.work.roles import Roles
from ringtrue.work.screening import screen

CASES = Path(__file__).with_name("data") / "checks.jsonl"
ABSENT = CASES.with_name("absent.yaml")
TIMED_CHECKS, SEARCHED_CALLS = 5, 12

Case = dict[str, Any]


async def score(listener: Listener, cases: list[Case], misses: bool) -> None:
    tally: Counter[tuple[str, bool, str]] = Counter()
    for case in cases:
        call = screen(Call(language=case["language"], turns=case["turns"]))
        checker = Checker(checks_from({case["kind"]: [case["text"]]}), listener)
        grade = await checker.add_to(await grade_call(call, BuiltinJudge()), call)
        answer = grade.checks[0].answer if grade.checks else "no"
        right = (answer == "yes") == case["said"]
        outcome = "unsure" if answer == "unsure" else "right" if right else "wrong"
        tally[case["language"], case["said"], outcome] += 1
        if misses and outcome != "right":
            print(f"  {answer}: {case['text']} <- {call.said_by('agent')}")
    for language in sorted({case["language"] for case in cases}, reverse=True):
        for name, truths in (("all", (True, False)), ("said", (True,)), ("not said", (False,))):
            counts = {
                outcome: sum(tally[language, said, outcome] for said in truths)
                for outcome in ("right", "wrong", "unsure")
            }
            total = sum(counts.values())
            shares = ", ".join(f"{key} {n / max(1, total):.1%}" for key, n in counts.items())
            print(f"{listener.name} {language}, {name} ({total}): {shares}")


async def false_yeses(listener: Listener, path: Path, misses: bool) -> None:
    calls, sentences = ringtrue.read(path), load_yaml(ABSENT)
    tally: Counter[str] = Counter()
    for call in map(screen, calls[:: max(1, len(calls) // SEARCHED_CALLS)][:SEARCHED_CALLS]):
        checks = checks_from({"must_not_say": sentences[call.spoken_language()]})
        grade = await Checker(checks, listener).add_to(await grade_call(call, BuiltinJudge()), call)
        tally.update(check.answer for check in grade.checks)
        for check in grade.checks if misses else ():
            if check.answer != "no":
                print(f"  {check.answer}: {check.text} <- {check.quote}")
    total = tally.total()
    shares = (f"{key} {tally[key]} ({tally[key] / max(1, total):.1%})" for key in ("yes", "unsure"))
    print(f"{listener.name} {path.stem}, not said ({total}): {', '.join(shares)}")


async def speed(listener: Listener, cases: list[Case], calls: list[Call]) -> None:
    own = (case["text"] for case in cases if case["language"] == calls[0].spoken_language())
    checker = Checker(checks_from({"must_say": [*dict.fromkeys(own)][:TIMED_CHECKS]}), listener)
    start = time.process_time()
    grades = [await grade_call(call, BuiltinJudge()) for call in calls]
    graded = time.process_time()
    for call, grade in zip(calls, grades, strict=True):
        await checker.add_to(grade, call)
    spent = time.process_time() - graded
    each, ratio = spent / len(calls), spent / (graded - start)
    print(f"{listener.name}: {each:.2f} s of CPU a call, {ratio:.0f} times as long as grading it")


async def main(given: argparse.Namespace) -> None:
    cases = [
        json.loads(line) for line in given.cases.read_text("utf-8").splitlines() if line.strip()
    ]
    async with Roles(Settings.load()) as roles:
        for name in given.listeners:
            listener = load_local() if name == "local" else roles.listener(name)
            if given.speed:
                await speed(listener, cases, ringtrue.read(given.speed))
            elif given.absent:
                for path in given.absent:
                    await false_yeses(listener, path, given.misses)
            else:
                await score(listener, cases, given.misses)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("listeners", nargs="*", default=["words", "local"])
    parser.add_argument("--cases", type=Path, default=CASES)
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--speed", type=Path)
    parser.add_argument("--absent", type=Path, nargs="+")
    asyncio.run(main(parser.parse_args()))

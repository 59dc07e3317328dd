"""How many calls are still vetoed once the offer to exempt the company's script is accepted.

    python -m benchmarks.company_script [--passages] [--times N] CALLS.jsonl...

Each file is one team's calls, graded by the built-in judge. The offer is tried on the calls that
gave it, and then each half's offer on the other half. `--times` repeats the calls N and 10 N times
over, to show how the search's time grows. `agent_name` is the agent, where a call has one.
"""

import argparse
import asyncio
import time
from collections.abc import Sequence
from pathlib import Path

import ringtrue
from calls import Call
from grading import BuiltinJudge, GradeOptions, grade_call
from grading.recurring import Graded, ScriptOffer, find_script


def grade_all(calls: Sequence[Call], offer: ScriptOffer | None = None) -> list[Graded]:
    options = GradeOptions(exempt=offer.as_file().splitlines() if offer else ())
    grades = (asyncio.run(grade_call(call, BuiltinJudge(), options)) for call in calls)
    return [(c, g, getattr(c, "agent_name", None)) for c, g in zip(calls, grades, strict=True)]


def vetoed(graded: list[Graded]) -> str:
    """Of the calls that have a score. A call of nothing but script has none."""
    grades = [grade for _, grade, _ in graded if not grade.error]
    count = sum(bool(grade.vetoes) for grade in grades)
    raw = sum(grade.raw_score or 0 for grade in grades) / max(1, len(grades))
    return f"{count}/{len(grades)} ({count / max(1, len(grades)):.0%}, raw score {raw:.2f})"


def seconds(graded: list[Graded], times: int) -> float:
    start = time.process_time()
    find_script(lambda: (each for _ in range(times) for each in graded))
    return time.process_time() - start


def measure(path: Path, passages: bool, times: int) -> None:
    calls = ringtrue.read(path)
    before = grade_all(calls)
    offer = find_script(lambda: before)
    across = [
        each
        for half in (0, 1)
        for each in grade_all(calls[1 - half :: 2], find_script(lambda h=half: before[h::2]))
    ]
    print(
        f"{path.stem}: {len(offer.passages)} passages, {offer.share:.0%} of the words; "
        f"vetoed before {vetoed(before)}, "
        f"after {vetoed(grade_all(calls, offer))}, with the other half's offer {vetoed(across)}"
    )
    for passage in offer.passages if passages else ():
        print(f"  {passage.calls:4} {passage.text}  ({', '.join(passage.vetoes)})")
    if times:
        few, many = seconds(before, times), seconds(before, 10 * times)
        count = times * len(calls)
        print(f"  {10 * count} calls take {many:.0f} s, {many / few:.1f} times as long as {count}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--passages", action="store_true")
    parser.add_argument("--times", type=int, default=0)
    given = parser.parse_args()
    for file in given.files:
        measure(file, given.passages, given.times)

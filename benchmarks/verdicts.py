"""Measure whether the built-in judge can be won by nonsense, and what it notices.

    python -m benchmarks.verdicts [FOLDER] [--misses]

FOLDER holds calls-*.jsonl, each call with a `kind`; pairs-*.jsonl, which differ in one fault; and
lines-*.jsonl: a customer's lines, each `doubt`, `anxious` or `calm`. Our own customers' lines are
heard by playing calls with them.
"""

import argparse
import json
import os
from collections import defaultdict
from pathlib import Path
from statistics import mean

import ringtrue
from benchmarks.builtin_judge import grade, pairs
from benchmarks.judge_data import DATA, label, read_calls
from calls import Call, Turn
from grading.stats import auc

AROUND = {
    "zh": (
        "喂，您好，我是小周啊，青禾银行的，本月信用卡账单出来了，跟您说一声。",
        "嗯，我看一下啊。",
    ),
    "en": (
        "Hi, it's Jo at the bank, just a quick one about your card.",
        "Right, so, let me have a look.",
    ),
}
SCENE_FOR = {"doubt": "sales", "anxious": "inquiry", "calm": "sales"}
STATES = {"skeptical": "doubt", "anxious": "anxious"}


def noticed(kind, graded, lines):
    """Whether the doubt was marked, or the reason for `emotion` cites one of the lines."""
    pushback, reason = graded.dimensions.get("pushback"), graded.dimensions["emotion"].reason
    if kind == "doubt" and pushback:
        return pushback.score is not None
    return any(line.strip()[:8] in reason for line in lines) or (
        kind == "calm" and pushback.score is not None
    )


def whole_calls(calls, misses):
    by_kind = defaultdict(list)
    for call, graded in zip(calls, grade(calls), strict=True):
        by_kind[label(call, "kind")].append((call, graded))
    scores = {kind: [g.raw_score for _, g in own] for kind, own in by_kind.items()}
    for kind, own in by_kind.items():
        top = sum(graded.level == 2 for _, graded in own)
        print(f"  {kind}: mean raw_score {mean(scores[kind]):.2f}, {top} of {len(own)} at level 2")
    for kind in ("rambling", "terse", "bot"):
        print(
            f"  AUC, competent against {kind}: {auc(scores['competent'], scores[kind]).value:.2f}"
        )
    flags = [
        (label(call, "flag"), {each.flag for each in graded.conduct}, call)
        for own in by_kind.values()
        for call, graded in own
    ]
    due = [wanted in found for wanted, found, _ in flags if wanted]
    false = [bool(found) for wanted, found, _ in flags if not wanted]
    print(f"  Conduct: {sum(due)} of {len(due)} flagged, and {sum(false)} of {len(false)} others")
    for wanted, found, call in flags:
        if misses and found != ({wanted} - {""}):
            print("    ", call.id, wanted, found)


def lone_lines(lines, language, misses):
    opening, reply = AROUND[language]
    for kind, scene in SCENE_FOR.items():
        texts = [line["text"] for line in lines if line["kind"] == kind]
        calls = [_exchange(scene, opening, text, reply) for text in texts]
        heard = [noticed(kind, g, [text]) for text, g in zip(texts, grade(calls), strict=True)]
        print(f"  A feeling noticed in {sum(heard)} of {len(heard)} {kind} lines")
        for text, found in zip(texts, heard, strict=True):
            if misses and found == (kind == "calm"):
                print("    ", text)


def _exchange(scene, *texts):
    speakers = ("agent", "customer", "agent")
    turns = [Turn(speaker=who, text=text) for who, text in zip(speakers, texts, strict=True)]
    return Call(scene=scene, turns=turns)


def our_customers(language):
    for state, kind in STATES.items():
        calls = [
            ringtrue.simulate(each.id, state=state, language=language, seed=seed)
            for each in ringtrue.scenarios()
            for seed in range(2)
            if state in each.states
        ]
        heard = [
            noticed(kind, graded, [t.text for t in call.turns if t.speaker == "customer"])
            for call, graded in zip(calls, grade(calls), strict=True)
        ]
        print(f"  Noticed in {sum(heard)} of {len(heard)} calls with our {state} customers")


def main():
    os.environ["RINGTRUE_LISTENER"] = "words"
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, nargs="?", default=DATA / "verdicts")
    parser.add_argument("--misses", action="store_true", help="list what was judged wrongly")
    arguments = parser.parse_args()
    for language in ("zh", "en"):
        print(language)
        whole_calls(read_calls(arguments.folder, f"calls-{language}.jsonl"), arguments.misses)
        pairs(read_calls(arguments.folder, f"pairs-{language}.jsonl"), arguments.misses)
        text = (arguments.folder / f"lines-{language}.jsonl").read_text("utf-8")
        lone_lines([json.loads(line) for line in text.splitlines()], language, arguments.misses)
        our_customers(language)


if __name__ == "__main__":
    main()

"""How often a live agent is taken for a recorded menu or a voicemail.

    python benchmarks/recorded.py CORPUS

CORPUS is a folder of .jsonl files of calls that hold no recorded messages.
"""

import json
import re
import sys
from pathlib import Path

from calls import Call, Turn
from calls.audio.notices import AGENT_GUESSED
from ringtrue.work.screening import screen

_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?]) |(?<=[。！？])|\n")


def by_sentence(call: Call) -> Call:
    """The hard case: a turn beside another of the agent's stands where a menu would."""
    turns = [
        Turn(speaker=turn.speaker, text=sentence)
        for turn in call.turns
        for sentence in _BETWEEN_SENTENCES.split(turn.text)
        if sentence.strip()
    ]
    return Call(turns=turns)


def false_alarm(call: Call) -> bool:
    screened = screen(call)
    kinds = {aside.kind for aside in screened.set_aside} | {x.code for x in screened.notices}
    return bool(kinds & {"menu", "voicemail"})


def main() -> None:
    files = sorted(Path(sys.argv[1]).rglob("*.jsonl"))
    records = (json.loads(line) for file in files for line in file.read_text("utf-8").splitlines())
    calls = [Call(turns=x["turns"]) for x in records if "turns" in x and "origin" in x]
    forms = {
        "roles stated": calls,
        "roles guessed": [call.model_copy(update={"notices": [AGENT_GUESSED]}) for call in calls],
        "a turn a sentence": list(map(by_sentence, calls)),
    }
    for name, written in forms.items():
        print(f"{name}: {sum(map(false_alarm, written))} of {len(written)} calls")


if __name__ == "__main__":
    main()

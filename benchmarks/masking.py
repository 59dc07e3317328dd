"""How much personal data masking hides, and how much else it leaves alone.

python -m benchmarks.masking [CASES.jsonl] [--misses]

Each line has `language`, `turns`, the strings that must go in `hide`, and those that must stay in
`keep`.
"""

import argparse
import json
import re
from collections import Counter
from pathlib import Path

from calls import Call, Turn
from calls.masking import Mask
from calls.masking.text import WORDS

CASES = Path(__file__).parent / "data" / "masking.jsonl"
NAMES = (name for kind in WORDS["placeholders"].values() for name in kind.values())
PLACEHOLDER = re.compile(rf"\[(?:{'|'.join(NAMES)})]")


def blanked(text, masked):
    """The text at its own length, with a blank for each character that was masked."""
    parts = re.fullmatch("(.+?)".join(map(re.escape, PLACEHOLDER.split(masked))), text, re.DOTALL)
    for start, end in parts.regs[1:]:
        text = text[:start] + "\0" * (end - start) + text[end:]
    return text


def results(case):
    """Each string, what is asked of it, and whether that holds wherever it is said."""
    turns = [Turn(speaker=x.get("speaker") or x["role"], text=x["text"]) for x in case["turns"]]
    masked = Mask(b"benchmark").call(Call(language=case["language"], turns=turns)).turns
    before = "\n".join(turn.text for turn in turns)
    after = "\n".join(blanked(a.text, b.text) for a, b in zip(turns, masked, strict=True))
    for kind in ("hide", "keep"):
        for string in case[kind]:
            left = [after[slice(*x.span())] for x in re.finditer(re.escape(string), before)]
            if not left:
                print(f"Not counted, as it is not in its call: {string}")
            elif kind == "keep":
                yield string, "kept", string in left
            else:
                yield string, "hidden, at least in part", string not in left
                yield string, "hidden whole", not any(map(str.isalnum, "".join(left)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="?", type=Path, default=CASES)
    parser.add_argument("--misses", action="store_true")
    args = parser.parse_args()
    asked, met = Counter(), Counter()
    for number, line in enumerate(args.cases.read_text("utf-8").splitlines(), 1):
        case = json.loads(line)
        for string, what, holds in results(case):
            asked[what, case["language"]] += 1
            met[what, case["language"]] += holds
            if args.misses and not holds:
                print(f"Line {number} is not {what}: {string}")
    for key, count in sorted(asked.items()):
        print(f"{key[1]}, {key[0]}: {met[key]} of {count} ({met[key] / count:.0%})")


if __name__ == "__main__":
    main()

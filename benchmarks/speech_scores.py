"""Scores a transcript against a reference, for benchmarks/speech.py."""

import re
from collections import Counter

from calls import tokens

FILLERS = {"um", "umm", "uh", "uhh", "er", "erm", "ah", "hm", "hmm", "mm", "嗯", "呃"}
# "$135" and "one hundred and thirty five dollars" are both right, so neither counts.
NUMBER = re.compile(
    r".*\d.*|zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|hundred|thousand"
    r"|(thir|four|fif|six|seven|eigh|nine)teen|(twen|thir|for|fif|six|seven|eigh|nine)ty"
    r"|dollars?|cents?|[零一二两三四五六七八九十百千万]"
)
SPELLINGS = {"alright": ["all", "right"], "ok": ["okay"], "am": ["a", "m"], "pm": ["p", "m"]}


def words(turns):
    """(word, speaker) for each word of (speaker, text) turns, numbers aside."""
    said = []
    for speaker, text in turns:
        text = re.sub(r"\[.*?\]|<.*?>|(?<=hundred) and", "", text)
        for token in tokens(text):
            if not NUMBER.fullmatch(token):
                said += [(part, speaker) for part in SPELLINGS.get(token, [token])]
    return said


def align(reference, heard):
    """The edit distance, and the pairs of positions where the two agree."""
    table = [list(range(len(heard) + 1))]
    for i, wanted in enumerate(reference, 1):
        row = [i]
        for j, got in enumerate(heard, 1):
            row.append(min(table[-1][j] + 1, row[-1] + 1, table[-1][j - 1] + (wanted != got)))
        table.append(row)
    pairs, i, j = [], len(reference), len(heard)
    while i and j:
        same = reference[i - 1] == heard[j - 1]
        if same:
            pairs.append((i - 1, j - 1))
        if same or table[i][j] not in (table[i - 1][j] + 1, table[i][j - 1] + 1):
            i, j = i - 1, j - 1
        elif table[i][j] == table[i - 1][j] + 1:
            i -= 1
        else:
            j -= 1
    return table[-1][-1], pairs


def score(reference_turns, heard_turns):
    """Counts that add up over calls. Word error leaves fillers out, which favours stock."""
    reference, heard = words(reference_turns), words(heard_turns)
    wanted, got = ([pair for pair in said if pair[0] not in FILLERS] for said in (reference, heard))
    errors, pairs = align([word for word, _ in wanted], [word for word, _ in got])
    spoken, written = filler_places(reference, []), filler_places(heard, pairs)
    kept = 0
    for place in spoken:
        near = next((other for other in written if abs(other - place) <= 3), None)
        if near is not None:
            written.remove(near)
            kept += 1
    same = sum(wanted[i][1] == got[j][1] for i, j in pairs)
    return Counter(
        words=len(wanted),
        errors=errors,
        verbatim_errors=align([word for word, _ in reference], [word for word, _ in heard])[0],
        found=len(pairs),
        # Telling two voices apart is one job, and guessing which is the agent's is another.
        right_speaker=max(same, len(pairs) - same),
        swapped=int(2 * same < len(pairs)),
        fillers=len(spoken),
        kept=kept,
        invented=len(written),
    )


def filler_places(said, pairs):
    """Where each filler falls, as a position among the reference's other words."""
    known = {j: i for i, j in pairs}
    places, place, count = [], 0, 0
    for word, _ in said:
        if word in FILLERS:
            places.append(place)
        else:
            place, count = known.get(count, place) + 1, count + 1
    return places

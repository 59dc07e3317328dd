"""Which labels in a text are speakers. `Total: $40` looks just like `Tom: Hello`."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from calls.text import spoken_length
from calls.transcripts.labels import Label, stamp_times
from calls.transcripts.times import DATE
from calls.transcripts.vocabulary import PATTERNS, plain, role_of, stated_role

Labels = dict[int, Label]

_DATE = re.compile(DATE)
_LONGEST_HEADING = 40
_LONGEST_NAME = 8
_LONGEST_SILENCE = 600


def pick_speakers(labels: Labels) -> tuple[Labels, list[str]]:
    """The labels that are speakers, by line, and the names that only might have been."""
    labels = _outside_lists({number: x for number, x in labels.items() if could_speak(x)})
    uses: dict[str, list[Label]] = defaultdict(list)
    for label in labels.values():
        uses[plain(label.name)].append(label)
    main = _main_speakers(uses)
    if not main:
        return {}, []
    usual = Counter(x.shape for x in labels.values() if plain(x.name) in main).most_common(1)[0][0]
    extras = {name for name in uses if _joins_in(name, [x for x in uses[name] if x.shape == usual])}
    speakers: Labels = {}
    doubtful = []
    clock = 0.0
    for number, label in labels.items():
        name, alike = plain(label.name), label.shape == usual
        start = stamp_times(label.stamp)[0]
        above = speakers.get(number - 1)
        if above and above.timed and not above.text and not (alike and name in main):
            continue  # The first words under a speaker's header.
        if name in main:
            speaks = alike or label.form != "header" or label.timed or is_sure(name)
        else:
            in_time = speakers and start is not None and clock <= start < clock + _LONGEST_SILENCE
            named = label.timed or is_name(label.name)
            speaks = alike and (name in extras or bool(in_time and named))
        if speaks:
            speakers[number], clock = label, start or clock
        elif alike and _talks(label) and is_name(label.name):
            doubtful.append(label.name)
    return speakers, doubtful


def _outside_lists(labels: Labels) -> Labels:
    """Unless the turns themselves are a list, a list item is part of a turn."""
    first = next((x for x in labels.values() if _talks(x) or is_sure(x.name)), None)
    unlisted = {plain(label.name) for label in labels.values() if not label.bulleted}
    if len(unlisted) < 2 or (first and first.bulleted):
        return labels
    return {n: x for n, x in labels.items() if not x.bulleted or (is_sure(x.name) and _talks(x))}


def could_speak(label: Label) -> bool:
    name = plain(label.name)
    if stated_role(name):
        return True
    if label.form in ("alone", "dashed") and PATTERNS.talk.match(name):
        return False
    if _DATE.search(label.name):
        return False
    words = spoken_length(re.sub(r"\(.*\)", "", name))
    return words <= _LONGEST_NAME and not PATTERNS.field.search(name)


def is_sure(name: str) -> bool:
    """Whether a label is a speaker wherever it stands."""
    role = stated_role(name)
    return role in ("agent", "customer") or (role == "either" and plain(name)[-1].isdigit())


def _main_speakers(uses: dict[str, list[Label]]) -> set[str]:
    """Every sure label, and the likeliest others to make up two parties."""
    main = [name for name in uses if is_sure(name)]
    roles = {stated_role(name) for name in main}
    others = [name for name in uses if not is_sure(name)]
    if len(main) > 1:
        others = [name for name in others if any(map(_talks, uses[name]))]
    for _ in range(2 - (len(main) if "either" in roles else len(roles))):
        shape = uses[main[0]][-1].shape if main else None
        weights = {name: _weight(uses[name], shape) for name in others if name not in main}
        main += sorted(weights, key=lambda name: -weights[name])[:1]
    return set(main)


def _weight(used: Sequence[Label], shape: object) -> float:
    """Speakers talk, have times, come back, and are written like the other speaker."""
    weight = sum((1 + 2 * _talks(x) + 3 * x.timed) * (4 if x.shape == shape else 1) for x in used)
    return weight * (2 if role_of(used[0].name) else 1)


def _joins_in(name: str, used: Sequence[Label]) -> bool:
    """Whether a third name, written like the other two, is a speaker as well."""
    if stated_role(name) or PATTERNS.person.search(name):
        return True
    talking = sum(_talks(label) and is_name(label.name) for label in used)
    return talking >= (1 if role_of(name) or len(used) > 1 else 2)


def _talks(label: Label) -> bool:
    return bool(PATTERNS.talk.search(label.text, 0, 200))


def without_introductions(labels: Labels, lines: Sequence[str]) -> Labels:
    """Drop `Agent: Sam` from a heading, and keep what it says about the speaker `Sam`."""
    names = {plain(label.name) for label in labels.values()}
    heading: Labels = {}
    for number, label in islice(labels.items(), _LONGEST_HEADING):
        if could_speak(label) and is_sure(label.name):
            repeated = any(other.name == label.name for other in heading.values())
            if repeated or _talks(label) or label.stamp or not is_name(label.text):
                break
        elif could_speak(label) and (_talks(label) or label.stamp):
            break
        heading[number] = label
    named = {n: label for n, label in heading.items() if is_sure(label.name)}
    roles = {plain(x.text): x.name for x in named.values() if plain(x.text) in names}
    last = max(heading, default=0)
    set_apart = not "".join(lines[last + 1 : last + 2]).strip(" -=*_")
    among_fields = any(not could_speak(label) for label in heading.values())
    closed = among_fields and (set_apart or not could_speak(heading[last]))
    if not (roles or closed) or len(heading) == len(labels):
        return labels
    return {
        number: replace(x, name=f"{x.name} ({role})") if (role := roles.get(plain(x.name))) else x
        for number, x in labels.items()
        if number not in named
    }


def is_name(text: str) -> bool:
    name = re.sub(r"[(（].*", "", text[:80]).strip()
    capitalised = not any(word[0].islower() for word in name.split())
    return 0 < spoken_length(name) <= 4 and capitalised and not re.search(r"[,.?!，。？！]$", name)

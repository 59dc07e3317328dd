import random
import re

import pytest

from listening.wording import matcher
from listening.wording.matcher import Matcher
from listening.wording.patterns import gap, parse


def compiled(*patterns):
    return Matcher(parse(pattern, lambda _: gap(2)) for pattern in patterns)


def spans(finder, words):
    return {(start, end) for start, end, _ in finder.find(words, range(len(words)))}


def random_pattern(chance, depth=0):
    """The same pattern in our notation and as a regular expression over single letters."""
    ours, theirs = [], []
    for _ in range(chance.randrange(1, 4)):
        kind = chance.choice(["word"] * 3 + ["any", "gap"] + ["(", "["] * (depth < 2))
        if kind in "([":
            (a, x), (b, y) = random_pattern(chance, depth + 1), random_pattern(chance, depth + 1)
            ours.append(f"({a}|{b})" if kind == "(" else f"[{a}|{b}]")
            theirs.append(f"(?:{x}|{y})" + "?" * (kind == "["))
        else:
            letter = chance.choice("abc")
            pair = {"word": (letter, letter), "any": ("_", "."), "gap": ("..", ".{0,2}")}[kind]
            ours.append(pair[0])
            theirs.append(pair[1])
    return " ".join(ours), "".join(theirs)


@pytest.mark.parametrize("most_states", [3, 30_000])
def test_the_automaton_agrees_with_regular_expressions(most_states, monkeypatch):
    monkeypatch.setattr(matcher, "_MOST_STATES", most_states)
    chance = random.Random(3)
    for _ in range(200):
        ours, theirs = random_pattern(chance)
        finder = compiled(ours)
        for _ in range(3):
            text = "".join(chance.choices("abcz", k=8))
            stretches = ((i, j) for i in range(8) for j in range(i + 1, 9))
            expected = {(i, j) for i, j in stretches if re.fullmatch(theirs, text[i:j])}
            assert spans(finder, list(text)) == expected, ours


def test_a_number_sign_takes_any_number_and_a_digit_only_itself():
    finder = compiled("# days", "step 1")
    assert spans(finder, ["30", "days", "1", "days", "few", "days"]) == {(0, 2), (2, 4)}
    assert spans(finder, ["step", "12", "step", "2", "step", "1"]) == {(4, 6)}


def test_a_plus_adds_the_usual_endings():
    words = ["verify", "verifies", "verified", "submitting", "charges", "charger"]
    assert spans(compiled("verify+|submit+|charge+"), words) == {(n, n + 1) for n in range(5)}


@pytest.mark.parametrize(
    ("pattern", "problem"), [("(a|b", "Missing"), ("a||b", "Empty"), ("a b?", "Stray")]
)
def test_a_mistake_in_a_phrase_list_names_the_phrase(pattern, problem):
    with pytest.raises(ValueError, match=f"{problem}.*{re.escape(pattern)}"):
        compiled(pattern)

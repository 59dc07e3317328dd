"""A scenario from a form or a document has only sentences, with no wordings or cues."""

import pytest

from listening import Reading, Telling
from personas import load_catalogue, parse_scenario
from simulator.customer.customer import Customer

SCENARIO = """
scene: sales
en:
  title: Pilates classes
  brief: You sell classes.
  facts:
    - A season pass is 24 classes for $480, and lasts 90 days.
    - It's $39 a month, and if you sign up by April 30 the first class is free.
  customer: {situation: I sit all day.}
"""


@pytest.mark.parametrize(
    ("id", "heard", "said", "known"),
    [
        ("fact-1", "half", "You get 24 classes for $480.", True),
        ("fact-1", "half", "You get 24 classes.", False),
        ("fact-1", "told", "Sure, I can help. How old is she?", False),
        ("fact-2", "wrong", "It's $39 a month, and join by April 30 and one's on us.", True),
        ("fact-2", "wrong", "It's $39 a month, and not before April 30.", False),
    ],
)
def test_most_of_a_long_fact_is_enough(id, heard, said, known):
    state = load_catalogue().states["interested"]
    customer = Customer(parse_scenario(SCENARIO, "own"), state, "en", "normal", 0)
    customer.respond(said, said, Reading(points=(Telling(id=id, status=heard),)), 1)
    assert (id in customer.mind.known) == known

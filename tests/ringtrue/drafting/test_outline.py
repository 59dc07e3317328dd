import random

import pytest

from personas import load_catalogue, parse_scenario, scenario_text
from ringtrue.drafting.advice import problems, warnings
from ringtrue.drafting.outline import Outline, Pair, outline_of, scenario_of

CATALOGUE = load_catalogue()
AWKWARD = [
    "room #12",
    "a: b",
    "no",
    "0800",
    "*x",
    "{y}",
    "'",
    '"',
    "null",
    "\\n",
    "中文：好",
    "\x07",
    "%",
]


def stored(scenario):
    return parse_scenario(scenario_text(scenario), "file")


def test_every_built_in_scenario_goes_through_the_form_unchanged():
    for scenario in CATALOGUE.scenarios.values():
        for language in scenario.languages:
            again = scenario_of(outline_of(scenario, language), scenario.id, scenario, language)
            assert stored(again).model_dump() == scenario.model_dump()


def test_what_is_typed_is_what_is_stored():
    rng = random.Random(0)
    for _ in range(50):
        title, fact, ask, answer = (" ".join(rng.sample(AWKWARD, 3)) for _ in range(4))
        outline = Outline(title=title, facts=fact, concerns=[Pair(ask=ask, answer=answer)])
        scenario = stored(scenario_of(outline, "own"))
        again = outline_of(scenario, scenario.languages[0])
        assert (again.title, again.facts, again.concerns) == (title, [fact], outline.concerns)


def test_a_new_price_takes_the_old_one_out_of_the_hidden_wordings_and_no_more():
    base = CATALOGUE.scenario("ecommerce-first-contact")
    outline = outline_of(base, "en")
    outline.facts = [outline.facts[1].replace("$5", "$8"), "Set-up is free.", outline.facts[0]]
    price, new, what = scenario_of(outline, "own", base, "en").en.facts
    assert (price.id, price.say, price.ask) == ("price", [], base.en.facts[1].ask)
    assert price.cues == ["40"]
    assert (new.say, what) == ([], base.en.facts[0])


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"facts": ["Fact."] * 9}, "facts"),
        ({"facts": "x" * 700}, "facts"),
        ({"concerns": [{"ask": "How much?"}]}, "concerns"),
        ({"details": [{"answer": "I swim."}]}, "details"),
        ({"title": " "}, "title"),
    ],
)
def test_a_problem_names_its_field(fields, field):
    outline = Outline(**{"title": "Call", "facts": "It costs $5."} | fields)
    assert [each.code for each in problems(outline)] == [field]


def test_a_sale_with_no_angles_and_a_customer_seen_from_outside_are_warned_of():
    base = outline_of(CATALOGUE.scenario("ecommerce-first-contact"), "en")
    assert warnings(base) == []
    bare = base.model_copy(update={"angles": {}, "situation": "He runs the shop alone."})
    assert [each.code for each in warnings(bare)] == ["angles", "situation"]

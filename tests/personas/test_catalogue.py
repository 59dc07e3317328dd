from collections import Counter

import pytest

from calls import InputError
from personas import load_catalogue, parse_industry

CATALOGUE = load_catalogue()
SCRIPTS = [
    pytest.param(scenario.script(language), id=f"{scenario.id}-{language}")
    for scenario in CATALOGUE.scenarios.values()
    for language in ("zh", "en")
]


def test_it_covers_every_scene_of_every_industry():
    scenarios = CATALOGUE.scenarios.values()
    assert Counter(scenario.industry for scenario in scenarios) == {
        "ecommerce": 13,
        "finance": 6,
        "insurance": 6,
        "healthcare": 6,
    }
    assert len({(scenario.industry, scenario.scene) for scenario in scenarios}) == 16


def test_all_thirteen_states_are_offered_where_they_fit():
    offered = {(s.scene, state) for s in CATALOGUE.scenarios.values() for state in s.states}
    assert {state for _, state in offered} == set(CATALOGUE.states)
    assert len(CATALOGUE.states) == 13
    assert all(CATALOGUE.states[state].suits(scene) for scene, state in offered)


def test_both_languages_have_the_same_points():
    for scenario in CATALOGUE.scenarios.values():
        assert [p.id for p in scenario.zh.points] == [p.id for p in scenario.en.points]


@pytest.mark.parametrize("script", SCRIPTS)
def test_the_agent_gets_every_answer_and_nothing_private(script):
    private = [script.customer.situation, *(ask for point in script.points for ask in point.ask)]
    shown = script.public.model_dump_json() + script.brief
    assert [line for line in private if line in shown] == []
    assert all(point.text in script.brief for point in script.points)


def test_an_unknown_id_suggests_near_ones():
    with pytest.raises(InputError, match="Did you mean: finance-card-bill"):
        CATALOGUE.scenario("finance-card-bil")
    with pytest.raises(InputError, match="skeptical") as raised:
        CATALOGUE.state("sceptical")
    assert "客户状态" in raised.value.zh


@pytest.mark.parametrize("name", ["finance", "financial", "金融", " Finance "])
def test_an_industry_is_known_by_its_aliases(name):
    assert parse_industry(name) == "finance"


def test_an_unknown_industry_lists_the_known_ones():
    with pytest.raises(InputError, match="ecommerce, finance"):
        parse_industry("mining")

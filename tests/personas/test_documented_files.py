import re
from pathlib import Path

import yaml

from listening.gist import gist
from personas import Point, load_catalogue

PAGE = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text("utf-8")
SCENARIO, POINT, YES_NO, STATE = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)


def test_the_documented_scenario_and_state_load(tmp_path):
    (tmp_path / "gym.yaml").write_text(SCENARIO, "utf-8")
    (tmp_path / "grumpy.yaml").write_text(STATE, "utf-8")
    catalogue = load_catalogue([tmp_path])
    assert len(catalogue.scenario("gym").script("en").facts) == 2
    assert catalogue.state("grumpy").lines == {"en": {"pick_up": ["What now?"]}}


def test_the_documented_point_is_met_by_its_own_wording():
    point = Point(**yaml.load(POINT, yaml.BaseLoader)[0])
    assert all(map(gist(point.say[0]).has, point.cues))


def test_the_documented_yes_or_no_has_an_answer_for_each_question():
    point = Point(**yaml.load(YES_NO, yaml.BaseLoader)[0])
    assert (point.yes_no, len(point.ask)) == (["open", "no"], 2)


def test_the_page_lists_every_scenario():
    rows = re.findall(r"^\| `(\w+)` \|(.*)", PAGE.partition("## Make your own")[0], re.MULTILINE)
    listed = {
        f"{industry}-{name}" for industry, row in rows for name in re.findall(r"`(.+?)`", row)
    }
    assert listed == set(load_catalogue().scenarios)

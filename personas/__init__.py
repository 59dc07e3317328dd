"""Who is called and why: scenarios, customer states and their loader."""

from personas.catalogue import EXAMPLE_SCENARIO, Catalogue, load_catalogue
from personas.files import parse_scenario, read_file, scenario_text
from personas.labels import INDUSTRIES, parse_industry
from personas.point import Point
from personas.scenario import Angle, CustomerLine, Detail, Scenario, Script
from personas.state import State

__all__ = [
    "EXAMPLE_SCENARIO",
    "INDUSTRIES",
    "Angle",
    "Catalogue",
    "CustomerLine",
    "Detail",
    "Point",
    "Scenario",
    "Script",
    "State",
    "load_catalogue",
    "parse_industry",
    "parse_scenario",
    "read_file",
    "scenario_text",
]

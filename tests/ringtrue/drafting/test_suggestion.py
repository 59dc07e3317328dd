import ringtrue as api
from grading import RUBRIC
from personas import load_catalogue
from ringtrue.history import Entry
from ringtrue.web.suggestion import suggest

SCENARIOS = load_catalogue().scenarios


def test_each_weakest_dimension_gets_a_call_in_which_it_is_marked():
    call = api.simulate("finance-card-bill", language="en")
    mark = next(iter(call.grade.dimensions.values()))
    for weakest in RUBRIC.dimensions:
        marks = {
            id: mark.model_copy(update={"score": 0 if id == weakest else 2})
            for id in RUBRIC.dimensions
        }
        grade = call.grade.model_copy(update={"dimensions": marks})
        found = suggest([Entry(kind="practice", title="", played=call, grade=grade)], SCENARIOS, [])
        assert (found.dimension, found.mean) == (weakest, 0)
        assert weakest in api.simulate(found.scenario.id, found.state).grade.dimensions


def test_with_no_graded_call_nothing_is_suggested():
    assert suggest([], SCENARIOS, []) is None

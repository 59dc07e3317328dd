"""The History tab."""

import json

from tests.support.browser import HELLO


def test_a_call_deleted_in_history_leaves_practise(visit):
    tab = visit()
    tab.say(HELLO)
    tab.open("history")
    tab["#calls [data-action=delete]"].click()
    tab.expect("#calls").to_contain_text("No calls yet")
    tab.open("practise")
    tab.expect("#live .empty").to_be_visible()


def test_history_reopens_exports_and_deletes(visit):
    tab = visit()
    tab.open("score")
    tab["#samples [data-action=person]"].click()
    tab.expect("#score-card .dial").to_be_visible()
    tab.open("history")
    tab["#calls [data-action=open]"].click()
    tab.expect("#history-card h2").to_have_text("Sounds like a person")
    (line,) = tab.download("#calls [data-action=export]").splitlines()
    assert json.loads(line)["grade"]["level"] == 2
    tab["#calls [data-action=delete]"].click()
    tab.expect("#calls").to_contain_text("No calls yet")
    tab.expect("#history-card .dial").to_have_count(0)

"""What holds on every tab."""

import json
import re

from tests.support.browser import HELLO, LISTED

ATTACK = '<img src="x.png" onerror="window.hacked=1"> ![x](x.png) ${window.hacked=1} {{7*7}}'


def test_text_stays_text(visit):
    tab = visit()
    tab.say(ATTACK)
    tab.hang_up()
    tab.expect("#practise-card .agent .bubble").to_have_text(ATTACK)
    assert "<img" not in tab.download("#practise-card [data-action=download_html]")
    tab.open("score")
    call = {"id": ATTACK, "turns": [{"speaker": "agent", "text": "</textarea>" + ATTACK}]}
    tab["#pasted textarea"].fill(json.dumps(call))
    tab["#grade"].click()
    tab.expect("#score-card .verdict").to_contain_text(ATTACK)
    tab.open("settings")
    tab["#judge input"].fill(ATTACK)
    tab["#judge input"].press("Enter")
    tab["#save-models"].click()
    tab.expect(".toast-body").to_contain_text("<img src=")
    assert tab.page.evaluate("window.hacked") is None
    assert not [url for url in tab.requests if "x.png" in url]


def test_language_and_theme_switch_everywhere_and_are_remembered(visit):
    tab = visit()
    tab.say(HELLO)
    tab["#language label >> nth=0"].click()
    tab["#theme"].click()
    tab.expect("#hang-up").to_have_text("挂断")
    tab.expect("#live .agent .bubble").to_have_text(HELLO)
    tab.open("score")
    tab.expect("#files").to_contain_text("点击选择")
    tab.reload()
    tab.expect("#score-button").to_have_text("评分")
    tab.expect("body").to_have_class(re.compile("dark"))
    tab.hang_up()
    tab["#language label >> nth=1"].click()
    tab.expect("#hang-up").to_have_text("Hang up")
    tab["#practise-card [data-action=regrade]"].get_by_text("Grade again").click()
    tab.expect("#practise-card .dimension >> nth=0").not_to_contain_text(
        re.compile("[\u4e00-\u9fff]")
    )
    for name in tab.names():
        tab.open(name)
        assert not re.findall("[\u4e00-\u9fff]", tab[f"#{name}"].inner_text())


def test_nothing_is_wider_than_a_phone(visit):
    tab = visit(viewport={"width": 375, "height": 740})
    tab.say(LISTED + " " + "x" * 200)
    tab.hang_up()
    for name in tab.names():
        tab.open(name)
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= 375

"""What holds on every tab."""

import json
import re

from tests.support.browser import HELLO, LISTED
from tests.support.loopback import Fault
from tests.support.team import usual_team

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
    tab.expect("#score").to_be_visible()
    tab.open("practise")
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
    assert tab.names()[-1] == "settings"  # none is hidden in a menu, out of a link's reach
    for name in tab.names():
        tab.open(name)
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= 375


def test_the_chinese_page_has_no_english_ids_variables_or_toasts(open_tab, private_app, server):
    server.respond = lambda request: Fault(401, message="-")
    tab = open_tab(private_app, locale="zh-CN")
    tab.set_up_model("自建服务", server.url, "sk-wrong-1a2b3c4d", "m")
    tab.expect("#roles .chip").to_have_text(["有问题"] * 3)
    tab.expect("#roles").to_contain_text("在“设置”里重新填写")
    assert not re.findall(r"[A-Z]_[A-Z]|\.env|builtin", tab["#settings"].inner_text())
    tab.page.context.set_offline(True)
    tab["#roles [data-action=test]"].click()
    tab.expect("#notices .unanswered").to_be_visible()
    tab.expect(".toast-body:visible").to_have_count(0)
    assert not re.findall("Error|Connection", tab["body"].inner_text())


def test_one_tabs_fault_leaves_the_others_drawn(open_tab, private_app, tmp_path):
    tab = open_tab(private_app)
    tab.open("score")
    tab["#score-folder input"].fill(str(usual_team(tmp_path / "calls")))
    tab["#grade"].click()
    tab.expect("#review .finding >> nth=0").to_be_visible()
    tab.expect("#results .working").to_have_count(0)
    tab.open("practise")
    (review,) = private_app.home.glob("runs/reviews/*.db")
    review.write_bytes(b"damaged" * 1000)
    tab.reload()
    tab.expect(".toast-body").to_contain_text(review.name)
    tab.open("settings")
    tab.expect("#roles [data-role=judge]").to_contain_text("built-in")

"""The Settings tab."""

import re

from personas import EXAMPLE_SCENARIO
from tests.support.browser import HELLO, KEY, LISTED


def test_grading_rules_apply_and_outlive_a_reload(visit):
    tab = visit()
    tab.open("settings")
    tab.page.get_by_role("button", name="Grading rules").click()
    tab["#exempt textarea"].fill("Dear valued customer")
    tab.page.get_by_label("Numbered points").check()
    tab["#save-rules"].click()
    tab.expect(".toast-body").to_contain_text("Saved")
    tab.reload()
    tab.say(LISTED)
    tab.hang_up()
    tab.expect("#practise-card").to_contain_text("Vetoes turned off: Numbered points")
    tab.expect("#practise-card").to_contain_text("Exempt wording: Dear valued customer")


def test_a_visitor_loads_mends_and_plays_their_own_scenario(visit, tmp_path):
    own = EXAMPLE_SCENARIO.read_text("utf-8").replace("Gym membership", "Pool pass")
    (tmp_path / "own.yaml").write_text(own.replace("scene: notification", "scene: chat"), "utf-8")
    tab = visit()
    tab.open("settings")
    tab.page.get_by_role("button", name="Your own scenario").click()
    tab["#settings input[type=file]"].set_input_files(tmp_path / "own.yaml")
    tab.expect("#yaml textarea").to_have_value(re.compile("Pool pass"))
    tab["#add-scenario"].click()
    tab.expect("#own-scenarios").to_contain_text("Unknown scene 'chat'")
    tab["#yaml textarea"].fill(own)
    tab["#add-scenario"].click()
    tab.expect(".toast-body").to_contain_text("Added gym-renewal")
    tab.open("practise")
    tab.choose("practise-scenario", "Pool pass")
    tab.expect("#brief h3").to_contain_text("Pool pass")
    tab.say("Hi, it's Northgate Gym, your membership ends on June 30.")
    tab.hang_up()


def test_a_key_is_used_for_the_visit_and_written_nowhere(with_model, server, private_app):
    tab = with_model
    tab.expect("#roles").to_contain_text(f"Call text goes to {server.url}")
    tab.say(HELLO)
    tab.expect("#live .bubble >> nth=-1").to_have_text("Go on, model says.")
    assert server.requests[-1].stream
    assert {request.headers["authorization"] for request in server.requests} == {f"Bearer {KEY}"}
    tab.hang_up()
    assert KEY not in tab.page.content() + tab.page.evaluate("JSON.stringify(localStorage)")
    assert not [
        f for f in private_app.home.rglob("*") if f.is_file() and KEY.encode() in f.read_bytes()
    ]
    tab.reload()
    tab.open("settings")
    tab.expect("#roles").not_to_contain_text("deepseek")

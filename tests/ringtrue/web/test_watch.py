"""The Watch tab."""

import re


def test_two_agents_meet_the_same_customer_side_by_side(visit):
    tab = visit()
    tab.open("watch")
    tab["#play"].click()
    tab.expect("#watch-a-live .bubble >> nth=1").to_be_visible()
    assert tab["#watch-a-card .dial"].count() == 0
    tab.expect("#watch-a-card h2").to_contain_text("Vetoed")
    tab.expect("#watch-b-card h2").to_have_text("Sounds like a person")
    tab.expect("#watch-b-card").to_contain_text("Agent: scripted demo")
    first = [tab[f"#watch-{side}-live .bubble >> nth=0"].inner_text() for side in "ab"]
    assert first[0] == first[1]


def test_an_agents_prompt_is_edited_and_run_again(with_model, server):
    tab = with_model
    tab.open("watch")
    tab.type_in("watch-a-agent", "deepseek:deepseek-flash")
    tab.choose("watch-b-agent", "None")
    tab["#watch-a-editor > button"].click()
    tab.expect("#watch-a-prompt textarea").to_have_value(re.compile("AI"))
    tab["#watch-a-prompt textarea"].fill("Speak like a lighthouse keeper.")
    tab["#play"].click()
    tab.expect("#watch-a-card").to_contain_text("may favour its own maker")
    assert any("lighthouse keeper" in request.text for request in server.requests)
    tab.expect("#watch-b-live .bubble").to_have_count(0)

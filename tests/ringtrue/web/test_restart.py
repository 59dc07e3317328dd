"""Work that a killed server leaves unfinished."""

import re

from tests.support.browser import CALL


def test_a_batch_a_call_and_a_run_say_that_they_were_cut_off_and_go_on(
    open_tab, judged_app, model, bot
):
    address = f"{bot.url}?token=s3cret"
    tab, bot.paused = open_tab(judged_app), True
    tab.narrow_comparison(address)
    tab.start_comparison()
    tab.expect("#compare-status .working").to_contain_text(" calls")
    model.paused = True
    tab.open("score")
    tab.grade(CALL)
    tab.expect("#results .working").to_be_visible()
    tab.open("watch")
    tab.type_in("watch-a-agent", bot.url)
    tab["#play"].click()
    tab.expect("#watch-a-live .bubble").to_have_count(1)

    tab.open("settings")
    tab.page.get_by_role("button", name="Grading rules").click()
    tab.expect("#exempt").to_be_visible()
    judged_app.__exit__()
    tab["#exempt textarea"].fill("Typed with no server")
    tab.open("score")
    tab["#pasted textarea"].fill("Agent: So was this.")

    with tab.page.expect_event("load", timeout=240_000):  # the page reloads itself
        judged_app.restart()
    bot.paused = model.paused = False
    tab.ready().expect("#pasted textarea").to_have_value("Agent: So was this.")
    tab.open("settings")
    tab.page.get_by_role("button", name="Grading rules").click()
    tab.expect("#exempt textarea").to_have_value("Typed with no server")
    tab.open("watch")
    tab.expect("#watch-status .stopped").to_contain_text("server restarted")
    tab.open("history")
    tab.expect(f"#calls tr:has-text('{bot.url}')").to_contain_text("not finished")
    tab.open("score")
    tab.expect("#results .left").to_contain_text("Not graded yet: 1")
    tab["#results [data-action=continue]"].click()
    tab.expect("#score-card .dial").to_be_visible()
    tab.open("compare")
    tab["#compare-runs [data-action=continue]"].click()
    tab.expect(".toast-body").to_contain_text("Type the whole address")
    tab.type_in("compare-a-agent", address)
    bot.requests = []
    tab["#compare-runs [data-action=continue]"].click()
    tab.expect("#compare-runs .count").to_have_text(re.compile(r"^(\d+) / \1$"))
    assert {request.path for request in bot.requests} == {"/v1?token=s3cret"}

"""The Watch tab."""

import json
import re

from tests.support.app import Visitor
from tests.support.loopback import Fault
from tests.support.models import bot_says

PROMPT = "Speak like a lighthouse keeper."


def alone(tab, agent):
    tab.open("watch")
    tab.choose("watch-b-agent", "None")
    tab.type_in("watch-a-agent", agent)
    return tab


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


def test_an_edited_prompt_is_kept_saved_and_sent_only_while_chosen(open_tab, judged_app, model):
    tab = alone(open_tab(judged_app), "local:judge")
    tab["#watch-a-editor > button"].click()
    tab.expect("#watch-a-prompt textarea").to_have_value(re.compile("AI"))
    tab["#watch-a-prompt textarea"].fill(PROMPT)
    tab.expect("#watch-a-style .selected").to_have_text("My own prompt")
    tab.reload()
    tab.open("watch")
    tab["#play"].click()
    tab.expect("#watch-a-card").to_contain_text("may favour its own maker")
    assert PROMPT in model.requests[0].text
    assert json.loads(tab.download("#watch-a-card [data-action=download_json]"))["prompt"] == PROMPT
    tab.expect("#watch-b-live .bubble").to_have_count(0)

    for closed in tab["#watch-a-editor > button:not(.open)"].all():
        closed.click()
    tab.expect("#watch-a-prompt textarea").to_have_value(PROMPT)
    tab["#watch-a-style"].get_by_text("Told to sound human").click()
    model.requests = []
    tab["#play"].click()
    tab.expect("#watch-a-card .verdict").to_contain_text("Told to sound human")
    assert not any(PROMPT in request.text for request in model.requests)
    tab["#watch-a-style"].get_by_text("My own prompt").click()
    tab.expect("#watch-a-prompt textarea").to_have_value(PROMPT)

    tab["#watch-a-style"].get_by_text("Told to sound human").click()
    tab.expect("#watch-a-prompt textarea").to_have_value(re.compile("AI"))
    tab["#watch-a-prompt textarea"].press("x")
    tab["#watch-a-style"].get_by_text("Back to my earlier prompt").click()
    tab.expect("#watch-a-prompt textarea").to_have_value(PROMPT)
    tab.expect("#watch-a-style .selected").to_have_text("My own prompt")


def test_a_bot_that_fails_or_is_stopped_gets_no_score(open_tab, private_app, bot):
    bot.respond = bot_says("Hi, it's Jo.", fails_from=1)
    tab = alone(open_tab(private_app), f"{bot.url}?token=s3cret")
    tab.expect("#watch-a-agent").to_contain_text("the address of your own bot")
    tab["#play"].click()
    tab.expect("#watch-a-live .turns > :last-child").to_contain_text("500")
    tab.expect("#watch-status .working").to_have_count(0)
    assert "hung up" not in tab["#watch"].inner_text()

    bot.respond = lambda _: Fault(hang=True)
    tab["#play"].click()
    tab.expect("#watch-a-live .failed").to_have_count(0)
    tab["#watch-status [data-action=stop]"].click()
    tab.expect("#watch-a-live .failed").to_have_text("You stopped it.")
    tab.open("history")
    tab["#calls [data-action=open] >> nth=1"].click()
    tab.expect("#history-card .note").to_contain_text("500")
    assert tab[".dial, #calls .level-2"].count() == 0

    tab.reload()
    tab.open("watch")
    tab.expect("#watch-a-agent input").to_have_value(f"{bot.url}?…")
    tab["#play"].click()
    tab.expect(".toast-body").to_contain_text("never stored")
    assert not any(b"s3cret" in file.read_bytes() for file in private_app.home.glob("history.db*"))


def test_an_address_without_its_scheme_is_told_so_and_its_secrets_are_not_kept(
    open_tab, private_app, bot
):
    tab = alone(open_tab(private_app), bot.url.replace("http://", "me:hunter2@") + "?token=hunter2")
    tab["#play"].click()
    tab.expect(".toast-body").to_contain_text("Start the agent's address with http://")
    tab.reload()
    tab.expect("#watch-a-agent input").to_have_value(bot.url.replace("http://", "…@") + "?…")
    assert bot.count == 0


def test_a_prompt_from_another_window_is_shown_or_kept_as_the_earlier_one(open_tab, judged_app):
    tab, elsewhere = alone(open_tab(judged_app), "local:judge"), Visitor(judged_app)
    tab["#watch-a-editor > button"].click()
    tab.expect("#watch-a-prompt textarea").to_have_value(re.compile("AI"))
    for name in ("watch", "compare"):
        elsewhere.act(f"{name}-a-prompt", "change", **{f"{name}_a_prompt": PROMPT})
    tab.page.evaluate("dispatchEvent(new Event('focus'))")
    tab.expect("#watch-a-prompt textarea").to_have_value(PROMPT)
    elsewhere.act("watch-a-prompt", "change", watch_a_prompt="Not seen here.")
    tab["#watch-a-prompt textarea"].press("x")
    tab["#watch-a-style"].get_by_text("Back to my earlier prompt").click()
    tab.expect("#watch-a-prompt textarea").to_have_value("Not seen here.")
    tab.narrow_comparison("local:agent")
    tab.choose("compare-a-style", "My own prompt")
    tab.expect("#compare-a-prompt textarea").to_have_value(PROMPT)

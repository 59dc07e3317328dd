"""The scorecard's buttons."""

import re

from ringtrue.history import History
from ringtrue.web.choices import Choices
from tests.support.browser import CALL, HELLO, LISTED
from tests.support.loopback import Fault
from tests.support.models import CRITIQUE
from tests.support.whisper import RECORDING, needs_whisper


def test_a_recording_is_played_from_a_turn_then_corrected_and_swapped(visit):
    needs_whisper()
    tab = visit()
    tab.open("score")
    tab.upload("#files", [RECORDING])
    tab["#grade"].click()
    tab.expect("#results .working").to_contain_text("call-en.ogg")
    tab.expect("#score-card .timing").to_contain_text("Reply delay")
    third = tab["#score-card .turn >> nth=2"]
    third.locator("button").click()
    start, end = (float(third.get_attribute(f"data-{name}")) for name in ("seek", "until"))
    audio = "document.querySelector('#score-card audio')"
    tab.page.wait_for_function(f"{audio}.currentTime > {start}", timeout=1000 * start)
    tab.page.wait_for_function(f"{audio}.paused")
    assert end <= tab.page.evaluate(f"{audio}.currentTime") < end + 1.5
    tab.correct("#score-card", LISTED)
    tab["#score-card .mend select[name=speaker] >> nth=0"].select_option("agent")
    tab["#score-card [data-action=mend]"].click()
    tab.expect("#score-card .note.veto >> nth=0").to_contain_text("First")
    tab["#score-card [data-action=swap]"].click()
    tab.expect("#score-card .turn >> nth=0").to_have_class("turn customer")
    tab.expect("#score-card .bubble >> nth=0").to_have_text(LISTED)


def test_one_click_grades_the_same_call_without_debiasing(with_model):
    tab = with_model
    tab.say(HELLO)
    tab.hang_up()
    tab.expect("#practise-card .critique").to_contain_text(CRITIQUE)
    tab["#practise-card [data-action=without_debiasing]"].click()
    tab.expect("#practise-card .ablation").to_have_text(
        re.compile(r"2\.00.*not debiased\s+1\.00", re.S)
    )


def test_without_debiasing_sends_nothing_to_a_judge_that_was_given_up(open_tab, judged_app, model):
    tab = open_tab(judged_app)
    tab.open("score")
    tab.grade(CALL)
    tab.expect("#score-card .dial b").to_have_text("2.00")
    choices = Choices(models={"judge": "builtin"})
    History(judged_app.home / "history.db").remember("", "settings", choices)
    tab["#score-card [data-action=without_debiasing]"].click()
    tab.expect("#score-card").to_contain_text("you now use another judge")
    assert sum("eight sixty" in request.text for request in model.requests) == 1


def test_a_failed_grade_leaves_the_good_one(open_tab, judged_app, model):
    tab = open_tab(judged_app)
    tab.open("score")
    tab.grade(CALL)
    tab.expect("#score-card .dial b").to_have_text("2.00")
    model.respond = lambda _: Fault(500, "The judge is down.", retry_after=0)
    tab["#score-card [data-action=regrade]"].click()
    tab.expect("#score-card .stopped").to_contain_text(re.compile("is down.*earlier grade is kept"))
    tab.reload()
    tab.open("score")
    tab.expect("#score-card .dial b").to_have_text("2.00")


def test_a_correction_outlives_a_reload_grade_again_and_a_stale_card(open_tab, private_app):
    tab = open_tab(private_app)
    tab.open("score")
    tab.grade(CALL)
    tab.expect("#score-card .dial").to_be_visible()
    stale = open_tab(private_app)
    stale.open("score")
    stale.expect("#score-card .dial").to_be_visible()

    tab.correct("#score-card", LISTED)
    tab.reload()
    tab.open("score")
    tab.expect("#score-card .mend textarea >> nth=0").to_have_value(LISTED)
    tab["#score-card [data-action=regrade]"].click()
    tab.expect("#score-card .sound").to_contain_text("benchmark score is 0.00")

    stale.correct("#score-card", "Hello from an old card.")
    stale["#score-card [data-action=mend]"].click()
    stale.expect(".toast-body").to_contain_text("changed elsewhere")
    stale.expect("#score-card .mend textarea >> nth=0").to_have_value("Hello from an old card.")
    stale.reload()
    stale.open("score")
    stale.expect("#score-card .bubble >> nth=0").to_have_text(LISTED)
    stale.expect("#score-card .mend textarea >> nth=0").to_have_value("Hello from an old card.")
    stale["#score-card [data-action=mend]"].click()
    stale.expect("#score-card .bubble >> nth=0").to_have_text("Hello from an old card.")

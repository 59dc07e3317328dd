"""The scorecard's buttons."""

import re

from tests.support.browser import HELLO, LISTED
from tests.support.models import CRITIQUE
from tests.support.whisper import RECORDING, needs_whisper


def test_a_recording_is_played_from_a_turn_then_mended_and_swapped(visit):
    needs_whisper()
    tab = visit()
    tab.open("score")
    tab.upload("#files", [RECORDING])
    tab["#grade"].click()
    tab.expect("#results .working").to_contain_text("call-en.ogg")
    tab.expect("#score-card .timing").to_contain_text("Reply delay")
    third = tab["#score-card .turn >> nth=2"]
    third.locator("button").click()
    start = float(third.get_attribute("data-seek"))
    tab.page.wait_for_function(
        f"document.querySelector('#score-card audio').currentTime > {start}", timeout=1000 * start
    )
    tab["#score-card .mend summary"].click()
    tab["#score-card .mend textarea >> nth=0"].fill(LISTED)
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

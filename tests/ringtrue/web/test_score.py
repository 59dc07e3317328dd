"""The Score tab."""

from ringtrue.render.texts import ASSETS


def test_many_files_are_graded_and_a_bad_one_is_named(visit, tmp_path):
    (tmp_path / "empty.wav").write_bytes(b"")
    tab = visit()
    tab.open("score")
    tab.upload("#files", [*sorted((ASSETS / "samples").glob("*-en.txt")), tmp_path / "empty.wav"])
    tab["#pasted textarea"].fill("x" * 20_001)
    tab["#grade"].click()
    tab.expect("#results .problems").to_contain_text("limit is 20000")
    tab.expect("#results .problems li >> nth=1").to_have_text("empty.wav: the file is empty.")
    assert "/" not in tab["#results .problems"].inner_text()
    tab.expect("#score-card h2").to_contain_text("Vetoed")
    tab["#results [data-action=open] >> nth=1"].click()
    tab.expect("#score-card h2").to_have_text("Sounds like a person")


def test_what_was_set_aside_is_shown_and_can_be_put_back(visit):
    tab = visit()
    tab.open("score")
    tab["#pasted textarea"].fill('Agent: Hi, <break time="1s"/> it is Jo.\nCustomer: Hello.')
    tab["#grade"].click()
    tab.expect("#score-card .turn.agent").to_contain_text("Hi, it is Jo.")
    tab["#score-card .set-aside summary"].click()
    tab.expect("#score-card .set-aside li").to_have_text('In turn 0 · <break time="1s"/>')
    tab["#score-card [data-action=put_back]"].click()
    tab.expect("#score-card .turn.agent").to_contain_text('Hi, <break time="1s"/> it is Jo.')
    tab.expect("#score-card .set-aside").to_have_count(0)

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

"""A visitor's own checks: the form under Settings, and the card."""


def open_form(tab):
    tab.open("settings")
    tab.page.get_by_role("button", name="Your checks").click()


def test_checks_are_saved_as_they_are_typed_and_stand_on_the_card(visit):
    tab = visit()
    open_form(tab)
    tab["#must-say textarea"].fill("This call is recorded.\n???")
    tab.expect("#checks").to_contain_text("“???” has no words")
    tab["#must-say textarea"].fill("This call is <i>recorded.")
    tab["#must-not-say textarea"].fill("Nothing is")
    tab["#questions textarea"].fill("Did the agent confirm the name?")
    tab.expect("#checks").to_contain_text("A question needs a model")
    tab.page.evaluate("() => { fetch = () => new Promise(() => {}) }")  # the last words never come
    tab["#must-not-say textarea"].fill("Returns are guaranteed.")
    tab.reload()
    tab.expect("#must-not-say textarea").to_have_value("Returns are guaranteed.")
    tab.expect("#checks .chip").to_be_visible()
    tab.open("practise")
    tab.say("Oh, hi, it's about your fund. Returns are guaranteed.")
    tab.hang_up()
    tab.expect("#practise-card .check .chip").to_have_text(["✗ Not said", "✗ Said", "? Unsure"])
    tab.expect("#practise-card .check mark").to_have_text("Returns are guaranteed.")
    tab.expect("#practise-card .check >> nth=0").to_contain_text("This call is <i>recorded.")


def test_a_second_window_wipes_no_check_and_catches_up_with_the_first(visit):
    tab = visit()
    other = tab.second_window()
    for window in (tab, other):
        open_form(window)
        window.page.get_by_role("button", name="Personal data").click()
    tab["#mask input"].check()
    tab.expect("#mask-note .chip").to_be_visible()
    tab["#questions textarea"].fill("Was it polite?")
    tab.expect("#checks").to_contain_text("A question needs a model")
    other["#must-say textarea"].fill("This call is recorded.")
    other.expect("#checks").to_contain_text("A question needs a model")
    other.open("history")
    other.open("settings")
    other.expect("#questions textarea").to_have_value("Was it polite?")
    other.expect("#must-say textarea").to_have_value("This call is recorded.")
    other.expect("#mask input").to_be_checked()
    other.expect("#checks").to_contain_text("A question needs a model")
    other["#must-say textarea"].fill("???")
    other.expect("#checks").to_contain_text("has no words")
    other["#questions textarea"].fill("")
    other["#must-say textarea"].fill("")
    other.expect("#checks .chip").to_be_visible()
    other.expect("#checks .note").to_have_count(0)


def test_a_file_is_loaded_edited_and_saved_with_its_ids(visit, tmp_path):
    (tmp_path / "ours.yaml").write_text("must_say:\n  - id: hello\n    text: 您好\n", "utf-8")
    tab = visit()
    open_form(tab)
    tab["#questions textarea"].fill("Was it polite?")
    tab.expect("#checks").to_contain_text("A question needs a model")
    with tab.page.expect_file_chooser() as chooser:
        tab["#load-checks"].click()
    chooser.value.set_files(tmp_path / "ours.yaml")
    tab.expect("#must-say textarea").to_have_value("您好")
    tab["#must-not-say textarea"].fill("???")
    tab.expect("#checks").to_contain_text("has no words")
    tab["#must-not-say textarea"].fill("")
    tab.expect("#checks").to_contain_text("A question needs a model")
    assert tab.download("#download-checks") == (
        'version: 1\nmust_say:\n  - id: "hello"\n    text: "您好"\n'
        'must_not_say:\nquestions:\n  - "Was it polite?"\n'
    )

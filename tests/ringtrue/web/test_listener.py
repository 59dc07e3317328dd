"""Who listens on the page."""

from tests.support.app import App
from tests.support.browser import HELLO


def test_with_no_network_words_listens_and_the_page_says_so(open_tab, tmp_path):
    offline = {"HF_HOME": str(tmp_path / "hf"), "HF_HUB_OFFLINE": "1", "RINGTRUE_LISTENER": ""}
    with App(tmp_path / "app", HF_HUB_CACHE=str(tmp_path / "hf"), **offline) as app:
        tab = open_tab(app)
        tab.expect("#listener-status").to_contain_text("could not be had")
        tab.say(HELLO)
        tab.say("So, it's $680 this month, due on the 15th.")
        tab.expect("#live .why-not").to_contain_text("did not count")
        tab.hang_up()
        for words in ("Listener: words", "could not be had", "Turn 4 did not count"):
            tab.expect("#practise-card .verdict").to_contain_text(words)
        tab.open("settings")
        tab.choose("listener", "words")
        tab.expect("#listener-status .note").to_have_count(0)

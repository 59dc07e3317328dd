"""Real Chromium, and the few things that a visitor does in it."""

import copy
import shutil
import sqlite3
from contextlib import closing, contextmanager

from tests.support.needs import missing

FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

HELLO = "Oh hi, is that Mr. Walsh? It's Jo at Alder Bank, about your card bill."
LISTED = "First, the balance is $860. Second, it is due on the 15th. Third, pay online."
SPOKEN = "So, it's eight sixty this month, and that's due on the 15th, okay?"
CALL = f"Agent: {HELLO}\nCustomer: Yes, go on.\nAgent: {SPOKEN}\nCustomer: Okay."
KEY = "sk-visitor-9f8e7d6c"


@contextmanager
def chromium():
    try:
        from playwright.sync_api import expect, sync_playwright
    except ImportError:
        missing("the browser tests need `pip install playwright`")
    expect.set_options(timeout=90_000)
    with sync_playwright() as driver, start(driver.chromium) as browser:
        yield browser


def start(browser_type, *flags):
    # The headless shell has no window or toolbar to draw, which halves the cost of a test.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None) or missing("no Chromium on PATH")
    return closing(browser_type.launch(executable_path=program, args=[*FLAGS, *flags]))


class Tab:
    """One visitor, in a browser profile of their own."""

    def __init__(self, browser, app, locale="en-US", script=None, **settings):
        from playwright.sync_api import expect

        self.expect_of, self.app = expect, app
        settings.setdefault("viewport", {"width": 1280, "height": 900})
        self.page = browser.new_context(locale=locale, **settings).new_page()
        self.page.set_default_timeout(90_000)
        self.requests, self.errors = [], []
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("dialog", lambda dialog: dialog.accept())
        if script:
            self.page.context.add_init_script(script)
        self.page.goto(app.url)

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def expect(self, selector):
        return self.expect_of(self[selector])

    def ready(self):
        self.page.wait_for_function("window.ringtrue?.drawn")
        return self

    def second_window(self):
        """In the same browser profile, so with the same visitor."""
        other = copy.copy(self)
        other.page = self.page.context.new_page()
        other.page.set_default_timeout(90_000)
        other.page.on("pageerror", lambda error: self.errors.append(str(error)))
        other.page.on("dialog", lambda dialog: dialog.accept())
        other.page.goto(self.app.url)
        return other.ready()

    def reload(self):
        self.page.reload()
        self.ready()

    def open(self, tab):
        self[f"#{tab}-button"].click()
        self.expect(f"#{tab}").to_be_visible()

    def names(self):
        return self["[role=tab]"].evaluate_all("tabs => tabs.map(tab => tab.dataset.tabId)")

    def reach(self, selector):
        """Press Tab until it has the focus."""
        for _ in range(40):
            self.page.keyboard.press("Tab")
            if self[selector].evaluate("element => element === document.activeElement"):
                return
        raise AssertionError(f"the keyboard cannot reach {selector}")

    def upload(self, control, paths):
        self[f"{control} input[type=file]"].set_input_files(paths)
        self.expect(f"{control} .file-preview tr").to_have_count(len(paths))

    def choose(self, dropdown, label):
        self[f"#{dropdown} input"].click()
        self.page.get_by_role("option", name=label).first.click()

    def type_in(self, dropdown, words):
        self[f"#{dropdown} input"].fill(words)
        self.page.keyboard.press("Enter")

    def set_up_model(self, provider, url="", key="", model=""):
        self.open("settings")
        self.choose("provider", provider)
        for box, words in (("key", key), ("base-url", url), ("model", model)):
            if words:
                self[f"#{box} input"].fill(words)
        self["#test-models"].click()

    def say(self, words):
        """Type a turn, and wait for the customer to answer it."""
        self["#line textarea"].fill(words)
        self.page.keyboard.press("Enter")
        self.expect("#live .agent .bubble >> nth=-1").to_have_text(words)
        self.expect("#live .turn >> nth=-1").to_have_class("turn customer")
        self.expect("#live .waiting").to_have_count(0)

    def stored(self, words):
        """Wait until the server's history file remembers these words."""
        (file,) = self.app.home.rglob("history.db")
        query = "SELECT 1 FROM remembered WHERE instr(value, ?)"
        for _ in range(900):
            with closing(sqlite3.connect(file)) as db:
                if db.execute(query, (words,)).fetchone():
                    return
            self.page.wait_for_timeout(100)
        raise AssertionError(f"{words!r} was not stored")

    def grade(self, pasted):
        self["#pasted textarea"].fill(pasted)
        self["#grade"].click()

    def correct(self, card, words):
        """Type over the first turn of a scorecard, without saving."""
        self[f"{card} .mend summary"].click()
        self[f"{card} .mend textarea >> nth=0"].fill(words)

    def narrow_comparison(self, agent):
        self.open("compare")
        self.type_in("compare-a-agent", agent)
        for dropdown, label in (("industries", "Finance"), ("scenes", "Follow")):
            self.choose(f"compare-{dropdown}", label)
            self["#masthead"].click()

    def start_comparison(self):
        self["#compare-estimate"].click()
        self["#compare-status [data-action=start]"].dblclick()

    def hang_up(self):
        self["#hang-up"].click()
        self.expect("#practise-card .dial").to_be_visible()

    def download(self, selector):
        with self.page.expect_download() as download:
            self[selector].click()
        return download.value.path().read_text("utf-8")

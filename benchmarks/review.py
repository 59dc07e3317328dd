"""`ringtrue review` on 1,000 and on 10,000 transcripts: time, memory, and how soon its pages open.

python -m benchmarks.review CALLS.jsonl...
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta
from itertools import cycle, islice
from pathlib import Path

from tests.support.app import App, is_setting
from tests.support.browser import Tab, chromium


def write_calls(folder, calls, count):
    """A file a call, for 40 agents over 8 weeks. A number keeps any two from being the same."""
    for number, call in enumerate(islice(cycle(calls), count)):
        day = date(2026, 3, 2) + timedelta(days=number * 56 // count)
        lines = [f"{turn['speaker'].title()}: {turn['text']}" for turn in call["turns"]]
        path = folder / f"agent {100 + number % 40}" / f"{day}_{number}.txt"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join([*lines, f"Customer: {number}"]), "utf-8")


def review(home):
    """Seconds and peak megabytes of the whole command."""
    env = {name: value for name, value in os.environ.items() if not is_setting(name)}
    command = [sys.executable, "-m", "ringtrue", "review", home / "calls", "--run", "timed"]
    began = time.monotonic()
    with (home / "log").open("wb") as log:
        process = subprocess.Popen(
            command, env=env | {"RINGTRUE_HOME": str(home)}, stdout=log, stderr=log
        )
    _, status, used = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode in (0, 2), (home / "log").read_text()
    return time.monotonic() - began, used.ru_maxrss / 1024


def open_pages(home, count):
    """Seconds until the first page of calls shows: in the HTML file, and in the Score tab."""
    with chromium() as browser:
        page = browser.new_page()
        began = time.monotonic()
        page.goto((home / "runs" / "reviews" / "timed.html").as_uri())
        page.get_by_text(f"1–25 / {count}").wait_for()
        in_file = time.monotonic() - began
        page.close()
        with App(home) as app:
            tab = Tab(browser, app).ready()
            tab.open("score")
            tab["#review select[name=review]"].wait_for()
            began = time.monotonic()
            tab["#review select[name=review]"].select_option("timed")
            tab.page.get_by_text(f"1–25 / {count}").wait_for()
            return in_file, time.monotonic() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--counts", nargs="+", type=int, default=[1000, 10_000])
    args = parser.parse_args()
    lines = (line for file in args.files for line in file.read_text("utf-8").splitlines())
    calls, first = list(map(json.loads, lines)), None
    for count in args.counts:
        with tempfile.TemporaryDirectory() as folder:
            write_calls((home := Path(folder)) / "calls", calls, count)
            (seconds, megabytes), (again, _) = review(home), review(home)
            first = first or seconds
            in_file, in_tab = open_pages(home, count)
            size = (home / "runs" / "reviews" / "timed.html").stat().st_size / 1e6
        print(
            f"{count:,} calls: {seconds:.0f} s ({seconds / first:.1f} times the first), "
            f"{megabytes:.0f} MB; again {again:.0f} s. The file ({size:.0f} MB) opens in "
            f"{in_file:.1f} s, and the tab in {in_tab:.1f} s.",
            flush=True,
        )


if __name__ == "__main__":
    main()

"""`ringtrue bench` against a loopback judge that takes 0.5 s: speed, faults and scale.

python -m benchmarks.runs [throughput] [faults] [scale]
"""

import argparse
import json
import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from tests.support.app import is_setting
from tests.support.judging import verdict
from tests.support.loopback import Fault, Loopback

DELAY = 0.5
FAULTS = [Fault(429, retry_after=1), Fault(500), Fault(hang=True), '{"broken": ']
JUDGE = ["--judge", "openai:gpt-6-luna"]


class Judge:
    """Answers as a judge, and notes when it was first and last asked for a grade."""

    def __init__(self, fault_rate=0.0):
        self.rng, self.fault_rate = random.Random(0), fault_rate
        self.first = self.last = None
        self.answers = self.faults = 0

    def __call__(self, request):
        schema = request.schema
        if "marks" not in schema["properties"]:
            return {"ready": True}
        self.first, self.last = self.first or request.at, request.at
        if self.rng.random() < self.fault_rate:
            self.faults += 1
            return self.rng.choice(FAULTS)
        self.answers += 1
        return verdict(schema, self.rng.randrange(3))


def calls(count):
    """Two scripted agents, in five scenarios with one customer each."""
    return ["--scene", "follow_up", "--state", "ambiguous", "--repeats", str(count // 10)]


def start(home, server, *args):
    env = {name: value for name, value in os.environ.items() if not is_setting(name)}
    env |= server.env | {"RINGTRUE_HOME": home, "RINGTRUE_LISTENER": "words"}
    if server.respond.fault_rate:  # or each request that hangs would take two minutes
        env["RINGTRUE_MODEL_TIMEOUT"] = str(10 * DELAY)
    env |= {"RINGTRUE_AGENT": "scripted-humanlike", "RINGTRUE_CUSTOMER": "builtin"}
    command = [sys.executable, "-m", "ringtrue", "bench", "--run", "timed", *args]
    with Path(home, "out").open("wb") as out, Path(home, "log").open("wb") as log:
        return subprocess.Popen(command, env=env, stdout=out, stderr=log)


def finish(home, server, *args):
    """Seconds, CPU seconds and peak megabytes of one whole command."""
    began, process = time.monotonic(), start(home, server, *args)
    _, status, used = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode in (0, 1), Path(home, "log").read_text()
    return time.monotonic() - began, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024


def throughput(count=2000, concurrency=32):
    judge, limit = Judge(), concurrency / DELAY
    with tempfile.TemporaryDirectory() as home, Loopback(judge, DELAY, keep=False) as server:
        finish(home, server, *calls(count), "--no-grade")
        seconds, cpu, _ = finish(home, server, *JUDGE, "--concurrency", str(concurrency))
    assert judge.answers == count
    rate = count / (judge.last + DELAY - judge.first)
    print(
        f"throughput: {count} calls graded at {rate:.1f}/s = {rate / limit:.0%} of the limit; "
        f"{count / seconds:.1f}/s with start-up and report; {cpu / count * 1000:.1f} ms CPU a call"
    )


def faults(count=1000):
    judge, args = Judge(0.2), [*calls(count), *JUDGE, "--concurrency", "32", "--json"]
    with tempfile.TemporaryDirectory() as home, Loopback(judge, DELAY, keep=False) as server:
        for share in (0.25, 0.5, 0.75):
            process = start(home, server, *args)
            while judge.answers < share * count:
                assert process.poll() is None, Path(home, "log").read_text()
                time.sleep(0.05)
            process.kill()
            process.wait()
        finish(home, server, *args)
        lines = [json.loads(line) for line in Path(home, "out").read_bytes().splitlines()]
        with closing(sqlite3.connect(Path(home, "runs", "timed.db"))) as db:
            rows = [
                db.execute(f"SELECT count(*) FROM {t}").fetchone()[0] for t in ("calls", "grades")
            ]
    statuses = Counter(line["grade"]["status"] for line in lines)
    print(
        f"faults: {len(lines)} records, {len({line['id'] for line in lines})} distinct, "
        f"{dict(statuses)}; stored {rows[0]} calls and {rows[1]} grades; "
        f"{judge.faults} faults and {judge.answers} good replies"
    )


def scale(concurrency=64):
    times = []
    for count in (1000, 10_000):
        with tempfile.TemporaryDirectory() as home, Loopback(Judge(), DELAY, keep=False) as server:
            args = [*calls(count), *JUDGE, "--concurrency", str(concurrency), "--json"]
            seconds, cpu, megabytes = finish(home, server, *args)
            with Path(home, "out").open("rb") as lines:
                graded = sum(b'"status":"graded"' in line for line in lines)
            assert graded == count, Path(home, "log").read_text()
        times.append(seconds)
        print(
            f"scale: {count} calls played, graded and reported in {seconds:.1f} s "
            f"({seconds / times[0]:.1f}x), {cpu / count * 1000:.1f} ms CPU a call, "
            f"{megabytes:.0f} MB"
        )


if __name__ == "__main__":
    rows = {row.__name__: row for row in (throughput, faults, scale)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", default=list(rows), help=", ".join(rows))
    for name in parser.parse_args().rows:
        rows[name]()
        print(f"  load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores", flush=True)

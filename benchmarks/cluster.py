"""How `ringtrue review --cluster` speeds up with workers, on a real Dask cluster on loopback.

python -m benchmarks.cluster [--workers 16] [--seconds 30] [--each 2]

A stand-in sleeps in place of Whisper, so one small machine can hold all the workers. Each worker
gets the same number of recordings, and the whole review is timed: connecting, sending, storing,
grading with the built-in judge, and the report.
"""

import argparse
import os
import tempfile
import time
from pathlib import Path

import numpy as np

import ringtrue
from tests.support.app import is_setting
from tests.support.cluster import STAND_IN, DaskCluster
from tests.support.sound import save_wav, tone


def write_recordings(folder, count, length):
    folder.mkdir()
    for number in range(count):
        save_wav(folder / f"{number}.wav", np.tile(tone(1, 200 + number), length))
    return folder


def recordings_an_hour(home, workers, args):
    os.environ["RINGTRUE_HOME"] = str(home)
    with DaskCluster(home / "cluster") as cluster:
        for _ in range(workers):
            cluster.worker(*STAND_IN, "--no-nanny", STAND_IN_SECONDS=str(args.seconds))
        folder = write_recordings(home / "calls", workers * args.each, args.length)
        cluster.wait_for_workers(workers)
        began = time.monotonic()
        review = ringtrue.review(folder, cluster=cluster.address)
        seconds = time.monotonic() - began
    assert (len(review.calls), review.problems) == (workers * args.each, [])
    size = (folder / "0.wav").stat().st_size / 1e6
    print(f"Workers: {workers}. {len(review.calls)} recordings of {size:.1f} MB in {seconds:.1f} s")
    return len(review.calls) / seconds * 3600


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workers", type=int, default=16)
    parser.add_argument("--seconds", type=float, default=30, help="that each recording takes")
    parser.add_argument("--each", type=int, default=2, help="recordings for each worker")
    parser.add_argument("--length", type=int, default=300, help="of a recording, in seconds")
    args = parser.parse_args()
    for name in list(filter(is_setting, os.environ)):
        del os.environ[name]
    ringtrue.grade("Agent: Hi, it's Jo.\nCustomer: Hello.")  # or the first run would load the judge
    with tempfile.TemporaryDirectory() as folder:
        one = recordings_an_hour(Path(folder, "one"), 1, args)
        many = recordings_an_hour(Path(folder, "many"), args.workers, args)
    print(f"{many / one:.1f} times one worker: {many / one / args.workers:.0%} of {args.workers}")


if __name__ == "__main__":
    main()

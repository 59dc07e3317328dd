"""A real Dask cluster on loopback, started with Dask's own commands."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).parents[2]
STAND_IN = ["--preload", str(Path(__file__).with_name("whisper_stand_in.py"))]


class DaskCluster:
    """It has a folder of its own, and so cannot see the caller's files by a relative path."""

    def __init__(self, folder):
        self.folder, self.processes = folder, []

    def __enter__(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        card = self.folder / "scheduler.json"
        # Even with no dashboard, Dask serves its health over HTTP.
        self.scheduler = self._start(
            "scheduler", "--port", "0", "--scheduler-file", str(card), path=""
        )
        wait_until(lambda: card.exists() and card.read_text().strip().endswith("}"))
        self.address = json.loads(card.read_text())["address"]
        return self

    def __exit__(self, *_):
        for process in self.processes:
            kill(process)

    def worker(self, *flags, threads=1, path=ROOT, **env):
        own = ["--nthreads", str(threads), "--local-directory", str(self.folder)]
        return self._start("worker", self.address, *own, *flags, path=path, **env)

    def wait_for_workers(self, count):
        log = self.folder / "0.log"
        wait_until(lambda: log.read_text().count("Register worker") >= count, seconds=300)

    def _start(self, *args, path, **env):
        local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        with (self.folder / f"{len(self.processes)}.log").open("w") as log:
            process = subprocess.Popen(
                [sys.executable, "-m", "dask", *args, *local],
                cwd=self.folder,
                env=os.environ | {"PYTHONPATH": str(path)} | env,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self.processes.append(process)
        return process


def kill(process):
    """With its children, as when the machine is switched off."""
    if process.returncode is None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "The cluster did not get there in time."
        time.sleep(0.05)

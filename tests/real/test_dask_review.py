"""`ringtrue review --cluster`, with a real `dask scheduler` and `dask worker`s on loopback."""

import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

from tests.support import whisper_stand_in
from tests.support.cluster import STAND_IN, kill, wait_until
from tests.support.command import run
from tests.support.leaks import leaks
from tests.support.runs import flat
from tests.support.sound import save_wav, tone


@pytest.fixture
def review(capsys):
    for number in range(10):
        (folder := Path("calls", ("Ana", "Ben")[number % 2])).mkdir(parents=True, exist_ok=True)
        save_wav(folder / f"13812345678_{number}.wav", tone(1, 300 + 10 * number))
    return partial(run, capsys, "review", "calls", "--json")


@pytest.fixture
def begun(tmp_path, monkeypatch):
    """The worker of each transcription that has begun."""
    (log := tmp_path / "log").touch()
    monkeypatch.setenv("STAND_IN_LOG", str(log))
    return lambda: [int(x.split()[1]) for x in log.read_text().splitlines() if "began" in x]


def by_file(result):
    return {record["file"]: record for record in result.records}


def kill_when(condition, process):
    wait_until(condition)
    kill(process)


def test_results_equal_a_local_runs_though_a_worker_is_killed(review, dask, begun, monkeypatch):
    doomed, _ = (dask.worker(*STAND_IN, "--no-nanny", STAND_IN_SECONDS="1") for _ in range(2))
    dask.wait_for_workers(2)
    with ThreadPoolExecutor() as pool:
        pool.submit(kill_when, lambda: begun().count(doomed.pid) == 2, doomed)
        there = review("--mask", "--cluster", dask.address)
    assert (there.status, len(there.records), len(begun())) == (0, 10, 11)
    logs = (path.read_text() for path in dask.folder.glob("*.log"))
    assert leaks(there.out, there.err, Path("home"), *logs) == []
    assert by_file(review("--cluster", dask.address)) == by_file(there)
    assert len(begun()) == 11

    monkeypatch.setattr("calls.audio.transcribe", whisper_stand_in.transcribe)
    here = review("--mask", "--run", "local", "--no-cache")
    assert len(begun()) == 21
    assert by_file(here) == by_file(there)


def test_what_was_finished_outlives_the_cluster(review, dask, begun, monkeypatch):
    dask.worker(*STAND_IN, "--no-nanny", STAND_IN_SECONDS="1")
    dask.wait_for_workers(1)
    monkeypatch.setattr("ringtrue.work.cluster.PATIENCE", 5)
    with ThreadPoolExecutor() as pool:
        pool.submit(kill_when, lambda: len(begun()) == 3, dask.scheduler)
        cut = review("--cluster", dask.address)
    assert (cut.status, len(cut.records)) == (1, 2)
    assert "was lost. What was finished is kept" in flat(cut.err)
    monkeypatch.setattr("calls.audio.transcribe", whisper_stand_in.transcribe)
    assert (len(review().records), len(begun())) == (10, 11)


def test_a_cluster_that_cannot_be_used_is_one_error_and_nothing_is_heard_here(
    review, dask, monkeypatch
):
    def refusal(address):
        result = review("--cluster", address)
        assert (result.status, result.out, result.err.count("Error:")) == (1, "", 1)
        return flat(result.err)

    monkeypatch.setattr("calls.audio.transcribe", None)
    monkeypatch.setattr("ringtrue.work.cluster.PATIENCE", 3)
    assert f"Start one with `dask worker {dask.address}`" in refusal(dask.address)
    assert "Write it as tcp://HOST:8786" in refusal("")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        assert f"No Dask scheduler answers at {address}" in refusal(address)
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "pip install 'ringtrue[cluster]'" in refusal(dask.address)

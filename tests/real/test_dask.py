"""Transcribing through a real `dask scheduler` and real `dask worker`s, on loopback."""

import asyncio
import shutil
import socket
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from calls import InputError
from ringtrue.settings import Settings
from ringtrue.work.cluster import Cluster, ClusterError
from ringtrue.work.reading import open_reader
from tests.support.cluster import ROOT, STAND_IN, DaskCluster, kill
from tests.support.sound import save_wav, tone
from tests.support.whisper import RECORDING, needs_whisper

pytestmark = pytest.mark.anyio


@pytest.fixture
def log(tmp_path, monkeypatch):
    """What the stand-in has begun and ended, on any worker."""
    path = tmp_path / "log"
    path.touch()
    monkeypatch.setenv("STAND_IN_LOG", str(path))
    return lambda: [line.split() for line in path.read_text().splitlines()]


def recording(name, pitch=300, ending=b""):
    save_wav(path := Path(name), tone(1, pitch))
    path.write_bytes(path.read_bytes() + ending)
    return path


def reader(**told):
    return open_reader(Settings.load(), **told)


async def until(condition):
    async with asyncio.timeout(120):
        while not condition():
            await asyncio.sleep(0.05)


async def test_real_whisper_hears_the_same_there(dask):
    plain = reader(whisper=needs_whisper(), no_cache=True)
    dask.worker("--memory-limit", "0", OMP_NUM_THREADS="2")
    async with Cluster(dask.address) as cluster:
        there = await plain.transcribe_on(cluster, RECORDING)
        with pytest.raises(ClusterError, match="A worker of the cluster cannot transcribe"):
            await replace(plain, whisper="no such model").transcribe_on(cluster, RECORDING)
    assert there == plain.transcribe(RECORDING)


async def test_a_bad_file_fails_alone_and_cancelling_frees_the_worker(dask, log):
    dask.worker(*STAND_IN, "--no-nanny")
    Path("text.wav").write_text("not a recording")
    async with Cluster(dask.address) as cluster:
        with pytest.raises(InputError, match=r"^text\.wav: "):
            await reader(no_cache=True).transcribe_on(cluster, Path("text.wav"))
        assert log() == []  # it was never sent
        with pytest.raises(InputError, match=r"^quiet\.wav: no speech was heard\.$") as raised:
            await reader().transcribe_on(cluster, recording("quiet.wav", ending=b"mute"))
        assert raised.value.zh == "quiet.wav：没有听到说话声。"
        long = [recording(f"{n}.wav", 400 + n, b"long") for n in range(3)]
        run = asyncio.gather(*(reader().transcribe_on(cluster, file) for file in long))
        await until(lambda: len(log()) == 2)
        run.cancel()
        with pytest.raises(asyncio.CancelledError):
            await run
        async with asyncio.timeout(60):
            assert (await reader().transcribe_on(cluster, recording("a.wav"))).id == "a"
    assert [x[0] for x in log()] == ["began", "began", "ended", "began", "ended"]
    assert not list(dask.folder.rglob("*.wav"))


async def test_a_file_that_kills_workers_takes_no_other_with_it(tmp_path, monkeypatch):
    monkeypatch.setenv("DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES", "0")
    files = [recording("good.wav"), recording("bad.wav", ending=b"kill")]
    with DaskCluster(tmp_path / "cluster") as dask:
        dask.worker(*STAND_IN, threads=2, STAND_IN_SECONDS="2")
        async with Cluster(dask.address) as cluster:
            work = (reader().transcribe_on(cluster, file) for file in files)
            good, bad = await asyncio.gather(*work, return_exceptions=True)
    assert good.id == "good"
    assert isinstance(bad, InputError)
    assert str(bad).startswith("bad.wav: every worker that tried this recording stopped")


@pytest.mark.parametrize("fault", ["has no Ringtrue", "has another version"])
async def test_a_worker_with_the_wrong_ringtrue_is_named(dask, tmp_path, fault):
    other = tmp_path / "other"
    if fault == "has no Ringtrue":
        (other / "calls").mkdir(parents=True)
        (other / "calls/__init__.py").write_text("raise ImportError")  # hides the installed one
    else:
        shutil.copytree(ROOT / "calls", other / "calls")
        (other / "calls/audio/newer.py").write_text("NEW = True")
    first = dask.worker(*STAND_IN, "--no-nanny")
    async with Cluster(dask.address) as cluster:
        dask.worker("--no-nanny", path=other)
        await until(lambda: cluster.capacity == 4)
        kill(first)
        with pytest.raises(ClusterError, match=f"that has just joined {fault}"):
            await reader().transcribe_on(cluster, recording("a.wav"))
    with pytest.raises(ClusterError, match=rf"tcp://127\.0\.0\.1:\d+ {fault}"):
        await Cluster(dask.address).__aenter__()


@pytest.mark.parametrize("who, message", [(0, "was lost"), (1, "has had no worker for 3 seconds")])
async def test_a_cluster_that_ends_in_mid_run_says_so(dask, log, monkeypatch, who, message):
    dask.worker(*STAND_IN, "--no-nanny")
    files = [recording(f"{n}.wav", 400 + n, b"long") for n in range(2)]
    async with asyncio.timeout(120), Cluster(dask.address) as cluster:
        monkeypatch.setattr("ringtrue.work.cluster.PATIENCE", 3)
        work = (reader().transcribe_on(cluster, file) for file in files)
        run = asyncio.gather(*work, return_exceptions=True)
        await until(log)
        kill(dask.processes[who])
        errors = await run
    assert [isinstance(x, ClusterError) and message in str(x) for x in errors] == [True, True]


async def test_a_cluster_that_cannot_be_used_says_why(dask, monkeypatch):
    async def refusal(address):
        with pytest.raises(ClusterError) as raised:
            await asyncio.wait_for(Cluster(address).__aenter__(), 30)
        return str(raised.value)

    monkeypatch.setattr("ringtrue.work.cluster.PATIENCE", 3)
    assert "has had no worker" in await refusal(dask.address)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{ours.getsockname()[1]}"
        assert "No Dask scheduler answers" in await refusal(place)
        ours.listen()  # and never answers
        assert "No Dask scheduler answers" in await refusal(f"tcp://{place}")
        for address in ("", f"http://{place}", "tcp://127.0.0.1:port", f"tls://{place}"):
            assert "Write it as tcp://HOST:8786" in await refusal(address)
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "pip install 'ringtrue[cluster]'" in await refusal(dask.address)

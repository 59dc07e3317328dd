"""A real model server: llama.cpp with SmolLM2-135M-Instruct. It tests plumbing, never scores.

from tests.support.llama import llama_server  # noqa: F401

def test_something(llama_server):
    model = open_model("local:smol", {"LOCAL_BASE_URL": llama_server})
"""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path

import httpx2
import pytest
from platformdirs import user_cache_path

from tests.support.needs import missing

REPOSITORY = "HuggingFaceTB/SmolLM2-135M-Instruct"
CONTEXT = 8192  # all that the model was trained for


@pytest.fixture(scope="session")
def llama_server(tmp_path_factory):
    """The base URL of a running server."""
    program, model, port = _program("llama-server"), _model(), _free_port()
    command = [program, "--model", model, "--host", "127.0.0.1", "--port", port]
    command += ["--ctx-size", CONTEXT, "--parallel", 1, "--offline", "--seed", 0]
    # conda-forge's build uses no AVX, which makes attention over half-floats several times slower.
    command += ["--flash-attn", "off", "--cache-type-k", "f32", "--cache-type-v", "f32"]
    # Its threads spin while they wait for each other, so it must leave cores for the tests.
    command += ["--threads", max(1, min(4, (os.cpu_count() or 1) // 2))]
    log = tmp_path_factory.mktemp("llama") / "server.log"
    with log.open("wb") as output:
        server = subprocess.Popen(list(map(str, command)), stdout=output, stderr=output)
    try:
        _wait_until_ready(server, f"http://127.0.0.1:{port}/health", log)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        server.kill()
        server.wait()


def _program(name):
    folder = os.environ.get("RINGTRUE_TEST_LLAMA")
    places = [folder, str(Path(folder, "bin"))] if folder else []
    found = shutil.which(name, path=os.pathsep.join([*places, *os.get_exec_path()]))
    return found or missing(f"{name} is not on PATH or in the folder RINGTRUE_TEST_LLAMA names")


def _model():
    path = user_cache_path("ringtrue") / "tests" / "smollm2-135m-instruct-q8.gguf"
    if path.exists():
        return path
    if not find_spec("gguf"):
        missing("building the test model needs `pip install gguf`")
    from tests.support.llama_gguf import convert

    source = _download()
    path.parent.mkdir(parents=True, exist_ok=True)
    # Built aside, so that an interrupted build is never taken for a finished one.
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        convert(source, Path(scratch, path.name))
        Path(scratch, path.name).replace(path)
    return path


def _download():
    from huggingface_hub import hf_hub_download

    # By name, since a mirror may not list the files of a revision.
    files = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]
    try:
        (folder,) = {Path(hf_hub_download(REPOSITORY, name)).parent for name in files}
        return folder
    except OSError as error:
        missing(f"{REPOSITORY} cannot be downloaded: {error}")


def _free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def _wait_until_ready(server, health, log):
    deadline = time.monotonic() + 120
    with httpx2.Client(trust_env=False) as client:
        while server.poll() is None and time.monotonic() < deadline:
            try:
                if client.get(health).is_success:
                    return
            except httpx2.TransportError:
                pass
            time.sleep(0.1)
    pytest.fail(f"llama-server did not start:\n{log.read_text(errors='replace')[-2000:]}")

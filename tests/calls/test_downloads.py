import os
import subprocess
import sys

import pytest

from calls import InputError
from calls.downloads import DownloadError, fetch, find
from tests.support.app import ROOT, free_port
from tests.support.hub import Hub

NAMES = ["onnx/model.onnx", "config.json"]


@pytest.fixture
def hub(tmp_path, monkeypatch):
    (tmp_path / "model/onnx").mkdir(parents=True)
    (tmp_path / "model/onnx/model.onnx").write_bytes(b"w" * 98)
    (tmp_path / "model/config.json").write_bytes(b"{}")
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_DISABLE_XET", False)
    monkeypatch.delenv("HF_HUB_DISABLE_XET", raising=False)
    monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
    with Hub(tmp_path / "model") as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub.url + "/")
        yield hub


def test_files_come_from_the_mirror_once_and_not_through_xet(hub):
    assert find("owner/tuned", NAMES) is None
    fractions = []
    folder = fetch("owner/tuned", NAMES, lambda stage, fraction: fractions.append(fraction))
    assert (folder / "onnx/model.onnx").read_bytes() == b"w" * 98
    assert fractions == sorted(fractions)
    assert {0, 0.98, 1} <= set(fractions)
    assert not [path for _, path, _ in hub.requests if "xet" in path]
    hub.requests.clear()
    assert fetch("owner/tuned", NAMES) == find("owner/tuned", NAMES) == folder
    assert hub.requests == []


def test_xet_that_the_user_asks_for_fails_with_a_message(hub, monkeypatch):
    def crash(**_):
        raise RuntimeError("Data processing error: CAS service error")

    monkeypatch.setenv("HF_HUB_DISABLE_XET", "0")
    monkeypatch.setattr("huggingface_hub.file_download.xet_get", crash)
    with pytest.raises(DownloadError, match="Could not download owner/tuned"):
        fetch("owner/tuned", NAMES)


def test_a_private_model_needs_the_token(hub, monkeypatch):
    hub.token = "hf_secret"
    with pytest.raises(InputError, match="HF_TOKEN"):
        fetch("owner/tuned", NAMES)
    monkeypatch.setenv("HF_TOKEN", "hf_secret")
    assert (fetch("owner/tuned", NAMES) / "config.json").read_bytes() == b"{}"


def test_a_mirror_that_is_down_is_named_without_its_password(hub, monkeypatch):
    host = f"127.0.0.1:{free_port()}"
    monkeypatch.setenv("HF_ENDPOINT", f"http://me:secret@{host}")
    with pytest.raises(DownloadError, match="check the address in HF_ENDPOINT") as caught:
        fetch("owner/tuned", NAMES)
    for message in (str(caught.value), caught.value.zh):
        assert host in message
        assert "secret" not in message


def test_offline_nothing_is_asked(hub, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    with pytest.raises(DownloadError, match="HF_HUB_OFFLINE"):
        fetch("owner/tuned", NAMES)
    assert hub.requests == []


def test_a_folder_is_used_as_it_is_and_what_it_lacks_is_named(hub):
    assert fetch(str(hub.folder), NAMES) == hub.folder
    with pytest.raises(InputError, match=r"has no tokenizer\.json\."):
        fetch(str(hub.folder), [*NAMES, "tokenizer.json"])
    assert hub.requests == []


def test_running_a_model_leaves_no_device_id(tmp_path):
    env = {name: value for name, value in os.environ.items() if "TELEMETRY" not in name}
    env |= {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path), "PYTHONPATH": str(ROOT)}
    code = "from calls.audio.activity import get_vad_model; get_vad_model()"
    subprocess.run([sys.executable, "-c", code], env=env, check=True)
    assert list(tmp_path.iterdir()) == []

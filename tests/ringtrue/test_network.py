"""Behind a proxy, and with a mirror."""

import os
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import getproxies

import pytest

from ringtrue.settings import Settings
from tests.support.app import App
from tests.support.hub import Hub


@pytest.fixture(autouse=True)
def no_network_settings(monkeypatch):
    for name in list(os.environ):
        if name.lower().endswith("_proxy") or name.startswith("HF_"):
            monkeypatch.delenv(name)


def test_the_app_starts_behind_proxies_and_does_not_ask_them_for_itself(tmp_path):
    with Hub(tmp_path) as proxy:
        socks = proxy.url.removeprefix("http://")
        proxies = {"http_proxy": proxy.url, "https_proxy": f"socks5://{socks}"}
        with App(tmp_path, ALL_PROXY=f"socks://{socks}", **proxies) as app:
            # It says that it is running before it calls itself, and this only afterwards.
            while "public link" not in app.log.read_text("utf-8"):
                assert app.process.poll() is None, app.log.read_text("utf-8")
                time.sleep(0.05)
    assert proxy.requests == []


def test_a_proxy_that_cannot_be_used_is_named_without_its_password(ringtrue, monkeypatch):
    with Hub(Path()) as proxy:
        monkeypatch.setenv("all_proxy", proxy.url.replace("http://", "socks4://me:hunter2@"))
        result = ringtrue("serve")
    assert (result.status, "socks5://" in result.err, "hunter2" in result.err) == (2, True, False)


def test_the_mirror_token_and_proxy_in_dotenv_reach_a_download(tmp_path):
    Path("model").mkdir()
    Path("model/model.onnx").write_text("weights")
    code = (
        "import huggingface_hub.constants, ringtrue, calls.downloads as d; ringtrue.scenarios();"
        "print((d.fetch('owner/tuned', ['model.onnx']) / 'model.onnx').read_text())"
    )
    with Hub(Path("model"), token="hf_secret") as proxy, Hub(Path("nothing")) as direct:
        mirror = direct.url.replace("127.0.0.1", "127.1")  # a spelling that no_proxy does not hold
        Path(".env").write_text(f"HF_ENDPOINT={mirror}\nHF_TOKEN=hf_secret\nHTTP_PROXY={proxy.url}")
        env = os.environ | {"HF_HOME": str(tmp_path / "hf")}
        done = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True)
    assert done.stdout == "weights\n", done.stderr
    assert all(path.startswith(mirror) for _, path, _ in proxy.requests)


def test_the_environment_wins_and_keys_stay_out_of_it(monkeypatch):
    monkeypatch.setenv("HTTPS_PROXY", "http://127.0.0.1:1")
    monkeypatch.setenv("NO_PROXY", ".corp")
    Path(".env").write_text("https_proxy=http://127.0.0.1:2\nGEMINI_API_KEY=k\nHF_TOKEN=old")
    Settings.load()
    assert getproxies() == {"https": "http://127.0.0.1:1", "no": ".corp,localhost,127.0.0.1,::1"}
    assert "GEMINI_API_KEY" not in os.environ
    Path(".env").write_text("HF_TOKEN=new")
    assert Settings.load().env["HF_TOKEN"] == os.environ["HF_TOKEN"] == "new"


def test_the_systems_own_proxy_is_still_used(monkeypatch):
    monkeypatch.setattr("ringtrue.network.getproxies", lambda: {"https": "http://127.0.0.1:1"})
    Settings.load()
    assert getproxies() == {"https": "http://127.0.0.1:1", "no": "localhost,127.0.0.1,::1"}

"""The project as users get it, in clean environments. `make installs` runs these."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import yaml
from gradio_client import Client

from ringtrue.deploy import space_files
from tests.support.app import ROOT, App
from tests.support.needs import missing
from tests.support.sound import encode, tone, with_gbk_title
from tests.support.whisper import RECORDING, WHISPER

HEADER = yaml.safe_load((ROOT / "README.md").read_text("utf-8").split("---")[1])
REQUIREMENTS = ROOT / "requirements.txt"
# The Python of each environment, and what is asked for beside requirements.txt.
ENVIRONMENTS = {
    "space": (HEADER["python_version"], f"gradio[oauth,mcp]=={HEADER['sdk_version']}"),
    "newest": ("3.14", "--resolution=highest"),
    "lowest": ("3.11", "--resolution=lowest-direct"),
}
UV = [sys.executable, "-m", "uv", "--no-python-downloads"]


def run(*command, **settings):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **settings)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(autouse=True)
def away_from_the_checkout(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.delenv("PYTEST_ADDOPTS", raising=False)


@pytest.fixture(scope="module")
def space(tmp_path_factory):
    folder = tmp_path_factory.mktemp("space")
    for name in space_files():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    return folder


@pytest.fixture(scope="module")
def wheel(space, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    source = shutil.copytree(space, folder / "source")
    shutil.copy(ROOT / "pyproject.toml", source)
    run(*UV, "build", "--wheel", "--python", sys.executable, "--out-dir", folder, source)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module", params=ENVIRONMENTS)
def python(request, wheel, tmp_path_factory):
    """Filled as a Space fills one, from requirements.txt alone, and with no compiler."""
    version, extra = ENVIRONMENTS[request.param]
    if subprocess.run([*UV, "python", "find", version], capture_output=True).returncode:
        missing(f"python{version} is not on PATH")
    folder = tmp_path_factory.mktemp(request.param)
    run(*UV, "venv", "--python", version, folder)
    install = [*UV, "pip", "install", "--python", folder]
    run(*install, "--only-binary=:all:", "-r", REQUIREMENTS, extra)
    run(*install, "--no-deps", wheel)
    run(*UV, "pip", "check", "--python", folder)
    yield folder / "bin/python"
    shutil.rmtree(folder)


def test_the_readme_header_is_a_spaces():
    assert (HEADER["sdk"], HEADER["app_file"]) == ("gradio", "app.py")
    assert len(HEADER["short_description"]) <= 60


def test_every_requirement_has_a_lower_bound():
    lines = re.findall(r"^[^#\n]+", REQUIREMENTS.read_text("utf-8"), re.M)
    assert [line for line in lines if not re.search("[>=~]=", line)] == []


def test_the_wheel_holds_what_a_space_gets(wheel):
    packaged = {name for name in space_files() if "/" in name and not name.startswith("docs/")}
    assert packaged <= set(zipfile.ZipFile(wheel).namelist())


def test_a_recording_is_graded_and_nothing_else_is_left_behind(python, tmp_path):
    """With a new cache, so that this environment converts the model itself."""
    from huggingface_hub.constants import HF_HUB_CACHE

    env = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache"), "HF_HUB_CACHE": HF_HUB_CACHE}
    env.pop("ORT_DISABLE_TELEMETRY", None)
    command = [python.with_name("ringtrue"), "grade", "--whisper", WHISPER, "--json"]
    grade = json.loads(run(*command, RECORDING, env=env))
    assert (grade["status"], grade["language"]) == ("graded", "en")
    assert {path.name for path in Path("cache").iterdir()} <= {"ringtrue", "huggingface"}


def test_a_recording_with_gbk_tags_opens(python):
    Path("a.wav").write_bytes(with_gbk_title(encode(tone(2), "wav", "pcm_s16le", 16000)))
    seconds = run(python, "-c", "from calls import audio; print(audio.duration('a.wav'))")
    assert float(seconds) == pytest.approx(2)


def test_the_other_commands_run(python):
    command = python.with_name("ringtrue")
    played = run(command, "simulate", "--scenario", "finance-card-bill", "--json")
    Path("call.json").write_text(played, "utf-8")
    assert json.loads(run(command, "grade", "call.json", "--json")) == json.loads(played)["grade"]
    assert "--judge" in run(command, "grade", "--help")
    run(command, "audit")
    run(command, "bench", "--scenario", "finance-card-bill")


def test_the_uploaded_files_run_as_a_space(python, space, tmp_path):
    with App(tmp_path, python, space, SPACE_ID="team/demo") as app:
        client = Client(app.url, verbose=False, analytics_enabled=False)
        grade = client.predict("客服：尊敬的客户您好。\n客户：喂？", "sales", api_name="/grade")
        assert grade["vetoes"][0]["rule"] == "canned_courtesy"
        assert "Public mode" in app.log.read_text("utf-8")


def test_the_tests_of_code_that_leans_on_libraries_pass(python):
    folders = ["calls/transcripts", "calls/audio/test_decoding.py", "calls/audio/test_cleaning.py"]
    folders += ["calls/test_downloads.py", "providers/test_replies.py", "providers/test_ask.py"]
    folders += ["listening/test_local.py"]
    run(python, "-m", "pytest", "-q", "-p", "no:cacheprovider", *folders, cwd=ROOT / "tests")

import os
from unittest.mock import patch

import pytest

from tests.support.app import is_setting


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """Every test gets its own user folder, and none can reach a real key or `.env`."""
    for name in list(filter(is_setting, os.environ)):
        monkeypatch.delenv(name)
    monkeypatch.setenv("RINGTRUE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("RINGTRUE_LISTENER", "words")
    monkeypatch.chdir(tmp_path)
    with patch.dict(os.environ):  # a test's own `.env` adds to it
        yield


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"

import pytest

from tests.support.voice_bot import hurry


@pytest.fixture(autouse=True)
def fast_line(monkeypatch):
    hurry(monkeypatch)

import os

import pytest

from providers import has_piper


def missing(reason):
    """Skip on a user's machine. Under `.ci/run`, which installs everything, fail instead."""
    if os.environ.get("RINGTRUE_TEST_ALL"):
        pytest.fail(reason)
    pytest.skip(reason)


def needs_piper():
    if not has_piper():
        missing("the voice extra is not installed")

"""The example bot, in Pipecat's own environment. `make test-real` sets that up."""

import os
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from calls import RingtrueError
from calls.downloads import fetch
from tests.support.app import ROOT, free_port
from tests.support.needs import missing, needs_piper

PYTHON = Path(os.environ.get("RINGTRUE_TEST_PIPECAT", ROOT / ".venv/pipecat/bin/python"))
_VOICE = "en/en_US/john/medium/en_US-john-medium.onnx"


@contextmanager
def pipecat_bot():
    """Gives its host and port."""
    needs_piper()
    if not PYTHON.exists():
        missing("Pipecat is not installed")
    try:
        voice = fetch("rhasspy/piper-voices", [f"{_VOICE}.json", _VOICE]) / _VOICE
    except RingtrueError as error:
        missing(f"the bot's voice is not available: {error}")
    port = free_port()
    command = [PYTHON, ROOT / "examples/pipecat_bot.py", voice, "--port", str(port)]
    with tempfile.NamedTemporaryFile() as log:
        process = subprocess.Popen(command, stdout=log, stderr=log)
        try:
            deadline = time.monotonic() + 300
            while b"Uvicorn running" not in (logged := Path(log.name).read_bytes()):
                assert process.poll() is None and time.monotonic() < deadline, logged.decode()
                time.sleep(0.2)
            yield f"127.0.0.1:{port}"
        finally:
            process.kill()
            process.wait()

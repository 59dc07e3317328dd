"""The real app in its own process, and a visitor who talks to it without a browser."""

import gzip
import json
import os
import re
import secrets
import socket
import subprocess
import sys
import time
from base64 import b64decode
from pathlib import Path

import httpx2

ROOT = Path(__file__).parent.parent.parent


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


class App:
    """`python app.py` with `home` as its folder, and no settings but those in `env`."""

    def __init__(self, home, python=sys.executable, root=ROOT, **env):
        self.home, self.port = Path(home), free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = self.home / "server.log"
        self._command = [python, root / "app.py"]
        self._env = {name: value for name, value in os.environ.items() if not is_setting(name)}
        self._env |= {
            "RINGTRUE_HOME": str(home),
            "RINGTRUE_LISTENER": "words",
            "PYTHONUNBUFFERED": "1",
            "GRADIO_SERVER_NAME": "127.0.0.1",
            "GRADIO_SERVER_PORT": str(self.port),
            **env,
        }

    def __enter__(self):
        self.home.mkdir(parents=True, exist_ok=True)
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self._command, env=self._env, cwd=self.home, stdout=log, stderr=log
            )
        deadline = time.monotonic() + 180
        while self.process.poll() is None and time.monotonic() < deadline:
            if "Running on" in self.log.read_text("utf-8", "replace"):
                return self
            time.sleep(0.2)
        self.process.kill()
        raise AssertionError(self.log.read_text("utf-8", "replace"))

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def restart(self):
        """As after a crash: nothing is closed or flushed."""
        self.__exit__()
        self.log.unlink()
        self.__enter__()


def is_setting(name):
    ours = name.startswith("RINGTRUE_") and not name.startswith("RINGTRUE_TEST_")
    return ours or name.endswith(("_API_KEY", "_BASE_URL")) or name in ("HF_TOKEN", "SPACE_ID")


class Visitor:
    """Posts straight to Gradio's queue, so no hidden or missing control stands in its way."""

    def __init__(self, app, token=None, headers=None, sign_in=None, language="en"):
        self.token, self._language = token or secrets.token_urlsafe(24), language
        self._http = httpx2.Client(base_url=app.url, headers=headers, timeout=300, trust_env=False)
        self._http.cookies["ringtrue-"] = self.token
        if sign_in:
            self._http.post("/login", data={"username": sign_in[0], "password": sign_in[1]})
        self._session = secrets.token_hex(8)
        config = self._http.get("/config").json()
        self._names = {c["id"]: c["props"].get("elem_id") for c in config["components"]}
        self._events = config["dependencies"]

    def act(self, control, event="click", data=None, crash_is_fine=False, **values):
        """Raise an event on the control with that `elem_id`. Inputs are named by theirs."""
        found = next(
            each
            for each in self._events
            if any(self._names.get(id) == control and name == event for id, name in each["targets"])
        )
        values = {name.replace("_", "-"): value for name, value in values.items()}
        given = [values.get(self._names[id]) for id in found["inputs"]]
        body = {"data": [self.token, self._language, *given[2:]], "event_data": data}
        body |= {"fn_index": found["id"], "session_hash": self._session}
        self._http.post("/gradio_api/queue/join", json=body).raise_for_status()
        shown = self._listen([self._names[id] for id in found["outputs"]])
        crashed = "unexpected error" in shown["said"] or not (shown["success"] or shown["said"])
        assert crash_is_fine or not crashed, "the handler crashed"
        if "gzip" in (file := shown.get("download") or {}):
            file["content"] = gzip.decompress(b64decode(file["gzip"])).decode()
        for panel, html in list(shown.items()):
            if isinstance(html, str) and "data-follow=" in html:  # as the page's script does
                entry = re.search(r'data-entry="(\w+)"', html)
                later = self.act(panel, "follow", {"entry": entry and entry[1]})
                shown |= later | {"said": shown["said"] + later["said"]}
        return shown

    def upload(self, path):
        reply = self._http.post(
            "/gradio_api/upload", files={"files": (path.name, path.read_bytes())}
        )
        return {"path": reply.json()[0], "meta": {"_type": "gradio.FileData"}}

    @property
    def cookie(self):
        return "; ".join(f"{each.name}={each.value}" for each in self._http.cookies.jar)

    def get(self, path):
        return self._http.get(path)

    def _listen(self, outputs):
        """The last value of each output, and under `said` every warning and error."""
        shown, frame = {"said": ""}, None
        url = f"/gradio_api/queue/data?session_hash={self._session}"
        with self._http.stream("GET", url) as stream:
            for line in filter(None, stream.iter_lines()):
                message = json.loads(line.removeprefix("data: "))
                output = message.get("output") or {}
                shown["said"] += message.get("log") or output.get("error") or ""
                if message["msg"] == "process_completed":
                    return shown | {"success": message["success"]}
                if message["msg"] == "process_generating":
                    frame = output["data"] if frame is None else _patched(frame, output["data"])
                    shown |= {n: v for n, v in zip(outputs, frame, strict=True) if v not in _SKIPS}
        raise AssertionError("the stream ended early")


# An output left as it was: Gradio words that differently for an HTML panel.
_SKIPS = [{"__type__": "update"}, {"__type__": "update", "props": {"__type__": "update"}}]


def _patched(frame, edits):
    from gradio_client.utils import apply_diff

    return [apply_diff(value, edit) for value, edit in zip(frame, edits, strict=True)]

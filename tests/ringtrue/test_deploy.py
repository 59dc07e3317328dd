"""`ringtrue deploy` through the real Hub client, against a Hub on 127.0.0.1."""

import json
import os
import shutil
import subprocess
import sys
import threading
from base64 import b64decode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.support.app import ROOT


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        stale = {"type": "file", "path": "ringtrue/gone.py", "size": 1, "oid": "0" * 40}
        self.answer([stale] if "/tree/" in self.path else {"id": "team/demo", "sha": "0" * 40})

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        self.server.received[self.path.split("?")[0]] = (self.headers["authorization"], body)
        url = f"{self.server.url}/spaces/team/demo"
        if self.server.refusal:
            self.answer({"error": "no"}, self.server.refusal)
        elif "/preupload/" in self.path:
            regular = {"uploadMode": "regular", "shouldIgnore": False}
            self.answer({"files": [file | regular for file in json.loads(body)["files"]]})
        else:
            self.answer(
                {"url": url, "commitUrl": f"{url}/commit/{'1' * 40}", "commitOid": "1" * 40}
            )

    do_PUT = do_POST

    def answer(self, value, status=200):
        body = json.dumps(value).encode()
        self.send_response(status)
        self.send_header("content-type", "application/json")
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


@pytest.fixture
def hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.received, server.refusal = {}, None
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def deploy(hub):
    """From a clone in which a user has left keys, history and calls."""
    clone = Path("clone")
    shutil.copytree(ROOT, clone, ignore=shutil.ignore_patterns(".*", "tests", "build"))
    for name in ("ringtrue/.env", "history.db", "calls/monday.jsonl", "calls/a.txt", "calls/a.wav"):
        (clone / name).write_text("private")
    (clone / ".env").write_text("HF_TOKEN=hf_write\nGEMINI_API_KEY=private")
    env = os.environ | {"HF_ENDPOINT": hub.url, "HF_HOME": str(Path("hf").absolute())}
    command = [sys.executable, "-m", "ringtrue", "deploy", "team/demo"]
    return lambda *flags: subprocess.run(
        [*command, *flags], cwd=clone, env=env, capture_output=True, text=True
    )


def test_only_the_apps_own_files_go_up(hub, deploy):
    done = deploy()
    assert done.returncode == 0, done.stderr
    assert f"{hub.url}/spaces/team/demo" in done.stdout
    assert json.loads(hub.received["/api/repos/create"][1])["sdk"] == "gradio"
    token, commit = hub.received["/api/spaces/team/demo/commit/main"]
    lines = [json.loads(line) for line in commit.splitlines()]
    sent = {
        line["value"]["path"]: line["value"]["content"] for line in lines if line["key"] == "file"
    }
    assert token == "Bearer hf_write"
    assert {"app.py", "README.md", "requirements.txt", "assets/page.css"} <= set(sent)
    assert [name for name, content in sent.items() if b64decode(content).endswith(b"private")] == []
    assert {"key": "deletedFile", "value": {"path": "ringtrue/gone.py"}} in lines
    assert "/api/spaces/team/demo/settings" not in hub.received


def test_a_space_that_exists_is_made_private_before_the_files_go_up(hub, deploy):
    assert deploy("--private").returncode == 0
    paths, settings = list(hub.received), "/api/spaces/team/demo/settings"
    assert json.loads(hub.received[settings][1]) == {"visibility": "private"}
    assert paths.index(settings) < paths.index("/api/spaces/team/demo/commit/main")


@pytest.mark.parametrize(("status", "advice"), [(401, "write access"), (402, "paid")])
def test_a_refusal_says_what_to_do(hub, deploy, status, advice):
    hub.refusal = status
    done = deploy()
    assert done.returncode == 1
    assert advice in done.stderr
    assert "Traceback" not in done.stderr

"""A Hugging Face Hub on 127.0.0.1, as a mirror serves it: it passes on the headers for Xet."""

import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

COMMIT = "c" * 40


class Hub:
    """Serves a folder as the model `owner/tuned`. It also answers as a proxy for itself."""

    def __init__(self, folder, token=None):
        self.folder, self.token = folder, token
        self.requests = []  # (method, path, headers)
        self.broken = set()  # names of files that get a 500

    def __enter__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.hub = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def answer(self, path, headers):
        if self.token and headers.get("Authorization") != f"Bearer {self.token}":
            return 401, {}, b""
        if path.startswith("/api/models/owner/tuned/tree/"):
            entry = {"type": "file", "oid": COMMIT, "size": 1}
            files = [entry | {"path": file.name} for file in self.folder.iterdir()]
            return 200, {}, json.dumps(files).encode()
        name = path.removeprefix("/owner/tuned/resolve/").partition("/")[2]
        if not path.startswith("/owner/tuned/resolve/") or not (self.folder / name).is_file():
            return 404, {}, b""
        if name in self.broken:
            return 500, {}, b""
        data = (self.folder / name).read_bytes()
        digest = hashlib.sha256(data).hexdigest()
        found = {"X-Repo-Commit": COMMIT, "ETag": f'"{digest}"'}
        if name.endswith((".safetensors", ".onnx")):
            found |= {"X-Xet-Hash": digest, "X-Xet-Refresh-Route": f"{self.url}/xet-read-token"}
        return 200, found, data


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.hub.requests.append((self.command, self.path, self.headers))
        status, headers, body = self.server.hub.answer(urlsplit(self.path).path, self.headers)
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    do_HEAD = do_GET

    def log_message(self, *_):
        pass

import json
import threading
import time
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


@pytest.fixture
def bench(ringtrue):
    return partial(ringtrue, "bench")


@pytest.fixture
def bot():
    """A user's own agent. Its `line` is what it says, and `status` how it answers."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            turn = json.loads(self.rfile.read(int(self.headers["content-length"])))
            server.seen.append((self.path, self.headers, turn))
            time.sleep(server.delay)
            body = json.dumps(
                {"text": server.line, "hang_up": len(turn["turns"]) > server.turns}
            ).encode()
            self.send_response(server.status)
            self.send_header("content-length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.seen, server.status, server.turns, server.delay = [], 200, 2, 0
        server.line = "哎您好，我这边是银行的，就想问问您那个新功能用着咋样啊？"
        server.url = f"http://127.0.0.1:{server.server_port}/turn"
        threading.Thread(target=partial(server.serve_forever, 0.01), daemon=True).start()
        yield server
        server.shutdown()

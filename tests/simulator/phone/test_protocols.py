import asyncio
import base64
import hmac
import json
import logging
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from urllib.parse import parse_qsl

import numpy as np
import pytest

from calls import InputError, RingtrueError
from simulator import VoiceAgent, play
from simulator.phone.pcm import Pcm
from simulator.phone.protocol import Clear
from simulator.phone.twilio import MediaStream
from tests.support.app import free_port
from tests.support.role_play import BILL, conversation
from tests.support.sound import RATE
from tests.support.voice_bot import BOT_FIRST, VoiceBot, mu_law, phone

pytestmark = pytest.mark.anyio

SECRET = {"Authorization": "Bearer hunter2"}


async def dial(url, **settings):
    ears = phone("Goodbye.", waits=BOT_FIRST, **settings)
    return await play(conversation(BILL, "busy", call_id="c1"), VoiceAgent(url, ears))


async def picks_up(caller):
    await caller.until(lambda: len(caller.loud) > 2)


@contextmanager
def webhook(*replies):
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"])).decode()
            requests.append((self.path, self.headers, dict(parse_qsl(body))))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(replies[min(len(requests), len(replies)) - 1].encode())

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/voice", requests
        server.shutdown()


def connect(url):
    stream = f'<Stream url="{url}"><Parameter name="team" value="a &amp; b"/></Stream>'
    return f'\n<?xml version="1.0"?><Response><Say>Hi</Say><Connect>{stream}</Connect></Response>'


def test_mu_law_agrees_with_the_standard_both_ways():
    samples = np.random.default_rng(0).integers(-32768, 32768, 5000).astype(np.int16)
    stream = MediaStream("CA1", {})
    payload = base64.b64encode(mu_law(samples)).decode()
    heard = stream.read(json.dumps({"event": "media", "media": {"payload": payload}}))
    assert np.all(np.abs(heard.astype(int) - samples) <= np.abs(samples.astype(int)) / 30 + 8)
    sent = json.loads(stream.frame(heard[heard != 0]))["media"]["payload"]
    assert base64.b64decode(sent) == mu_law(heard[heard != 0])


async def test_the_bot_gets_every_field_that_twilio_sends():
    with VoiceBot(picks_up) as bot:
        await dial(f"{bot.url}#to_number=+15550100")
    connected, start, *media = bot.calls[0].messages
    assert connected == {"event": "connected", "protocol": "Call", "version": "1.0.0"}
    assert start["start"].keys() >= {"streamSid", "callSid", "accountSid", "tracks", "mediaFormat"}
    given = start["start"]["customParameters"]
    assert "Alder Bank" in given.pop("brief")
    assert given == {"call_id": "c1", "scenario": BILL, "language": "en", "to_number": "+15550100"}
    assert [each["sequenceNumber"] for each in (start, *media)] == ["1", "2", "3", "4"]
    assert {each["streamSid"] for each in media} == {start["streamSid"]}
    silence = base64.b64encode(b"\xff" * 160).decode()
    wanted = {"track": "inbound", "chunk": "3", "timestamp": "40", "payload": silence}
    assert media[2]["media"] == wanted


async def test_a_mark_comes_back_after_its_sound_or_at_a_clear():
    frames = {}

    async def script(caller):
        for name, seconds in (("none", 0), ("played", 1), ("cleared", 250)):
            await caller.play(np.zeros(seconds * RATE + 2))
            await caller.send({"event": "mark", "mark": {"name": name}})
        await caller.until(lambda: len(caller.events("mark")) == 2)
        frames["played"] = len(caller.loud)
        await caller.send({"event": "clear"})
        await caller.until(lambda: len(caller.events("mark")) == 3)

    with VoiceBot(script) as bot:
        await asyncio.wait_for(dial(bot.url), 120)
    assert [x["mark"]["name"] for x in bot.calls[0].events("mark")] == ["none", "played", "cleared"]
    assert frames["played"] >= 49


async def test_the_webhook_is_signed_and_followed_and_our_headers_stay_with_it(caplog):
    caplog.set_level(logging.DEBUG, "websockets.client")
    redirect = "<Response><Redirect>/next?step=2</Redirect></Response>"
    with VoiceBot(picks_up) as bot, webhook(redirect, connect(bot.socket_url)) as (url, requests):
        address = f"twilio+{url}?key=hunter2#auth_token=hunter2&To=+15550100"
        agent = VoiceAgent(address, phone("Bye.", waits=BOT_FIRST), headers=SECRET)
        call = await play(conversation(BILL, "busy"), agent)
    (_, headers, form), (second_path, *_) = requests
    assert (form["To"], form["Direction"], second_path) == (
        "+15550100",
        "outbound-api",
        "/next?step=2",
    )
    signed = f"{url}?key=hunter2" + "".join(name + form[name] for name in sorted(form))
    digest = hmac.digest(b"hunter2", signed.encode(), "sha1")
    assert headers["X-Twilio-Signature"] == base64.b64encode(digest).decode()
    assert headers["Authorization"] == SECRET["Authorization"]
    (caller,) = bot.calls
    assert "Authorization" not in caller.socket.request.headers
    start = caller.messages[1]["start"]
    assert (start["callSid"], start["customParameters"]) == (form["CallSid"], {"team": "a & b"})
    assert agent.name == f"twilio+{url}"
    assert "hunter2" not in call.model_dump_json() + str(form)
    assert [record for record in caplog.records if record.name == "websockets.client"] == []


@pytest.mark.parametrize(
    ("twiml", "cause"),
    [
        ("{}", "did not answer with TwiML"),
        ("<Response><Say>Hi</Say><Hangup/></Response>", "did not answer with TwiML"),
        (connect("http://127.0.0.1/"), "did not answer with TwiML"),
        ('<Response><Start><Stream url="ws://127.0.0.1/"/></Start></Response>', "only listens"),
        ("<Response><Redirect>/again</Redirect></Response>", "too many times"),
        (connect(f"ws://127.0.0.1:{free_port()}/hunter2"), "stream that could not be opened"),
    ],
    ids=range(6),
)
async def test_twiml_that_leads_to_no_stream_is_explained(twiml, cause):
    with webhook(twiml) as (url, _):
        call = await dial(f"twilio+{url}")
    assert cause in call.error
    assert (call.turns, "hunter2" in call.model_dump_json()) == ([], False)


async def test_a_public_server_opens_no_stream_on_another_host():
    with VoiceBot(picks_up) as bot:
        elsewhere = bot.socket_url.replace("127.0.0.1", "localhost")
        with webhook(connect(elsewhere), connect(bot.socket_url)) as (url, _):
            assert "on another host" in (await dial(f"twilio+{url}", same_host=True)).error
            assert bot.calls == []
            await dial(f"twilio+{url}", same_host=True)
    assert len(bot.calls) == 1


async def test_a_refusal_is_told_and_a_redirect_is_not_followed():
    with VoiceBot(picks_up) as other:

        def refuse(socket, request):
            response = socket.respond(int(request.path[-3:]), "")
            response.headers["Location"] = other.socket_url
            return response

        with VoiceBot(picks_up, refuse=refuse) as bot:
            for status, cause in ((401, "Check the auth header"), (307, "answered HTTP 307")):
                with pytest.raises(RingtrueError, match=cause):
                    await VoiceAgent(f"{bot.url}?{status}", phone(), headers=SECRET).ring()
    assert other.calls == []


@pytest.mark.skipif(find_spec("python_socks") is not None, reason="python-socks is installed")
async def test_a_socks_proxy_says_what_it_needs(monkeypatch):
    monkeypatch.setenv("ws_proxy", f"socks5://127.0.0.1:{free_port()}")
    monkeypatch.setenv("no_proxy", "")
    with VoiceBot(picks_up) as bot, pytest.raises(RingtrueError, match="install 'python-socks"):
        await VoiceAgent(bot.url, phone()).ring()


async def test_a_pcm_bot_gets_the_first_message_and_the_headers():
    with VoiceBot(picks_up, rate=8000) as bot:
        address = bot.url + '#rate=8000&first={"event":"hello","brief":"{brief}"}'
        agent = VoiceAgent(address, phone("Bye.", waits=BOT_FIRST), headers=SECRET)
        await play(talking := conversation(BILL, "busy"), agent)
    (caller,) = bot.calls
    assert caller.messages == [{"event": "hello", "brief": talking.script.brief}]
    assert caller.socket.request.headers["Authorization"] == SECRET["Authorization"]


@pytest.mark.parametrize(
    ("settings", "message", "clears"),
    [
        ({}, "clear", True),
        ({}, '{"action": "clear"}', True),
        ({}, '{"type": "transcript", "text": "clear"}', False),
        ({}, "[1]", False),
        ({"clear": "killAudio"}, '{"type": "killAudio"}', True),
    ],
)
def test_which_text_clears_a_pcm_bots_sound(settings, message, clears):
    assert isinstance(Pcm(settings, {}).read(message), Clear) == clears


@pytest.mark.parametrize("url", ["ws://", "twilio+ws://a:port/", "ws://a/#rate=1", "ws://a/#rat=8"])
def test_a_malformed_address_is_refused(url):
    with pytest.raises(InputError):
        VoiceAgent(url, phone())

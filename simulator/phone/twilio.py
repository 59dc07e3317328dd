"""Twilio's side of a call: its Media Streams messages, and its request to a webhook."""

import base64
import hmac
import json
from collections.abc import Mapping
from functools import partial
from itertools import count
from urllib.parse import urljoin, urlsplit
from uuid import uuid4
from xml.etree import ElementTree

import numpy as np

from providers.speech import Samples
from simulator.agents.address import Address
from simulator.phone.protocol import Clear, Event, Mark, Stream

_TOKEN = "auth_token"
_ACCOUNT = "AC" + "0" * 32
_CUSTOMER, _BOT = "+12025550100", "+12025550199"  # set aside for fiction
_REDIRECTS = 3


def _mu_law() -> Samples:
    """G.711: the sample that each byte stands for."""
    bits = ~np.arange(256) & 0xFF
    size = (((bits & 0x0F) * 8 + 0x84) << (bits >> 4 & 7)) - 0x84
    return np.asarray(np.where(bits & 0x80, -size, size), np.int16)


_SAMPLES = _mu_law()
_BYTES = np.argsort(_SAMPLES, kind="stable").astype(np.uint8)
_BOUNDS = np.convolve(_SAMPLES[_BYTES], [0.5, 0.5], "valid")


class MediaStream:
    rate = 8000
    format = "mu-law, 8000 Hz"

    def __init__(self, call_sid: str, parameters: Mapping[str, str]) -> None:
        self._sid = f"MZ{uuid4().hex}"
        self._call = {"accountSid": _ACCOUNT, "callSid": call_sid}
        self._parameters = dict(parameters)
        self._numbers, self._chunks, self._sent = count(1), count(1), 0

    def opening(self) -> list[str]:
        start = {
            **self._call,
            "streamSid": self._sid,
            "tracks": ["inbound"],
            "customParameters": self._parameters,
            "mediaFormat": {"encoding": "audio/x-mulaw", "sampleRate": self.rate, "channels": 1},
        }
        connected = {"event": "connected", "protocol": "Call", "version": "1.0.0"}
        return [json.dumps(connected), self._message("start", start)]

    def frame(self, sound: Samples) -> str:
        # To the right, so that silence is 0xFF and not its twin 0x7F.
        data = _BYTES[np.searchsorted(_BOUNDS, sound, "right")].tobytes()
        media = {
            "track": "inbound",
            "chunk": str(next(self._chunks)),
            "timestamp": str(self._sent * 1000 // self.rate),
            "payload": base64.b64encode(data).decode(),
        }
        self._sent += len(sound)
        return self._message("media", media)

    def read(self, message: str | bytes) -> Event:
        try:
            match json.loads(message):
                case {"event": "media", "media": {"payload": str(payload)}}:
                    data = base64.b64decode("".join(payload.split()), validate=True)
                    return _SAMPLES[np.frombuffer(data, np.uint8)]
                case {"event": "mark", "mark": {"name": name}}:
                    return Mark(partial(self._message, "mark", {"name": name}))
                case {"event": "clear"}:
                    return Clear()
                case dict(other) if other.get("event") != "media":
                    return None
        except RecursionError:
            pass
        raise ValueError

    def closing(self) -> list[str]:
        return [self._message("stop", self._call)]

    def _message(self, event: str, content: Mapping[str, object]) -> str:
        head = {"event": event, "sequenceNumber": str(next(self._numbers)), "streamSid": self._sid}
        return json.dumps({**head, event: content})


def direct(
    address: Address, url: str, settings: Mapping[str, str], about: Mapping[str, str]
) -> Stream:
    """With no webhook. What the user wrote after the # goes where a TwiML's parameters would."""
    framing = MediaStream(_call_sid(), {**about, **_public(settings)})
    return Stream(url, _signed(url, {}, settings) | address.headers, framing)


async def through_webhook(
    address: Address,
    url: str,
    settings: Mapping[str, str],
    about: Mapping[str, str],
    *,
    inbound: bool,
    same_host: bool,
) -> Stream:
    """With `same_host`, the stream must be on the webhook's own host."""
    form = {
        "CallSid": _call_sid(),
        "AccountSid": _ACCOUNT,
        "ApiVersion": "2010-04-01",
        "From": _CUSTOMER if inbound else _BOT,
        "To": _BOT if inbound else _CUSTOMER,
        "Direction": "inbound" if inbound else "outbound-api",
        "CallStatus": "ringing" if inbound else "in-progress",
        **about,
        **_public(settings),
    }
    try:
        stream = await _ask(address, url, form, settings)
        target = stream.get("url", "").strip()
        ours, theirs = _origin(url), _origin(target)
    except (ValueError, LookupError, ElementTree.ParseError):
        raise address.error("no_stream") from None
    if urlsplit(target).scheme not in ("ws", "wss"):
        raise address.error("no_stream")
    if same_host and ours[0] != theirs[0]:
        raise address.error("stream_elsewhere")
    # The bot chose this address, so the user's headers follow only to the same server.
    headers = _signed(target, {}, settings) | (address.headers if ours == theirs else {})
    given = {each.get("name", ""): each.get("value", "") for each in stream.iterfind("Parameter")}
    return Stream(target, headers, MediaStream(form["CallSid"], given), from_webhook=True)


async def _ask(
    address: Address, url: str, form: Mapping[str, str], settings: Mapping[str, str]
) -> ElementTree.Element:
    """The <Stream> that the call would be connected to. <Say> and the like are passed over."""
    for _ in range(1 + _REDIRECTS):
        body, _seconds = await address.post(url, _signed(url, form, settings), data=form)
        twiml = ElementTree.fromstring(body.strip())
        verb = next((each for each in twiml if each.tag in ("Connect", "Redirect")), None)
        if verb is None or verb.tag == "Connect":
            if verb is not None and (stream := verb.find("Stream")) is not None:
                return stream
            one_way = twiml.find("Start/Stream") is not None
            raise address.error("one_way_stream" if one_way else "no_stream")
        before, url = url, urljoin(url, (verb.text or "").strip())
        if _origin(url) != _origin(before):
            break
    raise address.error("redirected")


def _origin(url: str) -> tuple[str | None, bool, int]:
    parts = urlsplit(url)
    secure = parts.scheme in ("https", "wss")
    return parts.hostname, secure, parts.port or (443 if secure else 80)


def _signed(url: str, form: Mapping[str, str], settings: Mapping[str, str]) -> dict[str, str]:
    if _TOKEN not in settings:
        return {}
    parts = urlsplit(url)
    bare = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
    signed = bare + "".join(name + value for name, value in sorted(form.items()))
    digest = hmac.digest(settings[_TOKEN].encode(), signed.encode(), "sha1")
    return {"X-Twilio-Signature": base64.b64encode(digest).decode()}


def _public(settings: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in settings.items() if name != _TOKEN}


def _call_sid() -> str:
    return f"CA{uuid4().hex}"

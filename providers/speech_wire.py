"""An OpenAI-compatible speech endpoint, through the `openai` SDK."""

import asyncio
import io

import av
import numpy as np

from providers.advice import explain
from providers.catalogue import Endpoint
from providers.chat import Usage
from providers.failures import Failure
from providers.limits import Limits
from providers.openai_wire import as_failures, client_for
from providers.retries import retrying
from providers.speech import Sound

_TIMEOUT = 30
_ATTEMPTS = 3  # somebody is waiting on the line
_RATE = 24000


class SpeechWire:
    def __init__(self, endpoint: Endpoint, voice: str) -> None:
        self._endpoint, self._voice = endpoint, voice
        self._client = client_for(endpoint)
        self._limits = Limits(256)

    async def synthesise(self, text: str) -> Sound:
        try:
            async for attempt in retrying(_ATTEMPTS, 0.2, self._limits, lambda _: None):
                with attempt:
                    sound = await asyncio.to_thread(_decoded, await self._request(text))
        except Failure as failure:
            error = explain(failure, self._endpoint, Usage(), "")
        else:
            return sound
        # Raised out here so that it has no link to the SDK's error, which holds the key.
        raise error

    async def aclose(self) -> None:
        await self._client.close()

    async def _request(self, text: str) -> bytes:
        endpoint = self._endpoint
        try:
            async with asyncio.timeout(_TIMEOUT):
                with as_failures(endpoint.provider):
                    reply = await self._client.audio.speech.create(
                        model=endpoint.model,
                        voice=self._voice,
                        input=text,
                        response_format="wav",
                        extra_headers=endpoint.headers,
                    )
        except TimeoutError:
            raise Failure("timeout", f"{_TIMEOUT} s") from None
        return reply.content


def _decoded(file: bytes) -> Sound:
    """Of any format, since some servers send MP3 whatever is asked for."""
    mono = av.AudioResampler("flt", "mono", _RATE)
    try:
        with av.open(io.BytesIO(file), "r") as container:
            frames = [*container.decode(audio=0), None]
            pieces = [each.to_ndarray()[0] for frame in frames for each in mono.resample(frame)]
        return np.concatenate(pieces, dtype=np.float32), _RATE
    except (av.FFmpegError, IndexError, ValueError):
        raise Failure("bad_reply", "the answer was not sound") from None

"""A copy of a recording that a browser can play."""

from pathlib import Path

import av
import numpy as np

from calls.audio.decode import decode
from calls.audio.record import RATE

_BLOCK = 10 * RATE


def write_mp3(path: Path, dest: Path, max_seconds: float) -> None:
    channels = decode(path, max_seconds).channels
    dest.touch(mode=0o600)
    with dest.open("wb") as file, av.open(file, "w", format="mp3") as container:
        # A constant bit rate lets a browser seek to the exact time.
        stream = container.add_stream("mp3", RATE, {"compression_level": "7"}, layout="mono")
        stream.codec_context.bit_rate = 32000
        for at in range(0, len(channels[0]), _BLOCK):
            mixed = np.mean([channel[at : at + _BLOCK] for channel in channels], axis=0)
            frame = av.AudioFrame.from_ndarray(mixed.astype(np.int16)[None], "s16p", "mono")
            frame.sample_rate = RATE
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))

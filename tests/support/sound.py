"""Speech and media files made at test time."""

import shutil
import subprocess
from functools import cache
from io import BytesIO

import av
import numpy as np
from scipy.io import wavfile
from scipy.signal import resample_poly

from tests.support.needs import missing

RATE = 16000


@cache
def speak(text, voice="en-us"):
    if not shutil.which("espeak-ng"):
        missing("espeak-ng is not installed")
    command = ["espeak-ng", "-v", voice, "-s", "160", "--stdout", text]
    wav = subprocess.run(command, capture_output=True, check=True).stdout
    sound = resample_poly(np.frombuffer(wav[44:], "<i2") / 65536, 320, 441)
    return sound[: np.flatnonzero(abs(sound) > 0.005)[-1]]


def converse(lines, gap=0.8):
    """Stereo sound from (channel, speech) pairs, and the (channel, start, end) of each."""
    sound = np.zeros((sum(len(speech) for _, speech in lines) + (len(lines) + 1) * RATE, 2))
    times, at = [], RATE // 2
    for channel, speech in lines:
        sound[at : at + len(speech), channel] = speech
        times.append((channel, at / RATE, (at + len(speech)) / RATE))
        at += len(speech) + int(gap * RATE)
    return sound[:at] + np.random.default_rng(0).normal(0, 3e-4, (at, 2)), times


def tone(seconds, hertz=440):
    return 0.3 * np.sin(2 * np.pi * hertz * np.arange(int(seconds * RATE)) / RATE)


def melody(seconds):
    """Plucked notes with overtones, as hold music has."""
    notes = np.random.default_rng(1).choice([0, 2, 4, 7, 9, 12], 2 * seconds)
    phase = 2 * np.pi * np.cumsum(np.repeat(220 * 2 ** (notes / 12), RATE // 2)) / RATE
    fading = np.tile(np.exp(-4 * np.arange(RATE // 2) / RATE), len(notes))
    return 0.15 * fading * sum(np.sin(n * phase) / n for n in range(1, 6))


def pcm(sound):
    return (np.clip(sound, -1, 1) * 32767).astype(np.int16)


def save_wav(path, sound):
    wavfile.write(path, RATE, pcm(sound))
    return path


def encode(sound, container, codec, rate, **options):
    """The bytes of a media file."""
    layout = "mono" if sound.ndim == 1 else "stereo"
    file = BytesIO()
    with av.open(file, "w", format=container, options=options) as output:
        stream = output.add_stream(codec, rate, layout=layout)
        if "amr" in codec:
            stream.codec_context.bit_rate = 12200
        frame = av.AudioFrame.from_ndarray(pcm(sound).reshape(1, -1), "s16", layout)
        frame.sample_rate, frame.pts = RATE, 0
        output.mux(stream.encode(frame) + stream.encode(None))
    return file.getvalue()


def with_gbk_title(wav):
    """A WAV file as a recorder on Chinese Windows tags it."""

    def chunk(name, data):
        return name + len(data).to_bytes(4, "little") + data

    tags = chunk(b"LIST", b"INFO" + chunk(b"INAM", "客服通话录音\0\0".encode("gbk")))
    at = wav.index(b"data")
    return chunk(b"RIFF", wav[8:at] + tags + wav[at:])

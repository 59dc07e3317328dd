import av
import numpy as np
import pytest

from calls import audio
from calls.audio.decode import decode


def write_tone(path, container, codec, rate):
    tone = (9000 * np.sin(2 * np.pi * 440 * np.arange(2 * rate) / rate)).astype(np.int16)
    frame = av.AudioFrame.from_ndarray(tone[None], "s16", "mono")
    frame.sample_rate = rate
    with av.open(str(path), "w", container) as file:
        stream = file.add_stream(codec, rate, layout="mono")
        file.mux([*stream.encode(frame), *stream.encode(None)])


@pytest.mark.parametrize(
    ("name", "container", "codec", "rate"),
    [
        ("a.ulaw", "mulaw", "pcm_mulaw", 8000),
        ("a.ALAW", "alaw", "pcm_alaw", 8000),
        ("a.g722", "g722", "g722", 16000),
        ("a.sln", "s16le", "pcm_s16le", 8000),
        ("a.sln16", "s16le", "pcm_s16le", 16000),
        ("wave.ulaw", "wav", "pcm_s16le", 16000),
    ],
)
def test_telephone_sound_keeps_its_pitch_and_length(tmp_path, name, container, codec, rate):
    write_tone(tmp_path / name, container, codec, rate)
    recording = decode(tmp_path / name, 60)
    peak = np.abs(np.fft.rfft(recording.channels[0])).argmax() / recording.seconds
    assert (round(recording.seconds, 1), round(peak), recording.damaged) == (2, 440, False)
    assert (tmp_path / name).suffix.lower() in audio.SUFFIXES


# FFmpeg writes neither of these, so the frames are made by hand.
@pytest.mark.parametrize(
    ("name", "data"),
    [("a.gsm", (b"\xd8" + b"\x55" * 32) * 100), ("a.g729", b"\x55" * 2000)],
    ids=len,
)
def test_compressed_telephone_frames_give_their_length(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    assert round(decode(tmp_path / name, 60).seconds, 1) == 2
    assert round(audio.duration(tmp_path / name), 1) == 2

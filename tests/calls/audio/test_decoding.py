import subprocess
import sys
from io import BytesIO

import av
import numpy as np
import pytest

from calls import InputError
from calls.audio import duration, transcribe, write_playback
from calls.audio.decode import decode
from tests.support.sound import RATE, encode, pcm, save_wav, tone, with_gbk_title

STEREO = np.column_stack([tone(6, 440), tone(6, 1000)])
FORMATS = [
    ("wav", "pcm_s16le", 44100),
    ("wav", "pcm_mulaw", 8000),
    ("wav", "pcm_alaw", 8000),
    ("wav", "pcm_f32le", 48000),
    ("wav", "adpcm_ima_wav", 8000),
    ("mp3", "libmp3lame", 22050),
    ("ipod", "aac", 44100),
    ("adts", "aac", 16000),
    ("flac", "flac", 16000),
    ("ogg", "libopus", 48000),
    ("webm", "libopus", 48000),
]


def pitch(samples):
    return np.abs(np.fft.rfft(samples[RATE : 2 * RATE])).argmax()


def refusal(path, **options):
    """A model that does not exist shows that the file is refused before any download."""
    with pytest.raises(InputError) as caught:
        transcribe(path, whisper="no such model", **options)
    assert str(caught.value).startswith(path.name)
    assert caught.value.zh != str(caught.value)
    return str(caught.value)


@pytest.fixture
def file(tmp_path):
    def write(data, name="call.wav"):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    return write


@pytest.mark.parametrize("form", FORMATS, ids=str)
def test_each_format_keeps_its_channels_apart_whatever_its_name(file, form):
    path = file(encode(STEREO, *form), "通话 1.wav")
    recording = decode(path, 60)
    assert [pitch(channel) for channel in recording.channels] == [440, 1000]
    assert recording.seconds == pytest.approx(6, abs=0.2)
    assert duration(path) == pytest.approx(6, abs=0.2)
    assert not recording.damaged


def test_a_wav_with_gbk_tags_is_read(file):
    path = file(with_gbk_title(encode(STEREO, "wav", "pcm_s16le", 8000)))
    recording = decode(path, 60)
    assert [pitch(channel) for channel in recording.channels] == [440, 1000]
    assert not recording.damaged


@pytest.mark.parametrize("channels", [3, 4, 6])
def test_more_channels_are_mixed_to_two(tmp_path, channels):
    path = save_wav(tmp_path / "call.wav", np.tile(tone(3)[:, None], channels))
    assert [pitch(channel) for channel in decode(path, 60).channels] == [440, 440]


@pytest.mark.parametrize(("channels", "used"), [(6, [2, 3]), (6, [0, 2]), (4, [1, 3]), (8, [3, 7])])
def test_two_parties_stay_apart_on_any_two_of_many_channels(tmp_path, channels, used):
    sound = np.zeros((len(STEREO), channels))
    sound[:, used] = STEREO
    recording = decode(save_wav(tmp_path / "call.wav", sound), 60)
    assert [pitch(channel) for channel in recording.channels] == [440, 1000]


def test_amr_is_read_with_the_pauses_that_a_phone_leaves_out(file):
    speech = (bytes([7 << 3 | 4]) + bytes(range(31))) * 50
    pause = (bytes([8 << 3 | 4]) + bytes(5) + bytes([15 << 3 | 4]) * 9) * 10
    recording = decode(file(b"#!AMR\n" + speech + pause + speech), 60)
    assert recording.seconds == pytest.approx(4, abs=0.05)
    assert not recording.damaged


@pytest.mark.parametrize(("jump", "seconds"), [(5, 11), (9000, 6)])
def test_a_gap_in_the_time_stamps_is_a_pause_unless_the_clock_broke(tmp_path, jump, seconds):
    whole = BytesIO(encode(STEREO, "webm", "libopus", 48000))
    with av.open(whole) as source, av.open(tmp_path / "call.webm", "w") as output:
        stream = output.add_stream_from_template(source.streams.audio[0])
        for packet in filter(lambda packet: packet.size, source.demux()):
            packet.pts = packet.dts = packet.pts + 1000 * jump * (packet.pts > 3000)
            packet.stream = stream
            output.mux(packet)
    assert decode(tmp_path / "call.webm", 60).seconds == pytest.approx(seconds, abs=0.1)


def video(with_sound):
    data = BytesIO()
    with av.open(data, "w", format="mp4") as output:
        pictures = output.add_stream("mpeg4", 1, width=32, height=32)
        if with_sound:
            sound = output.add_stream("aac", RATE, layout="mono")
            frame = av.AudioFrame.from_ndarray(pcm(tone(3))[None], "s16", "mono")
            frame.sample_rate, frame.pts = RATE, 0
            output.mux(sound.encode(frame) + sound.encode(None))
        output.mux(pictures.encode(av.VideoFrame(32, 32, "yuv420p")) + pictures.encode(None))
    return data.getvalue()


def test_the_sound_of_a_video_is_read(file):
    assert [pitch(channel) for channel in decode(file(video(True)), 60).channels] == [440]


def test_a_video_without_sound_is_refused(file):
    assert "no sound track" in refusal(file(video(False)))


@pytest.mark.parametrize(
    ("form", "options"),
    [
        (("webm", "libopus", 48000), {"live": "1"}),
        (("mp4", "aac", 48000), {"movflags": "frag_keyframe+empty_moov"}),
    ],
)
def test_a_browser_recording_states_no_length_yet_is_measured_and_limited(file, form, options):
    path = file(encode(tone(6), *form, **options))
    assert duration(path) == pytest.approx(6, abs=0.2)
    assert not decode(path, 60).damaged
    assert "longer than the limit of 3 seconds" in refusal(path, max_seconds=3)


def test_files_of_different_rates_joined_end_to_end_are_read(file):
    parts = [encode(tone(3), "adts", "aac", rate) for rate in (16000, 44100)]
    assert decode(file(b"".join(parts)), 60).seconds == pytest.approx(6, abs=0.3)


@pytest.mark.parametrize("form", [f for f in FORMATS if f[0] not in ("ipod", "adts")], ids=str)
def test_a_cut_off_file_gives_what_is_left_and_says_so(file, form):
    data = encode(STEREO, *form)
    recording = decode(file(data[: len(data) * 6 // 10]), 60)
    assert recording.damaged
    assert 1.5 < recording.seconds < 4


def test_a_cut_off_m4a_has_lost_its_index_and_is_refused(file):
    assert "cut off" in refusal(file(encode(STEREO, "ipod", "aac", 16000)[:9000]))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"agent: hello\n" * 50, "not a recording"),
        (b"\x02#!SILK_V3" + bytes(99), "WeChat"),
        (encode(tone(1), "wav", "pcm_s16le", 8000)[:30], "cut off"),
        (encode(tone(1), "wav", "pcm_s16le", 8000)[:78], "cut off"),
    ],
    ids=range(5),
)
def test_an_unusable_file_is_refused_with_the_cause(file, data, cause):
    assert cause in refusal(file(data))


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    assert "cannot be read" in refusal(tmp_path / "absent.wav")
    assert "not a file" in refusal(tmp_path)


@pytest.mark.parametrize("option", [{"language": "fr"}, {"agent_channel": "Left"}])
def test_an_unknown_choice_is_refused(option):
    with pytest.raises(InputError, match="must be"):
        transcribe("call.wav", **option)


def test_a_huge_file_is_refused_unread(file):
    path = file(b"RIFF")
    with path.open("r+b") as sparse:
        sparse.truncate(5 * 2**30)
    assert "limit of 4 GB" in refusal(path)


@pytest.mark.parametrize(
    "sound",
    [
        np.zeros(RATE * 3),
        tone(0.01),
        tone(5),
        np.random.default_rng(0).normal(0, 0.05, RATE * 5),
    ],
    ids=["silence", "a blip", "a tone", "hiss"],
)
def test_a_recording_without_speech_is_refused(tmp_path, sound):
    assert "no speech" in refusal(save_wav(tmp_path / "call.wav", sound))


@pytest.mark.parametrize(
    "playlist",
    [
        "ffconcat version 1.0\nfile other.wav\n",
        "#EXTM3U\n#EXT-X-TARGETDURATION:6\n#EXTINF:6,\nother.wav\n#EXT-X-ENDLIST\n",
    ],
)
@pytest.mark.parametrize("name", ["call.mp3", "call.m3u8"])
def test_a_playlist_cannot_open_another_file(tmp_path, file, playlist, name):
    save_wav(tmp_path / "other.wav", STEREO)
    assert "not a recording" in refusal(file(playlist.encode(), name))


def test_playback_is_a_mono_mix_on_the_same_timeline(tmp_path):
    sound = np.column_stack(
        [np.r_[tone(1), np.zeros(3 * RATE)], np.r_[np.zeros(3 * RATE), tone(1)]]
    )
    write_playback(save_wav(tmp_path / "call.wav", sound), tmp_path / "play.mp3")
    (mixed,) = decode(tmp_path / "play.mp3", 60).channels
    quiet = np.flatnonzero(np.convolve(abs(mixed.astype(float)), np.ones(80), "same") < 20000)
    # The FFmpeg in PyAV 19 starts an MP3 with 33 ms of silence.
    pause = quiet[(quiet > 0.05 * RATE) & (quiet < 3.5 * RATE)]
    assert pause[[0, -1]] / RATE == pytest.approx([1, 3], abs=0.05)


def test_importing_loads_no_heavy_library(pytestconfig):
    code = "import sys, calls.audio; print({'av', 'numpy', 'faster_whisper'} & set(sys.modules))"
    run = subprocess.run(
        [sys.executable, "-c", code], cwd=pytestconfig.rootpath, capture_output=True
    )
    assert run.stdout.strip() == b"set()"

"""Makes new test calls for benchmarks/speech.py, by pairing a corpus's voices in other ways.

    python -m benchmarks.speech_calls CORPUS OUT

OUT/tune and OUT/held each take their voices from half of the corpus's calls. Tune on the first
alone. Each call gets its own pauses, levels, noise and telephone codec, from a fixed seed.
"""

import argparse
import json
from io import BytesIO
from itertools import combinations, groupby, zip_longest
from pathlib import Path

import av
import numpy as np
from scipy.io import wavfile
from scipy.signal import lfilter

from calls import audio
from calls.audio.decode import decode
from calls.audio.record import RATE

SIDES = ("agent", "customer")
# The container, the codec and its bits a second.
CODECS = [
    ("wav", "pcm_mulaw", 64000),
    ("wav", "g726", 16000),
    ("ogg", "libopus", 12000),
    ("mp3", "libmp3lame", 16000),
]
MARGIN = 0.2


def read_corpus(folder):
    lines = (folder / "manifest.jsonl").read_text("utf-8").splitlines()
    return [row | {"path": folder / row["file"]} for row in map(json.loads, lines)]


def voices(row):
    """For each side of a call: its sound, its room's noise, and its turns as lists of lines."""
    channels = decode(row["path"], audio.MAX_SECONDS).channels
    turns = [(who, list(lines)) for who, lines in groupby(row["turns"], lambda x: x["speaker"])]
    for side, channel in zip(SIDES, channels, strict=True):
        own = [lines for who, lines in turns if who == side]
        quiet = np.ones(len(channel), bool)
        for line in row["turns"]:
            quiet[max(0, int((line["start"] - 0.4) * RATE)) : int((line["end"] + 0.4) * RATE)] = 0
        sound = channel / (20 * channel[~quiet].std())
        yield {"call": row["file"], "sound": sound, "room": sound[quiet], "turns": own}


def converse(pair, rng):
    """The two voices take turns. Some replies start before the other has finished."""
    sound = np.column_stack([np.resize(voice["room"], 240 * RATE) for voice in pair])
    lines, now = [], 1.0
    for both in zip_longest(*(voice["turns"] for voice in pair)):
        for side, turn in enumerate(both):
            for line, after in zip_longest(turn or [], (turn or [])[1:]):
                first, last = (
                    int(x * RATE) for x in (line["start"] - MARGIN, line["end"] + MARGIN)
                )
                clip, at = pair[side]["sound"][first:last], int((now - MARGIN) * RATE)
                sound[at : at + len(clip), side] = clip
                end = now + line["end"] - line["start"]
                lines.append(line | {"speaker": SIDES[side], "start": now, "end": end})
                now = end + (min(after["start"] - line["end"], 2) if after else 0)
            now += rng.uniform(-0.2, 2) if turn else 0.5
    return sound[: int((now + 1) * RATE)], lines


def over_a_line(sound, codec, rng):
    """With noise 20 to 40 dB under the speech, at another level, and through a codec."""
    noise = lfilter([1], [1, -rng.uniform(0, 0.95)], rng.normal(size=len(sound)))
    sound = sound + noise / noise.std() * 0.05 * 10 ** (-rng.uniform(20, 40) / 20)
    pcm = (np.clip(sound * 10 ** (rng.uniform(-8, 0) / 20), -1, 1) * 32767).astype(np.int16)
    file = BytesIO()
    with av.open(file, "w", format=codec[0]) as output:
        stream = output.add_stream(codec[1], 8000, layout="mono")
        stream.codec_context.bit_rate = codec[2]
        frame = av.AudioFrame.from_ndarray(pcm[None], "s16", "mono")
        frame.sample_rate, frame.pts = RATE, 0
        output.mux(stream.encode(frame) + stream.encode(None))
    file.seek(0)
    resampler = av.AudioResampler("s16", "mono", RATE)
    with av.open(file) as coded:
        frames = [part for frame in coded.decode(audio=0) for part in resampler.resample(frame)]
    heard = np.concatenate([frame.to_ndarray()[0] for frame in frames])
    return np.pad(heard, (0, max(0, len(pcm) - len(heard))))[: len(pcm)]


def pairs(rows):
    everyone = [voice for row in rows for voice in voices(row)]
    return [pair for pair in combinations(everyone, 2) if pair[0]["call"] != pair[1]["call"]]


def write_calls(rows, folder, rng):
    folder.mkdir(parents=True, exist_ok=True)
    manifest = []
    for number, pair in enumerate(pairs(rows)):
        sound, lines = converse(pair, rng)
        codec = CODECS[number % len(CODECS)]
        channels = [over_a_line(channel, codec, rng) for channel in sound.T]
        wavfile.write(folder / f"{number}.wav", RATE, np.column_stack(channels))
        manifest.append(json.dumps({"file": f"{number}.wav", "turns": lines}) + "\n")
    (folder / "manifest.jsonl").write_text("".join(manifest), "utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpus", type=Path)
    parser.add_argument("out", type=Path)
    args = parser.parse_args()
    rows = read_corpus(args.corpus)
    for seed, name in enumerate(("tune", "held")):
        write_calls(rows[seed::2], args.out / name, np.random.default_rng(seed))


if __name__ == "__main__":
    main()

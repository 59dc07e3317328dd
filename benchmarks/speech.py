"""Ringtrue's transcription beside stock faster-whisper, with the same weights.

    python -m benchmarks.speech CORPUS [--whisper MODEL] [--stock int8] [--only PART...]

CORPUS holds stereo recordings and a manifest.jsonl with a line for each:
{"file": "a.wav", "turns": [{"speaker": "agent", "start": 0.4, "end": 1.2, "text": "..."}]}
"""

import argparse
import multiprocessing
import resource
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
from faster_whisper import WhisperModel
from scipy.io import wavfile

from benchmarks.speech_calls import read_corpus
from benchmarks.speech_scores import score
from calls import audio
from calls.audio.decode import decode
from calls.audio.models import model_folder
from calls.audio.record import RATE


def timed(work, *args, **options):
    wall, cpu = time.perf_counter(), time.process_time()
    result = work(*args, **options)
    return result, Counter(wall=time.perf_counter() - wall, cpu=time.process_time() - cpu)


def samples(row):
    return np.column_stack(decode(row["path"], audio.MAX_SECONDS).channels)


def save(path, sound):
    wavfile.write(path, RATE, sound.astype(np.int16))
    return path


def stock_turns(stock, path):
    return [(None, segment.text) for segment in stock.transcribe(str(path))[0]]


def our_turns(whisper, path):
    return [(turn.speaker, turn.text) for turn in audio.transcribe(path, whisper=whisper).turns]


def speed(ours, stock):
    ratios = (f"{stock[clock] / ours[clock]:.2f}x {clock}" for clock in ("cpu", "wall"))
    return f"{ours['cpu']:6.1f} s cpu, " + ", ".join(ratios)


def compare_calls(rows, stock, whisper, scratch):
    """Stock mixes stereo down itself, so one run of it is the baseline for both."""
    totals = {name: Counter() for name in ("stock", "stereo", "mono")}
    for row in rows:
        reference = [(turn["speaker"], turn["text"]) for turn in row["turns"]]
        mono = save(scratch / "mono.wav", samples(row).mean(axis=1))
        runs = {
            "stock": timed(stock_turns, stock, row["path"]),
            "stereo": timed(our_turns, whisper, row["path"]),
            "mono": timed(our_turns, whisper, mono),
        }
        for name, (turns, cost) in runs.items():
            totals[name] += score(reference, turns) + cost
    for name, n in totals.items():
        speakers = f", speaker {n['right_speaker'] / n['found']:.1%}, swapped in {n['swapped']}"
        speakers = "" if name == "stock" else speakers
        print(
            f"{name:9} {speed(n, totals['stock'])}; {n['words']} words: "
            f"error {n['errors'] / n['words']:.1%}, "
            f"with fillers {n['verbatim_errors'] / (n['words'] + n['fillers']):.1%}, "
            f"found {n['found'] / n['words']:.1%}{speakers}; "
            f"fillers kept {n['kept']} of {n['fillers']}, invented {n['invented']}",
            flush=True,
        )


def compare_utterances(rows, stock, whisper, scratch):
    """Four seconds from the start of the longest turn of each of the first calls."""
    ours, theirs = Counter(), Counter()
    for row in rows[:4]:
        turn = max(row["turns"], key=lambda turn: turn["end"] - turn["start"])
        at = int(turn["start"] * RATE)
        path = save(scratch / "utterance.wav", samples(row)[at : at + 4 * RATE].mean(axis=1))
        theirs += timed(stock_turns, stock, path)[1]
        ours += timed(audio.transcribe_utterance, path, whisper=whisper)[1]
    print(f"utterance {speed(ours, theirs)}", flush=True)


def cost_alone(path, warm_up, whisper):
    """Run in a process of its own, so that the peak memory is this file's."""
    audio.transcribe_utterance(warm_up, whisper=whisper)
    _, cost = timed(audio.transcribe, path, whisper=whisper)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return cost["cpu"], peak / (2**30 if sys.platform == "darwin" else 2**20)


def compare_lengths(rows, whisper, scratch):
    """Six minutes of the corpus, once and ten times over."""
    six = np.resize(np.concatenate([samples(row) for row in rows]), (360 * RATE, 2))
    warm_up = save(scratch / "warm-up.wav", six[: 15 * RATE])
    costs = []
    for copies in (1, 10):
        path = scratch / "long.wav"
        wavfile.write(path, RATE, np.tile(six, (copies, 1)))
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            costs.append(pool.submit(cost_alone, path, warm_up, whisper).result())
        cpu, peak = costs[-1]
        print(f"{6 * copies:2} minutes {cpu:.1f} s cpu, {cpu / costs[0][0]:.1f}x, {peak:.2f} GB")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--whisper", default=audio.DEFAULT_WHISPER)
    # faster-whisper's own builds hold float16 weights, which by default a CPU runs as float32.
    parser.add_argument("--stock", choices=["float32", "int8"], default="float32")
    parts = ["calls", "utterance", "length"]
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    args = parser.parse_args()
    rows = read_corpus(args.corpus)
    folder = model_folder(args.whisper, lambda stage, fraction: None)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        # First, while this process is small: a child's peak memory starts from its parent's.
        if "length" in args.only:
            compare_lengths(rows, args.whisper, scratch)
        stock = WhisperModel(str(folder), compute_type=args.stock)
        warm_up = save(scratch / "warm-up.wav", samples(rows[0])[: 8 * RATE])
        stock_turns(stock, warm_up)
        our_turns(args.whisper, warm_up)
        if "calls" in args.only:
            compare_calls(rows, stock, args.whisper, scratch)
        if "utterance" in args.only:
            compare_utterances(rows, stock, args.whisper, scratch)


if __name__ == "__main__":
    main()

"""Notes of hold music that passed for speech. Whisper writes "Okay." or "uh" over them."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from calls.audio.activity import FRAME, STEP, Floats, Track, loudness, widened
from calls.audio.record import Span

_AROUND = round(3 / STEP)
_SIZE = 4 * FRAME
_BINS = slice(25, 400)  # 200 to 3,100 Hz
_STEADY = 0.28


def notes(track: Track) -> set[Span]:
    """The stretches that hold their pitch, beside sound as loud that is not speech."""
    level = loudness(track.samples)
    places = [slice(round(span.start / STEP), round(span.end / STEP)) for span in track.spans]
    speech = np.zeros(len(level), bool)
    for place in places:
        speech[place] = True
    rest = np.where(widened(speech, 3), -np.inf, level)
    found = set()
    both = list(zip(track.spans, places, strict=True))
    # A note that is found is a neighbour of the next, so the tune is followed in each direction.
    for span, place in both + both[::-1]:
        around = rest[max(0, place.start - _AROUND) : place.stop + _AROUND]
        loud_seconds = (around > level[place].max() - 12).sum() * STEP
        if span not in found and loud_seconds > 0.3 and _steadiness(track.clip(span)) > _STEADY:
            found.add(span)
            rest[place] = level[place]
    return found


def _steadiness(sound: Floats) -> float:
    """How well the peaks of the spectrum match those of 0.1 s before. A voice's pitch moves."""
    frames = sliding_window_view(np.pad(sound, _SIZE // 2), _SIZE)[::FRAME] * np.hanning(_SIZE)
    spectrum = np.abs(np.fft.rfft(frames))[:, _BINS]
    root = np.sqrt(spectrum)
    peaks = root[:, 7:-7] - sliding_window_view(root, 15, axis=1).mean(axis=2)
    peaks /= np.linalg.norm(peaks, axis=1, keepdims=True) + 1e-9
    size = np.linalg.norm(spectrum, axis=1)
    likeness = (peaks[3:] * peaks[:-3]).sum(axis=1)
    return float(np.average(likeness, weights=np.minimum(size[3:], size[:-3]) + 1e-9))

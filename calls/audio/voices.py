"""What a voice sounds like, frame by frame: the shape of its spectrum, and its pitch."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from calls.audio.activity import Floats
from calls.audio.record import RATE

FRAMES_A_SECOND = 50

_WINDOW, _SIZE = 640, 1024
_BANDS, _SHAPES = 48, 20
_PERIODS = np.arange(RATE // 420, RATE // 65)
_RANGE_DB = 25


def describe(sounds: list[Floats]) -> list[Floats]:
    """The loud frames of each sound, scaled so that what varies within a phrase counts little."""
    bands, cosines = _telephone_bands(), _cosines()
    described = [_describe(sound, bands, cosines) for sound in sounds]
    pitches = np.concatenate([frames[:, -1] for frames in described])
    usual = float(np.nanmedian(pitches)) if np.isfinite(pitches).any() else 0.0
    described = [np.nan_to_num(frames, nan=usual) for frames in described]
    within = np.concatenate([frames - frames.mean(axis=0) for frames in described])
    scatter = within.T @ within / len(within) + 0.01 * np.eye(_SHAPES + 1)
    whiten = np.linalg.inv(np.linalg.cholesky(scatter)).T
    return [(frames @ whiten).astype(np.float32) for frames in described]


def _describe(sound: Floats, bands: Floats, cosines: Floats) -> Floats:
    frames = sliding_window_view(np.pad(sound, _WINDOW // 2), _WINDOW)[:: RATE // FRAMES_A_SECOND]
    frames = frames - frames.mean(axis=1, keepdims=True)
    power = frames.var(axis=1)
    frames = frames[power >= power.max() * 10 ** (-_RANGE_DB / 10)]
    # Pitch needs 40 ms to show. The spectrum is sharper in the middle 25 ms.
    spectrum = _power(frames[:, 120:-120] * np.hanning(_WINDOW - 240))
    return np.column_stack([np.log(spectrum @ bands + 1e-7) @ cosines, _pitch(frames)])


def _pitch(frames: Floats) -> Floats:
    """In octaves, by autocorrelation, and carried across the frames that have none."""
    taper = np.hanning(_WINDOW)
    power = _power(frames * taper)
    power[:, 80:] *= 0.1
    likeness, fading = np.fft.irfft(power), np.fft.irfft(_power(taper))
    near = np.arange(_PERIODS[0] - 1, _PERIODS[-1] + 2)
    likeness = likeness[:, near] / (likeness[:, :1] + 1e-12) * fading[0] / fading[near]
    middle = likeness[:, 1:-1]
    peaks = np.where((middle > likeness[:, :-2]) & (middle >= likeness[:, 2:]), middle, 0)
    # Twice the period fits as well as the period, so the shorter is favoured.
    best = (np.minimum(peaks, 1) - 0.08 * np.log2(_PERIODS)).argmax(axis=1)
    at = np.arange(len(frames))
    octaves, voiced = np.log2(RATE / _PERIODS[best]), peaks[at, best] > 0.7
    if voiced.sum() < 2:
        return np.full(len(frames), np.nan)
    voiced &= abs(octaves - np.percentile(octaves[voiced], 50, method="lower")) < 0.6
    return np.asarray(np.interp(at, at[voiced], octaves[voiced]))


def _power(frames: Floats) -> Floats:
    return np.abs(np.fft.rfft(frames, _SIZE)) ** 2


def _telephone_bands() -> Floats:
    """Triangles from 60 to 3,900 Hz, more evenly spread than mel bands: voices differ high up."""
    edges = np.geomspace(1460, 5300, _BANDS + 2) - 1400
    hertz = np.fft.rfftfreq(_SIZE, 1 / RATE)
    return np.column_stack([np.interp(hertz, edges[n : n + 3], [0, 1, 0]) for n in range(_BANDS)])


def _cosines() -> Floats:
    angles = np.outer(np.arange(_BANDS) + 0.5, np.arange(_SHAPES)) * np.pi / _BANDS
    return np.asarray(np.cos(angles) * np.sqrt(2 / _BANDS))

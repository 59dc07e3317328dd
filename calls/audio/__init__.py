"""Recordings in: a call by speaker, with times. The heavy libraries load on first use."""

from pathlib import Path
from typing import TYPE_CHECKING, get_args

from calls.audio.models import (
    DEFAULT_WHISPER,
    check_model,
    fingerprint,
    is_downloaded,
    look_up_model,
    model_folder,
)
from calls.audio.record import HEADERLESS, Side
from calls.call import Call, Language
from calls.downloads import Progress
from calls.errors import InputError
from calls.words import Words

if TYPE_CHECKING:
    from calls.audio.decode import Samples

__all__ = [
    "DEFAULT_WHISPER",
    "MAX_SECONDS",
    "SUFFIXES",
    "Progress",
    "Side",
    "device",
    "duration",
    "fingerprint",
    "is_downloaded",
    "look_up_model",
    "transcribe",
    "transcribe_speech",
    "transcribe_utterance",
    "write_playback",
]

MAX_SECONDS = 3 * 3600
SUFFIXES = frozenset(
    {".wav", ".mp3", ".m4a", ".amr", ".flac", ".ogg", ".opus", ".webm", ".mp4"}
    | {".aac", ".aif", ".aiff", ".au", ".awb", ".caf", ".oga", ".weba", ".wma"}
    | {".3gp", ".mka", ".mkv", ".mov", *HEADERLESS}
)


def transcribe(
    path: str | Path,
    *,
    whisper: str = DEFAULT_WHISPER,
    language: Language | None = None,
    agent_channel: Side | None = None,
    max_seconds: float = MAX_SECONDS,
    progress: Progress | None = None,
) -> Call:
    """Turn a recording into a call. Blocks, and may be called from several threads.

    `progress` is given a stage ("download", "convert" or "transcribe") and a fraction of it.
    """
    _check("language", language, get_args(Language))
    _check("agent_channel", agent_channel, get_args(Side))
    from calls.audio.pipeline import read_call

    return read_call(Path(path), whisper, language, agent_channel, max_seconds, progress or _ignore)


def transcribe_utterance(
    path: str | Path,
    *,
    whisper: str = DEFAULT_WHISPER,
    language: Language | None = None,
    max_seconds: float = MAX_SECONDS,
    progress: Progress | None = None,
) -> str:
    """What one person said into a microphone."""
    _check("language", language, get_args(Language))
    from calls.audio.pipeline import read_utterance

    return read_utterance(Path(path), whisper, language, max_seconds, progress or _ignore)


def transcribe_speech(
    samples: "Samples", whisper: str, language: Language, progress: Progress | None = None
) -> str:
    """What one speaker said in 16-bit mono sound at 16 kHz, or nothing if it holds no words."""
    from calls.audio.pipeline import read_speech

    return read_speech(samples, whisper, language, progress or _ignore)


def duration(path: str | Path, *, max_seconds: float = MAX_SECONDS) -> float:
    """A recording's length in seconds, counted without decoding it."""
    from calls.audio.media import count_seconds

    return count_seconds(Path(path), max_seconds)


def write_playback(path: str | Path, dest: str | Path, *, max_seconds: float = MAX_SECONDS) -> None:
    """Save a small mono MP3 that any browser plays, on the same timeline as the turns."""
    from calls.audio.playback import write_mp3

    write_mp3(Path(path), Path(dest), max_seconds)


def device(whisper: str = DEFAULT_WHISPER) -> Words:
    """Where this model would run and why, as a sentence. Nothing is downloaded."""
    check_model(whisper)
    from calls.audio.whisper import has_gpu, try_gpu

    if not has_gpu():
        return Words(en="It runs on the CPU.", zh="在 CPU 上运行。")
    return try_gpu(model_folder(whisper, _ignore) if is_downloaded(whisper) else None)


def _check(name: str, value: str | None, choices: tuple[str, ...]) -> None:
    if value is not None and value not in choices:
        raise InputError(
            f"{name} must be {' or '.join(choices)}, not {value!r}.",
            zh=f"{name} 只能是 {' 或 '.join(choices)}，不能是“{value}”。",
        )


def _ignore(stage: str, fraction: float) -> None:
    pass

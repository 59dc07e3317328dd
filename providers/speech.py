"""Text to speech: a Piper voice on this machine, or an OpenAI-compatible speech endpoint."""

import asyncio
import re
import threading
from collections.abc import Mapping
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import numpy as np
from numpy.typing import NDArray

from calls import InputError, Language, RingtrueError
from calls.downloads import fetch
from providers.catalogue import locate

if TYPE_CHECKING:
    from piper import PiperVoice

Samples = NDArray[np.int16]
Sound = tuple[NDArray[np.float32], int]  # mono, with its rate

DEFAULT_VOICES: dict[Language, str] = {"en": "en_US-ljspeech-medium"}

_PIPER_VOICES = "rhasspy/piper-voices"
_PIPER_ID = re.compile(r"(([a-z]{2,3})_[A-Z]{2})-(\w+)-(\w+)")
_STEP = 0.01
# A bot takes a longer pause for the end of the turn, and answers half a sentence.
_LONGEST_PAUSE = 0.15
_QUIET = 0.02  # of the loudest step
_PEAK = 0.7 * 32767
_LINES_KEPT = 200

_piper_lock = threading.Lock()


class Synthesiser(Protocol):
    async def synthesise(self, text: str) -> Sound: ...

    async def aclose(self) -> None: ...


class Voice:
    """For use in one event loop."""

    def __init__(self, name: str, synthesiser: Synthesiser) -> None:
        self.name = name
        self._synthesiser = synthesiser
        self._lines: dict[tuple[str, int], Samples] = {}

    async def say(self, text: str, rate: int) -> Samples:
        """Mono sound that starts and ends with the speech, and has only short pauses."""
        if (text, rate) in self._lines:
            return self._lines[text, rate]
        sound = await self._synthesiser.synthesise(text)
        line = await asyncio.to_thread(_tightened, *sound, rate)
        if not len(line):
            raise RingtrueError(
                f"The voice {self.name} made no sound for “{text[:40]}”. Choose another voice.",
                zh=f"语音 {self.name} 读不出“{text[:40]}”，请换一个语音。",
            )
        if len(self._lines) >= _LINES_KEPT:
            del self._lines[next(iter(self._lines))]
        self._lines[text, rate] = line
        return line

    async def aclose(self) -> None:
        await self._synthesiser.aclose()


def has_piper() -> bool:
    return find_spec("piper") is not None


def open_voice(name: str, env: Mapping[str, str], language: Language | None = None) -> Voice:
    """`name` is a Piper voice's id or `.onnx` file, or `provider:model@voice`.

    Nothing is downloaded or sent yet. A voice that is named for another `language` is refused.
    """
    if name.lower().endswith(".onnx") or _PIPER_ID.fullmatch(name):
        short = Path(name).name.removesuffix(".onnx")
        _check_piper(name, short, language)
        return Voice(short, _Piper(name))
    model, _, voice = name.rpartition("@")
    if ":" not in model or not voice.strip() or model.strip().lower().startswith("gemini:"):
        examples = f"{DEFAULT_VOICES['en']}, my-voice.onnx, openai:gpt-4o-mini-tts@alloy"
        raise InputError(
            f"{name[:80]!r} is no voice. Name a Piper voice or its file, or write "
            f"provider:model@voice for an OpenAI-compatible server: {examples}.",
            zh=f"{name[:80]!r} 不是可用的语音。请填 Piper 语音的名称或文件；兼容 OpenAI 的服务"
            f"请写成“服务商:模型@音色”。例如：{examples}。",
        )
    from providers.speech_wire import SpeechWire

    return Voice(name, SpeechWire(locate(model, env), voice.strip()))


def _check_piper(name: str, short: str, language: Language | None) -> None:
    if not has_piper():
        raise InputError(
            f"The voice {short} needs Piper, which is an optional extra under the GPL-3.0. "
            "Get it with: pip install 'ringtrue[voice]' (in a checkout: pip install -e '.[voice]')",
            zh=f"语音 {short} 需要 Piper，它是可选组件，许可证为 GPL-3.0。安装方法："
            "pip install 'ringtrue[voice]'（在源码目录中：pip install -e '.[voice]'）",
        )
    file = Path(name).expanduser()
    if short != name and not (file.is_file() and Path(f"{file}.json").is_file()):
        raise InputError(
            f"The voice {short} needs two files: {name} and {name}.json.",
            zh=f"语音 {short} 需要两个文件：{name} 和 {name}.json。",
        )
    if language and (named := _PIPER_ID.fullmatch(short)) and named[2] != language:
        raise InputError(
            f"The voice {short} does not speak this call's language ({language}). Choose another.",
            zh=f"语音 {short} 不会说这通电话的语言（{language}），请换一个。",
        )


class _Piper:
    def __init__(self, name: str) -> None:
        self._name = name

    async def synthesise(self, text: str) -> Sound:
        return await asyncio.to_thread(self._synthesise, text)

    async def aclose(self) -> None:
        """The model stays loaded for the next call."""

    def _synthesise(self, text: str) -> Sound:
        try:
            with _piper_lock:
                voice = _load_piper(self._name)
                pieces = [piece.audio_float_array for piece in voice.synthesize(text)]
        except RingtrueError:
            raise
        except ImportError as error:
            raise InputError(
                f"The voice {self._name} needs {error.name}. For Mandarin, get it with: "
                "pip install 'piper-tts[zh]'",
                zh=f"语音 {self._name} 需要 {error.name}。普通话语音请安装："
                "pip install 'piper-tts[zh]'",
            ) from None
        except Exception as error:  # ONNX Runtime's errors have no narrower class in common
            kind = type(error).__name__
            raise InputError(
                f"Piper cannot use the voice {self._name} ({kind}). Check its two files.",
                zh=f"Piper 无法使用语音 {self._name}（{kind}），请检查它的两个文件。",
            ) from error
        return np.concatenate([np.zeros(0, np.float32), *pieces]), voice.config.sample_rate


@lru_cache(maxsize=2)
def _load_piper(name: str) -> "PiperVoice":
    from piper import PiperVoice

    if not (named := _PIPER_ID.fullmatch(name)):
        return PiperVoice.load(Path(name).expanduser())
    region, language, speaker, quality = named.groups()
    file = f"{language}/{region}/{speaker}/{quality}/{name}.onnx"
    return PiperVoice.load(fetch(_PIPER_VOICES, [f"{file}.json", file]) / file)


def _tightened(sound: NDArray[np.float32], own_rate: int, rate: int) -> Samples:
    from scipy.signal import resample_poly

    step = round(_STEP * rate)
    sound = resample_poly(sound, rate, own_rate) if len(sound) else sound
    steps = sound[: len(sound) // step * step].reshape(-1, step)
    levels = steps.std(axis=1)
    loud = np.flatnonzero(levels > max(_QUIET * levels.max(initial=0), 1e-4))
    if not len(loud):
        return np.zeros(0, np.int16)
    reach = round(_LONGEST_PAUSE / _STEP / 2)
    near = np.unique(np.clip(loud[:, None] + np.arange(-reach, reach + 1), loud[0], loud[-1]))
    kept = steps[near].ravel()
    return np.asarray(kept * (_PEAK / np.abs(kept).max()), np.int16)

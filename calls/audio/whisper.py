"""Runs faster-whisper's model on windows of speech.

Its own `transcribe` pads every window to 30 s, lets the prompt fade, and decodes one window at a
time, so this drives the encoder and decoder directly.
"""

import logging
import os
import platform
import shutil
import threading
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.transcribe import get_suppressed_tokens
from httpx2 import HTTPError
from numpy.typing import NDArray

from calls.audio.models import damaged, no_tokenizer
from calls.audio.record import RATE, Word
from calls.call import Language
from calls.errors import InputError
from calls.words import Words

Sound = NDArray[np.float32]
Encoded = NDArray[Any]

# Whisper has only ever heard 30 s windows. Below this it starts to repeat itself.
_SHORTEST_WINDOW = 10
_TOKENS_A_SECOND = 14
# A second beam mends most of the slips of greedy decoding, for a tenth more time.
_BEAM = 2
_OPENERS = frozenset("“‘《「（(¥￥$")

_loading = threading.Lock()


@dataclass
class Heard:
    """One window's words, with Whisper's mean log probability and its belief in silence."""

    words: list[Word]
    confidence: float
    no_speech: float


class Whisper:
    def __init__(self, folder: Path, device: str) -> None:
        precision = "int8" if device == "cpu" else "auto"
        self.workers = _workers(device)
        self._whisper = WhisperModel(
            str(folder),
            device,
            compute_type=precision,
            cpu_threads=_threads(self.workers),
            num_workers=self.workers,
        )
        self._model = self._whisper.model
        self.multilingual: bool = self._model.is_multilingual
        # Ready-made builds do not all say how many mel bins they take.
        extractor = type(self._whisper.feature_extractor)
        self._features = extractor(feature_size=self._model.n_mels)

    def encode(self, sounds: list[Sound], seconds: float = 0) -> Encoded:
        """One at a time, which is as fast as a batch and needs less memory."""
        seconds = max(seconds, _SHORTEST_WINDOW, max(map(len, sounds)) / RATE + 1)
        frames = 2 * round(50 * min(seconds, 30))
        outputs = []
        for sound in sounds:
            padded = np.pad(_levelled(sound), (0, frames * RATE // 100 - len(sound)))
            features = _view(self._features(padded)[None, :, :frames])
            output = self._model.encode(features, to_cpu=True)
            outputs.append(np.array(output.to(ctranslate2.DataType.float32)))
        return np.concatenate(outputs)

    def languages(self, encoded: Encoded) -> dict[str, float]:
        """How likely each language is, over these windows."""
        if not self.multilingual:
            return {"en": 1.0}
        chances: dict[str, float] = {}
        for window in self._model.detect_language(_view(encoded)):
            for token, chance in window:
                chances[token[2:-2]] = chances.get(token[2:-2], 0) + chance / len(encoded)
        return chances

    def decode(
        self,
        sounds: list[Sound],
        encoded: Encoded,
        language: Language,
        hint: str,
        beam: int = _BEAM,
    ) -> list[Heard]:
        """With time stamps on: without them, Whisper drops whole sentences."""
        tokenizer = Tokenizer(self._whisper.hf_tokenizer, self.multilingual, "transcribe", language)
        before = [tokenizer.sot_prev, *tokenizer.encode(" " + hint)] if hint else []
        prompt = [*before, *tokenizer.sot_sequence]
        most = 16 + int(_TOKENS_A_SECOND * max(map(len, sounds)) / RATE)
        view = _view(encoded)
        results = self._model.generate(
            view,
            [prompt] * len(sounds),
            beam_size=beam,
            max_length=min(2 * max(most, len(prompt)), 448),
            suppress_tokens=get_suppressed_tokens(tokenizer, [-1]),
            return_scores=True,
            return_no_speech_prob=True,
        )
        texts = [
            _spoken(result.sequences_ids[0], tokenizer, len(sound) / RATE)
            for result, sound in zip(results, sounds, strict=True)
        ]
        frames = [max(16, len(sound) * 100 // RATE) for sound in sounds]
        timed = self._whisper.find_alignment(tokenizer, texts, view, frames)
        return [
            Heard(_words(words), result.scores[0], result.no_speech_prob)
            for words, result in zip(timed, results, strict=True)
        ]


def _workers(device: str) -> int:
    """How many batches run side by side.

    On Intel's cores (MKL, which alone has int16) a decoding step gains nothing from a second
    thread. On AMD's it does, and a window more in a batch costs little, so a few cores share one.
    """
    on_amd = platform.machine().lower() in ("x86_64", "amd64") and (
        "int16" not in ctranslate2.get_supported_compute_types("cpu")
    )
    return 1 if device == "cpu" and on_amd and (os.cpu_count() or 1) < 4 else 2


def _threads(workers: int) -> int:
    """For each worker. With 0, CTranslate2 reads the user's setting."""
    if "OMP_NUM_THREADS" in os.environ:
        return 0
    return min(max((os.cpu_count() or 1) // workers, 1), 4)


def load(folder: Path) -> Whisper:
    with _loading:
        return _load(folder)


@lru_cache(maxsize=1)
def _load(folder: Path) -> Whisper:
    try:
        try:
            if ctranslate2.get_cuda_device_count():
                return _on_gpu(folder)
        except (RuntimeError, ValueError) as error:
            logging.getLogger(__name__).warning(_gpu_unused(error).en)
        return Whisper(folder, "cpu")
    except (RuntimeError, ValueError, OSError, HTTPError) as error:
        raise _not_loaded(folder, error) from error


def _not_loaded(folder: Path, error: Exception) -> InputError:
    # For a folder with no tokenizer, faster-whisper goes to the Hub once the model has loaded.
    if isinstance(error, OSError | HTTPError) and not (folder / "tokenizer.json").is_file():
        return no_tokenizer(folder)
    return damaged(folder, error)


def _on_gpu(folder: Path) -> Whisper:
    """A GPU that lacks cuBLAS or memory is found out only by using it."""
    whisper = Whisper(folder, "cuda")
    silence = [np.zeros(RATE, np.float32)]
    whisper.decode(silence, whisper.encode(silence), "en", "")
    return whisper


def has_gpu() -> bool:
    # With a driver that is too old, CTranslate2 counts no device.
    return bool(ctranslate2.get_cuda_device_count() or shutil.which("nvidia-smi"))


def try_gpu(folder: Path | None) -> Words:
    """Whether the GPU works, and if not, why. Only a model can show all that it lacks."""
    try:
        ctranslate2.get_supported_compute_types("cuda")
        if folder is None:
            return Words(
                en="A GPU was found. Check again after the first recording, to see if it works.",
                zh="找到了 GPU。处理完第一段录音后再检查一次，看它能不能用。",
            )
        _on_gpu(folder)
    except (RuntimeError, ValueError, OSError, HTTPError) as error:
        return _gpu_unused(error)
    return Words(en="It runs on the GPU.", zh="在 GPU 上运行。")


def _gpu_unused(error: Exception) -> Words:
    return Words(
        en=f"Whisper runs on the CPU, because the GPU cannot be used ({error}). It needs an "
        "NVIDIA driver and cuBLAS for CUDA 12, and free memory.",
        zh=f"GPU 无法使用（{error}），所以 Whisper 在 CPU 上运行。"
        "它需要 NVIDIA 驱动、CUDA 12 的 cuBLAS 和空闲的显存。",
    )


def _spoken(tokens: list[int], tokenizer: Any, seconds: float) -> list[int]:
    """The text, up to any segment that starts once the sound is over."""
    text: list[int] = []
    for token in tokens:
        if token < tokenizer.eot:
            text.append(token)
        elif (token - tokenizer.timestamp_begin) / 50 > seconds - 0.1:
            break
    return text


def _words(timed: list[dict[str, Any]]) -> list[Word]:
    """A mark joins the word before it, or the one that it opens, and has no time of its own."""
    words: list[Word] = []
    opening = ""
    for piece in timed:
        text = piece["word"]
        if any(map(str.isalnum, text)):
            words.append(Word(opening + text, float(piece["start"]), float(piece["end"])))
            opening = ""
        elif text.strip() in _OPENERS:
            opening += text
        elif words:
            words[-1] = words[-1]._replace(text=words[-1].text + text)
    return words


def _levelled(sound: Sound) -> Sound:
    return sound * np.float32(0.5 / max(float(np.abs(sound).max()), 0.005))


def _view(array: NDArray[Any]) -> Any:
    return ctranslate2.StorageView.from_array(np.ascontiguousarray(array, np.float32))

"""The local listener: the classifier's acts, and points weighed by two downloaded models."""

import asyncio
import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from calls import RingtrueError, downloads
from listening.listener import Context
from listening.reading import Reading
from listening.words import read_turn
from providers import Usage

ENTAILMENT = "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli"
ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

_FILES = ("config.json", "tokenizer.json", "model.safetensors")
_MOST_CORES = 8

_opening = threading.Lock()
_opened: list["LocalListener"] = []


class LocalListener:
    name = "local"

    def __init__(self, entailment: Path, encoder: Path) -> None:
        # Imported here, so that a command that does not listen starts quickly.
        from listening.local.encoder import Encoder
        from listening.local.entailment import Entailment

        self._cores = ThreadPoolExecutor(min(_MOST_CORES, os.cpu_count() or 1))
        loading = self._cores.submit(Encoder, encoder)
        self._entailment = Entailment(entailment)
        self._encoder = loading.result()

    async def read(self, text: str, context: Context) -> tuple[Reading, Usage]:
        return await asyncio.to_thread(read_turn, text, context, self), Usage()

    def similarity(self, one: str, other: str) -> float:
        return self._encoder.similarity(one, other)

    def likeness(self, one: str, other: str) -> list[list[float]]:
        return list(self._encoder.likeness(one, other).tolist())

    def entailments(self, pairs: list[tuple[str, str]]) -> list[list[float]]:
        return list(self._cores.map(lambda pair: self._entailment.weigh(*pair).tolist(), pairs))


def is_downloaded() -> bool:
    return all(downloads.find(source, _FILES) for source in (ENTAILMENT, ENCODER))


def open_local(progress: Callable[[float], None] | None = None) -> LocalListener:
    """The one local listener of this process. It blocks while the models download and load.

    `progress` is given the share downloaded. Raises RingtrueError if they cannot be had.
    """

    def report(done: int, _stage: str, share: float) -> None:
        if progress:
            progress((done + share) / 2)

    with _opening:
        if not _opened:
            sources = enumerate((ENTAILMENT, ENCODER))
            folders = [downloads.fetch(name, _FILES, partial(report, n)) for n, name in sources]
            _opened.append(_load(*folders))
        return _opened[0]


def _load(entailment: Path, encoder: Path) -> LocalListener:
    try:
        return LocalListener(entailment, encoder)
    except Exception as error:  # each of three libraries has its own errors for a damaged file
        folders = f"{entailment.parents[1]}, {encoder.parents[1]}"
        raise RingtrueError(
            f"The listener's models did not load ({error}). To download them again, "
            f"delete: {folders}.",
            zh=f"本地听懂模型加载失败（{error}）。删除这些文件夹后会重新下载：{folders}。",
        ) from error

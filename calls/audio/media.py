"""Opens a media file with the FFmpeg inside PyAV, or says why it cannot be used."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import av
from av.container import InputContainer

from calls.audio.record import HEADERLESS
from calls.errors import InputError, located
from calls.words import Words

MAX_BYTES = 4 * 2**30

# FFmpeg goes by content, not by name, and its playlist formats open whatever they list.
_OPTIONS = {
    "format_whitelist": "wav,w64,mp3,mov,amr,flac,ogg,matroska,aac,aiff,au,caf,asf",
    "protocol_whitelist": "none",
}
# Before 19, PyAV fails on tags that are not UTF-8, such as GBK. From 19 it has no such argument.
_ANY_TAGS: dict[str, Any] = (
    {"metadata_errors": "ignore"} if int(av.__version__.partition(".")[0]) < 19 else {}
)
_FORMATS = "WAV, MP3, M4A, AMR, FLAC, Ogg, WebM, MP4"


def refuse(path: Path, en: str, zh: str) -> InputError:
    return located(InputError(en, zh=zh), Words(en=path.name, zh=path.name))


@contextmanager
def open_media(path: Path) -> Iterator[InputContainer]:
    """A container with a sound track. FFmpeg gets an open file: it would read a name as a URL."""
    try:
        _check_file(path)
        with (
            path.open("rb") as file,
            av.open(file, "r", **_how_to_open(path), **_ANY_TAGS) as container,
        ):
            if not container.streams.audio or container.streams.audio[0].codec_context is None:
                raise refuse(path, "the file has no sound track.", "文件里没有音轨。")
            yield container
    except av.FFmpegError:
        raise _unreadable(path) from None
    except OSError as error:
        cause = error.strerror
        raise refuse(
            path, f"the file cannot be read ({cause}).", f"无法读取（{cause}）。"
        ) from None


def _how_to_open(path: Path) -> dict[str, Any]:
    with path.open("rb") as file:
        has_header = file.read(4) in (b"RIFF", b".snd")
    if has_header or path.suffix.lower() not in HEADERLESS:
        return {"container_options": _OPTIONS}
    name, rate = HEADERLESS[path.suffix.lower()]
    options = _OPTIONS | {"format_whitelist": name, "sample_rate": str(rate)}
    return {"format": name, "container_options": options}


def _check_file(path: Path) -> None:
    size = path.stat().st_size
    if not path.is_file():
        raise refuse(path, "this is not a file.", "这不是一个文件。")
    if not size:
        raise refuse(path, "the file is empty.", "文件是空的。")
    if size > MAX_BYTES:
        limit = f"{MAX_BYTES // 2**30} GB"
        raise refuse(
            path,
            f"the file is over the limit of {limit}. Save its sound alone, as MP3 or FLAC.",
            f"文件超过 {limit} 的上限，请只导出声音（MP3 或 FLAC）。",
        )


def _unreadable(path: Path) -> InputError:
    with path.open("rb") as file:
        head = file.read(12)
    if b"SILK" in head:
        return refuse(
            path,
            "this is a SILK voice message from WeChat or QQ. Convert it to MP3 or WAV first.",
            "这是微信或 QQ 的 SILK 语音，请先转换成 MP3 或 WAV。",
        )
    if head.startswith((b"RIFF", b"fLaC", b"OggS", b"\x1aE\xdf\xa3")) or head[4:8] == b"ftyp":
        return refuse(
            path,
            "the recording is cut off or damaged, and cannot be read. Export it again.",
            "录音不完整或已损坏，无法读取，请重新导出。",
        )
    return refuse(
        path,
        f"this is not a recording in a format that can be read ({_FORMATS}).",
        f"这不是可以读取的录音。支持的格式：{_FORMATS}。",
    )


def too_long(path: Path, limit: float) -> InputError:
    en, zh = f"{limit:g} seconds", f"{limit:g} 秒"
    if limit >= 120:
        en, zh = f"{limit / 60:.0f} minutes", f"{limit / 60:.0f} 分钟"
    return refuse(
        path,
        f"the recording is longer than the limit of {en}. Cut it shorter.",
        f"录音超过 {zh}的上限，请先剪短。",
    )


def packets(container: InputContainer) -> Iterator[Any]:
    """The packets of the first sound track, and None where the file breaks off."""
    try:
        yield from container.demux(container.streams.audio[0])
    except av.FFmpegError:
        yield None


def count_seconds(path: Path, limit: float) -> float:
    """From the packets: a stated length may be absent, wrong, or a guess from the bit rate."""
    seconds = 0.0
    with open_media(path) as container:
        tick = float(container.streams.audio[0].time_base or 0)
        for packet in filter(None, packets(container)):
            seconds += max(packet.duration or 0, 0) * tick
            if seconds > limit + 1:
                raise too_long(path, limit)
    return seconds


def ends_early(path: Path) -> bool:
    """FFmpeg takes a short WAV, Ogg or MP3 file for a whole one, though the file says otherwise."""
    with path.open("rb") as file:
        head = file.read(4096)
        size = file.seek(0, os.SEEK_END)
        file.seek(max(0, size - 2**16))
        tail = file.read()
    if head.startswith(b"RIFF"):
        # Recorders that stream write a huge size, since they cannot know the true one.
        return size + 1024 < int.from_bytes(head[4:8], "little") < 0x7FFF0000
    if head.startswith(b"OggS"):
        page = tail.rpartition(b"OggS")[2]
        return len(page) < 23 or len(page) < 23 + page[22] + sum(page[23 : 23 + page[22]])
    # An MP3's first frame: a tag, flags, the number of frames, the number of bytes.
    index = max(head.find(b"Xing\0\0\0\x0f"), head.find(b"Info\0\0\0\x0f"))
    return index > 0 and size + 1024 < int.from_bytes(head[index + 12 : index + 16])

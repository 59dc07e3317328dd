"""From the name of a Whisper model to a folder that faster-whisper can load."""

import hashlib
import re
import shutil
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_cache_path

from calls.downloads import Progress, fetch, find, list_files, local_folder
from calls.errors import InputError, RingtrueError

DEFAULT_WHISPER = "openai/whisper-small"

_REPO = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)
_OPENAI_SIZE = re.compile(r"(tiny|base|small|medium)(\.en)?|large-v[23]|large-v3-turbo")
_SETTINGS = re.compile(
    r"(|generation_|preprocessor_)config\.json|(tokenizer|vocab|added_tokens)\.json"
    r"|merges\.txt|vocabulary\.(txt|json)"
)
# A repository may hold its weights in several forms. The first that it has is enough.
_WEIGHTS = (
    re.compile(r"model\.bin"),
    re.compile(r"model(-\d+-of-\d+)?\.safetensors"),
    re.compile(r"pytorch_model(-\d+-of-\d+)?\.bin"),
)


def is_downloaded(whisper: str = DEFAULT_WHISPER) -> bool:
    """Whether the model can be used without the network."""
    return bool(local_folder(whisper) or _ready(whisper))


def model_folder(whisper: str, progress: Progress) -> Path:
    """The model in CTranslate2's format, downloaded and converted if this is its first use."""
    if local := local_folder(whisper):
        return _converted(local, _cache(f"{local.resolve().name}-{_fingerprint(local)}"), progress)
    if ready := _ready(whisper):
        return ready
    repo = _repo(whisper)
    return _converted(_download(repo, progress), _cache(repo), progress)


def fingerprint(whisper: str) -> str:
    """Changes with the model, and with any of the code and the prompts that transcribe."""
    local = local_folder(whisper)
    digest = hashlib.sha256((_fingerprint(local) if local else _full_name(whisper)).encode())
    for file in sorted(Path(__file__).parent.glob("*.*")):
        digest.update(file.read_bytes())
    return digest.hexdigest()


def check_model(whisper: str) -> None:
    """Refuse what is plainly no Whisper model, without the network."""
    if not (local := local_folder(whisper)):
        _repo(whisper)
    elif not weight_files([file.name for file in local.iterdir()]):
        raise not_whisper(whisper)


def look_up_model(whisper: str) -> bool:
    """Whether the model is here already. If not, the Hub must have it. Its weights stay there."""
    check_model(whisper)
    if is_downloaded(whisper):
        return True
    repo = _repo(whisper)
    _check_settings(repo, weight_files(list_files(repo)))
    return False


def damaged(folder: Path, error: Exception) -> InputError:
    """Only what was downloaded can be had again by deleting it."""
    if folder.parent.name == "snapshots" or folder.parent == _cache("any").parent:
        ours = folder.parent.parent if folder.parent.name == "snapshots" else folder
        en, zh = f"Delete {ours} and try again.", f"请删除 {ours} 后重试。"
    else:
        en, zh = "Copy the model's files into it again.", "请重新把模型的文件复制进去。"
    return InputError(
        f"The Whisper model in {folder} is damaged or incomplete ({error}). {en}",
        zh=f"{folder} 中的 Whisper 模型已损坏或不完整（{error}），{zh}",
    )


def no_tokenizer(folder: Path) -> InputError:
    return InputError(
        f"The Whisper model in {folder} has no tokenizer.json. Copy that file into the folder from "
        f"the model that it was made from, such as {DEFAULT_WHISPER}.",
        zh=f"{folder} 中的 Whisper 模型缺少 tokenizer.json。请从它的基础模型"
        f"（如 {DEFAULT_WHISPER}）复制这个文件到该目录。",
    )


def weight_files(names: list[str]) -> list[str]:
    """Those of a checkpoint's files that hold its weights."""
    forms = (sorted(filter(pattern.fullmatch, names)) for pattern in _WEIGHTS)
    return next(filter(None, forms), [])


def _full_name(whisper: str) -> str:
    """OpenAI's sizes all come from OpenAI, so that `small` and the default are one download."""
    return f"openai/whisper-{whisper}" if _OPENAI_SIZE.fullmatch(whisper) else whisper


def _repo(whisper: str) -> str:
    if _REPO.fullmatch(name := _full_name(whisper)):
        return name
    return _ready_made().get(whisper) or _unknown(whisper)


def _ready_made() -> dict[str, str]:
    from faster_whisper.utils import _MODELS

    return dict(_MODELS)


def _unknown(whisper: str) -> str:
    raise InputError(
        f"Unknown Whisper model {whisper!r}. Give a folder, a Hub id such as {DEFAULT_WHISPER}, "
        f"or one of: {', '.join(_ready_made())}.",
        zh=f"没有“{whisper}”这个 Whisper 模型。请给出本地目录、Hub 上的名称"
        f"（如 {DEFAULT_WHISPER}），或以下之一：{'、'.join(_ready_made())}。",
    )


def _cache(name: str) -> Path:
    return user_cache_path("ringtrue", appauthor=False) / "whisper-v1" / name.replace("/", "--")


def _fingerprint(folder: Path) -> str:
    """Changes when the checkpoint in a folder is trained further or replaced."""
    names = weight_files([file.name for file in folder.iterdir()])
    stats = [(folder / name).stat() for name in names]
    facts = [folder.resolve(), *((stat.st_size, stat.st_mtime_ns) for stat in stats)]
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:12]


def _ready(whisper: str) -> Path | None:
    """Our own conversion, or else a ready-made build that is already in the Hub's cache."""
    if _REPO.fullmatch(name := _full_name(whisper)) and _cache(name).is_dir():
        return _cache(name)
    repo = whisper if "/" in whisper else _ready_made().get(whisper, "")
    return find(repo, ["model.bin", "config.json"])


def _download(repo: str, progress: Progress) -> Path:
    """The weights come last, so a folder that has them is whole."""
    try:
        names = list_files(repo)
    except RingtrueError:
        if cached := find(repo, ["model.safetensors", "config.json"]):
            return cached
        raise
    weights, settings = weight_files(names), list(filter(_SETTINGS.fullmatch, names))
    _check_settings(repo, weights)
    return fetch(repo, [*settings, *weights], progress)


def _check_settings(repo: str, weights: list[str]) -> None:
    """Some other kind of model is turned away before its gigabytes are fetched."""
    settings = (fetch(repo, ["config.json"]) / "config.json").read_bytes() if weights else b""
    if weights != ["model.bin"] and b'"whisper"' not in settings:
        raise not_whisper(repo)


def not_whisper(name: str) -> InputError:
    return InputError(
        f"{name} is not a Whisper checkpoint in the Hugging Face or CTranslate2 layout.",
        zh=f"{name} 不是 Hugging Face 或 CTranslate2 格式的 Whisper 模型。",
    )


def _converted(source: Path, target: Path, progress: Progress) -> Path:
    """The target appears whole or not at all. The next run clears what a killed one left."""
    if (source / "model.bin").is_file():
        return source
    from filelock import FileLock

    from calls.audio.convert import convert

    partial = target.with_name(f"{target.name}.partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_name(f"{target.name}.lock")):
            if not target.is_dir():
                _convert_into(partial, target, lambda: convert(source, partial, progress))
    except OSError as error:
        raise RingtrueError(
            f"Could not write the converted Whisper model to {target.parent} ({error.strerror}).",
            zh=f"无法把转换后的 Whisper 模型写入 {target.parent}（{error.strerror}）。",
        ) from error
    return target


def _convert_into(partial: Path, target: Path, write: Callable[[], None]) -> None:
    shutil.rmtree(partial, ignore_errors=True)
    try:
        partial.mkdir()
        write()
        partial.rename(target)
    finally:
        shutil.rmtree(partial, ignore_errors=True)

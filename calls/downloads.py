"""A model's files, from a local folder or from the Hugging Face Hub or a mirror of it."""

import io
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit

from calls.addresses import without_secrets
from calls.errors import InputError, RingtrueError
from calls.words import Words

# Is given a stage, such as "download", and the fraction of it that is done.
Progress = Callable[[str, float], None]

_HUB = "https://huggingface.co"


class HubError(RingtrueError):
    """Its message is `cause`, and then advice that only whoever sets the variables can follow."""

    cause: Words

    @classmethod
    def of(cls, cause: Words, advice: Words) -> Self:
        error = cls(f"{cause.en} {advice.en}", zh=cause.zh + advice.zh)
        error.cause = cause
        return error


class DownloadError(HubError):
    """The Hub cannot be reached, or the files cannot be saved."""


class _Refused(HubError, InputError):
    """The Hub has no such model for this user."""


def find(source: str, names: Sequence[str], *, revision: str | None = None) -> Path | None:
    """The folder that already holds all of these files, if there is one. Uses no network."""
    from huggingface_hub import try_to_load_from_cache

    if (folder := local_folder(source)) is None:
        try:
            found = try_to_load_from_cache(source, names[0], revision=revision)
        except ValueError:
            return None
        if not isinstance(found, str):
            return None
        folder = _root(found, names[0])
    return folder if all((folder / name).is_file() for name in names) else None


def fetch(
    source: str,
    names: Sequence[str],
    progress: Progress | None = None,
    *,
    revision: str | None = None,
) -> Path:
    """The folder that holds these files of `source`, which is a folder or a Hub id.

    What is missing goes into the Hub's own cache, which never shows half a file.
    """
    from huggingface_hub import hf_hub_download

    if found := find(source, names, revision=revision):
        return found
    if folder := local_folder(source):
        missing = ", ".join(name for name in names if not (folder / name).is_file())
        raise InputError(
            f"The model folder {folder} has no {missing}. Copy the model's files into it.",
            zh=f"模型目录 {folder} 中缺少 {missing}，请把模型的文件复制进去。",
        )
    report = progress or (lambda stage, fraction: None)
    with _hub(source) as endpoint:
        sizes = [_size(source, name, revision, endpoint) for name in names]
        report("download", 0.0)
        for at, name in enumerate(names):
            bar = _bar(report, sum(sizes[:at]), sizes[at], sum(sizes))
            path = hf_hub_download(
                source, name, revision=revision, endpoint=endpoint, tqdm_class=bar
            )
    report("download", 1.0)
    return _root(path, names[-1])


def list_files(repo: str) -> list[str]:
    """The names of the files of a model on the Hub."""
    from huggingface_hub import HfApi

    with _hub(repo) as endpoint:
        # A listing has no time limit, so a request that has one finds out a blocked Hub first.
        _size(repo, "config.json", None, endpoint)
        return HfApi(endpoint).list_repo_files(repo)


def local_folder(source: str) -> Path | None:
    folder = Path(source).expanduser()
    return folder if source and folder.is_dir() else None


def _root(path: str, name: str) -> Path:
    return Path(path).parents[name.count("/")]


def _size(repo: str, name: str, revision: str | None, endpoint: str) -> int:
    """Fails at once where a download would go on trying for half a minute."""
    from huggingface_hub import constants, get_hf_file_metadata, hf_hub_url

    url = hf_hub_url(repo, name, revision=revision, endpoint=endpoint)
    timeout = constants.HF_HUB_ETAG_TIMEOUT
    return get_hf_file_metadata(url, timeout=timeout, endpoint=endpoint).size or 1


@contextmanager
def _hub(repo: str) -> Iterator[str]:
    """The Hub's address. The library read its settings on import, perhaps before `.env` was."""
    from httpx2 import HTTPError, InvalidURL
    from huggingface_hub import close_session, constants

    if os.environ.get("HF_HUB_OFFLINE", "").upper() in constants.ENV_VARS_TRUE_VALUES:
        raise DownloadError.of(
            Words(
                en=f"{repo} is not downloaded yet, and downloads are turned off.",
                zh=f"{repo} 还没有下载，而下载已被关闭。",
            ),
            Words(
                en="Unset HF_HUB_OFFLINE for one run, or give a local folder as the model.",
                zh="请先取消 HF_HUB_OFFLINE 运行一次，或改用本地目录中的模型。",
            ),
        )
    # Xet fetches from servers of its own, past any mirror. Plain HTTP serves the same files.
    if "HF_HUB_DISABLE_XET" not in os.environ:
        constants.HF_HUB_DISABLE_XET = True
    endpoint = (os.environ.get("HF_ENDPOINT") or _HUB).rstrip("/")
    try:
        yield endpoint
    except (OSError, HTTPError, InvalidURL, ValueError, RuntimeError) as error:
        status = getattr(getattr(error, "response", None), "status_code", None)
        if status in (401, 403, 404):
            raise _refused(repo, endpoint, status) from error
        close_session()  # so that the next try reads the proxy settings afresh
        raise _failed(repo, endpoint, error) from error


def _host(endpoint: str) -> str:
    return urlsplit(without_secrets(endpoint)).netloc or endpoint


def _refused(repo: str, endpoint: str, status: int) -> InputError:
    host = _host(endpoint)
    return _Refused.of(
        Words(
            en=f"{host} has no model {repo} with the files that are needed, or does not let you "
            f"have it (HTTP {status}).",
            zh=f"{host} 上没有 {repo} 或所需的文件，或无权下载（HTTP {status}）。",
        ),
        Words(
            en="Check the name; a private model needs HF_TOKEN.",
            zh="请核对名称；私有模型需要 HF_TOKEN。",
        ),
    )


def _failed(repo: str, endpoint: str, error: Exception) -> DownloadError:
    status = getattr(getattr(error, "response", None), "status_code", None)
    cause = getattr(error, "strerror", None) or type(error).__name__
    cause = f"HTTP {status}" if status else cause
    if endpoint == _HUB:
        en, zh = "set HF_ENDPOINT to a mirror", "用 HF_ENDPOINT 指定镜像"
    else:
        en, zh = "check the address in HF_ENDPOINT", "核对 HF_ENDPOINT 中的地址"
    host = _host(endpoint)
    return DownloadError.of(
        Words(
            en=f"Could not download {repo} from {host} ({cause}).",
            zh=f"无法从 {host} 下载 {repo}（{cause}）。",
        ),
        Words(
            en=f"Check the network, the proxy and the disk and try again, {en}, or give a local "
            "folder as the model.",
            zh=f"请检查网络、代理和磁盘后重试，{zh}，或改用本地目录中的模型。",
        ),
    )


def _bar(progress: Progress, before: int, size: int, total: int) -> Any:
    """A progress bar for one file, which draws nothing and reports a share of all the bytes."""
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[misc]
        def __init__(self, *args: Any, **settings: Any) -> None:
            super().__init__(*args, **settings | {"file": io.StringIO(), "disable": False})

        def display(self, *args: Any, **settings: Any) -> None:
            progress("download", (before + min(self.n, size)) / total)

    return Bar

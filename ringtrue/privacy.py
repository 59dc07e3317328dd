"""Files that only their owner can read, and the secret that masking keeps in one."""

import secrets
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from calls.masking import Mask
from ringtrue.render.texts import both_texts, error_of

_SQLITE_FILES = ("", "-wal", "-shm", "-journal")
_KEY_BYTES = 32


def make_private_folder(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    _restrict(folder, 0o700)


def make_private_file(path: Path) -> None:
    """An empty file, unless there is one. SQLite gives its side files the same mode."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Opening and closing a database that this process has open would drop its locks.
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)


def restrict_database(path: Path) -> None:
    """For one that an earlier release made, or that was copied here."""
    for file in database_files(path):
        _restrict(file, 0o600)


def database_files(path: Path) -> list[Path]:
    return [path.with_name(path.name + ending) for ending in _SQLITE_FILES]


def open_mask(home: Path) -> Mask:
    """Its key is made once, so that a masked name is the same from one week to the next."""
    path = home / "mask.key"
    try:
        make_private_file(path)
        if len(key := path.read_bytes()) < _KEY_BYTES:
            with FileLock(home / "mask.lock", mode=0o600):
                if len(key := path.read_bytes()) < _KEY_BYTES:
                    path.write_bytes(key := secrets.token_bytes(_KEY_BYTES))
    except OSError as error:
        raise error_of(both_texts("privacy.no_key", cause=error.strerror)) from None
    return Mask(key)


def _restrict(path: Path, mode: int) -> None:
    # Somebody else's file is theirs to decide about, and some disks have no modes.
    with suppress(OSError):
        path.chmod(mode)

"""The SQLite file of stored work over many calls: what a bench's and a review's have in common."""

import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import Any, ClassVar, Self

from calls import InputError
from grading import Grade
from ringtrue.privacy import make_private_file, restrict_database
from ringtrue.render.texts import both_texts, error_of, input_error

SUFFIX = ".db"
_TABLES = """
    CREATE TABLE calls (
        key TEXT PRIMARY KEY, stage TEXT NOT NULL, valid INTEGER NOT NULL, call TEXT NOT NULL
    );
    CREATE TABLE grades (
        key TEXT NOT NULL, judging TEXT NOT NULL, stage TEXT NOT NULL, grade TEXT NOT NULL,
        PRIMARY KEY (judging, key)
    );
"""
# With a write-ahead log, a result is saved without waiting for the disk.
_WRITING = """
    PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 250;
    PRAGMA secure_delete = ON; BEGIN EXCLUSIVE; COMMIT;
"""
_SPARE_BYTES = 2_000_000
_BYTES_A_CALL = 64_000


def run_path(folder: Path, name: str) -> Path:
    """A run goes by a name in `folder`, or by the path of its file."""
    if name.endswith(SUFFIX):
        return Path(name)
    if not re.fullmatch(r"\w[\w.-]{0,63}", name):
        raise input_error("bench.bad_run_name", name=name[:80], suffix=SUFFIX)
    return folder / f"{name}{SUFFIX}"


def file_uri(path: PurePath) -> str:
    """SQLite refuses a host in the address, so a share on Windows goes into its path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


class Missing(InputError):
    """It was deleted, or whoever is making it has not finished."""

    @classmethod
    def of(cls, key: str, **values: object) -> Self:
        words = both_texts(key, **values)
        return cls(words.en, zh=words.zh)


class Database:
    """One that is opened to write is made if need be, unless `make` is off."""

    APPLICATION: ClassVar[int]
    VERSION: ClassVar[int]
    TABLES: ClassVar[str]  # beside `calls` and `grades`
    LOCKING: ClassVar[str]
    PATIENCE_SECONDS: ClassVar[float] = 1  # with another process that is writing

    def __init__(self, path: Path, *, write: bool = False, make: bool = True) -> None:
        self.path = path
        self._write, self._make = write, write and make
        with self._explained():
            if self._make:
                make_private_file(path)
            elif not path.is_file():
                raise self._missing()
            address = f"{file_uri(path.absolute())}?mode={'rw' if write else 'ro'}"
            self._db = sqlite3.connect(
                address,
                uri=True,
                timeout=self.PATIENCE_SECONDS,
                isolation_level=None,
                check_same_thread=False,
            )
            try:
                self._prepare()
            except BaseException:
                self._db.close()
                raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._db.close()

    @property
    def name(self) -> str:
        return self.path.stem

    def grade(self, key: str, judging: str) -> Grade | None:
        found = self._query("SELECT grade FROM grades WHERE judging = ? AND key = ?", judging, key)
        return Grade.model_validate_json(found[0][0]) if found else None

    def save_grade(self, key: str, judging: str, grade: Grade) -> None:
        row = key, judging, "failed" if grade.worth_retrying else "done", grade.model_dump_json()
        self._query("INSERT OR REPLACE INTO grades VALUES (?, ?, ?, ?)", *row)

    def check_room(self, calls: int) -> None:
        """Raise while the disk can still take that many calls, so that none under way is lost."""
        with self._explained():
            if shutil.disk_usage(self.path.parent).free < _SPARE_BYTES + calls * _BYTES_A_CALL:
                raise OSError(0, "the disk is nearly full")

    def _prepare(self) -> None:
        application, version, tables = self._db.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if application != self.APPLICATION and (tables or not self._write):
            raise self._foreign()
        if not (tables or self._make):
            raise self._missing()
        if version > self.VERSION:
            raise input_error("run.newer", name=self.path.name)
        if self._write:
            restrict_database(self.path)
            self._db.executescript(f"PRAGMA locking_mode = {self.LOCKING}; {_WRITING}")
            if not self._db.execute("PRAGMA user_version").fetchone()[0]:
                self._db.executescript(
                    f"BEGIN; {_TABLES} {self.TABLES} PRAGMA application_id = {self.APPLICATION}; "
                    f"PRAGMA user_version = {self.VERSION}; COMMIT;"
                )

    def _query(self, sql: str, *values: object) -> list[Any]:
        with self._explained():
            return self._db.execute(sql, values).fetchall()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            if not (self._make or self.path.exists()):
                raise self._missing() from None
            code = getattr(error, "sqlite_errorname", "")
            if code.startswith("SQLITE_BUSY"):
                raise input_error("run.in_use", name=self.name) from None
            if code.startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT")):
                raise self._foreign() from None
            cause = getattr(error, "strerror", None) or error
            words = both_texts("run.store_failed", name=self.path.name, cause=cause)
            raise error_of(words) from None

    def _missing(self) -> InputError:
        return Missing.of("run.missing", name=self.name)

    def _foreign(self) -> InputError:
        return input_error("run.foreign", name=self.path.name)

"""One run's plan, calls and grades, in one SQLite file."""

import json
import re
import shutil
import sqlite3
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath
from typing import Any, Literal, Self

from calls import Call, InputError
from grading import Grade
from ringtrue.render.texts import both_texts, error_of, input_error
from ringtrue.runs.plan import Plan, Slot
from simulator import PlayedCall

# "done" is final, even for a failure that the call itself caused. "failed" is tried again.
Stage = Literal["begun", "failed", "done"]

SUFFIX = ".db"
VERSION = 1
_APPLICATION = 0x52545255
_SCHEMA = f"""
    BEGIN;
    CREATE TABLE run (id INTEGER PRIMARY KEY, started REAL NOT NULL, plan TEXT NOT NULL);
    CREATE TABLE calls (
        key TEXT PRIMARY KEY, stage TEXT NOT NULL, valid INTEGER NOT NULL, call TEXT NOT NULL
    );
    CREATE TABLE grades (
        key TEXT NOT NULL, judging TEXT NOT NULL, stage TEXT NOT NULL, grade TEXT NOT NULL,
        PRIMARY KEY (judging, key)
    );
    PRAGMA application_id = {_APPLICATION};
    PRAGMA user_version = {VERSION};
    COMMIT;
"""
# The lock keeps a second process out, and the system frees it however this one ends. With a
# write-ahead log, a result is saved without waiting for the disk.
_WRITING = """
    PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
    PRAGMA wal_autocheckpoint = 250; BEGIN EXCLUSIVE; COMMIT;
"""
_SPARE_BYTES = 2_000_000
_BYTES_A_CALL = 64_000
_CAUSED_BY_THE_CALL = ("blocked", "too_long")


def run_path(folder: Path, name: str) -> Path:
    """A run goes by a name in `folder`, or by the path of its file."""
    if name.endswith(SUFFIX):
        return Path(name)
    if not re.fullmatch(r"\w[\w.-]{0,63}", name):
        raise InputError(
            f"{name[:80]!r} cannot name a run. Use up to 64 letters, digits, dots and dashes, or "
            f"the path of a {SUFFIX} file."
        )
    return folder / f"{name}{SUFFIX}"


def file_uri(path: PurePath) -> str:
    """SQLite refuses a host in the address, so a share on Windows goes into its path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


class Store:
    """One that is opened to write is made if need be, and is this process's alone until closed."""

    def __init__(self, path: Path, *, write: bool = False) -> None:
        self.path = path
        self._write = write
        with self._explained():
            if write:
                path.parent.mkdir(parents=True, exist_ok=True)
            elif not path.is_file():
                raise self._missing()
            address = f"{file_uri(path.absolute())}?mode={'rwc' if write else 'ro'}"
            self._db = sqlite3.connect(
                address, uri=True, timeout=1, isolation_level=None, check_same_thread=False
            )
            try:
                self._prepare()
            except BaseException:
                self._db.close()
                raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        unused = False
        # On a full disk the log stays beside the file, and is taken up when it is next opened.
        with suppress(sqlite3.Error):
            if self._write:
                self._db.rollback()
                unused = not self._db.execute("SELECT 1 FROM run").fetchone()
                self._db.execute("PRAGMA journal_mode = DELETE")  # one file, to copy or commit
        self._db.close()
        if unused:
            self.path.unlink(missing_ok=True)

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def started(self) -> float | None:
        """None until a plan is saved. A file that is closed with none is deleted."""
        return next((started for (started,) in self._query("SELECT started FROM run")), None)

    def plan(self) -> Plan:
        for (plan,) in self._query("SELECT plan FROM run"):
            return Plan.model_validate_json(plan)
        raise self._missing()

    def save_plan(self, plan: Plan) -> None:
        self._query(
            "INSERT INTO run VALUES (1, ?, ?) ON CONFLICT (id) DO UPDATE SET plan = excluded.plan",
            time.time(),
            plan.model_dump_json(),
        )
        with self._explained():
            self._db.commit()

    def begin_anew(self, keep: Collection[str]) -> None:
        """Drop every call but those in `keep`. Nothing is lost until a plan is saved."""
        self._query("BEGIN")
        self._query("DELETE FROM run")
        for table in ("calls", "grades"):
            others = "key NOT IN (SELECT value FROM json_each(?))"
            self._query(f"DELETE FROM {table} WHERE {others}", json.dumps([*keep]))

    def call(self, slot: Slot) -> Call | None:
        found = self._query("SELECT call FROM calls WHERE key = ?", slot.key)
        return (
            (PlayedCall if slot.cell else Call).model_validate_json(found[0][0]) if found else None
        )

    def save_call(self, key: str, call: Call) -> None:
        stage: Stage = "done"
        valid = not (isinstance(call, PlayedCall) and call.error)
        if isinstance(call, PlayedCall) and not call.ended_by:
            stage = "begun"
        elif isinstance(call, PlayedCall) and call.error:
            stage = "done" if call.error_kind in _CAUSED_BY_THE_CALL else "failed"
        row = key, stage, valid, call.model_dump_json()
        self._query("INSERT OR REPLACE INTO calls VALUES (?, ?, ?, ?)", *row)

    def grade(self, key: str, judging: str) -> Grade | None:
        found = self._query("SELECT grade FROM grades WHERE judging = ? AND key = ?", judging, key)
        return Grade.model_validate_json(found[0][0]) if found else None

    def save_grade(self, key: str, judging: str, grade: Grade) -> None:
        row = key, judging, "failed" if grade.worth_retrying else "done", grade.model_dump_json()
        self._query("INSERT OR REPLACE INTO grades VALUES (?, ?, ?, ?)", *row)

    def call_stages(self) -> dict[str, Stage]:
        return dict(self._query("SELECT key, stage FROM calls"))

    def invalid_calls(self) -> set[str]:
        return {key for (key,) in self._query("SELECT key FROM calls WHERE NOT valid")}

    def grade_stages(self, judging: str) -> dict[str, Stage]:
        return dict(self._query("SELECT key, stage FROM grades WHERE judging = ?", judging))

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
        if application != _APPLICATION and (tables or not self._write):
            raise self._foreign()
        if version > VERSION:
            raise input_error("run.newer", name=self.path.name)
        if self._write:
            self._db.executescript(_WRITING)
            if not self._db.execute("PRAGMA user_version").fetchone()[0]:
                self._db.executescript(_SCHEMA)

    def _query(self, sql: str, *values: object) -> list[Any]:
        with self._explained():
            return self._db.execute(sql, values).fetchall()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            code = getattr(error, "sqlite_errorname", "")
            if code.startswith("SQLITE_BUSY"):
                raise input_error("run.in_use", name=self.name) from None
            if code.startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT")):
                raise self._foreign() from None
            cause = getattr(error, "strerror", None) or error
            words = both_texts("run.store_failed", name=self.path.name, cause=cause)
            raise error_of(words) from None

    def _missing(self) -> InputError:
        return input_error("run.missing", name=self.name)

    def _foreign(self) -> InputError:
        return input_error("run.foreign", name=self.path.name)

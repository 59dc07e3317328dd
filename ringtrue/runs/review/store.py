"""One review's files, calls, grades and corrections, in one SQLite file."""

import glob
import hashlib
import shutil
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout
from pydantic import BaseModel, Field

from calls import Call, InputError
from grading.recurring import ScriptOffer
from ringtrue.privacy import database_files
from ringtrue.render.texts import input_error
from ringtrue.runs.database import Database
from ringtrue.runs.plan import digest
from ringtrue.runs.review.labels import Naming
from ringtrue.runs.review.line import Line, Notes, Reviewed, line_of
from ringtrue.runs.review.rules import KeptRules

_FILE_OF = "SELECT files.* FROM files JOIN reviewed ON file = id WHERE key = ?"


class About(BaseModel):
    title: str = ""
    started: float = Field(default_factory=time.time)
    folder: str = ""  # that it was last pointed at
    masked: bool = False
    naming: Naming = Field(default_factory=Naming)
    rules: KeptRules = KeptRules()
    offer: ScriptOffer | None = None  # None until it is looked for, and after any new grade


class File(NamedTuple):
    id: str
    place: str  # a digest of where it was found
    name: str  # with the folders that the lead would know it by
    stamp: str = ""  # of its size, its time and how it was read. Empty until all of it is stored
    content: str = ""
    size: int = 0
    recording: str = ""  # the path of its sound, if that may be played


class ReviewStore(Database):
    """Anyone may read it or correct a call at any time. `working` lets one process add to it."""

    APPLICATION = 0x52545256
    VERSION = 1
    TABLES = """
        CREATE TABLE about (id INTEGER PRIMARY KEY, about TEXT NOT NULL);
        CREATE TABLE files (
            id TEXT PRIMARY KEY, place TEXT NOT NULL, name TEXT NOT NULL, stamp TEXT NOT NULL,
            content TEXT NOT NULL, size INTEGER NOT NULL, recording TEXT NOT NULL
        );
        CREATE TABLE reviewed (
            key TEXT PRIMARY KEY, file TEXT NOT NULL, twin TEXT, notes TEXT NOT NULL,
            line TEXT NOT NULL
        );
        CREATE INDEX reviewed_by_file ON reviewed (file);
        CREATE INDEX reviewed_by_twin ON reviewed (twin);
        CREATE INDEX grades_by_key ON grades (key);
    """
    LOCKING = "NORMAL"
    PATIENCE_SECONDS = 20
    _dropped = False

    @contextmanager
    def working(self) -> Iterator[None]:
        """The system frees the lock, however this process ends."""
        lock = FileLock(self._lock_file, timeout=0, mode=0o600)
        with self._explained():
            try:
                lock.acquire()
            except Timeout:
                raise input_error("run.in_use", name=self.name) from None
        try:
            yield
        finally:
            lock.release()

    @contextmanager
    def at_once(self) -> Iterator[None]:
        """All of it is stored, or none. It must hold no `await`."""
        if self._db.in_transaction:
            yield
            return
        self._query("BEGIN IMMEDIATE")
        try:
            yield
        except BaseException:
            self._db.rollback()
            raise
        self._query("COMMIT")

    @property
    def about(self) -> About:
        found = self._query("SELECT about FROM about")
        return About.model_validate_json(found[0][0]) if found else About()

    def describe(self, **changes: object) -> None:
        with self.at_once():
            about = self.about.model_copy(update=changes)
            self._query("INSERT OR REPLACE INTO about VALUES (1, ?)", about.model_dump_json())

    def files(self) -> list[File]:
        return [File(*row) for row in self._query("SELECT * FROM files")]

    def file_of(self, key: str) -> File:
        return File(*self._query(_FILE_OF, key)[0])

    def save_file(self, file: File) -> None:
        self._query("INSERT OR REPLACE INTO files VALUES (?, ?, ?, ?, ?, ?, ?)", *file)

    def call_keys(self, file: str | None = None) -> list[str]:
        """Of one file or of all, in the order in which they came."""
        where, values = ("", ()) if file is None else ("WHERE file = ?", (file,))
        found = self._query(f"SELECT key FROM reviewed {where} ORDER BY rowid", *values)
        return [key for (key,) in found]

    def count(self) -> int:
        return int(self._query("SELECT count(*) FROM reviewed")[0][0])

    def has_elsewhere(self, twin: str, file: str) -> bool:
        return bool(self._query("SELECT 1 FROM reviewed WHERE twin = ? AND file != ?", twin, file))

    def get(self, key: str) -> Reviewed | None:
        query = "SELECT call, notes FROM reviewed JOIN calls USING (key) WHERE key = ?"
        for call, stored in self._query(query, key):
            notes = Notes.model_validate_json(stored)
            grade = self.grade(key, notes.judging)
            return Reviewed(key=key, call=Call.model_validate_json(call), grade=grade, notes=notes)
        return None

    def add(self, reviewed: Reviewed, file: File, twin: str | None) -> None:
        with self.at_once():
            self.save_file(file)
            self._query(
                "INSERT INTO reviewed VALUES (?, ?, ?, '', '') "
                "ON CONFLICT (key) DO UPDATE SET twin = excluded.twin",
                *(reviewed.key, file.id, twin),
            )
            self.save(reviewed)

    def move(self, keys: Collection[str], file: File) -> None:
        self.save_file(file)
        for key in keys:
            self._query("UPDATE reviewed SET file = ? WHERE key = ?", file.id, key)

    def save(self, reviewed: Reviewed) -> None:
        """A call that was deleted meanwhile stays so. With no grade, it loses all its grades."""
        key, notes = reviewed.key, reviewed.notes
        with self.at_once():
            if not self._query("SELECT 1 FROM reviewed WHERE key = ?", key):
                return
            line = line_of(reviewed).model_dump_json(exclude_defaults=True)
            query = "UPDATE reviewed SET notes = ?, line = ? WHERE key = ?"
            self._query(query, notes.model_dump_json(), line, key)
            call = reviewed.call.model_dump_json()
            self._query("INSERT OR REPLACE INTO calls VALUES (?, 'done', 1, ?)", key, call)
            if reviewed.grade:
                self.save_grade(key, notes.judging, reviewed.grade)
            else:
                self.forget_grades(key)

    def forget_grades(self, key: str) -> None:
        self._query("DELETE FROM grades WHERE key = ?", key)

    def lines(self) -> list[Line]:
        query = "SELECT line, name FROM reviewed JOIN files ON file = id ORDER BY reviewed.rowid"
        lines = []
        for stored, file in self._query(query):
            line = Line.model_validate_json(stored)
            line.file = file
            lines.append(line)
        return lines

    def revision(self) -> str:
        """It changes with anything that a report is made from, and is far quicker than one."""
        found = hashlib.sha256()
        for query in (
            "SELECT about FROM about",
            "SELECT name FROM files",
            "SELECT line FROM reviewed",
        ):
            for (text,) in self._query(query):
                found.update(text.encode())
        return found.hexdigest()

    def due(self, judging: str | None = None) -> list[str]:
        """The calls that lack a grade, or one of this `judging`. Those that failed come last."""
        found = self._query(
            "SELECT key FROM reviewed WHERE json_extract(line, '$.due') IS NOT 0 "
            "OR json_extract(line, '$.judging') != ? "
            "ORDER BY json_extract(line, '$.error') IS NOT NULL, rowid",
            judging,
        )
        return [key for (key,) in found]

    def added_before(self, moment: float) -> list[str]:
        query = "SELECT key FROM reviewed WHERE json_extract(notes, '$.added') < ?"
        return [key for (key,) in self._query(query, moment)]

    def delete(self, keys: Collection[str], *, for_good: bool = False) -> None:
        """A file is forgotten with its last call, unless that call is not to be read again."""
        with self.at_once():
            for key in keys:
                files = self._query(_FILE_OF, key)
                for table in ("reviewed", "calls", "grades"):
                    self._query(f"DELETE FROM {table} WHERE key = ?", key)
                for file in map(File._make, files):
                    if not self._query("SELECT 1 FROM reviewed WHERE file = ? LIMIT 1", file.id):
                        self._query("DELETE FROM files WHERE id = ? AND NOT ?", file.id, for_good)
                        self.playback(file).unlink(missing_ok=True)
            if keys:
                self.describe(offer=None)

    def beside(self, ending: str) -> Path:
        """A file or folder that belongs to it."""
        return self.path.with_name(self.name + ending)

    def script_file(self, text: str) -> Path:
        return self.beside(f".script-{digest(text)[:6]}.txt")

    def playback(self, file: File) -> Path:
        """Where a copy of its sound is kept for a browser, if there is one."""
        return self.beside(".audio") / f"{file.content}.mp3"

    def clear_beside(self) -> None:
        """Delete the sound, and what was written from the calls."""
        shutil.rmtree(self.beside(".audio"), ignore_errors=True)
        scripts = self.path.parent.glob(f"{glob.escape(self.name)}.script-*.txt")
        for path in (self.beside(".html"), *scripts):
            path.unlink(missing_ok=True)

    def drop_if_empty(self) -> None:
        """It is then deleted as it closes."""
        self._dropped = not self.count()

    def __exit__(self, *_: object) -> None:
        super().__exit__()
        if self._dropped:
            shutil.rmtree(self.beside(".audio"), ignore_errors=True)
            # SQLite leaves its log behind if somebody still has the review open.
            for path in (*database_files(self.path), self._lock_file):
                path.unlink(missing_ok=True)

    @property
    def _lock_file(self) -> Path:
        return self.path.with_name(f".{self.path.name}.lock")

    def wipe(self) -> None:
        """Leave nothing of what was deleted or replaced in the log."""
        self._query("PRAGMA wal_checkpoint(TRUNCATE)")

    def _foreign(self) -> InputError:
        return input_error("review.foreign", name=self.path.name)

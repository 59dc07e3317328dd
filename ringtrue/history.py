"""Past calls, users' scenarios, rules and choices, and the day's spending, in one SQLite file."""

import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

from filelock import FileLock
from pydantic import BaseModel, Field

from calls import Call, RingtrueError, Scene, Turn
from grading import Check, Grade
from grading.corrections import Correction, as_exported, is_looked_over, standing
from ringtrue.privacy import make_private_file, restrict_database
from ringtrue.render.texts import both_texts, error_of, input_error
from simulator import PlayedCall

Kind = Literal["practice", "watch", "upload"]
Remembered = TypeVar("Remembered", bound=BaseModel)

# Step n takes a file from version n to n + 1. A released step is never edited.
_MIGRATIONS = (
    """
    CREATE TABLE entries (
        id TEXT PRIMARY KEY, owner TEXT NOT NULL, created REAL NOT NULL, kind TEXT NOT NULL,
        title TEXT NOT NULL, live INTEGER NOT NULL, score REAL, raw_score REAL, level INTEGER,
        entry TEXT NOT NULL
    );
    CREATE INDEX entries_by_owner ON entries (owner, created);
    CREATE TABLE scenarios (
        owner TEXT NOT NULL, id TEXT NOT NULL, created REAL NOT NULL, yaml TEXT NOT NULL,
        PRIMARY KEY (owner, id)
    );
    CREATE TABLE rules (owner TEXT PRIMARY KEY, created REAL NOT NULL, rules TEXT NOT NULL);
    CREATE TABLE spending (
        day TEXT NOT NULL, account TEXT NOT NULL, amount REAL NOT NULL, PRIMARY KEY (day, account)
    );
    """,
    """
    CREATE TABLE remembered (
        owner TEXT NOT NULL, name TEXT NOT NULL, created REAL NOT NULL, value TEXT NOT NULL,
        PRIMARY KEY (owner, name)
    );
    """,
)
SCHEMA_VERSION = len(_MIGRATIONS)
_OWNED = ("entries", "scenarios", "rules", "remembered")
_LISTED = "owner = ? AND NOT (live AND json_extract(entry, '$.unused') IS 1)"
# The first release graded half a call too.
_SCORED = "score IS NOT NULL AND json_extract(entry, '$.played.error') IS NULL"
_FLAGS_STANDING = """
    SELECT count(*) FROM json_each(entry, '$.grade.conduct') AS found
    WHERE json_extract(found.value, '$.flag') NOT IN (
        SELECT json_extract(value, '$.id') FROM json_each(entry, '$.corrections')
        WHERE json_extract(value, '$.kind') = 'conduct'
        AND json_extract(value, '$.value') = 'lifted'
    )
"""


class Original(BaseModel):
    """A call that an attempt is set beside, with its figures. `start` is where they part."""

    turns: list[Turn]
    start: int = 0
    wrong: int | None = None  # the turn at which it went wrong
    score: float | None = None
    raw_score: float | None = None
    level: int | None = None

    @property
    def starts(self) -> list[int]:
        return [at for at, turn in enumerate(self.turns) if not at or turn.speaker == "agent"]


class Entry(BaseModel):
    """A call as history keeps it. It has `played` if it was played here, else `read`."""

    id: str = Field(default_factory=lambda: secrets.token_hex(12))
    created: float = Field(default_factory=time.time)
    kind: Kind
    title: str
    played: PlayedCall | None = None
    read: Call | None = None
    grade: Grade | None = None
    unguided: Grade | None = None  # the same call, graded without debiasing
    earlier: Grade | None = None  # of the attempt that this one went back into
    earlier_job: int | None = None
    original: Original | None = None  # the call that this one practises
    scenario_yaml: str | None = None  # a user's own scenario, as it stood when the call began
    audio: str | None = None  # the name of its recording
    recording: Path | None = Field(default=None, exclude=True)  # that `audio` can be made from
    prompt: str | None = None  # that a model agent was given
    own_scene: Scene | None = None  # what an upload said of itself, or was corrected to
    scene_set: float | None = None  # when its scene was last chosen, if since it was created
    judging: str = ""  # a digest of how it was graded
    corrections: list[Correction] = []  # a lead's, which `grade` does not include
    unused: bool = False  # a practice call in which nothing new is said yet. No list shows it

    @property
    def call(self) -> Call:
        return self.played or self.read or Call(turns=[])

    @property
    def standing(self) -> Grade | None:
        """The grade with the corrections."""
        return self.grade and standing(self.grade, self.corrections)

    @property
    def looked_over(self) -> bool:
        return self.grade is not None and is_looked_over(self.grade, self.corrections)

    @property
    def job(self) -> int | None:
        return self.played.job.percent if self.played and self.played.job else None

    @property
    def live(self) -> bool:
        return self.kind == "practice" and self.played is not None and not self.played.ended_by

    def exported(self, indent: int | None = None) -> str:
        """The call with its grade, as JSON that `ringtrue grade` reads."""
        added = as_exported(self.grade, self.corrections)
        added |= {"prompt": self.prompt} if self.prompt else {}
        return self.call.model_copy(update=added).model_dump_json(indent=indent)


class Rules(BaseModel):
    """How one user wants their calls graded."""

    exempt: list[str] = []
    vetoes_off: list[str] = []
    checks: tuple[Check, ...] = ()


class Row(NamedTuple):
    id: str
    created: float
    kind: Kind
    title: str
    live: bool
    score: float | None
    raw_score: float | None
    level: int | None
    failed: bool
    unfinished: bool
    outcome: str | None
    job: int | None
    flags: int | None  # None where conduct was not looked for


class History:
    """Whatever reads a call takes its owner, so that no query can reach another's."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        try:
            make_private_file(path)
            restrict_database(path)
            self._db = sqlite3.connect(path, check_same_thread=False)
            # Commands that start together would each find the tables missing.
            with FileLock(path.with_suffix(".lock"), mode=0o600):
                self._migrate()
        except (OSError, sqlite3.Error) as error:
            raise self._failed(error) from None

    def save(self, owner: str, entry: Entry) -> None:
        grade = entry.standing
        scores = (grade.score, grade.raw_score, grade.level) if grade else (None, None, None)
        row = (entry.id, owner, entry.created, entry.kind, entry.title, entry.live, *scores)
        with self._transaction() as db:
            db.execute(
                "INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (*row, entry.model_dump_json()),
            )

    def get(self, owner: str, entry_id: str) -> Entry | None:
        found = self._entries("owner = ? AND id = ?", owner, entry_id)
        return found[0] if found else None

    def latest(self, owner: str, kind: Kind, limit: int = 1) -> list[Entry]:
        return self._entries(
            "owner = ? AND kind = ? ORDER BY created DESC LIMIT ?", owner, kind, limit
        )

    def latest_scored(self, owner: str, kind: Kind, limit: int) -> list[Entry]:
        where = f"owner = ? AND kind = ? AND {_SCORED} ORDER BY created DESC LIMIT ?"
        return self._entries(where, owner, kind, limit)

    def entries(self, owner: str) -> Iterator[Entry]:
        """Oldest first, and one at a time, since there may be many thousands."""
        with self._transaction() as db:
            query = f"SELECT id FROM entries WHERE {_LISTED} ORDER BY created"
            ids = db.execute(query, (owner,)).fetchall()
        return filter(None, (self.get(owner, entry_id) for (entry_id,) in ids))

    def rows(self, owner: str, limit: int, offset: int = 0) -> list[Row]:
        """A page of the list, newest first."""
        with self._transaction() as db:
            found = db.execute(
                "SELECT id, created, kind, title, live, score, raw_score, level, "
                "json_extract(entry, '$.played.error') IS NOT NULL, "
                "kind != 'upload' AND json_extract(entry, '$.played.ended_by') IS NULL, "
                "json_extract(entry, '$.played.outcome'), "
                "json_extract(entry, '$.played.job.percent'), "
                f"CASE WHEN {_SCORED} AND json_extract(entry, '$.grade.rubric_version') "
                f"!= '1' THEN ({_FLAGS_STANDING}) END FROM entries "
                f"WHERE {_LISTED} ORDER BY created DESC LIMIT ? OFFSET ?",
                (owner, limit, offset),
            )
            return [Row(*row) for row in found]

    def delete(self, owner: str, entry_id: str) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM entries WHERE owner = ? AND id = ?", (owner, entry_id))

    def save_scenario(self, owner: str, scenario_id: str, yaml: str) -> None:
        with self._transaction() as db:
            db.execute(
                "INSERT OR REPLACE INTO scenarios VALUES (?, ?, ?, ?)",
                (owner, scenario_id, time.time(), yaml),
            )

    def delete_scenario(self, owner: str, scenario_id: str) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM scenarios WHERE owner = ? AND id = ?", (owner, scenario_id))

    def scenarios(self, owner: str) -> dict[str, str]:
        with self._transaction() as db:
            query = "SELECT id, yaml FROM scenarios WHERE owner = ? ORDER BY created"
            return dict(db.execute(query, (owner,)))

    def save_rules(self, owner: str, rules: Rules) -> None:
        with self._transaction() as db:
            row = (owner, time.time(), rules.model_dump_json())
            db.execute("INSERT OR REPLACE INTO rules VALUES (?, ?, ?)", row)

    def rules(self, owner: str) -> Rules:
        with self._transaction() as db:
            row = db.execute("SELECT rules FROM rules WHERE owner = ?", (owner,)).fetchone()
        return Rules.model_validate_json(row[0]) if row else Rules()

    def remember(self, owner: str, name: str, value: BaseModel) -> None:
        """Keep what a user chose or began on the page. Never a key."""
        with self._transaction() as db:
            row = (owner, name, time.time(), value.model_dump_json())
            db.execute("INSERT OR REPLACE INTO remembered VALUES (?, ?, ?, ?)", row)

    def recall(self, owner: str, name: str, kind: type[Remembered]) -> Remembered:
        """What was last remembered under `name`, or else the defaults of `kind`."""
        with self._transaction() as db:
            query = "SELECT value FROM remembered WHERE owner = ? AND name = ?"
            row = db.execute(query, (owner, name)).fetchone()
        return kind.model_validate_json(row[0]) if row else kind()

    def forget(self, owner: str, name: str) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM remembered WHERE owner = ? AND name = ?", (owner, name))

    def owners(self) -> list[str]:
        """Everybody who has stored something, in the order in which they came."""
        rows = " UNION ALL ".join(f"SELECT owner, created FROM {table}" for table in _OWNED)
        with self._transaction() as db:
            query = f"SELECT owner FROM ({rows}) GROUP BY owner ORDER BY min(created)"
            return [owner for (owner,) in db.execute(query)]

    def who_remembers(self, name: str, since: float) -> str | None:
        with self._transaction() as db:
            query = "SELECT owner FROM remembered WHERE name = ? AND created > ?"
            row = db.execute(query, (name, since)).fetchone()
        return row[0] if row else None

    def left(self, caps: Mapping[str, float]) -> float:
        """The most that every one of these accounts can still be charged today (UTC)."""
        with self._transaction() as db:
            return _left(db, caps)

    def spend(self, amount: float, caps: Mapping[str, float]) -> bool:
        """Charge every account for today (UTC), or none if that would take one past its cap."""
        with self._transaction() as db:
            if amount > _left(db, caps):
                return False
            db.executemany(
                "INSERT INTO spending VALUES (date(), ?, ?) "
                "ON CONFLICT (day, account) DO UPDATE SET amount = amount + excluded.amount",
                [(account, amount) for account in caps],
            )
        return True

    def forget_before(self, moment: float) -> None:
        with self._transaction() as db:
            for table in _OWNED:
                db.execute(f"DELETE FROM {table} WHERE created < ?", (moment,))
            db.execute("DELETE FROM spending WHERE day < date()")
        with self._transaction() as db:
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _entries(self, where: str, *values: object) -> list[Entry]:
        with self._transaction() as db:
            found = db.execute(f"SELECT entry FROM entries WHERE {where}", values).fetchall()
        return [Entry.model_validate_json(entry) for (entry,) in found]

    def _migrate(self) -> None:
        with self._transaction() as db:
            version = db.execute("PRAGMA user_version").fetchone()[0]
            if version > SCHEMA_VERSION:
                raise input_error("error.history_newer", path=self._path)
            # With a write-ahead log, a turn is saved without waiting for the disk.
            db.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON"
            )
            for number, step in enumerate(_MIGRATIONS[version:], version + 1):
                db.executescript(f"BEGIN; {step} PRAGMA user_version = {number}; COMMIT")

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._db:
                yield self._db
        except sqlite3.Error as error:
            raise self._failed(error) from None

    def _failed(self, error: Exception) -> RingtrueError:
        return error_of(both_texts("error.history_failed", name=self._path.name, cause=error))


def _left(db: sqlite3.Connection, caps: Mapping[str, float]) -> float:
    query = "SELECT total(amount) FROM spending WHERE day = date() AND account = ?"
    return min(cap - float(db.execute(query, (name,)).fetchone()[0]) for name, cap in caps.items())

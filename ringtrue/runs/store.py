"""One run's plan, calls and grades, in one SQLite file."""

import json
import sqlite3
import time
from collections.abc import Collection
from contextlib import suppress
from typing import Literal

from calls import Call
from ringtrue.runs.database import Database
from ringtrue.runs.plan import Plan, Slot
from simulator import PlayedCall

# "done" is final, even for a failure that the call itself caused. "failed" is tried again.
Stage = Literal["begun", "failed", "done"]

_CAUSED_BY_THE_CALL = ("blocked", "too_long")


class Store(Database):
    """One that is opened to write is made if need be, and is this process's alone until closed."""

    APPLICATION = 0x52545255
    VERSION = 1
    TABLES = "CREATE TABLE run (id INTEGER PRIMARY KEY, started REAL NOT NULL, plan TEXT NOT NULL);"
    # The lock keeps a second process out, and the system frees it however this one ends.
    LOCKING = "EXCLUSIVE"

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

    def call_stages(self) -> dict[str, Stage]:
        return dict(self._query("SELECT key, stage FROM calls"))

    def invalid_calls(self) -> set[str]:
        return {key for (key,) in self._query("SELECT key FROM calls WHERE NOT valid")}

    def grade_stages(self, judging: str) -> dict[str, Stage]:
        return dict(self._query("SELECT key, stage FROM grades WHERE judging = ?", judging))

"""A run's calls as JSON Lines and as CSV, a line at a time."""

import csv
import io
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from calls import Call
from calls.timing import measure
from grading import RUBRIC, Grade
from ringtrue.render.texts import both_texts, error_of, input_error
from ringtrue.runs.plan import Plan
from ringtrue.runs.results import Record, records, result_of
from ringtrue.runs.store import Store
from simulator import PlayedCall

_HEADINGS = (
    *("id", "column", "industry", "scene", "scenario", "state", "seed", "outcome", "judge"),
    *("status", "score", "raw_score", "level", "score_not_debiased", "vetoes", "penalties"),
    *("error", "transcript", *RUBRIC.dimensions, "job", "conduct", "listener"),
    *("reply_delay", "longest_delay"),
)
_CELL_CHARACTERS = 32_000  # Excel spills a longer text into the next row
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def exported_calls(store: Store, plan: Plan) -> Iterator[Call]:
    """Each call that has ended, with its column and its grades. `ringtrue grade` reads them."""
    for record in records(store, plan):
        if record.call:
            added = {"column": record.slot.column, "industry": record.label("industry") or None}
            grades = dict(zip(("grade", "grade_not_debiased"), record.grades, strict=False))
            yield record.call.model_copy(update={**added, "grade": None, **grades})


def json_lines(store: Store, plan: Plan) -> Iterator[str]:
    return (call.model_dump_json() + "\n" for call in exported_calls(store, plan))


def csv_lines(store: Store, plan: Plan) -> Iterator[str]:
    rows = (_row(record, record.call) for record in records(store, plan) if record.call)
    return as_csv(_HEADINGS, rows)


def transcript_cell(call: Call) -> str:
    return "\n".join(f"{turn.speaker}: {' '.join(turn.text.split())}" for turn in call.turns)


def as_csv(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> Iterator[str]:
    yield "\ufeff"  # without it, Excel reads UTF-8 as the local code page
    for row in chain([headings], rows):
        line = io.StringIO()
        # Where Excel splits at semicolons, bare text could start a cell of its own.
        csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(map(_inert, row))
        yield line.getvalue()


def check_files(files: Iterable[Path]) -> None:
    for file in files:
        if file.suffix.lower() not in (".html", ".jsonl", ".csv") or file.is_dir():
            raise input_error("bench.bad_out", file=file)
        if not file.parent.is_dir():
            raise input_error("bench.no_folder", file=file, folder=file.parent)


def save(file: Path, lines: Iterable[str], *, private: bool = False) -> None:
    """Whole or not at all, so that a full disk leaves the last copy as it was."""
    draft = file.with_name(f".{file.name}.part")
    try:
        draft.touch(mode=0o600 if private else 0o666)
        with draft.open("w", encoding="utf-8", newline="") as stream:
            stream.writelines(lines)
        draft.replace(file)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise error_of(both_texts("bench.cannot_write", file=file, cause=error.strerror)) from None


def _row(record: Record, call: Call) -> Iterable[object]:
    slot, grade, result = record.slot, record.grade, result_of(record, record.grade)
    unguided: Grade | None = next(iter(record.grades[1:]), None)
    error = call.error if isinstance(call, PlayedCall) else None
    timing = measure(call)
    cells = {
        "id": call.id,
        "column": slot.column,
        **{name: record.label(name) for name in ("industry", "scenario", "state")},
        **{name: getattr(result, name) for name in ("scene", "outcome", "score", "raw_score")},
        "seed": slot.seed if slot.cell else None,
        "judge": grade and grade.judge,
        "status": "ungraded" if result.status == "waiting" else result.status,
        "level": result.level,
        "score_not_debiased": unguided and unguided.score,
        "vetoes": " ".join(sorted(result.vetoes)),
        "penalties": grade and " ".join(sorted({found.rule for found in grade.penalties})),
        "error": error or (grade and grade.error),
        "transcript": transcript_cell(call),
        "job": result.job,
        "conduct": " ".join(sorted(result.conduct)),
        "listener": call.listener if isinstance(call, PlayedCall) else None,
        "reply_delay": timing and timing.agent.reply_delay,
        "longest_delay": timing and timing.agent.longest_delay,
        **result.marks,
    }
    return map(cells.get, _HEADINGS)


def _inert(value: object) -> object:
    """Text that a spreadsheet would take for a formula gets an apostrophe."""
    if not isinstance(value, str):
        return value
    text = value.strip()[:_CELL_CHARACTERS]
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text

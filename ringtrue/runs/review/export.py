"""A review as JSON Lines, as CSV and as one HTML file, each a piece at a time."""

import base64
import gzip
import hashlib
import json
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import quote

from pydantic import Field

from calls import Call, RingtrueError
from grading import RUBRIC, Grade
from grading.corrections import Correction, as_exported
from ringtrue.history import Entry
from ringtrue.render.markup import render, render_in_pieces
from ringtrue.render.texts import ASSETS
from ringtrue.runs.export import as_csv, transcript_cell
from ringtrue.runs.review.labels import AGENT, DATE
from ringtrue.runs.review.line import Reviewed, title_of
from ringtrue.runs.review.listing import Listing
from ringtrue.runs.review.report import ReviewReport
from ringtrue.runs.review.team import Row

_CARDS_A_PACK = 50
_MOST_PROBLEMS = 1000
_OURS = (
    *(AGENT, DATE, "week", "file", "id", "raw_score", "score", "level", "reason", "quote"),
    *("vetoes", "conduct", "scene", "status", "error", "judge", "corrections", "judge_raw_score"),
)


class ReviewedCall(Call):
    """A call with who made it and when. `grade` includes the lead's corrections."""

    agent_name: str | None = None
    date: str | None = None
    file: str = ""
    grade: Grade | None = None
    original_grade: Grade | None = None  # the judge's own, if it was corrected
    corrections: list[Correction] = Field(default_factory=list)


def reviewed_calls(report: ReviewReport) -> Iterator[ReviewedCall]:
    """`ringtrue grade` reads them."""
    for row, reviewed in _stored(report, report.team.rows):
        own = dict(reviewed.call)
        added = {key: value for key, value in row.labels.items() if key not in own}
        ours = {
            **{key: row.labels.get(key) for key in (AGENT, DATE)},
            "file": row.line.file,
            "original_grade": None,
            "corrections": [],
            **as_exported(reviewed.grade, reviewed.notes.corrections),
        }
        # A column of the same name is kept if it says more, as a date with its time does.
        for key in (AGENT, DATE, "file"):
            if own.get(key) not in (None, ours[key]):
                added[f"{key}_column"] = own[key]
        yield ReviewedCall.model_validate(own | added | ours)


def json_lines(report: ReviewReport) -> Iterator[str]:
    return (call.model_dump_json() + "\n" for call in reviewed_calls(report))


def corrected_lines(report: ReviewReport) -> Iterator[str]:
    return (call.model_dump_json() + "\n" for call in reviewed_calls(report) if call.corrections)


def csv_lines(report: ReviewReport) -> Iterator[str]:
    """The worst call first."""
    checks = {count.check.id: f"check: {count.check.text}" for count in report.team.checks}
    ours = [*_OURS, *RUBRIC.dimensions, *checks.values(), "transcript"]
    keys = dict.fromkeys(key for row in report.team.rows for key in row.labels)
    own = {key for row in report.team.rows for key in row.line.keys} - {AGENT, DATE}
    others = {
        key: f"{key}_column" if key in ours else key
        for key in keys
        if key not in ours or key in own
    }

    def cells(row: Row, reviewed: Reviewed) -> list[object]:
        line, grade, (reason, quoted) = row.line, reviewed.standing, report.reason(row)
        overruled = (each for each in reviewed.notes.corrections if each.overrules)
        values = {
            **{key: row.labels.get(key) for key in (AGENT, DATE, "week")},
            **{
                key: getattr(line, key) for key in ("raw_score", "score", "scene", "error", "judge")
            },
            **line.marks,
            **{checks[check.id]: check.answer for check in line.checks},
            "file": line.file,
            "id": line.name,
            "level": grade and grade.level,
            "reason": reason,
            "quote": quoted,
            "vetoes": " ".join(line.vetoes),
            "conduct": " ".join(line.conduct),
            "status": "ungraded" if line.status == "waiting" else line.status,
            "corrections": "\n".join(
                f"{x.kind} {x.id}: {x.original} → {x.value} {x.note}".strip() for x in overruled
            ),
            "judge_raw_score": reviewed.grade and reviewed.grade.raw_score,
            "transcript": transcript_cell(reviewed.call),
        }
        return [*map(values.get, ours), *map(row.labels.get, others)]

    rows = (cells(*each) for each in _stored(report, report.worst_first))
    return as_csv([*ours, *others.values()], rows)


def html(
    report: ReviewReport, folder: Path | None = None, problems: list[str] | None = None
) -> Iterator[str]:
    """It loads nothing but, if it is saved in `folder`, the recordings where they are."""
    script = "".join((ASSETS / name).read_text("utf-8") for name in ("review_file.js", "seek.js"))
    return render_in_pieces(
        "review/file.html",
        report.language,
        report=report,
        listing=Listing(report),
        problems=problems or [],
        packs=_packs(report, folder),
        pack_size=_CARDS_A_PACK,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def contents(report: ReviewReport, file: Path, problems: Sequence[RingtrueError]) -> Iterator[str]:
    """What the file's ending asks for. An agent's own report names no other's file."""
    if lines := {".jsonl": json_lines, ".csv": csv_lines}.get(file.suffix.lower()):
        return lines(report)
    told = [each.message(report.language) for each in problems[:_MOST_PROBLEMS]]
    return html(report, file.parent, [] if report.only else told)


def entry_of(reviewed: Reviewed, id: str, file: str) -> Entry:
    """The call as a scorecard shows it."""
    return Entry(
        **reviewed.notes.card,
        id=id,
        created=reviewed.notes.added,
        kind="upload",
        title=title_of(file, reviewed.call.id or "")[:200],
        read=reviewed.call,
        grade=reviewed.grade,
        judging=reviewed.notes.judging,
        corrections=reviewed.notes.corrections,
    )


def _stored(report: ReviewReport, rows: list[Row]) -> Iterator[tuple[Row, Reviewed]]:
    return ((row, found) for row in rows if (found := report.store.get(row.line.key)))


def _packs(report: ReviewReport, folder: Path | None) -> Iterator[str]:
    """Scorecards repeat themselves, and ten thousand would be a hundred megabytes unpacked."""
    rows = report.worst_first
    for start in range(0, len(rows), _CARDS_A_PACK):
        cards = [_card(report, row, folder) for row in rows[start : start + _CARDS_A_PACK]]
        yield base64.b64encode(
            gzip.compress(json.dumps(cards, ensure_ascii=False).encode(), 6)
        ).decode()


def _card(report: ReviewReport, row: Row, folder: Path | None) -> str:
    if (reviewed := report.store.get(row.line.key)) is None:
        return ""
    recording = folder and report.store.file_of(row.line.key).recording
    return render(
        "scorecard.html",
        report.language,
        entry=entry_of(reviewed, reviewed.key, row.line.file),
        audio=_link(Path(recording), folder) if folder and recording else None,
        actions=False,
        key="",
        reveal=False,
    )


def _link(recording: Path, folder: Path) -> str:
    """Relative, so that the report and the recordings can be moved together."""
    if recording.anchor != folder.absolute().anchor:
        return recording.as_uri()
    return quote(Path(os.path.relpath(recording, folder)).as_posix())

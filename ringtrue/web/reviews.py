"""Visitors' reviews on the server, whose calls a scorecard reaches as it does History's."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from calls import InputError, Language, RingtrueError
from ringtrue.history import Entry
from ringtrue.render.texts import input_error
from ringtrue.runs.database import SUFFIX, Missing, run_path
from ringtrue.runs.plan import digest
from ringtrue.runs.review.export import entry_of
from ringtrue.runs.review.intake import heard
from ringtrue.runs.review.labels import AGENT
from ringtrue.runs.review.report import ReviewReport
from ringtrue.runs.review.rules import KeptRules
from ringtrue.runs.review.store import About, ReviewStore

_CARD = {"unguided", "own_scene", "scene_set"}
_LONG = 500  # calls
_REPORTS_KEPT = 3


class SavedReview(NamedTuple):
    name: str
    about: About
    calls: int


def entry_id(review: str, key: str) -> str:
    return f"{key}_{review}"


def key_of(entry_id: str) -> tuple[str, str]:
    """The review, which is empty for a call that was never in one, and the call's key."""
    key, _, review = entry_id.partition("_")
    return review, key


def report_of(
    store: ReviewStore, language: Language, by: str, only: str | None = None
) -> ReviewReport:
    """A key that no call has any more groups by agent."""
    report = ReviewReport(store, language, only=only)
    report.by = by if by in report.labels.all_keys else AGENT
    return report


class Reviews:
    """The one user of a private server shares theirs with `ringtrue review`."""

    def __init__(self, runs: Path) -> None:
        self._runs = runs
        self._reports: dict[tuple[object, ...], ReviewReport] = {}

    def folder(self, owner: str) -> Path:
        # An owner may be any user name, so it does not go into a path as it is.
        return (self._runs / "visitors" / digest(owner) if owner else self._runs) / "reviews"

    def path(self, owner: str, name: str) -> Path:
        """Only the visitor's own reviews have a name that leads anywhere."""
        if name.endswith(SUFFIX):
            raise input_error("review.gone")
        return run_path(self.folder(owner), name)

    def has(self, owner: str, name: str) -> bool:
        with suppress(InputError):
            return self.path(owner, name).is_file()
        return False

    @contextmanager
    def open(self, owner: str, name: str) -> Iterator[ReviewStore]:
        """Only a job makes a review. It may be making or deleting this one at the same moment."""
        if self.has(owner, name):
            with suppress(Missing):
                with ReviewStore(self.path(owner, name), write=True, make=False) as store:
                    yield store
                return
        raise Missing.of("review.gone")

    def report(self, store: ReviewStore, language: Language, by: str) -> ReviewReport:
        """To draw from. A long one is kept, so that a click in its list does not make it anew."""
        key = store.path, language, by, store.revision()
        report = self._reports.get(key) or report_of(store, language, by)
        if len(report.team.rows) > _LONG:
            self._reports = dict([*self._reports.items(), (key, report)][-_REPORTS_KEPT:])
        return report

    def saved(self, owner: str) -> list[SavedReview]:
        """The newest first."""
        found = []
        for path in self.folder(owner).glob(f"*{SUFFIX}"):
            with suppress(RingtrueError), self.open(owner, path.stem) as store:
                found.append(SavedReview(store.name, store.about, store.count()))
        return sorted((each for each in found if each.calls), key=lambda x: -x.about.started)

    def entry(self, owner: str, id: str) -> Entry | None:
        review, key = key_of(id)
        if not self.has(owner, review):
            return None
        with self.open(owner, review) as store:
            if (reviewed := store.get(key)) is None:
                return None
            file = store.file_of(key)
            entry, copy = entry_of(reviewed, id, file.name), store.playback(file)
        if file.recording and Path(file.recording).is_file():
            entry.recording = Path(file.recording)
        entry.audio = str(copy) if entry.recording or copy.is_file() else None
        return entry

    def rules_for(self, owner: str, id: str) -> KeptRules:
        """Those of the review that this call is in, if any."""
        if not self.has(owner, review := key_of(id)[0]):
            return KeptRules()
        with self.open(owner, review) as store:
            return store.about.rules

    def save(self, owner: str, entry: Entry) -> bool:
        """Whether it is a call of a review."""
        review, key = key_of(entry.id)
        if not self.has(owner, review):
            return False
        with self.open(owner, review) as store, store.at_once():
            if reviewed := store.get(key):
                if heard(reviewed.call) != heard(entry.call):
                    store.forget_grades(key)
                reviewed.notes.mended |= reviewed.call.turns != entry.call.turns
                reviewed.call, reviewed.grade = entry.call, entry.grade
                reviewed.notes.judging, reviewed.notes.corrections = (
                    entry.judging,
                    entry.corrections,
                )
                reviewed.notes.card = entry.model_dump(mode="json", include=_CARD)
                store.save(reviewed)
        return reviewed is not None

    def forget_before(self, calls: float, sound: float) -> None:
        """Call by call, since a review that is added to would otherwise keep its first for ever."""
        for path in self._runs.glob(f"visitors/*/reviews/*{SUFFIX}"):
            with suppress(RingtrueError), ReviewStore(path, write=True, make=False) as store:
                for copy in store.beside(".audio").glob("*"):
                    if copy.stat().st_mtime < sound:
                        copy.unlink(missing_ok=True)
                if old := store.added_before(calls):
                    store.delete(old)
                    store.wipe()
                    with store.working():
                        store.drop_if_empty()

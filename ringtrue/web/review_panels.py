"""A review on the page: its report, its list of calls, and what their buttons do."""

import asyncio
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from ringtrue.runs.database import Missing
from ringtrue.runs.review import export
from ringtrue.runs.review.labels import AGENT, DATE, compile_pattern, fold
from ringtrue.runs.review.listing import Filters, Listing
from ringtrue.runs.review.local import reader_for
from ringtrue.runs.review.report import ReviewReport
from ringtrue.runs.review.rules import KeptRules
from ringtrue.runs.review.store import ReviewStore
from ringtrue.web.batch import Batch
from ringtrue.web.card import as_file
from ringtrue.web.forms import LONGEST, fields_of
from ringtrue.web.jobs import job_panel
from ringtrue.web.page import Page
from ringtrue.web.reviews import entry_id, key_of, report_of
from ringtrue.web.visit import Updates, Visit

_NAME = "review"
_LIVE_CALLS = 200  # a longer list is not redrawn while it is being graded
_EXPORTS: dict[str, tuple[str, Callable[[ReviewReport], Iterable[str]]]] = {
    "html": (".html", export.html),
    "csv": (".csv", export.csv_lines),
    "jsonl": (".jsonl", export.json_lines),
    "corrected": ("-corrected.jsonl", export.corrected_lines),
}


class View(BaseModel):
    """Where in their reviews a visitor is."""

    review: str = ""
    by: str = ""
    filters: Filters = Filters()
    start: int = 0
    open: str = ""


def view_of(visit: Visit) -> View:
    return visit.recall(_NAME, View)


def look_at(visit: Visit, review: str) -> None:
    if review != view_of(visit).review:
        visit.remember(_NAME, View(review=review))


def _change(visit: Visit, **changes: object) -> None:
    visit.remember(_NAME, view_of(visit).model_copy(update=changes))


class ReviewPanels:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.report = job_panel("review", "forms.js")
        self.calls = job_panel("reviewed", "forms.js")

    def draw(self, visit: Visit) -> tuple[Updates, str]:
        """Also gives the call to show below. It can take a second, so call it in a thread."""
        view, reviews, batch = view_of(visit), visit.site.reviews, Batch(visit)
        busy = bool(batch.slot.running) and batch.order.review == view.review
        found: dict[str, Any] = {"report": None, "name": view.review}
        calls, shown = "", ""
        with suppress(Missing), reviews.open(visit.owner, view.review) as store:
            if 0 < (count := store.count()) <= (_LIVE_CALLS if busy else count):
                report = reviews.report(store, visit.language, view.by)
                found["report"] = report if count > 1 else None
                calls, shown = self._list(visit, report, view, busy)
        head = visit.render(
            "review/page.html", saved=[] if busy else reviews.saved(visit.owner), **found
        )
        return {self.report: head, self.calls: calls}, shown

    async def act(self, visit: Visit, event: dict[str, Any]) -> Updates:
        """The event names its review, since another window may have moved on."""
        action, fields = str(event.get("action")), fields_of(event)
        if action == "switch":
            look_at(visit, fields.get("review", ""))
            _change(
                visit,
                by=fields.get("by", "") if fields.get("review") == event.get("review") else "",
            )
            return {}
        look_at(visit, name := str(event.get("review")))
        if action in ("filter", "agent", "page", "open"):
            _move(visit, action, event)
            return {}
        with visit.site.reviews.open(visit.owner, name) as store:
            if action == "download":
                file = await asyncio.to_thread(_download, visit, store, event)
                return {self._page.download: file}
            if action in _CHANGES:
                _CHANGES[action](visit, store, event)
        return {}

    def _list(self, visit: Visit, report: ReviewReport, view: View, busy: bool) -> tuple[str, str]:
        listing = Listing(report, view.filters)
        rows, size, name = listing.rows(), Listing.PAGE, report.store.name
        start = view.start if view.start < len(rows) else 0
        chosen = (row for row in report.team.rows if entry_id(name, row.line.key) == view.open)
        graded = (row for row in rows[start : start + size] if row.line.status != "waiting")
        row = next(chosen, None) or next(graded, None)
        if row is None and rows and not busy:
            row = rows[start]
        html = visit.render(
            "review/calls.html",
            report=report,
            listing=listing,
            rows=[(each, entry_id(name, each.line.key)) for each in rows[start : start + size]],
            shown=row,
            busy=busy,
            total=len(rows),
            start=start,
            size=size,
        )
        return html, entry_id(name, row.line.key) if row else ""


def keep_in_view(visit: Visit, shown: str) -> None:
    """A correction moves a call down the list, and its card must not be swapped for another."""
    if key_of(shown)[0] == view_of(visit).review:
        _change(visit, open=shown)


def _move(visit: Visit, action: str, event: dict[str, Any]) -> None:
    if action == "filter":
        _change(visit, filters=Filters.model_validate(fields_of(event)), start=0, open="")
    elif action == "agent":
        _change(visit, filters=Filters(agent=str(event.get("agent"))[:200]), start=0, open="")
    elif action == "open":
        _change(visit, open=visit.entry(event.get("entry")).id)
    elif (start := str(event.get("start"))).isdecimal():
        _change(visit, start=int(start[:9]))


def _download(visit: Visit, store: ReviewStore, event: dict[str, Any]) -> dict[str, str]:
    if (kind := str(event.get("kind"))) not in _EXPORTS:
        raise visit.refuse("page.reload")
    only, (ending, lines) = str(event.get("agent") or ""), _EXPORTS[kind]
    report = report_of(store, visit.language, AGENT if only else view_of(visit).by, only)
    return as_file(re.sub(r"\W+", "-", f"ringtrue {report.title[:40]}") + ending, lines(report))


def _name(visit: Visit, store: ReviewStore, event: dict[str, Any]) -> None:
    fields, about, shown = fields_of(event, edited=True), store.about, _masking(visit, store)
    naming = about.naming
    naming.pattern = fields.get("pattern", naming.pattern)
    if naming.pattern:
        compile_pattern(naming.pattern)
    order = fields.get("order", naming.date_order)
    naming.date_order = "dmy" if order == "dmy" else "mdy" if order == "mdy" else None
    for field, new in fields.items():
        if (old := field.removeprefix("agent:")) != field:
            naming.renamed.pop(fold(old), None)
            naming.renamed |= {fold(old): shown(new)} if new and new != old else {}
    store.describe(naming=naming, title=shown(fields.get("title", "")) or about.title)


def _label(visit: Visit, store: ReviewStore, event: dict[str, Any]) -> None:
    """Only what was changed is taken for the lead's word. An empty box takes it back."""
    fields, key = fields_of(event, edited=True), str(event.get("key"))
    try:
        day = fields.get(DATE) and date.fromisoformat(fields[DATE]).isoformat()
    except ValueError:
        raise visit.refuse("review.bad_date") from None
    given = {AGENT: _masking(visit, store)(fields.get(AGENT, "")), DATE: day or ""}
    with store.at_once():
        if (reviewed := store.get(key)) is None:
            raise visit.refuse("page.no_such_call")
        changed = {name: it for name, it in given.items() if name in fields}
        merged = reviewed.notes.given | changed
        reviewed.notes.given = {name: value for name, value in merged.items() if value}
        store.save(reviewed)
    _change(visit, open=entry_id(store.name, key))


def _exempt(visit: Visit, store: ReviewStore, event: dict[str, Any]) -> None:
    offer, ticked = store.about.offer, fields_of(event)
    passages = [each.text for each in offer.passages] if offer else []
    if not (chosen := [text for text in passages if text[:LONGEST].strip() in ticked]):
        raise visit.refuse("review.script_none" if passages else "page.reload")
    _regrade(visit, store, event)  # the job reads the rules once it runs
    rules = visit.site.history.rules(visit.owner)
    rules.exempt = list(dict.fromkeys([*rules.exempt, *chosen]))
    visit.site.history.save_rules(visit.owner, rules)
    if (about := store.about).folder:  # or the command would take it back next week
        exempt = tuple(dict.fromkeys([*about.rules.exempt, *chosen]))
        store.describe(rules=about.rules.model_copy(update={"exempt": exempt}))


def _forget_rules(visit: Visit, store: ReviewStore, event: dict[str, Any]) -> None:
    _regrade(visit, store, event)
    store.describe(rules=KeptRules())


def _regrade(visit: Visit, store: ReviewStore, _: dict[str, Any]) -> None:
    batch = Batch(visit)
    batch.slot.check_idle()
    visit.spend_calls(store.count())
    batch.grade_again(store.name)


def _refresh(visit: Visit, store: ReviewStore, _: dict[str, Any]) -> None:
    Batch(visit).look_in(Path(store.about.folder), None, store.name)


def _delete_call(visit: Visit, store: ReviewStore, event: dict[str, Any]) -> None:
    store.delete([str(event.get("key"))], for_good=bool(store.about.folder))
    store.wipe()


def _delete(visit: Visit, store: ReviewStore, _: dict[str, Any]) -> None:
    with store.working():
        store.clear_beside()
        store.delete(store.call_keys())
        store.drop_if_empty()


def _masking(visit: Visit, store: ReviewStore) -> Callable[[object], str]:
    return reader_for(store, visit.reader, visit.site.settings).shown


_CHANGES = {
    "name": _name,
    "label": _label,
    "exempt": _exempt,
    "regrade": _regrade,
    "forget_rules": _forget_rules,
    "refresh": _refresh,
    "delete_call": _delete_call,
    "delete": _delete,
}

"""A review's list of calls, sorted and filtered."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import ClassVar

from pydantic import BaseModel

from ringtrue.runs.review.labels import AGENT, DATE, fold
from ringtrue.runs.review.line import Line
from ringtrue.runs.review.report import ReviewReport
from ringtrue.runs.review.team import Row

Options = list[tuple[str, str]]

_SHOWS: dict[str, Callable[[Line], object]] = {
    "flagged": lambda line: line.conduct,
    "failed": lambda line: line.failed_checks,
    "vetoed": lambda line: line.vetoes,
    "corrected": lambda line: line.corrected,
    "unscored": lambda line: line.status != "graded",
}
# Each is applied to the worst first, and leaves ties in that order.
_SORTS: dict[str, Callable[[list[Row]], list[Row]]] = {
    "worst": list,
    "best": lambda rows: sorted(rows, key=lambda row: row.line.raw_score is not None)[::-1],
    "newest": lambda rows: sorted(rows, key=lambda row: row.labels.get(DATE, ""), reverse=True),
    "oldest": lambda rows: sorted(rows, key=lambda row: row.labels.get(DATE, "9")),
    "agent": lambda rows: sorted(rows, key=lambda row: fold(row.labels.get(AGENT, "\uffff"))),
    "file": lambda rows: sorted(rows, key=lambda row: fold(row.line.title)),
}


class Filters(BaseModel):
    agent: str = ""
    week: str = ""
    show: str = ""
    sort: str = "worst"
    search: str = ""


@dataclass
class Listing:
    PAGE: ClassVar[int] = 25

    report: ReviewReport
    chosen: Filters = field(default_factory=Filters)

    def __post_init__(self) -> None:
        """What is no longer on offer, such as an agent who was renamed, filters nothing."""
        offered = {name: dict(options) for name, (_, options) in self.offered().items()}
        kept = {name: it for name, it in self.chosen if it in offered.get(name, ())}
        self.chosen = Filters(**kept, search=self.chosen.search)

    def offered(self) -> dict[str, tuple[str, Options]]:
        say, rows = self.report.say, self.report.team.rows
        found = {}
        for name, key in (("agent", AGENT), ("week", "week")):
            values = {row.labels.get(key, "") for row in rows}
            if len(values) > 1:
                options = [(value, value) for value in sorted(values - {""}, key=str.casefold)]
                found[name] = say(f"key_{key}").capitalize(), [("", say("any")), *options]
        shows = [name for name, fits in _SHOWS.items() if any(fits(row.line) for row in rows)]
        found["show"] = (
            say("show"),
            [("", say("show_all")), *((x, say(f"show_{x}")) for x in shows)],
        )
        found["sort"] = say("sort"), [(name, say(f"sort_{name}")) for name in _SORTS]
        return found

    def rows(self) -> list[Row]:
        return _SORTS[self.chosen.sort](list(filter(self._fits, self.report.worst_first)))

    def with_facets(self) -> Iterator[tuple[Row, dict[str, object]]]:
        """The worst first, each with what a script needs to sort and filter in the same way."""
        rows = self.report.worst_first
        places = {
            name: {row.line.key: place for place, row in enumerate(sort(rows))}
            for name, sort in _SORTS.items()
        }
        for row in rows:
            facets: dict[str, object] = {
                "agent": row.labels.get(AGENT),
                "week": row.labels.get("week"),
                "shows": [name for name, fits in _SHOWS.items() if fits(row.line)],
                "places": {name: own[row.line.key] for name, own in places.items()},
            }
            yield row, facets

    def _fits(self, row: Row) -> bool:
        chosen, labels = self.chosen, row.labels
        if chosen.agent not in ("", labels.get(AGENT)) or chosen.week not in (
            "",
            labels.get("week"),
        ):
            return False
        if chosen.show and not _SHOWS[chosen.show](row.line):
            return False
        if not (words := chosen.search.strip().lower()):
            return True
        shown = (
            row.line.title,
            labels.get(AGENT, ""),
            labels.get(DATE, ""),
            *self.report.reason(row),
        )
        return words in " ".join(shown).lower()

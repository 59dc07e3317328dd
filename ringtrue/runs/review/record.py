"""A review as the Python API gives it."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel

from calls import RingtrueError
from ringtrue.runs.review.export import ReviewedCall, reviewed_calls
from ringtrue.runs.review.report import ReviewReport


class GroupSummary(BaseModel):
    """An agent, or a value of the key `by`. The mean is of raw scores, with its 95% interval."""

    name: str
    calls: int
    graded: int
    mean: float | None
    low: float | None
    high: float | None
    standing: str  # against the others: lower, higher, unclear or too_few
    weakest: str | None


class Review(BaseModel):
    path: Path
    calls: list[ReviewedCall]
    groups: list[GroupSummary]  # the lowest first, and then those with too few calls
    script: list[str]  # wording that looks like the company's, which could be given as `exempt`
    problems: list[str]


def summed_up(report: ReviewReport, problems: Sequence[RingtrueError]) -> Review:
    groups, offer = [], report.about.offer
    for group in report.groups:
        found = group.score.estimate("mean")
        groups.append(
            GroupSummary(
                name=group.name,
                calls=len(group.rows),
                graded=group.graded,
                mean=group.mean,
                low=found.low if found else None,
                high=found.high if found else None,
                standing=report.sides[group.name],
                weakest=group.weakest,
            )
        )
    return Review(
        path=report.store.path,
        calls=list(reviewed_calls(report)),
        groups=groups,
        script=[passage.text for passage in offer.passages] if offer else [],
        problems=list(map(str, problems)),
    )

"""How a review's calls are graded, and the key that its grades are stored under."""

from collections.abc import Sequence
from dataclasses import dataclass

from calls import Call
from grading import RUBRIC, GradeOptions
from grading.checks import Checker
from ringtrue.runs.choices import participant_of
from ringtrue.runs.plan import Judging, digest
from ringtrue.work.grading import FailFastJudge
from ringtrue.work.roles import Roles


@dataclass(frozen=True)
class Standard:
    judge: FailFastJudge
    options: GradeOptions
    checker: Checker | None
    judged: str  # the key of a grade before its checks, so that new checks need no new grade

    @classmethod
    def of(
        cls,
        roles: Roles,
        options: GradeOptions,
        checker: Checker | None = None,
        judge: str | None = None,
        anchors: Sequence[Call] = (),
    ) -> "Standard":
        name = judge or roles.settings.default("judge")
        chosen = FailFastJudge(roles.judge(name, anchors=anchors))
        judging = Judging(
            role=participant_of(roles, name),
            rubric=RUBRIC.version,
            exempt=tuple(options.exempt),
            vetoes_off=tuple(options.vetoes_off),
        )
        examples = [call.model_dump(mode="json", exclude_defaults=True) for call in anchors]
        return cls(chosen, options, checker, digest(judging.key, options.scene, examples))

    @property
    def key(self) -> str:
        return digest(self.judged, self.checker.identity) if self.checker else self.judged

"""What an audit will grade, known before anything is sent."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from calls import Call, InputError, load_yaml
from grading.audit.alter import ALTERATIONS
from grading.hearing import hear
from grading.judge import Judge
from grading.labels import is_human, rating
from grading.model import ModelJudge, estimate_usage
from grading.options import DEFAULTS, GradeOptions
from providers import Usage


@dataclass(frozen=True)
class Trial:
    """One grade to be had from each judge: of a call as it is, or with one alteration."""

    number: int  # of the call in the plan
    alteration: str | None
    call: Call


@dataclass(frozen=True)
class AuditPlan:
    judges: list[Judge]
    calls: list[Call]
    trials: list[Trial]
    options: GradeOptions
    left_out: int  # calls in which the agent says nothing

    @property
    def grades(self) -> int:
        return len(self.judges) * len(self.trials)

    def estimate(self) -> Usage:
        calls = [trial.call for trial in self.trials]
        return sum((estimate_usage(calls, judge, self.options) for judge in self.judges), Usage())


def example_calls() -> list[Call]:
    return [Call.model_validate(call) for call in load_yaml(Path(__file__).with_name("calls.yaml"))]


def plan_audit(
    calls: Sequence[Call],
    judge: Judge,
    options: GradeOptions = DEFAULTS,
    *,
    alter: int = 8,
    repeats: int = 3,
    ablation: bool = True,
) -> AuditPlan:
    """Alter and repeat `alter` of the calls, and grade each of the others that has a label."""
    usable = [pinned for call in calls if (pinned := _pinned(call, options))]
    count = min(alter, len(usable))
    # Spread over the input, whose files often hold one kind of call each.
    probed = {index * len(usable) // count for index in range(count)}
    trials = []
    for number, call in enumerate(usable):
        labelled = (is_human(call), rating(call)) != (None, None)
        trials += [Trial(number, None, call)] * (repeats if number in probed else labelled)
        if number in probed:
            trials += [
                Trial(number, id_, change.apply(call)) for id_, change in ALTERATIONS.items()
            ]
    if not trials:
        raise InputError(
            "There is nothing to audit. Give calls in which the agent speaks, and either alter "
            "some or label them with an origin or a rating.",
            zh="没有可审计的内容。通话里须有坐席发言，且要么改写几通，要么标上 origin 或 rating。",
        )
    judges = [judge]
    if ablation and isinstance(judge, ModelJudge) and judge.debias:
        judges.append(ModelJudge(judge.model, debias=()))
    return AuditPlan(judges, usable, trials, options, len(calls) - len(usable))


def _pinned(call: Call, options: GradeOptions) -> Call | None:
    """With its scene and language fixed, so that an alteration changes the words alone."""
    hearing, _ = hear(call, options)
    fixed = {"scene": hearing.scene, "language": hearing.language}
    return call.model_copy(update=fixed) if hearing.agent_lines() else None

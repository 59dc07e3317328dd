"""The rules that a review keeps, so that next week's calls are graded as this week's were."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from pydantic import BaseModel

from calls import Scene
from grading import Check, GradeOptions


class KeptRules(BaseModel, frozen=True):
    """Not the judge: calls go to a model only where today's command or settings say so."""

    scene: Scene | None = None
    exempt: tuple[str, ...] = ()
    vetoes_off: tuple[str, ...] = ()
    checks: tuple[Check, ...] = ()

    def __bool__(self) -> bool:
        return any(value for _, value in self)

    def replaced_by(self, options: GradeOptions, checks: Sequence[Check]) -> Self:
        """Each kind that is given takes the place of the kept one."""
        given = {
            "scene": options.scene,
            "exempt": tuple(options.exempt),
            "vetoes_off": tuple(options.vetoes_off),
            "checks": tuple(checks),
        }
        return self.model_copy(update={name: value for name, value in given.items() if value})

    def with_options(self, own: GradeOptions) -> GradeOptions:
        return replace(
            own,
            scene=own.scene or self.scene,
            exempt=tuple(dict.fromkeys([*self.exempt, *own.exempt])),
            vetoes_off=tuple(dict.fromkeys([*self.vetoes_off, *own.vetoes_off])),
        )

    def with_checks(self, own: Sequence[Check]) -> tuple[Check, ...]:
        return tuple({check.id: check for check in (*self.checks, *own)}.values())

"""What a user can decide about a grade."""

from collections.abc import Sequence
from dataclasses import dataclass

from calls import InputError, Language, Scene, parse_scene
from grading.exempt import words_of
from grading.rubric import RUBRIC

MAX_SAMPLES = 20


@dataclass(frozen=True)
class GradeOptions:
    scene: Scene | None = None  # overrides the call's own
    language: Language | None = None  # of the reasons; by default that of the call
    exempt: Sequence[str] = ()  # required wording, which costs nothing
    vetoes_off: Sequence[str] = ()
    samples: int = 1

    def __post_init__(self) -> None:
        object.__setattr__(self, "scene", self.scene and parse_scene(self.scene))
        object.__setattr__(self, "exempt", _distinct(self.exempt))
        object.__setattr__(self, "vetoes_off", _distinct(self.vetoes_off))
        if self.language not in (None, "zh", "en"):
            raise InputError(
                f"Reasons come in zh or en, not {self.language!r}.",
                zh=f"评语只支持 zh 或 en，不支持“{self.language}”。",
            )
        if not 1 <= self.samples <= MAX_SAMPLES:
            raise InputError(
                f"Samples must be from 1 to {MAX_SAMPLES}, not {self.samples}.",
                zh=f"评分次数应在 1 到 {MAX_SAMPLES} 之间，而不是 {self.samples}。",
            )
        for veto in self.vetoes_off:
            if veto not in RUBRIC.vetoes:
                raise InputError(
                    f"Unknown veto {veto!r}. Use one of: {', '.join(RUBRIC.vetoes)}.",
                    zh=f"没有“{veto}”这条一票否决规则，可选：{'、'.join(RUBRIC.vetoes)}。",
                )
        for words in self.exempt:
            if not words_of(words):
                raise InputError(
                    f"The exempt wording {words!r} has no words in it. Give the phrase as spoken.",
                    zh=f"豁免话术“{words}”里没有文字，请填写实际说出的话。",
                )


def _distinct(texts: Sequence[str]) -> tuple[str, ...]:
    """Without blanks or repeats. One string is one text, not a sequence of characters."""
    stripped = (text.strip() for text in ([texts] if isinstance(texts, str) else texts))
    return tuple(dict.fromkeys(filter(None, stripped)))


DEFAULTS = GradeOptions()

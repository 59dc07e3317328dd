"""The rubric: what is marked in each scene, and what it weighs."""

from pathlib import Path

from pydantic import BaseModel

from calls import Language, Scene, Words, load_yaml


class _Data(BaseModel, frozen=True, extra="forbid"):
    pass


class SceneInfo(_Data, frozen=True):
    name: Words
    about: str


class Lengths(_Data, frozen=True):
    short: int
    long: int
    overlong: int


class LeastSpeech(_Data, frozen=True):
    for_one: int
    for_two: int


class Dimension(_Data, frozen=True):
    name: Words
    weights: dict[Scene, float]
    levels: tuple[str, ...] = ()
    occasion: str | None = None
    counted: bool = False  # by code, whatever the judge thinks


class Veto(_Data, frozen=True):
    name: Words
    scenes: tuple[Scene, ...]
    when: str
    tip: Words
    counted: bool = False


class Penalty(_Data, frozen=True):
    name: Words
    dimension: str
    cap: int
    when: str
    tip: Words


class Rubric(_Data, frozen=True):
    version: str
    earlier: tuple[str, ...]
    scenes: dict[Scene, SceneInfo]
    service_weights: dict[Scene, float]
    lengths: dict[Language, Lengths]
    least_speech: dict[Language, LeastSpeech]
    acknowledgements: str
    dimensions: dict[str, Dimension]
    vetoes: dict[str, Veto]
    penalties: dict[str, Penalty]

    def weights(self, scene: Scene) -> dict[str, float]:
        """The scene's dimensions, in the rubric's order."""
        return {id_: d.weights[scene] for id_, d in self.dimensions.items() if scene in d.weights}

    def judged_vetoes(self, scene: Scene) -> dict[str, Veto]:
        """The scene's vetoes that take a judge to see."""
        return {id_: v for id_, v in self.vetoes.items() if scene in v.scenes and not v.counted}

    def scene_penalties(self, scene: Scene) -> dict[str, Penalty]:
        weights = self.weights(scene)
        return {id_: p for id_, p in self.penalties.items() if p.dimension in weights}

    def rule(self, id_: str) -> Veto | Penalty:
        return self.vetoes.get(id_) or self.penalties[id_]


RUBRIC = Rubric.model_validate(load_yaml(Path(__file__).with_suffix(".yaml")))

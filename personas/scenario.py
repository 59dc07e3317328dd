"""The scenario file: what the agent is told, and what only the customer knows."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, field_validator, model_validator

from calls import InputError, Language, Scene, Words, parse_scene
from personas.fields import Id, Line, Lines, Prose, field_error, one_or_many
from personas.labels import INDUSTRIES, LABELS, industry_id
from personas.point import Point
from personas.state import USUAL_STATES

Angle = Literal["benefit", "small_step", "risk", "social_proof", "rapport"]
CustomerLine = Literal[
    "opening", "worry", "doubt", "busy", "refuse", "stall", "buy", "agree",
    "praise", "liked", "complaint", "issue", "idea", "reason",
]  # fmt: skip
AgentLine = Literal["purpose", "hook", "invite", "next_step"]


class Detail(BaseModel, extra="forbid"):
    """What the customer answers to a plain question about themselves."""

    asked: Line
    say: Annotated[Lines, Field(min_length=1)]
    after: Literal["issue"] | None = None  # true only of a customer who has told of their issue


class Customer(BaseModel, extra="forbid"):
    """The customer's side. The agent is told the name alone."""

    name: Line | None = None
    situation: Prose
    details: list[Detail] = Field(default=[], max_length=30)
    lines: dict[CustomerLine, Lines] = {}


class Script(BaseModel, extra="forbid", serialize_by_alias=True):
    """A scenario in one language."""

    title: Line
    company: Line | None = None
    agent_name: Line | None = None
    task: Prose = Field(alias="brief")
    file: Lines = []
    last_call: Prose | None = None
    faq: Prose | None = None
    terms: dict[Line, Line] = Field(default={}, max_length=12)
    facts: list[Point] = Field(min_length=1, max_length=8)
    concerns: list[Point] = Field(default=[], max_length=12)
    angles: dict[Angle, Point] = {}
    next_step: Line | None = None
    agent_lines: dict[AgentLine, Lines] = {}
    customer: Customer
    _language: Language = "en"

    _listed = field_validator("facts", "concerns", mode="before")(one_or_many)

    @model_validator(mode="after")
    @field_error()
    def _name_points(self) -> Self:
        for kind, points in (("fact", self.facts), ("concern", self.concerns)):
            for number, point in enumerate(points, 1):
                point.id = point.id or f"{kind}-{number}"
        for angle, point in self.angles.items():
            point.id = angle
        ids = [point.id for point in self.points]
        if twice := next((id for id in ids if ids.count(id) > 1), None):
            raise InputError(
                f"The id {twice!r} is used twice. Give each fact and concern its own.",
                zh=f"id“{twice}”用了两次，请给每条 fact 和 concern 各起一个。",
            )
        return self

    @property
    def points(self) -> list[Point]:
        return [*self.facts, *self.concerns, *self.angles.values()]

    @cached_property
    def public(self) -> "Script":
        """A copy without what only the customer knows."""
        private: dict[str, Any] = {"ask": [], "yes_no": [], "heard": []}
        public = {
            "facts": [point.model_copy(update=private) for point in self.facts],
            "concerns": [point.model_copy(update=private) for point in self.concerns],
            "angles": {id: point.model_copy(update=private) for id, point in self.angles.items()},
            "customer": Customer.model_construct(name=self.customer.name, situation=""),
        }
        return self.model_copy(update=public)

    @cached_property
    def sections(self) -> list[tuple[str, list[str]]]:
        """What the agent is told after the task, as headings with their lines."""
        sections: dict[str, Sequence[str | None]] = {
            "customer": [self.customer.name, *self.file],
            "last_call": [self.last_call],
            "faq": [self.faq],
            "facts": [fact.text for fact in self.facts],
            "concerns": [
                f"“{each.question}” → {each.text}" if each.question else each.text
                for each in self.concerns
            ],
            "angles": [angle.text for angle in self.angles.values()],
            "next_step": [self.next_step],
        }
        return [
            (LABELS.brief[name][self._language], [line for line in lines if line])
            for name, lines in sections.items()
            if any(lines)
        ]

    @cached_property
    def brief(self) -> str:
        """All that the agent is told, as plain text."""
        blocks = ("\n- ".join([heading, *lines]) for heading, lines in self.sections)
        return "\n\n".join([self.task, *blocks])


class Scenario(BaseModel, extra="forbid"):
    """One reason for a call, in one language or both."""

    version: Literal[1] = 1
    kind: Literal["scenario"] = "scenario"
    id: Id
    industry: Id = "other"
    scene: Scene
    states: Annotated[list[Id], Field(max_length=50)] = []
    zh: Script | None = None
    en: Script | None = None

    _listed = field_validator("states", mode="before")(one_or_many)

    @field_validator("scene", mode="before")
    @classmethod
    @field_error()
    def _scene_alias(cls, value: Any) -> Any:
        return parse_scene(value) if isinstance(value, str) else value

    @field_validator("industry", mode="before")
    @classmethod
    def _industry_alias(cls, value: Any) -> Any:
        return industry_id(value) if isinstance(value, str) else value

    @model_validator(mode="after")
    @field_error()
    def _complete(self) -> Self:
        if not self.languages:
            raise InputError(
                "There is no text. Add a `zh:` block, an `en:` block or both.",
                zh="没有内容。请加上 `zh:` 或 `en:`，也可以两个都写。",
            )
        for language in self.languages:
            self.script(language)._language = language
        self.states = self.states or list(USUAL_STATES[self.scene])
        return self

    @property
    def languages(self) -> list[Language]:
        scripts: dict[Language, Script | None] = {"zh": self.zh, "en": self.en}
        return [language for language, script in scripts.items() if script]

    @property
    def industry_name(self) -> Words:
        own = LABELS.other if self.industry == "other" else None
        return INDUSTRIES.get(self.industry) or own or Words(zh=self.industry, en=self.industry)

    def script(self, language: str) -> Script:
        if script := {"zh": self.zh, "en": self.en}.get(language):
            return script
        raise InputError(
            f"Scenario {self.id} has no {language!r} text. Use: {', '.join(self.languages)}.",
            zh=f"场景 {self.id} 没有“{language}”版本，可选：{'、'.join(self.languages)}。",
        )

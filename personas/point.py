"""One thing the agent may get across."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field, model_validator

from personas.fields import Id, Line, Lines, one_or_many

YesNo = Annotated[
    list[Literal["yes", "no", "open"]], Field(max_length=30), BeforeValidator(one_or_many)
]


class Point(BaseModel, extra="forbid"):
    """A fact, an answer or an argument. `ask` and `heard` are the customer's private lines."""

    id: Id = ""
    text: Line
    say: Lines = []
    cues: Lines = []
    topic: Line | None = None
    ask: Lines = []
    yes_no: YesNo = []  # the right plain answer to each `ask`
    heard: Lines = []

    @model_validator(mode="before")
    @classmethod
    def _bare_text(cls, value: Any) -> Any:
        return {"text": value} if isinstance(value, str) else value

    @property
    def is_bare(self) -> bool:
        """Whether it is only a sentence, as from a form or a document."""
        return not (self.say or self.cues)

    @property
    def question(self) -> str:
        """Its `topic`, if that is a whole sentence and not a list of words."""
        topic = self.topic or ""
        return topic if topic.endswith(tuple("?？.。!！")) else ""

"""The judge that asks a model."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from calls import Call, InputError, Notice
from grading.judge import CannotGrade, Hearing, Observation
from grading.labels import anchor_kind
from grading.model.anchors import as_example, examples_for
from grading.model.brief import MECHANISMS, Brief
from grading.model.prompt import messages
from grading.model.schema import reply_schema
from grading.record import Critique, Finding, Fix, Mark
from providers import ChatModel, Message, ask

MAX_CHARACTERS = 60_000  # about an hour of English, or three of Mandarin

_ANCHORS_UNUSED = Notice(
    code="anchors_unused",
    en="None of your anchors was used: an anchor must be another call in the same language.",
    zh="没有用到您的锚定样例：样例须是同一种语言的另一通电话。",
)


@dataclass(frozen=True)
class Request:
    messages: list[Message]
    schema: type[BaseModel]


class _Verdict(BaseModel):
    """A reply to any brief, once it has passed that brief's own schema."""

    critique: Critique | None = None
    vetoes: list[Finding] = []
    penalties: list[Finding] = []
    marks: dict[str, Mark]
    fixes: list[Fix]


class ModelJudge:
    """One request a call. `debias` names the mechanisms that are on; none is the ablation."""

    def __init__(
        self,
        model: ChatModel,
        *,
        debias: Collection[str] = MECHANISMS,
        anchors: Sequence[Call] = (),
    ) -> None:
        if unknown := sorted(set(debias) - set(MECHANISMS)):
            raise InputError(
                f"Unknown mechanism {unknown[0]!r}. Use one of: {', '.join(MECHANISMS)}.",
                zh=f"没有“{unknown[0]}”这个去偏机制，可选：{'、'.join(MECHANISMS)}。",
            )
        if anchors and "anchors" not in debias:
            raise InputError(
                "Your anchors would not be used, because the anchors mechanism is off. "
                "Turn it on, or leave them out.",
                zh="锚定机制已关闭，您的锚定样例不会被用到。请开启该机制，或去掉样例。",
            )
        self.model = model
        self.debias = tuple(name for name in MECHANISMS if name in debias)
        self._examples = [as_example(call) for call in anchors if anchor_kind(call) != "none"]

    @property
    def name(self) -> str:
        return self.model.name

    def request(self, hearing: Hearing) -> Request:
        """Exactly what `observe` asks."""
        length = sum(len(line.text) for line in hearing.lines)
        if length > MAX_CHARACTERS:
            raise CannotGrade(
                "too_long",
                f"This call has {length:,} characters, and a model judge takes at most "
                f"{MAX_CHARACTERS:,}. Split it, or use the built-in judge.",
                zh=f"这通电话有 {length} 个字符，模型评审最多接受 {MAX_CHARACTERS} 个。"
                "请拆分，或改用内置评审。",
            )
        brief = Brief(hearing.scene, hearing.language, hearing.reasons_in, self.debias)
        examples = examples_for(hearing, self._examples)
        return Request(messages(brief, hearing, examples), reply_schema(brief))

    async def observe(self, hearing: Hearing) -> Observation:
        request = self.request(hearing)
        answer = await ask(self.model, request.messages, request.schema)
        verdict = _Verdict.model_validate(answer.value.model_dump())
        unused = self._examples and not examples_for(hearing, self._examples)
        return Observation(
            **dict(verdict),
            model=answer.model,
            usage=answer.usage,
            notices=[_ANCHORS_UNUSED] if unused else [],
            debias=self.debias,
        )

"""Hearing a turn with no chat model: by its words alone, or with the local models as well."""

from listening.classifier import hear_acts
from listening.gist import clauses_of, gist, sentences_of
from listening.listener import Context
from listening.points import hear_points
from listening.questions import Question, find_question
from listening.reading import Reading
from listening.weighing import Models
from personas import Detail, Script
from providers import Usage

_NEAR_TOPIC, _NEAR_QUESTION, _NEAR_ANSWER = 0.4, 0.62, 0.58
_WHOLE_QUESTION, _ON_THEIR_MIND, _DOUBT = 3, 0.15, 0.07
_FIT_OF_STORY = 0.75
_OFTEN_RHETORICAL, _FIT_IF_RHETORICAL = ("confirm", "knew", "chat", "favour", "consent"), 1.15
# Questions about the call itself, which no detail of the customer's answers.
_ROUTINE = ("identity", "name", "time", "hear", "help", "understood", "permission", "rating")


class WordsListener:
    """Needs no download, and always gives the same Reading."""

    name = "words"

    async def read(self, text: str, context: Context) -> tuple[Reading, Usage]:
        return read_turn(text, context), Usage()


def read_turn(text: str, context: Context, models: Models | None = None) -> Reading:
    acts = hear_acts(text, "agent")
    question = find_question(text, acts)
    points = hear_points(text, acts, context, models) if gist(text).words else ()
    asks = question.kind if question else ""
    answer = _find_answer(question, context, models) if question else None
    if (
        answer is not None
        and details_of(context.script)[answer].after
        and not context.has_complained
    ):
        asks, answer = "why", None  # it touches on what the customer has not yet complained of
    return Reading(
        listener="local" if models else "words",
        acts=acts,
        asks=asks,
        points=points,
        on_topic=bool(points) or _is_on_topic(text, context.script, models),
        answer=answer,
    )


def details_of(script: Script) -> list[Detail]:
    """What the customer can say of themselves. `Reading.answer` is a place in this list."""
    story = sentences_of(script.customer.situation)
    told = (Detail.model_construct(asked="", say=[sentence]) for sentence in story)
    return [*script.customer.details, *told]


def _is_on_topic(text: str, script: Script, models: Models | None) -> bool:
    names = _content(script.company or "", script.agent_name or "", script.customer.name or "")
    spoken = (line for point in script.points for line in (*point.say, *point.ask))
    own = (line for lines in script.customer.lines.values() for line in lines)
    subject = _content(script.title, script.brief, script.customer.situation, *spoken, *own)
    content = gist(text).content - names
    shared = len(content & subject)
    if shared >= 3 or shared > len(content) / 5:
        return True
    about = (script.title, *(point.text for point in script.points))
    return models is not None and any(models.similarity(text, t) >= _NEAR_TOPIC for t in about)


def _content(*texts: str) -> frozenset[str]:
    return frozenset().union(*(gist(text).content for text in texts))


def _find_answer(question: Question, context: Context, models: Models | None) -> int | None:
    if question.kind in _ROUTINE:
        return None
    # Of two questions in one sentence, people answer the last.
    last = clauses_of(question.text)[-1]
    asked = last if len(gist(last).content) >= _WHOLE_QUESTION else question.text
    fits = [
        _fit(asked, detail, models)
        + _ON_THEIR_MIND * (context.has_complained and bool(detail.after))
        for detail in details_of(context.script)
    ]
    least = _FIT_IF_RHETORICAL if question.kind in _OFTEN_RHETORICAL else 1.0
    if models and question.kind == "fact" and not context.script.customer.details:
        least = _FIT_OF_STORY  # a situation is not written in the words of a question
    return fits.index(max(fits)) if fits and max(fits) >= least else None


def _fit(question: str, detail: Detail, models: Models | None) -> float:
    """1 or more if the detail answers the question. `asked` holds questions, or cue words."""
    said, answer = gist(question), detail.say[0]
    wordings = [each.strip() for each in detail.asked.split("|") if each.strip()]
    questions = [each for each in wordings if each.endswith(("?", "？"))]
    cued = sum(said.has(each) for each in wordings if each not in questions)
    shared = len(said.content & _content(answer, *questions)) / max(2, len(said.content))
    if models is None:
        own = (gist(each).roots for each in questions)
        alike = (2 * len(said.roots & each) / max(4, len(said.roots) + len(each)) for each in own)
        return max(bool(cued) + cued / 10, shared * 1.5, *(share * 2 for share in alike))
    near = max(
        models.similarity(question, answer) / _NEAR_ANSWER,
        0,
        *(models.similarity(question, each) / _NEAR_QUESTION for each in questions),
    )
    return near + 0.6 * bool(cued) + 0.5 * shared - _DOUBT

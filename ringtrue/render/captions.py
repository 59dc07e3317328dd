"""The words around a score, the same in the terminal and on the page."""

from calls import Call, Language, Turn
from calls.timing import by_the_clock, stated
from grading import MECHANISMS, RUBRIC, Grade
from ringtrue.render.texts import all_texts, text
from simulator import Fact, PlayedCall


def turn_name(turn: int, language: Language) -> str:
    """Records number turns from 0, and people from 1."""
    return text("card.turn", language, number=turn + 1)


def role_name(name: str, language: Language) -> str:
    """A model goes by its own name, and a built-in says that it is one."""
    words = all_texts().get(f"card.name_{name}")
    return words[language] if words else name


def credits(call: Call, grade: Grade | None, language: Language) -> list[str]:
    """What produced this result."""
    labels = []
    if grade and grade.scene:
        inferred = text("card.inferred", language) if grade.scene_inferred else ""
        labels.append(RUBRIC.scenes[grade.scene].name[language] + inferred)
    if isinstance(call, PlayedCall):
        labels.append(text("card.by_agent", language, name=role_name(call.agent, language)))
        labels.append(text("card.by_customer", language, name=role_name(call.customer, language)))
        labels.append(text("card.by_listener", language, name=role_name(call.listener, language)))
        if call.recording:
            labels.append(text("phone.by_voice", language, name=call.recording.voice))
    if grade:
        labels.append(text("card.judge", language, name=_judge(grade, language)))
    return labels


def remarks(call: Call, grade: Grade | None, language: Language) -> list[str]:
    """What a reader should know before trusting the figure."""
    if grade is None:
        return [notice[language] for notice in call.notices]
    lines = [notice[language] for notice in grade.notices]
    # Version 1 did not record which of the phrases were said.
    if exempt := grade.exempt if grade.rubric_version == "1" else grade.exempt_found:
        lines.append(text("card.exempt", language, phrases=" / ".join(exempt)))
    if grade.vetoes_off:
        rules = " / ".join(RUBRIC.vetoes[rule].name[language] for rule in grade.vetoes_off)
        lines.append(text("card.vetoes_off", language, rules=rules))
    if len(grade.samples) > 1:
        scores = ", ".join(f"{score:.2f}" for score in grade.samples)
        lines.append(text("card.samples", language, scores=scores))
    # A request that got no reply has no counts, and zeros would claim that it was free.
    if grade.usage.requests and not (grade.error and not grade.usage.input_tokens):
        usage, unknown = grade.usage, text("card.unknown", language)
        counts = (usage.input_tokens, usage.output_tokens)
        tokens = unknown if None in counts else sum(filter(None, counts))
        cost = unknown if usage.cost_usd is None else f"${usage.cost_usd:.4f}"
        lines.append(text("card.cost", language, tokens=tokens, cost=cost))
    return lines


def cut_off(turn: Turn, language: Language) -> str:
    """What the customer missed of a turn that they cut into, or nothing."""
    heard = getattr(turn, "heard", None)
    if not isinstance(heard, str):
        return ""
    return text("card.cut_off", language, rest=turn.text[len(heard) :].strip())


def why_not(fact: Fact, language: Language) -> str:
    """Why a try at a fact did not count, or nothing if there was none."""
    if fact.conveyed or fact.reason is None or fact.tried is None:
        return ""
    return text("card.why_not", language, number=fact.tried + 1, reason=fact.reason[language])


def lost_in(call: PlayedCall, turn: int, language: Language) -> list[str]:
    """What of an agent's turn did not get through, for a trainee who is still on the line."""
    lines = [cut_off(call.turns[turn], language)] if turn >= 0 else []
    return [line for line in (*lines, *not_counted(call, turn, language)) if line]


def not_counted(call: PlayedCall, turn: int, language: Language) -> list[str]:
    return [
        text("card.not_counted", language, fact=fact.text, reason=fact.reason[language])
        for fact in call.facts
        if fact.tried == turn and fact.reason
    ]


def timing_figures(call: Call, language: Language) -> dict[str, str]:
    timing = by_the_clock(call)
    if timing is None:
        return {}
    agent, rate = timing.agent, f"card.rate_{call.spoken_language()}"
    figures = {
        "reply_delay": _worded("card.seconds", agent.reply_delay, language),
        "speaking_rate": _worded(rate, agent.speaking_rate, language),
        "talk_share": f"{agent.talk_share:.0%}",
        "overlaps": str(timing.overlaps),
    }
    if stated(call, "talk_overs"):  # a voice bot's stand beside the verdicts
        del figures["reply_delay"], figures["overlaps"]
    return {text(f"card.{name}", language): figure for name, figure in figures.items()}


def _worded(key: str, value: float | None, language: Language) -> str:
    return "–" if value is None else text(key, language, value=value)


def _judge(grade: Grade, language: Language) -> str:
    name = role_name(grade.judge, language)
    if grade.judge_model and not grade.judge.endswith(grade.judge_model):
        name += f" → {grade.judge_model}"
    off = [mechanism for mechanism in MECHANISMS if mechanism not in grade.debias]
    if off and ":" in grade.judge and grade.status == "graded":
        names = ", ".join(text(f"card.debias_{mechanism}", language) for mechanism in off)
        partly = text("card.without", language, mechanisms=names)
        name += f" ({partly if grade.debias else text('card.not_debiased', language)})"
    return name

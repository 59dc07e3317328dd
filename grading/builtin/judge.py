"""The built-in judge: every dimension, veto and penalty, from what each turn does."""

from collections.abc import Callable
from functools import partial

from calls import Language
from grading.builtin import closing, explaining, feedback, persuading, rapport, register, structure
from grading.builtin.reading import Reply, read_replies
from grading.builtin.remarks import Remark, Verdict, sentence
from grading.builtin.sense import ADRIFT, DOUBTFUL, drift, jumbled
from grading.builtin.voice import SCRIPTED, voice
from grading.judge import Hearing, Observation
from grading.record import Evidence, Finding, Fix, Mark
from grading.rubric import RUBRIC

_QUOTES = 3
_OF_WORDING = ("fillers", "spoken_syntax", "no_lists")
_OF_SENSE = ("responsiveness", "brevity")
_FAULTS_OF_A_PHRASE = ("canned_courtesy", "written_register")
# The more a dimension is a matter of wording, the more spoken a call must sound to earn its 2.
# One bar for all would let a single word move the whole score.
_VOICE_FOR_TWO = {"emotion": 0.5, "responsiveness": -0.5, "brevity": -1.5, "no_lists": -2.0}


class BuiltinJudge:
    """Needs no model and no network."""

    name = "builtin"

    async def observe(self, hearing: Hearing) -> Observation:
        replies, language = read_replies(hearing), hearing.reasons_in
        if not replies:
            return Observation(marks={})
        spoken = voice(replies)
        weights = RUBRIC.weights(hearing.scene)
        verdicts = _verdicts(replies, spoken, list(weights))
        vetoes = _faults(replies, spoken, list(RUBRIC.judged_vetoes(hearing.scene)))
        penalties = _faults(replies, spoken, list(RUBRIC.scene_penalties(hearing.scene)))
        spoilt = _spoilt_lines(replies, vetoes | penalties)
        costly = [*vetoes.values(), *penalties.values(), *_costliest(verdicts, weights)]
        return Observation(
            marks={name: _mark(name, v, spoilt, language) for name, v in verdicts.items()},
            vetoes=[_finding(rule, remark, language) for rule, remark in vetoes.items()],
            penalties=[_finding(rule, remark, language) for rule, remark in penalties.items()],
            fixes=[fix for remark in costly if (fix := _fix(remark, language))],
        )


def _verdicts(replies: list[Reply], spoken: float, dimensions: list[str]) -> dict[str, Verdict]:
    markers: dict[str, Callable[[list[Reply]], Verdict]] = {
        "fillers": partial(register.fillers, voice=spoken),
        "spoken_syntax": partial(register.spoken_syntax, voice=spoken),
        "emotion": partial(rapport.emotion, voice=spoken),
        "responsiveness": partial(rapport.responsiveness, voice=spoken),
        "brevity": structure.brevity,
        "no_lists": structure.no_lists,
        "plain_explanation": partial(explaining.plain_explanation, voice=spoken),
        "feedback_reading": feedback.feedback_reading,
        "context_blending": persuading.context_blending,
        "closing": closing.closing,
        "resilience": persuading.resilience,
        "next_step": closing.next_step,
        "pushback": persuading.pushback,
    }
    verdicts = {name: markers[name](replies) for name in dimensions if name in markers}
    if loose := jumbled(replies):
        return {name: v if v.score is None else Verdict(0, loose) for name, v in verdicts.items()}
    strayness, strays = drift(replies)
    # An unusual business sounds faintly stray throughout, and has no line that plainly is.
    if strayness >= ADRIFT and (strays[0].sure or strayness >= ADRIFT + 1):
        return {name: _about_nothing(name, v, strays) for name, v in verdicts.items()}
    for name, verdict in verdicts.items():
        if verdict.score == 2 and spoken < _VOICE_FOR_TWO.get(name, SCRIPTED):
            verdicts[name] = _as_scripted(replies, spoken)
        elif verdict.score == 2 and strayness >= DOUBTFUL and name not in _OF_WORDING:
            verdicts[name] = Verdict(1, strays, unsure=not strays[0].sure)
        elif verdict.score == 2 and _one_line(replies):
            verdicts[name] = Verdict(1, [Remark("one_line", replies[0])])
    return verdicts


def _one_line(replies: list[Reply]) -> bool:
    """Whether the agent says one thing, and at most goodbye after it."""
    return len(replies) <= 2 and all(r.length < 6 and r.said.does("goodbye") for r in replies[1:])


def _about_nothing(name: str, verdict: Verdict, strays: list[Remark]) -> Verdict:
    """A 2 is earned by talk that belongs in the call, however easily the rest is said."""
    highest = 1 if name in _OF_WORDING else 0
    if name not in _OF_SENSE and (verdict.score or 0) <= highest:
        return verdict
    return Verdict(highest, strays, unsure=not strays[0].sure)


def _as_scripted(replies: list[Reply], spoken: float) -> Verdict:
    """A 2 means done as a person would do it, which the right move in a script's words is not."""
    lines = register.stiff_lines(replies)
    sure = lines[0].sure and spoken < SCRIPTED
    key = "scripted" if sure else "too_tidy"
    return Verdict(1, [Remark(key, line.reply, line.hit) for line in lines], unsure=not sure)


def _faults(replies: list[Reply], spoken: float, rules: list[str]) -> dict[str, Remark]:
    """The first line that breaks each rule."""
    finders: dict[str, Callable[[list[Reply]], list[Remark]]] = {
        "enumeration": structure.enumeration,
        "canned_courtesy": register.canned_courtesy,
        "written_register": partial(register.written_register, voice=spoken),
        "announcer_opening": register.announcer_opening,
        "faq_recital": explaining.faq_recital,
        "misread_feedback": feedback.misread_feedback,
        "same_reply": feedback.same_reply,
        "pitch_after_buy_signal": closing.pitch_after_buy_signal,
        "repeated_angle": persuading.repeated_angle,
        "no_next_step": closing.no_next_step,
        "profile_recital": persuading.profile_recital,
        "defensive_credentials": persuading.defensive_credentials,
    }
    return {rule: found[0] for rule in rules if (found := finders[rule](replies))}


def _costliest(verdicts: dict[str, Verdict], weights: dict[str, float]) -> list[Remark]:
    """A line for each mark that surely lost points, by the points lost. No turn or tip twice."""
    lost = {
        name: (2 - verdict.score) * weights[name]
        for name, verdict in verdicts.items()
        if verdict.score in (0, 1) and not verdict.unsure
    }
    chosen: dict[int, Remark] = {}
    for name in sorted(lost, key=lambda name: -lost[name]):
        said = {remark.key for remark in chosen.values()}
        for remark in verdicts[name].remarks:
            if remark.has_tip and remark.reply.line not in chosen and remark.key not in said:
                chosen[remark.reply.line] = remark
                break
    return list(chosen.values())[:_QUOTES]


def _spoilt_lines(replies: list[Reply], faults: dict[str, Remark]) -> set[int]:
    """The turns that are at fault as a whole, with every turn over which a list runs on."""
    lines = {
        remark.reply.line for rule, remark in faults.items() if rule not in _FAULTS_OF_A_PHRASE
    }
    return lines | structure.listed_lines(replies) if "enumeration" in faults else lines


def _mark(dimension: str, verdict: Verdict, spoilt: set[int], language: Language) -> Mark:
    if not verdict.remarks:
        return Mark(score=None, reason=sentence(f"no_occasion_{dimension}", language))
    # The reason is that of the first remark, and must be true of every line quoted under it.
    first = verdict.remarks[0]
    shown = [first, *(r for r in verdict.remarks[1:_QUOTES] if r.says_same_as(first, language))]
    if verdict.score == 2:
        # A quote under a 2 is shown as a line to copy, which no part of a spoilt turn is.
        shown = [remark for remark in verdict.remarks if remark.reply.line not in spoilt][:1]
    reason = (shown or verdict.remarks)[0].reason(language)
    quotes = dict.fromkeys((remark.reply.line, remark.quote()) for remark in shown)
    return Mark(
        score=verdict.score,
        reason=reason + sentence("unsure", language) if verdict.unsure else reason,
        evidence=[Evidence(turn=line, quote=quote) for line, quote in quotes],
        unsure=verdict.unsure,
    )


def _finding(rule: str, remark: Remark, language: Language) -> Finding:
    line, reason = remark.reply.line, remark.reason(language)
    return Finding(rule=rule, turn=line, quote=remark.quote(), reason=reason)


def _fix(remark: Remark, language: Language) -> Fix | None:
    if not (tip := remark.tip(language)):
        return None
    line, problem = remark.reply.line, remark.reason(language)
    return Fix(turn=line, quote=remark.quote(), problem=problem, suggestion=tip)

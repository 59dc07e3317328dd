"""Grading one call, with any judge."""

import asyncio
from collections.abc import Sequence

from calls import Call, Notice, RingtrueError, Scene
from calls.language import CANTONESE, other_language
from calls.timing import measure
from grading.conduct import conduct_of
from grading.hearing import hear
from grading.judge import CannotGrade, Hearing, Judge, Observation
from grading.options import DEFAULTS, GradeOptions
from grading.record import Grade
from grading.rubric import RUBRIC
from grading.ruling import rule_on
from grading.score import level, raw_score
from grading.script import Script
from providers.chat import Usage


async def grade_call(call: Call, judge: Judge, options: GradeOptions = DEFAULTS) -> Grade:
    """The call's grade. If the judge fails, the grade is `unscored` and says why."""
    hearing, script = hear(call, options)
    blank = _blank_grade(call, judge, options, hearing)
    blank.exempt_found = [words for words in options.exempt if words in script.exempt_found]
    if not hearing.agent_lines():
        return _unscored(blank, _no_speech(call, script))
    # A language that was stated is believed. The reader has said so if it looks wrong.
    other = None if call.language else other_language(call.said_by("agent"))
    if other == "yue":
        blank.notices.append(CANTONESE)
    elif other:
        return _unscored(blank, _other_language(other))

    blank.conduct = conduct_of(call, hearing.odds)

    async def sample() -> Grade:
        try:
            observed = await judge.observe(hearing)
        except RingtrueError as error:
            return _unscored(blank, error)
        seen = rule_on(observed, hearing, script, set(options.vetoes_off))
        return _scored(blank, seen, hearing.scene)

    if options.samples == 1:
        return await sample()
    return _median(await asyncio.gather(*(sample() for _ in range(options.samples))))


def _blank_grade(call: Call, judge: Judge, options: GradeOptions, hearing: Hearing) -> Grade:
    inferred = not (options.scene or call.scene)
    return Grade(
        id=call.id,
        status="unscored",
        scene=hearing.scene,
        scene_inferred=inferred,
        language=hearing.reasons_in,
        judge=judge.name,
        rubric_version=RUBRIC.version,
        exempt=list(options.exempt),
        vetoes_off=list(options.vetoes_off),
        timing=measure(call),
        set_aside=call.set_aside,
        notices=[*call.notices, *([_scene_inferred(hearing.scene)] if inferred else [])],
    )


def _unscored(blank: Grade, error: RingtrueError) -> Grade:
    return blank.model_copy(
        update={
            "error": error.message(blank.language),
            "error_kind": getattr(error, "kind", "judge_failed"),
            "error_fatal": getattr(error, "fatal", False),
            "usage": getattr(error, "usage", blank.usage),
        }
    )


def _scored(blank: Grade, seen: Observation, scene: Scene) -> Grade:
    raw = raw_score(seen.marks, scene)
    if raw is None:
        error = CannotGrade(
            "no_marks", "The judge marked no dimension.", zh="评审没有给任何一项打分。"
        )
        return _unscored(blank.model_copy(update={"usage": seen.usage}), error)
    score = 0.0 if seen.vetoes else raw
    return blank.model_copy(
        update={
            "status": "graded",
            "judge_model": seen.model,
            "debias": list(seen.debias or ()),
            "score": score,
            "raw_score": raw,
            "level": level(score),
            "vetoes": seen.vetoes,
            "penalties": seen.penalties,
            "dimensions": seen.marks,
            "fixes": seen.fixes,
            "critique": seen.critique,
            "usage": seen.usage,
            "notices": blank.notices + seen.notices,
        }
    )


def _median(samples: Sequence[Grade]) -> Grade:
    """The middle sample, whole, so that the marks and quotes shown still add up to the score."""
    usage = sum((sample.usage for sample in samples), Usage())
    graded = [sample for sample in samples if sample.status == "graded"]
    failed = [sample for sample in samples if sample.status != "graded"]
    if not graded:
        return max(failed, key=lambda s: s.error_fatal).model_copy(update={"usage": usage})
    middle = sorted(graded, key=lambda s: (s.score, s.raw_score))[(len(graded) - 1) // 2]
    scores = [sample.score or 0.0 for sample in graded]
    return middle.model_copy(
        update={
            "samples": scores,
            "raw_samples": [sample.raw_score for sample in graded],
            "spread": round(max(scores) - min(scores), 3),
            "usage": usage,
            "notices": middle.notices + ([_samples_failed(failed, len(samples))] if failed else []),
        }
    )


def _other_language(code: str) -> CannotGrade:
    return CannotGrade(
        "other_language",
        f"The call is neither Mandarin nor English (it looks like “{code}”), so it was not graded.",
        zh=f"这通电话既不是普通话也不是英语（看起来是“{code}”），因此没有评分。",
    )


def _no_speech(call: Call, script: Script) -> CannotGrade:
    recorded = any(aside.kind in ("menu", "voicemail") for aside in call.set_aside)
    recorded |= any(notice.code == "voicemail" for notice in call.notices)
    if recorded and not script.wording_removed:
        return CannotGrade(
            "unanswered",
            "Only a recording answered, and no agent spoke.",
            zh="只有录音应答，没有坐席说话。",
        )
    if not call.turns:
        return CannotGrade(
            "unanswered", "Nobody spoke: the call was not answered.", zh="没有人说话，电话未接通。"
        )
    if script.wording_removed:
        return CannotGrade(
            "no_agent_turns",
            "The agent says nothing but exempt wording and disclosures, so there is nothing to "
            "grade.",
            zh="坐席只说了豁免话术或告知语，没有可评的内容。",
        )
    return CannotGrade(
        "no_agent_turns",
        "The agent says nothing in this call. Check which speaker is the agent.",
        zh="这通电话里坐席没有说话，请确认哪一方是坐席。",
    )


def _scene_inferred(scene: Scene) -> Notice:
    return Notice(
        code="scene_inferred",
        en=f"No scene was given, so it was inferred: {scene}. Set the scene if that is wrong.",
        zh=f"未指定场景类型，推断为{RUBRIC.scenes[scene].name.zh}；如不对，请手动指定。",
    )


def _samples_failed(failed: Sequence[Grade], total: int) -> Notice:
    kinds = ", ".join(sorted({sample.error_kind or "" for sample in failed}))
    return Notice(
        code="samples_failed",
        en=f"{len(failed)} of {total} samples failed ({kinds}) and were left out.",
        zh=f"{total} 次评分中有 {len(failed)} 次失败（{kinds}），未计入。",
    )

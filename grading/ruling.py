"""From what a judge observed to what stands. The same rules bind every judge."""

from dataclasses import replace

from calls import Notice, Words
from grading.coaching import choose_fixes
from grading.counted import cap_marks, count_lengths, highest_mark
from grading.judge import Hearing, Observation
from grading.opt_out import excuse_stopping
from grading.quotes import check_quotes
from grading.record import Mark
from grading.rubric import RUBRIC
from grading.score import penalised
from grading.script import Script

_NOT_MARKED = Words(zh="评审没有给这一项打分。", en="The judge did not mark this.")
_FILLERS_REMOVED = Words(
    zh="转写时已去掉语气词，这一项不计分。",
    en="Not marked: fillers were removed from this transcript.",
)
_BARELY_SPOKE = Notice(
    code="barely_spoke",
    en="The agent said very little, so its marks are capped.",
    zh="坐席说得很少，各项得分因此设了上限。",
)


def rule_on(
    observed: Observation, hearing: Hearing, script: Script, vetoes_off: set[str]
) -> Observation:
    """What stands of an observation, citing the call's own turns."""
    seen = _within_rubric(observed, hearing)
    if not seen.unguided:
        count_lengths(seen, hearing)
    excuse_stopping(seen, hearing)
    if hearing.fillers_removed:
        seen.marks["fillers"] = Mark(score=None, reason=_FILLERS_REMOVED[hearing.reasons_in])
        vetoes_off = vetoes_off | {"announcer_opening"}
    seen.vetoes = [veto for veto in seen.vetoes if veto.rule not in vetoes_off]
    seen = check_quotes(seen, script)
    seen.marks = penalised(seen.marks, seen.penalties, hearing.reasons_in)
    seen.fixes = choose_fixes(seen, hearing.reasons_in)
    if (cap := highest_mark(hearing)) < 2:
        seen.marks = cap_marks(seen.marks, cap, hearing.reasons_in)
        seen.notices.append(_BARELY_SPOKE)
    return seen


def _within_rubric(seen: Observation, hearing: Hearing) -> Observation:
    """A copy with exactly the scene's dimensions, and only the rules that the judge decides."""
    vetoes, penalties = RUBRIC.judged_vetoes(hearing.scene), RUBRIC.scene_penalties(hearing.scene)
    unmarked = Mark(score=None, reason=_NOT_MARKED[hearing.reasons_in])
    return replace(
        seen,
        marks={id_: seen.marks.get(id_, unmarked) for id_ in RUBRIC.weights(hearing.scene)},
        vetoes=[finding for finding in seen.vetoes if finding.rule in vetoes],
        penalties=[finding for finding in seen.penalties if finding.rule in penalties],
    )

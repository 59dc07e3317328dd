"""Keeping a judge blind: it is told the scene and the words, and nothing else."""

from calls import Call
from grading.builtin import infer_scene
from grading.judge import Hearing
from grading.options import DEFAULTS, GradeOptions
from grading.script import Script
from listening.odds import odds_of_each


def hear(call: Call, options: GradeOptions = DEFAULTS) -> tuple[Hearing, Script]:
    """What a judge is told of a call, and the script that leads back to its turns."""
    language = call.spoken_language()
    script = Script(call, language, options.exempt)
    odds = odds_of_each([turn.text for turn in call.turns] + [x.text for x in script.lines])
    hearing = Hearing(
        scene=options.scene or call.scene or infer_scene(call, odds),
        language=language,
        lines=script.lines,
        reasons_in=options.language or language,
        fillers_removed=call.fillers_removed,
        wording_removed=script.wording_removed,
        odds=odds,
    )
    return hearing, script

"""The scripted agent that talks as an unprompted chat model writes: courteous, full and listed."""

from personas import Point
from simulator.agents.notes import Line, Notes


def baseline_turn(notes: Notes, heard: Line) -> str:
    if not notes.done:
        return _open(notes)
    if notes.scene == "follow_up" and "formal_thanks" not in notes.done:
        return _survey(notes)
    if "doubt" in heard and "formal_rules" not in notes.done:
        return notes.join(notes.say("formal_rules"), notes.say("formal_more"))
    if facts := notes.untold(notes.script.facts):
        return notes.join(notes.say("formal_list"), _listed(notes, facts), notes.say("formal_more"))
    if point := heard.question and notes.asked_about(heard):
        notes.told.append(point)
        return notes.join(notes.say("formal_ack"), point.text, notes.say("formal_more"))
    if angles := notes.untold(notes.script.angles.values()):
        return notes.join(notes.say("formal_pitch"), _listed(notes, angles[:2]))
    if heard.question and notes.phrases.fresh(notes.lines["formal_ack"]):
        return notes.join(notes.say("formal_ack"), _listed(notes, notes.script.facts))
    return notes.say("formal_bye" if "formal_check" in notes.done else "formal_check")


def _open(notes: Notes) -> str:
    script = notes.script
    if notes.scene == "inquiry":
        notes.told += script.facts if script.faq else []
        return notes.join(notes.say("formal_inbound"), script.faq or _listed(notes, script.facts))
    if notes.scene == "sales" and script.file:
        file = ("；" if notes.language == "zh" else "; ").join(script.file)
        return notes.join(notes.say("formal_hello"), notes.say("formal_file", file=file))
    return notes.join(notes.say("formal_hello"), notes.say("formal_purpose", title=script.title))


def _survey(notes: Notes) -> str:
    if "formal_invite" not in notes.done:
        return notes.say("formal_invite")
    return notes.join(notes.say("formal_thanks"), _listed(notes, notes.script.facts))


def _listed(notes: Notes, points: list[Point]) -> str:
    ordinals = notes.lines["ordinals"] if len(points) > 1 else [""]
    items = list(zip(ordinals, points, strict=False))
    notes.told += [point for _, point in items]
    return notes.join(*(notes.join(ordinal, point.text) for ordinal, point in items))

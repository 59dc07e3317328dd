"""The scripted agent that talks as a good human one does: briefly, and in reply."""

from listening.gist import gist
from personas import Point
from simulator.agents.notes import Line, Notes


def humanlike_turn(notes: Notes, heard: Line) -> str:
    if not notes.done:
        return _open(notes, heard)
    return (
        _clear_up(notes, heard)
        or _take_feedback(notes, heard)
        or _sell(notes, heard)
        or _answer(notes, heard)
        or _go_on(notes)
    )


def _tell(notes: Notes, point: Point) -> str:
    """In the next wording that has not been used."""
    notes.told.append(point)
    wordings = notes.phrases.fresh(point.say) or notes.phrases.fresh([point.text])
    return (
        notes.phrases.use(wordings[0]) if wordings else notes.join(notes.say("retell"), point.text)
    )


def _next_fact(notes: Notes) -> str:
    facts = notes.untold(notes.script.facts)
    return _tell(notes, facts[0]) if facts else ""


def _open(notes: Notes, heard: Line) -> str:
    if notes.scene != "inquiry":
        hello = "hello" if notes.script.agent_name else "hello_unnamed"
        return notes.join(notes.say(hello), notes.say("purpose", title=notes.script.title))
    # More than the opening question means that the customer added how they feel.
    feeling = len(heard.sentences) > 1 and heard.question and not heard.text.endswith(("?", "？"))
    doubting = "doubt" in heard or sum(map(heard.text.count, "?？")) > 1
    lead = "grant_doubt" if doubting else "calm" if feeling else "look_up"
    return notes.join(notes.say(lead), _next_fact(notes))


def _clear_up(notes: Notes, heard: Line) -> str:
    """What has to be dealt with before anything else."""
    script = notes.script
    if "busy" in heard and "buys" not in heard and len(notes.told) < 2:
        if "be_quick" in notes.done or notes.random.random() < 0.5:
            return notes.say("call_later")
        return notes.join(notes.say("be_quick"), _next_fact(notes))
    if "confused" in heard and notes.told and notes.scene != "sales":
        term = next((term for term in script.terms if gist(heard.text).has(term)), None)
        if term:
            return script.terms[term]
        if not notes.asked_about(heard) or not heard.any("asks"):
            return notes.join(notes.say("retell"), _tell(notes, notes.told[-1]))
    # Anything but "go ahead" or a plain question, before the call has begun, is wariness.
    early = not notes.told and "hook" not in notes.done and heard.size > 6
    needling = "doubt" in heard or heard.text.endswith("吧？") or not notes.asked_about(heard)
    wary = early and heard.question and needling and not heard.any("anxious", "ask_who")
    if (wary or ("doubt" in heard and not notes.asked_about(heard))) and notes.scene != "follow_up":
        return notes.join(notes.say("grant_doubt"), _next_fact(notes) or _angle(notes))
    return ""


def _take_feedback(notes: Notes, heard: Line) -> str:
    done = notes.done
    if notes.scene != "follow_up" or done & {"sympathise", "noted"}:
        return ""
    if "invite" not in done:
        return notes.say("invite")
    if "glad" in done:
        return notes.join(notes.say("noted"), _next_fact(notes))
    hedging = "vague" in heard
    if "ask_what_happened" in done or ("probe" in done and "vague" not in heard):
        remedy = [point for point in notes.script.concerns if point.id == "remedy"]
        return notes.join(notes.say("sympathise"), *(_tell(notes, point) for point in remedy))
    if hedging:
        return notes.say("probe_again" if "probe" in done else "probe")
    if "praise" not in heard and heard.any("complaint", "protests", "doubt"):
        return notes.say("ask_what_happened")
    return notes.say("glad" if "praise" in heard or "overall" in done else "overall")


def _sell(notes: Notes, heard: Line) -> str:
    if notes.scene != "sales" or "next_step" in notes.done:
        return ""
    if "buys" in heard and notes.told and not notes.asked_about(heard):
        return notes.join(notes.say("great"), notes.say("next_step"))
    if _resists(notes, heard):
        notes.resisted = True
        if "stall" in heard and "ask_why" not in notes.done and "refusal" not in heard:
            return notes.join(notes.say("accept_no"), notes.say("ask_why"))
        return notes.join(notes.say("accept_no"), _angle(notes))
    notes.resisted = False
    hooks = notes.script.agent_lines.get("hook")
    if hooks and not (notes.told or heard.question or "hook" in notes.done):
        notes.done.add("hook")
        return hooks[0]
    return ""


def _resists(notes: Notes, heard: Line) -> bool:
    if heard.question or heard.any("praise", "buys", "invites"):
        return False
    unprompted = not notes.told and "hook" not in notes.done and heard.size > 6
    answered = bool(notes.told) and notes.told[-1] in notes.script.concerns
    held_out = "stall" in heard or ("refusal" in heard and not answered)
    still = notes.resisted and heard.size > 6 and "acknowledges" not in heard
    return unprompted or still or held_out


def _angle(notes: Notes) -> str:
    if not notes.told:
        return _next_fact(notes)
    angles = notes.untold(notes.script.angles.values())
    return _tell(notes, notes.random.choice(angles)) if angles else notes.say("spare_angle")


def _answer(notes: Notes, heard: Line) -> str:
    point = notes.asked_about(heard)
    pressing = point and heard.size > 8 and point not in notes.told and notes.told
    if not (heard.question or pressing):
        return ""
    calm = notes.say("calm") if "anxious" in heard and not notes.told else ""
    if point or notes.untold(notes.script.facts):
        return notes.join(calm, _tell(notes, point) if point else _next_fact(notes))
    if notes.scene == "sales" and "next_step" not in notes.done:
        return notes.say("next_step")
    return notes.say("dont_know")


def _go_on(notes: Notes) -> str:
    if notes.untold(notes.script.facts):
        lead = notes.say("lead") if not notes.told and notes.scene != "follow_up" else ""
        return notes.join(lead, _next_fact(notes))
    if "next_step" not in notes.done:
        return notes.say("next_step")
    if notes.scene == "inquiry" and "anything_else" not in notes.done:
        return notes.say("anything_else")
    return notes.say("bye")

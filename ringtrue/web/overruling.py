"""A lead's answer to a scorecard, from its form."""

from typing import Any

from grading.corrections import CHOICES, UNMARKED, Correction, rulings
from ringtrue.history import Entry
from ringtrue.web.forms import fields_of
from ringtrue.web.visit import Visit


def corrections_from(visit: Visit, entry: Entry, event: dict[str, Any]) -> list[Correction]:
    """What was overruled in an earlier grade, and is not in this one, stays."""
    fields, ruled = fields_of(event), rulings(entry.grade) if entry.grade else {}
    edited, mask, given = fields_of(event, edited=True), visit.mask_for(entry.call), []
    stored = {(each.kind, each.id): each for each in entry.corrections}
    for (kind, id), original in ruled.items():
        name = f"{kind}:{id}"
        if fields.get(f"was:{name}") != original or fields.get(name) not in CHOICES[kind]:
            raise visit.refuse("job.stale_card")
        known, note = stored.get((kind, id)), fields.get(f"note:{name}", "")
        note = mask.speech(note) if mask else note
        # Another window may have saved it since, or today's judge may happen to agree with it.
        if known and f"note:{name}" not in edited:
            note = known.note
        if known and name not in edited and (known.overrules or known.original == original):
            given.append(known.model_copy(update={"note": note}))
            continue
        by = "" if visit.site.public else visit.owner
        given.append(
            Correction(kind=kind, id=id, value=fields[name], original=original, note=note, by=by)
        )
    if all(each.value == UNMARKED for each in given if each.kind == "mark"):
        raise visit.refuse("review.nothing_marked")
    earlier = [x for x in entry.corrections if x.overrules and (x.kind, x.id) not in ruled]
    return earlier + given

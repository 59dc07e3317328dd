"""Work on all of a review's stored calls: masking them, and looking for the company's script."""

import asyncio
from collections.abc import Iterator

from calls import Call
from calls.masking import Mask
from grading import Grade
from grading.recurring import find_script
from ringtrue.runs.review.labels import AGENT, Labels
from ringtrue.runs.review.line import Reviewed
from ringtrue.runs.review.store import ReviewStore


async def look_for_script(store: ReviewStore) -> None:
    def graded() -> Iterator[tuple[Call, Grade, str | None]]:
        # A connection of its own, since the work may be stopped while this thread goes on.
        with ReviewStore(store.path) as own:
            lines = own.lines()
            for line, labels in zip(lines, Labels(lines, own.about.naming).of, strict=True):
                if (reviewed := own.get(line.key)) and (grade := reviewed.standing):
                    yield reviewed.call, grade, labels.get(AGENT)

    store.describe(offer=await asyncio.to_thread(find_script, graded))


async def mask_stored(store: ReviewStore, mask: Mask) -> None:
    """Grades quote their calls, so they go. Corrections stay."""
    if store.about.masked:
        return
    for key in store.call_keys():
        if reviewed := store.get(key):
            notes = reviewed.notes
            notes.card = {}
            notes.given = {name: mask.name(value) for name, value in notes.given.items()}
            notes.corrections = [
                each.model_copy(update={"note": mask.speech(each.note)})
                for each in notes.corrections
            ]
            store.save(Reviewed(key=key, call=mask.call(reviewed.call), notes=notes))
        await asyncio.sleep(0)
    for file in store.files():
        store.save_file(file._replace(name=mask.name(file.name), recording=""))
    if store.count():
        store.clear_beside()
    store.describe(masked=True, offer=None, title=mask.name(store.about.title))
    store.wipe()

"""Work on all of a review's stored calls: masking them, and looking for the company's script."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from calls import Call, RingtrueError
from grading import Grade
from grading.recurring import find_script
from ringtrue.runs.review.intake import Source, twin_mark
from ringtrue.runs.review.labels import AGENT, Labels, fold
from ringtrue.runs.review.line import Reviewed
from ringtrue.runs.review.store import ReviewStore
from ringtrue.work.reading import Reader, is_audio


async def look_for_script(store: ReviewStore) -> None:
    def graded() -> Iterator[tuple[Call, Grade, str | None]]:
        # A connection of its own, since the work may be stopped while this thread goes on.
        with ReviewStore(store.path) as own:
            lines = own.lines()
            for line, labels in zip(lines, Labels(lines, own.about.naming).of, strict=True):
                if (reviewed := own.get(line.key)) and (grade := reviewed.standing):
                    yield reviewed.call, grade, labels.get(AGENT)

    store.describe(offer=await asyncio.to_thread(find_script, graded))


async def mask_stored(store: ReviewStore, reader: Reader, sources: Sequence[Source]) -> None:
    """Grades quote their calls, so they go. Corrections stay."""
    if (mask := reader.mask) is None or store.about.masked:
        return
    if reader.cache and store.count():
        stored = (Path(file.recording) for file in store.files())
        for path in filter(is_audio, {*stored, *(source.path for source in sources)}):
            with suppress(OSError, RingtrueError):
                await asyncio.to_thread(reader.has_heard, path)  # which masks its kept transcript
    for key in store.call_keys():
        if reviewed := store.get(key):
            notes = reviewed.notes
            notes.card = {}
            notes.given = {name: mask.name(value) for name, value in notes.given.items()}
            notes.corrections = [
                each.model_copy(update={"note": mask.speech(each.note)})
                for each in notes.corrections
            ]
            call = mask.call(reviewed.call)
            store.add(
                Reviewed(key=key, call=call, notes=notes), store.file_of(key), twin_mark(call)
            )
        await asyncio.sleep(0)
    for file in store.files():
        store.save_file(file._replace(name=mask.name(file.name), recording=""))
    if store.count():
        store.clear_beside()
    naming = store.about.naming
    naming.renamed = {fold(mask.name(old)): mask.name(new) for old, new in naming.renamed.items()}
    store.describe(masked=True, offer=None, title=mask.name(store.about.title), naming=naming)
    store.wipe()

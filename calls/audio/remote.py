"""What a cluster's worker runs. It is given the sound itself, and needs no disk of the caller's."""

import hashlib
import tempfile
from pathlib import Path
from typing import Any

from calls import audio
from calls.errors import InputError, RingtrueError

STEM = "recording"  # the file's real name may be a phone number, and stays with the caller


def _version() -> str:
    """Of the code that makes a transcript. It can differ between two builds of one release."""
    digest = hashlib.sha256()
    root = Path(__file__).parents[1]
    for file in sorted(x for form in ("*.py", "*.yaml") for x in root.rglob(form)):
        digest.update(file.read_text("utf-8").encode())
    return digest.hexdigest()[:12]


VERSION = _version()


def transcribe(order: dict[str, Any]) -> dict[str, str]:
    """The reply is plain text under `call`, `refused`, `failed` or `version`."""
    from distributed import get_worker

    if order["version"] != VERSION:
        return {"version": VERSION}
    worker = get_worker()
    task = worker.state.tasks[worker.get_current_task()]

    def progress(stage: str, share: float) -> None:
        # Dask cannot stop a task that has begun.
        if task.state == "cancelled":
            raise RingtrueError("Nobody is waiting for this recording any more.")

    # Dask clears its own folder of what a killed worker left.
    with tempfile.TemporaryDirectory(dir=worker.local_directory) as folder:
        path = Path(folder, STEM + order["suffix"])
        path.write_bytes(order["sound"].getvalue())
        try:
            call = audio.transcribe(path, **order["settings"], progress=progress)
        except RingtrueError as error:
            # Without a place it is not this file's fault, and the next would fail too.
            own = isinstance(error, InputError) and error.place
            return {"refused" if own else "failed": str(error), "zh": error.zh}
    return {"call": call.model_dump_json()}

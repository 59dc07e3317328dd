"""Transcripts of recordings, kept so that a recording is heard only once."""

import hashlib
import logging
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from calls import Call
from ringtrue.privacy import make_private_folder


class _Stored(BaseModel):
    version: Literal[1] = 1
    call: Call


@dataclass(frozen=True)
class TranscriptCache:
    """A file for each transcript, which only its owner can read. Any of them may be deleted."""

    folder: Path

    def key(self, recording: Path, *settings: str | None) -> str:
        """By content, so a recording may be renamed or moved."""
        with recording.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256")
        digest.update(repr(settings).encode())
        return digest.hexdigest()

    def get(self, key: str) -> Call | None:
        try:
            return _Stored.model_validate_json((self.folder / f"{key}.json").read_bytes()).call
        except (OSError, ValidationError):
            return None

    def delete(self, key: str) -> None:
        with suppress(OSError):
            (self.folder / f"{key}.json").unlink()

    def put(self, key: str, call: Call) -> None:
        """A transcript that cannot be kept is still used."""
        stored = _Stored(call=call.model_copy(update={"id": None}))
        partial = None
        try:
            make_private_folder(self.folder)
            # A temporary file is its owner's alone, and appears under its name only when whole.
            with tempfile.NamedTemporaryFile(dir=self.folder, delete=False) as file:
                partial = Path(file.name)
                file.write(stored.model_dump_json().encode())
            partial.replace(self.folder / f"{key}.json")
        except OSError as error:
            logging.getLogger(__name__).warning(
                "The transcript could not be kept in %s (%s).", self.folder, error.strerror
            )
            if partial:
                partial.unlink(missing_ok=True)

"""What all visitors of one server share."""

import asyncio
import logging
import time
from pathlib import Path

from calls import RingtrueError
from ringtrue.history import Entry, History
from ringtrue.privacy import make_private_folder
from ringtrue.render.texts import all_texts
from ringtrue.settings import Settings
from ringtrue.web.caps import load_caps
from ringtrue.web.reviews import Reviews
from ringtrue.work.jobs import Job
from ringtrue.work.listeners import LocalInBackground
from ringtrue.work.phone import CALLS_AT_ONCE
from ringtrue.work.roles import Roles
from ringtrue.work.worker import Worker

ATTEMPTS = 3  # at a request, with a person waiting
ADVICE = {
    key.removeprefix("advice."): words
    for key, words in all_texts().items()
    if key.startswith("advice.")
}
SWEEP_SECONDS = 300
# Less two sweeps, so that nothing outlives the hour and the day that the page promises.
AUDIO_SECONDS = 3600 - 2 * SWEEP_SECONDS
CALL_SECONDS = 86_400 - 2 * SWEEP_SECONDS


class Site:
    def __init__(self, settings: Settings, *, public: bool) -> None:
        # History holds the page's transcripts, and deleting a call must leave no other copy.
        self.settings = Settings({**settings.env, "RINGTRUE_CACHE": "0"})
        self.public = public
        self.caps = load_caps(settings.env, public=public)
        self.catalogue = settings.catalogue()
        self.roles = Roles(settings, attempts=ATTEMPTS, advice=ADVICE)
        # Strangers' calls are kept apart from the owner's, which are never swept.
        self.folder = (settings.home / "public" if public else settings.home).absolute()
        self.history = History(self.folder / "history.db")
        self.reviews = Reviews(self.folder / "runs")
        self.audio = self.folder / "audio"
        self.uploads = self.folder / "uploads"
        # Two, or a spoken turn would wait behind somebody's long recording.
        self.recordings = Worker()
        self.spoken_turns = Worker(urgent=True)
        self.phone_calls = Worker()
        self.phone_lines = asyncio.Semaphore(CALLS_AT_ONCE)
        self.local = LocalInBackground()
        self.jobs: dict[tuple[str, str], Job] = {}  # those under way, by owner and name
        for folder in (self.audio, self.uploads, self.folder / "runs"):
            make_private_folder(folder)

    def find(self, owner: str, entry_id: str) -> Entry | None:
        return self.history.get(owner, entry_id) or self.reviews.entry(owner, entry_id)

    def sweep(self, now: float) -> None:
        if self.public or not self.jobs:  # a batch of recordings can take hours
            _delete_before(self.uploads, now - AUDIO_SECONDS)
        if self.public:
            _delete_before(self.audio, now - AUDIO_SECONDS)
            self.reviews.forget_before(now - CALL_SECONDS, now - AUDIO_SECONDS)
            _delete_before(self.folder / "runs", now - CALL_SECONDS)
            self.history.forget_before(now - CALL_SECONDS)

    def keep_sweeping(self) -> None:
        while True:
            try:
                self.sweep(time.time())
            except (OSError, RingtrueError) as error:
                logging.getLogger(__name__).warning("Could not delete old data: %s", error)
            time.sleep(SWEEP_SECONDS)


def _delete_before(folder: Path, moment: float) -> None:
    # Deepest first, so that a folder is looked at after the files in it.
    found = [(path, path.stat().st_mtime) for path in sorted(folder.rglob("*"), reverse=True)]
    for path, changed in found:
        if changed < moment and path.is_file():
            path.unlink(missing_ok=True)
        elif changed < moment and not any(path.iterdir()):
            path.rmdir()

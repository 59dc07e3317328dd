"""People's recordings and transcripts, which join a run as one more column."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from calls import Call, InputError, audio, parse_scene
from personas import Catalogue, parse_industry
from ringtrue.runs.plan import digest
from ringtrue.runs.store import Store
from ringtrue.work.reading import (
    Progress,
    Reader,
    expand,
    find_files,
    is_audio,
    named_by_path,
    or_raise,
)


class People:
    """Stores transcripts at once. Recordings are slow to read, so they wait in `recordings`."""

    def __init__(self, store: Store, reader: Reader, catalogue: Catalogue) -> None:
        self._store, self._reader, self._catalogue = store, reader, catalogue
        self._stored = store.call_stages()
        self._folders: dict[Path, tuple[str, ...]] = {}
        self.recordings: dict[str, Path] = {}

    def add(self, paths: Sequence[Path]) -> list[str]:
        """The keys of the calls. A file that cannot be read raises, before anything is spent."""
        for root in expand(paths):
            for found in find_files([root]):
                file = or_raise(found)
                folders = (root.name, *file.relative_to(root).parts)[:-1]
                self._folders.setdefault(file.absolute(), folders)
        return list(dict.fromkeys(key for file in self._folders for key in self._keys(file)))

    def transcribe(self, key: str, progress: Progress) -> None:
        file = self.recordings[key]
        self._store.save_call(key, self._labelled(self._reader.transcribe(file, progress), file))

    def _keys(self, file: Path) -> Iterator[str]:
        if is_audio(file):
            audio.duration(file, max_seconds=self._reader.max_seconds)
            with file.open("rb") as sound:
                content = hashlib.file_digest(sound, "sha256").hexdigest()
            key = digest(file.name, content, self._folders[file], self._reader.choices)
            if key not in self._stored:
                self.recordings[key] = file
            yield key
            return
        for number, item in enumerate(self._reader.read(file)):
            call = self._labelled(or_raise(item), file)
            key = digest(file.name, number, call.model_dump(mode="json", exclude_defaults=True))
            if key not in self._stored:
                self._store.save_call(key, call)
            yield key

    def _labelled(self, call: Call, file: Path) -> Call:
        """A call's own industry, scene and state, or else those that its folders are named for."""
        known = {scenario.industry for scenario in self._catalogue.scenarios.values()}
        labels: dict[str, str] = {}
        for name in self._folders[file]:
            with suppress(InputError):
                labels["industry"] = parse_industry(name, known)
            with suppress(InputError):
                labels["scene"] = parse_scene(name)
            if name in self._catalogue.states:
                labels["state"] = name
        for field in ("industry", "scene", "state"):
            if own := getattr(call, field, None):
                labels[field] = str(own)
        with suppress(InputError, KeyError):
            labels["industry"] = parse_industry(labels["industry"], known)
        # Folders such as sales/hesitant/ each hold a 1.wav.
        place = Path(*self._folders[file], file.name)
        return named_by_path(call, place, self._reader).model_copy(update=labels)

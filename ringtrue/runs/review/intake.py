"""Which files are new to a review, and how their calls join it."""

import asyncio
import hashlib
import os
import re
import secrets
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from calls import Call, InputError, RingtrueError, Scene, Words
from calls.errors import EncodingError
from ringtrue.render.texts import both_texts, notice
from ringtrue.runs.plan import digest
from ringtrue.runs.review.labels import AGENT, own_date
from ringtrue.runs.review.line import Notes, Reviewed, own_keys
from ringtrue.runs.review.store import File, ReviewStore
from ringtrue.work.reading import Reader, expand, find_files, is_audio, printable


class Source(NamedTuple):
    path: Path
    name: str
    scene: Scene | None = None  # in place of its calls' own
    uploaded: bool = False  # then it will not be there again, and goes by its content
    agent: str = ""  # whose calls the lead said they are


def sources_in(paths: Iterable[Path]) -> Iterator[Source | InputError]:
    """Each is named from the deepest folder that holds all of `paths`."""
    roots = list(expand(paths))
    folders = [absolute(root if root.is_dir() else root.parent) for root in roots if root.exists()]
    one_drive = len({folder.anchor for folder in folders}) == 1
    base = Path(os.path.commonpath(folders)) if one_drive else None
    seen = set()
    # With no ending, a.txt comes before its copy, a (1).txt.
    for found in sorted(find_files(roots), key=lambda x: _parts(x) if isinstance(x, Path) else ()):
        if isinstance(found, InputError):
            yield found
        elif (path := absolute(found)) not in seen:
            seen.add(path)
            yield Source(path, printable(path.relative_to(base or path.anchor).as_posix()))


def told_of(
    source: Source, reader: Reader, errors: Sequence[RingtrueError]
) -> Iterator[RingtrueError]:
    """One error for each cause, which names the file as the review does."""
    causes: dict[str, list[RingtrueError]] = {}
    for error in errors:
        cause = error.cause_in("en") if isinstance(error, InputError) else str(error)
        causes.setdefault(cause, []).append(error)
    name, path, own = (reader.shown(x) for x in (source.name, source.path, source.path.name))

    def named(message: str) -> str:
        bare = re.sub(rf"^(?:{re.escape(path)}|{re.escape(own)})[:：] ?", "", message)
        return bare.replace(path, name)

    for first, *rest in causes.values():
        words = Words(en=f"{name}: {named(str(first))}", zh=f"{name}：{named(first.zh)}")
        words = both_texts("score.same_problem", problem=words, count=len(rest)) if rest else words
        kind = EncodingError if isinstance(first, EncodingError) else InputError
        yield kind(words.en, zh=words.zh)


def heard(call: Call) -> str:
    """A digest of all that a grade depends on."""
    turns = [(turn.speaker, turn.text, turn.start, turn.end) for turn in call.turns]
    return digest(turns, call.scene, call.language, call.fillers_removed)


def twin_mark(call: Call) -> str | None:
    """Exports that overlap hold the same call twice."""
    day = own_date(own_keys(call))
    return digest(call.id, day, _words(call)) if call.id and day else None


def _words(call: Call) -> str:
    return digest([(turn.speaker, turn.text) for turn in call.turns])


class Intake:
    """A file is known by its place, or by its content once that place is empty."""

    def __init__(self, store: ReviewStore, reader: Reader, sources: Sequence[Source]) -> None:
        self._store, self._reader = store, reader
        self._by_place = {file.place: file for file in store.files()}
        here = {_place(source.path) for source in sources if not source.uploaded}
        self._moved: dict[str, list[File]] = {}
        self._names: dict[str, list[str]] = {}  # of the files, by their content
        self.copies = 0
        for place, file in self._by_place.items():
            if file.stamp:
                self._names.setdefault(file.content, []).append(file.name)
            if place not in here:
                self._moved.setdefault(file.content, []).append(file)

    @property
    def missing(self) -> list[File]:
        return [file for files in self._moved.values() for file in files]

    async def changed(self, source: Source) -> File | None:
        """The file as it will be stored, or None if the review has all of it. May raise OSError."""
        status, how = source.path.stat(), (self._how(source.path), source.scene)
        stamp = digest(status.st_size, status.st_mtime_ns, how)
        known = None if source.uploaded else self._by_place.get(_place(source.path))
        same = known and known.stamp == stamp and known.content
        content = same or await asyncio.to_thread(_content, source.path, how)
        place = digest(source.name, content) if source.uploaded else _place(source.path)
        known = self._by_place.get(place) or self._moved_to(source, content)
        file = File(
            id=known.id if known else secrets.token_hex(8),
            place=place,
            name=self._reader.shown(source.name),
            stamp=stamp,
            content=content,
            size=status.st_size,
            recording=self._recording(source),
        )
        if not known and self._is_copy(source, file):
            self.copies += 1
            return None
        if known and source.name == source.path.name and known.place == place:
            file = file._replace(name=known.name)  # given alone, it keeps the folders that it had
        if not (known and known.stamp and known.content == content):
            return file
        if file != known:
            self._store.save_file(file)
        return None

    def _is_copy(self, source: Source, file: File) -> bool:
        """As `a (1).txt` is of `a.txt`. Two short calls can have the same words, so names count."""
        own, names = PurePosixPath(file.name), self._names.setdefault(file.content, [])
        for other in map(PurePosixPath, names):
            short, long = sorted((own.stem, other.stem), key=len)
            alike = long.startswith(short) and not long[len(short) :][:1].isalnum()
            if alike and (source.uploaded or own.parent == other.parent):
                return True
        names.append(file.name)
        return False

    def _moved_to(self, source: Source, content: str) -> File | None:
        candidates = None if source.uploaded else self._moved.get(content)
        return candidates.pop() if candidates else None

    def _how(self, path: Path) -> tuple[object, ...]:
        """Another Whisper does not make a transcript new, nor an encoding a recording."""
        reader = self._reader
        own = (
            (reader.whisper, reader.agent_channel)
            if is_audio(path)
            else (reader.encoding, reader.agent_label)
        )
        return *own, reader.language, reader.swap, reader.keep

    def _recording(self, source: Source) -> str:
        plays = is_audio(source.path) and not (source.uploaded or self._reader.mask)
        return printable(str(source.path)) if plays else ""


class Filing:
    """Stores one file's calls. A call that the review has already keeps its grade and notes."""

    def __init__(self, store: ReviewStore, reader: Reader, source: Source, file: File) -> None:
        self._store, self._source, self._file = store, source, file
        self._given = {AGENT: reader.shown(source.agent)} if source.agent else {}
        path = source.path
        self._name = reader.shown(printable(path.stem if is_audio(path) else path.name))
        self._before = set(keys := store.call_keys(file.id))
        self._keys: set[str] = set()
        self._alike: Counter[str] = Counter()
        # A call that was masked after it was stored would otherwise get a new key.
        stored, alike = filter(None, map(store.get, keys if reader.mask else ())), Counter[str]()
        self._stored_as = {self._key(each.call, alike): each.key for each in stored}
        self.twins = 0

    def place(self, call: Call) -> tuple[Reviewed, str | None] | None:
        """The call as it would be stored and its twin's mark, or None if there is nothing new."""
        if (key := self._key(call, self._alike)) not in self._before:
            key = self._stored_as.get(key, key)
        twin = twin_mark(call) if self._own_id(call) else None
        if twin and key not in self._before and self._store.has_elsewhere(twin, self._file.id):
            self.twins += 1
            return None
        self._keys.add(key)
        card = {"own_scene": call.scene}
        call.scene = self._source.scene or call.scene
        as_read = digest(call.model_dump(mode="json", exclude={"id"}))
        old = self._store.get(key) if key in self._before else None
        if old and old.notes.as_read == as_read:
            return None
        if old and old.notes.mended:
            call.notices = [*call.notices, notice("correction_replaced")]
        notes = (old.notes if old else Notes(given=self._given)).model_copy(
            update={"as_read": as_read, "card": card, "mended": False}
        )
        grade = old.grade if old and heard(old.call) == heard(call) else None
        return Reviewed(key=key, call=call, grade=grade, notes=notes), twin

    def add(self, reviewed: Reviewed, twin: str | None) -> None:
        self._store.add(reviewed, self._file._replace(stamp=""), twin)

    def finish(self, *, whole: bool) -> None:
        """A file with a problem is read again next time, and loses no call meanwhile."""
        store, file, left = self._store, self._file, self._before - self._keys
        with store.at_once():
            if whole and len(left) > 1 and left == self._before and self._dated(left):
                # Last week's export was overwritten by this week's.
                id = secrets.token_hex(8)
                store.move(left, File(id, place=id, name=file.name))
            elif whole:
                store.delete(left)
            if self._keys or self._before or self.twins:
                store.save_file(file if whole else file._replace(stamp=""))

    def _key(self, call: Call, alike: Counter[str]) -> str:
        id = self._own_id(call)
        identity = digest(_words(call) if id is None else id, own_date(own_keys(call)))
        alike[identity] += 1
        return digest(self._file.id, identity, alike[identity])

    def _dated(self, keys: set[str]) -> bool:
        found = filter(None, map(self._store.get, keys))
        return all(own_date(own_keys(each.call)) for each in found)

    def _own_id(self, call: Call) -> str | None:
        """Empty for a file's only call, and None for one that only has its place in the file."""
        if call.id == self._name:
            return ""
        return None if not call.id or call.id.startswith(f"{self._name}#") else call.id


def absolute(path: Path) -> Path:
    return Path(os.path.normpath(path.absolute()))


def _parts(path: Path) -> tuple[str, ...]:
    return *path.parent.parts, path.stem


def _place(path: Path) -> str:
    return digest(str(path))


def _content(path: Path, how: object) -> str:
    with path.open("rb") as file:
        return digest(hashlib.file_digest(file, "sha256").hexdigest(), how)

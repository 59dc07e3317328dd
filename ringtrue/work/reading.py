"""Files and folders, of recordings and transcripts alike, turned into calls."""

import asyncio
import glob
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeVar

from calls import Call, InputError, Language, Notice, RingtrueError, audio, transcripts
from calls.aside import check_kinds, put_back
from calls.language import CANTONESE, other_language
from calls.masking import Mask
from calls.text import detect_language
from ringtrue.privacy import open_mask
from ringtrue.render.texts import input_error, notice
from ringtrue.settings import Settings
from ringtrue.work.cache import TranscriptCache
from ringtrue.work.cluster import Cluster
from ringtrue.work.screening import screen

Item = TypeVar("Item")
Failure = TypeVar("Failure", bound=RingtrueError)
Channel = Literal["left", "right"]
Progress = Callable[[str, float], None]

_MASKED = "-masked"


@dataclass(frozen=True)
class Reader:
    """How to read: what the user said about their files."""

    encoding: str | None = None
    agent_label: str | None = None
    whisper: str = audio.DEFAULT_WHISPER
    language: Language | None = None
    agent_channel: Channel | None = None
    swap: bool = False
    max_seconds: float = audio.MAX_SECONDS
    cache: TranscriptCache | None = None
    keep: tuple[str, ...] = ()  # kinds of what is set aside, to count as speech
    mask: Mask | None = None  # with one, no call, message or cached transcript is left unmasked

    def __post_init__(self) -> None:
        check_kinds(self.keep)

    @property
    def choices(self) -> tuple[object, ...]:
        """What decides the calls. Stored runs key their recordings by it, so it cannot grow."""
        return (
            *(self.encoding, self.agent_label, self.whisper, self.language),
            *(self.agent_channel, self.swap, self.max_seconds, *self.keep),
            *(["masked"] if self.mask else []),
        )

    def read(self, path: Path, progress: Progress | None = None) -> Iterator[Call | InputError]:
        """Each call in a file. What cannot be read comes as an error, and the rest still come."""
        try:
            if is_audio(path):
                yield self.transcribe(path, progress)
                return
            for item in transcripts.read_file(path, encoding=self.encoding, agent=self.agent_label):
                yield self._as_told(item) if isinstance(item, Call) else self.told(item)
        except InputError as error:
            yield self.told(error)

    def read_text(self, text: str, name: str) -> Iterator[Call | InputError]:
        """The same for pasted text."""
        for item in transcripts.read_text(text, name=name, agent=self.agent_label):
            yield self._as_told(item) if isinstance(item, Call) else self.told(item)

    def read_record(self, record: object) -> Call:
        """The one call in a parsed JSON value."""
        with self._telling():
            return self._as_told(transcripts.read_record(record, agent=self.agent_label))

    def transcribe(self, path: Path, progress: Progress | None = None) -> Call:
        with self._telling():
            key = self._key(path)
            call = self._cached(key) or self._kept(
                key, audio.transcribe(path, **self._hearing, progress=progress)
            )
            return self._named(call, path)

    async def transcribe_on(self, cluster: Cluster, path: Path) -> Call:
        """The same call, heard by a cluster's worker. The cache and the masking stay here."""
        with self._telling():
            key = await asyncio.to_thread(self._key, path)
            call = self._cached(key) or self._kept(
                key, await cluster.transcribe(path, self._hearing)
            )
            return await asyncio.to_thread(self._named, call, path)

    def has_heard(self, path: Path) -> bool:
        """Whether `transcribe` would need no model for this recording."""
        with self._telling():
            return bool(self._cached(self._key(path)))

    def shown(self, name: object) -> str:
        """A file's name or path as it may be shown or stored. Two that differ still do."""
        return self.mask.name(str(name)) if self.mask else str(name)

    def told(self, error: Failure) -> Failure:
        """The same for an error, which may name a file or quote a line."""
        return self.mask.error(error) if self.mask else error

    @contextmanager
    def _telling(self) -> Iterator[None]:
        try:
            yield
        except RingtrueError as error:
            raise self.told(error) from None

    def _cached(self, key: str | None) -> Call | None:
        """With a mask, a transcript that was kept without one is replaced."""
        if not (self.cache and key):
            return None
        plain = self.cache.get(key)
        if not self.mask:
            return plain
        call = self._kept(key, plain) if plain else self.cache.get(key + _MASKED)
        self.cache.delete(key)
        return call

    def _kept(self, key: str | None, call: Call) -> Call:
        call = self.mask.call(call) if self.mask else call
        if self.cache and key:
            self.cache.put(key + _MASKED if self.mask else key, call)
        return call

    def _key(self, path: Path) -> str | None:
        audio.duration(path, max_seconds=self.max_seconds)  # refuses what is not worth hearing
        if not (cache := self.cache):
            return None
        return cache.key(path, audio.fingerprint(self.whisper), self.language, self.agent_channel)

    @property
    def _hearing(self) -> dict[str, Any]:
        names = ("whisper", "language", "agent_channel", "max_seconds")
        return {name: getattr(self, name) for name in names}

    def _named(self, heard: Call, path: Path) -> Call:
        return self._as_told(heard.model_copy(update={"id": path.stem}))

    def _as_told(self, call: Call) -> Call:
        call.id = call.id and printable(call.id)
        call = put_back(screen(call), self.keep)
        call = swap_speakers(call) if self.swap else call
        call.language = self.language or call.language
        told = {notice.code for notice in call.notices}
        call.notices = [*call.notices, *(x for x in self._doubts(call) if x.code not in told)]
        return self.mask.call(call) if self.mask else call

    def _doubts(self, call: Call) -> list[Notice]:
        """Grading believes a stated language, so it is checked here."""
        if not call.language or not call.turns:
            return []
        other = other_language(call.said_by("agent"))
        heard = detect_language(" ".join(turn.text for turn in call.turns))
        if other == "yue":
            return [CANTONESE]
        return [notice("other_language")] if other or self.language not in (None, heard) else []


def open_reader(
    settings: Settings,
    whisper: str | None = None,
    *,
    no_cache: bool = False,
    mask: bool = False,
    **told: Any,
) -> Reader:
    """A reader with the user's settings. `told` are its other fields."""
    folder = None if no_cache else settings.transcripts
    cache = TranscriptCache(folder) if folder else None
    masking = open_mask(settings.home) if mask or settings.mask else None
    return Reader(whisper=whisper or settings.whisper, cache=cache, mask=masking, **told)


def swap_speakers(call: Call) -> Call:
    """The user has now said who is who, so it is a guess no longer."""
    call = call.swapped()
    call.notices = [
        each for each in call.notices if each.code not in ("agent_guessed", "voicemail")
    ]
    return call


def is_audio(path: Path) -> bool:
    return path.suffix.lower() in audio.SUFFIXES


def expand(paths: Iterable[Path]) -> Iterator[Path]:
    """With `*` and `?` filled in, which the shells of Windows leave to the program."""
    for path in paths:
        wild = not set("*?").isdisjoint(str(path)) and not path.exists()
        found = glob.glob(str(path).replace("[", "[[]"), recursive=True) if wild else []  # noqa: PTH207
        yield from sorted(map(Path, found)) or [path]


def find_files(paths: Iterable[Path]) -> Iterator[Path | InputError]:
    """Each file named, and each file under a folder that is a recording or a transcript."""
    for path in expand(paths):
        if path.is_dir():
            found = list(filter(_is_call_file, _visible(path)))
            yield from found
            if not found:
                yield input_error("error.empty_folder", path=path)
        elif path.exists():
            yield path
        else:
            yield input_error("error.no_file", path=path)


def passed_over(paths: Iterable[Path]) -> list[Path]:
    """What `find_files` leaves out of these folders: other types of file, and links to folders."""
    entries = (entry for path in expand(paths) if path.is_dir() for entry in _visible(path))
    return [x for x in entries if not _is_call_file(x) and (x.is_symlink() or not x.is_dir())]


def namesakes(files: Iterable[Path]) -> set[Path]:
    """The files whose name alone would not say which is meant."""
    distinct = set(files)
    counts = Counter(map(_own_name, distinct))
    return {file for file in distinct if counts[_own_name(file)] > 1}


def named_by_path(call: Call, file: Path, reader: Reader) -> Call:
    """A call that is named after its file takes the folders too. Its own id stays."""
    own = reader.shown(printable(_own_name(file)))
    if call.id and (call.id == own or call.id.startswith(f"{own}#")):
        call.id = reader.shown(printable(file.as_posix())) + call.id.removeprefix(own)
    return call


def read_calls(paths: Iterable[Path], reader: Reader) -> list[Call]:
    """Every call under `paths`. Raises at the first that cannot be read."""
    files = [or_raise(x if isinstance(x, Path) else reader.told(x)) for x in find_files(paths)]
    alike = namesakes(files)
    calls = ((or_raise(item), file) for file in files for item in reader.read(file))
    return [named_by_path(call, file, reader) if file in alike else call for call, file in calls]


def or_raise(item: Item | InputError) -> Item:
    """Readers yield their errors. This is for a caller that stops at the first."""
    if isinstance(item, InputError):
        raise item
    return item


def _own_name(file: Path) -> str:
    return file.stem if is_audio(file) else file.name


def printable(name: str) -> str:
    """A zip from Windows can leave file names that are not UTF-8, and JSON cannot hold those."""
    return name.encode(errors="replace").decode()


def _visible(folder: Path) -> list[Path]:
    # Hidden files, Office's lock files and the Mac's zip leftovers are not the user's calls.
    return sorted(
        entry
        for entry in folder.rglob("*")
        if not any(x.startswith((".", "~$", "__MACOSX")) for x in entry.relative_to(folder).parts)
    )


def _is_call_file(file: Path) -> bool:
    return file.is_file() and (is_audio(file) or file.suffix.lower() in transcripts.SUFFIXES)

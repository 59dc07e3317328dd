"""Reading a command's files, where one that fails is named and the rest are still read."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from rich.progress import Progress

from calls import Call, InputError, RingtrueError
from calls.downloads import DownloadError
from ringtrue.cli.output import (
    audio_progress,
    complain,
    explained,
    few,
    message_language,
    say,
    warn,
)
from ringtrue.work.reading import Reader, find_files, is_audio, named_by_path, namesakes


class Files:
    """`status` is the exit status that the failures so far call for."""

    def __init__(self, paths: Iterable[Path], reader: Reader) -> None:
        self.status = 0
        self._again: dict[str, list[str]] = {}  # by cause, where it came up after it was told
        self.found: list[Path] = []
        for item in find_files(paths):
            if isinstance(item, Path):
                self.found.append(item)
            else:
                self._fail(reader.told(item))
        self._reader = reader
        self._alike = namesakes(self.found)
        self._no_whisper = False
        self._unheard: list[str] = []

    def read(self, file: Path, bar: Progress) -> Iterator[Call]:
        if is_audio(file):
            yield from self.transcribe(file, bar)
            return
        for item in self._reader.read(file):
            if isinstance(item, Call):
                yield self._named(item, file)
            else:
                self._fail(item)

    def transcribe(self, file: Path, bar: Progress) -> list[Call]:
        """Its call, or none. A download that failed is not tried again for each recording."""
        name, path = self._reader.shown(file.name), self._reader.shown(file)
        try:
            if self._no_whisper and not self._reader.has_heard(file):
                self._unheard.append(path)
                return []
            with audio_progress(bar, name) as progress:
                return [self._named(self._reader.transcribe(file, progress), file)]
        except RingtrueError as error:
            self._no_whisper |= isinstance(error, DownloadError)
            self._fail(error, "" if str(error).startswith(name) else f"{path}: ")
            return []

    def warn_of_the_rest(self) -> None:
        """The failures that were not told one by one."""
        for cause, places in self._again.items():
            if places:
                complain(say("cli.same_again", count=len(places), places=few(places), cause=cause))
        if self._unheard:
            warn(say("cli.unheard", count=len(self._unheard), files=few(self._unheard)))

    def _named(self, call: Call, file: Path) -> Call:
        return named_by_path(call, file, self._reader) if file in self._alike else call

    def _fail(self, error: RingtrueError, place: str = "") -> None:
        language = message_language()
        if not isinstance(error, InputError) or not error.place:
            complain(place + explained(error))
        elif (cause := error.cause_in(language)) in self._again:
            self._again[cause].append(error.place[language])
        else:
            self._again[cause] = []
            complain(place + explained(error))
        self.status = max(self.status, 2 if isinstance(error, InputError) else 1)

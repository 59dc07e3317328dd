"""`ringtrue transcribe`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

from calls import Call, InputError
from ringtrue.cli import options as opt
from ringtrue.cli.output import audio_progress, complain, out, print_json, progress_bar, safe, warn
from ringtrue.cli.scorecard import print_turn
from ringtrue.settings import Settings
from ringtrue.work.reading import (
    Reader,
    find_files,
    is_audio,
    named_by_path,
    namesakes,
    open_reader,
)


def transcribe(
    paths: Annotated[list[Path], Argument(metavar="AUDIO...", help="Recordings, or folders.")],
    whisper: opt.Whisper = None,
    language: opt.SpokenLanguage = None,
    agent_channel: opt.AgentChannel = None,
    swap: opt.Swap = False,
    as_json: opt.Json = False,
) -> None:
    """Turn recordings into calls, by speaker and with the fillers kept."""
    reader = open_reader(
        Settings.load(), whisper, language=language, agent_channel=agent_channel, swap=swap
    )
    found = [
        item
        for item in find_files(paths)
        if isinstance(item, InputError) or is_audio(item) or item in paths
    ]
    if not found:
        raise InputError("There are no recordings in these folders.")
    status, alike = 0, namesakes(item for item in found if isinstance(item, Path))
    for item in found:
        result = _transcribe(item, reader) if isinstance(item, Path) else item
        if isinstance(result, InputError):
            complain(str(result))
            status = 2
            continue
        if isinstance(item, Path) and item in alike:
            result = named_by_path(result, item)
        for notice in result.notices:
            warn(f"{result.id}: {notice.en}")
        if as_json:
            print_json(result)
        else:
            _print_call(result)
    raise Exit(status)


def _transcribe(path: Path, reader: Reader) -> Call | InputError:
    try:
        with progress_bar() as bar, audio_progress(bar, path.name) as progress:
            return reader.transcribe(path, progress)
    except InputError as error:
        return error


def _print_call(call: Call) -> None:
    out.print(safe(call.id or "", "bold"))
    for turn in call.turns:
        print_turn(turn, call.spoken_language())
    out.print()

"""`ringtrue transcribe`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

from calls import Call
from ringtrue.cli import options as opt
from ringtrue.cli.output import message_language, out, print_json, progress_bar, safe, warn
from ringtrue.cli.reading import Files
from ringtrue.cli.scorecard import print_set_aside, print_turn
from ringtrue.render.texts import input_error
from ringtrue.settings import Settings
from ringtrue.work.reading import expand, is_audio, open_reader


def transcribe(
    paths: Annotated[list[Path], Argument(metavar="AUDIO...", help="Recordings, or folders.")],
    whisper: opt.Whisper = None,
    language: opt.SpokenLanguage = None,
    agent_channel: opt.AgentChannel = None,
    swap: opt.Swap = False,
    keep: opt.Keep = None,
    no_cache: opt.NoCache = False,
    mask: opt.Mask = False,
    as_json: opt.Json = False,
) -> None:
    """Turn recordings into calls, by speaker and with the fillers kept."""
    reader = open_reader(
        Settings.load(),
        whisper,
        no_cache=no_cache,
        mask=mask,
        language=language,
        agent_channel=agent_channel,
        swap=swap,
        keep=tuple(keep or ()),
    )
    files, named = Files(paths, reader), set(expand(paths))
    recordings = [file for file in files.found if is_audio(file) or file in named]
    if not recordings and not files.status:
        raise input_error("cli.no_recordings")
    for file in recordings:
        with progress_bar() as bar:
            calls = files.transcribe(file, bar)
        for call in calls:
            for notice in call.notices:
                warn(f"{call.id}: {notice[message_language()]}")
            (print_json if as_json else _print_call)(call)
    files.warn_of_the_rest()
    raise Exit(files.status)


def _print_call(call: Call) -> None:
    out.print(safe(call.id or "", "bold"))
    for turn in call.turns:
        print_turn(turn, call.spoken_language())
    print_set_aside(call, call.spoken_language())
    out.print()

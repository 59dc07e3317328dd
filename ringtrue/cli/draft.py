"""`ringtrue draft`."""

import asyncio
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from calls import parse_scene
from ringtrue.cli import options as opt
from ringtrue.cli.output import audio_progress, err, print_json, progress_bar, safe, say, warn
from ringtrue.drafting.draft import draft_file
from ringtrue.render.texts import input_error
from ringtrue.settings import Settings
from ringtrue.work.reading import open_reader
from ringtrue.work.roles import Roles


def draft(
    path: Annotated[
        Path,
        Argument(help="A call script, an FAQ, a product sheet, a recording or a transcript."),
    ],
    out: Annotated[
        Path | None, Option(metavar="FILE.yaml", help="Also write the scenario to this file.")
    ] = None,
    force: Annotated[bool, Option("--force", help="Replace that file if it exists.")] = False,
    scene: Annotated[
        str | None,
        Option(metavar="sales|notification|inquiry|follow_up", help="Default: inferred."),
    ] = None,
    model: Annotated[
        str | None, Option(metavar="builtin|MODEL", help="Who writes it. Default: the judge.")
    ] = None,
    as_json: opt.Json = False,
    encoding: opt.Encoding = None,
    agent_label: opt.AgentLabel = None,
    whisper: opt.Whisper = None,
    agent_channel: opt.AgentChannel = None,
    swap: opt.Swap = False,
    no_cache: opt.NoCache = False,
) -> None:
    """Draft a scenario from a document or a call, and say what to look over."""
    if out:
        _check_out(out, force=force)
    roles = Roles(Settings.load())
    reader = open_reader(
        roles.settings,
        whisper,
        no_cache=no_cache,
        encoding=encoding,
        agent_label=agent_label,
        agent_channel=agent_channel,
        swap=swap,
    )
    with progress_bar() as bar, audio_progress(bar, path.name) as progress:
        chosen = parse_scene(scene) if scene else None
        drafted = asyncio.run(draft_file(path, reader, roles, model, chosen, progress))
    if as_json:
        print_json(drafted)
    else:
        sys.stdout.write(drafted.yaml)
        sys.stdout.flush()
        for notice in drafted.notices:
            warn(say("draft.look_over", field=notice.code, note=notice))
    if out:
        _write(out, drafted.yaml)
        err.print(safe(say("draft.play_it", out=out)), soft_wrap=True)


def _check_out(out: Path, *, force: bool) -> None:
    """Before a model is paid."""
    if out.suffix.lower() not in (".yaml", ".yml"):
        raise input_error("draft.out_suffix", out=out)
    if out.is_dir() or not out.parent.is_dir():
        raise input_error("draft.out_folder", out=out)
    if out.exists() and out.stat().st_size and not force:
        raise input_error("draft.out_exists", out=out)


def _write(out: Path, yaml: str) -> None:
    try:
        out.write_text(yaml, "utf-8")
    except PermissionError as error:
        raise input_error("draft.out_refused", out=out, cause=error.strerror) from None

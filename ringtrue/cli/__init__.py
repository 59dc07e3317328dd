"""The `ringtrue` command. Exit status: 0 done, 1 unscored or a gate failed, 2 bad input."""

import errno
import io
import os
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from calls import InputError, RingtrueError
from ringtrue.cli.audit import audit
from ringtrue.cli.bench import bench
from ringtrue.cli.check import check
from ringtrue.cli.deploy import deploy
from ringtrue.cli.draft import draft
from ringtrue.cli.grade import grade
from ringtrue.cli.output import complain, explained, say, use_language
from ringtrue.cli.review import review
from ringtrue.cli.scenarios import scenarios
from ringtrue.cli.serve import serve
from ringtrue.cli.simulate import simulate
from ringtrue.cli.transcribe import transcribe
from ringtrue.settings import Settings

# A traceback's locals could hold a key.
app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode="markdown",
    context_settings={"help_option_names": ["-h", "--help"]},
)
_READING = (grade, review, transcribe)
_PLAYING = (simulate, scenarios, draft, bench)
for command in (serve, *_READING, *_PLAYING, audit, check, deploy):
    app.command()(command)


def _show_version(asked: bool) -> None:
    if asked:
        print(version("ringtrue"))
        raise typer.Exit


@app.callback()
def _about(
    _: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_show_version)
    ] = False,
) -> None:
    """Tell whether a phone agent sounds like a person. With no command, open the web app."""
    use_language(Settings.load().language)


def main(args: list[str] | None = None) -> None:
    args = sys.argv[1:] if args is None else args
    if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
        args = ["serve", *args]
    for stream in (sys.stdout, sys.stderr):
        _allow_chinese(stream)
    try:
        try:
            app(args, prog_name="ringtrue")
        finally:
            sys.stdout.flush()
    except RingtrueError as error:
        complain(explained(error))
        sys.exit(2 if isinstance(error, InputError) else 1)
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        # Or Python tries once more as it ends, and prints a traceback after all.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        file = error.filename or say("cli.the_output")
        complain(say("cli.disk_full", file=file, cause=error.strerror))
        sys.exit(1)


def _allow_chinese(stream: object) -> None:
    """Windows gives a file or a pipe its own code page, which may have no Chinese."""
    if isinstance(stream, io.TextIOWrapper):
        fits = stream.isatty() or "话".encode(stream.encoding, "replace") != b"?"
        stream.reconfigure(encoding=stream.encoding if fits else "utf-8", errors="replace")

"""The `ringtrue` command. Exit status: 0 done, 1 unscored or a gate failed, 2 bad input."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from calls import InputError, RingtrueError
from ringtrue.cli.audit import audit
from ringtrue.cli.bench import bench
from ringtrue.cli.check import check
from ringtrue.cli.deploy import deploy
from ringtrue.cli.grade import grade
from ringtrue.cli.output import complain, explained
from ringtrue.cli.scenarios import scenarios
from ringtrue.cli.serve import serve
from ringtrue.cli.simulate import simulate
from ringtrue.cli.transcribe import transcribe

# A traceback's locals could hold a key.
app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode="markdown",
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (serve, grade, transcribe, simulate, scenarios, bench, audit, check, deploy):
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


def main(args: list[str] | None = None) -> None:
    args = sys.argv[1:] if args is None else args
    if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
        args = ["serve", *args]
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A console whose code page has no Chinese must not end the command.
        sys.stdout.reconfigure(errors="replace")
    try:
        app(args, prog_name="ringtrue")
    except RingtrueError as error:
        complain(explained(error))
        sys.exit(2 if isinstance(error, InputError) else 1)

"""`ringtrue scenarios`."""

from typing import Annotated

from rich.table import Table
from typer import Option

from calls import Language
from ringtrue.cli import options as opt
from ringtrue.cli.output import message_language, out, print_json, safe, say
from ringtrue.settings import Settings
from ringtrue.work.playing import describe


def scenarios(
    language: Annotated[
        Language | None, Option(help="Language of the titles in the table.")
    ] = None,
    catalogue: opt.CataloguePaths = None,
    as_json: opt.Json = False,
) -> None:
    """List the scenarios, and the customer states that suit each."""
    found = Settings.load().catalogue(*catalogue or []).scenarios.values()
    table = Table(box=None, pad_edge=False)
    table.add_column("id", no_wrap=True)
    for heading in ("scene", "title", "states"):
        table.add_column(say(f"cli.heading_{heading}"), overflow="fold")
    for info in map(describe, found):
        if as_json:
            print_json(info)
        title = info.titles.get(language or message_language()) or info.titles[info.languages[0]]
        table.add_row(*map(safe, (info.id, info.scene, title, ", ".join(info.states))))
    if not as_json:
        out.print(table)

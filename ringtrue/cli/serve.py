"""`ringtrue serve`."""

from typing import Annotated

from typer import Option

from ringtrue.web import launch


def serve(
    host: Annotated[str | None, Option(help="Address to listen on. Default: loopback.")] = None,
    port: Annotated[
        int | None, Option(min=1, max=65535, help="Default: the first free one from 7860.")
    ] = None,
    password: Annotated[
        str | None,
        Option(help="For a team server. RINGTRUE_PASSWORD keeps it out of the shell's history."),
    ] = None,
    open_browser: Annotated[bool, Option("--open", help="Open the page in a browser.")] = False,
) -> None:
    """Run the web app."""
    launch(host=host, port=port, password=password, open_browser=open_browser)

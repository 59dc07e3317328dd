"""The web app: a module for each tab, over the same parts as the CLI."""

from ringtrue.network import check_proxy
from ringtrue.settings import Settings

__all__ = ["launch"]


def launch(
    host: str | None = None,
    port: int | None = None,
    password: str | None = None,
    open_browser: bool = False,
) -> None:
    settings = Settings.load()
    check_proxy()
    # Gradio and the Hub's client read the environment as they are imported, so that comes second.
    from ringtrue.web.server import serve

    serve(settings, host, port, password, open_browser)

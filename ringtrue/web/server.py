"""Starts the server: where it listens, and whether strangers can reach it."""

import gc
import ipaddress
import os
import secrets
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from ringtrue.network import bypass_proxy
from ringtrue.render.texts import ASSETS, input_error, text
from ringtrue.runs.plan import digest
from ringtrue.settings import LOCAL, Settings
from ringtrue.web import recordings
from ringtrue.web.hands_free.switchboard import Switchboard
from ringtrue.web.layout import THEME, build
from ringtrue.web.sign_in import SignIns
from ringtrue.web.site import Site

# Gradio counts an action that waits on a model against its threads, though it holds none.
_ACTIONS_AT_ONCE = 400

_STYLES = ("scorecard", "report", "review", "dark", "page", "scenarios")


def serve(
    settings: Settings, host: str | None, port: int | None, password: str | None, open_browser: bool
) -> None:
    on_space = "SPACE_ID" in settings.env
    host = (
        host or settings.env.get("GRADIO_SERVER_NAME") or ("0.0.0.0" if on_space else "127.0.0.1")
    )
    password = password or settings.env.get("RINGTRUE_PASSWORD")
    public = is_public(settings, host, password)
    bypass_proxy(host.strip("[]"))
    site = Site(settings, public=public)
    os.environ["GRADIO_TEMP_DIR"] = str(site.uploads)
    # Or Gradio tabulates its last 10,000 events after each one, for a page that is turned off.
    os.environ["GRADIO_ANALYTICS_CACHE_FREQUENCY"] = str(10**9)
    threading.Thread(target=site.keep_sweeping, daemon=True).start()
    if settings.default("listener") == LOCAL:
        site.local.start()
    if public:
        print(text("cli.public_mode", settings.language), flush=True)

    def signs_in(name: str, typed: str) -> bool:
        return bool(name.strip()) and secrets.compare_digest(typed.encode(), str(password).encode())

    @asynccontextmanager
    async def keep_sign_ins(server: Any) -> AsyncIterator[None]:
        if password:
            # Gradio names its cookie anew at each start.
            server.cookie_id = digest(str(site.folder))
            server.tokens = SignIns(site.history, password)
        yield

    switchboard = Switchboard(site)
    routes = [*recordings.routes(site), switchboard.route()]
    app = build(site, switchboard).queue(
        default_concurrency_limit=None, max_size=4 * _ACTIONS_AT_ONCE
    )
    # Drawing a long review makes many objects, and searching them for garbage took 40% of its time.
    gc.freeze()
    gc.set_threshold(50_000)
    try:
        app.launch(
            server_name=host,
            server_port=port or int(settings.env.get("GRADIO_SERVER_PORT", 0)) or None,
            inbrowser=open_browser,
            auth=signs_in if password else None,
            auth_message="你的名字和团队密码 · Your name and the team's password",
            theme=THEME,
            css_paths=[ASSETS / f"{name}.css" for name in _STYLES],
            head="".join(
                f"<script>{(ASSETS / name).read_text('utf-8')}</script>"
                for name in ("page.js", "drafts.js", "sound.js")
            ),
            favicon_path=ASSETS / "icon.svg",
            app_kwargs={"routes": routes, "lifespan": keep_sign_ins},
            max_file_size=f"{site.caps.upload_megabytes}mb",
            max_threads=_ACTIONS_AT_ONCE,
            footer_links=[],
            run_history=False,
            enable_monitoring=False,
            ssr_mode=False,
            share=False,
        )
    except OSError as error:
        raise input_error("cli.cannot_listen", host=host, cause=error) from None


def is_public(settings: Settings, host: str, password: str | None) -> bool:
    if "SPACE_ID" in settings.env or settings.env.get("RINGTRUE_PUBLIC") == "1":
        return True
    try:
        loopback = host == "localhost" or ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        loopback = False
    return not loopback and not password

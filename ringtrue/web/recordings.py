"""Serves a recording to the visitor whose call it is, and to nobody else."""

import asyncio
import secrets
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from calls import RingtrueError, audio
from ringtrue.history import Entry
from ringtrue.privacy import make_private_folder
from ringtrue.web.identity import owner_of
from ringtrue.web.site import Site


def link_to(site: Site, entry: Entry) -> str | None:
    kept = entry.audio and (entry.recording or (site.audio / entry.audio).is_file())
    return f"recordings/{quote(entry.id)}{Path(str(entry.audio)).suffix}" if kept else None


async def _is_playable(site: Site, entry: Entry) -> bool:
    """A recording in a folder gets a copy that any browser plays when it is first asked for."""
    copy = site.audio / str(entry.audio)
    if entry.recording and not copy.is_file():
        draft = copy.with_suffix(f".{secrets.token_hex(4)}")
        with suppress(OSError, RingtrueError):
            make_private_folder(copy.parent)
            await asyncio.to_thread(audio.write_playback, entry.recording, draft)
            draft.replace(copy)
    return copy.is_file()


def routes(site: Site) -> list[Route]:
    async def recording(request: Request) -> Response:
        if await request.app.is_authenticated(request):
            name = await request.app.get_current_user(request)
            # One cookie for each port, since a browser shares a host's cookies between them.
            tokens = [it for key, it in request.cookies.items() if key.startswith("ringtrue-")]
            for token in tokens[:20] or [""]:
                owner = owner_of(site, name, token)
                entry = owner is not None and site.find(owner, request.path_params["entry"])
                if entry and link_to(site, entry) and await _is_playable(site, entry):
                    headers = {"Cache-Control": "private, no-cache"}
                    return FileResponse(site.audio / str(entry.audio), headers=headers)
        return Response(status_code=404)

    async def refuse(_: Request) -> Response:
        return Response(status_code=403)

    # Gradio would give any uploaded file to whoever has its address.
    return [
        Route("/recordings/{entry}.{suffix}", recording),
        Route("/gradio_api/file{_:path}", refuse),
    ]

"""Above every tab: how far the local listener has got, for visitors whose calls will use it."""

import asyncio

from ringtrue.settings import LOCAL
from ringtrue.web.jobs import job_panel
from ringtrue.web.page import Page
from ringtrue.web.roles import chosen
from ringtrue.web.visit import Updates, Visit

_FRAME_SECONDS = 1


class ListenerPanel:
    def __init__(self, page: Page) -> None:
        self._page, self._panel = page, job_panel("listener-status")

    def listen(self) -> None:
        page, panel = self._page, self._panel
        page.refresh(self._draw, [], [panel])
        page.on(panel.follow, self._follow_download, outputs=[panel], trigger_mode="multiple")
        page.on([panel.click], self._download_again, outputs=[panel])

    async def _draw(self, visit: Visit) -> Updates:
        if chosen(visit, "listener") != LOCAL:
            return {self._panel: ""}
        visit.site.local.start()
        return {self._panel: visit.render("listener.html", local=visit.site.local).strip()}

    async def _follow_download(self, visit: Visit) -> Updates:
        while visit.site.local.working:
            visit.show(await self._draw(visit))
            await asyncio.sleep(_FRAME_SECONDS)
        return await self._draw(visit)

    async def _download_again(self, visit: Visit) -> Updates:
        if chosen(visit, "listener") == LOCAL:
            visit.site.local.start(again=True)
        return await self._draw(visit)

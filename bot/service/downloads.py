"""Reading a download, and the links for a door that cannot send files."""

import secrets
from collections.abc import AsyncIterator
from typing import NamedTuple

from bot.render.exports import Download, contents
from bot.service.transaction import Channels
from bot.store.memos import Memos

LINK_LASTS = 3600  # seconds


class Link(NamedTuple):
    label: str
    url: str


class Files:
    def __init__(self, channels: Channels) -> None:
        self._channels = channels
        self._links = Memos(channels.world.redis, channels.door.name, "link", Download, LINK_LASTS)

    async def read(self, download: Download) -> AsyncIterator[bytes]:
        scene = await self._channels.look(download.channel)
        tally = await scene.ledger.tally(scene.house.timezone)
        async for chunk in contents(download, scene.ledger, tally, scene.words):
            yield chunk

    async def path_to(self, download: Download) -> str:
        """Whoever has the path may read the file, until it expires."""
        token = secrets.token_urlsafe(24)
        await self._links.put(token, download)
        return f"/files/{token}/{download.name}"

    async def behind(self, token: str) -> Download | None:
        return await self._links.load(token)

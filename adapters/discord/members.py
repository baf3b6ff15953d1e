"""Who is still in a server. Asking about one member takes no privileged intent."""

from typing import Any, cast

import aiohttp
import discord
from cachetools import LRUCache

from bot.model.identity import Channel, account_of

_UNKNOWN_MEMBER, _UNKNOWN_USER = 10007, 10013


class Members:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self.servers = LRUCache[int, int](10_000)  # by channel. A tap in a DM does not name its table's

    async def is_gone(self, channel: Channel, person: str) -> bool:
        try:
            if not (server := self.servers.get(int(channel.id))):
                found = cast(Any, await self._client.http.get_channel(channel.id))
                server = self.servers[int(channel.id)] = int(found["guild_id"])
            await self._client.http.get_member(server, account_of(person))
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            return getattr(error, "code", 0) in (_UNKNOWN_MEMBER, _UNKNOWN_USER)
        return False

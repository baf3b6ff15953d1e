"""The names of people and groups, which an event does not carry."""

from adapters.line.api import FAILURES, Api
from adapters.line.events import Source
from bot.model.identity import Channel
from bot.service.bot import Bot

_KEPT = 90 * 86400


class Names:
    def __init__(self, bot: Bot, api: Api) -> None:
        self._bot, self._api = bot, api
        self._known = bot.memos("name", str, _KEPT)

    async def of(self, user: str, source: Source) -> str:
        try:
            name = await self._api.name_of(source)
        except FAILURES:
            return await self._known.get(user) or self._bot.words("someone", mark=user[-4:])
        await self._known.put(user, name)
        return name

    async def of_group(self, channel: Channel) -> str:
        """Empty if LINE does not say. Only a group's id begins with C, and a room has no name."""
        try:
            return await self._api.group_name(channel.id) if channel.id.startswith("C") else ""
        except FAILURES:
            return ""

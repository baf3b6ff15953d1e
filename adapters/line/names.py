"""People's names, which an event does not carry."""

from adapters.line.api import FAILURES, Api
from adapters.line.events import Source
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

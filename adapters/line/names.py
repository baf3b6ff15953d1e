"""People's names, which an event does not carry."""

from typing import NamedTuple

from adapters.line.api import FAILURES, Api
from adapters.line.events import Source
from bot.bot import Bot

_KEPT = 90 * 86400
_FRESH = 3600


class _Known(NamedTuple):
    name: str
    at: float


class Names:
    def __init__(self, bot: Bot, api: Api) -> None:
        self._bot, self._api = bot, api
        self._known = bot.memos("name", _Known, _KEPT)

    async def of(self, user: str, source: Source, in_haste: bool) -> str:
        """A move is `in_haste`, and makes do with a recent name. Anything else notices a new one at once."""
        known, now = await self._known.get(user), self._bot.clock()
        if known and in_haste and now < known.at + _FRESH:
            return known.name
        try:
            name = await self._api.name_of(source)
        except FAILURES:
            name = known.name if known else self._bot.words("someone", mark=user[-4:])
        await self._known.put(user, _Known(name, now))
        return name

    async def remembered(self, user: str) -> str:
        """For someone who has left, of whom LINE tells nothing more."""
        known = await self._known.get(user)
        return known.name if known else self._bot.words("someone", mark=user[-4:])

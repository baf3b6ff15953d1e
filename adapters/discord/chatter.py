"""Noticing that talk has pushed a table out of sight. Only the ids of messages are used: their text is never sent."""

from cachetools import LRUCache

from adapters.discord.posted import Posted
from bot.service.bot import Bot

_A_SCREEN = 5  # messages
_MOST_CHANNELS = 10_000


class Chatter:
    def __init__(self, bot: Bot) -> None:
        self._posted = bot.memos("posted", Posted, 86400)
        self._buried = bot.memos("buried", int, 86400)
        self._runs = LRUCache[int, list[int]](_MOST_CHANNELS)

    async def note(self, channel: int, message: int) -> None:
        """Redis is asked only once for each screenful."""
        run = [*self._runs.pop(channel, []), message]
        if len(run) < _A_SCREEN:
            self._runs[channel] = run
        elif (posted := await self._posted.get(str(channel))) and posted.board:
            below = [each for each in run if each > posted.board.id]
            if below == run:
                await self._buried.put(str(channel), posted.board.id)
            else:
                self._runs[channel] = below

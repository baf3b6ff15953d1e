"""The bot behind one door: all that an adapter may ask of it."""

from dataclasses import replace
from typing import TypeVar

from redis.exceptions import RedisError

from bot.model.identity import Channel, Door
from bot.model.request import Answer
from bot.render.panel import Panel
from bot.render.words import Words
from bot.service.announcer import Crier
from bot.service.downloads import LINK_LASTS, Files, Link
from bot.service.live_table import Screens
from bot.service.requests import Host
from bot.service.suggestions import Suggester
from bot.service.transaction import Channels, World
from bot.store.memos import Memos

T = TypeVar("T")

StoreAway = RedisError  # for a door to catch


class Bot:
    def __init__(self, world: World, door: Door) -> None:
        self._channels = channels = Channels(world, door)
        self.clock, self.meters = world.clock, world.meters
        self.words = channels.words  # in the host's language
        self.host = Host(channels)
        self.crier = Crier(channels)
        self.files = Files(channels)
        self.screens = Screens(channels)
        self.suggester = Suggester(channels)

    def memos(self, topic: str, shape: type[T], seconds: int) -> Memos[T]:
        return Memos(self._channels.world.redis, self._channels.door.name, topic, shape, seconds)

    async def words_of(self, channel: Channel) -> Words:
        try:
            return (await self._channels.look(channel)).words
        except RedisError:
            return self.words

    async def linked(self, answer: Answer, address: str) -> tuple[Panel, tuple[Link, ...]]:
        """The answer's note, with its downloads as links under the bot's public address."""
        words, note = answer.words, answer.note or Panel()
        links = [Link(each.label(words), address + await self.files.path_to(each)) for each in answer.downloads]
        expiry = words("link-expires", time=words.duration(LINK_LASTS)) if links else ""
        return replace(note, footer="\n".join(filter(None, (note.footer, expiry)))), tuple(links)

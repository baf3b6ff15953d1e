"""The bot behind one door: all that an adapter may ask of it."""

from typing import TypeVar

from redis.exceptions import RedisError

from bot.model.identity import Door, TableId
from bot.render.words import Words
from bot.service.announcer import Announcer
from bot.service.downloads import Downloads
from bot.service.links import Links
from bot.service.live_table import LiveTables
from bot.service.membership import Membership
from bot.service.requests import Requests
from bot.service.scheduler import Scheduler
from bot.service.suggestions import Suggester
from bot.service.transaction import Transactions
from bot.service.world import World
from bot.store.memos import Memos

T = TypeVar("T")

StoreAway = RedisError  # for a door to catch


class Bot:
    def __init__(self, world: World, door: Door) -> None:
        self.transactions = transactions = Transactions(world, door)
        self.clock, self.metrics, self.words = world.clock, world.metrics, transactions.words
        self.links = Links(transactions)
        self.membership = Membership(transactions, self.links)
        self.requests = Requests(transactions, self.links, self.membership)
        self.announcer = Announcer(transactions)
        self.scheduler = Scheduler(transactions, self.announcer)
        self.downloads = Downloads(transactions)
        self.live_tables = LiveTables(
            transactions, self.requests, self.announcer, self.links, self.downloads, self.membership
        )
        self.suggestions = Suggester(transactions)

    def memos(self, topic: str, shape: type[T], seconds: int) -> Memos[T]:
        door = self.transactions.door
        return Memos(self.transactions.world.redis, door.name, topic, shape, seconds, of_tables=topic in door.memos)

    async def words_of(self, table: TableId) -> Words:
        try:
            return (await self.transactions.look(table)).words
        except RedisError:
            return self.words

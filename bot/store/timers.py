"""Timers: rows in a sorted set, each only a hint to look at a table again."""

from typing import NamedTuple

from redis.asyncio import Redis
from redis.exceptions import RedisError

from bot.model.identity import TableId
from bot.store import keys
from bot.store.connection import RedisCommand, script, send

LONG_TURNS = ":long-turns"  # the topic of timers for pushes, whose hints give a turn for their version
LEASE = 30  # seconds
_KEPT = 40 * 86400  # after the last was set, which is longer than any table lasts


class Hint(NamedTuple):
    version: int
    written: float
    table: TableId

    def __str__(self) -> str:
        return f"{self.version} {self.written:.3f} {keys.member(self.table, self.table.channel.door)}"


def setting(door: str, hint: str, due: float, topic: str = "") -> list[RedisCommand]:
    return [("ZADD", keys.timers(door, topic), due, hint), ("EXPIRE", keys.timers(door, topic), _KEPT)]


def moving(door: str, hint: str, due: float | None) -> RedisCommand:
    """With no time, the hint is done with. One that is gone stays gone."""
    return ("ZREM", keys.timers(door), hint) if due is None else ("ZADD", keys.timers(door), "XX", due, hint)


class Timers:
    def __init__(self, redis: Redis, door: str, topic: str = "") -> None:
        self._redis, self._door, self._key = redis, door, keys.timers(door, topic)

    async def drop(self, hint: Hint) -> None:
        await send(self._redis, ("ZREM", self._key, str(hint)))

    async def lease(self, now: float, most: int) -> list[Hint]:
        """While Redis is away nothing is due, and the caller's next look makes up for it."""
        try:
            (due,) = await send(self._redis, script("lease", [self._key], now, now + LEASE, most))
        except RedisError:
            return []
        parts = (text.split(" ", 2) for text in due)
        return [Hint(int(version), float(at), keys.table_in(table, self._door)) for version, at, table in parts]

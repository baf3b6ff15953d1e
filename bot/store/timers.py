"""Timers: rows in a sorted set, each only a hint to look at a table again."""

from typing import NamedTuple

from redis.asyncio import Redis

from bot.store import keys
from bot.store.connection import script, together

LEASE = 30  # seconds
_KEPT = 40 * 86400  # after the last was set, which is longer than any table lasts


class Hint(NamedTuple):
    version: int
    written: float
    channel_id: str

    def __str__(self) -> str:
        return f"{self.version} {self.written:.3f} {self.channel_id}"

    @staticmethod
    def read(text: str) -> "Hint":
        version, written, channel_id = text.split(" ", 2)
        return Hint(int(version), float(written), channel_id)


class Timers:
    def __init__(self, redis: Redis, door: str) -> None:
        self._redis = redis
        self._key = keys.timers(door)
        self._lease = script(redis, "lease")

    async def set(self, hint: str, due: float | None) -> None:
        """With no time, the hint is done with."""
        if due is None:
            await self._redis.zrem(self._key, hint)
        else:
            await together(self._redis, ("ZADD", self._key, due, hint), ("EXPIRE", self._key, _KEPT))

    async def lease(self, now: float, most: int) -> list[Hint]:
        return [Hint.read(text) for text in await self._lease([self._key], [now, now + LEASE, most])]

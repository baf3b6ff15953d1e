"""The count of a door's pushes, by the month."""

from datetime import datetime, timedelta, timezone

from redis.asyncio import Redis

from bot.store import keys
from bot.store.connection import send
from bot.store.scripts import script

_JAPAN = timezone(timedelta(hours=9))
_KEPT = 40 * 86400


class Pushes:
    def __init__(self, redis: Redis, door: str, now: float) -> None:
        self._redis, self._key = redis, keys.pushes(door, f"{datetime.fromtimestamp(now, _JAPAN):%Y-%m}")

    async def spend(self, push: str, most: int) -> bool:
        return bool((await send(self._redis, script("push", [self._key], push, most, _KEPT)))[0])

    async def give_back(self, push: str) -> None:
        await send(self._redis, ("SREM", self._key, push))

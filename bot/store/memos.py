"""What a door needs to remember for a while: a name, a closed DM, a link."""

import contextlib
from typing import Generic, TypeVar

from pydantic import TypeAdapter, ValidationError
from redis.asyncio import Redis
from redis.exceptions import RedisError

from bot.store import keys

T = TypeVar("T")


class Memos(Generic[T]):
    """One topic's memos, each about a channel or a person. Any of them may be gone, and nothing is lost if it is."""

    def __init__(self, redis: Redis, door: str, topic: str, shape: type[T], seconds: int | None) -> None:
        """With no `seconds` they are kept until their person or channel is forgotten."""
        self._redis, self._door, self._topic, self._seconds = redis, door, topic, seconds
        self._shape = TypeAdapter(shape)

    async def get(self, about: str) -> T | None:
        """None also if Redis is away: a door can then still say so."""
        try:
            return await self.load(about)
        except RedisError:
            return None

    async def load(self, about: str) -> T | None:
        stored = await self._redis.get(keys.memo(self._door, about, self._topic))
        try:
            return self._shape.validate_json(stored) if stored else None
        except ValidationError:  # written by another release
            return None

    async def put(self, about: str, memo: T) -> None:
        with contextlib.suppress(RedisError):
            await self.store(about, memo)

    async def store(self, about: str, memo: T) -> None:
        await self._redis.set(keys.memo(self._door, about, self._topic), self._shape.dump_json(memo), ex=self._seconds)

    async def claim(self, about: str, memo: T) -> bool:
        """Puts it, and says whether it is news. Of several who bring the same at once, only one is told so."""
        stored = self._shape.dump_json(memo).decode()
        key = keys.memo(self._door, about, self._topic)
        return bool(await self._redis.set(key, stored, ex=self._seconds, get=True) != stored)

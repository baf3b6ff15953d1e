"""Hearing that a table has changed, whichever process changed it."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.exceptions import RedisError

from bot.model.identity import Channel
from bot.store import keys


class Watch:
    """One connection for all watchers, held only while there are any. What it says is a hint, and may be missed."""

    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._watchers: dict[str, set[asyncio.Event]] = {}
        self._listening: tuple[PubSub, asyncio.Task[None]] | None = None
        self._changing = asyncio.Lock()

    @contextlib.asynccontextmanager
    async def changes(self, channel: Channel) -> AsyncIterator[asyncio.Event]:
        topic, changed = keys.of_channel(channel, "table"), asyncio.Event()
        self._watchers.setdefault(topic, set()).add(changed)
        try:
            await self._subscribe(topic)
            yield changed
        finally:
            self._watchers[topic].remove(changed)
            if not self._watchers[topic]:
                del self._watchers[topic]
                await asyncio.shield(self._unsubscribe(topic))

    async def _subscribe(self, topic: str) -> None:
        async with self._changing:
            pubsub = self._listening[0] if self._listening else self._redis.pubsub()
            with contextlib.suppress(RedisError):
                await pubsub.subscribe(topic)
            self._listening = self._listening or (pubsub, asyncio.create_task(self._listen(pubsub)))

    async def _unsubscribe(self, topic: str) -> None:
        async with self._changing:
            if not self._listening or topic in self._watchers:
                return
            pubsub, listener = self._listening
            with contextlib.suppress(RedisError):
                if self._watchers:
                    await pubsub.unsubscribe(topic)
                    return
                self._listening = None
                listener.cancel()
                await asyncio.wait([listener])
                await pubsub.aclose()

    async def _listen(self, pubsub: PubSub) -> None:
        while self._listening and self._listening[0] is pubsub:
            try:
                # A subscription's own confirmation wakes its watchers too, which covers what a reconnection missed.
                if message := await pubsub.get_message(timeout=2):
                    for changed in self._watchers.get(message["channel"], ()):
                        changed.set()
            except (RedisError, RuntimeError):  # the second, while it has never been connected
                await asyncio.sleep(1)

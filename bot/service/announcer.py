"""Telling a channel its news, and keeping time for a door that can speak first."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import replace
from weakref import WeakValueDictionary

from redis.exceptions import RedisError

from bot.decide.clock import next_due
from bot.decide.command import decide_by_clock, needs_thought
from bot.model.identity import Channel
from bot.model.request import Answer, Bulletin
from bot.runtime.logs import report
from bot.service.transaction import Channels
from bot.store.timers import Hint

log = logging.getLogger(__name__)

# Sends what it must of a bulletin. It answers whether the channel now has it, and raises if it is worth trying again.
Deliver = Callable[[Bulletin], Awaitable[bool]]

_NEVER_CAME = 120  # seconds after which a hint's commit is not going to arrive
_TO_DELIVER = 20  # seconds, which is less than a timer's lease
_AT_ONCE, _MOST_RUNNING = 64, 1000
_POLL = 1


class Crier:
    def __init__(self, channels: Channels) -> None:
        self._channels = channels
        # Only so that this process does not talk over itself. No table depends on these.
        self._floors: WeakValueDictionary[Channel, asyncio.Lock] = WeakValueDictionary()

    async def tell(self, channel: Channel, deliver: Deliver, after: Answer | None = None) -> None:
        """`after` is an answer that has only just been given, which may spare a look at the table."""
        channels, floor = self._channels, self._floors.setdefault(channel, asyncio.Lock())
        scene = after.committed if after and not floor.locked() else None
        async with floor:
            while True:
                scene = scene or await channels.look(channel)
                snapshot = scene.snapshot
                if not await self._delivered(deliver, await scene.bulletin()):
                    break
                version, announced = await channels.tables.mark_told(channel, snapshot, channels.world.clock())
                snapshot, scene = replace(snapshot, announced=announced), None
                # If the table has moved on, our edit may have landed on top of another worker's newer one.
                if version == snapshot.version or not channels.door.speaks_first:
                    break
            if snapshot.hint:
                await channels.timers.set(snapshot.hint, next_due(snapshot))

    async def _delivered(self, deliver: Deliver, bulletin: Bulletin) -> bool:
        delivered = False
        try:
            async with asyncio.timeout(_TO_DELIVER):
                delivered = await deliver(bulletin)
        finally:
            if bulletin.news and not delivered:
                self._channels.world.meters.failed_tellings.labels(bulletin.channel.door).inc()
        return delivered

    async def keep_time(self, deliver: Deliver) -> None:
        """Runs until it is cancelled. A slow channel holds up no other."""
        running: dict[Hint, asyncio.Task[None]] = {}
        async with asyncio.TaskGroup() as tasks:
            while True:
                running = {hint: task for hint, task in running.items() if not task.done()}
                leased = await self._lease() if len(running) < _MOST_RUNNING else []
                for hint in leased:
                    if hint not in running:
                        running[hint] = tasks.create_task(self._attend(hint, deliver))
                await asyncio.sleep(_POLL if len(leased) < _AT_ONCE else _POLL / 20)

    async def run_due(self, deliver: Deliver) -> None:
        """One pass of `keep_time`, to its end."""
        await asyncio.gather(*(self._attend(hint, deliver) for hint in await self._lease()))

    async def _lease(self) -> list[Hint]:
        try:
            return await self._channels.timers.lease(self._channels.world.clock(), _AT_ONCE)
        except RedisError:
            return []

    async def _attend(self, hint: Hint, deliver: Deliver) -> None:
        channels = self._channels
        channel = Channel(channels.door.name, hint.channel_id)
        try:
            scene, now = await channels.look(channel), channels.world.clock()
            if scene.snapshot.hint != str(hint):
                if scene.snapshot.version >= hint.version or now > hint.written + _NEVER_CAME:
                    await channels.timers.set(str(hint), None)
                return
            if (due := next_due(scene.snapshot)) is not None and due <= now:
                decision = await channels.decide(scene, decide_by_clock, not needs_thought(scene.table))
                await channels.commit(scene, decision, secrets.token_hex())
            await self.tell(channel, deliver)
        except Exception as error:
            # The hint is still leased, and so comes round again.
            report(log, f"A timer of {channel} failed", error)

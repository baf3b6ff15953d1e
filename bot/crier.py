"""Telling a channel its news, and keeping time for a door that can speak first."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import replace
from weakref import WeakValueDictionary

from redis.exceptions import RedisError

from bot.channels import Channels
from bot.decide.clock import next_due
from bot.decide.command import decide_by_clock
from bot.logs import report
from bot.people import Channel
from bot.request import Bulletin
from bot.store.timers import Hint

log = logging.getLogger(__name__)

# Sends what it must of a bulletin. It answers whether the channel now has it, and raises if it is worth trying again.
Deliver = Callable[[Bulletin], Awaitable[bool]]

_NEVER_CAME = 120  # seconds after which a hint's commit is not going to arrive
_AT_ONCE = 64
_POLL = 1


class Crier:
    def __init__(self, channels: Channels) -> None:
        self._channels = channels
        # Only so that this process does not talk over itself. No table depends on these.
        self._floors: WeakValueDictionary[Channel, asyncio.Lock] = WeakValueDictionary()

    async def tell(self, channel: Channel, deliver: Deliver) -> None:
        channels = self._channels
        async with self._floors.setdefault(channel, asyncio.Lock()):
            while True:
                scene = await channels.look(channel)
                snapshot = scene.snapshot
                if not await deliver(await scene.bulletin()):
                    break
                version, announced = await channels.tables.mark_told(channel, snapshot, channels.world.clock())
                snapshot = replace(snapshot, announced=announced)
                # If the table has moved on, our edit may have landed on top of another worker's newer one.
                if version == snapshot.version or not channels.door.speaks_first:
                    break
            if snapshot.hint:
                await channels.timers.set(snapshot.hint, next_due(snapshot))

    async def keep_time(self, deliver: Deliver) -> None:
        """Runs until it is cancelled. A slow channel holds up no other."""
        running: dict[Hint, asyncio.Task[None]] = {}
        async with asyncio.TaskGroup() as tasks:
            while True:
                running = {hint: task for hint, task in running.items() if not task.done()}
                for hint in await self._lease():
                    if hint not in running:
                        running[hint] = tasks.create_task(self._attend(hint, deliver))
                await asyncio.sleep(_POLL)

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
                await channels.commit(scene, decide_by_clock(channels.draft(scene)), secrets.token_hex())
            await self.tell(channel, deliver)
        except Exception as error:
            # The hint is still leased, and so comes round again.
            report(log, f"A timer of {channel} failed", error)

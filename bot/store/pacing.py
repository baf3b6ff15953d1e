"""Long work on the event loop, done so that other channels hardly notice it."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")

_AT_A_STRETCH = 0.001  # seconds
_IDLE_TURNS = 0.0002  # the most that two turns of the loop take when nobody else has anything to do
_STAND_BACK = 0.003  # about what a move takes


async def paced(items: Iterable[T]) -> AsyncIterator[T]:
    """Gives way whenever making and using the items has taken a while."""
    since = perf_counter()
    for item in items:
        yield item
        if perf_counter() - since > _AT_A_STRETCH:
            await _give_way()
            since = perf_counter()


async def _give_way() -> None:
    """A move takes some twenty turns of the loop, and would wait for a stretch in each if it were given only one."""
    start = perf_counter()
    await asyncio.sleep(0)
    await asyncio.sleep(0)  # what the sockets brought in the first turn is queued behind us
    if perf_counter() - start > _IDLE_TURNS:
        await asyncio.sleep(_STAND_BACK)

"""Work that is too long for the event loop: the computers' thinking, reviews, luck and pictures."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

A = TypeVar("A")
T = TypeVar("T")

Hurry = Callable[[], bool]

_ANSWER_WITHIN = 0.8  # seconds for all the moves of one decision, the wait for the thread included


class Worker:
    """A thread with one job at a time. A job is told to hurry when its time is up, or as soon as another waits."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self.jobs = 0

    async def run(self, work: Callable[[Hurry], T]) -> T:
        deadline = time.monotonic() + _ANSWER_WITHIN

        def hurry() -> bool:
            return self.jobs > 1 or time.monotonic() > deadline

        return await self.call(work, hurry)

    async def call(self, work: Callable[[A], T], given: A) -> T:
        self.jobs += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, given)
        finally:
            self.jobs -= 1

"""Work that a door has begun, and should finish before it closes."""

import asyncio
from collections.abc import Coroutine
from typing import Any


class InHand:
    def __init__(self) -> None:
        self.tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)
        return task

    async def finish(self, seconds: float) -> None:
        if self.tasks:
            await asyncio.wait(self.tasks, timeout=seconds)


async def stop(*tasks: asyncio.Task[Any]) -> None:
    """Cancels until they have ended: on Python 3.11, a library's `wait_for` can swallow a cancel."""
    while running := [task for task in tasks if not task.done()]:
        for task in running:
            task.cancel()
        await asyncio.wait(running, timeout=0.2)

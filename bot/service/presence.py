"""Who has a table open on a page. The chat stays quiet for them."""

import asyncio
import contextlib
import secrets
from collections.abc import AsyncIterator

from redis.exceptions import RedisError

from bot.model.identity import TableId
from bot.service.transaction import Transactions

_BELIEVED = 50  # seconds, in case the page's process dies


@contextlib.asynccontextmanager
async def looking(transactions: Transactions, table: TableId, person: str) -> AsyncIterator[None]:
    """While a page is open and in view."""
    page, clock = secrets.token_hex(4), transactions.world.clock

    async def note(seconds: float) -> None:
        with contextlib.suppress(RedisError):
            await transactions.tables.note_page(table, page, person, clock(), clock() + seconds)

    async def stay() -> None:
        while True:
            await asyncio.sleep(_BELIEVED * 0.4)
            await note(_BELIEVED)

    staying = asyncio.create_task(stay())
    try:
        await note(_BELIEVED)
        yield
    finally:
        staying.cancel()
        await asyncio.shield(note(0))

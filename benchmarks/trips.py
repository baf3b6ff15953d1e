"""Counting round trips to Redis on the wire, where commands that are sent together are one."""

import asyncio
import contextlib
import re
from collections.abc import AsyncIterator
from urllib.parse import urlsplit

# What no move causes: a new connection's greeting, and the look for timers that are due, which names no table.
_GREETING = re.compile(rb"\*\d+\r\n\$\d+\r\n(HELLO|CLIENT)\r\n")
_LOOK_AT_TIMERS = re.compile(
    rb"\*\d+\r\n\$7\r\nEVALSHA\r\n\S+\r\n\S+\r\n\$1\r\n1\r\n\S+\r\njhd:timers:\w+\r\n[$\d.\r\n]*"
)


class Relay:
    def __init__(self, redis_url: str) -> None:
        self._path, self.trips = urlsplit(redis_url).path, 0

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[str]:
        with contextlib.closing(await asyncio.start_server(self._relay, "127.0.0.1", 0)) as server:
            yield f"redis://127.0.0.1:{server.sockets[0].getsockname()[1]}"

    async def _relay(self, from_bot: asyncio.StreamReader, to_bot: asyncio.StreamWriter) -> None:
        from_redis, to_redis = await asyncio.open_unix_connection(self._path)
        answered = True

        async def answer() -> None:
            nonlocal answered
            while data := await from_redis.read(1 << 20):
                answered = True
                to_bot.write(data)

        answering = asyncio.create_task(answer())
        with contextlib.suppress(OSError), contextlib.closing(to_bot), contextlib.closing(to_redis):
            while data := await from_bot.read(1 << 20):
                self.trips += answered and not (_GREETING.match(data) or _LOOK_AT_TIMERS.fullmatch(data))
                answered = False
                to_redis.write(data)
        answering.cancel()

"""Stands between the workers and Redis, and cuts a connection just before or just after a commit."""

import asyncio
import contextlib

_COMMIT, ROUND = b'"counted":', b'"kind":"round"'


class Proxy:
    def __init__(self, port, spoil=None):
        """`spoil` is one of `sabotage.py`."""
        self._port, self._spoil, self._armed = port, spoil, []
        self.cuts = 0

    def cut(self, when, of_a_round=False):
        self._armed.append((when, ROUND if of_a_round else _COMMIT))

    @contextlib.asynccontextmanager
    async def running(self):
        server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.url = f"redis://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        try:
            yield self
        finally:
            server.close()

    async def _relay(self, from_worker, to_worker):
        with contextlib.suppress(OSError, asyncio.CancelledError), contextlib.closing(to_worker):
            from_redis, to_redis = await asyncio.open_connection("127.0.0.1", self._port)
            swallow, afterwards = asyncio.Event(), []

            async def answers():
                with contextlib.suppress(OSError), contextlib.closing(to_worker):
                    while data := await from_redis.read(1 << 16):
                        if afterwards:
                            await afterwards.pop()()
                        if swallow.is_set():
                            break
                        to_worker.write(data)

            answering = asyncio.create_task(answers())
            with contextlib.closing(to_redis):
                while data := await from_worker.read(1 << 16):
                    if cut := next((each for each in self._armed if _COMMIT in data and each[1] in data), None):
                        self._armed.remove(cut)
                        self.cuts += 1
                        if cut[0] == "before":
                            break
                        swallow.set()
                    if self._spoil and _COMMIT in data and (then := await self._spoil(data)):
                        afterwards.append(then)
                    to_redis.write(data)
            answering.cancel()

"""Stands between the workers and Redis, and cuts a connection just before or just after a commit."""

import asyncio
import contextlib

_COMMIT, ROUND = b'"counted":', b'"kind":"round"'


class Cuts:
    """Those that are to come, at whichever proxy sees the next commit."""

    def __init__(self):
        self._armed, self.made = [], 0

    def arm(self, when, of_a_round=False):
        self._armed.append((when, ROUND if of_a_round else _COMMIT))

    def due(self, data):
        if not (cut := next((each for each in self._armed if _COMMIT in data and each[1] in data), None)):
            return None
        self._armed.remove(cut)
        self.made += 1
        return cut[0]


class Proxy:
    def __init__(self, target, cuts=None, spoil=None):
        """New connections go to the port `target`, which may be changed. `spoil` is one of `sabotage.py`."""
        self.target, self._cuts, self._spoil, self._open = target, cuts or Cuts(), spoil, set()

    def hang_up(self):
        for connection in self._open:
            connection.close()

    @contextlib.asynccontextmanager
    async def running(self):
        server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.port = server.sockets[0].getsockname()[1]
        self.url = f"redis://127.0.0.1:{self.port}"
        try:
            yield self
        finally:
            server.close()

    async def _relay(self, from_worker, to_worker):
        self._open.add(to_worker)
        with contextlib.suppress(OSError, asyncio.CancelledError), contextlib.closing(to_worker):
            from_redis, to_redis = await asyncio.open_connection("127.0.0.1", self.target)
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
                    if (cut := self._cuts.due(data)) == "before":
                        break
                    if cut:
                        swallow.set()
                    if self._spoil and _COMMIT in data and (then := await self._spoil(data)):
                        afterwards.append(then)
                    to_redis.write(data)
            answering.cancel()
        self._open.remove(to_worker)

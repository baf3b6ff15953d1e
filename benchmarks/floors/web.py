"""The least that a web table can do: write once to Redis, and send the move to the table's sockets."""

import os
from collections import defaultdict

from aiohttp import web

from bot.store.connection import connect


async def application() -> web.Application:
    redis, tables = connect(os.environ["REDIS_URL"]), defaultdict[str, list[web.WebSocketResponse]](list)

    async def page(request: web.Request) -> web.WebSocketResponse:
        await (socket := web.WebSocketResponse(compress=False)).prepare(request)
        tables[table := (await socket.receive_json())["table"]].append(socket)
        await socket.send_json({"type": "welcome"})
        async for message in socket:
            await redis.set(f"floor:{table}", message.data)
            for each in tables[table]:
                await each.send_json({"type": "moved", "move": message.json()})
        tables[table].remove(socket)
        return socket

    app = web.Application()
    app.router.add_get("/socket", page)
    return app


if __name__ == "__main__":
    web.run_app(application(), host="127.0.0.1", port=0, access_log=None, print=lambda said: print(said, flush=True))

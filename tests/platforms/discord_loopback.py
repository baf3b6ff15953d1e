"""simcord's backend behind a REST API and a gateway on loopback, for a bot that runs in a process of its own."""

import asyncio
import contextlib
import io
import json
import time

import discord
from aiohttp import web
from aiohttp.test_utils import TestServer
from simcord.backend import Backend, serializers
from simcord.backend.errors import BackendError
from simcord.http import client as _registers_the_routes  # noqa: F401
from simcord.http.router import dispatch

from tests.platforms.discord import Discord
from tests.platforms.seen import Changes

TOKEN = "discord.token-1234"


class Loopback(Discord):
    def __init__(self):
        super().__init__(Backend(), self._answered)
        self.backend.advance_clock(time.time() - self.backend.clock.now().timestamp())
        self.changes = Changes()
        self.connected = False
        self._nonces = {}

    @contextlib.asynccontextmanager
    async def running(self):
        app = web.Application()
        app.router.add_get("/socket/", self._gateway)
        app.router.add_route("*", "/api/v10{path:/.*}", self._rest)
        async with TestServer(app) as self._server:
            self.url = str(self._server.make_url("/api/v10"))
            yield self

    async def _answered(self, record):
        await self.changes.until(lambda: record.responded)

    async def _rest(self, request):
        path, (body, files) = request.match_info["path"], await _parts_of(request)
        try:
            if (
                not path.startswith(("/interactions", "/webhooks"))
                and request.headers["Authorization"] != f"Bot {TOKEN}"
            ):
                raise BackendError(401, 0, "401: Unauthorized")
            status, answer = 200, self._answer(request.method, path, body, files, dict(request.query))
        except BackendError as error:
            status, answer = error.status, error.to_json()
        self.record_sent()
        self.changes.note()
        if answer is None:
            return web.Response(status=204)
        # discord.py wants this type with no charset.
        return web.Response(status=status, body=json.dumps(answer).encode(), content_type="application/json")

    def _answer(self, method, path, body, files, query):
        if path == "/gateway":
            return {"url": str(self._server.make_url("/socket/").with_scheme("ws"))}
        if path == "/users/@me":
            return serializers.user_payload(self.backend.bot_user)
        nonce = body.get("nonce") if isinstance(body, dict) and body.get("enforce_nonce") else None
        if nonce not in self._nonces:
            answer = dispatch(self.backend, method, path, json=body, params=query, files=files)
            if nonce is None:
                return answer
            assert len(nonce) <= 25
            self._nonces[nonce] = answer
        return self._nonces[nonce]

    async def _gateway(self, request):
        socket, events = web.WebSocketResponse(), asyncio.Queue()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45_000}})

        def listener(event, payload):
            if event in ("READY", "GUILD_CREATE", "INTERACTION_CREATE"):
                events.put_nowait({"op": 0, "t": event, "s": 1, "d": payload})

        async def forward():
            while True:
                await socket.send_json(await events.get())

        forwarding = asyncio.create_task(forward())
        self.backend.subscribers.append(listener)
        try:
            async for frame in socket:
                match json.loads(frame.data):
                    case {"op": 1}:
                        events.put_nowait({"op": 11})
                    case {"op": 2, "d": {"intents": intents}}:
                        assert intents == discord.Intents(guilds=True, guild_messages=True).value, "none is privileged"
                        listener("READY", self._ready())
                        listener("GUILD_CREATE", serializers.guild_create_payload(self.backend, self.guild))
                        self.connected = True
                        self.changes.note()
        finally:
            self.connected = False
            self.changes.note()
            self.backend.subscribers.remove(listener)
            forwarding.cancel()
        return socket

    def _ready(self):
        return {
            "user": serializers.user_payload(self.backend.bot_user),
            "guilds": [{"id": str(self.guild.id), "unavailable": True}],
            "session_id": "1",
            "resume_gateway_url": str(self._server.make_url("/socket/").with_scheme("ws")),
            "application": {"id": str(self.backend.application_id), "flags": 0},
        }


async def _parts_of(request):
    if not request.content_type.startswith("multipart"):
        return await request.json() if request.can_read_body else None, []
    form = await request.post()
    files = [
        discord.File(io.BytesIO(part.file.read()), part.filename) for name, part in form.items() if "files" in name
    ]
    return json.loads(form["payload_json"]), files

"""LINE's side: it calls the webhook, and takes the reply."""

import asyncio
import base64
import hmac
import json
import time
from itertools import count

from aiohttp import web

from benchmarks.doors.door import NAMES, Door, Tap

_SECRET = "secret"
_NUMBERS = count()


class Line(Door):
    name, tables, at_once = "line", 100, 25

    def __init__(self, is_floor: bool) -> None:
        super().__init__(is_floor)
        self._waiting: dict[str, asyncio.Future[float]] = {}
        self.platform.router.add_post("/v2/bot/message/reply", self._reply)
        self.platform.router.add_get("/v2/bot/info", self._info)
        self.platform.router.add_get("/v2/bot/group/{group}/member/{user}", self._profile)

    def settings(self, platform: str) -> dict[str, str]:
        return {"LINE_CHANNEL_SECRET": _SECRET, "LINE_CHANNEL_ACCESS_TOKEN": "token", "LINE_API_BASE": platform}

    def channel(self, table: int) -> str:
        return f"C{table:032x}"

    async def ask(self, table: int, person: int, command: str) -> None:
        await self.move(Tap(table, person, command, None))

    async def move(self, tap: Tap) -> float:
        token, user = str(next(_NUMBERS)), f"U{tap.table:031x}{tap.person}"
        event = {
            "type": "message",
            "webhookEventId": token,
            "replyToken": token,
            "timestamp": int(time.time() * 1000),
            "source": {"type": "group", "groupId": self.channel(tap.table), "userId": user},
            "message": {"type": "text", "text": f"/jhd {tap.command}"},
        }
        body = json.dumps({"events": [event]}).encode()
        headers = {"x-line-signature": base64.b64encode(hmac.digest(_SECRET.encode(), body, "sha256")).decode()}
        replied = self._waiting[token] = asyncio.get_running_loop().create_future()
        start = time.perf_counter()
        async with self.session.post(f"{self.address}/line/webhook", data=body, headers=headers, raise_for_status=True):
            return float(await replied) - start

    async def _reply(self, request: web.Request) -> web.Response:
        self._waiting.pop((await request.json())["replyToken"]).set_result(time.perf_counter())
        return web.json_response({"sentMessages": [{"id": "1"}]})

    async def _info(self, _: web.Request) -> web.Response:
        return web.json_response(
            {"userId": "U", "basicId": "@jhd", "displayName": "jhd", "chatMode": "bot", "markAsReadMode": "auto"}
        )

    async def _profile(self, request: web.Request) -> web.Response:
        user = request.match_info["user"]
        return web.json_response({"userId": user, "displayName": NAMES[int(user[-1])]})

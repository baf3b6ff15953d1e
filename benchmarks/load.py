"""Tables of four people on LINE, and the webhook calls that play them."""

import asyncio
import base64
import hmac
import json
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from random import Random

import aiohttp
from aiohttp import web
from redis.asyncio import Redis

from adapters.line import DOOR
from bot.model.identity import Channel, Person, TableId, account_of
from bot.model.request import Request
from bot.parse.command import read
from bot.render.bulletin import Bulletin
from bot.service.announcer import Reached
from bot.service.bot import Bot
from bot.service.world import World
from engine.round import Round

SECRET = "secret"

Tap = tuple[str, str, str]  # the group, the user, and what they say

_NUMBERS = count()


async def heard(_: Bulletin) -> Reached:
    return "chat"


async def open_tables(redis: Redis, tables: int, chance: Random, moves: int = 0) -> list[list[Tap]]:
    """Each is dealt and has `moves` made. Gives the taps that play each to its end."""
    bot, scripts = Bot(World(redis, "zh-TW", chance=chance), DOOR), []
    names = bot.memos("name", str, 86400)

    async def ask(channel: Channel, person: Person, text: str) -> None:
        answer = await bot.requests.handle(Request(TableId(channel), person, read(text), str(next(_NUMBERS))))
        assert not answer.refused, answer.note

    for _ in range(tables):
        channel = Channel(DOOR.name, f"C{chance.getrandbits(128):032x}")
        people = [Person(f"line:U{chance.getrandbits(128):032x}", name) for name in ("阿嬤", "王小美", "Ken", "志明")]
        for person in people:
            await names.put(account_of(person.id), person.name)
            await ask(channel, person, "start" if person is people[0] else "join")
        await ask(channel, people[0], "deal")
        table = (await bot.transactions.tables.load(TableId(channel))).state.table
        assert table and table.game
        taps = [(channel.id, table.players[seat].id, text) for seat, text in _script(table.game.round, chance)]
        for _, user, text in taps[:moves]:
            await bot.announcer.tell(TableId(channel), heard)
            await ask(channel, replace(people[0], id=user, name=""), text)
        await bot.announcer.tell(TableId(channel), heard)
        scripts.append([(group, account_of(user), f"/jhd {text} ~{table.tag}") for group, user, text in taps[moves:]])
    return scripts


def _script(round: Round, chance: Random) -> Iterator[tuple[int, str]]:
    while not round.position.finished:
        seat, hand = round.position.seat, round.hands[round.position.seat]
        move, *others = round.position.choices_of(round.turned or chance.choice(hand))
        if not round.turned and len(hand) > 1:
            yield seat, f"play {move}"
        elif others:
            yield seat, f"take {move.takes}"
        round = round.after(move)


class Caller:
    """LINE's side: it calls a webhook, and takes the reply."""

    def __init__(self, session: aiohttp.ClientSession) -> None:
        self._session = session
        self._waiting: dict[str, asyncio.Future[float]] = {}
        self.app = web.Application()
        self.app.router.add_post("/v2/bot/message/reply", self._reply)
        self.app.router.add_get("/v2/bot/info", self._info)

    async def call(self, address: str, tap: Tap) -> float:
        """Gives the seconds from the event to its reply."""
        token = str(next(_NUMBERS))
        event = {
            "type": "message",
            "webhookEventId": token,
            "replyToken": token,
            "timestamp": int(time.time() * 1000),
            "source": {"type": "group", "groupId": tap[0], "userId": tap[1]},
            "message": {"type": "text", "text": tap[2]},
        }
        body = json.dumps({"events": [event]}).encode()
        signature = base64.b64encode(hmac.digest(SECRET.encode(), body, "sha256")).decode()
        replied = self._waiting[token] = asyncio.get_running_loop().create_future()
        start, headers = time.perf_counter(), {"x-line-signature": signature}
        async with self._session.post(f"{address}/line/webhook", data=body, headers=headers, raise_for_status=True):
            return float(await replied) - start

    async def _reply(self, request: web.Request) -> web.Response:
        self._waiting.pop((await request.json())["replyToken"]).set_result(time.perf_counter())
        return web.json_response({"sentMessages": [{"id": "1"}]})

    async def _info(self, _: web.Request) -> web.Response:
        return web.json_response(
            {"userId": "U", "basicId": "@jhd", "displayName": "jhd", "chatMode": "bot", "markAsReadMode": "auto"}
        )

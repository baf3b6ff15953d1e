"""The browsers' side: a socket for each person. All that the benchmark knows of the page's protocol is here."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Callable
from itertools import count
from typing import Any

import aiohttp

from benchmarks.doors.door import NAMES, Door, Tap
from bot.model.commands import Choose, Plain, Play, Take
from bot.parse.command import read
from engine.card import Card

Json = dict[str, Any]
Wanted = Callable[[Json], bool]

_NUMBERS = count()


def _is_answer(message: Json) -> bool:
    assert not message.get("note"), message
    return bool(message["type"] == "answer")


def _shows_result(message: Json) -> bool:
    return bool(message.get("result"))


def _shows_turn(message: Json) -> bool:
    return bool((round := message.get("round")) and round["own"] and round["own"]["on_turn"])


def _action(command: str) -> Json:
    """What the page sends for what a chat would type."""
    match read(command).command:
        case Plain.START | Plain.JOIN:
            return {"do": "sit"}
        case Plain() as plain:
            return {"do": plain.name.lower()}
        case Play(card, takes):
            return {"do": "play", "card": str(card), "takes": str(takes) if isinstance(takes, Card) else None}
        case Take(card):
            return {"do": "take", "card": str(card)}
        case Choose(name, value):
            return {"do": "choose", "name": name, "value": value}
    raise ValueError(command)


class _Page:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse, name: str) -> None:
        self.socket, self._name, self._awaited = socket, name, dict[asyncio.Event, Wanted]()

    def expect(self, wanted: Wanted) -> asyncio.Event:
        self._awaited[came := asyncio.Event()] = wanted
        return came

    async def listen(self) -> None:
        async for frame in self.socket:
            message = frame.json()
            for came in [came for came, wanted in self._awaited.items() if wanted(message)]:
                del self._awaited[came]
                came.set()

    async def send(self, command: str, *awaited: asyncio.Event) -> None:
        tap = {"type": "tap", "id": str(next(_NUMBERS)), "moment": command.partition("~")[2] or None}
        await self.socket.send_json({**tap, "name": self._name, "action": _action(command)})
        for came in awaited:
            await came.wait()


class Web(Door):
    name, tables, at_once = "web", 30, 15

    def __init__(self, is_floor: bool) -> None:
        super().__init__(is_floor)
        self._pages: dict[int, list[_Page]] = {}

    def settings(self, platform: str) -> dict[str, str]:
        return {"JHD_WEB": "on"}

    def channel(self, table: int) -> str:
        return f"{table:020x}"

    @contextlib.asynccontextmanager
    async def attending(self, tables: list[int]) -> AsyncIterator[None]:
        self._pages = {table: [await self._open(table, person) for person in range(4)] for table in tables}
        pages = [page for each in self._pages.values() for page in each]
        async with asyncio.TaskGroup() as tasks:
            listening = [tasks.create_task(page.listen()) for page in pages]
            yield
            for task in listening:
                task.cancel()
        await asyncio.gather(*(page.socket.close() for page in pages))

    async def _open(self, table: int, person: int) -> _Page:
        # As from behind a proxy, each table in a home of its own: one address may have only so many.
        home = {"X-Forwarded-For": f"2001:db8:{table:x}::1"}
        socket = await self.session.ws_connect(f"{self.address}/socket", headers=home)
        await socket.send_json({"table": self.channel(table), "secret": f"{table:031}{person}"})
        assert (await socket.receive_json())["type"] == "welcome"
        return _Page(socket, NAMES[person])

    async def ask(self, table: int, person: int, command: str) -> None:
        page = self._pages[table][person]
        await page.send(command, page.expect(_is_answer))

    async def move(self, tap: Tap) -> float:
        start, pages = time.perf_counter(), self._pages[tap.table]
        if self.is_floor:
            awaited = [page.expect(lambda _: True) for page in pages]
        else:
            shown = [each.expect(_shows_result) for each in pages if tap.then is None]
            shown += [] if tap.then is None else [pages[tap.then].expect(_shows_turn)]
            awaited = [pages[tap.person].expect(_is_answer), *shown]
        await pages[tap.person].send(tap.command, *awaited)
        return time.perf_counter() - start

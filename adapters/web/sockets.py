"""One page's conversation: its hello, then commands in and screens out."""

import asyncio
import contextlib
import logging

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import BaseModel, Field, ValidationError

from adapters.web import wire
from adapters.web.admission import Admit, Hello, Seat, TurnedAway
from adapters.web.crowd import Crowd, address_of
from bot.model.identity import account_of
from bot.model.request import Request
from bot.parse.command import read
from bot.runtime.logs import report
from bot.service.bot import Bot, StoreAway

log = logging.getLogger(__name__)

LONGEST_MESSAGE = 8192  # bytes
_HELLO_WITHIN = 10  # seconds


class _Tap(BaseModel):
    id: str = Field(max_length=64)  # the same if it is sent again after a dropped connection
    command: str


class Sockets:
    def __init__(self, bot: Bot, admit: Admit, beside_a_chat: bool) -> None:
        """A page that is `beside_a_chat` is only for those seated, and it is the chat that has to be told."""
        self.bot, self._admit, self._beside_a_chat = bot, admit, beside_a_chat
        self._crowd = Crowd(bot)
        self._open: set[web.WebSocketResponse] = set()

    async def connect(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(heartbeat=25, max_msg_size=LONGEST_MESSAGE, compress=False, timeout=1)
        await socket.prepare(request)
        self._open.add(socket)
        try:
            with self._crowd.socket(address := address_of(request)):
                await self._converse(socket, address)
        except* TurnedAway as turned:
            with contextlib.suppress(ConnectionError):
                await socket.send_json({"type": "turned-away", "why": str(turned.exceptions[0])})
        except* ValidationError:
            await socket.close(code=WSCloseCode.UNSUPPORTED_DATA)
        except* StoreAway:
            with contextlib.suppress(ConnectionError):
                await socket.send_json({"type": "store-away"})
        except* (ConnectionError, TimeoutError):
            pass  # the page connects again
        except* Exception as failed:
            report(log, "A page's socket failed", failed.exceptions[0])
        finally:
            self._open.discard(socket)
        await socket.close()
        return socket

    async def close_all(self, _: web.Application) -> None:
        await asyncio.gather(*(socket.close(code=WSCloseCode.SERVICE_RESTART) for socket in list(self._open)))

    async def _converse(self, socket: web.WebSocketResponse, address: str) -> None:
        hello = await socket.receive(_HELLO_WITHIN)
        if hello.type is not WSMsgType.TEXT:
            return
        seat = await self._admit(Hello.model_validate_json(hello.data))
        if await self.bot.live_tables.is_unused(seat.table):
            self._crowd.new_table(address)
        await socket.send_json({"type": "welcome", **seat.welcome})
        async with asyncio.TaskGroup() as tasks:
            showing = tasks.create_task(self._show(socket, seat))
            async for message in socket:
                if message.type is WSMsgType.TEXT:
                    await socket.send_json(await self._answer(seat, _Tap.model_validate_json(message.data)))
            showing.cancel()

    async def _show(self, socket: web.WebSocketResponse, seat: Seat) -> None:
        async with contextlib.aclosing(self.bot.live_tables.follow(seat.table, seat.person.id)) as screens:
            async for screen in screens:
                if self._beside_a_chat and not screen.seated:
                    raise TurnedAway("page-not-seated")
                await socket.send_json(await wire.screen(screen))

    async def _answer(self, seat: Seat, tap: _Tap) -> wire.Json:
        bot, asked = self.bot, read(tap.command)
        answer = await bot.requests.handle(
            Request(
                seat.table, seat.person, asked, f"{account_of(seat.person.id)} {tap.id}", private=True, on_page=True
            )
        )
        if answer.unstored:
            raise StoreAway  # the page sends the tap again when it has connected again
        sent: wire.Json = {"type": "answer", "id": tap.id, "refused": answer.refused}
        if answer.note:
            note, links = await bot.downloads.linked(answer, ".")
            sent |= {"note": await wire.panel(note), "links": links}
        with contextlib.suppress(StoreAway):
            if self._beside_a_chat:
                sent["untold"] = bool((answer.committed or await bot.transactions.look(seat.table)).snapshot.untold)
            elif not answer.refused:
                await bot.announcer.tell(seat.table, None, answer)
        return sent

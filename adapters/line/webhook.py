"""The webhook, and the life of the LINE door."""

import asyncio
import contextlib
import logging
from collections import defaultdict
from collections.abc import AsyncIterator

from aiohttp import web
from linebot.v3.webhook import SignatureValidator

from adapters.failure import WrongSetting
from adapters.line.api import FAILURES, Api, status_of
from adapters.line.chats import Chats
from adapters.line.events import Event, read_events
from bot.bot import Bot
from bot.logs import report, reporting
from bot.people import Channel

log = logging.getLogger(__name__)

_ANSWER_WITHIN = 1.5  # seconds; LINE allows two
_ASK_AGAIN = 30


class Webhook:
    def __init__(self, chats: Chats, secret: str, public_url: str | None) -> None:
        self._chats, self._public_url = chats, public_url
        self._signatures = SignatureValidator(secret)
        self.replies: set[asyncio.Task[None]] = set()

    async def receive(self, request: web.Request) -> web.Response:
        """Answers only after the commits, so that a crash before them is made good by a redelivery."""
        deadline = asyncio.get_running_loop().time() + _ANSWER_WITHIN
        body = (await request.read()).decode(errors="replace")
        signature = request.headers.get("x-line-signature", "")
        if not signature.isascii() or not self._signatures.validate(body, signature):
            log.warning("A webhook call had a wrong signature. If it came from LINE, check LINE_CHANNEL_SECRET.")
            raise web.HTTPBadRequest(text="wrong signature")
        try:
            events = read_events(body)
        except (ValueError, RecursionError):
            raise web.HTTPBadRequest(text="not a webhook body") from None
        chats = defaultdict[Channel, list[Event]](list)
        for event in sorted(events, key=lambda event: event.timestamp):
            if event.mode != "standby" and (channel := event.source.channel):
                chats[channel].append(event)
        address = self._public_url or _address_of(request)
        started = await asyncio.gather(*(self._in_turn(*chat, address) for chat in chats.items()))
        if replies := [reply for each in started for reply in each]:
            await asyncio.wait(replies, timeout=max(0, deadline - asyncio.get_running_loop().time()))
        return web.Response(text="ok")

    async def _in_turn(self, channel: Channel, events: list[Event], address: str) -> list[asyncio.Task[None]]:
        replies = []
        for event in events:
            answer = await self._chats.act(event, channel)
            if event.reply_token:
                replying = self._chats.reply(event.reply_token, channel, answer, address)
                replies.append(reply := asyncio.create_task(reporting(log, f"Telling {channel} failed", replying)))
                self.replies.add(reply)
                reply.add_done_callback(self.replies.discard)
        return replies


@contextlib.asynccontextmanager
async def line_door(
    bot: Bot, secret: str, token: str, api_base: str | None, public_url: str | None
) -> AsyncIterator[Webhook]:
    async with contextlib.aclosing(Api(token, api_base)) as api:
        chats = Chats(bot, api)
        webhook = Webhook(chats, secret, public_url)
        asking = None
        try:
            await chats.introduce()
        except FAILURES as error:
            if status_of(error) in (401, 403):
                raise WrongSetting("LINE refused LINE_CHANNEL_ACCESS_TOKEN. Issue a new one in its console.") from None
            report(log, f"LINE did not answer at {api_base or 'its own address'}; the bot will keep asking", error)
            asking = asyncio.create_task(_keep_asking(chats))
        try:
            yield webhook
        finally:
            if asking:
                asking.cancel()
            if webhook.replies:
                await asyncio.wait(webhook.replies, timeout=5)


async def _keep_asking(chats: Chats) -> None:
    while True:
        await asyncio.sleep(_ASK_AGAIN)
        with contextlib.suppress(*FAILURES):
            await chats.introduce()
            return


def _address_of(request: web.Request) -> str:
    """Where LINE found the bot, for a host who has set no PUBLIC_URL. LINE calls only over HTTPS."""
    host = request.headers.get("X-Forwarded-Host", request.host).partition(",")[0].strip()
    local = host.rpartition(":")[0] in ("127.0.0.1", "localhost", "[::1]")
    return f"{'http' if local else 'https'}://{host}"

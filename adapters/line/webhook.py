"""The webhook."""

import asyncio
import logging
from collections import defaultdict

from aiohttp import web
from linebot.v3.webhook import SignatureValidator

from adapters.line.chats import Chats
from adapters.line.events import Event, read_events
from adapters.tasks import InHand
from bot.model.identity import Channel
from bot.model.request import Answer
from bot.runtime.logs import reporting

log = logging.getLogger(__name__)

_ANSWER_WITHIN = 1.5  # seconds; LINE allows two


class Webhook:
    def __init__(self, chats: Chats, secret: str, public_url: str | None) -> None:
        self._chats, self._public_url = chats, public_url
        self._signatures = SignatureValidator(secret)
        self.replies = InHand()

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
        replies: list[asyncio.Task[None]] = []
        stored = await asyncio.gather(*(self._in_turn(*chat, address, replies) for chat in chats.items()))
        if replies:
            await asyncio.wait(replies, timeout=max(0, deadline - asyncio.get_running_loop().time()))
        return web.Response(text="ok") if all(stored) else web.Response(status=503, text="not stored")

    async def _in_turn(
        self, channel: Channel, events: list[Event], address: str, replies: list[asyncio.Task[None]]
    ) -> bool:
        """Whether nothing was lost to Redis being away."""

        async def reply(token: str, answer: Answer | None, to_do: Event | None) -> None:
            await self._chats.reply(token, channel, await self._chats.act(to_do, channel) if to_do else answer, address)

        stored = True
        for event in events:
            # A review takes longer than LINE waits for its 200.
            later = self._chats.commits_nothing(event, channel)
            answer = None if later else await self._chats.act(event, channel)
            stored &= not (answer and answer.unstored)
            if event.reply_token:
                replying = reply(event.reply_token, answer, event if later else None)
                replies.append(self.replies.start(reporting(log, f"Telling {channel} failed", replying)))
        return stored


def _address_of(request: web.Request) -> str:
    """Where LINE found the bot, for a host who has set no PUBLIC_URL. LINE calls only over HTTPS."""
    host = request.headers.get("X-Forwarded-Host", request.host).partition(",")[0].strip()
    local = host.rpartition(":")[0] in ("127.0.0.1", "localhost", "[::1]")
    return f"{'http' if local else 'https'}://{host}"

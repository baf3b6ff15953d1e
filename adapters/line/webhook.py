"""The webhook."""

import asyncio
import logging
from collections import defaultdict

from aiohttp import web
from linebot.v3.webhook import SignatureValidator

from adapters.line.chats import Chats
from adapters.line.events import Event, read_events
from adapters.line.receipt import Receipt
from adapters.tasks import InHand
from bot.model.identity import Channel, TableId
from bot.parse.chat import Heard, is_for_the_ledger
from bot.runtime.logs import reporting
from bot.service.answers import Answer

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
        receipts = {channel: Receipt() for channel in chats}
        for channel, receipt in receipts.items():
            in_turn = self._in_turn(TableId(channel), chats[channel], receipt, address, replies)
            self.replies.start(reporting(log, f"An event of {channel} failed", in_turn))
        stored = [await asyncio.shield(receipt.stored) for receipt in receipts.values()]
        if replies:
            await asyncio.wait(replies, timeout=max(0, deadline - asyncio.get_running_loop().time()))
        return web.Response(text="ok") if all(stored) else web.Response(status=503, text="not stored")

    async def _in_turn(
        self, table: TableId, events: list[Event], receipt: Receipt, address: str, replies: list[asyncio.Task[None]]
    ) -> None:
        async def reply(token: str, event: Event, answer: Answer | None, question: Heard | None) -> None:
            answer = await self._chats.act(event, table, question, Receipt()) if question else answer
            await self._chats.reply(token, table, answer, address)

        try:
            heard = [(event, event.asked(direct=table.channel.person is not None)) for event in events]
            for event, asked in heard[1:]:
                if asked:
                    self._chats.expect(event, receipt)
            for event, asked in heard:
                # A review takes longer than LINE waits for its 200.
                later = asked if is_for_the_ledger(asked) else None
                answer = None if later else await self._chats.act(event, table, asked, receipt)
                # This event and those after it come again with the same tokens, which must be left unspent.
                if answer and answer.unstored and receipt.give(stored=False):
                    return
                if event.reply_token:
                    replying = reply(event.reply_token, event, answer, later)
                    replies.append(self.replies.start(reporting(log, f"Telling {table.channel} failed", replying)))
            receipt.give(stored=True)
        finally:
            receipt.give(stored=False)


def _address_of(request: web.Request) -> str:
    """Where LINE found the bot, for a host who has set no PUBLIC_URL. LINE calls only over HTTPS."""
    host = request.headers.get("X-Forwarded-Host", request.host).partition(",")[0].strip()
    local = host.rpartition(":")[0] in ("127.0.0.1", "localhost", "[::1]")
    return f"{'http' if local else 'https'}://{host}"

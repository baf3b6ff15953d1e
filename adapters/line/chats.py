"""What is done about an event: first whatever it asks is committed, and then its one reply is sent."""

import logging

from adapters.line import DOOR
from adapters.line.api import FAILURES, Api, refuses_messages
from adapters.line.events import Event
from adapters.line.looks import Looks
from adapters.line.names import Names
from adapters.line.pictures import Pictures
from adapters.line.reply import Part, Reply
from bot.model.identity import Channel, Person, account_of
from bot.model.request import Answer, Bulletin, Request
from bot.parse.command import addressed, is_move, only_reads
from bot.render.help import welcome
from bot.runtime.logs import report
from bot.runtime.rate_limits import Allowance
from bot.service.answers import apology
from bot.service.bot import Bot

log = logging.getLogger(__name__)


class Chats:
    def __init__(self, bot: Bot, api: Api, pictures: Pictures, liff_id: str | None) -> None:
        self._bot, self._api, self._pictures, self._liff_id = bot, api, pictures, liff_id
        self._names = Names(bot, api)
        self._plain: set[str] = set()  # the chats whose last reply LINE refused
        self._warned = Allowance(1, 30, bot.clock)  # a flood is not answered with one
        self._own_id: str | None = None

    async def introduce(self) -> str:
        """Asks LINE who the bot is, which also shows whether the token is good."""
        self._own_id = await self._api.own_id()
        return self._own_id

    def commits_nothing(self, event: Event, channel: Channel) -> bool:
        text = addressed(event.line, channel.person is not None)
        return text is not None and only_reads(text)

    async def act(self, event: Event, channel: Channel) -> Answer | None:
        """None if the event asks nothing of the bot."""
        if event.type in ("join", "follow"):
            words = await self._bot.words_of(channel)
            return Answer(channel, words, welcome(words, direct=event.type == "follow"))
        for member in event.left.members:
            if user := member.user_id:
                answer = await self._ask(event, channel, Person(DOOR.person(user), ""), "leave")
                if answer.unstored:
                    return answer
        direct = channel.person is not None
        if event.type not in ("message", "postback") or (text := addressed(event.line, direct)) is None:
            return None
        if not (user := event.source.user_id):
            return apology(channel, await self._bot.words_of(channel), "no-user")
        if self._bot.host.is_flooding(DOOR.person(user)):
            return apology(channel, self._bot.words, "too-fast") if self._warned.spend(user) else None
        # A move does without, which spares it a call to LINE and one to Redis.
        name = "" if is_move(text) else await self._names.of(user, event.source)
        return await self._ask(event, channel, Person(DOOR.person(user), name), text)

    async def _ask(self, event: Event, channel: Channel, person: Person, text: str) -> Answer:
        request = Request(
            channel,
            person,
            text,
            f"{event.webhook_event_id} {account_of(person.id)}",
            private=channel.person is not None,
            sent_at=event.timestamp / 1000,
            redelivered=event.delivery_context.is_redelivery,
        )
        return await self._bot.host.handle(request)

    async def reply(self, token: str, channel: Channel, answer: Answer | None, address: str) -> None:
        """Even talk that is not for the bot carries whatever the chat has not been told."""
        note = Part(*await self._bot.linked(answer, address)) if answer and answer.note else None
        unspent = True

        async def deliver(bulletin: Bulletin | None) -> bool:
            nonlocal unspent
            unspent = False
            words = bulletin.words if bulletin else answer.words if answer else self._bot.words
            looks = Looks(words, channel.person is not None, self._own_id, self._liff_id, self._pictures)
            return await self._send(token, channel, Reply.of(note, answer, bulletin), looks)

        try:
            if answer is None or (answer.channel == channel and not answer.unstored):
                await self._bot.crier.tell(channel, deliver, answer)
        finally:
            if unspent:
                await deliver(None)

    async def _send(self, token: str, channel: Channel, reply: Reply, looks: Looks) -> bool:
        if not reply.parts:
            return False
        # A group's phones buzz only when the turn passes.
        quiet = not looks.direct and reply.call is None
        try:
            if channel.id not in self._plain:
                try:
                    await self._api.reply(token, reply.messages(looks), quiet)
                    return True
                except FAILURES as error:
                    if not refuses_messages(error):
                        raise
                    report(log, f"LINE refused a reply to {channel}, which gets plain text instead", error)
                    # Should the token be spent by now, the next reply must not fail in the same way.
                    self._plain.add(channel.id)
            await self._api.reply(token, reply.plainly(), quiet)
            self._plain.discard(channel.id)
        except FAILURES as error:
            report(log, f"A reply to {channel} failed", error)
            return False
        return True

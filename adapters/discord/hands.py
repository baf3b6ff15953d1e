"""Keeping each player's private views up to date: the DM, and the ephemeral hand if they have opened one."""

import asyncio
import contextlib
import logging
from typing import NamedTuple

import discord

from adapters.discord.messages import Messages, shut_out
from adapters.discord.posted import Posted
from adapters.discord.render import Message, Place
from bot.model.identity import account_of
from bot.render.bulletin import Bulletin, Notice
from bot.render.panel import Panel, saying
from bot.runtime.logs import report
from bot.service.bot import Bot

log = logging.getLogger(__name__)

_TOKEN_LASTS = 14 * 60  # seconds; Discord allows fifteen minutes
_OPENED_TOO_FAST = 40003
_DAY = 86400


class _Reach(NamedTuple):
    channel: int | None  # the DM
    closed_until: float = 0


class Hands:
    def __init__(self, client: discord.Client, bot: Bot, messages: Messages) -> None:
        self._client, self._bot, self._messages = client, bot, messages
        self._reach = bot.memos("dm", _Reach, 365 * _DAY)

    async def met_in_dm(self, person: str, channel: int) -> None:
        if await self._reach.get(person) != _Reach(channel):
            await self._reach.put(person, _Reach(channel))

    async def dm_of(self, person: str) -> int:
        reach = await self._reach.load(person)
        if reach and reach.channel:
            return reach.channel
        channel = await self._client.create_dm(discord.Object(int(person)))
        await self._reach.put(person, _Reach(channel.id))
        return channel.id

    async def update(self, posted: Posted, bulletin: Bulletin) -> list[str]:
        """Gives the people whose DMs have just been found closed."""
        ending = next((item for item in bulletin.news if isinstance(item, Notice) and item.ends_board), None)
        hands = {account_of(person): hand for person, hand in bulletin.hands.items()}
        away = {account_of(person) for person in bulletin.on_page if not ending}
        over = saying(bulletin.words("hand-over"))
        # Each round has a DM of its own, which notifies. A redeal does not.
        dealt_anew = ending is not None and posted.tag != bulletin.tag
        ended = [person for person in posted.hands if dealt_anew or person not in {*hands, *away}]
        last_word = Message(Place.HAND, ending.panel.without_buttons() if ending else over)
        await asyncio.gather(*(self._end_dm(posted, person, last_word) for person in ended))
        posted.tag, posted.closed = bulletin.tag, posted.closed if posted.tag == bulletin.tag else set()
        sheets = (self._sheet(posted, each, hands.get(each), over) for each in posted.sheets.keys() - away)
        await asyncio.gather(*sheets)
        closed = await asyncio.gather(*(self._dm(posted, bulletin, *each) for each in hands.items()))
        return [person for person, found_closed in zip(hands, closed, strict=True) if found_closed]

    async def _end_dm(self, posted: Posted, person: str, last_word: Message) -> None:
        with contextlib.suppress(discord.HTTPException):
            await self._messages.edit(posted.hands.pop(person), last_word)

    async def _dm(self, posted: Posted, bulletin: Bulletin, person: str, hand: Panel) -> bool:
        message, now = Message(Place.HAND, hand), self._bot.clock()
        try:
            if kept := posted.hands.get(person):
                posted.hands[person] = await self._messages.keep(kept, message)
            elif person in posted.closed or ((reach := await self._reach.get(person)) and now < reach.closed_until):
                posted.closed.add(person)
            else:
                what = f"{bulletin.channel} {bulletin.tag} {message.digest}"
                posted.hands[person] = await self._messages.post(await self.dm_of(person), message, what)
        except discord.HTTPException as error:
            if not (shut_out(error) or error.status == 400):
                report(log, "A hand could not be sent", error)
                return False
            posted.hands.pop(person, None)
            posted.closed.add(person)
            reach = await self._reach.get(person) or _Reach(None)
            wait = 600 if error.code == _OPENED_TOO_FAST else _DAY
            await self._reach.put(person, reach._replace(closed_until=now + wait))
            return not reach.closed_until
        return False

    async def _sheet(self, posted: Posted, person: str, hand: Panel | None, over: Panel) -> None:
        sheet, message = posted.sheets.pop(person), Message(Place.HAND, posted.allowed(hand or over))
        if self._bot.clock() >= sheet.at + _TOKEN_LASTS:
            return
        if sheet.digest != message.digest and not await self._messages.edit_sheet(sheet, message):
            return
        if hand:
            posted.sheets[person] = sheet._replace(digest=message.digest)

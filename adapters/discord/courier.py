"""Making a channel's messages match a bulletin, with as few requests as will do it."""

from dataclasses import replace

import discord

from adapters.discord.chatter import Chatter
from adapters.discord.hands import Hands
from adapters.discord.messages import Messages, shut_out
from adapters.discord.posted import POSTED, Drawn, Kept, Posted, Rights, Sheet
from adapters.discord.render import Message, Place, escaped, short_hash
from bot.model.identity import account_of
from bot.render.bulletin import Bulletin, Notice, Story
from bot.render.display import MENTION, Call
from bot.render.panel import Panel, saying
from bot.service.announcer import Reached
from bot.service.answers import Answer
from bot.service.bot import Bot

_NEWS_KEPT = 20
_TRY_AGAIN = 60  # seconds after a refusal that no permission explains


class Courier:
    def __init__(self, client: discord.Client, bot: Bot) -> None:
        self._bot = bot
        self._messages = Messages(client, bot.clock)
        self.chatter = Chatter(bot)
        self.hands = Hands(client, bot, self._messages)

    async def tell(self, answer: Answer, drawn: Drawn | None, rights: Rights | None) -> None:
        """After an interaction. It may have drawn a message, and seen what the bot may do in the channel."""
        unheard = [(drawn, rights)]

        async def deliver(bulletin: Bulletin) -> Reached:
            return await self.deliver(bulletin, *(unheard.pop() if unheard else (None, None)))

        await self._bot.announcer.tell(answer.table, deliver, answer)

    async def deliver(self, bulletin: Bulletin, drawn: Drawn | None = None, rights: Rights | None = None) -> Reached:
        posted, now = POSTED.validate_json(bulletin.memos["posted"] or "{}"), self._bot.clock()
        if rights:
            posted.may_attach = rights.to_attach
            if not rights.to_speak:
                posted.muted = 0
            elif posted.muted is not None and now >= posted.muted + _TRY_AGAIN:
                posted.muted = None
        try:
            if drawn:
                await self._adopt(posted, drawn)
            if posted.muted is None:
                await self._publicly(posted, bulletin, redrawn=drawn is not None and drawn.place is Place.BOARD)
            closed = await self.hands.update(posted, bulletin)
            if closed and posted.muted is None:
                await self._say_closed(bulletin, closed)
        except discord.HTTPException as error:
            if not shut_out(error):
                raise
            posted.muted = now
            await self.hands.update(posted, bulletin)
        finally:
            bulletin.memos["posted"] = POSTED.dump_json(posted).decode()
        if posted.muted is None:
            return "chat"
        return "player" if bulletin.call and account_of(bulletin.call.person.id) in posted.hands else "nobody"

    async def _adopt(self, posted: Posted, drawn: Drawn) -> None:
        if isinstance(drawn.message, Sheet):
            posted.sheets[drawn.person] = drawn.message
        elif drawn.place is Place.BOARD:
            posted.board = await self._messages.newer(posted.board, drawn.message)
        else:
            posted.hands[drawn.person] = await self._messages.newer(posted.hands.get(drawn.person), drawn.message)

    async def _publicly(self, posted: Posted, bulletin: Bulletin, redrawn: bool) -> None:
        person = bulletin.channel.person
        channel = posted.board.channel if posted.board else None
        channel = channel or (await self.hands.dm_of(account_of(person)) if person else int(bulletin.channel.id))
        call = bulletin.call
        if posted.ping and (call is None or bulletin.nudged or call.turn != posted.ping[0]):
            await self._messages.delete(channel, posted.ping[1])
            posted.ping = None
        for item in () if bulletin.unlisted else bulletin.news:
            await self._announce(posted, channel, item)
        pings = call is not None and (bulletin.nudged or (bulletin.buzzes and call.overdue and not posted.ping))
        board = Message(Place.BOARD, posted.allowed(bulletin.board)) if bulletin.board else None
        if board is None:
            await self._end_board(posted, None)
        elif not (kept := posted.board):
            posted.board = await self._messages.post(channel, board, f"{posted.last_board} {board.digest}")
        elif bulletin.quiet:  # for onlookers: one edit a turn, and no new message
            posted.board = kept if bulletin.mid_turn else await self._messages.keep(kept, board)
        # A table that is out of sight comes down only when it has something to show, and so never interrupts.
        elif (pings or redrawn or kept.digest != board.digest) and bulletin.memos["buried"] == str(kept.id):
            posted.board = await self._messages.move_down(kept, board)
        else:
            posted.board = await self._messages.keep(kept, board)
        if call and pings:
            posted.ping = (
                call.turn,
                (await self._ping(channel, call, f"{bulletin.tag} {bulletin.nudged and self._bot.clock() // 60}")).id,
            )

    async def _announce(self, posted: Posted, channel: int, item: Story | Notice) -> None:
        if (nonce := short_hash(item.key)) in posted.news:
            return
        if isinstance(item, Notice) and item.ends_board:
            await self._end_board(posted, item.last_board)
        panel = posted.allowed(item.panel) if isinstance(item, Notice) else saying(*item.lines)
        await self._messages.post(channel, Message(Place.NEWS, panel), nonce)
        posted.news = [*posted.news, nonce][-_NEWS_KEPT:]

    async def _end_board(self, posted: Posted, last: Panel | None) -> None:
        if board := posted.board:
            if not (last and await self._messages.edit(board, Message(Place.NEWS, last))):
                await self._messages.delete(board.channel, board.id)
            posted.board, posted.last_board = None, board.id

    async def _ping(self, channel: int, call: Call, tag: str) -> Kept:
        # Only a mention in the content of a new message notifies.
        account = account_of(call.person.id)
        above = escaped(call.panel.title).replace(MENTION, f"<@{account}>")
        message = Message(Place.NEWS, replace(call.panel, title=""), above)
        return await self._messages.post(channel, message, f"{tag} {call.turn}", mention=int(account))

    async def _say_closed(self, bulletin: Bulletin, people: list[str]) -> None:
        names = bulletin.words.listed(f"<@{person}>" for person in people)
        above = escaped(bulletin.words("dm-closed", names=MENTION)).replace(MENTION, names)
        await self._messages.post(int(bulletin.channel.id), Message(Place.NEWS, saying(), above), f"closed {names}")

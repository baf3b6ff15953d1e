"""A channel behind a door that is no platform's, for tests of the bot alone."""

from dataclasses import dataclass, replace
from itertools import count

from bot.model.identity import Channel, Door, Person, account_of
from bot.model.request import Notice, Request
from bot.service.bot import Bot
from bot.store.ledgers import Ledger
from bot.store.tables import Tables

LIVE, REPLYING = Door("live", speaks_first=True), Door("replying", speaks_first=False)
_EVENTS = count()


class Room:
    """Each request is followed by a bulletin that is delivered, as an adapter would have it."""

    def __init__(self, world, door, id="room", roles=False):
        self.world, self.bot, self.channel = world, Bot(replace(world, language="en"), door), Channel(door.name, id)
        self.ledger = Ledger(world.redis, self.channel)
        self.bulletins, self.reachable = [], True
        self.mei, self.ken, self.ama, self.bo = (
            Guest(self, name.lower(), name, False if roles else None) for name in ("Mei", "Ken", "Ama", "Bo")
        )

    async def deliver(self, bulletin):
        if self.reachable:
            self.bulletins.append(bulletin)
        return self.reachable

    async def tell(self):
        await self.bot.crier.tell(self.channel, self.deliver)

    async def wait(self, seconds):
        self.world.clock.now += seconds
        await self.bot.crier.run_due(self.deliver)

    async def snapshot(self):
        return await Tables(self.world.redis).load(self.channel)

    async def table(self):
        return (await self.snapshot()).state.table

    async def moves(self):
        return [str(move) for move in (await self.table()).game.round.moves]

    async def entries(self):
        return [entry async for _, entry in self.ledger.entries(1, (await self.snapshot()).entries)]

    @property
    def heard(self):
        news = (item for bulletin in self.bulletins for item in bulletin.news)
        return "\n".join(item.panel.text() if isinstance(item, Notice) else "\n".join(item.lines) for item in news)

    @property
    def board(self):
        return self.bulletins[-1].board

    def hand(self, guest):
        return self.bulletins[-1].hands[guest.person]

    async def seat(self, *guests, computers=0):
        await guests[0].do("start")
        for guest in guests[1:]:
            await guest.do("join")
        if computers:
            await guests[0].do(f"computer {computers}")

    async def deal(self, *guests, computers=0, decks=()):
        await self.seat(*guests, computers=computers)
        self.world.chance.decks += decks
        await guests[0].do("deal")

    async def play_out(self, script=None):
        """Everyone plays their first card, or the moves of a round that is given."""
        while (table := await self.table()) and (game := table.game):
            player = table.awaited[0]
            guest, position = Guest(self, account_of(player.id), player.name), game.round.position
            if table.claimants:
                await guest.do("redeal no")
                continue
            move = script.moves[len(position.steps)] if script else game.round.legal[0]
            if game.out and not script:
                move = position.moves_of(game.out)[0]
            await guest.do(f"take {move.takes}" if game.waiting else f"play {move}")

    async def round(self, *guests, computers=0):
        await (self.deal(*guests, computers=computers) if guests else self.mei.do("deal"))
        await self.play_out()


@dataclass
class Guest:
    room: Room
    id: str
    name: str
    in_charge: bool | None = None

    @property
    def person(self):
        return f"{self.room.channel.door}:{self.id}"

    def request(self, text, direct=False, **details):
        channel = Channel.direct(self.person) if direct else self.room.channel
        private = direct or self.room.channel.door == LIVE.name
        request = Request(channel, Person(self.person, self.name), text, f"e{next(_EVENTS)}", private, self.in_charge)
        return replace(request, **details)

    async def ask(self, text, **details):
        answer = await self.room.bot.host.handle(self.request(text, **details))
        if not details.get("direct") or self.room.channel.door == LIVE.name:
            await self.room.tell()
        return answer

    async def do(self, text, **details):
        answer = await self.ask(text, **details)
        assert not answer.refused, answer.note.text()
        return answer

    async def read(self, text):
        return (await self.do(text)).note.text()

    async def refusal(self, text, **details):
        """What is said, after checking that nothing has changed."""
        before = await self.room.snapshot()
        answer = await self.ask(text, **details)
        after = await self.room.snapshot()
        assert answer.refused
        assert (after.state, after.house, after.entries) == (before.state, before.house, before.entries)
        return answer.note.text()


def buttons(panel):
    """Each label with its command."""
    return {button.label: button.command for group in panel.buttons for button in group}

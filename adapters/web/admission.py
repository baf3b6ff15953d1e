"""Who is at the other end of a socket, and at which table."""

import contextlib
import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Protocol

from aiohttp import ClientError

from adapters.web import DOOR
from adapters.web.wire import Hello
from bot.model.identity import Channel, Person, TableId, guest_id
from bot.model.passes import Pass
from bot.render.page.shapes import Listed
from bot.render.words import Words
from bot.service.bot import Bot
from bot.service.links import LinkEnded
from bot.service.live_table import Visitor

_TABLE, _SECRET = re.compile(r"[a-z0-9]{20}"), re.compile(r"[\w-]{32}", re.ASCII)
_SOLO = "solo"  # in an address, each person's own table against the computer

Verify = Callable[[str], Awaitable[str | None]]  # from a platform's token to the person whom it vouches for


class TurnedAway(Exception):
    """Names the page's sentence that says why."""


class Later(TurnedAway):
    """It may well work in a moment."""


@dataclass(frozen=True, slots=True)
class Admitted:
    bot: Bot  # the one behind the table's door
    visitor: Visitor
    ticket: str | None = None


class Gate(Protocol):
    async def admit(self, hello: Hello) -> Admitted: ...

    async def tables(self, hello: Hello, words: Words) -> list[Listed]:
        """For Home."""


class ByLink:
    """By a personal link, a guest link, or a web table's address.

    Where the link does not say who someone is, they are the hash of a secret that only their browser holds.
    """

    def __init__(self, bots: Sequence[Bot]) -> None:
        self._bots = {bot.transactions.door.name: bot for bot in bots}
        self.web_tables = DOOR.name in self._bots

    async def admit(self, hello: Hello) -> Admitted:
        if hello.link:
            return await self._behind(hello.link, hello)
        person, name = DOOR.person(_account(hello)), hello.table.strip().lower()
        if not self.web_tables or (name != _SOLO and not _TABLE.fullmatch(name)):
            raise TurnedAway("bad-link")
        channel = Channel.direct(person) if name == _SOLO else Channel(DOOR.name, name)
        return Admitted(self._bots[DOOR.name], Visitor(TableId(channel), Person(person, "")))

    async def tables(self, hello: Hello, words: Words) -> list[Listed]:
        found: dict[tuple[TableId, str], Listed | None] = {}
        if web := self._bots.get(DOOR.name):
            person = DOOR.person(_account(hello))
            for snapshot in await web.transactions.tables.load_seats(person):
                address = f"./?t={_SOLO if snapshot.id.channel.person else snapshot.id.channel.id}"
                found[snapshot.id, person] = await web.live_tables.listed(snapshot, person, words, address)
        for link in hello.links:
            with contextlib.suppress(TurnedAway, LinkEnded):
                admitted = await self._behind(link, hello)
                live, visitor = admitted.bot.live_tables, admitted.visitor
                listed = await live.listed(await live.opened(visitor), visitor.person.id, words, f"play#{link}")
                found.setdefault((visitor.table, visitor.person.id), listed)
        return list(filter(None, found.values()))

    async def _behind(self, link: str, hello: Hello) -> Admitted:
        if not _SECRET.fullmatch(link):
            raise TurnedAway("bad-link")
        given = await next(iter(self._bots.values())).links.behind(link)
        if not (bot := self._bots.get(given.table.channel.door)):
            raise TurnedAway("bad-link")
        person = given.person or Person(guest_id(_account(hello)), "")
        return Admitted(bot, Visitor(given.table, person, given, link if given.person else ""))


class ByToken:
    """Only for someone whom their platform vouches for, at a table where they sit. It is asked once, for a ticket."""

    def __init__(self, bot: Bot, verify: Verify) -> None:
        self._bot, self._verify = bot, verify

    async def admit(self, hello: Hello) -> Admitted:
        id, held = await self._who(hello)
        _, *tables = map(self._bot.transactions.display, await self._bot.transactions.tables.load_seats(id))
        seats = [(each, player) for each in tables if each.table and (player := each.table.player(id))]
        named = (seat for seat in seats if seat[0].table and seat[0].table.name == hello.table.rstrip("0123456789."))
        # A sheet that was open when its table closed goes on to the group's next.
        reopened = (seat for seat in seats if held and seat[0].id.channel == held.table.channel)
        if not (seat := next(named, None) or next(reopened, None)):
            raise TurnedAway("sheet-closed" if tables and not tables[0].table else "not-seated")
        table, person, ticket = seat[0].id, Person(id, seat[1].name), None
        if not held or held.table != table:
            held = await self._bot.links.behind(ticket := await self._bot.links.ticket(table, person))
        return Admitted(self._bot, Visitor(table, person, held), ticket)

    async def tables(self, hello: Hello, words: Words) -> list[Listed]:
        (id, _), found = await self._who(hello), []
        for snapshot in (await self._bot.transactions.tables.load_seats(id))[1:]:
            if (table := snapshot.state.table) and table.player(id):
                found.append(await self._bot.live_tables.listed(snapshot, id, words, f"sheet?table={table.tag}"))
        return list(filter(None, found))

    async def _who(self, hello: Hello) -> tuple[str, Pass | None]:
        with contextlib.suppress(LinkEnded):
            if hello.ticket and (held := await self._bot.links.behind(hello.ticket)).is_ticket and held.person:
                await self._bot.live_tables.opened(Visitor(held.table, held.person, held))
                return held.person.id, held
        try:
            id = await self._verify(hello.id_token)
        except (ClientError, TimeoutError, ValueError):
            raise Later("line-away") from None
        if not id:
            raise TurnedAway("unverified")
        return id, None


def _account(hello: Hello) -> str:
    if not _SECRET.fullmatch(hello.secret):
        raise TurnedAway("bad-link")
    return sha256(hello.secret.encode()).hexdigest()[:24]

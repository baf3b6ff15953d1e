"""Who is at the other end of a socket, and at which table."""

import re
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from hashlib import sha256

from pydantic import BaseModel

from adapters.web import DOOR
from bot.model.identity import Channel, Person, TableId, clean_name
from bot.service.bot import Bot

_TABLE, _SECRET = re.compile(r"[a-z0-9]{20}"), re.compile(r"[\w-]{32}", re.ASCII)


class Hello(BaseModel):
    """The first thing that the page says."""

    table: str = ""
    name: str = ""
    secret: str = ""
    id_token: str = ""


@dataclass(frozen=True, slots=True)
class Seat:
    table: TableId
    person: Person
    welcome: dict[str, str] = field(default_factory=dict)  # what the page is to keep


class TurnedAway(Exception):
    """Names the message that says why."""


Admit = Callable[[Hello], Awaitable[Seat]]


def by_secret(bot: Bot) -> Admit:
    """Whoever has a table's link may come in. A person is the hash of a secret that only their browser holds."""

    async def admit(hello: Hello) -> Seat:
        table = hello.table.strip().lower() or secrets.token_hex(10)
        if not _TABLE.fullmatch(table):
            raise TurnedAway("page-bad-link")
        secret = hello.secret if _SECRET.fullmatch(hello.secret) else secrets.token_urlsafe(24)
        id, place = sha256(secret.encode()).hexdigest()[:24], TableId(Channel(DOOR.name, table))
        name = clean_name(hello.name) or (await bot.words_of(place))("someone", mark=id[:4])
        return Seat(place, Person(DOOR.person(id), name), {"table": table, "secret": secret})

    return admit


def by_token(bot: Bot, verify: Callable[[str], Awaitable[str | None]]) -> Admit:
    """Only for someone whom their platform vouches for, at a table where they sit."""

    async def admit(hello: Hello) -> Seat:
        if not (id := await verify(hello.id_token)):
            raise TurnedAway("page-unverified")
        if not hello.table or not (seat := await bot.live_tables.seat_of(id, hello.table)):
            raise TurnedAway("page-not-seated")
        return Seat(*seat)

    return admit

"""Which table is meant by something said in a direct chat."""

import asyncio

from bot.decide.clock import abandoned
from bot.model.commands import Command, Plain, Play, Redeal, Take
from bot.model.identity import Channel
from bot.model.refusal import Refusal
from bot.model.request import Request
from bot.model.table import Table
from bot.parse.command import Typed
from bot.store.tables import Tables

# The commands that reach a group's table from a direct chat. The rest are about the chat itself.
ROAMING = ("hand", "table", "join", "leave", "hint")


class Ambiguous(Exception):
    def __init__(self, tables: list[Table]) -> None:
        self.tables = tables


async def table_meant(tables: Tables, request: Request, typed: Typed, now: float) -> Channel:
    if not request.direct or not _roams(typed.command):
        return request.channel
    id = request.person.id
    channels = list(dict.fromkeys((request.channel, *await tables.of_person(id))))
    seated = {
        channel: table
        for channel, snapshot in zip(channels, await asyncio.gather(*map(tables.load, channels)), strict=True)
        if (table := snapshot.state.table) and table.player(id) and not abandoned(table, snapshot.house, now)
    }
    if typed.tag:
        if named := [channel for channel, table in seated.items() if table.name == typed.tag.rstrip("0123456789")]:
            return named[0]
        if typed.command is not Plain.HAND:
            raise Refusal("table-gone", "hand")
    if typed.command is Plain.JOIN:
        seated = {channel: table for channel, table in seated.items() if table.player(id) not in table.present}
    elif typed.command is not Plain.LEAVE:
        dealt_in = {channel: table for channel, table in seated.items() if table.game and table.seat_of(id) is not None}
        seated = dealt_in or seated
    if len(seated) > 1:
        raise Ambiguous(list(seated.values()))
    return next(iter(seated), request.channel)


def _roams(command: Command) -> bool:
    return isinstance(command, Play | Take | Redeal) or (isinstance(command, Plain) and command.name.lower() in ROAMING)

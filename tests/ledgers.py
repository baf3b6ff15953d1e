"""Ledgers made to order, and read back."""

import csv
import io
import re
from random import Random

from bot.model.ledger import RoundEntry, Seat
from bot.model.packed_round import PackedRound
from bot.model.request import Download
from bot.store import formats, keys
from engine.rules import read_rules
from tests.rounds import at_random

_ROUNDS = {n: PackedRound.of(at_random(read_rules({}, n), Random(0))[-1]) for n in (2, 3, 4, 24)}


async def add_round(room, nets, fives=None, names=None, luck=None):
    """`nets` is by id. The cards in the entry's record have nothing to do with them."""
    seats = tuple(
        Seat(id if id[0] == "~" else f"{room.channel.door}:{id}", (names or {}).get(id, id.capitalize()), net)
        for id, net in nets.items()
    )
    entry = RoundEntry(int(room.world.clock()), seats, fives, _ROUNDS[len(seats)], "00", luck or (0,) * len(seats))
    await room.world.redis.rpush(keys.of_channel(room.channel, "ledger"), formats.write(entry))


async def standings(guest, command):
    found = re.findall(r"^\S+ (.+?)  ([+−]?\d+) \(won", await guest.read(command), re.MULTILINE)
    return {name: int(net.replace("−", "-")) for name, net in found}


async def download(room, kind, entry=0):
    return b"".join([chunk async for chunk in room.bot.downloads.read(Download(room.channel, kind, entry))])


async def rows(room):
    return list(csv.DictReader(io.StringIO((await download(room, "ledger")).decode("utf-8-sig"), newline="")))

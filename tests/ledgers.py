"""Ledgers made to order, without playing their rounds."""

from random import Random

from bot.ledger.entries import ENTRY, RoundEntry, Seat
from bot.packing import PackedRound
from bot.store import keys
from engine.rules import read_rules
from tests.rounds import at_random

_ROUNDS = {n: PackedRound.of(at_random(read_rules({}, n), Random(0))[-1]) for n in (2, 3, 4, 24)}


async def add_round(room, nets, fives=None, names=None, luck=None):
    """`nets` is by id. The cards in the entry's record have nothing to do with them."""
    seats = tuple(Seat(id, (names or {}).get(id, id.capitalize()), net) for id, net in nets.items())
    entry = RoundEntry(int(room.world.clock()), seats, fives, _ROUNDS[len(seats)], "00", luck or (0,) * len(seats))
    await room.world.redis.rpush(keys.of_channel(room.channel, "ledger"), ENTRY.dump_json(entry))

"""Reading ledgers. Entries are added only by a table's commit."""

from collections.abc import AsyncIterator

from pydantic import TypeAdapter, ValidationError
from redis.asyncio import Redis

from bot.ledger.entries import ENTRY, Entry, RoundEntry, VoidEntry
from bot.ledger.tally import EDITION, Standings, Tally, add_nets
from bot.people import Channel
from bot.store import keys

_TALLY = TypeAdapter(Tally)
_AT_A_TIME = 200  # entries, so that a long ledger never holds up Redis or the event loop
_TALLY_KEPT = 400 * 86400


class Ledger:
    def __init__(self, redis: Redis, channel: Channel) -> None:
        self._redis = redis
        self._key = keys.of_channel(channel, "ledger")
        self._tally_key = keys.of_channel(channel, "tally")

    async def entry(self, number: int) -> Entry | None:
        stored = await self._redis.lindex(self._key, number - 1) if number > 0 else None
        return ENTRY.validate_json(stored) if stored else None

    async def round(self, number: int | None) -> RoundEntry | None:
        entry = await self.entry(number) if number else None
        return entry if isinstance(entry, RoundEntry) else None

    async def entries(self, first: int, last: int) -> AsyncIterator[tuple[int, Entry]]:
        for start in range(first, last + 1, _AT_A_TIME):
            batch = await self._redis.lrange(self._key, start - 1, min(start + _AT_A_TIME - 1, last) - 1)
            for number, stored in enumerate(batch, start):
                yield number, ENTRY.validate_json(stored)

    async def rewrite(self, number: int, entry: Entry) -> None:
        """Only for forgetting a person."""
        await self._redis.lset(self._key, number - 1, ENTRY.dump_json(entry).decode())

    async def tally(self, timezone: str) -> Tally:
        """Brings the cached tally up to date. Only a void, or a new time zone, makes it start over."""
        async with self._redis.pipeline() as together:
            together.get(self._tally_key)
            together.llen(self._key)
            cached, length = await together.execute()
        tally = _usable(cached, timezone, length) or Tally(timezone)
        if tally.entries == length:
            return tally
        struck = await self._catch_up(tally, length)
        if struck != tally.struck:
            tally = Tally(timezone, struck)
            await self._catch_up(tally, length)
        await self._redis.set(self._tally_key, _TALLY.dump_json(tally), ex=_TALLY_KEPT)
        return tally

    async def _catch_up(self, tally: Tally, length: int) -> set[int]:
        """Gives the entries that stand struck by the end."""
        struck = set(tally.struck)
        async for _, entry in self.entries(tally.entries + 1, length):
            tally.add(entry)
            if isinstance(entry, VoidEntry):
                (struck.discard if entry.undo else struck.add)(entry.target)
        return struck

    async def season(self, tally: Tally, season: int) -> Standings:
        if season == tally.season_number:
            return tally.season
        bounds = (0, *tally.closings)
        standings: Standings = {}
        async for number, entry in self.entries(bounds[season - 1] + 1, bounds[season]):
            if isinstance(entry, RoundEntry) and number not in tally.struck:
                add_nets(standings, entry.seats)
        return standings


def _usable(cached: str | None, timezone: str, length: int) -> Tally | None:
    try:
        tally = _TALLY.validate_json(cached or "")
    except ValidationError:
        return None
    return tally if (tally.edition, tally.timezone) == (EDITION, timezone) and tally.entries <= length else None

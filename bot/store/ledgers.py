"""Reading ledgers. Entries are added only by a table's commit."""

import contextlib
from collections.abc import AsyncIterator

from pydantic import TypeAdapter, ValidationError
from redis.asyncio import Redis

from bot.model.identity import Channel
from bot.model.ledger import Entry, RoundEntry, VoidEntry
from bot.model.standings import EDITION, Splits, Standings, Tally, add_nets
from bot.store import formats, keys
from bot.store.connection import together

_TALLY, _STANDINGS, _SPLITS = TypeAdapter(Tally), TypeAdapter(Standings), TypeAdapter(Splits)
_AT_A_TIME = 200  # entries, so that a long ledger never holds up Redis or the event loop
_TALLY_KEPT = 400 * 86400
_CHECKPOINT_EVERY = 32  # entries
_CHECKPOINTS = tuple(f"checkpoint {level}" for level in range(8))


class Ledger:
    def __init__(self, redis: Redis, channel: Channel) -> None:
        self._redis, self._door = redis, channel.door
        self._key = keys.of_channel(channel, "ledger")
        self._cache = keys.of_channel(channel, "tally")

    async def entry(self, number: int) -> Entry | None:
        stored = await self._redis.lindex(self._key, number - 1) if number > 0 else None
        return formats.read_entry(str(stored), self._door) if stored else None

    async def round(self, number: int | None) -> RoundEntry | None:
        entry = await self.entry(number) if number else None
        return entry if isinstance(entry, RoundEntry) else None

    async def entries(self, first: int, last: int) -> AsyncIterator[tuple[int, Entry]]:
        async for number, stored in self._stored(first, last):
            yield number, formats.read_entry(stored, self._door)

    async def _stored(self, first: int, last: int) -> AsyncIterator[tuple[int, str]]:
        for start in range(first, last + 1, _AT_A_TIME):
            batch = await self._redis.lrange(self._key, start - 1, min(start + _AT_A_TIME - 1, last) - 1)
            for number, stored in enumerate(batch, start):
                yield number, str(stored)

    async def rewrite(self, number: int, entry: Entry) -> None:
        """Only for forgetting a person."""
        await self._redis.lset(self._key, number - 1, formats.write(entry).decode())

    async def tally(self, timezone: str) -> Tally:
        """Brings the cached tally up to date. A void sends it back to a checkpoint from before what was struck."""
        cached, length = await together(self._redis, ("HGET", self._cache, "latest"), ("LLEN", self._key))
        tally = _usable(cached, timezone, length) or Tally(timezone)
        if tally.entries == length:
            return tally
        struck = await self._struck(tally, length)
        if not tally.agrees_with(struck):
            stored = await self._redis.hmget(self._cache, list(_CHECKPOINTS))
            checkpoints = filter(None, (_usable(each, timezone, length) for each in stored))
            sound = (each for each in checkpoints if each.agrees_with(struck))
            tally = max(sound, key=lambda each: each.entries, default=Tally(timezone))
        tally.struck = struck
        await self._catch_up(tally, length)
        return tally

    async def _struck(self, tally: Tally, length: int) -> set[int]:
        """The entries that stand struck by the end."""
        struck = set(tally.struck)
        async for _, stored in self._stored(tally.entries + 1, length):
            if '"void"' in stored and isinstance(entry := formats.read_entry(stored, self._door), VoidEntry):
                (struck.discard if entry.undo else struck.add)(entry.target)
        return struck

    async def _catch_up(self, tally: Tally, length: int) -> None:
        cache: dict[str, bytes] = {}
        async for number, entry in self.entries(tally.entries + 1, length):
            season = tally.season
            tally.add(entry)
            if number == tally.season_began_after:
                cache[f"closed by {number}"] = _STANDINGS.dump_json(season)
            if number % _CHECKPOINT_EVERY == 0:
                cache[_checkpoint(number // _CHECKPOINT_EVERY)] = _TALLY.dump_json(tally)
        cache["latest"] = _TALLY.dump_json(tally)
        writes = (("HSET", self._cache, name, value.decode()) for name, value in cache.items())
        await together(self._redis, *writes, ("EXPIRE", self._cache, _TALLY_KEPT))

    async def season(self, tally: Tally, season: int) -> Standings:
        if season == tally.season_number:
            return tally.season
        first, closing = (0, *tally.closings)[season - 1 : season + 1]
        with contextlib.suppress(ValidationError):
            return _STANDINGS.validate_json(await self._redis.hget(self._cache, f"closed by {closing}") or "")
        standings: Standings = {}
        async for number, entry in self.entries(first + 1, closing):
            if isinstance(entry, RoundEntry) and number not in tally.struck:
                add_nets(standings, entry.seats)
        return standings

    async def splits(self) -> Splits:
        with contextlib.suppress(ValidationError):
            return _SPLITS.validate_json(await self._redis.hget(self._cache, "splits") or "")
        return Splits()

    async def keep_splits(self, splits: Splits) -> None:
        stored = _SPLITS.dump_json(splits).decode()
        await together(self._redis, ("HSET", self._cache, "splits", stored), ("EXPIRE", self._cache, _TALLY_KEPT))


def _checkpoint(count: int) -> str:
    """Named as a ruler's marks are long, so that a few of them reach far back and are closest near the end."""
    return _CHECKPOINTS[min((count & -count).bit_length(), len(_CHECKPOINTS)) - 1]


def _usable(cached: str | bytes | None, timezone: str, length: int) -> Tally | None:
    try:
        tally = _TALLY.validate_json(cached or "")
    except ValidationError:
        return None
    return tally if (tally.edition, tally.timezone) == (EDITION, timezone) and tally.entries <= length else None

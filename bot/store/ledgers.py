"""Reading ledgers. Entries are added only by a table's commit."""

import contextlib
import logging
from collections.abc import AsyncIterator

from pydantic import TypeAdapter, ValidationError
from redis.asyncio import Redis
from redis.exceptions import ResponseError

from bot.model.identity import Channel
from bot.model.ledger import Entry, MergeEntry, RoundEntry, UnreadableEntry, VoidEntry
from bot.model.standings import EDITION, Splits, Standings, Tally, add_nets
from bot.model.table import Snapshot
from bot.store import formats, keys
from bot.store.connection import send

log = logging.getLogger(__name__)

_TALLY, _STANDINGS, _SPLITS = TypeAdapter(Tally), TypeAdapter(Standings), TypeAdapter(Splits)
_AT_A_TIME = 200  # entries, so that a long ledger never holds up Redis or the event loop
_TALLY_KEPT = 400 * 86400
_CHECKPOINT_EVERY = 32  # entries
_CHECKPOINTS = tuple(f"checkpoint {level}" for level in range(8))


class Ledger:
    def __init__(self, redis: Redis, channel: Channel, after: Snapshot | None = None) -> None:
        """What the commit that it comes `after` wrote or brought back is not read again."""
        self._redis, self._door, self._after = redis, channel.door, after
        self._key, self._cache = keys.of_channel(channel, "ledger"), keys.of_channel(channel, "tally")
        self._entered = after.entered if after else {}

    async def entry(self, number: int) -> Entry | None:
        return next(iter([entry async for _, entry in self.entries(number, number)]), None) if number > 0 else None

    async def round(self, number: int | None) -> RoundEntry | None:
        entry = await self.entry(number) if number else None
        return entry if isinstance(entry, RoundEntry) else None

    async def entries(
        self, first: int, last: int, holding: tuple[str, ...] = ("",)
    ) -> AsyncIterator[tuple[int, Entry]]:
        """`first` may lie before the ledger's start. Those not `holding` one of these texts may be passed over."""
        if first == last and last in self._entered:
            yield last, self._entered[last]
            return
        for start in range(max(1, first), last + 1, _AT_A_TIME):
            batch = await self._redis.lrange(self._key, start - 1, min(start + _AT_A_TIME - 1, last) - 1)
            for number, stored in enumerate(map(str, batch), start):
                if any(text in stored for text in holding):
                    yield number, formats.read_entry(stored, self._door)

    async def rewrite(self, number: int, entry: Entry) -> None:
        """Only for forgetting a person."""
        await self._redis.lset(self._key, number - 1, formats.write(entry).decode())

    async def drop_tally(self) -> None:
        await self._redis.delete(self._cache)

    async def tally(self, timezone: str) -> Tally:
        """Brings the cached tally up to date. A correction sends it back to a checkpoint before what it changes."""
        cached, length = (self._after.stored_tally, self._after.entries) if self._after else (None, 0)
        if cached is None:
            cached, length = await send(self._redis, ("HGET", self._cache, "latest"), ("LLEN", self._key))
        tally = _usable(cached, timezone, length) or Tally(timezone)
        if tally.entries == length:
            return tally
        struck, merges = await self._corrections(tally, length)
        if not tally.agrees_with(struck, merges):
            stored = await self._redis.hmget(self._cache, list(_CHECKPOINTS))
            checkpoints = filter(None, (_usable(each, timezone, length) for each in stored))
            sound = (each for each in checkpoints if each.agrees_with(struck, merges))
            tally = max(sound, key=lambda each: each.entries, default=Tally(timezone))
        tally.struck, tally.merges = struck, merges
        await self._catch_up(tally, length)
        return tally

    async def _corrections(self, tally: Tally, length: int) -> tuple[set[int], dict[int, tuple[str, str]]]:
        """The entries that stand struck by the end, and those that join a guest to an account."""
        struck, merges = set(tally.struck), dict(tally.merges)
        async for number, entry in self.entries(tally.entries + 1, length, holding=('"void"', '"merge"')):
            if isinstance(entry, VoidEntry):
                (struck.discard if entry.undo else struck.add)(entry.target)
            elif isinstance(entry, MergeEntry):
                merges[number] = entry.guest.id, entry.account.id
        return struck, merges

    async def _catch_up(self, tally: Tally, length: int) -> None:
        cache: dict[str, bytes] = {}
        async for number, entry in self.entries(tally.entries + 1, length):
            season = tally.season
            tally.add(entry)
            if isinstance(entry, UnreadableEntry):
                log.warning("Entry %d of %s cannot be read. It is kept, and passed over.", number, self._key)
            if number == tally.season_began_after:
                cache[f"closed by {number}"] = _STANDINGS.dump_json(season)
            if number % _CHECKPOINT_EVERY == 0:
                cache[_checkpoint(number // _CHECKPOINT_EVERY)] = _TALLY.dump_json(tally)
        cache["latest"] = _TALLY.dump_json(tally)
        await self._keep(cache)

    async def _keep(self, cache: dict[str, bytes]) -> bool:
        """Gives whether Redis took it."""
        fields: list[str | bytes] = [each for name, value in cache.items() for each in (name, value)]
        with contextlib.suppress(ResponseError):  # a Redis that is full, or a replica, can still be read
            await send(self._redis, ("HSET", self._cache, *fields), ("EXPIRE", self._cache, _TALLY_KEPT))
            return True
        return False

    async def season(self, tally: Tally, season: int) -> Standings:
        if season == tally.season_number:
            return tally.season
        first, closing = (0, *tally.closings)[season - 1 : season + 1]
        with contextlib.suppress(ValidationError):
            return _STANDINGS.validate_json(await self._redis.hget(self._cache, f"closed by {closing}") or "")
        standings: Standings = {}
        async for number, entry in self.entries(first + 1, closing):
            if isinstance(entry, RoundEntry) and number not in tally.struck:
                add_nets(standings, tally.named(entry.seats))
        return standings

    async def splits(self) -> Splits:
        with contextlib.suppress(ValidationError):
            return _SPLITS.validate_json(await self._redis.hget(self._cache, "splits") or "")
        return Splits()

    async def keep_splits(self, splits: Splits) -> bool:
        return await self._keep({"splits": _SPLITS.dump_json(splits)})


def _checkpoint(count: int) -> str:
    """Named as a ruler's marks are long, so that a few of them reach far back and are closest near the end."""
    return _CHECKPOINTS[min((count & -count).bit_length(), len(_CHECKPOINTS)) - 1]


def _usable(cached: str | bytes | None, timezone: str, length: int) -> Tally | None:
    try:
        tally = _TALLY.validate_json(cached or "")
    except ValidationError:
        return None
    return tally if (tally.edition, tally.timezone) == (EDITION, timezone) and tally.entries <= length else None

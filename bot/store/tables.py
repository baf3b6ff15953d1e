"""Loading a channel's table, and committing the next."""

import secrets
from base64 import urlsafe_b64encode
from collections.abc import Iterable
from hashlib import blake2s
from typing import Literal, cast

from redis.asyncio import Redis

from bot.decide.clock import DAY, patience
from bot.decide.draft import Decision
from bot.model.house_rules import House
from bot.model.identity import Channel, door_of
from bot.model.table import Snapshot, State
from bot.store import formats, keys
from bot.store.connection import script, together

Outcome = Literal["done", "repeated", "conflict"]

_AFTERLIFE = 3 * DAY  # how long untold news, a proposal and the latest events outlast their table
_MOST_TABLES = 20  # that are remembered for one person


class Tables:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._load = script(redis, "load")
        self._commit = script(redis, "commit")
        self._told = script(redis, "told")

    async def load(self, channel: Channel) -> Snapshot:
        stored, version, told, turn, announced, seen, hint, house, entries = await self._load(_keys_of(channel))
        state = formats.read_state(stored, channel.door) if stored else State()
        return Snapshot(
            state,
            formats.read_house(house) if house else House(),
            version=int(version or 0),
            entries=entries,
            told=int(told or 0),
            announced=float(announced) if state.table and turn == str(state.table.turn) else None,
            seen=seen or "",
            hint=hint or "",
        )

    async def commit(self, channel: Channel, before: Snapshot, decision: Decision, event: str, hint: str) -> Outcome:
        table, house = decision.state.table, decision.house
        return await self._run(
            channel,
            before.version,
            event,
            formats.write(decision.state),
            formats.write(house) if house != before.house else "",
            hint,
            _AFTERLIFE + (patience(table, house) if table else house.pace or DAY),
            *map(formats.write, decision.entries),
        )

    async def note_refused(self, channel: Channel, event: str) -> Outcome:
        return await self._run(channel, 0, event, "", "", "", _AFTERLIFE)

    async def _run(self, channel: Channel, version: int, event: str, *rest: str | bytes | int) -> Outcome:
        arguments = [version, _short(event), secrets.token_urlsafe(3), *rest]
        return cast(Outcome, await self._commit(_keys_of(channel), arguments))

    async def mark_told(self, channel: Channel, snapshot: Snapshot, now: float) -> tuple[int, float]:
        """Gives the table's version by now, and when the snapshot's turn was first announced."""
        turn = snapshot.state.table.turn if snapshot.state.table else 0
        version, announced = await self._told([keys.of_channel(channel, "table")], [snapshot.state.counted, turn, now])
        return int(version), float(announced)

    async def note_seats(self, channel: Channel, people: Iterable[str], now: float) -> None:
        """Only a hint, written before the commit: whoever follows it looks at the table again."""
        for key in (keys.tables_of(person) for person in people):
            trim = ("ZREMRANGEBYRANK", key, 0, -_MOST_TABLES - 1)
            await together(self._redis, ("ZADD", key, now, channel.id), trim, ("EXPIRE", key, 365 * DAY))

    async def of_person(self, person: str) -> list[Channel]:
        """Where the person may be sitting, the latest first."""
        ids = await self._redis.zrevrange(keys.tables_of(person), 0, -1)
        return [Channel(door_of(person), str(id)) for id in ids]


def _keys_of(channel: Channel) -> list[str]:
    return [keys.of_channel(channel, "table"), keys.of_channel(channel, "ledger"), keys.of_channel(channel, "house")]


def has_seen(snapshot: Snapshot, event: str) -> bool:
    return f" {_short(event)}." in snapshot.seen


def _short(event: str) -> str:
    """Every event is kept at the same length, which is how the script drops the oldest."""
    return urlsafe_b64encode(blake2s(event.encode(errors="replace"), digest_size=6).digest()).decode()

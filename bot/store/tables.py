"""Loading a channel's table, and committing the next."""

import secrets
from base64 import urlsafe_b64encode
from collections.abc import Iterable
from hashlib import blake2s
from typing import Literal, cast

from pydantic import TypeAdapter
from redis.asyncio import Redis

from bot.decide.clock import DAY, patience
from bot.decide.draft import Decision
from bot.house import House
from bot.ledger.entries import ENTRY
from bot.people import Channel
from bot.store import keys
from bot.store.connection import script
from bot.table import Snapshot, State

Outcome = Literal["done", "repeated", "conflict"]

STATE, HOUSE = TypeAdapter(State), TypeAdapter(House)
_AFTERLIFE = 3 * DAY  # how long untold news, a proposal and the latest events outlast their table
_MOST_TABLES = 20  # that are remembered for one person


class Tables:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._commit = script(redis, "commit")
        self._told = script(redis, "told")

    async def load(self, channel: Channel) -> Snapshot:
        async with self._redis.pipeline() as together:
            together.hgetall(keys.of_channel(channel, "table"))
            together.get(keys.of_channel(channel, "house"))
            together.llen(keys.of_channel(channel, "ledger"))
            stored, house, entries = await together.execute()
        state = STATE.validate_json(stored["state"]) if "state" in stored else State()
        announced = state.table is not None and stored.get("announced_turn") == str(state.table.turn)
        return Snapshot(
            state,
            HOUSE.validate_json(house) if house else House(),
            version=int(stored.get("version", 0)),
            entries=entries,
            told=int(stored.get("told", 0)),
            announced=float(stored["announced_at"]) if announced else None,
            seen=stored.get("seen", ""),
            hint=stored.get("hint", ""),
        )

    async def commit(self, channel: Channel, before: Snapshot, decision: Decision, event: str, hint: str) -> Outcome:
        table, house = decision.state.table, decision.house
        return await self._run(
            channel,
            before.version,
            event,
            STATE.dump_json(decision.state),
            HOUSE.dump_json(house) if house != before.house else "",
            hint,
            _AFTERLIFE + (patience(table, house) if table else house.pace or DAY),
            *map(ENTRY.dump_json, decision.entries),
        )

    async def note_refused(self, channel: Channel, event: str) -> Outcome:
        return await self._run(channel, 0, event, "", "", "", _AFTERLIFE)

    async def _run(self, channel: Channel, version: int, event: str, *rest: str | bytes | int) -> Outcome:
        parts: tuple[keys.Part, ...] = ("table", "ledger", "house")
        arguments = [version, _short(event), secrets.token_urlsafe(3), *rest]
        return cast(Outcome, await self._commit([keys.of_channel(channel, part) for part in parts], arguments))

    async def mark_told(self, channel: Channel, snapshot: Snapshot, now: float) -> tuple[int, float]:
        """Gives the table's version by now, and when the snapshot's turn was first announced."""
        turn = snapshot.state.table.turn if snapshot.state.table else 0
        version, announced = await self._told([keys.of_channel(channel, "table")], [snapshot.state.counted, turn, now])
        return int(version), float(announced)

    async def note_seats(self, channel: Channel, people: Iterable[str], now: float) -> None:
        """Only a hint, written before the commit: whoever follows it looks at the table again."""
        async with self._redis.pipeline(transaction=False) as together:
            for person in people:
                key = keys.tables_of(channel.door, person)
                together.zadd(key, {channel.id: now})
                together.zremrangebyrank(key, 0, -_MOST_TABLES - 1)
                together.expire(key, 365 * DAY)
            await together.execute()

    async def of_person(self, door: str, person: str) -> list[Channel]:
        """Where the person may be sitting, the latest first."""
        ids = await self._redis.zrevrange(keys.tables_of(door, person), 0, -1)
        return [Channel(door, str(id)) for id in ids]


def has_seen(snapshot: Snapshot, event: str) -> bool:
    return f" {_short(event)}." in snapshot.seen


def _short(event: str) -> str:
    """Every event is kept at the same length, which is how the script drops the oldest."""
    return urlsafe_b64encode(blake2s(event.encode(errors="replace"), digest_size=6).digest()).decode()

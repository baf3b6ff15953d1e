"""Removing a person's or a channel's data. It is the one thing that ever rewrites a ledger."""

import asyncio
import contextlib
import secrets

from redis.asyncio import Redis
from redis.exceptions import ResponseError

from bot.decide.forgetting import entry_without, table_without
from bot.model.identity import Channel, Person, account_of, is_computer
from bot.model.ledger import RoundEntry
from bot.service.transaction import Channels
from bot.store import keys
from bot.store.connection import on_every_node
from bot.store.survey import KEPT, every_channel


async def everyone(channels: Channels) -> dict[Channel, dict[str, str]]:
    """Each channel of a door, with the ids and names of the people whom it knows."""
    found = await every_channel(channels.world.redis)
    return {channel: await _people(channels, channel) for channel in found if channel.door == channels.door.name}


async def forget_channel(redis: Redis, channel: Channel) -> None:
    await redis.delete(*(keys.of_channel(channel, part) for part in (*KEPT, "tally")))
    await _drop_memos(redis, channel.door, channel.id)


async def forget_person(channels: Channels, id: str) -> None:
    """Their own chat goes whole. In a group, their rounds stay under a name and an id that are nobody's."""
    redis, door = channels.world.redis, channels.door.name
    await forget_channel(redis, Channel.direct(id))
    sat_at = await channels.tables.of_person(id)
    for channel, people in (await everyone(channels)).items():
        if id in people or channel in sat_at:
            await _forget_in(channels, channel, id)
    await redis.delete(keys.tables_of(id))
    await _drop_memos(redis, door, account_of(id))


async def compact(redis: Redis) -> None:
    """What was deleted stays in Redis's append-only file until that is written afresh."""
    with contextlib.suppress(ResponseError):  # a hosted Redis may not allow it, and sees to it by itself
        await on_every_node(redis, "BGREWRITEAOF")
        # An embedded server is stopped next, which would break the rewrite off.
        while await _rewriting(redis):  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def _rewriting(redis: Redis) -> bool:
    nodes = await on_every_node(redis, "INFO", "persistence")
    return any(node.get("aof_rewrite_in_progress") or node.get("aof_rewrite_scheduled") for node in nodes)


async def _people(channels: Channels, channel: Channel) -> dict[str, str]:
    scene = await channels.look(channel)
    people = {channel.person: "?"} if channel.person else {}
    async for _, entry in scene.ledger.entries(1, scene.snapshot.entries):
        named = [seat[:2] for seat in entry.seats] if isinstance(entry, RoundEntry) else [(entry.by, entry.name)]
        people.update(named)
    state = scene.snapshot.state
    people.update((player.id, player.name) for player in (state.table.everyone if state.table else ()))
    people.update([(state.proposal.by.id, state.proposal.by.name)] if state.proposal else [])
    return {id: name for id, name in people.items() if not is_computer(id)}


async def _forget_in(channels: Channels, channel: Channel, id: str) -> None:
    redis, scene, outcome = channels.world.redis, await channels.look(channel), "conflict"
    mark = secrets.token_hex(8)
    nobody = Person(f"forgotten:{mark}", scene.words("someone", mark=mark[:4]))
    # The table first, so that no round can end with the person in it once the ledger has been gone through.
    while outcome == "conflict":
        outcome, scene = await channels.commit(scene, table_without(channels.draft(scene), id, nobody), mark)
    async for number, entry in scene.ledger.entries(1, (await channels.tables.load(channel)).entries):
        if (changed := entry_without(entry, id, nobody)) != entry:
            await scene.ledger.rewrite(number, changed)
    await redis.delete(keys.of_channel(channel, "tally"))
    await _drop_memos(redis, channel.door, channel.id)


async def _drop_memos(redis: Redis, door: str, about: str) -> None:
    async for key in redis.scan_iter(f"{keys.memos_about(door, about)}*", count=1000):
        await redis.delete(key)

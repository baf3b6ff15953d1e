"""Takes up an evening where a release left it: its Redis, and the chats as they then were on each platform.

This runs on the release too, which is how the sample knows what each old button did.
"""

import contextlib
import re
from random import Random
from unittest.mock import patch

from simcord.backend.models import Message

from engine.card import DECK
from tests.platforms import discord, line
from tests.platforms.seen import Button, Seen

PUBLIC_URL = "https://jhd.test"


async def dump(redis):
    """Each key as its type, its value and the seconds that it has left.

    An RDB file would load only in a Redis as new as the one that wrote it, and its keys would run out.
    """
    readers = {
        "string": redis.get,
        "hash": redis.hgetall,
        "list": lambda key: redis.lrange(key, 0, -1),
        "zset": lambda key: redis.zrange(key, 0, -1, withscores=True),
    }
    kinds = {key: await redis.type(key) for key in sorted(await redis.keys())}
    return {key: [kind, await readers[kind](key), await redis.ttl(key)] for key, kind in kinds.items()}


async def load(world, sample):
    for key, (kind, value, seconds) in sample["redis"].items():
        match kind:
            case "string":
                await world.redis.set(key, value)
            case "hash":
                await world.redis.hset(key, mapping=value)
            case "list":
                await world.redis.rpush(key, *value)
            case "zset":
                await world.redis.zadd(key, dict(value))
        if seconds > 0:
            await world.redis.expire(key, seconds)
    world.clock.now = sample["now"] + 5
    world.chance.decks.append(Random(1).sample(DECK, len(DECK)))


class _LineGroup(line.Group):
    def __init__(self, platform, kept):
        super().__init__(platform, "group", kept["id"])
        self.people = {name: line.Group.person(self, name, id) for name, id in kept["people"].items()}

    def person(self, name):
        return self.people[name]


class _DiscordGroup(discord.Group):
    def __init__(self, platform, kept):
        backend = platform.backend

        def next_id_is(id):
            return patch.object(backend, "snowflake", return_value=int(id))

        with next_id_is(kept["id"]):
            super().__init__(platform, platform.group().id)
        self.people = {}
        for name, id in kept["people"].items():
            with next_id_is(id):
                self.people[name] = super().person(name)
            with next_id_is(kept["dms"][name]):
                backend.get_dm_channel(int(id))

    def person(self, name):
        return self.people[name]


@contextlib.asynccontextmanager
async def on_line(world, sample):
    """Gives the groups by name."""
    await load(world, sample)
    async with line.line_with_bot(world, PUBLIC_URL) as platform:
        for chat, messages in sample["line"]["chats"].items():
            platform.chats[chat] = [Seen(text, [Button(*each) for each in buttons]) for text, buttons in messages]
        yield {name: _LineGroup(platform, kept) for name, kept in sample["line"]["groups"].items()}


@contextlib.asynccontextmanager
async def on_discord(world, sample):
    await load(world, sample)
    async with discord.discord_with_bot(world) as platform:
        backend = platform.backend
        backend.advance_clock(sample["discord"]["now"] + 5 - backend.clock.now().timestamp())
        groups = {name: _DiscordGroup(platform, kept) for name, kept in sample["discord"]["groups"].items()}
        for kept in sample["discord"]["messages"]:
            backend.messages[kept["channel_id"]][kept["id"]] = Message(**kept | {"author_id": backend.bot_user.id})
        await platform.settled()
        platform.sent.clear()
        yield groups


DOORS = {"line": on_line, "discord": on_discord}


def in_sight(person, where):
    return person.private if where == "private" else getattr(person, "screen", person.group.messages)


def words(messages):
    """Without a deal's seal, which is chance."""
    return [re.sub(r"\b(?=\d*[a-f])[0-9a-f]{8,}\b", "(seal)", str(each)) for each in messages]


async def answer_to(world, sample, tap):
    async with DOORS[tap["door"]](world, sample) as groups:
        person = groups[tap["group"]].person(tap["person"])
        return words(await person.tap(in_sight(person, tap["where"])[tap["message"]].buttons[tap["button"]]))

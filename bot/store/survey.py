"""Finding every channel that Redis holds anything of."""

from redis.asyncio import Redis

from bot.model.identity import Channel
from bot.store import keys

KEPT: tuple[keys.Part, ...] = ("table", "house", "ledger")  # all else can be made again from these


async def every_channel(redis: Redis) -> list[Channel]:
    found = {keys.channel_in(key) for part in KEPT async for key in redis.scan_iter(keys.every(part), count=1000)}
    return sorted(found, key=str)

"""Reaching the Redis that the settings name."""

import contextlib
from collections.abc import AsyncIterator

from redis.asyncio import Redis
from redis.exceptions import AuthenticationError, RedisError

from adapters.cli.settings import Settings
from adapters.failure import WrongSetting
from bot.store.connection import connect
from bot.store.embedded import InUse, embedded_redis
from bot.store.program import OLDEST_REDIS, CannotStart


@contextlib.asynccontextmanager
async def open_redis(settings: Settings, beside_the_bot: bool) -> AsyncIterator[Redis]:
    """`beside_the_bot` uses the embedded server of a bot that is running, instead of being refused."""
    async with contextlib.AsyncExitStack() as stack:
        try:
            url = settings.redis_url or await stack.enter_async_context(embedded_redis(settings.jhd_data_dir))
        except CannotStart as error:
            if not (beside_the_bot and isinstance(error, InUse)):
                raise WrongSetting(str(error)) from None
            url = error.url
        try:
            redis = await stack.enter_async_context(connect(url))
            version = str((await redis.info("server"))["redis_version"])
        except AuthenticationError:
            raise WrongSetting("Redis refused the name or password in REDIS_URL.") from None
        except (RedisError, ValueError, TypeError) as error:
            place = url.rpartition("@")[2].partition("?")[0]
            raise WrongSetting(f"No Redis answers at {place} ({type(error).__name__}). Check REDIS_URL.") from None
        if int(version.partition(".")[0]) < OLDEST_REDIS:
            raise WrongSetting(f"REDIS_URL names Redis {version}, and jhd needs {OLDEST_REDIS} or newer.")
        yield redis


async def answers(redis: Redis) -> bool:
    try:
        return bool(await redis.ping())
    except RedisError:
        return False

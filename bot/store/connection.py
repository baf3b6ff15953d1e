"""The connection to Redis, and its scripts."""

from importlib.resources import files

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import ExponentialWithJitterBackoff
from redis.commands.core import AsyncScript


def connect(url: str) -> Redis:
    """A client whose pool waits for a free connection, and which tries again after losing one."""
    pool = BlockingConnectionPool.from_url(
        url,
        decode_responses=True,
        max_connections=16,
        timeout=10,
        socket_timeout=10,
        socket_connect_timeout=5,
        retry=Retry(ExponentialWithJitterBackoff(base=0.1, cap=0.5), retries=4),
    )
    return Redis.from_pool(pool)


def script(redis: Redis, name: str) -> AsyncScript:
    return redis.register_script((files("bot.store") / f"{name}.lua").read_text("utf-8"))

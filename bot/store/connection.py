"""The connection to one Redis or to a cluster. The rest of the store uses only what both can do."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import cache
from hashlib import sha1
from importlib.resources import files
from typing import Any, cast

from redis.asyncio import BlockingConnectionPool, Redis, RedisCluster
from redis.asyncio.retry import Retry
from redis.backoff import ExponentialWithJitterBackoff
from redis.exceptions import ConnectionError, NoScriptError, ReadOnlyError, RedisClusterException, TimeoutError

RedisCommand = tuple[str | bytes | float, ...]

_LEFT_ALONE = 0.5  # seconds after Redis has failed to answer


@dataclass(frozen=True, slots=True)
class Reach:
    """How to reach a Redis."""

    connections: int = 8
    verify: bool | str = True  # a TLS certificate; a text is the file of the authority that signed it

    def options(self, url: str) -> dict[str, Any]:
        tls: dict[str, Any] = {}
        if url.startswith("rediss:") and self.verify is not True:
            tls = (
                {"ssl_ca_certs": self.verify} if self.verify else {"ssl_cert_reqs": "none", "ssl_check_hostname": False}
            )
        return tls | {
            "decode_responses": True,
            "encoding_errors": "replace",  # so that one damaged value does not fail all that were asked for with it
            "max_connections": self.connections,
            "socket_timeout": 3,
            "socket_connect_timeout": 3,
            # A command is sent again on a new connection, which is also what meets a host's idle disconnects.
            "retry": Retry(ExponentialWithJitterBackoff(base=0.1, cap=0.4), retries=3),
        }


class _Breaker:
    """Once one command has waited in vain the next fail at once, so that players hear of it while they can be told."""

    def __init__(self) -> None:
        self._until = 0.0

    async def run(self, send: Callable[..., Awaitable[Any]], *command: Any, **options: Any) -> Any:
        if time.monotonic() < self._until:
            raise ConnectionError("Redis has just failed to answer")
        try:
            return await send(*command, **options)
        except (ConnectionError, TimeoutError, RedisClusterException) as error:
            self._until = time.monotonic() + _LEFT_ALONE
            if isinstance(error, RedisClusterException):  # which is no RedisError
                raise ConnectionError("no node of the cluster answers") from error
            raise


class _Single(Redis):
    breaker: _Breaker
    boarding: tuple[list[RedisCommand], asyncio.Task[list[Any]]] | None = None

    async def execute_command(self, *command: Any, **options: Any) -> Any:
        async with self._following_failover():
            return await self.breaker.run(super().execute_command, *command, **options)

    @contextlib.asynccontextmanager
    async def _following_failover(self) -> AsyncIterator[None]:
        """A server that has become a replica keeps its connections. New ones reach whichever has its address now."""
        try:
            yield
        except ReadOnlyError:
            await self.connection_pool.disconnect(inuse_connections=False)
            raise

    async def in_order(self, commands: Sequence[RedisCommand]) -> list[Any]:
        """All that is asked in one turn of the event loop shares a trip, which costs far more than a command does."""
        batch, trip = self.boarding = self.boarding or ([], asyncio.create_task(self._leave()))
        start = len(batch)
        batch += commands
        answers = (await asyncio.shield(trip))[start : start + len(commands)]
        for error in (answer for answer in answers if isinstance(answer, Exception)):
            async with self._following_failover():
                raise error
        return answers

    async def _leave(self) -> list[Any]:
        assert self.boarding
        batch, self.boarding = self.boarding[0], None
        return await _piped(self, batch, transaction=False)


class _Cluster(RedisCluster):
    breaker: _Breaker
    places: asyncio.Semaphore  # its own pools raise when they are full, and do not wait

    async def execute_command(self, *command: Any, **options: Any) -> Any:
        if command[0] in ("CLUSTER SLOTS", "COMMAND GETKEYS"):  # what it asks in the middle of another command
            return await super().execute_command(*command, **options)
        async with self.places:
            return await self.breaker.run(super().execute_command, *command, **options)

    async def in_order(self, commands: Sequence[RedisCommand]) -> list[Any]:
        return [await self.execute_command(*command) for command in commands]


def connect(url: str, reach: Reach | None = None) -> Redis:
    client = cast(
        _Single, _Single.from_pool(BlockingConnectionPool.from_url(url, timeout=10, **(reach or Reach()).options(url)))
    )
    client.breaker = _Breaker()
    return client


def connect_cluster(url: str, reach: Reach) -> Redis:
    """`url` is any of its nodes."""
    client = cast(_Cluster, _Cluster.from_url(url, **reach.options(url)))
    client.breaker, client.places = _Breaker(), asyncio.Semaphore(reach.connections - 1)  # one is for listening
    return cast(Redis, client)


async def on_every_node(redis: Redis, *command: str) -> list[Any]:
    if isinstance(cluster := cast(object, redis), RedisCluster):
        return [await cluster.execute_command(*command, target_nodes=node) for node in cluster.get_primaries()]
    return [await redis.execute_command(*command)]  # type: ignore[no-untyped-call]


def script(name: str, keys: Sequence[str], *arguments: str | bytes | float) -> RedisCommand:
    return "EVALSHA", _scripts()[name][0], len(keys), *keys, *arguments


async def send(redis: Redis, *commands: RedisCommand) -> list[Any]:
    """In their order, and in one trip; on a cluster, where the keys lie on different nodes, in a trip each.

    They may be sent again, as after a lost answer, so none may do harm the second time.
    """
    try:
        return await cast(_Single, redis).in_order(commands)
    except NoScriptError:
        for _, source in _scripts().values():
            await redis.script_load(source)
        return await cast(_Single, redis).in_order(commands)


async def together(redis: Redis, *commands: RedisCommand) -> list[Any]:
    """As one step. All their keys share a hash tag."""
    async with redis.places if isinstance(redis, _Cluster) else contextlib.nullcontext():
        return await _piped(redis, commands, transaction=True)


async def _piped(redis: Any, commands: Sequence[RedisCommand], transaction: bool) -> list[Any]:
    pipeline = redis.pipeline(transaction=transaction)
    for command in commands:
        pipeline.execute_command(*command)
    return list(await redis.breaker.run(pipeline.execute, raise_on_error=transaction))


@cache
def _scripts() -> dict[str, tuple[str, str]]:
    """Each one's hash and text."""
    texts = {
        file.name[:-4]: file.read_text("utf-8") for file in files("bot.store").iterdir() if file.name[-4:] == ".lua"
    }
    return {name: (sha1(text.encode()).hexdigest(), text) for name, text in texts.items()}

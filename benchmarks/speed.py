"""A move through the LINE webhook, against a floor measured in the same run; and what a table and a round take up."""

import asyncio
import contextlib
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

import aiohttp
from aiohttp.test_utils import TestServer
from redis.asyncio import Redis

from adapters.cli.embedded_redis import embedded_redis
from benchmarks.load import SECRET, Caller, Tap, open_tables
from bot.model.identity import Channel
from bot.store import keys
from bot.store.connection import connect, together

TABLES, AT_ONCE, MANY, REPEATS = 100, 25, 100_000, 3


class Server(NamedTuple):
    address: str
    pid: int

    @property
    def cpu(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


@contextlib.asynccontextmanager
async def running(folder: str, environment: dict[str, str], *command: str) -> AsyncIterator[Server]:
    process = await asyncio.create_subprocess_exec(*command, cwd=folder, env=environment, stdout=subprocess.PIPE)
    try:
        assert process.stdout
        while not (found := re.search(rb"http://127.0.0.1:\d+", line := await process.stdout.readline())):
            assert line, "it did not start"
        yield Server(found[0].decode(), process.pid)
    finally:
        process.kill()
        await process.wait()


async def flat_out(caller: Caller, server: Server, scripts: list[list[Tap]]) -> tuple[float, float]:
    """Moves a second, and the server's milliseconds of CPU for each."""
    waiting, start, cpu = list(scripts), time.perf_counter(), server.cpu

    async def play() -> None:
        while waiting:
            for tap in waiting.pop():
                await caller.call(server.address, tap)

    await asyncio.gather(*(play() for _ in range(AT_ONCE)))
    moves = sum(map(len, scripts))
    return moves / (time.perf_counter() - start), 1000 * (server.cpu - cpu) / moves


async def paced(caller: Caller, server: Server, scripts: list[list[Tap]], rate: float) -> list[float]:
    """Milliseconds to each reply. Taps come at random, from tables that are at every stage of their rounds."""
    chance, times, lanes = Random(0), [], AT_ONCE
    waiting = list(scripts)

    async def play(lane: int) -> None:
        await asyncio.sleep(lane * len(scripts[0]) / rate)
        due = time.perf_counter()
        while waiting:
            for tap in waiting.pop():
                due += chance.expovariate(rate / lanes)
                await asyncio.sleep(due - time.perf_counter())
                times.append(1000 * await caller.call(server.address, tap))

    await asyncio.gather(*map(play, range(lanes)))
    return times


async def calls(redis: Redis) -> int:
    """Scripts, and the only commands that a move sends outside one."""
    counts = await redis.info("commandstats")
    return sum(counts.get(f"cmdstat_{name}", {}).get("calls", 0) for name in ("evalsha", "lindex", "lrange"))


async def used(redis: Redis) -> int:
    memory = await redis.info("memory")
    return int(memory["used_memory"] - memory["mem_clients_normal"] - memory["mem_aof_buffer"])


async def crowd(redis: Redis, like: Channel) -> None:
    table = keys.of_channel(like, "table")
    for start in range(0, MANY - TABLES, 100):
        others = (keys.of_channel(Channel(like.door, f"C{at:032}"), "table") for at in range(start, start + 100))
        await together(redis, *(("COPY", table, other) for other in others))


async def measure(redis: Redis, caller: Caller, floor: Server, bot: Server) -> None:
    chance = Random(0)
    for server in (floor, bot):  # to warm them up
        await flat_out(caller, server, await open_tables(redis, 20, chance))

    async def both() -> list[float]:
        """The floor's rate and CPU, the bot's, and its round trips. They take turns, and the middle run counts."""
        runs = []
        for _ in range(REPEATS):
            scripts = await open_tables(redis, TABLES, chance)
            least, before = await flat_out(caller, floor, scripts), await calls(redis)
            ours = await flat_out(caller, bot, scripts)
            runs.append((*least, *ours, (await calls(redis) - before) / sum(map(len, scripts))))
            ledgers = [keys.of_channel(Channel("line", script[0][0]), "ledger") for script in scripts]
            assert await redis.exists(*ledgers) == TABLES, "not every round was played to its end"
            await redis.delete(*(key.replace("ledger", "table") for key in ledgers))
        return [median(column) for column in zip(*runs, strict=True)]

    floor_rate, floor_cpu, rate, cpu, trips = await both()
    print(f"moves a second: floor {floor_rate:.0f}, bot {rate:.0f}, ratio {rate / floor_rate:.2f}")
    print(
        f"CPU a move: floor {floor_cpu:.2f} ms, bot {cpu:.2f} ms; round trips a move, round's end included: {trips:.2f}"
    )
    scripts = [script[:-5] for script in await open_tables(redis, 2 * TABLES, chance)]
    (least_rate, _), (our_rate, _) = [await flat_out(caller, server, scripts) for server in (floor, bot)]
    print(
        f"the same, with no round's end: floor {least_rate:.0f}, bot {our_rate:.0f}, ratio {our_rate / least_rate:.2f}"
    )
    scripts = await open_tables(redis, TABLES, chance)
    least, ours = [quantiles(await paced(caller, server, scripts, rate / 2), n=100) for server in (floor, bot)]
    for name, at in (("median", 49), ("p99", 98)):
        figures = f"floor {least[at]:.1f} ms, bot {ours[at]:.1f} ms, ratio {ours[at] / least[at]:.1f}"
        print(f"{name} at {rate / 2:.0f} a second: {figures}")

    entries = [each for key in await redis.keys(keys.every("ledger")) for each in await redis.lrange(key, 0, -1)]
    await redis.rpush("rounds", *entries)
    print(f"a finished round: {int(await redis.memory_usage('rounds', 0) or 0) / len(entries):.0f} bytes")
    await redis.flushall()
    empty = await used(redis)
    scripts = await open_tables(redis, 2 * TABLES, chance, moves=16)
    print(f"an open table, with its people's keys: {(await used(redis) - empty) / len(scripts):.0f} bytes")

    await crowd(redis, Channel("line", scripts[0][0][0]))
    floor_after, _, rate_after, cpu_after, _ = await both()
    change = (floor_after / rate_after) / (floor_rate / rate)
    print(f"with {MANY:,} open tables: {rate_after:.0f} a second, {cpu_after:.2f} ms; {change:.2f} times the cost")


async def main() -> None:
    async with contextlib.AsyncExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        url = await stack.enter_async_context(embedded_redis(Path(folder)))
        caller = Caller(await stack.enter_async_context(aiohttp.ClientSession()))
        line = await stack.enter_async_context(TestServer(caller.app, access_log=None))
        environment = {
            "PYTHONPATH": str(Path(__file__).parents[1]),
            "REDIS_URL": url,
            "PORT": "0",
            "LINE_CHANNEL_SECRET": SECRET,
            "LINE_CHANNEL_ACCESS_TOKEN": "token",
            "LINE_API_BASE": str(line.make_url("")).rstrip("/"),
        }
        floor = await stack.enter_async_context(running(folder, environment, sys.executable, "-m", "benchmarks.floor"))
        jhd = str(Path(sys.executable).with_name("jhd"))
        bot = await stack.enter_async_context(running(folder, environment, jhd, "serve"))
        await measure(await stack.enter_async_context(connect(url)), caller, floor, bot)


if __name__ == "__main__":
    asyncio.run(main())

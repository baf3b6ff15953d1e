"""Redis servers on loopback, set up as hosts have them."""

import asyncio
import contextlib
import os
import resource
import socket
import subprocess

from redis.asyncio import Redis


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


async def until(holds):
    """For a change of which a server gives no word."""
    async with asyncio.timeout(60):
        while not (found := await holds()):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return found


@contextlib.contextmanager
def full_disk(*pids):
    """No file of these processes can grow."""
    for pid in pids:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
    try:
        yield
    finally:
        for pid in pids:
            with contextlib.suppress(ProcessLookupError):
                resource.prlimit(pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)


@contextlib.asynccontextmanager
async def full_memory(redis):
    await redis.config_set("maxmemory", 1)
    try:
        yield
    finally:
        await redis.config_set("maxmemory", 0)


class RedisServer:
    def __init__(self, program, folder, tls=False, **settings):
        folder.mkdir(exist_ok=True)
        self.port = settings.pop("port", None) or free_port()
        listening = {"port": 0, "tls_port": self.port} if tls else {"port": self.port}
        settings = {
            "bind": "127.0.0.1",
            "dir": folder,
            "save": "",
            "repl_diskless_sync_delay": 0,
            **listening,
            **settings,
        }
        self._command = [
            program,
            *(each for name, value in settings.items() for each in (f"--{name.replace('_', '-')}", str(value))),
        ]
        self.url = f"redis://127.0.0.1:{self.port}"
        self.client = Redis.from_url(self.url, decode_responses=True)

    async def start(self):
        # It ignores SIGXFSZ as Python does, so that a write to a `full_disk` fails as on a real one.
        self.process = await asyncio.create_subprocess_exec(
            *self._command, stdout=subprocess.PIPE, env={**os.environ, "LC_ALL": "C"}, restore_signals=False
        )
        while b"ready to accept" not in (line := await self.process.stdout.readline()).lower():
            assert line, "Redis did not start"
        self._draining = asyncio.create_task(self.process.stdout.read())

    async def kill(self):
        with contextlib.suppress(ProcessLookupError):
            self.process.kill()
        await asyncio.shield(self._draining)
        await self.process.wait()
        await self.client.aclose()

    async def is_primary(self):
        return (await self.client.info("replication"))["role"] == "master"

    async def is_level_with(self, primary):
        """As its replica, and with all of it in its own append-only file."""
        theirs, ours = await primary.client.info("replication"), await self.client.info("replication", "persistence")
        return (
            ours.get("master_link_status") == "up"
            and ours["master_replid"] == theirs["master_replid"]
            and ours["master_repl_offset"] >= theirs["master_repl_offset"]
            and not (ours["aof_rewrite_in_progress"] or ours["aof_rewrite_scheduled"])
        )

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()


@contextlib.asynccontextmanager
async def cluster(program, folder, replicas=False, in_front=None, **settings):
    """Three shards, each with a third of the slots. Gives the servers of each, its primary first.

    `in_front` gives, for a server's port, another at which the cluster is to say that it is.
    """
    settings = {"cluster_enabled": "yes", "appendonly": "yes", "cluster_require_full_coverage": "no"} | settings
    async with contextlib.AsyncExitStack() as stack:
        nodes, buses = [], []
        for at in range(6 if replicas else 3):
            port, bus = free_port(), free_port()
            announced = {"cluster_announce_port": await in_front(port)} if in_front else {}
            server = RedisServer(program, folder / f"node{at}", port=port, cluster_port=bus, **announced, **settings)
            nodes.append(await stack.enter_async_context(server))
            buses.append(bus)
            await server.client.execute_command("CLUSTER", "SET-CONFIG-EPOCH", at + 1)
            if at < 3:
                slots = 16384 * at // 3, 16384 * (at + 1) // 3 - 1
                await server.client.execute_command("CLUSTER", "ADDSLOTSRANGE", *slots)
            for other, its_bus in zip(nodes[:-1], buses, strict=False):
                await server.client.execute_command("CLUSTER", "MEET", "127.0.0.1", other.port, its_bus)
        for node in nodes:
            await until(lambda node=node: _knows_every_slot(node))
        for primary, replica in zip(nodes, nodes[3:], strict=False):
            await replica.client.execute_command("CLUSTER", "REPLICATE", await id_of(primary))
        yield [nodes[at::3] for at in range(3)]


async def id_of(node):
    return await node.client.execute_command("CLUSTER", "MYID")


async def _knows_every_slot(node):
    said = str(await node.client.execute_command("CLUSTER", "INFO"))
    return "cluster_state:ok" in said and "cluster_slots_assigned:16384" in said

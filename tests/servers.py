"""Redis servers on loopback, set up as hosts have them."""

import asyncio
import contextlib
import os
import socket
import subprocess

from redis.asyncio import Redis


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class RedisServer:
    def __init__(self, program, folder, tls=False, **settings):
        folder.mkdir(exist_ok=True)
        self.port, self._folder = free_port(), folder
        listening = {"port": 0, "tls_port": self.port} if tls else {"port": self.port}
        settings = {"bind": "127.0.0.1", "dir": folder, "save": "", **listening, **settings}
        self._command = [
            program,
            *(each for name, value in settings.items() for each in (f"--{name.replace('_', '-')}", str(value))),
        ]
        self.url = f"redis://127.0.0.1:{self.port}"

    async def start(self):
        self._process = await asyncio.create_subprocess_exec(
            *self._command, stdout=subprocess.PIPE, env={**os.environ, "LC_ALL": "C"}
        )
        while b"ready to accept" not in (line := await self._process.stdout.readline()).lower():
            assert line, "Redis did not start"
        self._draining = asyncio.create_task(self._process.stdout.read())

    async def kill(self):
        with contextlib.suppress(ProcessLookupError):
            self._process.kill()
        await self._draining
        await self._process.wait()

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()


@contextlib.asynccontextmanager
async def cluster(program, folder):
    """Three nodes, each with a third of the slots. Gives a client for each, and the first one's address."""
    async with contextlib.AsyncExitStack() as stack:
        nodes, buses = [], [free_port() for _ in range(3)]
        for at, bus in enumerate(buses):
            server = RedisServer(
                program, folder / f"node{at}", cluster_enabled="yes", cluster_port=bus, appendonly="yes"
            )
            await stack.enter_async_context(server)
            nodes.append(
                await stack.enter_async_context(Redis(host="127.0.0.1", port=server.port, decode_responses=True))
            )
            await nodes[-1].execute_command("CLUSTER", "ADDSLOTSRANGE", 16384 * at // 3, 16384 * (at + 1) // 3 - 1)
            await nodes[0].execute_command("CLUSTER", "MEET", "127.0.0.1", server.port, bus)
        async with asyncio.timeout(60):
            for node in nodes:
                while "cluster_state:ok" not in str(await node.execute_command("CLUSTER", "INFO")):  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
        yield nodes, server.url

"""`jhd serve` processes behind a balancer."""

import asyncio
import contextlib
import re
import signal
import subprocess
import time
from pathlib import Path

from tests.processes import JHD, environment
from tests.servers import free_port


class Worker:
    def __init__(self, folder, settings):
        self._folder, self._settings = folder, settings | {"PORT": str(port := free_port())}
        self.address, self.log = f"http://127.0.0.1:{port}", folder / f"worker-{port}.log"
        self.up, self.slowest_drain = False, 0

    async def start(self, session):
        with self.log.open("a") as log:
            self._process = await asyncio.create_subprocess_exec(
                JHD,
                "serve",
                cwd=self._folder,
                env=environment(self._folder, self._settings),
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        async with asyncio.timeout(200):
            while not self.up:
                assert self._process.returncode is None, self.log.read_text()
                await asyncio.sleep(0.1)
                with contextlib.suppress(OSError):
                    async with session.get(f"{self.address}/healthz") as response:
                        self.up = response.status == 200

    async def stop(self, how):
        self.up, start = False, time.monotonic()
        with contextlib.suppress(ProcessLookupError):
            self._process.send_signal(how)
        status = await self._process.wait()
        if how == signal.SIGTERM:
            assert status == 0, self.log.read_text()[-2000:]
            self.slowest_drain = max(self.slowest_drain, time.monotonic() - start)

    @property
    def mebibytes(self):
        """Resident, where there is a /proc to say."""
        with contextlib.suppress(OSError, TypeError):
            return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{self._process.pid}/status").read_text())[1]) / 1024
        return 0

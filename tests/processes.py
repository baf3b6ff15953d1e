"""The `jhd` command, in a process of its own."""

import asyncio
import contextlib
import os
import subprocess
import sys
from pathlib import Path

from adapters.cli.settings import Settings
from tests.platforms import line

JHD = str(Path(sys.executable).with_name("jhd"))


def environment(folder, settings):
    """Nothing of the developer's own settings or data."""
    inherited = {name: value for name, value in os.environ.items() if name.lower() not in Settings.model_fields}
    return inherited | {"JHD_DATA_DIR": str(folder / "data"), "PORT": "0"} | settings


def line_settings(platform):
    return {"LINE_CHANNEL_SECRET": line.SECRET, "LINE_CHANNEL_ACCESS_TOKEN": line.TOKEN, "LINE_API_BASE": platform.url}


def jhd(folder, *arguments, input="", program=JHD, **settings):
    return subprocess.run(
        [program, *map(str, arguments)],
        cwd=folder,
        env=environment(folder, settings),
        input=input,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


class Served:
    def __init__(self, process):
        self.process, self.output = process, ""

    async def line(self, start):
        """Waits for a line of its output, and gives the rest of it."""
        async with asyncio.timeout(120):
            while not (found := [each for each in self.output.split("\n") if start in each]):
                more = await self.process.stdout.readline()
                assert more, f"jhd serve ended: {self.output}"
                self.output += more.decode()
        return found[0].partition(start)[2]

    async def end(self, signal):
        self.process.send_signal(signal)
        self.output += (await self.process.stdout.read()).decode()
        return await self.process.wait()


@contextlib.asynccontextmanager
async def serving(folder, program=JHD, flags=(), **settings):
    process = await asyncio.create_subprocess_exec(
        program,
        "serve",
        *flags,
        cwd=folder,
        env=environment(folder, settings),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    try:
        served = Served(process)
        served.address = await served.line("Listening on ")
        yield served
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.terminate()
        await process.wait()

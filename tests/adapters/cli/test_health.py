"""When the disk is full, the health check, the log and `jhd doctor` say so."""

import signal

from tests.adapters.cli.test_doctor import doctor
from tests.processes import JHD, serving
from tests.servers import RedisServer, full_disk, until


async def says(session, served):
    async with session.get(f"{served.address}/healthz") as response:
        return response.status, await response.text()


async def is_well(session, served):
    return await says(session, served) == (200, "ok")


async def test_the_disk_of_a_redis_of_ones_own(tmp_path, redis_server, session):
    server = RedisServer(redis_server, tmp_path / "redis", appendonly="yes")
    settings, cause = {"REDIS_URL": server.url}, "Redis cannot write to its disk, which may be full (MISCONF)"
    async with server, serving(tmp_path, **settings) as served:
        with full_disk(server.process.pid):
            assert cause in (await doctor(tmp_path, **settings))[1]
            assert await says(session, served) == (503, cause)
        await until(lambda: is_well(session, served))
        await served.end(signal.SIGTERM)
    assert [line.partition("Health: ")[2] for line in served.output.splitlines()[-2:]] == [f"{cause}.", "ok."]


async def test_the_disk_of_the_embedded_redis(tmp_path, session):
    cause = "The disk of JHD_DATA_DIR is full or cannot be written (File too large)"
    (cramped := tmp_path / "cramped").write_text(f'#!/bin/sh\nulimit -f 0\nexec {JHD} "$@"')
    cramped.chmod(0o700)
    async with serving(tmp_path) as served:
        redis = int((tmp_path / "data" / "redis.pid").read_text())
        with full_disk(served.process.pid, redis):
            assert await says(session, served) == (503, cause)
            assert cause in (await doctor(tmp_path, program=cramped))[1]
            async with session.ws_connect(f"{served.address}/socket") as socket:  # which writes that a page is open
                await socket.send_json({"table": "t" * 20, "secret": "m" * 32, "visible": True})
                assert await served.line("The embedded Redis stopped; starting it again. ") == f"{cause}."
        await until(lambda: is_well(session, served))

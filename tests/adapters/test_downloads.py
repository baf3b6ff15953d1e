"""A download that does not reach its end."""

import asyncio
from urllib.parse import urlsplit

import aiohttp
import pytest
from aiohttp import web

from adapters import http
from bot.service.downloads import Downloads


@pytest.mark.parametrize("caller_hangs_up", [True, False])
async def test_it_is_an_error_in_the_log_only_if_the_fault_is_ours(party, line, monkeypatch, caplog, caller_hangs_up):
    await party.play_out()
    (offer,) = await party.host.ask("export")

    async def endless(*_):
        while caller_hangs_up:
            yield b"row\n"
            await asyncio.sleep(0)
        raise ConnectionResetError

    monkeypatch.setattr(Downloads, "read", endless)
    runner = web.AppRunner(http.application([line.bot]))  # a TestServer would cancel the handler, and `serve` does not
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    link = f"http://127.0.0.1:{runner.addresses[0][1]}{urlsplit(offer.buttons[0].action['uri']).path}"
    async with aiohttp.ClientSession() as session, session.get(link) as response:
        if caller_hangs_up:
            assert await response.content.readline() == b"row\n"
        else:
            with pytest.raises(aiohttp.ClientPayloadError):
                await response.read()
    await runner.cleanup()
    assert any(each.levelname == "ERROR" for each in caplog.records) != caller_hangs_up

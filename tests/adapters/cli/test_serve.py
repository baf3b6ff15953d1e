"""`jhd serve` itself, with its embedded Redis, against both stand-ins on loopback."""

import asyncio
import contextlib
import fcntl
import os
import signal
import socket
import stat
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.async_api import expect

from bot.store.connection import connect
from bot.store.ledgers import Ledger
from engine.settlement import settle
from tests.platforms import discord_loopback, line
from tests.platforms.players import NAMES, DiscordParty, LineParty
from tests.platforms.web import Phone, chromium
from tests.processes import jhd, line_settings, serving

ROOT = Path(__file__).parents[3]


@pytest.fixture
async def stand_in():
    async with line.Line().running() as platform:
        yield platform


@contextlib.asynccontextmanager
async def on_line(folder, platform, **settings):
    async with serving(folder, **line_settings(platform), **settings) as served:
        platform.webhook = f"{served.address}/line/webhook"
        yield served


def embedded(folder):
    return connect(f"unix://{folder}/data/redis.sock")


def redis_pid(folder):
    return int((folder / "data" / "redis.pid").read_text())


async def redis_has_stopped(folder):
    with (folder / "data" / "redis.lock").open() as lock:
        await asyncio.wait_for(asyncio.to_thread(fcntl.flock, lock, fcntl.LOCK_EX), 60)


async def assert_scored_once(redis, party):
    ledger = Ledger(redis, party.group.channel)
    entry = await ledger.round(1)
    assert [seat.net for seat in entry.seats] == list(settle(entry.record().round).net)
    assert await ledger.entry(2) is None
    assert len(party.results) == 1


@pytest.fixture
def folder(tmp_path_factory, redis_server):
    """Short, so that the socket is in it."""
    return tmp_path_factory.mktemp("s")


@pytest.mark.parametrize("redis_too", [False, True])
async def test_a_line_round_outlives_kill_9(folder, stand_in, redis_too):
    async with embedded(folder) as redis:
        async with on_line(folder, stand_in) as served:
            party = LineParty(stand_in.group(), redis, NAMES[:3])
            await party.sit_down()
            await party.deal()
            for _ in range(8):
                await party.turn()
            if redis_too:
                served.process.send_signal(signal.SIGSTOP)
                os.kill(redis_pid(folder), signal.SIGKILL)
            await served.end(signal.SIGKILL)
        async with on_line(folder, stand_in) as served:
            await party.play_out()
            await assert_scored_once(redis, party)
            assert await served.end(signal.SIGTERM) == 0
    assert line.SECRET not in served.output
    assert line.TOKEN not in served.output


async def test_a_discord_round_outlives_kill_9(folder):
    async with discord_loopback.Loopback().running() as platform, embedded(folder) as redis:
        settings = {"DISCORD_TOKEN": discord_loopback.TOKEN, "DISCORD_API_BASE": platform.url}
        party = DiscordParty(platform.group(), redis, NAMES[:2])

        async def turn():
            await platform.changes.until(lambda: party.to_act() or not party.playing)
            if party.playing:
                await party.turn()

        async with serving(folder, **settings) as served:
            assert f"client_id={platform.backend.application_id}" in await served.line("Discord invite link: ")
            await platform.changes.until(lambda: platform.connected)
            await party.sit_down()
            await party.deal()
            for _ in range(8):
                await turn()
            await served.end(signal.SIGKILL)
            await platform.changes.until(lambda: not platform.connected)
        async with serving(folder, **settings) as served:
            await platform.changes.until(lambda: platform.connected)
            for _ in range(60):
                await turn()
            await assert_scored_once(redis, party)
            assert await served.end(signal.SIGINT) == 0
    assert discord_loopback.TOKEN not in served.output


async def test_a_killed_redis_is_started_again_with_the_table_in_it(folder, stand_in):
    async with on_line(folder, stand_in) as served:
        mei = stand_in.group().person("Mei")
        await mei.ask("start")
        os.kill(redis_pid(folder), signal.SIGKILL)
        await served.line("starting it again")
        async with asyncio.timeout(60):
            while (await stand_in.session.get(f"{served.address}/healthz")).status != 200:
                pass
        assert "已入座 2 人" in (await mei.ask("computer"))[-1].text


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
async def test_the_embedded_redis_is_private_and_stops_with_the_bot(folder, stand_in, how):
    async with on_line(folder, stand_in, PUBLIC_URL="https://jhd.example/") as served, embedded(folder) as redis:
        assert await served.line("LINE webhook: ") == "https://jhd.example/line/webhook"
        assert await redis.config_get("port", "appendfsync") == {"port": "0", "appendfsync": "always"}
        assert stat.S_IMODE((folder / "data" / "redis.sock").stat().st_mode) == 0o600
        await served.end(how)
    await redis_has_stopped(folder)


async def test_a_second_bot_on_one_data_folder_is_refused_and_a_backup_is_not(folder, stand_in):
    async with on_line(folder, stand_in):
        await stand_in.group().person("Mei").ask("start")
        second = await asyncio.to_thread(jhd, folder, "serve", **line_settings(stand_in))
        assert "Another jhd is running" in second.stderr
        assert "Channels: 1." in (await asyncio.to_thread(jhd, folder, "backup", "saved")).stdout


async def test_a_refused_token_and_a_taken_port_each_get_one_line(folder, stand_in, redis_url):
    async with discord_loopback.Loopback().running() as platform:
        with socket.create_server(("127.0.0.1", 0)) as taken:
            for settings, named in (
                ({"DISCORD_TOKEN": "wrong", "DISCORD_API_BASE": platform.url}, "Discord refused DISCORD_TOKEN"),
                (line_settings(stand_in) | {"LINE_CHANNEL_ACCESS_TOKEN": "wrong"}, "LINE refused"),
                (line_settings(stand_in) | {"PORT": str(taken.getsockname()[1])}, "already in use"),
            ):
                ended = await asyncio.to_thread(jhd, folder, "serve", REDIS_URL=redis_url, **settings)
                assert (ended.returncode, ended.stderr.count("\n"), named in ended.stderr) == (1, 1, True)


async def test_it_runs_from_a_wheel_outside_the_checkout(folder, stand_in):
    """The libraries are this environment's; the project is only what the wheel holds."""
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    await asyncio.to_thread(subprocess.run, build, cwd=ROOT, check=True, capture_output=True)
    (wheel,) = folder.glob("*.whl")
    await asyncio.to_thread(subprocess.run, [sys.executable, "-m", "zipfile", "-e", wheel, folder / "site"], check=True)
    libraries = Path(pytest.__file__).parents[1]
    program = folder / "jhd"
    # -S leaves out the editable install, which would find the checkout.
    program.write_text(f"#!{sys.executable} -S\nfrom adapters.cli.main import jhd\njhd()\n")
    program.chmod(0o700)
    async with on_line(folder, stand_in, program=program, PYTHONPATH=f"{folder / 'site'}:{libraries}"):
        assert "已入座 1 人" in (await stand_in.group().person("Mei").say("撿紅點"))[-1].text
    assert {"page/main.js", "page/index.html", "pictures/font.otf"} <= {
        f"{each.parent.name}/{each.name}" for each in folder.rglob("*")
    }


async def test_with_no_token_it_serves_the_web_table_and_a_page_outlives_kill_9(folder):
    async with chromium() as browser:
        mei = await Phone.of(browser)
        async with serving(folder) as served:
            await mei.arrive(await served.line("Web table: "), "小美", "開一桌，找朋友")
            await expect(mei.page.locator(".sitters li")).to_have_count(1)
            await served.end(signal.SIGKILL)
        await expect(mei.page.get_by_text("連線中")).to_be_visible()
        await mei.tap("普通電腦")
        async with serving(folder, PORT=served.address.rpartition(":")[2]) as served:
            await expect(mei.page.locator(".sitters li")).to_have_count(2)
            assert await served.end(signal.SIGTERM) == 0


@pytest.mark.parametrize(("settings", "status"), [({}, 404), ({"JHD_WEB": "on"}, 200)])
async def test_beside_a_platform_web_tables_are_off_unless_asked_for(folder, stand_in, settings, status):
    async with on_line(folder, stand_in, LINE_LIFF_ID=line.LIFF_ID, **settings) as served:
        assert (await stand_in.session.get(served.address)).status == status
        assert (await stand_in.session.get(f"{served.address}/sheet")).status == 200

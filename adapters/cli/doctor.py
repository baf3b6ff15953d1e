"""`jhd doctor`: looks at all that a host has to set up, and says how to mend what is wrong. It changes nothing."""

import asyncio
from collections.abc import AsyncIterator

import aiohttp
import click
from redis.asyncio import Redis
from redis.exceptions import RedisError, ResponseError

from adapters.cli.settings import Settings
from adapters.cli.store import open_redis, refuse_a_wiped_disk
from adapters.failure import Finding, WrongSetting, fine, unsure, wrong
from adapters.web import SHEET
from bot.store.connection import on_every_node
from bot.store.upkeep import takes_writes

_WAIT = 10  # seconds


def doctor() -> bool:
    """Whether nothing is wrong."""

    async def report() -> bool:
        well = True
        async for finding in _findings():
            click.echo(f"{finding.verdict:7}{finding.text}")
            well &= finding.verdict != "WRONG"
        return well

    return asyncio.run(report())


async def _findings() -> AsyncIterator[Finding]:
    try:
        settings = Settings.read()
    except WrongSetting as error:
        yield wrong(str(error))
        return
    on = {"Discord": settings.discord_token, "LINE": settings.line_channel_secret, "the web table": settings.web_is_on}
    doors = ", ".join(name for name, setting in on.items() if setting)
    yield (
        fine(f"The settings turn on {doors}.")
        if doors
        else wrong("No door is on. Set JHD_WEB=on, or a platform's token.")
    )
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(_WAIT)) as session:
        for part in (
            _store(settings),
            _discord(settings, session),
            _address(settings, session),
            _line(settings, session),
        ):
            async for finding in part:
                yield finding


async def _store(settings: Settings) -> AsyncIterator[Finding]:
    try:
        refuse_a_wiped_disk(settings)
        async with open_redis(settings, beside_the_bot=True) as redis:
            where = "at REDIS_URL" if settings.redis_url else f"in {settings.jhd_data_dir}"
            if await takes_writes(redis):
                yield fine(f"Redis {where} answers and takes writes.")
            else:
                yield wrong(f"Redis {where} refuses writes. See whether it is a replica, or out of memory or disk.")
            yield await _persistence(redis)
            yield await _eviction(redis)
    except WrongSetting as error:
        yield wrong(str(error))
    except RedisError as error:
        yield wrong(f"Redis failed midway ({type(error).__name__}). Look at its log.")


async def _persistence(redis: Redis) -> Finding:
    nodes = await on_every_node(redis, "INFO", "persistence")
    if any("aof_enabled" not in node for node in nodes):
        return unsure("Redis does not say whether it writes to disk. Ask its provider.")
    if not all(node["aof_enabled"] for node in nodes):
        return wrong("Redis keeps no append-only file, so a restart loses scores. Set appendonly yes.")
    try:
        syncs = {node["appendfsync"] for node in await on_every_node(redis, "CONFIG GET", "appendfsync")}
    except (ResponseError, KeyError):
        return unsure("Redis keeps an append-only file, and does not say how often it is synced.")
    if syncs != {"always"}:
        return unsure(
            "Redis keeps an append-only file, but a power cut may lose the last moves. Set appendfsync always."
        )
    return fine("Redis writes each move to disk before it is confirmed.")


async def _eviction(redis: Redis) -> Finding:
    nodes = await on_every_node(redis, "INFO", "memory")
    policies = {node.get("maxmemory_policy", "noeviction") for node in nodes if node.get("maxmemory")} - {"noeviction"}
    if policies:
        return wrong(f"When full, Redis throws keys away ({min(policies)}). Set maxmemory-policy noeviction.")
    return fine("Redis throws no key away.")


async def _discord(settings: Settings, session: aiohttp.ClientSession) -> AsyncIterator[Finding]:
    if token := settings.discord_token:
        from adapters.discord.checkup import check

        async for finding in check(session, token.get_secret_value(), settings.discord_api_base):
            yield finding


async def _line(settings: Settings, session: aiohttp.ClientSession) -> AsyncIterator[Finding]:
    if token := settings.line_channel_access_token:
        from adapters.line.checkup import check

        async for finding in check(token.get_secret_value(), settings.line_api_base, settings.public_url):
            yield finding
    if liff_id := settings.line_liff_id:
        endpoint = f"{settings.public_url or '<your public address>'}{SHEET}"
        if settings.public_url and liff_id not in await _page(session, endpoint):
            yield wrong(f"{endpoint} is not the hand sheet of this LINE_LIFF_ID. Start the bot with these settings.")
        else:
            yield unsure(
                f"LINE_LIFF_ID has the right form, and LINE tells a bot no more. In its console, the endpoint must "
                f"be {endpoint}, the scopes openid and chat_message.write, and Login channel "
                f"{liff_id.partition('-')[0]} published, under the bot's provider."
            )


async def _address(settings: Settings, session: aiohttp.ClientSession) -> AsyncIterator[Finding]:
    if not settings.public_url:
        return
    if settings.line_channel_secret and not settings.public_url.startswith("https://"):
        yield wrong("PUBLIC_URL is not HTTPS, and LINE calls nothing else. See the README for a way to get one.")
    if (said := await _page(session, f"{settings.public_url}/healthz")) == "ok":
        yield fine("The bot answers at PUBLIC_URL.")
    else:
        known = said.startswith(("Redis ", "Discord ", "The bot "))
        cause = f"it says: {'; '.join(said.splitlines())}" if known else "start it, and check the proxy or tunnel"
        yield wrong(f"No healthy bot answers at PUBLIC_URL; {cause}.")


async def _page(session: aiohttp.ClientSession, url: str) -> str:
    try:
        async with session.get(url) as response:
            return await response.text(errors="replace")
    except (aiohttp.ClientError, TimeoutError):
        return ""

"""Logging in, and staying connected."""

import asyncio
import logging
from collections.abc import Callable

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from adapters.discord.client import Client
from adapters.failure import WrongSetting
from bot.bot import Bot
from bot.logs import report

log = logging.getLogger(__name__)

# Discord resets a token after 1,000 logins in a day. These two allow a crash loop some 700.
_LOGINS_AN_HOUR = 20
_PAUSE = 120  # seconds
_HOUR = 3600


async def run_discord(
    bot: Bot, token: str, api_base: str | None, public_url: str | None, invite: Callable[[str], None]
) -> None:
    """Runs until it is cancelled, or a setting turns out to be wrong."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    wait = 1
    while True:
        try:
            async with Client(bot, public_url) as client:
                await _log_in(client, token, api_base)
                invite(client.invite_link)
                await _keep_out_of_a_crash_loop(bot)
                await _attend(client, bot)
        except discord.LoginFailure:
            raise WrongSetting(
                "Discord refused DISCORD_TOKEN. Reset the token on the application's Bot page."
            ) from None
        except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
            report(log, f"Discord did not answer at {api_base or 'its own address'}; trying again in {wait} s", error)
        await asyncio.sleep(wait)
        wait = min(wait * 2, _PAUSE)


async def _log_in(client: Client, token: str, api_base: str | None) -> None:
    if api_base:
        Route.BASE = api_base
    await client.login(token)
    if api_base:
        # The library does not ask for the gateway's address by itself.
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL((await client.http.request(Route("GET", "/gateway")))["url"])


async def _keep_out_of_a_crash_loop(bot: Bot) -> None:
    memos, now = bot.memos("logins", list[float], _HOUR), bot.clock()
    recent = [at for at in await memos.get("gateway") or [] if at > now - _HOUR]
    if len(recent) >= _LOGINS_AN_HOUR:
        log.warning("The bot has connected to Discord %d times in an hour, and waits %d s.", len(recent), _PAUSE)
        await asyncio.sleep(_PAUSE)
    await memos.put("gateway", [*recent, bot.clock()])


async def _attend(client: Client, bot: Bot) -> None:
    timers = asyncio.create_task(bot.crier.keep_time(client.courier.deliver))
    try:
        await client.connect()
    finally:
        timers.cancel()
        await asyncio.wait([timers])

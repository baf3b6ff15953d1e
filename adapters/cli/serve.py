"""Building the bot from its settings, and running it."""

import asyncio
import contextlib
import os
import signal
from functools import partial

import click
from aiohttp import web

from adapters import discord, http, line
from adapters.cli.settings import Settings
from adapters.cli.store import answers, open_redis
from adapters.failure import WrongSetting
from bot.bot import Bot
from bot.channels import World


def serve(settings: Settings) -> None:
    if not (settings.discord_token or settings.line_channel_secret):
        raise WrongSetting(
            "No platform is set up. Put DISCORD_TOKEN, or LINE_CHANNEL_SECRET and LINE_CHANNEL_ACCESS_TOKEN, "
            "in the environment or a .env file; the README says where to get them."
        )
    with contextlib.suppress(asyncio.CancelledError):
        asyncio.run(_serve(settings))


async def _serve(settings: Settings) -> None:
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task is not None
    for stop in (signal.SIGINT, signal.SIGTERM):
        loop.add_signal_handler(stop, lambda: task.cancelling() or task.cancel())
    async with contextlib.AsyncExitStack() as stack:
        redis = await stack.enter_async_context(open_redis(settings, beside_the_bot=False))
        world = World(redis, settings.jhd_language)
        on_line, on_discord = Bot(world, line.DOOR), Bot(world, discord.DOOR)
        app = http.application([on_line, on_discord], partial(answers, redis))

        # Each SDK is slow to import, and so is imported only if its platform is on.
        if (secret := settings.line_channel_secret) and (token := settings.line_channel_access_token):
            from adapters.line.webhook import line_door

            keys = secret.get_secret_value(), token.get_secret_value()
            door = line_door(on_line, *keys, settings.line_api_base, settings.public_url)
            app.router.add_post(line.WEBHOOK, (await stack.enter_async_context(door)).receive)

        address = await _listen(stack, app, settings)
        click.echo(f"Data: {'at REDIS_URL' if settings.redis_url else settings.jhd_data_dir}")
        click.echo(f"Listening on {address}")
        if settings.line_channel_secret:
            click.echo(f"LINE webhook: {settings.public_url or 'https://<your public address>'}{line.WEBHOOK}")

        if token := settings.discord_token:
            from adapters.discord.session import run_discord

            await run_discord(
                on_discord,
                token.get_secret_value(),
                settings.discord_api_base,
                settings.public_url,
                invite=lambda link: click.echo(f"Discord invite link: {link}"),
            )
        await asyncio.Event().wait()


async def _listen(stack: contextlib.AsyncExitStack, app: web.Application, settings: Settings) -> str:
    # No access log: a download's address is a secret.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=3)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    try:
        await web.TCPSite(runner, settings.host, settings.port).start()
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else "no such address"
        raise WrongSetting(f"Cannot listen on HOST {settings.host}, PORT {settings.port}: {cause}.") from None
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    return f"http://{host}:{runner.addresses[0][1]}"

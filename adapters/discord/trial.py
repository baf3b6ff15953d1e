"""Posting, editing and deleting messages in a channel, to see whether Discord takes them."""

from collections.abc import AsyncIterator, Mapping

import aiohttp
import discord
from discord.http import Route

from adapters.discord.checkup import API
from adapters.discord.render import Message
from adapters.failure import WrongSetting
from adapters.proxy import proxy_for


async def refusals(
    token: str, api_base: str | None, channel: int, messages: Mapping[str, Message]
) -> AsyncIterator[str]:
    """It does not connect to the gateway, so a bot that is running is not disturbed."""
    Route.BASE = api_base or Route.BASE
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with discord.Client(
        intents=discord.Intents(guilds=True),
        allowed_mentions=discord.AllowedMentions.none(),
        proxy=proxy_for(api_base or API),
    ) as client:
        try:
            await client.login(token)
            for kind, message in messages.items():
                try:
                    await _try(client.get_partial_messageable(channel), message)
                except discord.HTTPException as error:
                    if error.status != 400:
                        raise
                    yield f"Discord refused {kind} ({' '.join(error.text.split())}). Please report it."
        except (discord.Forbidden, discord.NotFound) as error:
            raise WrongSetting(
                f"Discord keeps the bot from that channel ({error.text}). Check the ID, and that the bot may view "
                "it, send messages, embed links and attach files."
            ) from None
        except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
            raise WrongSetting(f"Discord failed midway ({type(error).__name__}). Try again.") from None


async def _try(channel: discord.PartialMessageable, message: Message) -> None:
    posted = await channel.send(**await message.to_send(), silent=True)
    try:
        await posted.edit(**await message.to_edit())
    finally:
        await posted.delete()

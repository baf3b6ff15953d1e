"""The least that a Discord bot can do: write once to Redis, and answer a button by editing its message."""

import os

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.store.connection import connect


class Client(discord.Client):
    async def setup_hook(self) -> None:
        self._redis = connect(os.environ["REDIS_URL"])
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL((await self.http.request(Route("GET", "/gateway")))["url"])
        print(f"Connecting to {Route.BASE}", flush=True)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self._redis.set(f"floor:{interaction.channel_id}", str(interaction.data))
        await interaction.response.edit_message(content="ok")


if __name__ == "__main__":
    Route.BASE = os.environ["DISCORD_API_BASE"]
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    Client(intents=discord.Intents(guilds=True), max_messages=None).run(os.environ["DISCORD_TOKEN"], log_handler=None)

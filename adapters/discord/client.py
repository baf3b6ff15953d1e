"""The discord.py client: no privileged intent, and no cache."""

import json
import logging
from typing import Any

import discord
from discord import app_commands

from adapters.discord import slash
from adapters.discord.courier import Courier
from adapters.discord.interactions import Interactions
from adapters.discord.render import read_button, short_hash
from bot.runtime.logs import report
from bot.service.bot import Bot

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True
)
_YEAR = 365 * 86400


class _Tree(app_commands.CommandTree):
    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError, /) -> None:
        report(log, "A command failed", error)


class Client(discord.Client):
    def __init__(self, bot: Bot, public_url: str | None, **options: Any) -> None:
        super().__init__(
            **options,
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            allowed_mentions=discord.AllowedMentions.none(),
        )
        self._connected = False
        self.courier = Courier(self, bot)
        self.interactions = Interactions(bot, self.courier, public_url)
        self._synced = bot.memos("commands", str, _YEAR)
        self._jhd = slash.group(bot, self.interactions)
        self.tree = _Tree(self)
        self.tree.add_command(self._jhd)

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    @property
    def is_connected(self) -> bool:
        return self._connected

    async def on_connect(self) -> None:
        self._connected = True

    async def on_resumed(self) -> None:
        self._connected = True

    async def on_disconnect(self) -> None:
        self._connected = False

    async def setup_hook(self) -> None:
        """Discord rations the creation of commands, so they are sent only when they have changed."""
        await self.tree.set_translator(translator := slash.Translator())
        digest = short_hash(json.dumps(await self._jhd.get_translated_payload(self.tree, translator), sort_keys=True))
        application = str(self.application_id)
        if await self._synced.get(application) != digest or not await self.tree.fetch_commands():
            await self.tree.sync()
            await self._synced.put(application, digest)

    async def on_message(self, message: discord.Message) -> None:
        if not message.flags.ephemeral:
            announcement = message.author == self.user and not message.interaction_metadata
            await self.courier.chatter.note(message.channel.id, message.id, announcement)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component and interaction.data:
            place, asked = read_button(str(interaction.data.get("custom_id")))
            await self.interactions.handle(interaction, asked, place)


class ShardedClient(Client, discord.AutoShardedClient):
    @property
    def is_connected(self) -> bool:
        return len(self.shards) == len(self.shard_ids or ()) and not any(
            each.is_closed() for each in self.shards.values()
        )

    async def setup_hook(self) -> None:
        if 0 in (self.shard_ids or ()):
            await super().setup_hook()

"""Answering one interaction, whether or not the answer had to be put off."""

import io
from collections.abc import Mapping

import discord

from adapters.discord.posted import Kept, Sheet
from adapters.discord.render import Message

Attachments = Mapping[str, bytes]


class Response:
    def __init__(self, interaction: discord.Interaction, now: float) -> None:
        self._interaction, self._now = interaction, now
        self._channel = interaction.channel_id or 0
        self._thinking = False  # a placeholder waits for a command's answer

    async def put_off(self) -> None:
        """Discord voids an interaction that has had no answer in three seconds."""
        if not self._interaction.response.is_done():
            self._thinking = self._interaction.message is None
            await self._interaction.response.defer(ephemeral=self._thinking, thinking=self._thinking)

    async def update(self, message: Message) -> Kept | Sheet:
        """Redraws the message that was tapped."""
        interaction, tapped = self._interaction, self._interaction.message
        assert tapped is not None
        if interaction.response.is_done():
            await interaction.edit_original_response(**await message.to_edit())
        else:
            await interaction.response.edit_message(**await message.to_edit())
        return self._sheet(message) if tapped.flags.ephemeral else Kept(self._channel, tapped.id, message.digest)

    async def send(self, message: Message, private: bool, files: Attachments | None = None) -> Kept | Sheet | None:
        """Gives a way to edit the message later, if there is one."""
        interaction, thinking, self._thinking = self._interaction, self._thinking, False
        if not interaction.response.is_done():
            sent = await interaction.response.send_message(**await message.to_send(*_files(files)), ephemeral=private)
            return self._sheet(message) if private else Kept(self._channel, sent.message_id or 0, message.digest)
        if thinking and private:
            await interaction.edit_original_response(**await message.to_edit(*_files(files)))
            return self._sheet(message)
        if thinking:
            # Until it is filled, the first follow-up would take the placeholder's place, and be as private as it is.
            await interaction.edit_original_response(content="…")
        follow = interaction.followup.send
        followed = await follow(**await message.to_send(*_files(files)), ephemeral=private, wait=True)
        if thinking:
            await interaction.delete_original_response()
        return None if private else Kept(self._channel, followed.id, message.digest)

    def _sheet(self, message: Message) -> Sheet:
        return Sheet(self._interaction.token, self._now, message.digest)


def _files(files: Attachments | None) -> list[discord.File]:
    return [discord.File(io.BytesIO(data), name) for name, data in (files or {}).items()]

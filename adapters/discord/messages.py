"""Posting, editing and deleting by id, with no cache."""

import contextlib
from collections.abc import Callable
from typing import Any

import discord
from cachetools import LRUCache
from discord.http import Route, handle_message_parameters

from adapters.discord.posted import Kept, Sheet
from adapters.discord.render import Message, short_hash

_DELETED, _EDITS_RATIONED, _ARCHIVED = 10008, 30046, 50083
_CHANNEL_GONE, _LOCKED = 10003, 160005
_EDITED_FREELY = 3600  # seconds; edits of an older message are rationed
_EDITS_REMEMBERED = 5000


def shut_out(error: discord.HTTPException) -> bool:
    """Whether trying again would only count toward a ban."""
    return error.status == 403 or error.code in (_CHANNEL_GONE, _LOCKED)


class Messages:
    def __init__(self, client: discord.Client, clock: Callable[[], float]) -> None:
        self._client, self._clock = client, clock
        self._last_edits = LRUCache[int, str](_EDITS_REMEMBERED)

    async def post(
        self, channel: int, message: Message, what: str, mention: int | None = None, silent: bool = False
    ) -> Kept:
        """Posting the same `what` again within a few minutes, as after a crash, gives the first message back."""
        users = [discord.Object(mention)] if mention else False
        sent = await self._client.get_partial_messageable(channel).send(
            **await message.to_send(),
            silent=silent,
            nonce=short_hash(f"{channel} {what}"),
            allowed_mentions=discord.AllowedMentions(everyone=False, users=users, roles=False, replied_user=False),
        )
        return Kept(channel, sent.id, message.digest)

    async def edit(self, kept: Kept, message: Message) -> bool:
        """False if the message cannot be edited, and another must take its place."""
        self._last_edits[kept.id] = message.digest
        try:
            await self._partial(kept.channel, kept.id).edit(**await message.to_edit())
        except discord.HTTPException as error:
            if error.code not in (_DELETED, _EDITS_RATIONED, _ARCHIVED):
                raise
            return False
        return True

    async def edit_sheet(self, sheet: Sheet, message: Message) -> bool:
        """False if its reader has dismissed it."""
        # The library has a call for this only on a live interaction, and `Webhook.edit_message` would escape the @.
        path = "/webhooks/{webhook_id}/{webhook_token}/messages/@original"
        route = Route("PATCH", path, webhook_id=self._client.application_id, webhook_token=sheet.token)
        try:
            with handle_message_parameters(**await message.to_edit()) as parts:
                body: dict[str, Any] = (
                    {"files": parts.files, "form": parts.multipart} if parts.files else {"json": parts.payload}
                )
                await self._client.http.request(route, **body)
        except discord.HTTPException:
            return False
        return True

    async def keep(self, kept: Kept, message: Message) -> Kept:
        """Makes a message show this, or puts a new one in its place."""
        # If another worker has edited it since we did, there is no knowing whose edit landed last.
        if kept.digest == message.digest and self._last_edits.get(kept.id, kept.digest) == kept.digest:
            return kept
        young = self._clock() - discord.utils.snowflake_time(kept.id).timestamp() < _EDITED_FREELY
        if young and await self.edit(kept, message):
            return kept._replace(digest=message.digest)
        return await self.move_down(kept, message)

    async def move_down(self, kept: Kept, message: Message) -> Kept:
        fresh = await self.post(kept.channel, message, f"{kept.id} {message.digest}", silent=True)
        await self.delete(kept.channel, kept.id)
        return fresh

    async def newer(self, kept: Kept | None, drawn: Kept) -> Kept:
        """Of two messages that show one thing, the lower in the chat stays."""
        self._last_edits[drawn.id] = drawn.digest
        if kept is None or kept.id == drawn.id:
            return drawn
        older, newer = sorted((kept, drawn), key=lambda each: each.id)
        await self.delete(older.channel, older.id)
        return newer

    async def delete(self, channel: int, id: int) -> None:
        # One that stays is only untidy: its buttons are still checked.
        with contextlib.suppress(discord.HTTPException):
            await self._partial(channel, id).delete()

    def _partial(self, channel: int, id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel).get_partial_message(id)

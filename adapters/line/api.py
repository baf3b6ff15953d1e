"""The calls made to LINE. There is no push among them."""

from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import orjson
from aiohttp import ClientError, ClientSession, ClientTimeout
from linebot.v3.messaging import (
    ApiException,
    AsyncApiClient,
    AsyncMessagingApi,
    Configuration,
    TestWebhookEndpointRequest,
)

from adapters.line.events import Source

Json = dict[str, Any]

_HOST = "https://api.line.me"
_REPLY_TIME = 10  # seconds
_NAME_TIME = 1  # a name is fetched before the commit, and the webhook has two seconds in all

TOKEN_REFUSED = "LINE refused LINE_CHANNEL_ACCESS_TOKEN. Issue a new one in its console."

# All the ways in which a call fails. The last is an answer that cannot be read.
FAILURES: tuple[type[Exception], ...] = (ApiException, ClientError, TimeoutError, ValueError)


class Api:
    def __init__(self, token: str, base: str | None) -> None:
        configuration = Configuration(host=base, access_token=token)
        configuration.connection_pool_maxsize = 1000  # so that chats whose replies hang do not use them all up
        self._base = base
        self._client = AsyncApiClient(configuration)
        self._messaging = AsyncMessagingApi(self._client)
        self._headers = self._client.default_headers | {"Authorization": f"Bearer {token}"}
        # The SDK's connections, in a session that does not look for a proxy in a thread at every call.
        connector, proxied = self._client.rest_client.pool_manager.connector, _is_proxied(base or _HOST)
        timeout = ClientTimeout(_REPLY_TIME)
        self._session = ClientSession(connector=connector, connector_owner=False, trust_env=proxied, timeout=timeout)

    async def aclose(self) -> None:
        await self._session.close()
        await self._client.close()

    async def own_id(self) -> str:
        """The id by which a link opens a chat with the bot."""
        return str((await self._messaging.get_bot_info(_request_timeout=_REPLY_TIME)).basic_id)

    async def name_of(self, source: Source) -> str:
        # Only the member profiles are given for someone who is not the bot's friend.
        messaging, user = self._messaging, source.user_id
        if source.group_id:
            call = messaging.get_group_member_profile(source.group_id, user, _request_timeout=_NAME_TIME)
        elif source.room_id:
            call = messaging.get_room_member_profile(source.room_id, user, _request_timeout=_NAME_TIME)
        else:
            call = messaging.get_profile(user, _request_timeout=_NAME_TIME)
        return str((await call).display_name)

    async def group_name(self, group: str) -> str:
        return str((await self._messaging.get_group_summary(group, _request_timeout=_NAME_TIME)).group_name)

    async def user_of(self, id_token: str, liff_id: str) -> str | None:
        """Whom LINE Login vouches for; None if it does not. A LIFF id begins with its Login channel's."""
        form = {"id_token": id_token, "client_id": liff_id.partition("-")[0]}
        async with self._session.post(f"{self._base or _HOST}/oauth2/v2.1/verify", data=form) as response:
            if response.status in (400, 401, 403):
                return None
            response.raise_for_status()
            return str((await response.json())["sub"])

    async def reply(self, token: str, messages: list[Json], quiet: bool) -> None:
        # As plain dicts: building the SDK's Flex models, or having it walk them, costs more than the rest of a move.
        body = orjson.dumps({"replyToken": token, "messages": messages, "notificationDisabled": quiet})
        url, headers = (
            f"{self._base or _HOST}/v2/bot/message/reply",
            self._headers | {"Content-Type": "application/json"},
        )
        async with self._session.post(url, data=body, headers=headers) as response:
            said = await response.read()
        if not response.ok:
            error = ApiException(response.status, response.reason)
            error.body = said
            raise error

    async def webhook(self) -> tuple[str, bool]:
        """Its address as the console has it, and whether it is on."""
        try:
            found = await self._messaging.get_webhook_endpoint(_request_timeout=_REPLY_TIME)
        except ApiException as error:
            if error.status != 404:
                raise
            return "", False
        return found.endpoint, found.active

    async def try_webhook(self) -> tuple[int, str]:
        """Has LINE call it, and gives the status and LINE's word for how it went."""
        tried = await self._messaging.test_webhook_endpoint(TestWebhookEndpointRequest(), _request_timeout=_REPLY_TIME)
        return tried.status_code, tried.reason


def _is_proxied(url: str) -> bool:
    parts = urlsplit(url)
    return parts.scheme in getproxies() and not proxy_bypass(parts.hostname or "")


def status_of(error: Exception) -> int | None:
    return error.status if isinstance(error, ApiException) else None


def refuses_token(error: Exception) -> bool:
    return status_of(error) in (401, 403)


def refuses_messages(error: Exception) -> bool:
    """Whether a reply failed for what was in it, and not for a spent token."""
    return status_of(error) == 400 and "reply token" not in str(getattr(error, "body", "")).lower()

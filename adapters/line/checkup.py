"""What `jhd doctor` asks LINE."""

import contextlib
from collections.abc import AsyncIterator

from adapters.failure import Finding, fine, wrong
from adapters.line import WEBHOOK
from adapters.line.api import FAILURES, TOKEN_REFUSED, Api, refuses_token


async def check(token: str, api_base: str | None, public_url: str | None) -> AsyncIterator[Finding]:
    async with contextlib.aclosing(Api(token, api_base)) as api:
        try:
            yield fine(f"LINE accepts the token, for the account {await api.own_id()}.")
            yield await _webhook(api, public_url)
        except FAILURES as error:
            away = f"LINE did not answer at {api_base or 'its own address'}. Check the network."
            yield wrong(TOKEN_REFUSED if refuses_token(error) else away)


async def _webhook(api: Api, public_url: str | None) -> Finding:
    wanted = f"{public_url or 'https://<your public address>'}{WEBHOOK}"
    address, active = await api.webhook()
    if not (address == wanted if public_url else address.endswith(WEBHOOK)):
        return wrong(f"LINE's Webhook URL is {address or 'not set'}. Set it to {wanted} on the Messaging API tab.")
    if not active:
        return wrong("LINE's webhook is off. Turn on Use webhook on the Messaging API tab.")
    status, reason = await api.try_webhook()
    if status == 400:
        return wrong("The bot refused LINE's signature. Copy LINE_CHANNEL_SECRET again, and start the bot again.")
    if status != 200:
        return wrong(f"LINE cannot reach {address} ({reason} {status}). Start the bot, and check the proxy or tunnel.")
    return fine(f"LINE reaches the bot at {address}, and its signature is accepted.")

"""What `jhd setup` and `jhd doctor` ask Discord."""

from collections.abc import Iterator
from typing import Any

import aiohttp

from adapters.failure import Finding, WrongSetting, fine, wrong
from adapters.proxy import proxy_for

API = "https://discord.com/api/v10"
TOKEN_REFUSED = "Discord refused DISCORD_TOKEN. Reset the token on the application's Bot page."


async def application(session: aiohttp.ClientSession, token: str, api_base: str | None) -> dict[str, Any]:
    url, headers = f"{api_base or API}/oauth2/applications/@me", {"Authorization": f"Bot {token}"}
    try:
        async with session.get(url, headers=headers, raise_for_status=True, proxy=proxy_for(url)) as response:
            return dict(await response.json())
    except (aiohttp.ClientError, TimeoutError, ValueError) as error:
        away = f"Discord did not answer at {api_base or API}. Check the network."
        raise WrongSetting(TOKEN_REFUSED if getattr(error, "status", None) == 401 else away) from None


def findings(application: dict[str, Any]) -> Iterator[Finding]:
    name = str(application.get("name"))
    yield fine(f"Discord accepts the token, for the application {name}.")._replace(private=name)
    if application.get("interactions_endpoint_url"):
        yield wrong("Discord sends commands elsewhere. Empty the application's Interactions Endpoint URL.")
    if application.get("bot_require_code_grant"):
        yield wrong("The invite link will not work. Turn off Requires OAuth2 Code Grant on the Bot page.")

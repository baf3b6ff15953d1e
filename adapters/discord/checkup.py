"""What `jhd doctor` asks Discord."""

from collections.abc import AsyncIterator

import aiohttp

from adapters.failure import Finding, fine, wrong

_API = "https://discord.com/api/v10"

TOKEN_REFUSED = "Discord refused DISCORD_TOKEN. Reset the token on the application's Bot page."


async def check(session: aiohttp.ClientSession, token: str, api_base: str | None) -> AsyncIterator[Finding]:
    try:
        url, headers = f"{api_base or _API}/oauth2/applications/@me", {"Authorization": f"Bot {token}"}
        async with session.get(url, headers=headers, raise_for_status=True) as response:
            application = await response.json()
    except (aiohttp.ClientError, TimeoutError, ValueError) as error:
        refused = getattr(error, "status", None) == 401
        yield wrong(TOKEN_REFUSED if refused else f"Discord did not answer at {api_base or _API}. Check the network.")
        return
    yield fine(f"Discord accepts the token, for the application {application.get('name')}.")
    if application.get("interactions_endpoint_url"):
        yield wrong("Discord sends commands elsewhere. Empty the application's Interactions Endpoint URL.")

"""What `jhd doctor` asks LINE."""

from collections.abc import AsyncIterator, Mapping

from adapters.failure import Finding, fine, unsure, wrong
from adapters.line import WEBHOOK
from adapters.line.api import Json
from adapters.line.console import Console, Refused
from adapters.line.registration import ENDPOINT, SCOPES, call_webhook, liff_apps

NO_SUCH_APP = "The Login channel has no LIFF app with this LINE_LIFF_ID. Run jhd setup line."


async def account(console: Console) -> Json:
    return await console.call("GET", "/v2/bot/info")


async def webhook(console: Console, public_url: str | None) -> Finding:
    wanted, found = f"{public_url or 'PUBLIC_URL'}{WEBHOOK}", await console.find(ENDPOINT)
    address = found.get("endpoint", "")
    if not (address == wanted if public_url else address.endswith(WEBHOOK)):
        return wrong(f"LINE's Webhook URL is {address or 'not set'}. Run jhd setup line, or set it to {wanted}.")
    if not found["active"]:
        return wrong("LINE's webhook is off. Turn on Use webhook on the Messaging API tab.")
    if not await call_webhook(console, address):
        return wrong("The bot refused LINE's signature. Copy LINE_CHANNEL_SECRET again, and start the bot again.")
    return fine(f"LINE reaches the bot at {address}, and its signature is accepted.")


async def sheet(login: Console, liff_id: str, address: str) -> Finding:
    if not (app := (await liff_apps(login)).get(liff_id)):
        return wrong(NO_SUCH_APP)
    if app["view"]["url"] != address:
        return wrong(f"The LIFF app opens {app['view']['url']} and not {address}. Run jhd setup line.")
    if missing := [scope for scope in SCOPES if scope not in app.get("scope", ())]:
        return wrong(f"The LIFF app lacks the scope {' and '.join(missing)}. Run jhd setup line.")
    return unsure(
        "The LIFF app has the right address and scopes. LINE does not say whether its Login channel is published, "
        "and under the bot's provider."
    )


async def validate(console: Console, replies: Mapping[str, list[Json]]) -> AsyncIterator[Finding]:
    """Nothing is sent to anyone."""
    well = True
    for kind, messages in replies.items():
        try:
            await console.call("POST", "/v2/bot/message/validate/reply", {"messages": messages})
        except Refused as error:
            if error.status != 400:
                raise
            well = False
            yield wrong(f"{error} It was {kind}, which a chat would get as plain text. Please report it.")
    if well:
        yield fine(f"LINE finds all {len(replies)} sample replies valid.")

"""The page's routes."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from hashlib import blake2s
from importlib.resources import files
from pathlib import PurePath
from string import Template

from aiohttp import web

from adapters.web import SHEET
from adapters.web.admission import by_secret, by_token
from adapters.web.sockets import Sockets
from bot.render.words import LANGUAGES, words_in
from bot.service.bot import Bot

Route = Callable[[web.Request], Awaitable[web.Response]]

_PAGE = files("adapters.web") / "page"
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_OWN = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self' ws: wss:"
# LINE's SDK loads more of itself, calls LINE's API and styles its own dialogs.
_WITH_LINE = (
    "default-src 'self' https://*.line.me https://*.line-scdn.net https://*.line-apps.com ws: wss: data:; "
    "script-src 'self' https://*.line-scdn.net; style-src 'self' 'unsafe-inline'"
)


def add_files(app: web.Application) -> None:
    for file in _PAGE.iterdir():
        if type := _TYPES.get(PurePath(file.name).suffix):
            app.router.add_get(f"/page/{file.name}", _serving(file.read_bytes(), type))


def add_tables(app: web.Application, bot: Bot, public_url: str | None) -> None:
    """Tables for anyone who has the address."""
    sockets = Sockets(bot, by_secret(bot), beside_a_chat=False)
    _add_page(app, "/", "socket", sockets, _OWN, language=bot.words.language, address=public_url)


def add_sheet(app: web.Application, bot: Bot, liff_id: str, verify: Callable[[str], Awaitable[str | None]]) -> None:
    """The hand sheet, for the tables of the door that `bot` is behind."""
    sockets = Sockets(bot, by_token(bot, verify), beside_a_chat=True)
    _add_page(app, SHEET, "sheet-socket", sockets, _WITH_LINE, language=bot.words.language, liffId=liff_id)


def _add_page(app: web.Application, path: str, socket: str, sockets: Sockets, policy: str, **given: str | None) -> None:
    words = {language: words_in(language).for_the_page() for language in LANGUAGES}
    setup = json.dumps({**given, "socket": socket, "words": words}, ensure_ascii=False).replace("<", "\\u003c")
    html = Template((_PAGE / "index.html").read_text("utf-8")).substitute(language=given["language"], setup=setup)
    app.router.add_get(path, _serving(html.encode(), "text/html", {"Content-Security-Policy": policy}))
    app.router.add_get(f"/{socket}", sockets.connect)
    app.on_shutdown.append(sockets.close_all)

    async def keeping_time(_: web.Application) -> AsyncIterator[None]:
        timers = asyncio.create_task(sockets.bot.scheduler.keep_time(None))
        yield
        timers.cancel()
        await asyncio.wait([timers])

    app.cleanup_ctx.append(keeping_time)


def _serving(body: bytes, type: str, more: dict[str, str] | None = None) -> Route:
    tag = f'"{blake2s(body, digest_size=8).hexdigest()}"'
    # A table's link is its key, so it goes to no other site as a referrer.
    headers = {
        "ETag": tag,
        "Cache-Control": "no-cache",
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
    }

    async def serve(request: web.Request) -> web.Response:
        if request.headers.get("If-None-Match") == tag:
            return web.Response(status=304, headers=headers)
        return web.Response(body=body, content_type=type, charset="utf-8", headers=headers | (more or {}))

    return serve

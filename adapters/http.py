"""The routes that belong to no one platform: the health check, and downloads by link."""

from collections.abc import Awaitable, Callable, Sequence

from aiohttp import web

from bot.bot import Bot

LARGEST_BODY = 1024 * 1024

_TYPES = {"ledger": "text/csv", "records": "application/jsonl", "record": "application/json"}


def application(bots: Sequence[Bot], healthy: Callable[[], Awaitable[bool]]) -> web.Application:
    async def health(_: web.Request) -> web.Response:
        return web.Response(text="ok") if await healthy() else web.Response(status=503, text="Redis does not answer")

    async def file(request: web.Request) -> web.StreamResponse:
        for bot in bots:
            if download := await bot.files.behind(request.match_info["token"]):
                response = web.StreamResponse(
                    headers={
                        "Content-Type": f"{_TYPES[download.kind]}; charset=utf-8",
                        "Content-Disposition": f'attachment; filename="{download.name}"',
                        "Cache-Control": "no-store",
                        "X-Content-Type-Options": "nosniff",
                    }
                )
                await response.prepare(request)
                async for chunk in bot.files.read(download):
                    await response.write(chunk)
                return response
        raise web.HTTPNotFound(text=bots[0].words("link-gone"))

    app = web.Application(client_max_size=LARGEST_BODY)
    app.router.add_get("/healthz", health)
    app.router.add_get("/files/{token}/{name}", file, allow_head=False)
    return app
